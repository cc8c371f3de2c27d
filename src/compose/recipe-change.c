#include "recipe-change.h"

#include "carrying/carry-design.h"
#include "dropped-settings.h"
#include "make-maze.h"
#include "maze/boundary.h"
#include "maze/endpoints.h"
#include "page-filling.h"
#include "paint/text.h"
#include "tasks/tasks.h"
#include "warnings.h"

static const char *const end_names[] = {"entry", "exit"};

MwRecipeChange *mw_recipe_change_new(const MwRecipe *recipe)
{
    MwRecipeChange *change = g_new0(MwRecipeChange, 1);
    mw_settings_copy(&mw_recipe_schema, &change->recipe, recipe);
    change->chosen = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    return change;
}

MwRecipeChange *mw_recipe_change_copy(const MwRecipeChange *change)
{
    MwRecipeChange *copy = g_memdup2(change, sizeof *change);
    mw_settings_copy(&mw_recipe_schema, &copy->recipe, &change->recipe);
    copy->chosen = g_ptr_array_copy(change->chosen, NULL, NULL);
    copy->origin = NULL;
    copy->pattern = change->pattern ? mw_maze_ref(change->pattern) : NULL;
    return copy;
}

void mw_recipe_change_free(MwRecipeChange *change)
{
    mw_settings_clear(&mw_recipe_schema, &change->recipe);
    g_ptr_array_unref(change->chosen);
    g_clear_pointer(&change->pattern, mw_maze_unref);
    g_clear_pointer(&change->origin, mw_design_free);
    g_free(change);
}

/* Quarter-turn symmetry needs a square, so changing one dimension changes the other too. */
static void keep_square(MwRecipe *recipe, MwSize old)
{
    MwSize *size = &recipe->size;
    if (recipe->symmetry == MW_SYMMETRY_QUARTER_TURN && size->columns && size->rows &&
        !mw_recipe_has_shape(recipe))
        size->columns = size->rows =
            size->rows != old.rows && size->columns == old.columns ? size->rows : size->columns;
}

gboolean mw_recipe_change_set(MwRecipeChange *change, const MwSetting *setting, const char *text,
                              GError **error)
{
    MwRecipe *recipe = &change->recipe;
    const gboolean was_shaped = mw_recipe_has_shape(recipe);
    const MwGridType *old_type = mw_grid_type(recipe->grid);
    const MwSize old_size = recipe->size;
    if (!mw_setting_parse(setting, recipe, text, error))
        return FALSE;
    mw_recipe_adapt(recipe, setting->name);
    /* An emoji is a picture, and keeps the size as an image does. */
    const gboolean is_emoji = setting->traits & MW_TAKES_EMOJI && !mw_text_has_letters(text);
    if (setting->remakes == MW_REMAKES_SIZE && !is_emoji && !mw_size_is_fill(recipe->size))
        recipe->size = (MwSize){0};
    else if (recipe->size.columns && old_type->lattice_size &&
             old_type != mw_grid_type(recipe->grid))
        recipe->size = old_type->lattice_size(recipe->size);
    keep_square(recipe, old_size);
    change->new_outline |=
        setting->claims & MW_CLAIM_OUTLINE || setting->traits & MW_ADJUSTS_OUTLINE;
    change->topic = setting->name;
    g_ptr_array_add(change->chosen, GSIZE_TO_POINTER(setting->name));
    const gboolean lost_shape = was_shaped != mw_recipe_has_shape(recipe);
    const MwRemakes remakes = setting->remakes;
    change->remakes = MAX(change->remakes, remakes);
    if (lost_shape && change->remakes < MW_REMAKES_GRID)
        change->remakes = MW_REMAKES_GRID;
    for (MwEnd end = 0; end < MW_ENDS; end++)
        change->moves[end] |= g_str_equal(setting->name, end_names[end]);
    return TRUE;
}

/* The outline may have been painted since a cell was chosen, or its gap walled up. */
static MwPlace still_possible(MwPlace place, const MwMaze *maze)
{
    const MwCell cell = mw_grid_cell(maze->grid, place.position);
    if (place.kind != MW_PLACE_CELL)
        return place;
    if (!mw_maze_is_floor(maze, cell))
        return (MwPlace){.kind = MW_PLACE_AUTO};
    if (place.side < MW_NO_SIDE && !mw_side_can_be_gap(maze, mw_edge(cell, place.side)))
        place.side = MW_ANY_SIDE;
    return place;
}

