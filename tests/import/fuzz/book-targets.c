#include "targets.h"

#include "book/book-export.h"
#include "book/book-file.h"
#include "book/book-pages.h"
#include "book/cover.h"
#include "book/image-recovery.h"
#include "book/problems.h"
#include "fixture.h"
#include "import/table.h"
#include "judge.h"
#include "maze-list.h"
#include "read-maze.h"

#define MOST_PAGES_DRAWN 12U

static gboolean check_outcome(gconstpointer result, const GError *error)
{
    g_assert_true(!result != !error);
    g_assert_true(!error || g_utf8_validate(error->message, -1, NULL));
    return result != NULL;
}

static GBytes *wrap_content(guint32 version, const guint8 *data, gsize size)
{
    g_autofree char *checksum = g_compute_checksum_for_data(G_CHECKSUM_SHA256, data, size);
    g_autoptr(GVariant) file = g_variant_ref_sink(
        g_variant_new("(sus@ay)", MW_BOOK_MAGIC, GUINT32_TO_LE(version), checksum,
                      g_variant_new_fixed_array(G_VARIANT_TYPE_BYTE, data, size, 1)));
    return g_variant_get_data_as_bytes(file);
}

static GBytes *save(const MwBook *book)
{
    g_autoptr(MwOutput) output = mw_output_new_memory(NULL);
    mw_book_write(book, output);
    return mw_output_take_bytes(output, NULL);
}

/* As in the programs, pages are drawn only if no problem blocks them. */
static void try_printing(const MwBookLayout *layout, MwBookCheck check, MwBookPages pages)
{
    g_autoptr(GArray) problems = mw_book_find_problems(layout, check, NULL, NULL);
    for (guint i = 0; i < problems->len; i++) {
        if (g_array_index(problems, MwBookProblem, i).blocks)
            return;
    }
    g_autoptr(MwOutput) output = mw_output_new_memory(NULL);
    pages.pages.count = MIN(pages.pages.count, MOST_PAGES_DRAWN);
    mw_book_write_pages(pages, output);
}

gboolean fuzz_mzb(const guint8 *data, gsize size)
{
    if (size == 0)
        return FALSE;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = wrap_content(data[0], data + 1, size - 1);
    g_autoptr(MwBook) book = mw_book_read(bytes, NULL, &error);
    if (!check_outcome(book, error))
        return FALSE;
    g_autoptr(MwBookLayout) layout = mw_book_layout_new(book, FALSE);
    for (guint i = 0; i < layout->puzzles->len; i++)
        judge(((const MwPuzzle *)layout->puzzles->pdata[i])->design->maze);
    g_strfreev(mw_book_describe_doubts(book));
    try_printing(layout, MW_CHECK_ALL, mw_book_pages(layout));
    try_printing(layout, MW_CHECK_COVER, mw_book_cover(layout));

    g_autoptr(GBytes) first = save(book);
    g_autoptr(MwBook) again = mw_book_read(first, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) second = save(again);
    g_assert_true(g_bytes_equal(first, second));
    return TRUE;
}

/* A column of images would make the fuzzer open whatever files it names. */
static gboolean names_images(const MwList *list)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    mw_list_add_images(list, paths);
    return paths->len > 0;
}

gboolean fuzz_csv(const guint8 *data, gsize size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autofree char *text = mw_table_decode(bytes, &error);
    g_autoptr(MwList) list = text ? mw_list_from_lines(text, NULL, &error) : NULL;
    if (!check_outcome(list, error))
        return FALSE;
    mw_list_use_names(list);
    g_assert_cmpuint(mw_list_count(list), >, 0);
    const gboolean has_images = names_images(list);
    for (guint row = 0; row < mw_list_count(list) && !has_images; row++) {
        g_autoptr(MwDesign) design = mw_design_new();
        g_auto(GStrv) names = NULL;
        const gboolean applied = mw_list_apply(list, row, design, &names, &error);
        check_outcome(applied ? design : NULL, error);
        g_clear_error(&error);
        g_autofree char *name = mw_list_file_name(list, row, "{name}{n}.pdf");
        g_assert_null(strchr(name, '/'));
    }
    return TRUE;
}
