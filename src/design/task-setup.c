#include "task-setup.h"

#include <glib/gi18n.h>

MW_DEFINE_CHOICES(mw_task_choice, {"none", N_("None"), NULL},
                  {"spell", N_("Spell a Word"), N_("The letters along the way spell it")},
                  {"count-by", N_("Count by Steps"),
                   N_("The numbers along the way rise by one step")},
                  {"sums", N_("Sums"), N_("At each fork, the right result marks the way")},
                  {"collect", N_("Collect Things"), N_("Things to pick up and count on the way")})

char *mw_task_describe(const MwTask *task)
{
    switch (task->kind) {
    case MW_TASK_SPELL:
        return g_strdup_printf(_("Follow the letters that spell %s."),
                               task->word ? task->word : "");
    case MW_TASK_COUNT_BY:
        return g_strdup_printf(_("Count by %u to find the way: %u, %u, %u…"), task->step,
                               task->step, 2 * task->step, 3 * task->step);
    case MW_TASK_SUMS:
        return g_strdup(_("Work out the sum at each fork, and follow the right result."));
    case MW_TASK_COLLECT:
        /* Translators: %s is the thing to collect, most often an emoji. */
        return g_strdup_printf(_("Follow only the %s and count them on the way."),
                               task->thing ? task->thing : "");
    default:
        return NULL;
    }
}

char *mw_task_describe_answer(const MwTask *task, const char *answer)
{
    if (task->kind == MW_TASK_COUNT_BY)
        return g_strdup_printf(_("The last number is %s"), answer);
    if (task->kind == MW_TASK_SUMS)
        return g_strdup_printf(_("The right results add up to %s"), answer);
    return task->kind == MW_TASK_COLLECT
               ? g_strdup_printf("%s × %s", answer, task->thing ? task->thing : "")
               : g_strdup(answer);
}
