#include "book.h"

#include "analysis/analysis.h"
#include "book-pages.h"
#include "formats/pdf.h"
#include "make-maze.h"
#include "page-filling.h"
#include "parallel.h"
#include "scene.h"

#define MOST_ATTEMPTS 200U

typedef struct {
    MwBookOrder order;
    MwBook *book;
    guint generated;
    GHashTable *seen; /* of MwMaze */
    const MwProgress *progress;
} Binder;

static void puzzle_free(MwPuzzle *puzzle)
{
    g_clear_pointer(&puzzle->design, mw_design_free);
    g_clear_pointer(&puzzle->solution, mw_solution_path_free);
    g_free(puzzle);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwPuzzle, puzzle_free)

/* Takes the design over. */
static MwPuzzle *puzzle_new(MwDesign *design, const MwProgress *progress, GError **error)
{
    g_autoptr(MwPuzzle) puzzle = g_new0(MwPuzzle, 1);
    puzzle->design = design;
    g_autoptr(MwAnalysis) analysis = mw_analyse(design->maze, MW_ANALYSE_MEASURES, progress, error);
    if (!analysis)
        return NULL;
    if (analysis->solution->len == 0) {
        g_set_error_literal(error, MW_ERROR, MW_ERROR_IMPOSSIBLE,
                            _("It has no way from an entry to an exit; repair it first"));
        return NULL;
    }
    puzzle->difficulty = analysis->difficulty;
    puzzle->solution = mw_solution_path_new(design->maze->grid, analysis->solution,
                                            mw_design_shades_solution(design), error);
    return puzzle->solution ? g_steal_pointer(&puzzle) : NULL;
}

static MwDesign *untitled_copy(const MwDesign *style)
{
    MwDesign *design = mw_design_copy(style);
    mw_set_text(&design->page.title, NULL);
    mw_set_text(&design->page.caption, NULL);
    return design;
}

static MwPuzzle *generate(const Binder *binder, guint index, guint attempt,
                          const MwProgress *progress, GError **error)
{
    g_autoptr(MwDesign) design = untitled_copy(binder->order.style);
    mw_book_plan_apply(binder->order.plan, index, binder->generated, &design->recipe);
    mw_recipe_advance_seed(&design->recipe, index + (guint64)attempt * MW_MAX_MAZES);
    /* The search for a level could lead every attempt to the same maze. */
    if (attempt > MOST_ATTEMPTS / 4)
        design->recipe.difficulty = MW_DIFFICULTY_ANY;
    const MwExtent room =
        binder->order.loose ? (MwExtent){0} : mw_book_room_for(binder->book, design);
    mw_design_take_maze(
        design,
        mw_make_maze_for_page(design, NULL, binder->order.loose ? NULL : &room, progress, error));
    MwPuzzle *puzzle = design->maze ? puzzle_new(g_steal_pointer(&design), progress, error) : NULL;
    if (puzzle)
        puzzle->generated = TRUE;
    return puzzle;
}

/* The last and largest mazes come first, so that a page that is too small is found at once. */
static gpointer produce(guint turn, gpointer data, const MwProgress *progress, GError **error)
{
    const Binder *binder = data;
    return generate(binder, binder->generated - 1 - turn, 0, progress, error);
}

static gboolean admit(const Binder *binder, const MwPuzzle *puzzle, GError **error)
{
    g_hash_table_add(binder->seen, mw_maze_ref(puzzle->design->maze));
    return binder->order.loose || mw_book_check_fit(binder->book, puzzle, error);
}

static gboolean consume(guint turn, gpointer result, gpointer data, GError **error)
{
    const Binder *binder = data;
    const guint index = binder->generated - 1 - turn;
    g_autoptr(MwPuzzle) puzzle = g_memdup2(result, sizeof(MwPuzzle));
    *(MwPuzzle *)result = (MwPuzzle){0};
    for (guint attempt = 1; g_hash_table_contains(binder->seen, puzzle->design->maze); attempt++) {
        if (attempt == MOST_ATTEMPTS)
            return mw_fail(
                error, MW_ERROR_IMPOSSIBLE,
                _("There are too few different mazes of this size for the book; make them larger"));
        const MwProgress quiet = mw_progress_quiet(binder->progress);
        puzzle_free(puzzle);
        puzzle = generate(binder, index, attempt, &quiet, error);
        if (!puzzle)
            return FALSE;
    }
    if (!admit(binder, puzzle, error)) {
        g_prefix_error(error, _("On the %s grid: "), puzzle->design->maze->grid->type->choice.name);
        return FALSE;
    }
    g_ptr_array_add(binder->book->puzzles, g_steal_pointer(&puzzle));
    return TRUE;
}

static guint hash_maze(gconstpointer key)
{
    const MwMaze *maze = key;
    g_autoptr(GBytes) cells = g_bytes_new_static(maze->cells, maze->grid->slots);
    return g_bytes_hash(cells);
}

static gboolean same_walls(gconstpointer first, gconstpointer second)
{
    const MwMaze *a = first;
    const MwMaze *b = second;
    return mw_grid_equal(a->grid, b->grid) && memcmp(a->cells, b->cells, a->grid->slots) == 0;
}

