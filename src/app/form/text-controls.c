/* Controls that are typed into. Each key takes effect at once. */
#include "control.h"

#include "files/file-chooser.h"
#include "tasks/question-file.h"

#define SHOWN_KEY "mw-shown"
#define TYPING_KEY "mw-typing"
#define PROSE_HEIGHT 84
#define QUESTIONS_HEIGHT 140

GtkWidget *mw_control_entry_new(void)
{
    /* The entry's own undo is turned off, because the document's history covers typing. */
    return g_object_new(GTK_TYPE_ENTRY, "width-chars", 8, "max-width-chars", 17, "enable-undo",
                        FALSE, NULL);
}

void mw_control_entry_show(GtkEditable *entry, const char *text)
{
    const gboolean known = g_strcmp0(g_object_get_data(G_OBJECT(entry), SHOWN_KEY), text) == 0;
    const gboolean focused =
        (gtk_widget_get_state_flags(GTK_WIDGET(entry)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
    if (!g_object_get_data(G_OBJECT(entry), TYPING_KEY) && !(known && focused) &&
        !g_str_equal(gtk_editable_get_text(entry), text))
        gtk_editable_set_text(entry, text);
    g_object_set_data_full(G_OBJECT(entry), SHOWN_KEY, g_strdup(text), g_free);
}

void mw_control_entry_submit(MwControl *control, GtkEditable *entry, const char *text)
{
    g_object_set_data(G_OBJECT(entry), TYPING_KEY, entry);
    mw_control_submit(control, text);
    g_object_set_data(G_OBJECT(entry), TYPING_KEY, NULL);
}

static void on_text(MwControl *control)
{
    mw_control_entry_submit(control, control->parts[0], gtk_editable_get_text(control->parts[0]));
}

static void add_entry(MwControl *control, GCallback on_change)
{
    control->parts[0] = mw_control_entry_new();
    mw_control_add(control, control->parts[0], NULL);
    mw_control_connect(control, control->parts[0], "changed", on_change);
}

static void build_text(MwControl *control)
{
    add_entry(control, G_CALLBACK(on_text));
    g_object_set(control->parts[0], "show-emoji-icon",
                 (control->setting->traits & MW_TAKES_EMOJI) != 0, NULL);
}

static void show_text(MwControl *control, const char *text)
{
    mw_control_entry_show(control->parts[0], text);
}

const MwControlType mw_text_control = {build_text, show_text};

static void on_dice(MwControl *control)
{
    g_autofree char *seed = mw_seed_draw();
    if (!gtk_widget_activate_action(control->row, "win.shuffle", NULL))
        mw_control_submit(control, seed);
}

static void build_seed(MwControl *control)
{
    add_entry(control, G_CALLBACK(on_text));
    gtk_editable_set_max_width_chars(control->parts[0], 12);
    GtkWidget *dice = gtk_button_new_from_icon_name("dice-symbolic");
    mw_control_add(control, dice, _("Random Seed"));
    mw_control_connect(control, dice, "clicked", on_dice);
}

const MwControlType mw_seed_control = {build_seed, show_text};

static gboolean is_bare(const char *length)
{
    return length[strspn(length, "0123456789., ")] == '\0';
}

static const char *usual_unit(const MwControl *control)
{
    return control->setting->most ? "%" : "mm";
}

/* Unlike the command line, the editor accepts a number without a unit, and adds the unit that is
 * usual for the setting. */
static void on_length(MwControl *control)
{
    const char *typed = gtk_editable_get_text(control->parts[0]);

    gtk_widget_set_opacity(control->parts[1], is_bare(typed));
    g_autofree char *text =
        *typed ? g_strconcat(typed, is_bare(typed) ? usual_unit(control) : "", NULL)
               : g_strdup("auto");
    mw_control_entry_submit(control, control->parts[0], text);
}

static void build_length(MwControl *control)
{
    add_entry(control, G_CALLBACK(on_length));
    gtk_editable_set_max_width_chars(control->parts[0], 11);
    gtk_entry_set_placeholder_text(control->parts[0], _("Automatic"));
    control->parts[1] = g_object_new(GTK_TYPE_LABEL, "label", usual_unit(control), "width-chars", 4,
                                     "xalign", 0.0, NULL);
    mw_control_add(control, control->parts[1], NULL);
}

static void show_length(MwControl *control, const char *text)
{
    show_text(control, g_str_equal(text, "auto") ? "" : text);
}

const MwControlType mw_length_control = {build_length, show_length};

static char *buffer_text(GtkTextBuffer *buffer)
{
    char *text = NULL;
    g_object_get(buffer, "text", &text, NULL);
    return text;
}

static void on_prose(MwControl *control)
{
    g_autofree char *text = buffer_text(control->parts[0]);
    mw_control_submit(control, text);
}

static void add_text_view(MwControl *control, int height, GCallback on_change)
{
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", FALSE, NULL);
    control->parts[0] = gtk_text_view_get_buffer(GTK_TEXT_VIEW(view));
    /* A text view asks for the height of all its text, so a long one scrolls within its box. */
    mw_control_add_below(control,
                         g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                                      GTK_POLICY_AUTOMATIC, "min-content-height", height, "vexpand",
                                      FALSE, NULL));
    gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(control->setting->label), -1);
    mw_control_connect(control, control->parts[0], "changed", on_change);
}

