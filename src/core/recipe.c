#include "recipe.h"

#include "route.h"
#include "shapes.h"

#define SETTING(...) MW_SETTING(MwRecipe, __VA_ARGS__)
#define LONGEST_TEXT 200

static const MwSetting settings[] = {
    {SETTING(grid, "grid", choice, "square", N_("Grid"), N_("The form of the cells")),
     .choices = mw_grid_choice},
    {SETTING(carving.algorithm, "algorithm", choice, "backtracker", N_("Algorithm"),
             N_("How the passages are carved")),
     .choices = mw_algorithm_choice},
    {SETTING(size, "size", size, "auto", N_("Size"),
             N_("Columns and rows of cells, or the rings of a circle"))},
    {SETTING(seed, "seed", text, "", N_("Seed"),
             N_("A number or word that fixes every random choice")),
     .most = LONGEST_TEXT},
    {SETTING(places[MW_ENTRY], "entry", place, "auto", N_("Entry"), N_("Where the way starts")),
     .choices = mw_place_choice},
    {SETTING(places[MW_EXIT], "exit", place, "auto", N_("Exit"), N_("Where the way ends")),
     .choices = mw_place_choice},
    {SETTING(level, "difficulty", choice, "any", N_("Difficulty"),
             N_("Search for a maze of this level")),
     .choices = mw_level_choice},
    {SETTING(loops, "loops", number, "0", N_("Loops"),
             N_("Per cent of dead ends to open into loops")),
     .most = 100},
    {SETTING(carving.bias, "bias", choice, "none", N_("Bias"),
             N_("The direction that passages prefer")),
     .choices = mw_bias_choice},
    {SETTING(room, "room", number, "0", N_("Central Room"),
             N_("The width of a room in the middle, in cells")),
     .most = MW_MAX_SIDE_LENGTH},
    {SETTING(carving.mix, "mix", number, "50", N_("Mix"),
             N_("Growing tree: 0 grows from the newest cell, 100 from a random one")),
     .most = 100},
    {SETTING(crossings, "crossings", number, "50", N_("Crossings"),
             N_("Weave: how densely passages cross, up to 100")),
     .most = 100},
    {SETTING(shape, "shape", choice, "none", N_("Shape"), N_("A built-in outline")),
     .choices = mw_shape_choice},
    {SETTING(shape_text, "shape-text", text, "", N_("Text"), N_("A name or word as the outline")),
     .most = LONGEST_TEXT},
    {SETTING(shape_image, "shape-image", image, "", N_("Image"), N_("A picture as the outline"))},
    {SETTING(route, "route", text, "", N_("Route"),
             N_("Cells that the solution passes, as \"C,R C,R ...\"")),
     .check = mw_route_check_text},
    {SETTING(picture, "picture", choice, "none", N_("Shape"),
             N_("A built-in shape that the shaded solution shows")),
     .choices = mw_shape_choice},
    {SETTING(picture_text, "picture-text", text, "", N_("Text"),
             N_("A word that the shaded solution shows")),
     .most = LONGEST_TEXT},
    {SETTING(picture_image, "picture-image", image, "", N_("Image"),
             N_("A picture that the shaded solution shows"))},
    {SETTING(font, "shape-font", text, "Sans Bold", N_("Font"),
             N_("The font of a text outline or hidden word")),
     .most = LONGEST_TEXT},
    {SETTING(threshold, "threshold", number, "50", N_("Threshold"),
             N_("How dark, in per cent, a part of the image must be to count")),
     .least = 1, .most = 99},
    {SETTING(invert, "invert", flag, "false", N_("Invert"),
             N_("Use the light parts of the image"))},
};

MW_DEFINE_SCHEMA(mw_recipe_schema, MwRecipe, "Recipe", N_("Recipe"), settings);

static gboolean is_one_of(const char *name, const char *const *names)
{
    return g_strv_contains(names, name);
}

#define IS_ONE_OF(name, ...) is_one_of(name, (const char *const[]){__VA_ARGS__, NULL})
#define SHAPES "shape", "shape-text", "shape-image"
#define PICTURES "picture", "picture-text", "picture-image"

gboolean mw_recipe_has_shape(const MwRecipe *recipe)
{
    return recipe->shape != MW_SHAPE_NONE || recipe->shape_text || recipe->shape_image;
}

gboolean mw_recipe_has_picture(const MwRecipe *recipe)
{
    return recipe->picture != MW_SHAPE_NONE || recipe->picture_text || recipe->picture_image;
}

gboolean mw_recipe_wants_loops(const MwRecipe *recipe)
{
    return recipe->loops > 0 || recipe->room > 1 ||
           recipe->carving.algorithm == MW_ALGORITHM_DUNGEON;
}

static gboolean is_set(const MwRecipe *recipe, const MwSetting *setting)
{
    g_autofree char *text = mw_setting_format(setting, recipe);
    return !g_str_equal(text, setting->initial);
}