static GPtrArray *take_own(const Binder *binder, GError **error)
{
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)puzzle_free);
    for (guint i = 0; i < binder->order.own->len; i++) {
        MwPuzzle *puzzle =
            puzzle_new(mw_design_copy(binder->order.own->pdata[i]), binder->progress, error);
        if (puzzle)
            g_ptr_array_add(puzzles, puzzle);
        const gboolean repeated =
            puzzle && g_hash_table_contains(binder->seen, puzzle->design->maze);
        if (repeated)
            g_set_error_literal(error, MW_ERROR, MW_ERROR_USAGE, _("It is in the book already"));
        if (!puzzle || repeated || !admit(binder, puzzle, error)) {
            g_prefix_error(error, _("Your maze number %u: "), i + 1);
            return NULL;
        }
    }
    return g_steal_pointer(&puzzles);
}

/* With no generated mazes, one's own stay in the order given. */
static void merge(MwBook *book, GPtrArray *own)
{
    GPtrArray *puzzles = book->puzzles;
    const guint generated = puzzles->len;
    for (guint i = 0; i < generated / 2; i++) {
        gpointer early = puzzles->pdata[generated - 1 - i];
        puzzles->pdata[generated - 1 - i] = puzzles->pdata[i];
        puzzles->pdata[i] = early;
    }
    while (own->len > 0) {
        MwPuzzle *puzzle = g_ptr_array_steal_index(own, 0);
        int easier = 0;
        for (guint i = 0; i < puzzles->len; i++)
            easier += generated == 0 ||
                      ((const MwPuzzle *)puzzles->pdata[i])->difficulty <= puzzle->difficulty;
        g_ptr_array_insert(puzzles, easier, puzzle);
    }
}

static gboolean shows_on_paper(MwColor color)
{
    return color.visible && 2 * color.red + 5 * color.green + color.blue < 8 * 160;
}

/* Pale walls are meant for a dark background, which the page itself does not have. */
static MwColor text_color(const MwLook *look)
{
    if (shows_on_paper(look->wall_color))
        return look->wall_color;
    return shows_on_paper(look->background) ? look->background : MW_BLACK;
}

static gboolean make_emblem(MwBook *book, GError **error)
{
    g_autoptr(MwDesign) emblem = mw_design_new();
    mw_set_text(&emblem->recipe.seed, book->style->recipe.seed);
    mw_recipe_advance_seed(&emblem->recipe, G_MAXUINT64);
    emblem->recipe.grid = MW_GRID_CIRCLE;
    emblem->recipe.size = (MwSize){8, 0};
    emblem->recipe.places[MW_EXIT].kind = MW_PLACE_CENTER;
    emblem->look.wall_color = book->text_color;
    if (!shows_on_paper(book->style->look.floor_color))
        emblem->look.floor_color = book->style->look.floor_color;
    emblem->look.corners = MW_CORNERS_ROUND;
    emblem->look.wall_width = (MwLength){22, MW_UNIT_PERCENT};
    emblem->maze = mw_make_maze(&emblem->recipe, NULL, NULL, error);
    book->emblem = g_steal_pointer(&emblem);
    return book->emblem->maze != NULL;
}

static gboolean count_mazes(MwBookOrder order, guint *count, GError **error)
{
    *count = mw_book_plan_count(order.plan, order.own->len);
    return *count >= order.own->len ||
           mw_fail(error, MW_ERROR_USAGE,
                   _("The count of %u includes your own mazes, of which there are %u"), *count,
                   order.own->len);
}

MwBook *mw_book_new(MwBookOrder order, const MwProgress *progress, GError **error)
{
    g_autoptr(MwBook) book = g_new0(MwBook, 1);
    book->style = mw_design_copy_settings(order.style);
    book->puzzles = g_ptr_array_new_with_free_func((GDestroyNotify)puzzle_free);
    mw_settings_copy(&mw_book_schema, &book->plan, order.plan);
    order.style = book->style;
    book->text_color = text_color(&book->style->look);
    guint count = 0;
    if (!count_mazes(order, &count, error) ||
        (!order.loose && !mw_book_lay_out(book, count, error)) ||
        (book->style->page.title && !make_emblem(book, error)))
        return NULL;

    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(hash_maze, same_walls, (GDestroyNotify)mw_maze_unref, NULL);
    Binder binder = {order, book, count - order.own->len, seen, progress};
    g_autoptr(GPtrArray) own = take_own(&binder, error);
    const MwParallel work = {
        binder.generated, order.threads, produce, consume, (GDestroyNotify)puzzle_free, &binder};
    if (!own || !mw_parallel_run(work, progress, error))
        return NULL;
    merge(book, own);
    return g_steal_pointer(&book);
}

void mw_book_free(MwBook *book)
{
    mw_design_free(book->style);
    mw_settings_clear(&mw_book_schema, &book->plan);
    g_ptr_array_unref(book->puzzles);
    g_clear_pointer(&book->emblem, mw_design_free);
    g_free(book);
}

gboolean mw_book_write(const MwBook *book, const char *path, const MwProgress *progress,
                       GError **error)
{
    g_autoptr(MwOutput) output = mw_output_open(path, progress, error);
    if (!output)
        return FALSE;
    mw_write_pages(&book->pages, output);
    return mw_output_commit(output, error);
}

static MwDesign *numbered_design(guint index, gconstpointer data,
                                 const MwProgress *progress G_GNUC_UNUSED,
                                 GError **error G_GNUC_UNUSED)
{
    const MwBook *book = data;
    MwDesign *design = mw_design_copy(((const MwPuzzle *)book->puzzles->pdata[index])->design);
    g_autofree char *heading = mw_book_heading(book, index);
    mw_set_text(&design->page.title, heading);
    return design;
}

MwBatch mw_book_as_batch(const MwBook *book)
{
    return (MwBatch){.count = book->puzzles->len, .design_at = numbered_design, .data = book};
}
