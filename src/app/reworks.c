#include "reworks.h"

#include "ask.h"
#include "make.h"
#include "repair.h"
#include "route.h"
#include "survey.h"
#include "tiling.h"

/* Takes a maze that has another grid, and has the recipe say so. */
static gboolean adopt(MwDesign *design, MwMaze *maze)
{
    mw_design_take_maze(design, maze);
    if (maze)
        mw_recipe_describe(&design->recipe, maze);
    return maze != NULL;
}

static gboolean repair(MwDesign *design, gconstpointer data G_GNUC_UNUSED,
                       const MwProgress *progress, GError **error)
{
    return mw_maze_make_writable(&design->maze, error) &&
           mw_repair(design->maze, NULL, 0, progress, error);
}

void mw_rework_repair(MwDocument *document)
{
    mw_document_rework(document, (MwRework){.label = _("Repairing…"), .run = repair});
}

/* A drawn route is the solution, and turns with it. */
static gboolean turn(MwDesign *design, gconstpointer way, const MwProgress *progress,
                     GError **error)
{
    const gboolean had_route = design->recipe.route != NULL;
    if (!adopt(design, mw_maze_turn(design->maze, *(const MwTurn *)way, error)))
        return FALSE;
    g_autoptr(GArray) solution = had_route ? mw_solve(design->maze, progress, NULL) : NULL;
    if (solution && solution->len > 1) {
        g_autofree char *route = mw_route_format(design->maze->grid, solution);
        mw_set_text(&design->recipe.route, route);
        mw_recipe_adapt(&design->recipe, "route");
    }
    return TRUE;
}

void mw_rework_turn(MwDocument *document, MwTurn way)
{
    mw_document_rework(
        document,
        (MwRework){.label = _("Working…"), .run = turn, .data = g_memdup2(&way, sizeof way)});
}

static gboolean blank(MwDesign *design, gconstpointer open,
                      const MwProgress *progress G_GNUC_UNUSED, GError **error)
{
    mw_design_take_maze(design, mw_make_blank(design->maze, *(const gboolean *)open, error));
    return design->maze != NULL;
}

void mw_rework_blank(MwDocument *document, gboolean open)
{
    mw_document_rework(
        document,
        (MwRework){.label = _("Working…"), .run = blank, .data = g_memdup2(&open, sizeof open)});
}

static gboolean to_tiles(MwDesign *design, gconstpointer data G_GNUC_UNUSED,
                         const MwProgress *progress G_GNUC_UNUSED, GError **error)
{
    return adopt(design, mw_maze_to_tiles(design->maze, error));
}

void mw_rework_to_tiles(MwDocument *document)
{
    mw_document_rework(document, (MwRework){.label = _("Working…"), .run = to_tiles});
}

static gboolean resize(MwDesign *design, gconstpointer size, const MwProgress *progress,
                       GError **error)
{
    return adopt(design,
                 mw_maze_resize(design->maze, *(const MwSize *)size,
                                mw_seed_from_text(design->recipe.seed ? design->recipe.seed : ""),
                                progress, error));
}

void mw_rework_resize(MwDocument *document, MwSize size)
{
    mw_document_rework(
        document,
        (MwRework){.label = _("Working…"), .run = resize, .data = g_memdup2(&size, sizeof size)});
}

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
        mw_rework_resize(resizing->document, (MwSize){sides[0], sides[1]});
}

void mw_rework_ask_resize(MwDocument *document, GtkWidget *parent)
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
