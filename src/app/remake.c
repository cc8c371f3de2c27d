#include "remake.h"

#include "boundary.h"
#include "endpoints.h"
#include "make.h"

static const char *const end_names[] = {"entry", "exit"};

MwRemake *mw_remake_new(const MwRecipe *recipe)
{
    MwRemake *remake = g_new0(MwRemake, 1);
    mw_settings_copy(&mw_recipe_schema, &remake->recipe, recipe);
    return remake;
}

MwRemake *mw_remake_copy(const MwRemake *remake)
{
    MwRemake *copy = g_memdup2(remake, sizeof *remake);
    mw_settings_copy(&mw_recipe_schema, &copy->recipe, &remake->recipe);
    return copy;
}

void mw_remake_free(MwRemake *remake)
{
    mw_settings_clear(&mw_recipe_schema, &remake->recipe);
    g_free(remake);
}

/* A text or a picture brings proportions of its own, which a size chosen before does not suit. */
static gboolean brings_own_size(const char *name)
{
    return g_str_has_suffix(name, "-text") || g_str_has_suffix(name, "-image") ||
           g_str_equal(name, "picture");
}

gboolean mw_remake_set(MwRemake *remake, const MwSetting *setting, const char *text, GError **error)
{
    MwRecipe *recipe = &remake->recipe;
    const gboolean was_shaped = mw_recipe_has_shape(recipe);
    const gboolean was_polar = mw_grid_type(recipe->grid)->polar;
    if (!mw_setting_parse(setting, recipe, text, error))
        return FALSE;
    mw_recipe_adapt(recipe, setting->name);
    if (brings_own_size(setting->name))
        recipe->size = (MwSize){0};
    else if (was_polar && !mw_grid_type(recipe->grid)->polar && recipe->size.rows == 0)
        recipe->size.columns = MIN(recipe->size.columns * 7 / 4, 10000);
    remake->topic = setting->name;
    remake->reshapes |=
        mw_recipe_setting_shapes_grid(setting->name) || was_shaped != mw_recipe_has_shape(recipe);
    remake->carves |= setting->type != &mw_place_type;
    for (MwEnd end = 0; end < MW_ENDS; end++)
        remake->moves[end] |= g_str_equal(setting->name, end_names[end]);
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

static gboolean move_ends(const MwRemake *remake, MwDesign *design, const MwProgress *progress,
                          GError **error)
{
    MwPlace places[MW_ENDS];
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        const MwPlace wanted = design->recipe.places[end];
        const gboolean follows = wanted.kind == MW_PLACE_AUTO || wanted.kind == MW_PLACE_FARTHEST;
        places[end] = remake->moves[end] || follows ? wanted : mw_place_of_end(design->maze, end);
    }
    return mw_maze_make_writable(&design->maze, error) &&
           mw_endpoints_place(design->maze, places, mw_seed_from_text(design->recipe.seed),
                              progress, error);
}

gboolean mw_remake_run(const MwRemake *remake, MwDesign *design, const MwProgress *progress,
                       GError **error)
{
    MwRecipe *recipe = &design->recipe;
    mw_settings_clear(&mw_recipe_schema, recipe);
    mw_settings_copy(&mw_recipe_schema, recipe, &remake->recipe);
    if (!recipe->seed)
        mw_set_text(&recipe->seed, "0");
    if (!remake->carves)
        return move_ends(remake, design, progress, error);
    for (MwEnd end = 0; end < MW_ENDS && !remake->reshapes; end++)
        recipe->places[end] = remake->moves[end]
                                  ? recipe->places[end]
                                  : still_possible(recipe->places[end], design->maze);
    MwMaze *maze = mw_make_maze(recipe, remake->reshapes ? NULL : design->maze, progress, error);
    mw_design_take_maze(design, maze);
    return maze != NULL;
}

void mw_remake_note_end(MwRecipe *recipe, const MwMaze *maze, MwEnd end)
{
    /* A hidden picture stays, with its shading; its next maze has ends of its own anyway. */
    if (mw_recipe_has_picture(recipe))
        return;
    recipe->places[end] = mw_place_of_end(maze, end);
    if (recipe->places[!end].kind == MW_PLACE_AUTO)
        recipe->places[!end] = mw_place_of_end(maze, !end);
    mw_recipe_adapt(recipe, end_names[end]);
}

MwDesign *mw_remake_first_design(void)
{
    MwDesign *design = mw_design_new();
    g_autofree char *seed = mw_seed_draw();
    mw_set_text(&design->recipe.seed, seed);
    design->maze = mw_make_maze(&design->recipe, NULL, NULL, NULL);
    return design;
}
