#include "file-chooser.h"

#include "dialogs/message-dialogs.h"
#include "export.h"
#include "paint/text.h"
#include "preferences.h"

#include <glib/gi18n.h>

#define LONGEST_STEM 60
#define MOST_NAMED 6U

typedef struct {
    GtkWidget *parent;
    GtkFileChooserNative *dialog;
    MwSaveRequest save;
    MwPathFunc chosen;
    gpointer data;
    char *path;
} Choosing;

static void choosing_free(gpointer data)
{
    Choosing *choosing = data;
    gtk_native_dialog_destroy(GTK_NATIVE_DIALOG(choosing->dialog));
    g_object_unref(choosing->dialog);
    g_free(choosing->path);
    g_free(choosing);
}

/* The result is attached to the parent widget, and is freed with it. */
static Choosing *choosing_new(GtkWidget *parent, const char *title, GtkFileChooserAction action,
                              const char *folder)
{
    Choosing *choosing = g_new0(Choosing, 1);
    choosing->parent = parent;
    choosing->dialog = gtk_file_chooser_native_new(title, GTK_WINDOW(gtk_widget_get_root(parent)),
                                                   action, NULL, NULL);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(choosing->dialog), TRUE);
    g_autofree char *last = g_settings_get_string(mw_preferences(), "folder");
    g_autoptr(GFile) start = folder ? g_file_new_for_path(folder) : g_file_new_for_uri(last);
    if (g_file_is_native(start) && g_file_query_exists(start, NULL))
        gtk_file_chooser_set_current_folder(GTK_FILE_CHOOSER(choosing->dialog), start, NULL);
    g_object_set_data_full(G_OBJECT(parent), "mw-choosing", choosing, choosing_free);
    return choosing;
}

static char *take_path(const Choosing *choosing, GFile *file)
{
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autofree char *uri = folder ? g_file_get_uri(folder) : NULL;
    char *path = g_file_get_path(file);
    if (!path)
        mw_tell(choosing->parent, _("Not a Local File"),
                _("Choose a file on this computer, or in a mounted folder."));
    else if (uri)
        g_settings_set_string(mw_preferences(), "folder", uri);
    return path;
}

static void on_open_response(Choosing *choosing, int response)
{
    g_autoptr(GListModel) files =
        response == GTK_RESPONSE_ACCEPT
            ? gtk_file_chooser_get_files(GTK_FILE_CHOOSER(choosing->dialog))
            : NULL;
    for (guint i = 0; files && i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        g_autofree char *path = take_path(choosing, file);
        if (path)
            choosing->chosen(choosing->data, path);
    }
}

static void add_filter(const Choosing *choosing, GtkFileFilter *filter, const char *name)
{
    gtk_file_filter_set_name(filter, name);
    gtk_file_chooser_add_filter(GTK_FILE_CHOOSER(choosing->dialog), filter);
}

static void add_filters(const Choosing *choosing, const char *name, const char *suffixes,
                        gboolean images)
{
    g_autoptr(GtkFileFilter) usual = gtk_file_filter_new();
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();
    g_auto(GStrv) each = g_strsplit(suffixes, " ", -1);
    if (images)
        gtk_file_filter_add_pixbuf_formats(usual);
    for (char **suffix = each; *suffix; suffix++)
        gtk_file_filter_add_suffix(usual, *suffix);
    gtk_file_filter_add_pattern(all, "*");
    add_filter(choosing, usual, name);
    add_filter(choosing, all, _("All Files"));
}

#define MAZE_SUFFIXES "mzw txt csv tsv json map maz tmx c"

void mw_choose_to_open(GtkWidget *parent, MwOpenKind kind, MwPathFunc chosen, gpointer data)
{
    static const struct {
        const char *title, *filter;
        const char *suffixes;
    } kinds[] = {
        [MW_OPEN_MAZES] = {N_("Open Maze"), N_("Mazes, Books and Pictures"), MAZE_SUFFIXES " mzb"},
        [MW_OPEN_ONE_MAZE] = {N_("Open Maze"), N_("Mazes and Pictures"), MAZE_SUFFIXES},
        [MW_OPEN_IMAGE] = {N_("Choose Image"), N_("Images"), ""},
        [MW_OPEN_LIST] = {N_("Open List"), N_("Lists"), "csv tsv txt"},
        [MW_OPEN_FOLDER] = {N_("Choose a Folder of Silhouettes")}};
    Choosing *choosing = choosing_new(parent, _(kinds[kind].title),
                                      kind == MW_OPEN_FOLDER ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                                             : GTK_FILE_CHOOSER_ACTION_OPEN,
                                      NULL);
    if (kinds[kind].filter)
        add_filters(choosing, _(kinds[kind].filter), kinds[kind].suffixes, kind != MW_OPEN_LIST);
    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(choosing->dialog), kind == MW_OPEN_MAZES);
    choosing->chosen = chosen;
    choosing->data = data;
    g_signal_connect_swapped(choosing->dialog, "response", G_CALLBACK(on_open_response), choosing);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(choosing->dialog));
}

