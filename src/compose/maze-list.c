#include "maze-list.h"

#include "image.h"
#include "import/table.h"
#include "input-file.h"
#include "text.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#define LONGEST_VALUE_IN_NAME 60

struct MwList {
    GArray *rows;        /* of MwTableRow, without the headings */
    GHashTable *columns; /* from a folded heading to one more than its column */
    char *folder;
    gboolean of_images;
};

static MwList *list_new(GArray *rows, const char *folder)
{
    MwList *list = g_new(MwList, 1);
    *list =
        (MwList){g_array_ref(rows), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                 g_strdup(folder ? folder : ".")};
    return list;
}

void mw_list_free(MwList *list)
{
    g_array_unref(list->rows);
    g_hash_table_unref(list->columns);
    g_free(list->folder);
    g_free(list);
}

/* "Shape Text", "shape_text" and "--shape-text" are one heading. */
static char *fold(const char *heading)
{
    g_autofree char *composed =
        g_utf8_normalize(heading + strspn(heading, "-"), -1, G_NORMALIZE_NFC);
    return g_strdelimit(g_strstrip(g_utf8_casefold(composed ? composed : "", -1)), " _", '-');
}

static guint find_column(const MwList *list, const char *heading)
{
    g_autofree char *key = fold(heading);
    return GPOINTER_TO_UINT(g_hash_table_lookup(list->columns, key));
}

static void set_column(MwList *list, const char *heading, guint column)
{
    g_hash_table_insert(list->columns, fold(heading), GUINT_TO_POINTER(column));
}

static const char *value_at(const MwList *list, guint row, guint column)
{
    return g_array_index(list->rows, MwTableRow, row).cells[column - 1];
}

static gboolean check_count(const MwList *list, GError **error)
{
    if (list->rows->len == 0)
        return mw_fail(error, MW_ERROR_UNREADABLE, "%s",
                       list->of_images ? _("The folder has no images")
                                       : _("The list has no rows below its headings"));
    return list->rows->len <= MW_MAX_MAZES ||
           mw_fail(error, MW_ERROR_LIMIT, _("The list is past the limit of %u rows"), MW_MAX_MAZES);
}

static gboolean take_headings(MwList *list, GError **error)
{
    if (list->rows->len == 0)
        return TRUE;
    GStrv headings = g_array_index(list->rows, MwTableRow, 0).cells;
    for (guint i = 0; headings[i]; i++) {
        if (*headings[i] && find_column(list, headings[i]))
            return mw_fail(error, MW_ERROR_UNREADABLE, _("Two columns are headed “%s”"),
                           headings[i]);
        set_column(list, headings[i], i + 1);
    }
    g_array_remove_index(list->rows, 0);
    return TRUE;
}

static int compare_files(gconstpointer a, gconstpointer b)
{
    g_autofree char *first = g_utf8_collate_key_for_filename(((const MwTableRow *)a)->cells[1], -1);
    g_autofree char *second =
        g_utf8_collate_key_for_filename(((const MwTableRow *)b)->cells[1], -1);
    const int order = strcmp(first, second);
    return order ? order
                 : strcmp(((const MwTableRow *)a)->cells[0], ((const MwTableRow *)b)->cells[0]);
}

/* An image that is damaged is a row too, so that it is named and not passed over. */
static gboolean is_image(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return *name != '.' && g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
           (g_regex_match_simple("\\.(png|jpe?g|gif|bmp|svg|tiff?|webp)$", name,
                                 G_REGEX_CASELESS | G_REGEX_RAW, 0) ||
            gdk_pixbuf_get_file_info(path, NULL, NULL));
}

static MwList *read_folder(const char *path, GError **error)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, error);
    g_autoptr(GArray) rows = mw_table_new();
    if (!folder)
        return NULL;
    for (const char *name; (name = g_dir_read_name(folder));) {
        if (!is_image(path, name))
            continue;
        g_autofree char *file = g_strdup(name);
        g_autofree char *stem = g_filename_display_name(name);
        char *extension = strrchr(stem, '.');
        if (extension)
            *extension = '\0';
        g_array_append_vals(rows, &(MwTableRow){g_strdupv((char *[]){file, stem, NULL})}, 1);
    }
    g_array_sort(rows, compare_files);
    MwList *list = list_new(rows, path);
    list->of_images = TRUE;
    set_column(list, "shape-image", 1);
    set_column(list, "name", 2);
    return list;
}

