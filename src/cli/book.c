/* mazewright-cli book */
#include "commands.h"

#include "book.h"
#include "options.h"

static void plan_clear(MwBookPlan *plan)
{
    mw_settings_clear(&mw_book_schema, plan);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwBookPlan, plan_clear)

/* One's own mazes keep their look, but for what the command line says. */
static GPtrArray *read_own(const MwOptions *options, GError **error)
{
    g_autoptr(GPtrArray) own = g_ptr_array_new_with_free_func((GDestroyNotify)mw_design_free);
    for (guint i = 0; options->files && options->files[i]; i++) {
        MwDesign *design = mw_options_read(options, i, error);
        if (!design)
            return NULL;
        g_ptr_array_add(own, design);
        if (!mw_options_apply(options, &mw_look_schema, &design->look, error))
            return NULL;
    }
    return g_steal_pointer(&own);
}

/* A name with {n} takes the mazes as single files; any other takes the book. */
static gboolean sort_destinations(const MwOptions *options, GArray *destinations, GPtrArray *books,
                                  GError **error)
{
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
        g_ptr_array_add(books, g_strdup(destination->path));
        g_array_remove_index(destinations, i);
    }
    return TRUE;
}

/* A bound book has no use for these, and a user who gives one should learn so. */
static gboolean check_unused(const MwOptions *options, const GArray *singles, GError **error)
{
    static const char *const names[] = {"cell-size", "width", "poster"};
    for (guint i = 0; i < G_N_ELEMENTS(names) && singles->len == 0; i++) {
        if (mw_options_has(options, names[i]))
            return mw_fail(error, MW_ERROR_USAGE,
                           _("--%s is for single files; a book fits its mazes to the page"),
                           names[i]);
    }
    return TRUE;
}

/* An algorithm gives way on those grids of a mix that it cannot carve, but not on all of them. */
static gboolean check_algorithm(const MwOptions *options, const MwBookPlan *plan,
                                const MwDesign *style, GError **error)
{
    MwRecipe recipe = style->recipe;
    if (!mw_options_has(options, "algorithm") || !plan->grids ||
        !mw_choice_find(mw_grid_choice, plan->grids, &recipe.grid, NULL))
        return TRUE;
    return mw_recipe_check(&recipe, error);
}

static gboolean write_all(const MwBook *book, const GPtrArray *books, const GArray *singles,
                          guint threads, const MwProgress *progress, GError **error)
{
    for (guint i = 0; i < books->len; i++) {
        if (!mw_book_write(book, books->pdata[i], progress, error))
            return FALSE;
    }
    MwBatch batch = mw_book_as_batch(book);
    batch.threads = threads;
    return singles->len == 0 || mw_batch_write(batch, singles, progress, error);
}

gboolean mw_command_book(char **arguments, const MwProgress *progress, GError **error)
{
    g_autoptr(MwOptions) options = mw_options_new("book", "[FILE...]");
    g_autoptr(GPtrArray) books = g_ptr_array_new_with_free_func(g_free);
    g_auto(MwBookPlan) plan;
    guint threads = 0;
    mw_settings_init(&mw_book_schema, &plan);
    mw_options_offer(options, &mw_book_schema);
    if (!mw_options_parse(options, MW_OPTIONS_SERIES | MW_OPTIONS_READ | MW_OPTIONS_WRITE,
                          arguments, 0, MW_MAX_MAZES, error) ||
        !mw_options_apply(options, &mw_book_schema, &plan, error) ||
        !mw_options_threads(options, &threads, error))
        return FALSE;
    if (plan.count == 0 && mw_options_has(options, "count"))
        return mw_fail(error, MW_ERROR_USAGE, _("--count: a book needs at least one maze"));
    g_autoptr(MwDesign) style = mw_options_new_design(options, error);
    g_autoptr(GArray) singles = style && check_algorithm(options, &plan, style, error)
                                    ? mw_options_destinations(options, error)
                                    : NULL;
    g_autoptr(GPtrArray) own = singles && sort_destinations(options, singles, books, error) &&
                                       check_unused(options, singles, error)
                                   ? read_own(options, error)
                                   : NULL;
    g_autoptr(MwBook) book =
        own ? mw_book_new((MwBookOrder){style, &plan, own, threads, books->len == 0}, progress,
                          error)
            : NULL;
    if (!book || !write_all(book, books, singles, threads, progress, error))
        return FALSE;
    mw_report_missing_glyphs(style, books->len > 0 ? NULL : singles);
    if (book->puzzles->len > own->len || book->emblem)
        mw_options_report_seed(options, style);
    return TRUE;
}
