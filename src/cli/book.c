/* The commands `book` and `worksheets`. A set of worksheets is a book of loose sheets. */
#include "book-outputs.h"
#include "book/book-edits.h"
#include "book/book-file.h"
#include "book/filler.h"
#include "book/image-recovery.h"
#include "book/problems.h"
#include "book/themes.h"
#include "commands.h"
#include "design-options.h"
#include "import/table.h"
#include "input-file.h"
#include "list-option.h"
#include "mentions.h"
#include "output-options.h"
#include "setting-rules.h"
#include "terminal.h"
#include "unused-options.h"
#include "worksheets.h"

#include <glib/gi18n.h>

#define USUAL_COUNT 40U
/* A section cycles through its grids and shapes, so this many mazes cover every combination. */
#define MOST_KINDS 256U

typedef struct {
    MwOptions *options;
    MwBookOutputs outputs;
    MwList *list;
    MwBook *book;
    gboolean of_sheets; /* the command is `worksheets` */
    char *names;        /* the path of its class list */
    gboolean imported;  /* some of the user's maze files are imports, not .mzw files */
    guint threads;
    const MwProgress *progress;
} Order;

static void order_clear(Order *order)
{
    mw_book_outputs_clear(&order->outputs);
    g_free(order->names);
    g_clear_pointer(&order->list, mw_list_free);
    g_clear_pointer(&order->book, mw_book_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Order, order_clear)

static MwBook *read_book(const char *path, const MwProgress *progress, GError **error)
{
    g_autoptr(GBytes) bytes = mw_input_read(path, error);
    MwBook *book = bytes ? mw_book_read(bytes, progress, error) : NULL;
    if (bytes && !book)
        mw_prefix_path(error, path);
    return book;
}

/* Applies the options to a maze that the user has supplied, except for the title and the caption,
 * which belong to the book. */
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

/* Reads the maze files that the user has supplied. Each keeps its look and page setup, except where
 * an option overrides them. */
static gboolean read_own(Order *order, GError **error)
{
    for (guint i = 0; order->options->files && order->options->files[i]; i++) {
        g_autoptr(MwReading) reading = mw_options_read(order->options, i, order->progress, error);
        MwPuzzle *puzzle = reading && apply_to_own(order->options, reading->design, error)
                               ? mw_book_adopt(order->book, g_steal_pointer(&reading->design),
                                               order->progress, error)
                               : NULL;
        if (!puzzle)
            return FALSE;
        order->imported |= reading->imported;
        g_ptr_array_add(mw_book_section(order->book, 0)->puzzles, puzzle);
        if (!mw_puzzle_check_solvable(puzzle, error)) {
            mw_prefix_path(error, order->options->files[i]);
            return FALSE;
        }
    }
    return TRUE;
}

/* Moves a title or a caption from the book to its mazes if it has a placeholder of the list, since
 * it then differs from maze to maze. */
static void share_out(const Order *order, char **of_book, char **of_mazes)
{
    mw_set_text(order->list && mw_has_placeholder(*of_book) ? of_book : of_mazes, NULL);
}

static gboolean count_mazes(const Order *order, MwSection *section, GError **error)
{
    const guint own = section->puzzles->len;
    guint *count = &section->rule.count;
    if (*count == 0 && mw_options_has(order->options, "count"))
        return mw_fail(error, MW_ERROR_USAGE, _("--count: a book needs at least one maze"));
    if (order->list)
        *count = own + mw_list_count(order->list);
    else if (*count == 0)
        *count = own ? own : USUAL_COUNT;
    return *count >= own ||
           mw_fail(error, MW_ERROR_USAGE,
                   _("The count of %u includes your own mazes, of which there are %u"), *count,
                   own);
}

/* Sets the defaults of worksheets. This runs before the options are applied, so that they can
 * override each default. */
static void preset_sheets(const Order *order, MwSection *section)
{
    MwBook *book = order->book;
    mw_worksheets_set_up(book, !order->list);
    if (!mw_options_has(order->options, "name-line"))
        book->style->page.name_line = section->style->page.name_line = !order->list;
}

static gboolean check_sheet_options(const Order *order, GError **error)
{
    MW_FOR_EACH_SETTING (setting, &mw_book_schema) {
        if (order->book->setup.layout == MW_LAYOUT_SHEETS &&
            mw_options_has(order->options, setting->name) && !(setting->traits & MW_FOR_WORKSHEETS))
            return mw_fail(error, MW_ERROR_USAGE, _("--%s has no effect: it is not for worksheets"),
                           setting->name);
    }
    return TRUE;
}

static gboolean start_book(Order *order, GError **error)
{
    const MwOptions *options = order->options;
    g_autoptr(MwDesign) style = mw_options_new_design(options, error);
    if (!style)
        return FALSE;
    MwBook *book = order->book = mw_book_new(style);
    MwSection *section = mw_section_new(NULL, style);
    g_ptr_array_add(book->sections, section);
    share_out(order, &book->style->page.title, &section->style->page.title);
    share_out(order, &book->style->page.caption, &section->style->page.caption);
    if (order->of_sheets)
        preset_sheets(order, section);
    if (!mw_options_apply(options, &mw_book_schema, &book->setup, error) ||
        !check_sheet_options(order, error) ||
        !mw_options_apply(options, &mw_section_schema, &section->rule, error))
        return FALSE;
    section->rule.vary_ends &=
        !mw_options_has(options, "entry") && !mw_options_has(options, "exit");
    for (char **path = options->avoided; path && *path; path++) {
        g_autoptr(MwBook) other = read_book(*path, order->progress, error);
        if (!other)
            return FALSE;
        mw_book_avoid(book, other);
    }
    return read_own(order, error) && count_mazes(order, section, error);
}

static void add_contexts(const Order *order, MwSettingContext maze, GArray *contexts)
{
    MwSettingContext bound = maze;
    maze.imported = bound.imported = order->imported;
    maze.binding = MW_FROM_BOOK;
    mw_setting_contexts_add(contexts, maze, order->outputs.singles);
    bound.binding = MW_IN_BOOK;
    bound.format = mw_format_traits(MW_FORMAT_PDF);
    bound.solution = order->book->setup.answers_per_page > 0;
    if (mw_book_outputs_are_bound(&order->outputs))
        g_array_append_val(contexts, bound);
}

/* In a mix of grids, the default algorithm replaces the chosen one on any grid that this cannot
 * carve. It is an error if the chosen one suits none of the grids. */
static gboolean check_algorithm(const Order *order, const GPtrArray *kinds, GError **error)
{
    const MwAlgorithm asked = order->book->style->recipe.carving.algorithm;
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
    g_autoptr(GArray) contexts = mw_setting_contexts_new();
    const MwSection *section = mw_book_section(order->book, 0);
    const guint generated = section->rule.count - section->puzzles->len;
    for (guint i = 0; i < MIN(generated, MOST_KINDS); i++) {
        MwDesign *design = mw_design_copy(section->style);
        g_ptr_array_add(kinds, design);
        if (order->book->style->page.title)
            mw_set_text(&design->page.title, order->book->style->page.title);
        mw_section_rule_apply(&section->rule, i, generated, &design->recipe);
        if (order->list && !mw_list_check_row(order->list, i, design, error))
            return FALSE;
        if (section->rule.themes)
            mw_theme_apply(i, !section->rule.shapes, design);
        add_contexts(order, mw_setting_context_of(design), contexts);
    }
    for (guint i = 0; i < section->puzzles->len; i++) {
        MwSettingContext context =
            mw_setting_context_of(((const MwPuzzle *)section->puzzles->pdata[i])->design);
        context.design = order->book->style;
        context.generated = FALSE;
        add_contexts(order, context, contexts);
    }
    return check_algorithm(order, kinds, error) &&
           mw_options_check_use(order->options, contexts, error);
}

static gboolean check_files(const Order *order, guint count, GError **error)
{
    g_autoptr(GArray) sources = mw_options_sources(order->options, MW_FORMATS);
    mw_options_protect_list(order->options, order->list, sources);
    if (order->names)
        g_array_append_vals(sources, &(MwSource){order->names, MW_FORMATS}, 1);
    return mw_book_outputs_check(&order->outputs, count, sources, error);
}

static gboolean fill(const Order *order, GError **error)
{
    MwBook *book = order->book;
    const gboolean bound = mw_book_outputs_are_bound(&order->outputs);
    g_autoptr(MwBookLayout) planned = mw_book_layout_new(book, TRUE);
    if (bound && !mw_book_check_pages(planned, error))
        return FALSE;
    for (guint i = 0; i < book->sections->len; i++) {
        if (!mw_book_fill_section(book, i, (MwFilling){order->list, order->threads, !bound},
                                  order->progress, error))
            return FALSE;
    }
    return !bound || mw_book_provide_emblem(book, error);
}

static gboolean make_book(Order *order, GError **error)
{
    if (!start_book(order, error))
        return FALSE;
    MwSection *section = mw_book_section(order->book, 0);
    const guint own = section->puzzles->len;
    if (!check_use(order, error) || !check_files(order, section->rule.count, error) ||
        !fill(order, error))
        return FALSE;
    /* Move the user's own mazes to the end, so that the rows of a list keep their order and their
     * numbers. */
    for (guint i = 0; order->list && i < own; i++)
        g_ptr_array_add(section->puzzles, g_ptr_array_steal_index(section->puzzles, 0));
    if (!order->list)
        mw_section_sort_in_kept(section);
    if (!mw_book_outputs_write(&order->outputs, order->book, TRUE, order->threads, order->progress,
                               error))
        return FALSE;
    mw_mention_font_problem(order->book->style, order->outputs.singles);
    for (guint i = 0; i < section->puzzles->len; i++) {
        const MwPuzzle *puzzle = section->puzzles->pdata[i];
        if (!puzzle->kept)
            mw_mention_warning(puzzle->design, order->progress);
    }
    if (section->puzzles->len > own || order->book->style->page.title)
        mw_options_report_seed(order->options, order->book->style);
    return TRUE;
}

static gboolean refuse_changes(const MwOptions *options, GError **error)
{
    const char *changing = options->list ? "list" : options->avoided ? "avoid" : NULL;
    GHashTableIter given;
    g_hash_table_iter_init(&given, options->given);
    for (gpointer name; g_hash_table_iter_next(&given, &name, NULL);) {
        if (!mw_schema_find(&mw_export_schema, name) && !g_str_equal(name, "threads") &&
            !g_str_equal(name, "paper"))
            changing = name;
    }
    return !changing ||
           mw_fail(error, MW_ERROR_USAGE, _("--%s has no effect: a saved book is printed as it is"),
                   changing);
}

static void mention_doubts(const MwBook *book)
{
    g_auto(GStrv) lines = mw_book_describe_doubts(book);
    if (*lines)
        mw_terminal_mention("%s",
                            _("An earlier Mazewright did not record which image goes where, so "
                              "some are guessed; open the book in the editor to check them"));
    for (char **line = lines; *line; line++)
        mw_terminal_mention("%s", *line);
}

static gboolean print_saved(Order *order, GError **error)
{
    order->book = refuse_changes(order->options, error)
                      ? read_book(order->options->files[0], order->progress, error)
                      : NULL;
    if (!order->book ||
        !mw_options_apply(order->options, &mw_book_schema, &order->book->setup, error))
        return FALSE;
    g_autoptr(GPtrArray) puzzles = mw_book_list_puzzles(order->book);
    mention_doubts(order->book);
    return check_files(order, puzzles->len, error) &&
           mw_book_outputs_write(&order->outputs, order->book, FALSE, order->threads,
                                 order->progress, error);
}

static void offer_options(MwOptions *options)
{
    mw_options_offer(options, &mw_section_schema);
    mw_options_offer(options, &mw_book_schema);
    mw_options_offer_file(options, "avoid", MW_TOPIC_BOOK,
                          _("Repeat no maze of that saved book; may be repeated"),
                          &options->avoided, TRUE);
    mw_options_offer_recipe(options);
    mw_options_offer_writing(options);
    mw_options_offer_list(options);
}

gboolean mw_command_book(char **arguments, const MwProgress *progress, GError **error)
{
    g_autoptr(MwOptions) options = mw_options_new("book", "[FILE...]");
    g_auto(Order) order = {.options = options, .progress = progress};
    offer_options(options);
    mw_options_offer_file(options, "cover", MW_TOPIC_OUTPUT,
                          _("Also write the wrap-around cover here"), &options->cover, FALSE);
    mw_options_offer_reading(options);
    if (!mw_options_parse(options, arguments, 0, MW_MAX_MAZES, error) ||
        !mw_options_threads(options, &order.threads, error) ||
        !mw_book_outputs_init(&order.outputs, options, &order.list, error))
        return FALSE;
    return options->files && !options->files[1] && mw_names_a_book(options->files[0])
               ? print_saved(&order, error)
               : make_book(&order, error);
}

/* Reads the class list of --names. Its other columns are ignored, as they are not meant as
 * settings. */
static gboolean read_names(Order *order, GError **error)
{
    if (order->list || mw_options_has(order->options, "count"))
        return mw_fail(
            error, MW_ERROR_USAGE,
            _("--names cannot go with --list or --count, because it makes one maze for each name"));
    g_autoptr(GBytes) bytes = mw_input_read(order->names, error);
    if (!bytes)
        return FALSE;
    g_autofree char *text = mw_table_decode(bytes, error);
    order->list = text ? mw_list_from_lines(text, NULL, error) : NULL;
    if (!order->list || !mw_list_check_placeholders(order->list, "{name}", error) ||
        !mw_list_keep_options(order->list, (const char *const[]){NULL}, error)) {
        mw_prefix_path(error, order->names);
        return FALSE;
    }
    mw_list_use_names_as_titles(order->list);
    for (const char *const *omission = mw_list_omissions(order->list); *omission; omission++)
        mw_terminal_mention("%s", *omission);
    return TRUE;
}

gboolean mw_command_worksheets(char **arguments, const MwProgress *progress, GError **error)
{
    g_autoptr(MwOptions) options = mw_options_new("worksheets", NULL);
    g_auto(Order) order = {.options = options, .progress = progress, .of_sheets = TRUE};
    mw_options_offer_file(options, "names", MW_TOPIC_BOOK,
                          _("A sheet for each name in a class list, instead of one for each level"),
                          &order.names, FALSE);
    offer_options(options);
    return mw_options_parse(options, arguments, 0, 0, error) &&
           mw_options_threads(options, &order.threads, error) &&
           mw_book_outputs_init(&order.outputs, options, &order.list, error) &&
           (!order.names || read_names(&order, error)) && make_book(&order, error);
}