static void on_replace(gpointer data, const char *response)
{
    const Choosing *choosing = data;
    if (g_str_equal(response, "replace"))
        choosing->chosen(choosing->data, choosing->path);
}

/* Asks before overwriting a file. The chooser has checked only the name as typed, without the
 * extension that is added here. */
static void confirm(Choosing *choosing, const char *typed)
{
    g_auto(GStrv) files = choosing->save.files
                              ? choosing->save.files(choosing->data, choosing->path)
                              : g_strdupv((char *[]){choosing->path, NULL});
    g_autoptr(GString) names = g_string_new(NULL);
    guint count = 0;
    for (char **file = files; *file; file++) {
        if (g_str_equal(*file, typed) || !g_file_test(*file, G_FILE_TEST_EXISTS))
            continue;
        g_autofree char *name = g_filename_display_basename(*file);
        if (count++ <= MOST_NAMED)
            g_string_append_printf(names, "\n%s", count > MOST_NAMED ? "…" : name);
    }
    if (count == 0) {
        on_replace(choosing, "replace");
        return;
    }
    g_autofree char *heading =
        g_strdup_printf(ngettext("Replace %u File?", "Replace %u Files?", count), count);
    mw_ask(choosing->parent,
           (MwQuestion){heading,
                        names->str + 1,
                        {MW_CANCEL, {"replace", _("_Replace"), ADW_RESPONSE_DESTRUCTIVE}}},
           on_replace, choosing);
}

static void on_save_response(Choosing *choosing, int response)
{
    g_autoptr(GFile) file = response == GTK_RESPONSE_ACCEPT
                                ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(choosing->dialog))
                                : NULL;
    g_autofree char *typed = file ? take_path(choosing, file) : NULL;
    if (!typed)
        return;
    g_autofree char *lower = g_ascii_strdown(typed, -1);
    const MwSaveRequest *save = &choosing->save;
    const gboolean complete = g_str_has_suffix(lower, save->extension) ||
                              (save->takes_name && save->takes_name(choosing->data, typed));
    choosing->path = g_strconcat(typed, complete ? "" : save->extension, NULL);
    confirm(choosing, typed);
}

static char *file_name_from(const char *stem, const char *suffix, const char *extension)
{
    g_autofree char *cut = mw_text_start(stem, LONGEST_STEM);
    for (char *byte = cut; *byte; byte++) {
        if (g_ascii_iscntrl(*byte) || strchr("/\\{}", *byte) ||
            (byte == cut && strchr(".~", *byte)))
            *byte = ' ';
    }
    return g_strconcat(*g_strstrip(cut) ? cut : _("Maze"), suffix ? suffix : "", extension, NULL);
}

void mw_choose_to_save(GtkWidget *parent, MwSaveRequest request, MwPathFunc chosen, gpointer data)
{
    Choosing *choosing =
        choosing_new(parent, request.title, GTK_FILE_CHOOSER_ACTION_SAVE, request.folder);
    g_autofree char *name =
        file_name_from(request.stem ? request.stem : "", request.suffix, request.extension);
    gtk_file_chooser_set_current_name(GTK_FILE_CHOOSER(choosing->dialog), name);
    choosing->save = request;
    choosing->chosen = chosen;
    choosing->data = data;
    g_signal_connect_swapped(choosing->dialog, "response", G_CALLBACK(on_save_response), choosing);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(choosing->dialog));
}

gboolean mw_names_a_format(gpointer data G_GNUC_UNUSED, const char *path)
{
    MwFormat format = MW_FORMAT_PDF;
    return mw_format_for_path(path, &format, NULL);
}

char *mw_path_with_suffix(const char *path, const char *suffix)
{
    const char *extension = strrchr(path, '.');
    return g_strdup_printf("%.*s%s%s", (int)(extension - path), path, suffix, extension);
}
