#include "maze-list.h"

#include "import/image-folder.h"
#include "input-file.h"
#include "list-headings.h"
#include "paint/text.h"
#include "tasks/question-file.h"

#include <glib/gi18n.h>

#define LONGEST_VALUE_IN_NAME 60
#define LONGEST_HEADINGS_SHOWN 120

/* Columns are counted from 1, so that 0 is none. */
struct MwList {
    GArray *rows;         /* of MwTableRow, without the headings */
    GStrv headings;       /* as they were written; NULL without any */
    GHashTable *columns;  /* from a folded heading to its first column */
    GHashTable *options;  /* from the name of a setting to the column that sets it */
    GPtrArray *omissions; /* of sentences */
    char *folder, *advice;
    gboolean of_images;
};

static MwList *list_new(GArray *rows, const char *folder)
{
    MwList *list = g_new(MwList, 1);
    *list = (MwList){.rows = g_array_ref(rows),
                     .columns = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                     .options = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                     .omissions = g_ptr_array_new_null_terminated(1, g_free, TRUE),
                     .folder = g_strdup(folder ? folder : ".")};
    return list;
}

void mw_list_free(MwList *list)
{
    g_array_unref(list->rows);
    g_strfreev(list->headings);
    g_hash_table_unref(list->columns);
    g_hash_table_unref(list->options);
    g_ptr_array_unref(list->omissions);
    g_free(list->folder);
    g_free(list->advice);
    g_free(list);
}

static guint find_column(const MwList *list, const char *heading)
{
    g_autofree char *key = mw_heading_fold(heading);
    return GPOINTER_TO_UINT(g_hash_table_lookup(list->columns, key));
}

static guint find_option(const MwList *list, const char *name)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(list->options, name));
}

static void set_column(MwList *list, const char *heading, guint column)
{
    g_hash_table_insert(list->columns, mw_heading_fold(heading), GUINT_TO_POINTER(column));
    if (mw_heading_is_option(heading))
        g_hash_table_insert(list->options, mw_heading_fold(heading), GUINT_TO_POINTER(column));
}

