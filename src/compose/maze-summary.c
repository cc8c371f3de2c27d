#include "maze-summary.h"

#include "instructions.h"

static const char *verdict(const MwMaze *maze, const MwAnalysis *analysis)
{
    const gboolean has_ends =
        maze->ends[MW_ENTRY] != MW_NO_EDGE && maze->ends[MW_EXIT] != MW_NO_EDGE;
    if (analysis->cells == 0)
        return _("Empty maze");
    if (mw_analysis_is_whole(analysis) && analysis->loops == analysis->room_loops)
        return _("Perfect maze");
    if (!has_ends)
        return _("Not perfect");
    return analysis->solution->len > 0 ? _("Solvable") : _("No way through");
}

static const char *missing_ends(const MwMaze *maze)
{
    if (maze->ends[MW_ENTRY] == MW_NO_EDGE)
        return maze->ends[MW_EXIT] == MW_NO_EDGE ? _("no entry or exit") : _("no entry");
    return maze->ends[MW_EXIT] == MW_NO_EDGE ? _("no exit") : NULL;
}

/* Adds the phrase for a count that is not 0. */
#define ADD_COUNT(line, phrase, count) \
    if ((count) > 0)                   \
    g_string_append_printf(g_string_append(line, " · "), phrase, count)

char *mw_summarise(const MwDesign *design, const MwAnalysis *analysis)
{
    const MwMaze *maze = design->maze;
    GString *line = g_string_new(verdict(maze, analysis));
    const guint loops = analysis->loops - analysis->room_loops;
    const guint length = analysis->solution->len;
    if (mw_design_task_is_broken(design))
        g_string_append_printf(line, " · %s", _("the task is broken"));
    if (missing_ends(maze))
        g_string_append_printf(line, " · %s", missing_ends(maze));
    if (analysis->room_loops > 0)
        g_string_append_printf(line, " · %s", _("central room"));
    ADD_COUNT(line,
              ngettext("%u false end is joined to another", "%u false ends are joined to others",
                       analysis->joined_ends),
              analysis->joined_ends);
    ADD_COUNT(line, ngettext("%u loop", "%u loops", loops), loops);
    ADD_COUNT(line, ngettext("%u cell cut off", "%u cells cut off", analysis->unreachable),
              analysis->unreachable);
    ADD_COUNT(
        line,
        ngettext("%u extra gap in the border", "%u extra gaps in the border", analysis->spare_gaps),
        analysis->spare_gaps);
    ADD_COUNT(line, ngettext("solution %u cell", "solution %u cells", length), length);
    ADD_COUNT(line, ngettext("%u dead end", "%u dead ends", analysis->dead_ends),
              analysis->dead_ends);
    ADD_COUNT(line, _("difficulty %u"), (guint)lround(analysis->difficulty));
    return g_string_free(line, FALSE);
}
