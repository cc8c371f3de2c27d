#include "recipe.h"

#include "built-in-shapes.h"
#include "constraints/central-room.h"
#include "constraints/route.h"
#include "layer/false-ends.h"
#include "tasks/numbers.h"
#include "tasks/questions.h"

#define SETTING(...) MW_SETTING(MwRecipe, __VA_ARGS__)
#define LONGEST_TEXT 200

static MW_DEFINE_CHOICES(edge_choice, {"smooth", N_("Smooth"), NULL},
                         {"stepped", N_("Stepped"), NULL});

#define DEFINE_TASK_CHOOSER(function, kind_)       \
    static void function(gpointer recipe)          \
    {                                              \
        ((MwRecipe *)recipe)->task.kind = (kind_); \
    }

DEFINE_TASK_CHOOSER(choose_spelling, MW_TASK_SPELL)
DEFINE_TASK_CHOOSER(choose_words, MW_TASK_WORDS)
DEFINE_TASK_CHOOSER(choose_counting, MW_TASK_COUNT_BY)
DEFINE_TASK_CHOOSER(choose_sums, MW_TASK_SUMS)
DEFINE_TASK_CHOOSER(choose_collecting, MW_TASK_COLLECT)
DEFINE_TASK_CHOOSER(choose_questions, MW_TASK_QUESTIONS)

static gboolean allows_algorithm(gconstpointer values, guint algorithm)
{
    const MwRecipe *recipe = values;
    return mw_algorithm_check(algorithm, recipe->grid, mw_recipe_has_shape(recipe), NULL);
}

static gboolean allows_symmetry(gconstpointer values, guint symmetry)
{
    const MwRecipe *recipe = values;
    return mw_symmetry_check(symmetry, recipe->grid, NULL);
}

#define TASK_RULES(condition)                                                   \
    .topic = MW_TOPIC_TASK, .needs = {MW_IF_GENERATED, condition, MW_IF_ITEMS}, \
    .remakes = MW_REMAKES_TASK
#define ROOM_RULES                                                            \
    .topic = MW_TOPIC_TEXTURE, .needs = {MW_IF_GENERATED, MW_IF_WALLED_GRID}, \
    .claims = MW_CLAIM_LOOPS, .remakes = MW_REMAKES_WALLS
#define ROOMS_RULES \
    .topic = MW_TOPIC_TEXTURE, .needs = {MW_IF_GENERATED, MW_IF_ROOMS}, .remakes = MW_REMAKES_WALLS
#define PICTURE_EXCLUDES (MW_CLAIM_OUTLINE | MW_CLAIM_SOLUTION | MW_CLAIM_LOOPS | MW_CLAIM_WALLS)
#define END_COUNT_RULES                                                      \
    .least = 1, .most = MW_MAX_ENDS, .topic = MW_TOPIC_TASK,                 \
    .needs = {MW_IF_GENERATED, MW_IF_WALLED_GRID}, .claims = MW_CLAIM_WALLS, \
    .remakes = MW_REMAKES_WALLS

