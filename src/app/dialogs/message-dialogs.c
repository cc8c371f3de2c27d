#include "message-dialogs.h"

#include "config.h"

#include <glib/gi18n.h>

typedef struct {
    MwAnswerFunc answered;
    gpointer data;
} Asking;

static void on_response(AdwMessageDialog *dialog, const char *id, Asking *asking)
{
    const MwAnswerFunc answered = asking->answered;
    asking->answered = NULL;
    /* The answer may close the parent, which the dialog would then outlive. */
    gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
    if (answered)
        answered(asking->data, id);
}

void mw_ask(GtkWidget *parent, MwQuestion question, MwAnswerFunc answered, gpointer data)
{
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(gtk_widget_get_root(parent)), question.heading, question.body));
    for (guint i = 0; i < G_N_ELEMENTS(question.answers) && question.answers[i].id; i++) {
        const MwAnswer *answer = &question.answers[i];
        adw_message_dialog_add_response(dialog, answer->id, answer->label);
        adw_message_dialog_set_response_appearance(dialog, answer->id, answer->appearance);
        if (i == 0 || answer->appearance == ADW_RESPONSE_SUGGESTED)
            adw_message_dialog_set_default_response(dialog, answer->id);
    }
    adw_message_dialog_set_close_response(dialog, question.answers[0].id);
    adw_message_dialog_set_extra_child(dialog, question.extra);
    Asking *asking = g_memdup2(&(Asking){answered, data}, sizeof(Asking));
    g_object_set_data_full(G_OBJECT(dialog), "mw-asking", asking, g_free);
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), asking);
    gtk_window_present(GTK_WINDOW(dialog));
}

void mw_offer_answer(GtkWidget *extra, const char *id, gboolean offered)
{
    GtkWidget *dialog = gtk_widget_get_ancestor(extra, ADW_TYPE_MESSAGE_DIALOG);
    if (dialog)
        adw_message_dialog_set_response_enabled(ADW_MESSAGE_DIALOG(dialog), id, offered);
}

void mw_tell(GtkWidget *parent, const char *heading, const char *body)
{
    mw_ask(parent, (MwQuestion){heading, body, {{"close", _("_Close"), ADW_RESPONSE_DEFAULT}}},
           NULL, NULL);
}

void mw_show_about(GtkWindow *parent)
{
    adw_show_about_window(parent, "application-name", "Mazewright", "application-icon", APP_ID,
                          "version", VERSION, "developer-name", _("The Mazewright authors"),
                          "license-type", GTK_LICENSE_MIT_X11, "comments",
                          _("Design, edit and print mazes"), NULL);
}
