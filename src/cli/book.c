/* mazewright-cli book */
#include "commands.h"

#include "book/book.h"
#include "caveats.h"
#include "design-options.h"
#include "output-options.h"
#include "terminal.h"
#include "unused-options.h"

/* The grids and shapes of a plan come round again well within this many mazes. */
#define MOST_KINDS 256U

typedef struct {
    const MwOptions *options;
    MwBookPlan plan;
    MwDesign *style;
    GPtrArray *own;          /* of MwDesign */
    gboolean imported;       /* some of those are no saved mazes */
    GArray *books, *singles; /* of MwDestination */
    guint threads;
} Order;

static void order_clear(Order *order)
{
    mw_settings_clear(&mw_book_schema, &order->plan);
    g_clear_pointer(&order->style, mw_design_free);
    g_ptr_array_unref(order->own);
    g_array_unref(order->books);
    g_clear_pointer(&order->singles, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Order, order_clear)

/* The title and the caption on the command line are those of the book, not of its mazes. */
static gboolean apply_to_own(const MwOptions *options, MwDesign *design, GError **error)
{
    g_autoptr(MwDesign) before = mw_design_copy_settings(design);
    if (!mw_options_apply(options, &mw_look_schema, &design->look, error) ||
        !mw_options_apply(options, &mw_page_schema, &design->page, error))
        return FALSE;
    mw_set_text(&design->page.title, before->page.title);
    mw_set_text(&design->page.caption, before->page.caption);
    return TRUE;
}

/* One's own mazes keep their look and page, but for what the command line says. */
static gboolean read_own(Order *order, const MwProgress *progress, GError **error)
{
    for (guint i = 0; order->options->files && order->options->files[i]; i++) {
        g_autoptr(MwReading) reading = mw_options_read(order->options, i, progress, error);
        if (!reading || !apply_to_own(order->options, reading->design, error))
            return FALSE;
        order->imported |= reading->imported;
        g_ptr_array_add(order->own, g_steal_pointer(&reading->design));
    }
    return TRUE;
}

/* A name with {n} takes the mazes as single files; any other takes the book. */
static gboolean sort_destinations(Order *order, GError **error)
{
    const MwOptions *options = order->options;
    GArray *destinations = order->singles;
    if (!options->outputs)
        return mw_fail(error, MW_ERROR_USAGE, _("A book needs a file; give -o book.pdf"));
    for (guint i = destinations->len; i-- > 0;) {
        const MwDestination *destination = &g_array_index(destinations, MwDestination, i);
        const gboolean standard =
            g_str_equal(destination->path, "-") && !mw_options_has(options, "format");
        if (strstr(destination->path, "{n}"))
            continue;
        if ((!standard && destination->options.format != MW_FORMAT_PDF) ||
            i >= g_strv_length(options->outputs))
            return mw_fail(
                error, MW_ERROR_USAGE,
                _("A book is one PDF with its answers; for single files, put {n} in the name"));
        if (standard && !mw_check_standard_output(MW_FORMAT_PDF, error))
            return FALSE;
        mw_destinations_add(order->books, destination->path,
                            (MwExportOptions){MW_FORMAT_PDF, order->plan.answers_per_page > 0});
        g_array_remove_index(destinations, i);
    }
    return TRUE;
}

static void add_situations(const Order *order, MwSituation maze, GArray *situations)
{
    maze.imported = order->imported;
    maze.binding = MW_IN_BOOK;
    mw_situations_add(situations, maze, order->books);
    maze.binding = MW_FROM_BOOK;
    mw_situations_add(situations, maze, order->singles);
}

/* An algorithm gives way on those grids of a mix that it cannot carve, but not on all of them. */
static gboolean check_algorithm(const Order *order, const GPtrArray *kinds, GError **error)
{
    const MwAlgorithm asked = order->style->recipe.carving.algorithm;
    guint kept = 0;
    for (guint i = 0; i < kinds->len; i++)
        kept += ((const MwDesign *)kinds->pdata[i])->recipe.carving.algorithm == asked;
    if (!mw_options_has(order->options, "algorithm") || kept == kinds->len)
        return TRUE;
    if (kept == 0)
        return mw_algorithm_check(asked, ((const MwDesign *)kinds->pdata[0])->recipe.grid, FALSE,
                                  error);
    mw_terminal_mention(_("--%s has no effect on some mazes: %s"), "algorithm",
                        _("it does not work on their grid"));
    return TRUE;
}

static gboolean check_use(const Order *order, GError **error)
{
    g_autoptr(GPtrArray) kinds = g_ptr_array_new_with_free_func((GDestroyNotify)mw_design_free);
    g_autoptr(GArray) situations = mw_situations_new();
    const guint count = mw_book_plan_count(&order->plan, order->own->len);
    for (guint i = 0; i + order->own->len < count && i < MOST_KINDS; i++) {
        MwDesign *design = mw_design_copy(order->style);
        mw_book_plan_apply(&order->plan, i, count, &design->recipe);
        g_ptr_array_add(kinds, design);
        add_situations(order, mw_situation_of(design), situations);
    }
    for (guint i = 0; i < order->own->len; i++) {
        MwDesign *design = order->own->pdata[i];
        MwSituation situation = mw_situation_of(design);
        situation.design = order->style;
        situation.generated = FALSE;
        add_situations(order, situation, situations);
    }
    return check_algorithm(order, kinds, error) &&
           mw_options_check_use(order->options, situations, error);
}

static gboolean check_files(const Order *order, GError **error)
{
    g_autoptr(GArray) sources = mw_options_sources(order->options, MW_FORMATS);
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(MwDestination));
    g_array_append_vals(all, order->books->data, order->books->len);
    g_array_append_vals(all, order->singles->data, order->singles->len);
    return mw_destinations_check(all, mw_book_plan_count(&order->plan, order->own->len), sources,
                                 error);
}