static const MwSetting settings[] = {
    {SETTING(grid, "grid", choice, "square", N_("Grid"), N_("The form of the cells")),
     .choices = mw_grid_choice, .topic = MW_TOPIC_MAZE, .needs = {MW_IF_GENERATED},
     .remakes = MW_REMAKES_GRID},
    {SETTING(carving.algorithm, "algorithm", choice, "backtracker", N_("Algorithm"),
             N_("How the passages are carved")),
     .choices = mw_algorithm_choice, .topic = MW_TOPIC_MAZE, .needs = {MW_IF_GENERATED},
     .remakes = MW_REMAKES_WALLS, .allows = allows_algorithm},
    {SETTING(size, "size", size, "auto", N_("Size"),
             N_("Columns and rows of cells, the rings of a circle, or fill for the whole page")),
     .topic = MW_TOPIC_MAZE, .needs = {MW_IF_GENERATED}, .remakes = MW_REMAKES_GRID},
    {SETTING(seed, "seed", text, "", N_("Seed"),
             N_("A number or word that fixes every random choice")),
     .most = LONGEST_TEXT, .topic = MW_TOPIC_MAZE, .never_empty = TRUE,
     .remakes = MW_REMAKES_WALLS},
    {SETTING(places[MW_ENTRY], "entry", place, "auto", N_("Entry"), N_("Where the way starts")),
     .choices = mw_place_choice, .topic = MW_TOPIC_MAZE, .needs = {MW_IF_GENERATED},
     .claims = MW_CLAIM_SOLUTION, .remakes = MW_REMAKES_ENDPOINT},
    {SETTING(places[MW_EXIT], "exit", place, "auto", N_("Exit"), N_("Where the way ends")),
     .choices = mw_place_choice, .topic = MW_TOPIC_MAZE, .needs = {MW_IF_GENERATED},
     .claims = MW_CLAIM_SOLUTION, .remakes = MW_REMAKES_ENDPOINT},
    {SETTING(difficulty, "difficulty", choice, "any", N_("Difficulty"),
             N_("Search for a maze of this level")),
     .choices = mw_difficulty_choice, .topic = MW_TOPIC_MAZE, .needs = {MW_IF_GENERATED},
     .remakes = MW_REMAKES_WALLS},
    {SETTING(age, "age", choice, "any", N_("Age"),
             N_("Fill the page with passages and a difficulty for this age")),
     .choices = mw_age_choice, .topic = MW_TOPIC_MAZE, .needs = {MW_IF_GENERATED},
     .remakes = MW_REMAKES_SIZE},
    {SETTING(task.kind, "task", choice, "none", N_("Task"), N_("What the maze practises")),
     .choices = mw_task_choice, TASK_RULES(MW_IF_WALLED_GRID), .claims = MW_CLAIM_WALLS,
     .excludes = MW_CLAIM_LOOPS},
    {SETTING(task.word, "spell", text, "MAZE", N_("Word"),
             N_("The letters along the solution spell it")),
     .most = 60, .never_empty = TRUE, TASK_RULES(MW_IF_SPELLING), .expand = choose_spelling},
    {SETTING(task.words, "words", text, "red, green, blue", N_("Words"),
             N_("Words with commas between, which follow each other along the solution")),
     .most = 300, .never_empty = TRUE, TASK_RULES(MW_IF_WORDS), .expand = choose_words},
    {SETTING(task.step, "count-by", number, "2", N_("Step"),
             N_("The numbers along the solution are N, 2N, 3N and so on")),
     .least = 1, .most = 1000, TASK_RULES(MW_IF_COUNTING), .expand = choose_counting},
    {SETTING(task.largest_sum, "sums", number, "10", N_("Largest Number"),
             N_("A sum with numbers up to N at each fork, whose right result marks the way")),
     .least = 3, .most = 1000, TASK_RULES(MW_IF_SUMS), .expand = choose_sums},
    {SETTING(task.operations, "operation", operations, "add", N_("Operations"),
             N_("One or several kinds of sum, with commas between")),
     .choices = mw_operation_choice, .never_empty = TRUE, TASK_RULES(MW_IF_SUMS),
     .expand = choose_sums},
    {SETTING(task.factor, "factor", number, "0", N_("Times Table"),
             N_("Multiply or divide only by N; 0 for any number")),
     .most = 100, TASK_RULES(MW_IF_TIMES_TABLES)},
    {SETTING(task.thing, "collect", text, "🍎", N_("Thing"),
             N_("An emoji, letter or short word to pick up and count on the way")),
     .most = 12, .never_empty = TRUE, TASK_RULES(MW_IF_COLLECTING), .expand = choose_collecting,
     .traits = MW_TAKES_EMOJI},
    {SETTING(task.questions, "questions", questions,
             "Cow\tcalf\nCat\tkitten\nDog\tpuppy\nHen\tchick\nHorse\tfoal\nSheep\tlamb",
             N_("Questions"), N_("A question a row, then its answer, then any wrong answers")),
     .never_empty = TRUE, TASK_RULES(MW_IF_QUESTIONS), .expand = choose_questions},
    {SETTING(end_counts[MW_ENTRY], "entries", number, "1", N_("Entries"),
             N_("That many ways in, of which one leads through")),
     END_COUNT_RULES},
    {SETTING(end_counts[MW_EXIT], "exits", number, "1", N_("Exits"),
             N_("That many ways out, of which one can be reached")),
     END_COUNT_RULES},
    {SETTING(symmetry, "symmetry", choice, "none", N_("Symmetry"),
             N_("Make the walls alike when mirrored or turned")),
     .choices = mw_symmetry_choice, .topic = MW_TOPIC_TEXTURE,
     .needs = {MW_IF_GENERATED, MW_IF_WALLED_GRID}, .claims = MW_CLAIM_WALLS,
     .remakes = MW_REMAKES_GRID, .allows = allows_symmetry},
    {SETTING(loops, "loops", number, "0", N_("Loops"),
             N_("Per cent of dead ends to open into loops")),
     .most = 100, .topic = MW_TOPIC_TEXTURE, .needs = {MW_IF_GENERATED, MW_IF_WALLED_GRID},
     .claims = MW_CLAIM_LOOPS, .remakes = MW_REMAKES_WALLS},
    {SETTING(carving.bias, "bias", choice, "none", N_("Bias"),
             N_("The direction that passages prefer")),
     .choices = mw_bias_choice, .topic = MW_TOPIC_TEXTURE, .needs = {MW_IF_GENERATED},
     .remakes = MW_REMAKES_WALLS},
    {SETTING(room, "room", number, "0", N_("Central Room"),
             N_("The width of a room in the middle, in cells")),
     .most = MW_MAX_SIDE_LENGTH, ROOM_RULES},
    {SETTING(room_image, "room-image", image, "", N_("Room Image"),
             N_("A picture that fills the central room")),
     .never_empty = TRUE, ROOM_RULES},
    {SETTING(room_doors, "room-doors", number, "0", N_("Room Doors"),
             N_("The number of doors into the room; 0 leaves it to chance")),
     .most = MW_MAX_ROOM_DOORS, .topic = MW_TOPIC_TEXTURE, .needs = {MW_IF_GENERATED, MW_IF_ROOM},
     .remakes = MW_REMAKES_WALLS},
    {SETTING(carving.mix, "mix", number, "50", N_("Mix"),
             N_("Growing tree: 0 grows from the newest cell, 100 from a random one")),
     .most = 100, .topic = MW_TOPIC_TEXTURE, .needs = {MW_IF_GENERATED, MW_IF_GROWING_TREE},
     .remakes = MW_REMAKES_WALLS},
    {SETTING(carving.rooms.count, "rooms", number, "0", N_("Rooms"),
             N_("The number of rooms; 0 for as many as suit the size")),
     .most = 1000000, ROOMS_RULES},
    {SETTING(carving.rooms.smallest, "smallest-room", number, "5", N_("Smallest Room"),
             N_("The shortest side of a room, in tiles")),
     .least = 3, .most = 999, ROOMS_RULES},
    {SETTING(carving.rooms.largest, "largest-room", number, "11", N_("Largest Room"),
             N_("The longest side of a room, in tiles")),
     .least = 3, .most = 999, ROOMS_RULES},
    {SETTING(carving.rooms.trim, "trim", number, "80", N_("Trim Dead Ends"),
             N_("Per cent of the dead ends to take away")),
     .most = 100, ROOMS_RULES},
    {SETTING(crossings, "crossings", number, "50", N_("Crossings"),
             N_("Weave: how densely passages cross, up to 100")),
     .most = 100, .topic = MW_TOPIC_TEXTURE, .needs = {MW_IF_GENERATED, MW_IF_WEAVE},
     .remakes = MW_REMAKES_WALLS},
    {SETTING(shape, "shape", choice, "none", N_("Shape"), N_("A built-in outline")),
     .choices = mw_shape_choice, .topic = MW_TOPIC_OUTLINE,
     .needs = {MW_IF_GENERATED, MW_IF_WALLED_GRID}, .claims = MW_CLAIM_OUTLINE,
     .excludes = MW_CLAIM_OUTLINE, .remakes = MW_REMAKES_GRID},
    {SETTING(shape_text, "shape-text", text, "", N_("Text"),
             N_("A name, word or emoji as the outline")),
     .most = LONGEST_TEXT, .topic = MW_TOPIC_OUTLINE, .needs = {MW_IF_GENERATED, MW_IF_WALLED_GRID},
     .never_empty = TRUE, .claims = MW_CLAIM_OUTLINE, .excludes = MW_CLAIM_OUTLINE,
     .remakes = MW_REMAKES_SIZE, .traits = MW_TAKES_EMOJI},
    {SETTING(shape_image, "shape-image", image, "", N_("Image"), N_("A picture as the outline")),
     .topic = MW_TOPIC_OUTLINE, .needs = {MW_IF_GENERATED, MW_IF_WALLED_GRID}, .never_empty = TRUE,
     .claims = MW_CLAIM_OUTLINE, .excludes = MW_CLAIM_OUTLINE, .remakes = MW_REMAKES_GRID},
    {SETTING(edge, "edge", choice, "smooth", N_("Edge"),
             N_("The true curve of the outline, or whole cells")),
     .choices = edge_choice, .topic = MW_TOPIC_OUTLINE,
     .needs = {MW_IF_GENERATED, MW_IF_CHOICE_OF_EDGE}, .remakes = MW_REMAKES_GRID},
    {SETTING(photo, "photo", image, "", N_("Photo"),
             N_("A picture whose tones the walls reproduce")),
     .image_side = MW_WORKING_IMAGE_SIDE, .topic = MW_TOPIC_OUTLINE,
     .needs = {MW_IF_GENERATED, MW_IF_WALLED_GRID}, .never_empty = TRUE,
     .remakes = MW_REMAKES_GRID},
    {SETTING(route, "route", text, "", N_("Route"),
             N_("Cells that the solution passes, as \"C,R C,R ...\"")),
     .check = mw_route_check_text, .topic = MW_TOPIC_MAZE,
     .needs = {MW_IF_GENERATED, MW_IF_WALLED_GRID}, .never_empty = TRUE,
     .claims = MW_CLAIM_SOLUTION, .excludes = MW_CLAIM_SOLUTION, .remakes = MW_REMAKES_WALLS},
    {SETTING(picture, "picture", choice, "none", N_("Shape"),
             N_("A built-in shape that the shaded solution shows")),
     .choices = mw_shape_choice, .topic = MW_TOPIC_PICTURE,
     .needs = {MW_IF_GENERATED, MW_IF_SQUARE_GRID}, .claims = MW_CLAIM_OUTLINE,
     .excludes = PICTURE_EXCLUDES, .remakes = MW_REMAKES_SIZE},
    {SETTING(picture_text, "picture-text", text, "", N_("Text"),
             N_("A word that the shaded solution shows")),
     .most = LONGEST_TEXT, .topic = MW_TOPIC_PICTURE, .needs = {MW_IF_GENERATED, MW_IF_SQUARE_GRID},
     .never_empty = TRUE, .claims = MW_CLAIM_OUTLINE, .excludes = PICTURE_EXCLUDES,
     .remakes = MW_REMAKES_SIZE},
    {SETTING(picture_image, "picture-image", image, "", N_("Image"),
             N_("A picture that the shaded solution shows")),
     .image_side = MW_WORKING_IMAGE_SIDE, .topic = MW_TOPIC_PICTURE,
     .needs = {MW_IF_GENERATED, MW_IF_SQUARE_GRID}, .never_empty = TRUE, .claims = MW_CLAIM_OUTLINE,
     .excludes = PICTURE_EXCLUDES, .remakes = MW_REMAKES_GRID},
    {SETTING(font, "shape-font", text, "Sans Bold", N_("Font"),
             N_("The font of a text outline or hidden word")),
     .most = LONGEST_TEXT, .topic = MW_TOPIC_OUTLINE,
     .needs = {MW_IF_GENERATED, MW_IF_TEXT_OUTLINE}, .remakes = MW_REMAKES_GRID,
     .traits = MW_ADJUSTS_OUTLINE},
    {SETTING(threshold, "threshold", number, "50", N_("Threshold"),
             N_("How dark, in per cent, a part of the image must be to count")),
     .least = 1, .most = 99, .topic = MW_TOPIC_OUTLINE,
     .needs = {MW_IF_GENERATED, MW_IF_IMAGE_OUTLINE}, .remakes = MW_REMAKES_GRID,
     .traits = MW_ADJUSTS_OUTLINE},
    {SETTING(invert, "invert", flag, "false", N_("Invert"), N_("Use the light parts of the image")),
     .topic = MW_TOPIC_OUTLINE, .needs = {MW_IF_GENERATED, MW_IF_IMAGE_OUTLINE},
     .remakes = MW_REMAKES_GRID, .traits = MW_ADJUSTS_OUTLINE},
};

