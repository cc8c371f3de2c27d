/* The widgets in a setting's row. A control turns the setting's text into their state, and back. */
#pragma once

#include "form.h"

typedef struct {
    GtkWidget *row;
    GtkLabel *note;       /* an error, or the description of the current choice */
    GtkBox *line, *below; /* hold the widgets beside the label and below it */
    /* The setting's value when the user's input was refused. The error stays visible while the row
     * has the focus and the setting keeps this value. */
    char *value_at_refusal;
    const MwForm *form;
    const MwSetting *setting;
    gboolean showing; /* the widgets are being updated, so ignore their signals */
    gpointer parts[3];
    GArray *offered; /* of guint: the choice at each position of a list; the row owns it */
} MwControl;

typedef struct {
    void (*build)(MwControl *control);
    void (*show)(MwControl *control, const char *text);
} MwControlType;

extern const MwControlType mw_choice_control, mw_list_control, mw_picture_control, mw_range_control;
extern const MwControlType mw_flag_control, mw_number_control, mw_slider_control, mw_size_control,
    mw_size_range_control, mw_fill_control;
extern const MwControlType mw_text_control, mw_seed_control, mw_prose_control, mw_questions_control,
    mw_length_control;
extern const MwControlType mw_color_control, mw_font_control, mw_image_control, mw_clearing_control;

/* Lists the choices that the form offers now, and returns whether they have changed. */
gboolean mw_control_update_offered(MwControl *control);

/* Sets the setting from the text. On failure, it shows the error in the row and returns FALSE. */
gboolean mw_control_submit(MwControl *control, const char *text);
/* Sets the line of text under the row. NULL hides it. */
void mw_control_set_note(MwControl *control, const char *note, gboolean is_error);
/* Shows an error in the row. NULL clears it. */
void mw_control_complain(MwControl *control, const char *message);

/* These add a widget beside or below the row's label. `name` is its tooltip and accessible name; if
 * it is NULL, the setting's label is the name. */
void mw_control_add(MwControl *control, GtkWidget *widget, const char *name);
void mw_control_add_below(MwControl *control, GtkWidget *widget);

/* Connects a handler that takes the control as its first argument. */
#define mw_control_connect(control, widget, signal, handler) \
    g_signal_connect_swapped(widget, signal, G_CALLBACK(handler), control)

GtkWidget *mw_control_entry_new(void);
/* Leaves an entry alone while the user types in it, unless the value has changed elsewhere. */
void mw_control_entry_show(GtkEditable *entry, const char *text);
void mw_control_entry_submit(MwControl *control, GtkEditable *entry, const char *text);
