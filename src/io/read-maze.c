#include "read-maze.h"

#include "image/image.h"
#include "import/mzw/mzw-reader.h"
#include "import/picture/picture.h"
#include "import/text/readers.h"
#include "input-file.h"

static void describe(MwDesign *design)
{
    mw_recipe_describe(&design->recipe, design->maze);
    mw_set_text(&design->recipe.seed, "1");
}

MwReading *mw_reading_new(MwMaze *maze)
{
    MwReading *reading = g_new(MwReading, 1);
    *reading = (MwReading){mw_design_new(), TRUE, MW_FORMATS};
    reading->design->maze = maze;
    reading->design->opened = TRUE;
    describe(reading->design);
    return reading;
}

void mw_reading_free(MwReading *reading)
{
    g_clear_pointer(&reading->design, mw_design_free);
    g_free(reading->notice);
    g_free(reading);
}

gboolean mw_is_book_file(GBytes *bytes)
{
    return g_bytes_get_size(bytes) >= sizeof MW_BOOK_MAGIC &&
           memcmp(g_bytes_get_data(bytes, NULL), MW_BOOK_MAGIC, sizeof MW_BOOK_MAGIC) == 0;
}

static gboolean import_text(GBytes *bytes, int wall_digit, MwReading *reading,
                            const MwProgress *progress, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size == 0)
        return mw_refuse(error, _("The file is empty"));
    if (mw_is_book_file(bytes))
        return mw_refuse(error, _("The file is a whole book, not one maze"));
    const MwLine text = {data + mw_byte_order_mark_length(data, size), data + size, 1};
    const char *invalid = NULL;
    if (!g_utf8_validate_len(data, size, &invalid))
        return mw_refuse(error, _("Line %u is not UTF-8 text; if this is a maze, save it as UTF-8"),
                         mw_line_from(text, invalid).number);
    g_autoptr(GString) notice = g_string_new(NULL);
    MwDesign *design = reading->design;
    const MwLine json = mw_import_find_json(text);
    if (json.start
            ? !mw_import_json(json, design, progress, error)
            : !mw_import_text(text, wall_digit, design, &reading->format, notice, progress, error))
        return FALSE;
    reading->wall_digit = design->look.wall_digit;
    design->look.wall_digit = 0;

    reading->notice = notice->len ? g_strdup(notice->str) : NULL;
    return TRUE;
}

static gboolean import(GBytes *bytes, MwReadHints hints, MwReading *reading,
                       const MwProgress *progress, GError **error)
{
    MwDesign *design = reading->design = mw_design_new();
    if (mw_image_is_recognised(bytes)) {
        g_autoptr(cairo_surface_t) picture = mw_image_read_whole(bytes, error);
        g_auto(MwPictureReading) found = {0};
        if (!picture || !mw_import_picture(picture, hints.size, &found, progress, error))
            return FALSE;
        design->maze = g_steal_pointer(&found.maze);
        reading->format = MW_FORMATS;
    } else if (!import_text(bytes, hints.wall_digit, reading, progress, error)) {
        return FALSE;
    }
    describe(design);
    return TRUE;
}

MwReading *mw_read_bytes(GBytes *bytes, MwReadHints hints, const MwProgress *progress,
                         GError **error)
{
    g_autoptr(MwReading) reading = g_new0(MwReading, 1);
    reading->imported = mw_is_book_file(bytes) || !mw_mzw_recognise(bytes);
    reading->format = reading->imported ? MW_FORMAT_JSON : MW_FORMAT_MZW;
    if (!reading->imported)
        reading->design = mw_mzw_read(bytes, error);
    if (reading->imported ? !import(bytes, hints, reading, progress, error) : !reading->design)
        return NULL;
    reading->design->opened = TRUE;
    return g_steal_pointer(&reading);
}

MwReading *mw_read_path(const char *path, MwReadHints hints, const MwProgress *progress,
                        GError **error)
{
    g_autoptr(GBytes) bytes = mw_input_read(path, error);
    if (!bytes)
        return NULL;
    MwReading *reading = mw_read_bytes(bytes, hints, progress, error);
    if (!reading)
        mw_prefix_path(error, path);
    return reading;
}
