/* Questions, messages and the About window. libadwaita 1.6 replaces these windows, which is why
 * they are made nowhere else. */
#pragma once

#include <adwaita.h>

typedef struct {
    const char *id, *label;
    AdwResponseAppearance appearance;
} MwAnswer;

#define MW_CANCEL                                    \
    {                                                \
        "cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT \
    }

typedef struct {
    const char *heading, *body;
    MwAnswer answers[3]; /* Escape gives the first, and Return the suggested one */
    GtkWidget *extra;    /* may be NULL */
} MwQuestion;

typedef void (*MwAnswerFunc)(gpointer data, const char *id);

/* Enables or disables the button of an answer. `extra` is the question's extra widget. */
void mw_offer_answer(GtkWidget *extra, const char *id, gboolean offered);

/* `answered` is called once, unless the parent closes first. */
void mw_ask(GtkWidget *parent, MwQuestion question, MwAnswerFunc answered, gpointer data);
void mw_tell(GtkWidget *parent, const char *heading, const char *body);
void mw_show_about(GtkWindow *parent);
