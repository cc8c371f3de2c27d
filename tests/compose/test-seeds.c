/* Pins the maze that each recipe gives. Users' scripts depend on these: a digest may change only
 * with an upgrade step in the changelog. */
#include "fixture.h"

#include "image/image.h"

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
    {"difficulty=easy", "0c6fb73faa66"},
    {"difficulty=expert", "a08cfcccec1a"},
    {"grid=circle difficulty=hard", "238404d9179b"},
    {"grid=hex difficulty=medium", "04e6cde48be9"},
    {"grid=tile algorithm=acyclic difficulty=hard", "5f9644463f31"},
    {"'route=0,0 12,5 3,19'", "d53363e958bd"},
    {"picture=heart", "299e0eacbc12"},
    {"shape=heart edge=stepped", "c9d8452a67d0"},
    {"grid=hex shape=star edge=stepped", "dfce45e6d797"},
    {"grid=circle shape=cat edge=stepped", "a4872f334b8a"},
    {"shape=heart", "ad73481ba8c4"},
    {"shape=moon size=10", "3a013d84380a"},
    {"shape=butterfly size=9", "0c9330525422"},
    {"grid=hex shape=star", "4f4e16c00c31"},
    {"grid=hex shape=rocket size=11", "4b2f152114ea"},
    {"grid=triangle shape=fish", "0ae6b624f05b"},
    {"grid=circle shape=cat", "93337861defd"},
    {"grid=circle shape=flower size=7", "d68241609a20"},
    {"grid=organic", "7b0b5bd8ff6f"},
    {"grid=organic shape=tree", "b747d46d7239"},
    {"grid=organic shape=cat size=12 algorithm=prim", "82e8e6536cd7"},
    {"grid=contour", "54c1a2c04a55"},
    {"grid=contour size=31x17", "3d485e98e804"},
    {"grid=contour shape=heart", "6e06f48c2774"},
    {"grid=contour shape=star", "452aa1775976"},
    {"grid=contour shape=cat size=25", "d920d5b0fe93"},
    {"grid=contour shape=house size=18", "8823c41432ec"},
    {"grid=contour shape=butterfly", "f8b596b5a696"},
    {"grid=contour shape=triangle size=22", "f7dc51a12df9"},
    {"symmetry=mirror", "305d86a918a3"},
    {"symmetry=mirror size=15x12 algorithm=prim", "8013fe2092d9"},
    {"symmetry=half-turn", "08dea5e2d2d3"},
    {"symmetry=quarter-turn size=13x13", "1df160f51610"},
    {"grid=hex symmetry=mirror size=15x13", "b61448126cb1"},
    {"grid=hex symmetry=half-turn size=14x12", "2024236140cb"},
    {"grid=triangle symmetry=mirror size=15x10", "6f0858340d60"},
    {"grid=circle symmetry=half-turn size=8", "d00f7af0fd08"},
    {"symmetry=mirror loops=30", "03c84155a121"},
    {"symmetry=mirror shape=heart edge=stepped", "8368e5e772c8"},
    {"grid=weave difficulty=expert", "112d53ec16b2"},
    {"difficulty=hard loops=50", "ed643a0dc5c1"},
    {"difficulty=medium symmetry=mirror", "ffd9af1205e5"},
    {"grid=organic difficulty=medium", "e98bf163ce8b"},
    {"entries=3", "a4fac2f941a4"},
    {"entries=2 exits=2 grid=hex difficulty=hard", "5b69fe091c13"},
    {"spell=GIRAFFE", "f34503537f3b"},
    {"sums=20", "4dd35d581384"},
    {"age=6 page=a4", "8a60992261e6"},
    {"age=4 shape=heart page=letter", "d4a513018c8a"},
};

/* These have the photo of draw_photo() too. */
static const char *const pinned_photos[][2] = {
    {"size=30", "eb00a33954c3"},
    {"grid=hex size=24", "0020d693f05e"},
    {"grid=circle size=10", "3aeed0f84b42"},
    {"grid=organic size=20", "3a9cd4cc8e40"},
    {"grid=organic size=40", "7e1e8a6b3dfc"},
    {"shape=heart size=30", "d675e9268275"},
};

/* The same for the group Mesh, which holds the corners and doors of the cells. */
static const char *const pinned_meshes[][2] = {
    {"shape=heart size=17", "01c26c540cbb"},
    {"shape=cat size=17", "ed2ecf9fd010"},
    {"grid=hex shape=star size=12", "cf6f87988b65"},
    {"grid=triangle shape=fish size=12", "2b9a0e1beb9a"},
    {"grid=circle shape=heart size=8", "ce43190fd217"},
    {"grid=organic size=12", "83e223c66b86"},
    {"grid=organic shape=star size=8", "89601faa3beb"},
    {"grid=contour size=12", "499f32dc33d2"},
    {"grid=contour shape=hexagon size=21", "f08692515de1"},
    {"grid=contour shape=heart size=17", "0dec3a7da13c"},
};

/* Checks the part of the saved design from the heading `first` up to the heading `end`. */
static void check_pin(const char *const pin[2], const char *more, const char *first,
                      const char *end)
{
    g_autoptr(MwDesign) design = fixture_design("%s %s", pin[0], more);
    g_autofree char *saved = fixture_export_text(design, MW_FORMAT_MZW, FALSE);
    const char *start = strstr(saved, first);
    g_autofree char *sum =
        g_compute_checksum_for_string(G_CHECKSUM_MD5, start, strstr(start, end) - start);
    sum[12] = '\0';
    if (!g_str_equal(sum, pin[1]))
        g_test_fail_printf("%s gives %s, not %s", pin[0], sum, pin[1]);
}

static void test_recipes(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(pinned); i++)
        check_pin(pinned[i], "", "[Maze]", "[Locks]");
}

/* Returns a dark spot that fades to white. */
static char *draw_photo(void)
{
    g_autoptr(cairo_surface_t) surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 60, 40);
    guint32 *pixel = (void *)cairo_image_surface_get_data(surface);
    for (int y = -20; y < 20; y++) {
        for (int x = -25; x < 35; x++)
            *pixel++ = 0xFF000000U | 0x010101U * (guint32)MIN(255, (x * x + y * y) / 3);
    }
    cairo_surface_mark_dirty(surface);
    return mw_image_encode(surface);
}

static void test_photos(void)
{
    g_autofree char *photo = draw_photo();
    g_autofree char *setting = g_strconcat("photo=", photo, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(pinned_photos); i++)
        check_pin(pinned_photos[i], setting, "[Maze]", "[Locks]");
}

static void test_meshes(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(pinned_meshes); i++)
        check_pin(pinned_meshes[i], "", "[Mesh]", "[End]");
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
    g_test_add_func("/seeds/photos", test_photos);
    g_test_add_func("/seeds/meshes", test_meshes);
    g_test_add_func("/seeds/series", test_series);
    return g_test_run();
}
