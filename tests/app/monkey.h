/* Does random things in an editor's window. Results arrive only while the main loop runs, so a seed
 * always gives the same run. */
#pragma once

#include "window-test.h"

#define PICK(random, table) (table)[below(random, G_N_ELEMENTS(table))]

typedef struct {
    GRand *random;
    MwWindow *window;
    MwDocument *document;
    MwToolbox *toolbox;
} Monkey;

static inline guint below(GRand *random, guint limit)
{
    return (guint)g_rand_int_range(random, 0, (gint32)limit);
}

Monkey monkey_in(MwWindow *window, GRand *random);
/* Makes one move: a setting, an action, a gesture or a key. */
void monkey_move(Monkey *monkey);
void monkey_let_work_finish(const Monkey *monkey);
