#include "targets.h"

#include "analysis/analysis.h"
#include "fixture.h"
#include "import/mzw/mzw-reader.h"
#include "judge.h"
#include "read-maze.h"

/* A few bytes of JSON can name a vast, empty grid, which would only slow the search. */
#define MOST_CELLS_EXERCISED 20000U

static void try_export(const MwDesign *design, MwFormat format, gboolean solution)
{
    g_autoptr(MwExport) export =
        mw_export_prepare(design, (MwExportOptions){format, solution, 300}, NULL, NULL);
    if (export)
        g_bytes_unref(mw_export_to_bytes(export, NULL, NULL));
}

static void exercise(const MwDesign *design, MwFormat format)
{
    const Verdict verdict = judge(design->maze);
    g_autoptr(MwAnalysis) analysis =
        mw_analyse(design->maze, MW_ANALYSE_FAULTS | MW_ANALYSE_HEAT, NULL, NULL);
    g_assert_cmpuint(analysis->regions, ==, verdict.regions);
    g_assert_cmpuint(analysis->loops, ==, verdict.loops);
    try_export(design, format, verdict.solvable);

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) saved = fixture_export(design, MW_FORMAT_MZW, FALSE);
    g_autoptr(MwDesign) again = mw_mzw_read(saved, &error);
    g_assert_no_error(error);
    g_assert_true(mazes_equal(again->maze, design->maze));
}

static gboolean try_reading(GBytes *bytes, int wall_digit)
{
    static const MwFormat formats[] = {MW_FORMAT_SVG, MW_FORMAT_BLOCKS, MW_FORMAT_UNICODE,
                                       MW_FORMAT_JSON};
    g_autoptr(GError) error = NULL;
    g_autoptr(MwReading) reading = mw_read_bytes(bytes, (MwReadHints){wall_digit}, NULL, &error);
    g_assert_true(!reading != !error);
    if (error) {
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
        g_assert_null(strchr(error->message, '\n'));
        g_assert_true(wall_digit == MW_WALL_DIGIT_UNKNOWN || error->code != MW_ERROR_AMBIGUOUS);
    } else if (reading->design->maze->grid->cell_count <= MOST_CELLS_EXERCISED) {
        exercise(reading->design, formats[g_bytes_get_size(bytes) % G_N_ELEMENTS(formats)]);
    }
    return reading != NULL;
}

gboolean fuzz_text(const guint8 *data, gsize size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    return try_reading(bytes, MW_WALL_DIGIT_UNKNOWN) || try_reading(bytes, (int)(size % 2));
}

gboolean fuzz_picture(const guint8 *data, gsize size)
{
    if (size == 0 || data[0] == 0)
        return FALSE;
    GString *file = g_string_new(NULL);
    g_string_printf(file, "P5\n%u %" G_GSIZE_FORMAT "\n255\n", data[0], (size - 1) / data[0]);
    g_string_append_len(file, (const char *)data + 1, (gssize)((size - 1) / data[0] * data[0]));
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(file);
    return try_reading(bytes, MW_WALL_DIGIT_UNKNOWN);
}

gboolean fuzz_mzw(const guint8 *data, gsize size)
{
    GString *text = g_string_new_len((const char *)data, (gssize)size);
    g_autoptr(GKeyFile) file = g_key_file_new();
    if (!memchr(text->str, '\0', size) &&
        g_key_file_load_from_data(file, text->str, size, G_KEY_FILE_NONE, NULL))
        g_string_append_printf(text, "\n[End]\nchecksum=%08x\n", mw_mzw_sum_file(file));
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    return try_reading(bytes, MW_WALL_DIGIT_UNKNOWN);
}