static gboolean take_order(Order *order, const MwProgress *progress, GError **error)
{
    const MwOptions *options = order->options;
    if (!mw_options_apply(options, &mw_book_schema, &order->plan, error) ||
        !mw_options_threads(options, &order->threads, error))
        return FALSE;
    if (order->plan.count == 0 && mw_options_has(options, "count"))
        return mw_fail(error, MW_ERROR_USAGE, _("--count: a book needs at least one maze"));
    order->style = mw_options_new_design(options, error);
    order->singles = order->style ? mw_options_destinations(options, error) : NULL;
    return order->singles && sort_destinations(order, error) && read_own(order, progress, error) &&
           check_use(order, error) && check_files(order, error);
}

static gboolean write_all(const Order *order, const MwBook *book, const MwProgress *progress,
                          GError **error)
{
    for (guint i = 0; i < order->books->len; i++) {
        if (!mw_book_write(book, g_array_index(order->books, MwDestination, i).path, progress,
                           error))
            return FALSE;
    }
    MwBatch batch = mw_book_as_batch(book);
    batch.threads = order->threads;
    return order->singles->len == 0 || mw_batch_write(batch, order->singles, progress, error);
}

gboolean mw_command_book(char **arguments, const MwProgress *progress, GError **error)
{
    g_autoptr(MwOptions) options = mw_options_new("book", "[FILE...]");
    g_auto(Order) order = {.options = options,
                           .own = g_ptr_array_new_with_free_func((GDestroyNotify)mw_design_free),
                           .books = mw_destinations_new()};
    mw_settings_init(&mw_book_schema, &order.plan);
    mw_options_offer(options, &mw_book_schema);
    mw_options_offer_recipe(options);
    mw_options_offer_writing(options);
    mw_options_offer_reading(options);
    if (!mw_options_parse(options, arguments, 0, MW_MAX_MAZES, error) ||
        !take_order(&order, progress, error))
        return FALSE;
    g_autoptr(MwBook) book = mw_book_new(
        (MwBookOrder){order.style, &order.plan, order.own, order.threads, order.books->len == 0},
        progress, error);
    if (!book || !write_all(&order, book, progress, error))
        return FALSE;
    mw_mention_font_problem(order.style, order.books->len > 0 ? order.books : order.singles);
    for (guint i = 0; i < book->puzzles->len; i++) {
        const MwPuzzle *puzzle = book->puzzles->pdata[i];
        if (puzzle->generated)
            mw_mention_shortfall(puzzle->design, progress);
    }
    if (book->puzzles->len > order.own->len || book->emblem)
        mw_options_report_seed(options, order.style);
    return TRUE;
}
