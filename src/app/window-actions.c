#include "window-actions.h"

#include "action-handler.h"
#include "dialogs/export-dialog.h"
#include "dialogs/message-dialogs.h"
#include "dialogs/resize-dialog.h"
#include "document-window.h"
#include "document/maze-commands.h"
#include "files/print-and-copy.h"
#include "preferences.h"
#include "toasts.h"
#include "transform/turn-maze.h"

#define ZOOM_STEP 1.4

#define ACTION(name) MW_ACTION(name, MwWindowParts, parts)

static const MwDesign *settled_design(const MwWindowParts *parts)
{
    mw_document_end_edit(parts->document);
    return mw_document_get_design(parts->document);
}

ACTION(on_export)
{
    if (value)
        g_settings_set_value(mw_preferences(), "export-format", value);
    mw_document_end_edit(parts->document);
    GtkWindow *dialog =
        g_object_new(MW_TYPE_EXPORT_DIALOG, "document", parts->document, "analysis",
                     parts->analysis, "files", parts->files, "transient-for", parts->window, NULL);
    g_signal_connect_object(dialog, "written", G_CALLBACK(mw_toast_written), parts->toasts,
                            G_CONNECT_SWAPPED);
    mw_present_wide_dialog(dialog, 600);
}

static void on_print_answered(gpointer data, const char *answer)
{
    const MwWindowParts *parts = data;
    if (g_str_equal(answer, "print"))
        mw_start_printing(parts->worker, settled_design(parts), FALSE);
}

ACTION(on_print)
{
    if (mw_action_is_named(action, "print") && mw_live_analysis_is_unsolvable(parts->analysis))
        mw_ask(parts->window,
               (MwQuestion){
                   _("No Way Through"),
                   _("This maze cannot be solved. Repair it first, unless that is what you want."),
                   {MW_CANCEL, {"print", _("_Print Anyway")}}},
               on_print_answered, parts);
    else
        mw_start_printing(parts->worker, settled_design(parts),
                          mw_action_is_named(action, "print-answer"));
}

ACTION(on_copy)
{
    mw_start_copying(parts->worker, settled_design(parts),
                     mw_action_is_named(action, "copy-image"));
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    const MwWindowParts *parts = data;
    g_autoptr(GtkWidget) window = parts->window;
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_visible(window))
        return;
    if (value)
        mw_file_controller_open_value(parts->files, value);
    else
        mw_toast(parts->toasts, _("There is no text or picture to paste"));
}

ACTION(on_paste)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(g_object_ref(parts->window));
    /* A spreadsheet offers its cells as a picture too, so text comes first. */
    const gboolean has_text =
        gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), G_TYPE_STRING);
    gdk_clipboard_read_value_async(clipboard, has_text ? G_TYPE_STRING : GDK_TYPE_TEXTURE,
                                   G_PRIORITY_DEFAULT, NULL, on_clipboard_read, parts);
}

ACTION(on_shuffle)
{
    g_autofree char *seed = mw_seed_draw();
    mw_document_set_apart(parts->document, "seed", seed, NULL);
}

ACTION(on_keep_edits)
{
    mw_document_keep_edits(parts->document);
}

ACTION(on_remove_underlay)
{
    mw_document_set_underlay(parts->document, NULL);
}

ACTION(on_repair)
{
    mw_maze_command_repair(parts->document);
}

ACTION(on_turn)
{
    static const char *const ways[] = {[MW_TURN_MIRROR] = "mirror",
                                       [MW_TURN_FLIP] = "flip",
                                       [MW_TURN_RIGHT] = "right",
                                       [MW_TURN_LEFT] = "left",
                                       [MW_TURN_HALF] = "half"};
    for (MwTurn way = 0; way < G_N_ELEMENTS(ways); way++) {
        if (g_str_equal(ways[way], g_variant_get_string(value, NULL)))
            mw_maze_command_turn(parts->document, way);
    }
}

ACTION(on_resize)
{
    mw_resize_dialog_present(parts->document, parts->window);
}

ACTION(on_blank)
{
    mw_maze_command_blank(parts->document, mw_action_is_named(action, "clear-walls"));
}

ACTION(on_to_tiles)
{
    mw_maze_command_to_tiles(parts->document);
}