MW_DEFINE_SCHEMA(mw_recipe_schema, MwRecipe, "Recipe", settings);

gboolean mw_recipe_has_shape(const MwRecipe *recipe)
{
    return recipe->shape != MW_SHAPE_NONE || recipe->shape_text || recipe->shape_image;
}

gboolean mw_recipe_has_picture(const MwRecipe *recipe)
{
    return recipe->picture != MW_SHAPE_NONE || recipe->picture_text || recipe->picture_image;
}

gboolean mw_recipe_has_room(const MwRecipe *recipe)
{
    return recipe->room > 1 || recipe->room_image;
}

gboolean mw_recipe_wants_loops(const MwRecipe *recipe)
{
    return recipe->loops > 0 || mw_recipe_has_room(recipe) ||
           mw_algorithm_makes_levels(recipe->carving.algorithm);
}

gboolean mw_recipe_cuts_cells(const MwRecipe *recipe)
{
    const MwGridType *type = mw_grid_type(recipe->grid);
    return type->is_free_form ||
           (recipe->edge == MW_EDGE_SMOOTH && !type->is_stepped && !mw_recipe_has_picture(recipe));
}

gboolean mw_recipe_fills_page(const MwRecipe *recipe)
{
    return mw_size_is_fill(recipe->size) ||
           (recipe->size.columns == 0 && recipe->age != MW_ANY_AGE);
}

