#include "undo-history.h"

typedef struct {
    MwChange change;
    guint64 state; /* identifies the state after this step */
} Step;

struct MwHistory {
    GArray *steps;
    guint done;
    guint64 states;
    const char *topic;
};

static void clear_change(MwChange *change)
{
    g_clear_pointer(&change->edit, mw_edit_free);
    g_clear_pointer(&change->other, mw_design_free);
    if (change->snapshot)
        change->free_snapshot(change->snapshot);
}

static void clear_step(gpointer step)
{
    clear_change(&((Step *)step)->change);
}

MwHistory *mw_history_new(void)
{
    MwHistory *history = g_new0(MwHistory, 1);
    history->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    g_array_set_clear_func(history->steps, clear_step);
    return history;
}

void mw_history_free(MwHistory *history)
{
    g_array_unref(history->steps);
    g_free(history);
}

gboolean mw_change_flip(MwChange *change, MwDesign *design, GError **error)
{
    if (change->edit) {
        if (!mw_maze_make_writable(&design->maze, error))
            return FALSE;
        mw_edit_flip(change->edit, design->maze);
    }
    if (change->other) {
        const MwDesign present = *design;
        *design = *change->other;
        *change->other = present;
        if (!design->maze)
            mw_design_move_maze(design, change->other);
    }
    return TRUE;
}

/* Two steps can be merged only if the earlier one alone can undo both. */
static gboolean absorbs(const MwChange *earlier, const MwChange *later)
{
    if (earlier->snapshot)
        return TRUE;
    const gboolean changes_maze = later->edit || later->other->maze;
    return earlier->other && (!changes_maze || earlier->other->maze);
}

gboolean mw_history_push(MwHistory *history, MwChange change)
{
    g_array_set_size(history->steps, history->done);
    const gboolean same_topic = change.topic && g_strcmp0(change.topic, history->topic) == 0;
    history->topic = change.topic = g_intern_string(change.topic);
    if (same_topic && absorbs(mw_history_peek(history, FALSE), &change)) {
        clear_change(&change);
        g_array_index(history->steps, Step, history->done - 1).state = ++history->states;
        return TRUE;
    }
    const Step step = {change, ++history->states};
    g_array_append_val(history->steps, step);
    history->done++;
    return FALSE;
}

MwChange *mw_history_peek(const MwHistory *history, gboolean forward)
{
    const guint index = forward ? history->done : history->done - 1;
    return index < history->steps->len ? &g_array_index(history->steps, Step, index).change : NULL;
}

const MwDesign *mw_history_origin(const MwHistory *history, const char *topic)
{
    const MwChange *last = history->topic && g_strcmp0(topic, history->topic) == 0
                               ? mw_history_peek(history, FALSE)
                               : NULL;
    return last && last->other && last->other->maze ? last->other : NULL;
}

void mw_history_move(MwHistory *history, gboolean forward)
{
    history->done += forward ? 1 : -1U;
    history->topic = NULL;
}

guint64 mw_history_mark(MwHistory *history)
{
    history->topic = NULL;
    return mw_history_state(history);
}

guint64 mw_history_state(const MwHistory *history)
{
    return history->done > 0 ? g_array_index(history->steps, Step, history->done - 1).state : 0;
}
