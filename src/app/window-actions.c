#include "window-actions.h"

#include "ask.h"
#include "book-dialog.h"
#include "chooser.h"
#include "export-dialog.h"
#include "preferences.h"
#include "reworks.h"
#include "sharing.h"

#define ZOOM_STEP 1.4

#define ACTION(name)                                                                     \
    static void name(GSimpleAction *action G_GNUC_UNUSED, GVariant *value G_GNUC_UNUSED, \
                     gpointer window)

static gboolean is_named(GSimpleAction *action, const char *name)
{
    return g_str_equal(g_action_get_name(G_ACTION(action)), name);
}

static const MwDesign *settled_design(MwWindow *window)
{
    mw_document_end_edit(mw_window_get_document(window));
    return mw_document_get_design(mw_window_get_document(window));
}

static void open_path(gpointer window, const char *path)
{
    mw_filing_open_path(mw_window_get_filing(window), path);
}

ACTION(on_open)
{
    mw_choose_to_open(window, MW_OPEN_MAZES, open_path, window);
}

ACTION(on_open_uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(value, NULL));
    mw_filing_open_file(mw_window_get_filing(window), file);
}

ACTION(on_save)
{
    (is_named(action, "save") ? mw_filing_save : mw_filing_save_as)(mw_window_get_filing(window));
}

ACTION(on_export)
{
    mw_export_dialog_present(window);
}

ACTION(on_book)
{
    mw_book_dialog_present(window);
}

static void on_print_answered(gpointer window, const char *answer)
{
    if (g_str_equal(answer, "print"))
        mw_share_print(mw_window_get_worker(window), settled_design(window), FALSE);
}

ACTION(on_print)
{
    if (is_named(action, "print") && mw_window_is_unsolvable(window))
        mw_ask(window,
               (MwQuestion){
                   _("No Way Through"),
                   _("This maze cannot be solved. Repair it first, unless that is what you want."),
                   {MW_CANCEL, {"print", _("_Print Anyway")}}},
               on_print_answered, window);
    else
        mw_share_print(mw_window_get_worker(window), settled_design(window),
                       is_named(action, "print-answer"));
}

ACTION(on_copy)
{
    mw_share_copy(mw_window_get_worker(window), settled_design(window),
                  is_named(action, "copy-image"));
}

static void on_clipboard_text(GObject *clipboard, GAsyncResult *result, gpointer data)
{
    g_autoptr(MwWindow) window = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!gtk_widget_get_visible(GTK_WIDGET(window)))
        return;
    if (text)
        mw_filing_open_text(mw_window_get_filing(window), text);
    else
        mw_window_toast(window, _("There is no text to paste"));
}

ACTION(on_paste)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(window), NULL, on_clipboard_text,
                                  g_object_ref(window));
}

/* Built when asked for: GTK would else build one with every window, which is slow. */
ACTION(on_shortcuts)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/mazewright/Mazewright/shortcuts.ui");
    GtkWindow *list = GTK_WINDOW(gtk_builder_get_object(builder, "shortcuts"));
    gtk_window_set_transient_for(list, window);
    gtk_window_present(list);
}

ACTION(on_launch)
{
    gtk_show_uri(window, g_variant_get_string(value, NULL), GDK_CURRENT_TIME);
}

ACTION(on_toast)
{
    mw_window_toast(window, g_variant_get_string(value, NULL));
}

ACTION(on_new_maze)
{
    g_autofree char *seed = mw_seed_draw();
    mw_document_set_apart(mw_window_get_document(window), "seed", seed, NULL);
}

ACTION(on_step)
{
    mw_document_step(mw_window_get_document(window), is_named(action, "redo"));
}

ACTION(on_repair)
{
    mw_rework_repair(mw_window_get_document(window));
}

ACTION(on_turn)
{
    static const char *const ways[] = {[MW_TURN_MIRROR] = "mirror",
                                       [MW_TURN_FLIP] = "flip",
                                       [MW_TURN_RIGHT] = "right",
                                       [MW_TURN_LEFT] = "left"};
    for (MwTurn way = 0; way < G_N_ELEMENTS(ways); way++) {
        if (g_str_equal(ways[way], g_variant_get_string(value, NULL)))
            mw_rework_turn(mw_window_get_document(window), way);
    }
}

ACTION(on_resize)
{
    mw_rework_ask_resize(mw_window_get_document(window), window);
}

ACTION(on_blank)
{
    mw_rework_blank(mw_window_get_document(window), is_named(action, "clear-walls"));
}

ACTION(on_to_tiles)
{
    mw_rework_to_tiles(mw_window_get_document(window));
}

ACTION(on_zoom)
{
    mw_canvas_zoom(mw_window_get_canvas(window),
                   is_named(action, "zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP);
}

ACTION(on_fit)
{
    mw_canvas_fit(mw_window_get_canvas(window));
}

static gboolean is_on(MwWindow *window, const char *name)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(window), name);
    return g_variant_get_boolean(state);
}

ACTION(on_shown)
{
    g_simple_action_set_state(action, value);
    mw_canvas_set_shown(mw_window_get_canvas(window),
                        (is_on(window, "solution") ? MW_SHOW_SOLUTION : 0) |
                            (is_on(window, "heat") ? MW_SHOW_HEAT : 0));
}

ACTION(on_reveal_solution)
{
    g_action_group_change_action_state(window, "solution", g_variant_new_boolean(TRUE));
}

