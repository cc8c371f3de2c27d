#include "monkey.h"

#include "document/maze-commands.h"
#include "form/document-form.h"
#include "form/form.h"

Monkey monkey_in(MwWindow *window, GRand *random)
{
    const MwWindowParts *parts = mw_window_get_parts(window);
    return (Monkey){random, window, parts->document, mw_canvas_get_toolbox(parts->canvas)};
}

void monkey_let_work_finish(const Monkey *monkey)
{
    driver_pump(0);
    wait_until(!mw_worker_is_busy(mw_document_get_worker(monkey->document)));
}

static MwPoint some_point(const Monkey *monkey)
{
    const MwRect area = mw_rect_grow(maze_of(monkey->window)->grid->bounds, 1);
    const double x = g_rand_double_range(monkey->random, area.left, area.right);
    return (MwPoint){x, g_rand_double_range(monkey->random, area.top, area.bottom)};
}

static void change_setting(Monkey *monkey)
{
    static const char *const settings[] = {"seed=2",
                                           "seed=3",
                                           "seed=",
                                           "size=1",
                                           "size=2x9",
                                           "size=7",
                                           "size=12",
                                           "grid=square",
                                           "grid=hex",
                                           "grid=triangle",
                                           "grid=circle",
                                           "grid=weave",
                                           "grid=tile",
                                           "grid=organic",
                                           "grid=contour",
                                           "edge=stepped",
                                           "edge=smooth",
                                           "age=3",
                                           "age=any",
                                           "shape=cat",
                                           "algorithm=prim",
                                           "algorithm=eller",
                                           "entry=farthest",
                                           "entry=1,1",
                                           "exit=2,2",
                                           "exit=40,2",
                                           "exit=none",
                                           "loops=30",
                                           "loops=0",
                                           "room=2",
                                           "shape=heart",
                                           "shape=none",
                                           "title=A",
                                           "title=AB",
                                           "entry-label=In",
                                           "entry-label=",
                                           "walls=corridors",
                                           "solution-style=shaded",
                                           "width=90mm",
                                           "task=spell",
                                           "task=sums",
                                           "task=collect",
                                           "task=words",
                                           "task=questions",
                                           "task=none",
                                           "words=AB, C",
                                           "operation=subtract,divide",
                                           "factor=7",
                                           "questions=A?\tb\tc",
                                           "questions=A?",
                                           "spell=AB",
                                           "entries=3",
                                           "entries=1",
                                           "exits=2",
                                           "symmetry=mirror",
                                           "symmetry=half-turn",
                                           "symmetry=none",
                                           "room-doors=2"};
    g_auto(GStrv) parts = g_strsplit(PICK(monkey->random, settings), "=", 2);
    const MwForm form = mw_document_form(monkey->document);
    g_test_message("set %s=%s", parts[0], parts[1]);
    if (form.uses(form.data, parts[0]))
        g_assert_true(form.set(form.data, parts[0], parts[1], NULL));
}

static void activate(Monkey *monkey)
{
    static const char *const actions[] = {
        "undo",         "undo",         "undo",          "redo",       "redo",
        "repair",       "turn::mirror", "rotate::right", "turn::half", "clear-walls",
        "fill-walls",   "to-tiles",     "solution",      "heat",       "keep-perfect",
        "keep-perfect", "apply-tool",   "apply-tool",    "zoom-in",    "zoom-out"};
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(PICK(monkey->random, actions), &name, &target, NULL);
    g_test_message("action %s", name);
    g_action_group_activate_action(G_ACTION_GROUP(monkey->window), name, target);
}

static void take_tool(Monkey *monkey)
{
    const char *name =
        mw_tool_choice(below(monkey->random, 3) ? below(monkey->random, MW_TOOLS)
                                                : below(monkey->random, 2) * MW_TOOL_ITEMS)
            ->name;
    g_test_message("tool %s", name);
    g_action_group_activate_action(G_ACTION_GROUP(monkey->window), "tool",
                                   g_variant_new_string(name));
    monkey->toolbox->boxed = below(monkey->random, 2) == 0;
    g_autofree char *logo = fixture_logo();
    MwNextItem *next = &monkey->toolbox->next_item;
    next->placing = below(monkey->random, 3);
    next->width = 1 + below(monkey->random, 3);
    mw_set_text(&next->text, below(monkey->random, 2) ? "7" : "A long signpost");
    mw_set_text(&next->image, logo);
}

/* One stroke in three is left unfinished, so that anything may happen in the middle of it. */
static void stroke(Monkey *monkey)
{
    g_test_message("stroke");
    if (!monkey->toolbox->pressed)
        mw_toolbox_press(monkey->toolbox, some_point(monkey));
    for (guint moves = below(monkey->random, 3); moves > 0; moves--)
        mw_toolbox_drag(monkey->toolbox, some_point(monkey));
    if (below(monkey->random, 3))
        mw_toolbox_release(monkey->toolbox);
}

static void point(Monkey *monkey)
{
    mw_toolbox_hover(monkey->toolbox, some_point(monkey));
    mw_toolbox_steer(monkey->toolbox, some_point(monkey));
}

static void resize(Monkey *monkey)
{
    const guint columns = 1 + below(monkey->random, 12);
    g_test_message("resize");
    mw_maze_command_resize(monkey->document, (MwSize){columns, 1 + below(monkey->random, 12)});
}

static void stop_work(Monkey *monkey)
{
    mw_worker_give_up(mw_document_get_worker(monkey->document));
}

/* On the canvas it ends a gesture, and elsewhere it dismisses a toast. */
static void press_escape(Monkey *monkey)
{
    const MwWindowParts *parts = mw_window_get_parts(monkey->window);
    g_test_message("escape");
    monkey_let_work_finish(monkey);
    if (below(monkey->random, 2))
        gtk_widget_grab_focus(GTK_WIDGET(parts->canvas));
    else
        gtk_widget_child_focus(GTK_WIDGET(parts->toasts), GTK_DIR_TAB_FORWARD);
    driver_keys("Escape");
}

void monkey_move(Monkey *monkey)
{
    static void (*const moves[])(Monkey *) = {
        change_setting, change_setting, activate, activate, activate, activate,
        take_tool,      take_tool,      stroke,   stroke,   stroke,   stroke,
        stroke,         stroke,         point,    resize,   stop_work};
    /* A real key takes long. */
    (below(monkey->random, 40) ? PICK(monkey->random, moves) : press_escape)(monkey);
}