static gboolean suits_grid(const MwRecipe *recipe, const char *name)
{
    if (IS_ONE_OF(name, PICTURES))
        return recipe->grid == MW_GRID_SQUARE;
    return recipe->grid != MW_GRID_TILE || !IS_ONE_OF(name, SHAPES, "loops", "room", "route");
}

/* There is one outline; and a route or picture fixes the one solution, ends and all. */
static gboolean excludes(const char *first, const char *second)
{
    if (g_str_equal(first, second))
        return FALSE;
    if (IS_ONE_OF(first, SHAPES, PICTURES) && IS_ONE_OF(second, SHAPES, PICTURES))
        return TRUE;
    return IS_ONE_OF(first, "route", PICTURES) &&
           IS_ONE_OF(second, "route", "entry", "exit", "loops", "room");
}

static gboolean clash(const MwRecipe *recipe, const MwSetting *a, const MwSetting *b)
{
    return (excludes(a->name, b->name) || excludes(b->name, a->name)) && is_set(recipe, a) &&
           is_set(recipe, b);
}

gboolean mw_recipe_check(const MwRecipe *recipe, GError **error)
{
    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++) {
        if (!IS_ONE_OF(settings[i].name, SHAPES, PICTURES, "route", "loops", "room") ||
            !is_set(recipe, &settings[i]))
            continue;
        if (!suits_grid(recipe, settings[i].name))
            return mw_fail(error, MW_ERROR_USAGE,
                           _("--%s does not work on the %s grid; use the square grid"),
                           settings[i].name, mw_grid_choice(recipe->grid)->name);
        for (gsize j = 0; j < G_N_ELEMENTS(settings); j++) {
            if (clash(recipe, &settings[i], &settings[j]))
                return mw_fail(error, MW_ERROR_USAGE,
                               _("--%s and --%s cannot go together; leave one out"),
                               settings[i].name, settings[j].name);
        }
    }
    return mw_algorithm_check(recipe->carving.algorithm, recipe->grid, mw_recipe_has_shape(recipe),
                              error);
}

gboolean mw_recipe_uses(const MwRecipe *recipe, const char *name)
{
    if (g_str_equal(name, "mix"))
        return recipe->carving.algorithm == MW_ALGORITHM_GROWING_TREE;
    if (g_str_equal(name, "crossings"))
        return recipe->grid == MW_GRID_WEAVE;
    if (g_str_equal(name, "shape-font"))
        return recipe->shape_text || recipe->picture_text;
    if (IS_ONE_OF(name, "threshold", "invert"))
        return recipe->shape_image || recipe->picture_image;
    if (g_str_equal(name, "route"))
        return recipe->route != NULL;
    return suits_grid(recipe, name);
}

gboolean mw_recipe_setting_shapes_grid(const char *name)
{
    return IS_ONE_OF(name, "grid", "size", SHAPES, PICTURES, "shape-font", "threshold", "invert");
}

static void adapt_algorithm(MwRecipe *recipe)
{
    if (!mw_algorithm_check(recipe->carving.algorithm, recipe->grid, mw_recipe_has_shape(recipe),
                            NULL))
        recipe->carving.algorithm =
            recipe->grid == MW_GRID_TILE ? MW_ALGORITHM_ACYCLIC : MW_ALGORITHM_BACKTRACKER;
}

void mw_recipe_adapt(MwRecipe *recipe, const char *changed)
{
    const MwSetting *winner = mw_schema_find(&mw_recipe_schema, changed);
    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++) {
        if (!suits_grid(recipe, settings[i].name) || clash(recipe, winner, &settings[i]))
            mw_setting_parse(&settings[i], recipe, settings[i].initial, NULL);
    }
    adapt_algorithm(recipe);
    if (!mw_recipe_setting_shapes_grid(changed))
        return;
    /* Cells of the old grid mean nothing on the new one. */
    mw_set_text(&recipe->route, NULL);
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        if (recipe->places[end].kind == MW_PLACE_CELL || recipe->places[end].kind == MW_PLACE_NONE)
            recipe->places[end] = (MwPlace){.kind = MW_PLACE_AUTO};
    }
}

void mw_recipe_describe(MwRecipe *recipe, const MwMaze *maze)
{
    recipe->grid = maze->grid->kind;
    recipe->size = mw_grid_size(maze->grid);
    mw_recipe_adapt(recipe, "grid");
    for (MwEnd end = 0; end < MW_ENDS && !mw_recipe_has_picture(recipe); end++)
        recipe->places[end] = mw_place_of_end(maze, end);
}

void mw_recipe_advance_seed(MwRecipe *recipe, guint64 index)
{
    if (index == 0)
        return;
    MwRandom series = mw_random_new(mw_seed_from_text(recipe->seed), MW_STREAM_SERIES);
    series.state += index;
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, mw_random_next(&series));
    mw_set_text(&recipe->seed, seed);
}
