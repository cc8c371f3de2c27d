#include "fence.h"

#define COMFORTABLE_MARGIN 0.1
/* What a step away from home costs, beside a step of margin. */
#define HOME_PULL 0.05
#define COARSE_STEP 0.3
#define MOST_COARSE_STEPS 14
#define REFINEMENTS 4U

double mw_fence_way_margin(const GArray *fence, MwPoint from, MwPoint to)
{
    double margin = HUGE_VAL;
    for (guint i = 0; i < fence->len; i++) {
        const MwFencePart *part = &g_array_index(fence, MwFencePart, i);
        if (!part->open)
            margin =
                fmin(margin, mw_segments_distance(from, to, part->from, part->to) - part->keep);
    }
    return margin;
}

typedef struct {
    const GArray *fence;
    MwPoint home, best;
    double margin, merit;
} Search;

static void consider(Search *search, MwPoint point)
{
    const double pull = HOME_PULL * mw_point_distance(point, search->home);
    gboolean inside = FALSE;
    double margin = HUGE_VAL;
    for (guint i = 0; i < search->fence->len; i++) {
        const MwFencePart *part = &g_array_index(search->fence, MwFencePart, i);
        const double own = mw_segment_distance(part->from, part->to, point) - part->keep;
        if (own - pull <= search->merit)
            return;
        margin = MIN(margin, own);
        inside ^= mw_segment_is_right_of(part->from, part->to, point);
    }
    const double merit = MIN(margin, COMFORTABLE_MARGIN) - pull;
    if (inside && merit > search->merit + 1e-9)
        *search = (Search){search->fence, search->home, point, margin, merit};
}

static void search_coarsely(Search *search)
{
    MwRect bounds = MW_EMPTY_RECT;
    for (guint i = 0; i < search->fence->len; i++)
        bounds = mw_rect_include(bounds, g_array_index(search->fence, MwFencePart, i).from);
    const int columns = (int)CLAMP(mw_rect_width(bounds) / COARSE_STEP, 2, MOST_COARSE_STEPS);
    const int rows = (int)CLAMP(mw_rect_height(bounds) / COARSE_STEP, 2, MOST_COARSE_STEPS);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++)
            consider(search,
                     (MwPoint){bounds.left + (column + 0.5) * mw_rect_width(bounds) / columns,
                               bounds.top + (row + 0.5) * mw_rect_height(bounds) / rows});
    }
}

MwPoint mw_fence_find_center(const GArray *fence, MwPoint home, double *margin)
{
    static const MwPoint around[] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                     {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    Search search = {fence, home, home, -1, -HUGE_VAL};
    consider(&search, home);
    if (search.margin < COMFORTABLE_MARGIN) {
        search_coarsely(&search);
        for (guint i = 1; i <= REFINEMENTS; i++) {
            const MwPoint from = search.best;
            for (guint k = 0; k < G_N_ELEMENTS(around); k++)
                consider(&search, mw_point_advance(from, around[k], COARSE_STEP / (1U << i)));
        }
    }
    *margin = search.margin;
    return search.best;
}
