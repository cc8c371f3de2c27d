#include "instructions.h"

#include "layer/false-ends.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean has_several(const MwDesign *design, MwEnd end)
{
    return design->maze ? mw_end_is_secret(design->maze, end) : design->recipe.end_counts[end] > 1;
}

char *mw_design_usual_instruction(const MwDesign *design)
{
    if (design->recipe.task.kind != MW_TASK_NONE)
        return mw_task_describe(&design->recipe.task);
    if (has_several(design, MW_ENTRY))
        return g_strdup(has_several(design, MW_EXIT)
                            ? _("Which way in leads to which way out?")
                            : _("Only one way in leads through. Which is it?"));
    return has_several(design, MW_EXIT)
               ? g_strdup(_("Only one way out can be reached. Which is it?"))
               : NULL;
}

char *mw_design_instruction(const MwDesign *design)
{
    const char *own = design->page.instruction;
    if (!own)
        return mw_design_usual_instruction(design);
    return own[strspn(own, " ")] ? g_strdup(own) : NULL;
}

static void add_true_letter(GString *line, const MwMaze *maze, MwEnd end)
{
    const MwEndList ends = mw_list_ends(maze, end);
    for (guint i = 0; i < ends.count && ends.first_letter; i++) {
        if (ends.places[i] == maze->ends[end])
            g_string_append_printf(line, "%s%c", line->len ? " → " : "",
                                   ends.first_letter + (int)i);
    }
}

char *mw_design_answer(const MwDesign *design)
{
    const MwItem *answer = mw_layer_next(design->maze->layer, MW_KIND(MW_ITEM_ANSWER), NULL);
    g_autofree char *words =
        answer ? mw_task_describe_answer(&design->recipe.task, answer->text) : NULL;
    g_autoptr(GString) line = g_string_new(NULL);
    for (MwEnd end = 0; end < MW_ENDS; end++)
        add_true_letter(line, design->maze, end);
    if (words)
        g_string_append_printf(line, "%s%s", line->len ? " · " : "", words);
    return line->len ? g_strdup_printf(_("Answer: %s"), line->str) : NULL;
}

gboolean mw_design_task_is_broken(const MwDesign *design)
{
    return design->recipe.task.kind != MW_TASK_NONE &&
           mw_layer_count(design->maze->layer, MW_KIND(MW_ITEM_ANSWER)) == 0;
}
