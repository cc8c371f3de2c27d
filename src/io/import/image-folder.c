#include "image-folder.h"

#include "errors.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

static int compare_files(gconstpointer a, gconstpointer b)
{
    g_autofree char *first = g_utf8_collate_key_for_filename(((const MwTableRow *)a)->cells[1], -1);
    g_autofree char *second =
        g_utf8_collate_key_for_filename(((const MwTableRow *)b)->cells[1], -1);
    const int order = strcmp(first, second);
    return order ? order
                 : strcmp(((const MwTableRow *)a)->cells[0], ((const MwTableRow *)b)->cells[0]);
}

static char *stem_of(const char *name)
{
    char *stem = g_filename_display_name(name);
    char *extension = strrchr(stem, '.');
    if (extension)
        *extension = '\0';
    return stem;
}

/* An image that cannot be read stops the run, unless a readable one has the same name and so is
 * its converted copy. */
static gboolean check_unreadable(const GPtrArray *names, const GArray *rows, GError **error)
{
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *stem = stem_of(names->pdata[i]);
        g_autofree char *shown = g_filename_display_name(names->pdata[i]);
        gboolean converted = FALSE;
        for (guint k = 0; k < rows->len && !converted; k++)
            converted = g_str_equal(g_array_index(rows, MwTableRow, k).cells[1], stem);
        if (!converted)
            return mw_fail(error, MW_ERROR_UNREADABLE,
                           _("“%s” is damaged, or in a format that cannot be read here; save it as "
                             "PNG or JPEG"),
                           shown);
    }
    return TRUE;
}

GArray *mw_table_of_images(const char *path, GError **error)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, error);
    g_autoptr(GArray) rows = mw_table_new();
    g_autoptr(GPtrArray) unreadable = g_ptr_array_new_with_free_func(g_free);
    if (!folder)
        return NULL;
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        if (*name == '.' || !g_file_test(file, G_FILE_TEST_IS_REGULAR))
            continue;
        g_autofree char *type = g_content_type_guess(name, NULL, 0, NULL);
        g_autofree char *own = g_strdup(name);
        g_autofree char *stem = stem_of(name);
        if (gdk_pixbuf_get_file_info(file, NULL, NULL))
            g_array_append_vals(rows, &(MwTableRow){g_strdupv((char *[]){own, stem, NULL})}, 1);
        else if (g_str_has_prefix(type, "image/"))
            g_ptr_array_add(unreadable, g_steal_pointer(&own));
    }
    if (!check_unreadable(unreadable, rows, error))
        return NULL;
    g_array_sort(rows, compare_files);
    return g_steal_pointer(&rows);
}
