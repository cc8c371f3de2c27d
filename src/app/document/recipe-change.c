#include "recipe-change.h"

#include "boundary.h"
#include "endpoints.h"
#include "make-maze.h"
#include "page-filling.h"
#include "shortfalls.h"
#include "text.h"

static const char *const end_names[] = {"entry", "exit"};

MwRecipeChange *mw_recipe_change_new(const MwRecipe *recipe)
{
    MwRecipeChange *change = g_new0(MwRecipeChange, 1);
    mw_settings_copy(&mw_recipe_schema, &change->recipe, recipe);
    return change;
}

MwRecipeChange *mw_recipe_change_copy(const MwRecipeChange *change)
{
    MwRecipeChange *copy = g_memdup2(change, sizeof *change);
    mw_settings_copy(&mw_recipe_schema, &copy->recipe, &change->recipe);
    copy->pattern = change->pattern ? mw_maze_ref(change->pattern) : NULL;
    return copy;
}

void mw_recipe_change_free(MwRecipeChange *change)
{
    mw_settings_clear(&mw_recipe_schema, &change->recipe);
    g_clear_pointer(&change->pattern, mw_maze_unref);
    g_free(change);
}

gboolean mw_recipe_change_set(MwRecipeChange *change, const MwSetting *setting, const char *text,
                              GError **error)
{
    MwRecipe *recipe = &change->recipe;
    const gboolean was_shaped = mw_recipe_has_shape(recipe);
    const MwGridType *old_type = mw_grid_type(recipe->grid);
    if (!mw_setting_parse(setting, recipe, text, error))
        return FALSE;
    mw_recipe_adapt(recipe, setting->name);
    /* An emoji is a picture, and keeps the size as an image does. */
    const gboolean is_emoji =
        g_str_equal(setting->name, "shape-text") && !mw_text_has_letters(text);
    if (setting->remakes == MW_REMAKES_SIZE && !is_emoji && !mw_size_is_fill(recipe->size))
        recipe->size = (MwSize){0};
    else if (recipe->size.columns && old_type->lattice_size &&
             old_type != mw_grid_type(recipe->grid))
        recipe->size = old_type->lattice_size(recipe->size);
    change->topic = setting->name;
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
    return mw_maze_make_writable(&design->maze, error) &&
           mw_endpoints_place(design->maze, places, mw_seed_from_text(design->recipe.seed),
                              progress, error);
}

void mw_change_report_clear(MwChangeReport *report)
{
    g_clear_pointer(&report->pattern, mw_maze_unref);
    g_clear_pointer(&report->shortfall, g_free);
    report->replaced_work = FALSE;
}

static gboolean report_losses(const MwRecipeChange *change, const MwDesign *design,
                              MwChangeReport *report, const MwProgress *progress, GError **error)
{
    const gboolean new_grid = change->remakes >= MW_REMAKES_GRID;
    MwHandEdits edits = {0};
    const gboolean found = change->pattern || mw_hand_edits_find(&edits, design, progress, error);
    report->replaced_work =
        edits.walls ||
        (new_grid && (edits.outline || design->recipe.route || mw_maze_has_locks(design->maze)));
    report->pattern = new_grid ? NULL : g_steal_pointer(&edits.locked);
    mw_hand_edits_clear(&edits);
    return found;
}

gboolean mw_recipe_change_run(const MwRecipeChange *change, MwDesign *design,
                              MwChangeReport *report, const MwProgress *progress, GError **error)
{
    MwRecipe *recipe = &design->recipe;
    if (change->remakes >= MW_REMAKES_WALLS &&
        !report_losses(change, design, report, progress, error))
        return FALSE;
    mw_settings_clear(&mw_recipe_schema, recipe);
    mw_settings_copy(&mw_recipe_schema, recipe, &change->recipe);
    if (!recipe->seed)
        mw_set_text(&recipe->seed, "0");
    if (change->remakes < MW_REMAKES_WALLS)
        return move_ends(change, design, progress, error);
    const gboolean new_grid = change->remakes >= MW_REMAKES_GRID;
    for (MwEnd end = 0; end < MW_ENDS && !new_grid; end++)
        recipe->places[end] = change->moves[end]
                                  ? recipe->places[end]
                                  : still_possible(recipe->places[end], design->maze);
    const MwMaze *pattern = change->pattern ? change->pattern : design->maze;
    MwMaze *maze = mw_make_maze_for_page(design, new_grid ? NULL : pattern, NULL, progress, error);
    mw_design_take_maze(design, maze);
    mw_design_forget_edits(design);
    report->shortfall = maze ? mw_describe_shortfall(design, progress) : NULL;
    return maze != NULL;
}

void mw_recipe_change_note_end(MwRecipe *recipe, const MwMaze *maze, MwEnd end)
{
    /* A hidden picture stays, with its shading; its next maze has ends of its own anyway. */
    if (mw_recipe_has_picture(recipe))
        return;
    recipe->places[end] = mw_place_of_end(maze, end);
    if (recipe->places[!end].kind == MW_PLACE_AUTO)
        recipe->places[!end] = mw_place_of_end(maze, !end);
    mw_recipe_adapt(recipe, end_names[end]);
}

MwDesign *mw_recipe_change_first_design(void)
{
    MwDesign *design = mw_design_new();
    g_autofree char *seed = mw_seed_draw();
    mw_set_text(&design->recipe.seed, seed);
    design->maze = mw_make_maze(&design->recipe, NULL, NULL, NULL);
    return design;
}
