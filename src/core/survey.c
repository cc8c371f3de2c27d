#include "survey.h"

gboolean mw_survey_reset(MwSurvey *survey, const MwMaze *maze, GError **error)
{
    const guint32 slots = maze->grid->slots;
    if (!survey->from) {
        survey->from = mw_new(guint8, slots, error);
        survey->order = survey->from ? mw_new(MwCell, maze->grid->cell_count + 1, error) : NULL;
    }
    if (!survey->order)
        return FALSE;
    const guint8 *restrict cells = maze->cells;
    guint8 *restrict from = survey->from;
    for (MwCell cell = 0; cell < slots; cell++)
        from[cell] = cells[cell] & MW_SOLID;
    survey->count = 0;
    return TRUE;
}

void mw_survey_clear(MwSurvey *survey)
{
    g_clear_pointer(&survey->from, g_free);
    g_clear_pointer(&survey->order, g_free);
}

/* Takes cells from the queue, starting at `next`, for one stride. Returns the new `next`. */
MW_HOT guint32 spread(const MwLinks *links, const guint8 *cells, MwSurvey *survey, guint32 next)
{
    guint8 *from = survey->from;
    MwCell *order = survey->order;
    guint32 count = survey->count;
    for (const guint32 pause = next + MW_PROGRESS_STRIDE; next < count && next < pause; next++) {
        const MwCell cell = order[next];
        MW_FOR_EACH_SIDE (side, cells[cell] & MW_OPEN_SIDES & ~(1U << (from[cell] & 7))) {
            const MwCell other = mw_links_beyond(links, cells, cell, side);
            if (G_UNLIKELY(from[other]))
                continue;
            from[other] = (guint8)(MW_SURVEY_REACHED | mw_links_back(links, cell, side));
            order[count++] = other;
        }
    }
    survey->count = count;
    return next;
}

gboolean mw_survey_explore(MwSurvey *survey, const MwMaze *maze, MwCell root, MwCell goal,
                           const MwProgress *progress, GError **error)
{
    MwLinks links = maze->grid->links;
    guint32 next = survey->count;
    survey->from[root] = MW_SURVEY_REACHED | MW_NO_SIDE;
    survey->order[survey->count++] = root;
    for (;;) {
        MW_WITH_FOLDED_LINKS(links, next = spread(&links, maze->cells, survey, next));
        if (next == survey->count || mw_survey_has(survey, goal))
            return TRUE;
        if (!mw_progress_report(progress, next, maze->grid->cell_count, error))
            return FALSE;
    }
}

GArray *mw_survey_way_to(const MwSurvey *survey, const MwMaze *maze, MwCell cell)
{
    GArray *way = g_array_new(FALSE, FALSE, sizeof(MwCell));
    for (; mw_survey_has(survey, cell); cell = mw_survey_parent(survey, maze, cell))
        g_array_append_val(way, cell);
    for (guint i = 0; i < way->len / 2; i++) {
        const MwCell near = g_array_index(way, MwCell, i);
        g_array_index(way, MwCell, i) = g_array_index(way, MwCell, way->len - 1 - i);
        g_array_index(way, MwCell, way->len - 1 - i) = near;
    }
    return way;
}

GArray *mw_solve(const MwMaze *maze, const MwProgress *progress, GError **error)
{
    const MwCell entry = mw_maze_end_cell(maze, MW_ENTRY);
    const MwCell exit = mw_maze_end_cell(maze, MW_EXIT);
    if (entry == MW_NO_CELL || exit == MW_NO_CELL)
        return g_array_new(FALSE, FALSE, sizeof(MwCell));
    g_auto(MwSurvey) survey = {0};
    if (!mw_survey_reset(&survey, maze, error) ||
        !mw_survey_explore(&survey, maze, entry, exit, progress, error))
        return NULL;
    return mw_survey_way_to(&survey, maze, exit);
}
