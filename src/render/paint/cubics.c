#include "cubics.h"

/* One cubic for each eighth of a turn or less, which is off by four millionths of the radius. */
static guint follow_arc(MwPoint center, MwPoint from, MwPoint to, MwCubic cubics[2])
{
    MwPoint ends[3] = {mw_point_minus(from, center), mw_point_minus(to, center)};
    const double radius = mw_point_length(ends[0]);
    guint pieces = 1;
    if (mw_point_dot(ends[0], ends[1]) < G_SQRT2 / 2 * radius * radius) {
        ends[2] = ends[1];
        ends[1] = mw_point_with_length(mw_point_between(ends[0], ends[2], 0.5), radius);
        pieces = 2;
    }
    for (guint i = 0; i < pieces; i++) {
        const MwPoint a = ends[i];
        const MwPoint b = ends[i + 1];
        const double cosine = mw_point_dot(a, b) / (radius * radius);
        const double half_cosine = sqrt((1 + cosine) / 2);
        const double reach =
            2 * mw_point_cross(a, b) / (radius * radius) / (3 * half_cosine * (1 + half_cosine));
        cubics[i] = (MwCubic){{center.x + a.x - reach * a.y, center.y + a.y + reach * a.x},
                              {center.x + b.x + reach * b.y, center.y + b.y - reach * b.x},
                              {center.x + b.x, center.y + b.y}};
    }
    return pieces;
}

guint mw_cubics_for(MwStepKind kind, MwPoint from, MwPoint via, MwPoint to, MwCubic cubics[2])
{
    if (kind == MW_STEP_ARC)
        return follow_arc(via, from, to, cubics);
    cubics[0] =
        (MwCubic){mw_point_between(from, via, 2.0 / 3), mw_point_between(to, via, 2.0 / 3), to};
    return 1;
}