static gboolean check_unique(const MwList *list, guint column, GError **error)
{
    return !list->headings || mw_headings_count(list->headings, list->headings[column - 1]) == 1 ||
           mw_fail(error, MW_ERROR_UNREADABLE, _("Two columns are headed “%s”"),
                   list->headings[column - 1]);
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

/* Returns the heading of each placeholder in the text, but for "{n}". */
static GStrv list_placeholders(const char *text)
{
    g_autoptr(GStrvBuilder) headings = g_strv_builder_new();
    gsize length = 0;
    for (; (text = find_placeholder(text, &length)); text += length) {
        g_autofree char *heading = g_utf8_make_valid(text + 1, (gssize)length - 2);
        if (g_ascii_strcasecmp(heading, "n") != 0)
            g_strv_builder_add(headings, heading);
    }
    return g_strv_builder_end(headings);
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

static gboolean has_heading(const MwList *list, guint column)
{
    return list->headings ? column <= g_strv_length(list->headings) && *list->headings[column - 1]
                          : column == 1;
}

/* A value under no heading is a note. A row that has only notes gives no maze. */
static void leave_out_notes(MwList *list)
{
    g_autoptr(GArray) rows = g_steal_pointer(&list->rows);
    gboolean told = FALSE;
    list->rows = mw_table_new();
    for (guint i = 0; i < rows->len; i++) {
        MwTableRow *row = &g_array_index(rows, MwTableRow, i);
        gboolean has_value = FALSE;
        for (guint k = 0; row->cells[k]; k++) {
            if (!*row->cells[k])
                continue;
            has_value |= has_heading(list, k + 1);
            if (told || has_heading(list, k + 1))
                continue;
            g_autofree char *note = mw_text_start(row->cells[k], LONGEST_VALUE_IN_NAME);
            g_ptr_array_add(
                list->omissions,
                g_strdup_printf(_("Values under no heading are left out, such as “%s” in row %u"),
                                g_strdelimit(note, "\r\n", ' '), row->number));
            told = TRUE;
        }
        if (has_value)
            g_array_append_vals(list->rows,
                                &(MwTableRow){g_steal_pointer(&row->cells), row->number}, 1);
    }
}

static MwList *parse_table(MwTableStart start, const char *folder, GError **error)
{
    g_autoptr(GArray) rows = mw_table_parse(start, error);
    if (!rows)
        return NULL;
    MwList *list = list_new(rows, folder);
    if (start.headed && rows->len > 0) {
        list->headings = g_steal_pointer(&g_array_index(rows, MwTableRow, 0).cells);
        g_array_remove_index(rows, 0);
        for (guint column = g_strv_length(list->headings); column > 0; column--)
            set_column(list, list->headings[column - 1], column);
    }
    if (start.titled)
        g_ptr_array_add(
            list->omissions,
            g_strdup_printf(_("The headings are in row %u; what is above them is left out"),
                            start.number));
    leave_out_notes(list);
    return list;
}

static MwList *read_folder(const char *path, GError **error)
{
    g_autoptr(GArray) rows = mw_table_of_images(path, error);
    if (!rows)
        return NULL;
    MwList *list = list_new(rows, path);
    list->of_images = TRUE;
    set_column(list, "shape-image", 1);
    set_column(list, "name", 2);
    return list;
}

static MwList *read_table(GBytes *bytes, const char *path, const char *wanted, GError **error)
{
    g_autofree char *text = mw_table_decode(bytes, error);
    g_autofree char *folder = g_path_get_dirname(path);
    g_auto(GStrv) headings = list_placeholders(wanted);
    if (!text)
        return NULL;
    MwTableStart start = mw_table_find_start(text, mw_headings_rank_in_file, headings);
    start.headed = TRUE;
    return parse_table(start, folder, error);
}

MwList *mw_list_read(const char *path, const char *wanted, GError **error)
{
    const gboolean folder = g_file_test(path, G_FILE_TEST_IS_DIR);
    g_autoptr(GBytes) bytes = folder ? NULL : mw_input_read(path, error);
    if (!folder && !bytes)
        return NULL;
    g_autoptr(MwList) list =
        folder ? read_folder(path, error) : read_table(bytes, path, wanted, error);
    if (list && check_count(list, error))
        return g_steal_pointer(&list);
    mw_prefix_path(error, path);
    return NULL;
}

MwList *mw_list_from_lines(const char *text, const char *folder, GError **error)
{
    g_autoptr(MwList) list =
        parse_table(mw_table_find_start(text, mw_headings_rank_pasted, NULL), folder, error);
    if (!list || !check_count(list, error))
        return NULL;
    const guint names = list->headings ? mw_headings_find_names(list->headings) : 1;
    if (names && !check_unique(list, names, error))
        return NULL;
    if (names)
        set_column(list, "name", names);
    return g_steal_pointer(&list);
}

GStrv mw_list_option_headings(const MwList *list)
{
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    for (guint i = 0; list->headings && list->headings[i]; i++) {
        g_autofree char *key = mw_heading_fold(list->headings[i]);
        if (find_option(list, key) == i + 1)
            g_strv_builder_add(found, list->headings[i]);
    }
    return g_strv_builder_end(found);
}

gboolean mw_list_keep_options(MwList *list, const char *const *headings, GError **error)
{
    g_hash_table_remove_all(list->options);
    for (; *headings; headings++) {
        if (!find_column(list, *headings) || !mw_heading_is_option(*headings))
            return mw_fail(error, MW_ERROR_USAGE,
                           _("The list has no column “%s” that can act as an option"), *headings);
        set_column(list, *headings, find_column(list, *headings));
    }
    return TRUE;
}

gboolean mw_list_check_options(const MwList *list, GError **error)
{
    g_auto(GStrv) headings = mw_list_option_headings(list);
    for (char **heading = headings; *heading; heading++) {
        if (!check_unique(list, find_column(list, *heading), error))
            return FALSE;
    }
    return TRUE;
}

void mw_list_use_names_as_titles(MwList *list)
{
    gpointer names = g_hash_table_lookup(list->columns, "name");
    if (names && !find_option(list, "title"))
        g_hash_table_insert(list->options, g_strdup("title"), names);
}

void mw_list_use_names(MwList *list)
{
    gpointer names = g_hash_table_lookup(list->columns, "name");
    mw_list_use_names_as_titles(list);
    if (names && !find_option(list, "shape") && !find_option(list, "shape-text") &&
        !find_option(list, "shape-image"))
        g_hash_table_insert(list->options, g_strdup("shape-text"), names);
}

guint mw_list_count(const MwList *list)
{
    return list->rows->len;
}

gboolean mw_list_has_options(const MwList *list)
{
    return g_hash_table_size(list->options) > 0;
}

const char *const *mw_list_omissions(const MwList *list)
{
    return (const char *const *)list->omissions->pdata;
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

static void refuse_heading(const MwList *list, const char *heading, GError **error)
{
    g_autofree char *all = list->headings ? g_strjoinv(", ", list->headings) : g_strdup("name");
    g_autofree char *shown = mw_text_start(g_strdelimit(all, "\r\n", ' '), LONGEST_HEADINGS_SHOWN);
    g_set_error(error, MW_ERROR, MW_ERROR_USAGE,
                _("The list has no column “%s”; its headings are “%s”"), heading, shown);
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
            /* A book may have more mazes than the list has rows. Those get their number instead. */
            g_autofree char *value = row < list->rows->len
                                         ? g_utf8_make_valid(value_at(list, row, column), -1)
                                         : g_strdup_printf("%u", row + 1);
            g_autofree char *part = file_name ? as_part_of_name(value) : NULL;
            g_string_append(filled, part ? part : value);
        } else {
            refuse_heading(list, heading, error);
            return NULL;
        }
    }
    return g_strconcat(filled->str, text, NULL);
}

gboolean mw_list_check_placeholders(const MwList *list, const char *text, GError **error)
{
    g_autofree char *filled = fill_in(list, 0, text, FALSE, error);
    g_auto(GStrv) headings = list_placeholders(text);
    for (char **heading = headings; filled && *heading; heading++) {
        if (!check_unique(list, find_column(list, *heading), error))
            return FALSE;
    }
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

/* Converts a spreadsheet's value to the form that the setting parses: "yes" or "x" to "true",
 * "12.0" to "12", and full-width digits to ASCII. */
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

/* Sets `text` to the setting's value for this row. It stays NULL if the row does not affect the
 * setting, as with an empty cell. */
static gboolean find_text(const MwList *list, guint row, const MwSetting *setting,
                          const MwDesign *design, char **text, GError **error)
{
    const guint column = find_option(list, setting->name);
    const char *value = column ? value_at(list, row, column) : "";
    g_autofree char *own =
        setting->type == &mw_text_type ? mw_design_get(design, setting->name) : NULL;
    g_autofree char *path = mw_setting_is_file(setting) ? image_path(list, value) : NULL;
    if (mw_has_placeholder(own))
        *text = fill_in(list, row, own, FALSE, error);
    else if (!*value)
        return TRUE;
    else if (path)
        *text = mw_setting_read_file(setting, path, error);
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

void mw_list_set_advice(MwList *list, const char *advice)
{
    g_free(list->advice);
    list->advice = g_strdup(advice);
}

void mw_list_name_row(const MwList *list, guint row, GError **error)
{
    if (list->advice && error && *error) {
        g_autofree char *cause = (*error)->message;
        (*error)->message = g_strdup_printf("%s. %s", cause, list->advice);
    }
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
    g_hash_table_iter_init(&columns, list->options);
    while (g_hash_table_iter_next(&columns, &heading, &column)) {
        const MwSetting *setting = mw_design_find_setting(heading);
        for (guint row = 0; mw_setting_is_file(setting) && row < list->rows->len; row++)
            g_ptr_array_add(paths, image_path(list, value_at(list, row, GPOINTER_TO_UINT(column))));
    }
}
