#include "resize-dialog.h"

#include "document/maze-commands.h"
#include "message-dialogs.h"

typedef struct {
    MwDocument *document;
    GtkSpinButton *sides[2];
} Resizing;

static void on_resize_answer(gpointer data, const char *answer)
{
    const Resizing *resizing = data;
    guint sides[2];
    for (guint i = 0; i < 2; i++) {
        gtk_spin_button_update(resizing->sides[i]);
        sides[i] = (guint)gtk_spin_button_get_value_as_int(resizing->sides[i]);
    }
    if (g_str_equal(answer, "resize"))
        mw_maze_command_resize(resizing->document, (MwSize){sides[0], sides[1]});
}

void mw_resize_dialog_present(MwDocument *document, GtkWidget *parent)
{
    const MwGrid *grid = mw_document_get_maze(document)->grid;
    GtkGrid *table = g_object_new(GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 6, "halign",
                                  GTK_ALIGN_CENTER, NULL);
    Resizing *resizing = g_new(Resizing, 1);
    g_object_set_data_full(G_OBJECT(table), "mw-resizing", resizing, g_free);
    resizing->document = document;
    for (int i = 0; i < 2; i++) {
        GtkWidget *spin = gtk_spin_button_new_with_range(1, MW_MAX_SIDE_LENGTH, 1);
        resizing->sides[i] = GTK_SPIN_BUTTON(spin);
        gtk_spin_button_set_value(resizing->sides[i], i ? grid->rows : grid->columns);
        gtk_grid_attach(table,
                        g_object_new(GTK_TYPE_LABEL, "label", i ? _("Rows") : _("Columns"),
                                     "mnemonic-widget", spin, "xalign", 0.0, NULL),
                        0, i, 1, 1);
        gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(spin))),
                                       TRUE);
        gtk_grid_attach(table, spin, 1, i, 1, 1);
    }
    mw_ask(parent,
           (MwQuestion){_("Resize Maze"),
                        _("The maze is cropped or extended at the right and the bottom, and keeps "
                          "your edits. A shape only gains room, which Paint Outline can fill."),
                        {MW_CANCEL, {"resize", _("_Resize"), ADW_RESPONSE_SUGGESTED}},
                        GTK_WIDGET(table)},
           on_resize_answer, resizing);
}
