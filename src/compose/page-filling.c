/* Finds the size of maze that fills a page. The space that markers and an outline take is known
 * only once a maze exists, so this makes a simplified trial maze, measures it, corrects the size,
 * and repeats until the size settles. For an age, an outer loop also adjusts the cell size until
 * the maze has about the number of cells that suits the age. */
#include "page-filling.h"

#include "ages.h"
#include "blank-maze.h"
#include "make-maze.h"
#include "tasks/clue-texts.h"
#include "tasks/tasks.h"

#define MOST_TRIALS 6U
#define LETTER_SPACE 1.2
/* The search for an age first guesses that the maze covers these fractions of the available area.
 * It stops when the number of cells is within COUNT_TOLERANCE of the target. */
#define USUAL_COVER 0.7
#define USUAL_OUTLINE_COVER 0.42
#define COUNT_TOLERANCE 0.06
#define MOST_CELL_SIZES 4U
/* The cells that a maze needs for each cell of a task's solution, and for each entry or exit. */
#define CELLS_A_STEP 2.2
#define CELLS_A_PART 20U
/* Cells below this fraction of the wanted size count as too narrow. */
#define LEAST_SHARE 0.8

typedef struct {
    MwDesign *design; /* with the latest trial maze */
    const MwDesign *model;
    double cell_size;
    MwInk ink;
    const MwProgress *progress;
} Trials;

typedef struct {
    MwSize size;
    /* the number of cells if it fits; otherwise negative, and lower the worse it fits */
    double worth;
    double scale; /* for an age, the cell size at which it fills the area; otherwise 1 */
} Outcome;

/* The cell size depends on the grid and the look, and not on the maze. */
static double wanted_cell_size(const MwDesign *design)
{
    g_autoptr(MwDesign) sample = mw_design_copy_settings(design);
    g_auto(MwScene) scene = {0};
    mw_set_text(&sample->recipe.photo, NULL);
    sample->maze = mw_maze_new_sized(design->recipe.grid, (MwSize){3, 3}, NULL);
    g_autofree char *clue = mw_clue_sample(&design->recipe.task);
    if (sample->maze && clue)
        mw_layer_add(&sample->maze->layer, &(MwItem){MW_ITEM_CLUE, .text = clue}, 1);
    if (!sample->maze)
        return mw_length_to_mm(design->page.cell_size, MW_USUAL_DPI, 1);
    mw_scene_init(&scene, sample);
    return mw_scene_given_cell_size(&scene, (MwInk){MW_USUAL_DPI},
                                    mw_usual_cell_size(&scene, MW_USUAL_DPI));
}

static guint add_cells(guint count, double more)
{
    return (guint)CLAMP(count + floor(more + 1e-6), 1, MW_MAX_SIDE_LENGTH);
}

/* Returns the next size to try. An outline keeps its proportions, and a rectangle takes those of
 * the available area. */
static MwSize improve(const Trials *trials, const MwScene *scene, MwExtent area, MwSize size,
                      double scale)
{
    const MwGridType *type = scene->design->maze->grid->type;
    const double growth = scale / trials->cell_size - 1;
    if (mw_recipe_has_shape(&trials->model->recipe) || type->is_disc)
        return (MwSize){add_cells(size.columns, size.columns * growth),
                        size.rows ? add_cells(size.rows, size.rows * growth) : 0};
    return (MwSize){
        add_cells(size.columns, (area.width / trials->cell_size - mw_rect_width(scene->ink)) /
                                    type->cell_extent.x),
        add_cells(size.rows, (area.height / trials->cell_size - mw_rect_height(scene->ink)) /
                                 type->cell_extent.y)};
}

/* Makes a maze of the size, and changes the size to a better one. */
static gboolean try_size(const Trials *trials, MwExtent area, MwSize *size, Outcome *outcome,
                         GError **error)
{
    MwDesign *design = trials->design;
    design->recipe.size = *size;
    design->recipe.age = MW_ANY_AGE;
    /* The bridges and the least cells of a name depend on settings that the trials leave out. */
    MwRecipe sized = trials->model->recipe; /* borrows the strings */
    g_auto(MwBlankMaze) name = {0};
    sized.size = *size;
    if (sized.shape_text && mw_recipe_is_planned(&sized) &&
        !mw_blank_maze_init(&name, &sized, NULL, trials->progress, error))
        return FALSE;
    mw_design_take_maze(design, mw_make_maze(&design->recipe, name.maze, trials->progress, error));
    if (!design->maze)
        return FALSE;
    /* The age decides the size of the markers too. */
    design->recipe.age = trials->model->recipe.age;
    g_auto(MwScene) scene = {0};
    mw_scene_init(&scene, design);
    const double scale = mw_scene_fit(&scene, area, TRUE, trials->ink);
    mw_scene_set_scale(&scene, trials->cell_size, trials->ink);
    *outcome = (Outcome){*size,
                         scale >= trials->cell_size * (1 - 1e-7) ? mw_maze_count_floor(design->maze)
                                                                 : -trials->cell_size / scale,
                         design->recipe.age != MW_ANY_AGE ? scale : 1};
    if (mw_grid_size(design->maze->grid).columns <= size->columns)
        *size = improve(trials, &scene, area, *size, scale);
    return TRUE;
}