ACTION(on_zoom)
{
    mw_canvas_zoom(parts->canvas,
                   mw_action_is_named(action, "zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP);
}

ACTION(on_fit)
{
    mw_canvas_fit(parts->canvas);
}

static gboolean is_on(const MwWindowParts *parts, const char *name)
{
    g_autoptr(GVariant) state =
        g_action_group_get_action_state(G_ACTION_GROUP(parts->window), name);
    return g_variant_get_boolean(state);
}

ACTION(on_shown)
{
    g_simple_action_set_state(action, value);
    mw_canvas_set_shown(parts->canvas, (is_on(parts, "solution") ? MW_SHOW_SOLUTION : 0) |
                                           (is_on(parts, "heat") ? MW_SHOW_HEAT : 0) |
                                           (is_on(parts, "page") ? MW_SHOW_PAGE : 0));
}

ACTION(on_reveal)
{
    g_action_group_change_action_state(G_ACTION_GROUP(parts->window),
                                       g_variant_get_string(value, NULL),
                                       g_variant_new_boolean(TRUE));
}

ACTION(on_keep_perfect)
{
    MwToolbox *toolbox = mw_canvas_get_toolbox(parts->canvas);
    g_simple_action_set_state(action, value);
    toolbox->keep_perfect = g_variant_get_boolean(value);
    if (toolbox->keep_perfect != g_settings_get_boolean(mw_preferences(), "keep-perfect"))
        g_settings_set_boolean(mw_preferences(), "keep-perfect", toolbox->keep_perfect);
    mw_toolbox_refresh(toolbox);
}

static gboolean suits_maze(const MwWindowParts *parts, MwToolKind kind)
{
    return !mw_tool_type(kind)->needs_walls ||
           !mw_maze_has_tiles(mw_document_get_maze(parts->document));
}

ACTION(on_tool)
{
    guint kind = 0;
    if (!mw_choice_find(mw_tool_choice, g_variant_get_string(value, NULL), &kind, NULL) ||
        !suits_maze(parts, kind))
        return;
    mw_canvas_set_tool(parts->canvas, kind);
    /* Show the solution, because a false path is drawn as a branch of it. */
    if (kind == MW_TOOL_FALSE_PATH)
        g_action_group_activate_action(G_ACTION_GROUP(parts->window), "reveal",
                                       g_variant_new_string("solution"));
    g_simple_action_set_state(action, value);
    gtk_widget_grab_focus(GTK_WIDGET(parts->canvas));
}

ACTION(on_apply_tool)
{
    mw_toolbox_apply(mw_canvas_get_toolbox(parts->canvas));
    gtk_widget_grab_focus(GTK_WIDGET(parts->canvas));
}

static const GActionEntry entries[] = {
    {.name = "export", .activate = on_export},
    {.name = "print", .activate = on_print},
    {.name = "print-answer", .activate = on_print},
    {.name = "copy-image", .activate = on_copy},
    {.name = "copy-text", .activate = on_copy},
    {.name = "export-as", .activate = on_export, .parameter_type = "s"},
    {.name = "paste", .activate = on_paste},
    {.name = "shuffle", .activate = on_shuffle},
    {.name = "keep-edits", .activate = on_keep_edits},
    {.name = "remove-underlay", .activate = on_remove_underlay},
    {.name = "repair", .activate = on_repair},
    {.name = "turn", .activate = on_turn, .parameter_type = "s"},
    {.name = "rotate", .activate = on_turn, .parameter_type = "s"},
    {.name = "resize", .activate = on_resize},
    {.name = "clear-walls", .activate = on_blank},
    {.name = "fill-walls", .activate = on_blank},
    {.name = "to-tiles", .activate = on_to_tiles},
    {.name = "zoom-in", .activate = on_zoom},
    {.name = "zoom-out", .activate = on_zoom},
    {.name = "fit", .activate = on_fit},
    {.name = "solution", .state = "false", .change_state = on_shown},
    {.name = "heat", .state = "false", .change_state = on_shown},
    {.name = "page", .state = "false", .change_state = on_shown},
    {.name = "reveal", .activate = on_reveal, .parameter_type = "s"},
    {.name = "keep-perfect", .state = "false", .change_state = on_keep_perfect},
    {.name = "tool", .parameter_type = "s", .state = "'walls'", .change_state = on_tool},
    {.name = "apply-tool", .activate = on_apply_tool},
};

static void update_actions(const MwWindowParts *parts)
{
    MwDocument *document = parts->document;
    const MwGrid *grid = mw_document_get_maze(document)->grid;

    mw_enable_action(parts->window, "rotate", mw_grid_can_turn(grid, MW_TURN_RIGHT));
    mw_enable_action(parts->window, "remove-underlay", mw_document_get_underlay(document) != NULL);
    mw_enable_action(parts->window, "resize", mw_grid_has_square_cells(grid));
    mw_enable_action(parts->window, "to-tiles", grid->kind == MW_GRID_SQUARE);
    if (!suits_maze(parts, mw_canvas_get_toolbox(parts->canvas)->kind))
        g_action_group_change_action_state(G_ACTION_GROUP(parts->window), "tool",
                                           g_variant_new_string("walls"));
}

void mw_window_add_actions(MwWindowParts *parts)
{
    g_action_map_add_action_entries(G_ACTION_MAP(parts->window), entries, G_N_ELEMENTS(entries),
                                    parts);
    g_action_group_change_action_state(
        G_ACTION_GROUP(parts->window), "keep-perfect",
        g_variant_new_boolean(g_settings_get_boolean(mw_preferences(), "keep-perfect")));
    g_signal_connect_swapped(parts->document, "changed", G_CALLBACK(update_actions), parts);
    update_actions(parts);
}

void mw_window_add_shortcuts(GtkWidgetClass *class)
{
    static const char *const shortcuts[][2] = {
        {"<Control>g", "win.shuffle"},

        {"<Control><Shift>p", "win.print-answer"},
        {"<Control>r", "win.repair"},
        {"<Control>c", "win.copy-image"},
        {"<Control><Shift>c", "win.copy-text"},
        {"<Control>v", "win.paste"},
        {"<Control>plus|<Control>equal|<Control>KP_Add|plus|KP_Add", "win.zoom-in"},
        {"<Control>minus|<Control>KP_Subtract|minus|KP_Subtract", "win.zoom-out"},
        {"<Control>0|0", "win.fit"},
        {"s", "win.solution"},
        {"h", "win.heat"},
        {"p", "win.page"},
        {"k", "win.keep-perfect"},
    };
    mw_document_window_add_shortcuts(class, shortcuts, G_N_ELEMENTS(shortcuts));
    for (guint kind = 0; kind < MW_TOOLS; kind++)
        gtk_widget_class_add_binding_action(class, mw_tool_type(kind)->key, 0, "win.tool", "s",
                                            mw_tool_choice(kind)->name);
}