MwDifficulty mw_recipe_difficulty(const MwRecipe *recipe)
{
    if (recipe->difficulty != MW_DIFFICULTY_ANY)
        return recipe->difficulty;
    return (MwDifficulty)lround(mw_age_level(recipe->age));
}

gboolean mw_recipe_is_planned(const MwRecipe *recipe)
{
    return mw_recipe_difficulty(recipe) != MW_DIFFICULTY_ANY || recipe->task.kind != MW_TASK_NONE ||
           recipe->end_counts[MW_ENTRY] > 1 || recipe->end_counts[MW_EXIT] > 1;
}

MwLevel mw_recipe_level(const MwRecipe *recipe)
{
    if (recipe->difficulty != MW_DIFFICULTY_ANY)
        return recipe->difficulty;
    return recipe->age != MW_ANY_AGE ? mw_age_level(recipe->age) : MW_DIFFICULTY_MEDIUM;
}

gboolean mw_recipe_meets(const MwRecipe *recipe, MwCondition condition)
{
    g_return_val_if_fail(condition <= MW_LAST_RECIPE_CONDITION, FALSE);
    const gboolean met[MW_LAST_RECIPE_CONDITION + 1] = {
        [MW_ALWAYS] = TRUE,
        [MW_IF_WALLED_GRID] = recipe->grid != MW_GRID_TILE,
        [MW_IF_SQUARE_GRID] = recipe->grid == MW_GRID_SQUARE,
        [MW_IF_CHOICE_OF_EDGE] =
            !mw_grid_type(recipe->grid)->is_stepped && !mw_grid_type(recipe->grid)->is_free_form,
        [MW_IF_TRACED_IMAGE] = recipe->shape_image && mw_recipe_cuts_cells(recipe),
        [MW_IF_WEAVE] = recipe->grid == MW_GRID_WEAVE,
        [MW_IF_GROWING_TREE] = recipe->carving.algorithm == MW_ALGORITHM_GROWING_TREE,
        [MW_IF_ROOM] = mw_recipe_has_room(recipe),
        [MW_IF_ROOMS] = recipe->carving.algorithm == MW_ALGORITHM_ROOMS,
        [MW_IF_SPELLING] = recipe->task.kind == MW_TASK_SPELL,
        [MW_IF_WORDS] = recipe->task.kind == MW_TASK_WORDS,
        [MW_IF_COUNTING] = recipe->task.kind == MW_TASK_COUNT_BY,
        [MW_IF_SUMS] = recipe->task.kind == MW_TASK_SUMS,
        [MW_IF_TIMES_TABLES] = mw_task_has_times_tables(&recipe->task),
        [MW_IF_QUESTIONS] = recipe->task.kind == MW_TASK_QUESTIONS,
        [MW_IF_COLLECTING] = recipe->task.kind == MW_TASK_COLLECT,
        [MW_IF_TEXT_OUTLINE] = recipe->shape_text || recipe->picture_text,
        [MW_IF_IMAGE_OUTLINE] = recipe->shape_image || recipe->picture_image,
    };
    return met[condition];
}