static MwList *read_table(GBytes *bytes, const char *path, GError **error)
{
    g_autofree char *text = mw_table_decode(bytes, error);
    g_autoptr(GArray) rows = text ? mw_table_parse(text, error) : NULL;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(MwList) list = rows ? list_new(rows, folder) : NULL;
    return list && take_headings(list, error) ? g_steal_pointer(&list) : NULL;
}

MwList *mw_list_read(const char *path, GError **error)
{
    const gboolean folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autoptr(GBytes) bytes = folder ? NULL : mw_input_read(path, error);
    if (!folder && !bytes)
        return NULL;
    g_autoptr(MwList) list = folder ? read_folder(path, error) : read_table(bytes, path, error);
    if (list && check_count(list, error))
        return g_steal_pointer(&list);
    mw_prefix_path(error, path);
    return NULL;
}

/* Returns the column that a heading of ours, or the user's word for a name, is in; or 0. */
static guint find_known_heading(GStrv cells, gboolean name_only)
{
    g_autofree char *own_word = fold(_("Name"));
    for (guint i = 0; cells[i]; i++) {
        g_autofree char *key = fold(cells[i]);
        if (g_str_equal(key, "name") || g_str_equal(key, own_word) ||
            (!name_only && mw_design_find_setting(key)))
            return i + 1;
    }
    return 0;
}

MwList *mw_list_from_lines(const char *text, const char *folder, GError **error)
{
    g_autoptr(GArray) rows = mw_table_parse(text, error);
    if (!rows)
        return NULL;
    g_autoptr(MwList) list = list_new(rows, folder);
    GStrv first = rows->len ? g_array_index(rows, MwTableRow, 0).cells : NULL;
    const gboolean headed = first && find_known_heading(first, FALSE);
    const guint names = headed ? find_known_heading(first, TRUE) : 1;
    if ((headed && !take_headings(list, error)) || !check_count(list, error))
        return NULL;
    if (names)
        set_column(list, "name", names);
    return g_steal_pointer(&list);
}

void mw_list_use_names(MwList *list)
{
    const guint names = find_column(list, "name");
    if (names && !find_column(list, "title"))
        set_column(list, "title", names);
    if (names && !find_column(list, "shape") && !find_column(list, "shape-text") &&
        !find_column(list, "shape-image"))
        set_column(list, "shape-text", names);
}

guint mw_list_count(const MwList *list)
{
    return list->rows->len;
}

gboolean mw_list_sets(const MwList *list, const char *name)
{
    GHashTableIter columns;
    gpointer heading = NULL;
    g_hash_table_iter_init(&columns, list->columns);
    while (g_hash_table_iter_next(&columns, &heading, NULL)) {
        if (name ? g_str_equal(heading, name) : mw_design_find_setting(heading) != NULL)
            return TRUE;
    }
    return FALSE;
}

/* Returns the next placeholder, and sets its length with the braces; or returns NULL. */
static const char *find_placeholder(const char *text, gsize *length)
{
    for (; text && (text = strchr(text, '{')); text++) {
        *length = strcspn(text + 1, "{}") + 2;
        if (*length > 2 && text[*length - 1] == '}')
            return text;
    }
    return NULL;
}

gboolean mw_has_placeholder(const char *text)
{
    gsize length = 0;
    return find_placeholder(text, &length) != NULL;
}

static char *as_part_of_name(const char *value)
{
    char *part = *value ? mw_text_start(value, LONGEST_VALUE_IN_NAME) : g_strdup("_");
    for (char *byte = part; *byte; byte++) {
        if (g_ascii_iscntrl(*byte) || strchr("/\\:*?\"<>|", *byte) ||
            (byte == part && strchr(".-~", *byte)))
            *byte = '_';
    }
    return part;
}

/* A value is put in as it is, and is not searched for placeholders itself. */
static char *fill_in(const MwList *list, guint row, const char *text, gboolean file_name,
                     GError **error)
{
    g_autoptr(GString) filled = g_string_new(NULL);
    gsize length = 0;
    for (const char *start; (start = find_placeholder(text, &length)); text = start + length) {
        g_autofree char *heading = g_utf8_make_valid(start + 1, (gssize)length - 2);
        const guint column = find_column(list, heading);
        g_string_append_len(filled, text, start - text);
        if (g_ascii_strcasecmp(heading, "n") == 0) {
            g_string_append_printf(filled, "%u", row + 1);
        } else if (column) {
            /* A book may have mazes of one's own after the rows. */
            g_autofree char *value = row < list->rows->len
                                         ? g_utf8_make_valid(value_at(list, row, column), -1)
                                         : g_strdup_printf("%u", row + 1);
            g_autofree char *part = file_name ? as_part_of_name(value) : NULL;
            g_string_append(filled, part ? part : value);
        } else {
            g_set_error(error, MW_ERROR, MW_ERROR_USAGE, _("The list has no column “%s”"), heading);
            return NULL;
        }
    }
    return g_strconcat(filled->str, text, NULL);
}

