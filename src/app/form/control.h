/* The widgets in a setting's row. A control turns the setting's text into their state, and back. */
#pragma once

#include "form.h"

typedef struct {
    GtkWidget *row;
    const MwForm *form;
    const MwSetting *setting;
    gboolean showing; /* changes come from us, not from the user */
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

/* `name` may be NULL, for the control that suits the setting's type. */
const MwControlType *mw_control_type_for(const MwSetting *setting, const char *name);

/* Lists the choices that the form offers now, and returns whether they have changed. */
gboolean mw_control_update_offered(MwControl *control);

/* Sets the setting, or shows in the row why not. */
gboolean mw_control_submit(MwControl *control, const char *text);
/* NULL only clears the row's note. */
void mw_control_complain(MwControl *control, const char *message);

/* `name` is its tooltip and accessible name; NULL takes the setting's label. */
void mw_control_add(MwControl *control, GtkWidget *widget, const char *name);
void mw_control_add_below(MwControl *control, GtkWidget *widget);

/* Connects a handler that takes the control as its first argument. */
#define mw_control_connect(control, widget, signal, handler) \
    g_signal_connect_swapped(widget, signal, G_CALLBACK(handler), control)

GtkWidget *mw_control_entry_new(void);
/* Leaves an entry alone while the user types in it, unless the value has changed elsewhere. */
void mw_control_entry_show(GtkEditable *entry, const char *text);
void mw_control_entry_submit(MwControl *control, GtkEditable *entry, const char *text);