static gboolean is_impossible(const MwRecipe *recipe, const MwSetting *setting)
{
    for (guint i = 0; i < G_N_ELEMENTS(setting->needs); i++) {
        if (mw_condition_severity(setting->needs[i]) == MW_UNMET_IMPOSSIBLE &&
            !mw_recipe_meets(recipe, setting->needs[i]))
            return mw_setting_is_set(setting, recipe);
    }
    return FALSE;
}

gboolean mw_recipe_check(const MwRecipe *recipe, GError **error)
{
    MW_FOR_EACH_SETTING (setting, &mw_recipe_schema) {
        if (is_impossible(recipe, setting))
            return mw_fail(error, MW_ERROR_USAGE,
                           _("--%s does not work on the %s grid; use the square grid"),
                           setting->name, mw_grid_choice(recipe->grid)->name);
    }
    if (mw_task_type(recipe->task.kind)->asks && recipe->end_counts[MW_ENTRY] > 1)
        return mw_fail(error, MW_ERROR_USAGE,
                       _("Sums and questions cannot go with several entries, as no sum or question "
                         "can tell which one is true; take one entry, or another task"));
    return mw_settings_check_exclusions(&mw_recipe_schema, recipe, error) &&
           mw_symmetry_check(recipe->symmetry, recipe->grid, error) &&
           mw_algorithm_check(recipe->carving.algorithm, recipe->grid, mw_recipe_has_shape(recipe),
                              error);
}