static gboolean find_size(const Trials *trials, MwExtent area, Outcome *best, GError **error)
{
    const MwGridType *type = mw_grid_type(trials->model->recipe.grid);
    /* The trials have one entry and one exit, without the letters that several have. */
    area.height -= LETTER_SPACE * trials->cell_size *
                   ((trials->model->recipe.end_counts[MW_ENTRY] > 1) +
                    (trials->model->recipe.end_counts[MW_EXIT] > 1));
    const MwPoint cells = {CLAMP(area.width / trials->cell_size - 1, 2, MW_MAX_SIDE_LENGTH / 2.0),
                           CLAMP(area.height / trials->cell_size - 2, 2, MW_MAX_SIDE_LENGTH / 2.0)};
    MwSize size =
        type->size_covering(type, type->is_disc ? (MwPoint){MIN(cells.x, cells.y), 0} : cells);
    best->worth = -HUGE_VAL;
    for (guint i = 0; i < MOST_TRIALS; i++) {
        Outcome outcome;
        if (!try_size(trials, area, &size, &outcome, error))
            return FALSE;
        const gboolean known = size.columns == best->size.columns && size.rows == best->size.rows;
        *best = outcome.worth > best->worth ? outcome : *best;
        if (known || (size.columns == outcome.size.columns && size.rows == outcome.size.rows))
            break;
    }
    return TRUE;
}

/* Splitting large cells is slow, so the search skips it at first. It can move the endpoints and
 * their markers, so the search is repeated with it if the finished maze does not fit. */
static gboolean find_size_to_fill(const Trials *trials, MwExtent area, Outcome *best,
                                  GError **error)
{
    MwRecipe *recipe = &trials->design->recipe;
    const gboolean rough = recipe->is_trial = mw_recipe_has_shape(recipe);
    if (!find_size(trials, area, best, error))
        return FALSE;
    recipe->is_trial = FALSE;
    if (!rough || best->worth < 0)
        return TRUE;
    MwSize size = best->size;
    Outcome finished = {0};
    return try_size(trials, area, &size, &finished, error) &&
           (finished.worth > 0 || find_size(trials, area, best, error));
}

/* Returns the number of cells that suits the age, or 0 if the cell size decides the number. */
static double count_wanted_cells(const MwDesign *design)
{
    const MwRecipe *recipe = &design->recipe;
    if (mw_size_is_fill(recipe->size) || mw_length_is_absolute(design->page.cell_size) ||
        mw_length_is_absolute(design->page.passage_width) || recipe->photo ||
        mw_recipe_has_picture(recipe))
        return 0;
    const guint parts = recipe->end_counts[MW_ENTRY] + recipe->end_counts[MW_EXIT] - 1;
    const double for_task = CELLS_A_STEP * mw_task_needs(recipe, MW_MAX_TASK_CELLS).least_length;
    return MAX(MAX(mw_age_cells(recipe->age), CELLS_A_PART * parts), for_task);
}

static double count_error(double cells, double wanted)
{
    return cells > 0 ? fabs(cells - wanted) / MIN(cells, wanted) : HUGE_VAL;
}

/* Removes up to a fifth of a rectangle's rows to bring it nearer to the wanted number of cells. */
static Outcome trim_rows(const MwRecipe *recipe, Outcome outcome, double wanted)
{
    if (mw_recipe_has_shape(recipe) || outcome.size.rows == 0 || outcome.worth <= wanted)
        return outcome;
    const double rows =
        MAX(round(outcome.size.rows * wanted / outcome.worth), ceil(0.8 * outcome.size.rows));
    return (Outcome){{outcome.size.columns, (guint)rows},
                     outcome.worth * rows / outcome.size.rows,
                     outcome.scale};
}

/* Finds the size with about the cells of the age, unless that would make them smaller than
 * `trials.cell_size`. */
