/* The maze of a name for an age or a level: its way through the letters, and its number of cells.
 */
#include "../core/probe.h"

#include "analysis/search-tree.h"
#include "geometry/region.h"
#include "mesh/mesh.h"

/* Returns the outline without its bridges, whose parts are the letters, dots and accents. */
static MwRegion *find_glyphs(const MwMesh *mesh)
{
    g_autoptr(GPtrArray) rings = mw_mesh_outline(mesh);
    g_autoptr(MwRegion) outline = mw_region_new_filled(rings);
    g_autoptr(MwRegion) bridges = mw_region_new_filled(mesh->notes.bridges);
    mw_region_replace(&bridges, mw_region_grow(bridges, 0.15, FALSE));
    return mw_region_subtract(outline, bridges);
}

static guint count_letters_passed(const MwMaze *maze)
{
    g_autoptr(MwRegion) glyphs = find_glyphs(maze->grid->mesh);
    g_autoptr(MwCellList) solution = mw_solve(maze, NULL, NULL);
    g_autoptr(GPtrArray) lines = mw_polylines_new();
    g_ptr_array_add(lines, mw_polyline_new());
    for (guint i = 0; i < solution->len; i++)
        mw_polyline_add(lines->pdata[0], mw_grid_center(maze->grid, solution->at[i]));
    g_autoptr(MwRegion) way = mw_region_new_around(lines, 0.1, TRUE);
    double tallest = 0;
    guint passed = 0;
    for (guint i = 0; i < mw_region_count_parts(glyphs); i++)
        tallest = fmax(tallest, mw_rect_height(mw_region_bounds(mw_region_part(glyphs, i))));
    for (guint i = 0; i < mw_region_count_parts(glyphs); i++) {
        const MwRegion *glyph = mw_region_part(glyphs, i);
        g_autoptr(MwRegion) shared = mw_region_intersect(glyph, way);
        passed +=
            mw_rect_height(mw_region_bounds(glyph)) > 0.4 * tallest && mw_region_area(shared) > 0;
    }
    return passed;
}

static void test_solution_passes_every_letter(void)
{
    for (EACH_WORD(name, WORDS("MIA", "Olivia", "Lily", "Jiří", "Muhammad Ali", "Al Muhammad",
                               "Anna Maria Lopez", "Jean Paul Marie Dupont", "Zoë Smith", "Иван",
                               "Юлия Петрова", "Анна Мария Попова"))) {
        guint letters = 0;
        for (const char *at = name; *at; at = g_utf8_find_next_char(at, NULL))
            letters += g_unichar_isalpha(g_utf8_get_char(at)) != FALSE;
        for (EACH_WORD(level,
                       WORDS("difficulty=medium", "difficulty=easy size=70x60", "age=9 page=a4"))) {
            g_autoptr(MwMaze) maze = probe_maze("'shape-text=%s' %s", name, level);
            const guint passed = count_letters_passed(maze);
            assert_perfect(maze);
            if (passed != letters) {
                g_test_message("%s with %s: %u of %u letters", name, level, passed, letters);
                g_test_fail();
            }
        }
    }
}

static void test_cells_grow_with_age(void)
{
    for (EACH_WORD(name, WORDS("MIA", "Olivia"))) {
        guint32 before = 0;
        for (guint age = 3; age <= 9; age++) {
            g_autoptr(MwMaze) maze = probe_maze("shape-text=%s age=%u page=a4", name, age);
            const guint32 cells = mw_maze_count_floor(maze);
            g_assert_cmpuint(cells, >=, before);
            g_assert_true(age > 3 || cells < 90);
            before = cells;
        }
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/names/solution-passes-every-letter", test_solution_passes_every_letter);
    g_test_add_func("/names/cells-grow-with-age", test_cells_grow_with_age);
    return g_test_run();
}