void mw_recipe_match_algorithm(MwRecipe *recipe)
{
    const gboolean tiles = recipe->grid == MW_GRID_TILE;
    if (mw_algorithm_makes_tiles(recipe->carving.algorithm) != tiles)
        recipe->carving.algorithm = tiles ? MW_ALGORITHM_ACYCLIC : MW_ALGORITHM_BACKTRACKER;
}

static void adapt_algorithm(MwRecipe *recipe)
{
    if (!allows_algorithm(recipe, recipe->carving.algorithm))
        recipe->carving.algorithm =
            recipe->grid == MW_GRID_TILE ? MW_ALGORITHM_ACYCLIC : MW_ALGORITHM_BACKTRACKER;
}

void mw_recipe_adapt(MwRecipe *recipe, const char *changed)
{
    const MwSetting *winner = mw_schema_find(&mw_recipe_schema, changed);
    g_return_if_fail(winner != NULL);
    mw_settings_yield_to(&mw_recipe_schema, recipe, winner);
    MW_FOR_EACH_SETTING (setting, &mw_recipe_schema) {
        if (is_impossible(recipe, setting))
            mw_setting_reset(setting, recipe);
    }
    adapt_algorithm(recipe);
    if (winner->offset == G_STRUCT_OFFSET(MwRecipe, task.factor))
        mw_task_raise_limit_for_table(&recipe->task);
    if (!allows_symmetry(recipe, recipe->symmetry))
        recipe->symmetry = MW_SYMMETRY_NONE;
    if (winner->remakes < MW_REMAKES_GRID)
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
    if (maze->grid->mesh)
        recipe->edge = MW_EDGE_SMOOTH;
    else if (mw_maze_has_stepped_outline(maze))
        recipe->edge = MW_EDGE_STEPPED;
    mw_recipe_adapt(recipe, "grid");
    for (MwEnd end = 0; end < MW_ENDS && !mw_recipe_has_picture(recipe); end++) {
        recipe->places[end] = mw_place_of_end(maze, end);
        recipe->end_counts[end] = MAX(mw_list_ends(maze, end).count, 1);
    }
}

guint64 mw_recipe_seed(const MwRecipe *recipe)
{
    return mw_seed_from_text(recipe->seed ? recipe->seed : "");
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