ACTION(on_keep_perfect)
{
    MwToolbox *toolbox = mw_canvas_get_toolbox(mw_window_get_canvas(window));
    g_simple_action_set_state(action, value);
    toolbox->keep_perfect = g_variant_get_boolean(value);
    if (toolbox->keep_perfect != g_settings_get_boolean(mw_preferences(), "keep-perfect"))
        g_settings_set_boolean(mw_preferences(), "keep-perfect", toolbox->keep_perfect);
    mw_toolbox_refresh(toolbox);
}

static gboolean suits_maze(MwWindow *window, MwToolKind kind)
{
    return !mw_tool_type(kind)->needs_walls ||
           !mw_maze_has_tiles(mw_document_get_maze(mw_window_get_document(window)));
}

ACTION(on_tool)
{
    guint kind = 0;
    if (!mw_choice_find(mw_tool_choice, g_variant_get_string(value, NULL), &kind, NULL) ||
        !suits_maze(window, kind))
        return;
    mw_canvas_set_tool(mw_window_get_canvas(window), kind);
    g_simple_action_set_state(action, value);
    gtk_widget_grab_focus(GTK_WIDGET(mw_window_get_canvas(window)));
}

ACTION(on_apply_tool)
{
    mw_toolbox_apply(mw_canvas_get_toolbox(mw_window_get_canvas(window)));
    gtk_widget_grab_focus(GTK_WIDGET(mw_window_get_canvas(window)));
}

static const GActionEntry entries[] = {
    {"open", on_open},
    {"open-uri", on_open_uri, "s"},
    {"save", on_save},
    {"save-as", on_save},
    {"export", on_export},
    {"book", on_book},
    {"print", on_print},
    {"print-answer", on_print},
    {"copy-image", on_copy},
    {"copy-text", on_copy},
    {"paste", on_paste},
    {"shortcuts", on_shortcuts},
    {"launch", on_launch, "s"},
    {"toast", on_toast, "s"},
    {"new-maze", on_new_maze},
    {"undo", on_step},
    {"redo", on_step},
    {"repair", on_repair},
    {"turn", on_turn, "s"},
    {"resize", on_resize},
    {"clear-walls", on_blank},
    {"fill-walls", on_blank},
    {"to-tiles", on_to_tiles},
    {"zoom-in", on_zoom},
    {"zoom-out", on_zoom},
    {"fit", on_fit},
    {"solution", NULL, NULL, "false", on_shown},
    {"heat", NULL, NULL, "false", on_shown},
    {"reveal-solution", on_reveal_solution},
    {"keep-perfect", NULL, NULL, "false", on_keep_perfect},
    {"tool", NULL, "s", "'walls'", on_tool},
    {"apply-tool", on_apply_tool},
};

static void enable(MwWindow *window, const char *name, gboolean enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name)), enabled);
}

static void update_actions(MwWindow *window)
{
    MwDocument *document = mw_window_get_document(window);
    const MwGrid *grid = mw_document_get_maze(document)->grid;
    enable(window, "undo", mw_document_can_step(document, FALSE));
    enable(window, "redo", mw_document_can_step(document, TRUE));
    enable(window, "turn", mw_grid_is_rectilinear(grid));
    enable(window, "resize", mw_grid_is_rectilinear(grid));
    enable(window, "to-tiles", grid->kind == MW_GRID_SQUARE);
    if (!suits_maze(window, mw_canvas_get_toolbox(mw_window_get_canvas(window))->kind))
        g_action_group_change_action_state(G_ACTION_GROUP(window), "tool",
                                           g_variant_new_string("walls"));
}

void mw_window_add_actions(MwWindow *window)
{
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
    g_action_group_change_action_state(
        G_ACTION_GROUP(window), "keep-perfect",
        g_variant_new_boolean(g_settings_get_boolean(mw_preferences(), "keep-perfect")));
    g_signal_connect_object(mw_window_get_document(window), "changed", G_CALLBACK(update_actions),
                            window, G_CONNECT_SWAPPED);
    update_actions(window);
}

void mw_window_add_shortcuts(GtkWidgetClass *class)
{
    static const char *const shortcuts[][2] = {
        {"<Control>n", "win.new-maze"},
        {"<Control><Shift>n", "app.new-window"},
        {"<Control>o", "win.open"},
        {"<Control>s", "win.save"},
        {"<Control><Shift>s", "win.save-as"},
        {"<Control>e", "win.export"},
        {"<Control>b", "win.book"},
        {"<Control>p", "win.print"},
        {"<Control><Shift>p", "win.print-answer"},
        {"<Control>w", "window.close"},
        {"<Control>q", "app.quit"},
        {"<Control>question", "win.shortcuts"},

        {"<Control>r", "win.repair"},
        {"<Control>c", "win.copy-image"},
        {"<Control><Shift>c", "win.copy-text"},
        {"<Control>v", "win.paste"},
        {"<Control>plus|<Control>equal|<Control>KP_Add|plus|KP_Add", "win.zoom-in"},
        {"<Control>minus|<Control>KP_Subtract|minus|KP_Subtract", "win.zoom-out"},
        {"<Control>0|0", "win.fit"},
        {"s", "win.solution"},
        {"h", "win.heat"},
        {"k", "win.keep-perfect"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        g_autoptr(GtkShortcut) shortcut =
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(shortcuts[i][0]),
                             gtk_named_action_new(shortcuts[i][1]));
        gtk_widget_class_add_shortcut(class, shortcut);
    }
    for (guint kind = 0; kind < MW_TOOLS; kind++)
        gtk_widget_class_add_binding_action(class, GDK_KEY_1 + kind, 0, "win.tool", "s",
                                            mw_tool_choice(kind)->name);
}