static gboolean move_ends(const MwRecipeChange *change, MwDesign *design,
                          const MwProgress *progress, GError **error)
{
    MwPlace places[MW_ENDS];
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwPlace wanted = design->recipe.places[end];
        const gboolean follows = wanted.kind == MW_PLACE_AUTO || wanted.kind == MW_PLACE_FARTHEST;
        places[end] = change->moves[end] || follows ? wanted : mw_place_of_end(design->maze, end);
    }
    return mw_endpoints_place(design->maze, places, mw_recipe_seed(&design->recipe), progress,
                              error);
}

void mw_change_report_clear(MwChangeReport *report)
{
    g_clear_pointer(&report->pattern, mw_maze_unref);
    g_clear_pointer(&report->warning, g_free);
    g_clear_pointer(&report->lost, g_free);
    report->replaced_work = FALSE;
}

static gboolean report_losses(const MwRecipeChange *change, const MwDesign *design,
                              MwChangeReport *report, const MwProgress *progress, GError **error)
{
    MwHandEdits edits = {0};
    const gboolean found = change->pattern || mw_hand_edits_find(&edits, design, progress, error);
    report->replaced_work = edits.walls;
    report->pattern = change->remakes >= MW_REMAKES_GRID ? NULL : g_steal_pointer(&edits.locked);
    mw_hand_edits_clear(&edits);
    return found;
}

static guint32 count_false_path_cells(const MwMaze *maze)
{
    guint32 count = 0;
    MW_FOR_EACH_ITEM (path, maze->layer, MW_KIND(MW_ITEM_FALSE_PATH))
        count += path->cells->len;
    return count;
}

static MwMaze *remake_walls(const MwRecipeChange *change, MwDesign *design, MwLosses *losses,
                            const MwProgress *progress, GError **error)
{
    MwRecipe *recipe = &design->recipe;
    for (MwEnd end = 0; end < MW_ENDS; end++)
        recipe->places[end] = change->moves[end]
                                  ? recipe->places[end]
                                  : still_possible(recipe->places[end], design->maze);
    MwMaze *maze = mw_make_maze_for_page(design, change->pattern ? change->pattern : design->maze,
                                         NULL, progress, error);
    if (maze && count_false_path_cells(maze) < count_false_path_cells(design->maze))
        *losses |= MW_KIND(MW_ITEM_FALSE_PATH);
    return maze;
}

/* Decides how much of the maze to make anew. If the user has edited the walls, a new task keeps
 * them and only adds its clues; otherwise new walls are made to suit it. With false ends or paths,
 * moving an endpoint needs new walls too. */
static MwRemakes choose_remake(const MwRecipeChange *change, const MwDesign *design)
{
    /* In a planned maze the letters of a text outline are bridged into a single chain, so starting
     * or ceasing to plan changes the grid. */
    const gboolean rechains =
        change->recipe.shape_text &&
        mw_recipe_is_planned(&change->recipe) != mw_recipe_is_planned(&design->recipe);
    if (rechains && change->remakes == MW_REMAKES_WALLS)
        return MW_REMAKES_GRID;
    if (change->remakes == MW_REMAKES_TASK && !design->unedited && !design->opened)
        return change->recipe.size.columns && !rechains ? MW_REMAKES_WALLS : MW_REMAKES_GRID;
    if (change->remakes < MW_REMAKES_WALLS && (change->moves[MW_ENTRY] || change->moves[MW_EXIT]) &&
        mw_layer_count(design->maze->layer, MW_FALSE_END_KINDS | MW_KIND(MW_ITEM_FALSE_PATH)) > 0)
        return MW_REMAKES_WALLS;
    return change->remakes;
}

static gboolean is_blank(const MwMaze *maze)
{
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        if (mw_maze_passages(maze, cell) != mw_maze_inner_sides(maze, cell))
            return FALSE;
    }
    /* Tiles and single rows have no inner walls either, but are not blank. */
    return !mw_maze_has_tiles(maze) && MIN(maze->grid->columns, maze->grid->rows) > 1;
}

