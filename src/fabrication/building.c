#include "building.h"

#include "constraints/crossings.h"
#include "cut-plan.h"
#include "tiles/tile-view.h"

gboolean mw_check_built_size(guint64 cells, GError **error)
{
    return cells <= MW_MOST_BUILT_CELLS ||
           mw_fail(error, MW_ERROR_LIMIT,
                   _("The maze is past the limit of %u cells for cutting and 3D printing"),
                   MW_MOST_BUILT_CELLS);
}

static gboolean close_rim(MwDesign *design, GError **error)
{
    if (!mw_maze_make_writable(&design->maze, error))
        return FALSE;
    MwMaze *maze = design->maze;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        MW_FOR_EACH_SIDE (side,
                          maze->cells[cell] & MW_OPEN_SIDES & ~mw_maze_inner_sides(maze, cell))
            mw_maze_set_open(maze, mw_edge(cell, side), FALSE);
    }
    return TRUE;
}

static void drop_page(MwDesign *design)
{
    MW_FOR_EACH_SETTING (setting, &mw_page_schema) {
        if (!(setting->claims & MW_CLAIM_SCALE) && !g_str_equal(setting->name, "font"))
            mw_setting_reset(setting, &design->page);
    }
    for (MwEnd end = 0; end < MW_ENDS; end++)
        mw_set_text(&design->look.labels[end], NULL);
    design->look.center_lines = FALSE;
    design->look.solution_style = MW_SOLUTION_LINE;
}

gboolean mw_design_make_buildable(MwDesign *design, MwFormatTraits format, GError **error)
{
    MwLook *look = &design->look;
    if (!mw_check_built_size(design->maze->grid->cell_count, error))
        return FALSE;
    if (mw_maze_has_crossings(design->maze))
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("A weave cannot be cut or printed in 3D, as its passages cross over each "
                         "other; take another grid"));
    look->walls = MW_WALLS_CUT;
    /* The texts round the maze have this colour, and are engraved. */
    look->wall_color = mw_cut_layer_color(MW_CUT_MARKS);
    look->floor_color = (MwColor){0};
    look->background = format & MW_SHOWS_PIXELS ? MW_WHITE : (MwColor){0};
    for (MwEnd end = 0; end < MW_ENDS; end++)
        mw_set_text(&look->images[end], NULL);
    if (format & MW_SHOWS_SOLID)
        look->kerf = (MwLength){0};
    if (!(format & MW_SHOWS_PICTURE))
        drop_page(design);
    if (look->closed_rim && !close_rim(design, error))
        return FALSE;
    if (mw_maze_has_tiles(design->maze) && !mw_maze_is_walled_by_tiles(design->maze))
        mw_design_take_maze(design, mw_maze_add_wall_ring(design->maze, error));
    return design->maze != NULL;
}