gboolean mw_list_check_placeholders(const MwList *list, const char *text, GError **error)
{
    g_autofree char *filled = fill_in(list, 0, text, FALSE, error);
    return filled != NULL;
}

char *mw_list_file_name(const MwList *list, guint row, const char *pattern)
{

    char *name = fill_in(list, row, pattern, TRUE, NULL);
    return name ? name : g_strdup(pattern);
}

static char *image_path(const MwList *list, const char *value)
{
    return g_path_is_absolute(value) ? g_strdup(value)
                                     : g_build_filename(list->folder, value, NULL);
}

/* Spreadsheets write flags in these ways too, and whole numbers with a point or in wide digits. */
static char *in_our_spelling(const MwSetting *setting, const char *value)
{
    if (setting->type->is_string)
        return g_strdup(value);
    char *plain = g_utf8_normalize(value, -1, G_NORMALIZE_NFKC);
    if (g_regex_match_simple("^\\d+\\.0+$", plain, 0, 0))
        plain[strcspn(plain, ".")] = '\0';
    if (setting->type != &mw_flag_type ||
        !g_regex_match_simple("^(true|yes|y|x|1|false|no|n|0)$", plain, G_REGEX_CASELESS, 0))
        return plain;
    const gboolean off = strchr("fFnN0", *plain) != NULL;
    g_free(plain);
    return g_strdup(off ? "false" : "true");
}

/* Sets `text` to what the row makes of the setting, or leaves it NULL. An empty cell says nothing.
 */
static gboolean find_text(const MwList *list, guint row, const MwSetting *setting,
                          const MwDesign *design, char **text, GError **error)
{
    const guint column = GPOINTER_TO_UINT(g_hash_table_lookup(list->columns, setting->name));
    const char *value = column ? value_at(list, row, column) : "";
    g_autofree char *own =
        setting->type == &mw_text_type ? mw_design_get(design, setting->name) : NULL;
    g_autofree char *path = setting->type == &mw_image_type ? image_path(list, value) : NULL;
    if (mw_has_placeholder(own))
        *text = fill_in(list, row, own, FALSE, error);
    else if (!*value)
        return TRUE;
    else if (path)
        *text = mw_image_import(path, 0, error);
    else
        *text = in_our_spelling(setting, value);
    return *text != NULL;
}

gboolean mw_list_apply(const MwList *list, guint row, MwDesign *design, GStrv *names,
                       GError **error)
{
    g_autoptr(GStrvBuilder) set = g_strv_builder_new();
    for (guint i = 0; i < MW_DESIGN_PARTS; i++) {
        MW_FOR_EACH_SETTING (setting, mw_design_part(design, i).schema) {
            g_autofree char *text = NULL;
            if (!find_text(list, row, setting, design, &text, error) ||
                (text && !mw_design_set(design, setting->name, text, error))) {
                g_prefix_error(error, "%s: ", setting->name);
                return FALSE;
            }
            if (text)
                g_strv_builder_add(set, setting->name);
            if (text && g_str_equal(setting->name, "grid"))
                mw_recipe_match_algorithm(&design->recipe);
        }
    }
    if (names)
        *names = g_strv_builder_end(set);
    return TRUE;
}

void mw_list_name_row(const MwList *list, guint row, GError **error)
{
    if (list->of_images)
        mw_prefix_path(error, value_at(list, row, 1));
    else
        g_prefix_error(error, _("Row %u: "), g_array_index(list->rows, MwTableRow, row).number);
}

void mw_list_add_images(const MwList *list, GPtrArray *paths)
{
    GHashTableIter columns;
    gpointer heading = NULL;
    gpointer column = NULL;
    g_hash_table_iter_init(&columns, list->columns);
    while (g_hash_table_iter_next(&columns, &heading, &column)) {
        const MwSetting *setting = mw_design_find_setting(heading);
        for (guint row = 0; setting && setting->type == &mw_image_type && row < list->rows->len;
             row++)
            g_ptr_array_add(paths, image_path(list, value_at(list, row, GPOINTER_TO_UINT(column))));
    }
}