static void build_prose(MwControl *control)
{
    add_text_view(control, PROSE_HEIGHT, G_CALLBACK(on_prose));
}

static void show_prose(MwControl *control, const char *text)
{
    g_autofree char *shown = buffer_text(control->parts[0]);
    if (!g_str_equal(shown, text))
        gtk_text_buffer_set_text(control->parts[0], text, -1);
}

const MwControlType mw_prose_control = {build_prose, show_prose};

static void on_questions_typed(MwControl *control)
{
    if (control->showing)
        return;
    g_autoptr(GError) error = NULL;
    g_autofree char *table = buffer_text(control->parts[0]);
    g_autofree char *questions = mw_questions_from_table(table, &error);
    if (!questions) {
        mw_control_complain(control, error->message);
        return;
    }
    g_object_set_data_full(control->parts[0], SHOWN_KEY, g_strdup(questions), g_free);
    mw_control_complain(control, NULL);
    mw_control_submit(control, questions);
}

static void on_questions_chosen(gpointer data, const char *path)
{
    MwControl *control = data;
    g_autoptr(GError) error = NULL;
    g_autofree char *questions = mw_setting_read_file(control->setting, path, &error);
    if (!questions) {
        mw_control_complain(control, error->message);
        return;
    }
    g_autofree char *table = mw_questions_to_table(questions);
    gtk_text_buffer_set_text(control->parts[0], table, -1);
}

static void on_open_questions(MwControl *control)
{
    mw_choose_to_open(control->row, MW_OPEN_LIST, on_questions_chosen, control);
}

static void build_questions(MwControl *control)
{
    GtkWidget *open = gtk_button_new_with_label(_("Open…"));
    mw_control_add(control, open, _("Open a Table of Questions"));
    mw_control_connect(control, open, "clicked", on_open_questions);
    mw_control_add_below(control,
                         g_object_new(GTK_TYPE_LABEL, "label", _(control->setting->blurb), "wrap",
                                      TRUE, "xalign", 0.0, "css-classes",
                                      (const char *[]){"dim-label", "caption", NULL}, NULL));
    add_text_view(control, QUESTIONS_HEIGHT, G_CALLBACK(on_questions_typed));
}

/* What the user has typed stays as it is, even half finished, until the value changes elsewhere. */
static void show_questions(MwControl *control, const char *text)
{
    if (g_strcmp0(g_object_get_data(control->parts[0], SHOWN_KEY), text) == 0)
        return;
    g_autofree char *table = mw_questions_to_table(text);
    g_object_set_data_full(control->parts[0], SHOWN_KEY, g_strdup(text), g_free);
    gtk_text_buffer_set_text(control->parts[0], table, -1);
}

const MwControlType mw_questions_control = {build_questions, show_questions};
