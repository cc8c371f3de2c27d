/* Pins the maze that each recipe gives. Users' scripts depend on these: a digest may change only
 * with an upgrade step in the changelog. */
#include "fixture.h"

/* The start of the MD5 of a saved maze's groups Maze and Cells. */
static const char *const pinned[][2] = {
    {"algorithm=backtracker size=23x17", "dd96589c113c"},
    {"algorithm=prim size=23x17", "0db95dddfaaa"},
    {"algorithm=prim-walk size=23x17", "b64a7b8c95ad"},
    {"algorithm=kruskal size=23x17", "0f1bbed14030"},
    {"algorithm=wilson size=23x17", "03820d1622fa"},
    {"algorithm=aldous-broder size=23x17", "0b079d78d192"},
    {"algorithm=hunt-and-kill size=23x17", "581d737a1948"},
    {"algorithm=growing-tree size=23x17", "996bf8609890"},
    {"algorithm=eller size=23x17", "b5ce9a565a33"},
    {"algorithm=sidewinder size=23x17", "4cc4302e7a75"},
    {"algorithm=binary-tree size=23x17", "b9009cf343bd"},
    {"algorithm=division size=23x17", "bb8c11f74215"},
    {"grid=tile algorithm=acyclic size=23x16", "17207617beba"},
    {"grid=tile algorithm=dungeon size=24x17", "958b5d9db99b"},
    {"grid=tile algorithm=rooms size=40x31", "c1da38e8850c"},
    {"grid=hex algorithm=backtracker size=15x13", "f4dc6fe22a12"},
    {"grid=hex algorithm=kruskal size=15x13", "5888898188a6"},
    {"grid=hex algorithm=wilson size=15x13", "67179566f027"},
    {"grid=triangle algorithm=backtracker size=15x13", "b5e7280d1b0c"},
    {"grid=triangle algorithm=kruskal size=15x13", "47aed612078c"},
    {"grid=triangle algorithm=wilson size=15x13", "c107abee9d8a"},
    {"grid=circle algorithm=backtracker size=15x13", "24c6a1b9bbab"},
    {"grid=circle algorithm=kruskal size=15x13", "a10af42bc64a"},
    {"grid=circle algorithm=wilson size=15x13", "d45ebac1f770"},
    {"grid=weave algorithm=backtracker size=15x13", "923277744796"},
    {"grid=weave algorithm=kruskal size=15x13", "8d684a65cad2"},
    {"grid=weave algorithm=wilson size=15x13", "c660382f1704"},
    {"seed=word", "e09d8e321340"},
    {"seed=18446744073709551615", "15ac9e30bf76"},
    {"seed=Größe", "c89dc2ca2232"},
    {"loops=40", "19e0509ae34d"},
    {"room=5", "f3ae3a374e5d"},
    {"bias=horizontal", "5ba870e8e7d4"},
    {"algorithm=kruskal bias=vertical", "90fbf5ce6bfd"},
    {"algorithm=growing-tree mix=10", "2b9808e6d37f"},
    {"grid=weave crossings=100", "0a07afeb158d"},
    {"entry=random exit=farthest", "e557e7d85d84"},
    {"grid=circle exit=center", "24129b9e72e7"},
    {"difficulty=easy", "e9d5caf1e487"},
    {"difficulty=expert", "615acd0d23a4"},
    {"grid=circle difficulty=hard", "54ee49f60abb"},
    {"grid=hex difficulty=medium", "b0ae06c6811d"},
    {"grid=tile algorithm=acyclic difficulty=hard", "f9849c8574ff"},
    {"'route=0,0 12,5 3,19'", "d53363e958bd"},
    {"picture=heart", "850a81d6e198"},
    {"shape=heart edge=stepped", "c9d8452a67d0"},
    {"grid=hex shape=star edge=stepped", "9ef8a3cca860"},
    {"grid=circle shape=cat edge=stepped", "90446c3275eb"},
    {"shape=heart", "ad73481ba8c4"},
    {"shape=moon size=10", "3a013d84380a"},
    {"shape=butterfly size=9", "4a4ea31be4c0"},
    {"grid=hex shape=star", "7af588f350fa"},
    {"grid=hex shape=rocket size=11", "94e98ff4f805"},
    {"grid=triangle shape=fish", "0ae6b624f05b"},
    {"grid=circle shape=cat", "93337861defd"},
    {"grid=circle shape=flower size=7", "91f7cd8eb8bf"},
    {"grid=organic", "7b0b5bd8ff6f"},
    {"grid=organic shape=tree", "8f106ae646d8"},
    {"grid=organic shape=cat size=12 algorithm=prim", "0029b1b5eac8"},
    {"grid=contour", "54c1a2c04a55"},
    {"grid=contour size=31x17", "3d485e98e804"},
    {"grid=contour shape=heart", "f4c7443dd338"},
    {"grid=contour shape=star", "9e74700e2c1a"},
    {"grid=contour shape=cat size=25", "13e1b5a61979"},
    {"grid=contour shape=house size=18", "8823c41432ec"},
    {"grid=contour shape=butterfly", "7032146df5c3"},
    {"grid=contour shape=triangle size=22", "f7dc51a12df9"},
    {"age=6 page=a4", "c368f4ae7016"},
    {"age=4 shape=heart page=letter", "1d93433d7005"},
};

static char *digest(const MwDesign *design)
{
    g_autofree char *saved = fixture_export_text(design, MW_FORMAT_MZW, FALSE);
    const char *start = strstr(saved, "[Maze]");
    char *sum =
        g_compute_checksum_for_string(G_CHECKSUM_MD5, start, strstr(saved, "[Locks]") - start);
    sum[12] = '\0';
    return sum;
}

static void test_recipes(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(pinned); i++) {
        g_autoptr(MwDesign) design = fixture_design("%s", pinned[i][0]);
        g_autofree char *found = digest(design);
        if (!g_str_equal(found, pinned[i][1]))
            g_test_fail_printf("%s gives %s, not %s", pinned[i][0], found, pinned[i][1]);
    }
}

static void test_series(void)
{
    g_autoptr(MwDesign) design = fixture_settings("");
    mw_recipe_advance_seed(&design->recipe, 2);
    g_assert_cmpstr(design->recipe.seed, ==, "16739348881326424654");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/seeds/recipes", test_recipes);
    g_test_add_func("/seeds/series", test_series);
    return g_test_run();
}