/* `design` has the new recipe, and still the old maze. */
static gboolean remake(const MwRecipeChange *change, MwRemakes remakes, MwDesign *design,
                       const MwDesign *old, MwLosses *losses, const MwProgress *progress,
                       GError **error)
{
    MwRecipe *recipe = &design->recipe;
    if (remakes < MW_REMAKES_WALLS) {
        if (!mw_recipe_check(recipe, error) || !mw_maze_make_writable(&design->maze, error))
            return FALSE;
        if ((change->moves[MW_ENTRY] || change->moves[MW_EXIT]) &&
            !move_ends(change, design, progress, error))
            return FALSE;
        return mw_task_lay(design->maze, recipe, MW_TASK_MOVES_WALLS, progress, error);
    }
    if (remakes > change->remakes && remakes == MW_REMAKES_GRID)
        mw_recipe_adapt(recipe, "size");
    MwMaze *maze =
        remakes == MW_REMAKES_WALLS
            ? remake_walls(change, design, losses, progress, error)
            : mw_make_maze_carrying(design, old, !change->new_outline, losses, progress, error);
    if (!maze)
        return FALSE;
    mw_design_take_maze(design, maze);
    mw_design_forget_edits(design);
    return TRUE;
}

/* If a drawn route and the central room conflict, the one that was there first is dropped. */
static gboolean remake_or_yield(const MwRecipeChange *change, MwRemakes remakes, MwDesign *design,
                                const MwDesign *old, MwLosses *losses, const MwProgress *progress,
                                GError **error)
{
    g_autoptr(GError) cause = NULL;
    if (remake(change, remakes, design, old, losses, progress, &cause))
        return TRUE;
    if (!g_error_matches(cause, MW_ERROR, MW_ERROR_IMPOSSIBLE) || !design->recipe.route ||
        !mw_recipe_has_room(&design->recipe)) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return FALSE;
    }
    g_autoptr(MwDesign) routeless = mw_design_copy(old);
    mw_set_text(&routeless->recipe.route, NULL);
    if (g_strcmp0(change->topic, "route") == 0) {
        design->recipe.room = 0;
        mw_set_text(&design->recipe.room_image, NULL);
    } else {
        mw_set_text(&design->recipe.route, NULL);
    }
    return remake(change, remakes, design, routeless, losses, progress, error);
}

gboolean mw_recipe_change_run(const MwRecipeChange *change, MwDesign *design,
                              MwChangeReport *report, const MwProgress *progress, GError **error)
{
    MwRecipe *recipe = &design->recipe;
    MwLosses losses = 0;
    const MwRemakes remakes = choose_remake(change, design);
    g_autoptr(MwDesign) old = mw_design_copy(change->origin ? change->origin : design);
    const gboolean stays_blank = remakes == MW_REMAKES_GRID && is_blank(design->maze);
    if (remakes >= MW_REMAKES_WALLS && !stays_blank &&
        !report_losses(change, design, report, progress, error))
        return FALSE;
    mw_settings_clear(&mw_recipe_schema, recipe);
    mw_settings_copy(&mw_recipe_schema, recipe, &change->recipe);
    if (!recipe->seed)
        mw_set_text(&recipe->seed, "0");
    if (!remake_or_yield(change, remakes, design, old, &losses, progress, error))
        return FALSE;
    if (stays_blank)
        mw_design_take_maze(design, mw_make_uniform(design->maze, TRUE, error));
    if (!design->maze)
        return FALSE;
    report->lost =
        mw_describe_dropped(losses, &old->recipe, recipe, (gconstpointer)change->chosen->pdata);
    if (remakes >= MW_REMAKES_WALLS)
        report->warning = mw_describe_warning(design, progress);
    return TRUE;
}

void mw_recipe_change_note_end(MwRecipe *recipe, const MwMaze *maze, MwEnd end)
{
    /* Setting an endpoint would drop the hidden picture from the recipe, so it is not recorded. */
    if (mw_recipe_has_picture(recipe))
        return;
    recipe->places[end] = mw_place_of_end(maze, end);
    if (recipe->places[!end].kind == MW_PLACE_AUTO)
        recipe->places[!end] = mw_place_of_end(maze, !end);
    mw_recipe_adapt(recipe, end_names[end]);
}