static gboolean find_size_for_age(Trials trials, MwExtent area, Outcome *best, GError **error)
{
    const MwRecipe *recipe = &trials.model->recipe;
    const double wanted = count_wanted_cells(trials.model);
    const double smallest = trials.cell_size;
    if (wanted == 0)
        return find_size_to_fill(&trials, area, best, error);
    const MwPoint extent = mw_grid_type(recipe->grid)->cell_extent;
    const double covered = mw_recipe_has_shape(recipe) ? USUAL_OUTLINE_COVER : USUAL_COVER;
    trials.cell_size = sqrt(covered * area.width * area.height / (wanted * extent.x * extent.y));
    for (guint i = 0; i < MOST_CELL_SIZES; i++) {
        Outcome outcome = {0};
        trials.cell_size = MAX(round(64 * trials.cell_size) / 64, smallest);
        if (!find_size(&trials, area, &outcome, error))
            return FALSE;
        const Outcome trimmed = trim_rows(recipe, outcome, wanted);
        if (i == 0 || best->worth < 0 ||
            count_error(trimmed.worth, wanted) < count_error(best->worth, wanted))
            *best = trimmed;
        if (count_error(best->worth, wanted) <= COUNT_TOLERANCE ||
            (trials.cell_size == smallest && outcome.worth < wanted))
            break;
        /* An outline that does not fit has been given more cells than were asked for. */
        trials.cell_size *=
            outcome.worth > 0 ? sqrt(outcome.worth / wanted) : -0.98 / outcome.worth;
    }
    return TRUE;
}

/* Whatever depends on the size, or takes long, is left out of the trials. */
static MwDesign *plain_copy(const MwDesign *design)
{
    static const char *const names[] = {"age",   "difficulty", "route", "room",    "room-image",
                                        "photo", "symmetry",   "task",  "entries", "exits"};
    MwDesign *copy = mw_design_copy_settings(design);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        mw_setting_reset(mw_design_find_setting(names[i]), &copy->recipe);
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        if (copy->recipe.places[end].kind == MW_PLACE_CELL)
            copy->recipe.places[end] = (MwPlace){.kind = MW_PLACE_AUTO};
    }
    return copy;
}

/* Returns the area of a trial maze, as mw_is_worth_turning() takes it. */
static double area_of(Outcome outcome)
{
    return outcome.worth > 0 ? outcome.worth * outcome.scale * outcome.scale : outcome.worth;
}

gboolean mw_choose_size_for_page(const MwDesign *design, const MwExtent *areas, MwSize *size,
                                 const MwProgress *progress, GError **error)
{
    g_autoptr(MwDesign) trial = plain_copy(design);
    const MwProgress quiet = mw_progress_quiet(progress);
    const Trials trials = {trial, design, wanted_cell_size(design),
                           mw_page_ink(&design->page, MW_USUAL_DPI), &quiet};
    Outcome upright = {0};
    Outcome turned = {.worth = -HUGE_VAL};
    if (!find_size_for_age(trials, areas ? areas[0] : mw_room_on_page(design, FALSE), &upright,
                           error))
        return FALSE;
    if ((areas || mw_page_may_turn(&design->page)) && mw_recipe_has_shape(&design->recipe) &&
        !find_size_for_age(trials, areas ? areas[1] : mw_room_on_page(design, TRUE), &turned,
                           error))
        return FALSE;
    *size =
        mw_is_worth_turning(area_of(upright), area_of(turned), FALSE) ? turned.size : upright.size;
    if (design->recipe.symmetry == MW_SYMMETRY_QUARTER_TURN && size->rows &&
        !mw_recipe_has_shape(&design->recipe))
        size->columns = size->rows = MIN(size->columns, size->rows);
    return TRUE;
}

MwMaze *mw_make_maze_for_page(const MwDesign *design, const MwMaze *pattern, const MwExtent *areas,
                              const MwProgress *progress, GError **error)
{
    MwRecipe sized = design->recipe; /* borrows the strings */
    if (pattern || !mw_recipe_fills_page(&sized))
        return mw_make_maze(&sized, pattern, progress, error);
    if (!mw_choose_size_for_page(design, areas, &sized.size, progress, error))
        return NULL;
    return mw_size_is_fill(design->recipe.size) ? mw_make_maze(&sized, NULL, progress, error)
                                                : mw_make_maze_of_about(&sized, progress, error);
}

double mw_find_narrowed_passage(const MwDesign *design)
{
    g_auto(MwScene) scene = {0};
    mw_scene_init(&scene, design);
    const double upright = mw_scene_fit(&scene, mw_room_on_page(design, FALSE), TRUE,
                                        mw_page_ink(&design->page, MW_USUAL_DPI));
    const double turned =
        mw_scene_fit(&scene, mw_room_on_page(design, mw_page_may_turn(&design->page)), TRUE,
                     mw_page_ink(&design->page, MW_USUAL_DPI));
    const double scale =
        mw_is_worth_turning(upright * upright, turned * turned, FALSE) ? turned : upright;
    const double passage = design->maze->grid->type->clearance - 2 * scene.inset - scene.wall_width;
    return scale < LEAST_SHARE * wanted_cell_size(design) ? passage * scale : 0;
}
