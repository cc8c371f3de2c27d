#include "turn-motions.h"

#define TOLERANCE 1e-4

static MwMotion mirror_in(MwPoint axis)
{
    const double across = 2 * axis.x * axis.y;
    return (MwMotion){{2 * axis.x * axis.x - 1, across}, {across, 2 * axis.y * axis.y - 1}, {0, 0}};
}

MwMotion mw_turn_motion(MwTurn turn, const MwGrid *grid)
{
    const MwPoint up =
        grid->type->is_disc
            ? mw_point_with_length(mw_grid_corner(grid, mw_edge(grid->row[0].first, 0)), 1)
            : (MwPoint){0, -1};
    const MwMotion motions[] = {[MW_TURN_MIRROR] = mirror_in(up),
                                [MW_TURN_FLIP] = mirror_in((MwPoint){-up.y, up.x}),
                                [MW_TURN_RIGHT] = {{0, 1}, {-1, 0}},
                                [MW_TURN_LEFT] = {{0, -1}, {1, 0}},
                                [MW_TURN_HALF] = {{-1, 0}, {0, -1}}};
    return motions[turn];
}

MwCell mw_turn_cell(MwMotion motion, const MwGrid *from, const MwGrid *to, MwCell cell)
{
    const MwPoint point = mw_motion_apply(motion, mw_grid_center(from, cell));
    const MwCell image = mw_grid_cell_at(to, point);
    return image && mw_point_distance(point, mw_grid_center(to, image)) < TOLERANCE ? image
                                                                                    : MW_NO_CELL;
}

guint mw_turn_side(MwMotion motion, const MwGrid *from, const MwGrid *to, MwEdge edge, MwCell image)
{
    return mw_edge_side(
        mw_grid_nearest_side(to, image, mw_motion_apply(motion, mw_grid_side_middle(from, edge))));
}

static gboolean keeps_form(MwMotion motion, const MwGrid *from, const MwGrid *to, MwCell cell,
                           MwCell image)
{
    const MwEdge edge = mw_edge(cell, 0);
    const MwEdge moved = mw_edge(image, mw_turn_side(motion, from, to, edge, image));
    return mw_point_distance(mw_motion_apply(motion, mw_grid_side_middle(from, edge)),
                             mw_grid_side_middle(to, moved)) < TOLERANCE;
}

static MwCell cell_nearest(const MwGrid *grid, MwPoint point)
{
    const MwCell cell = mw_grid_cell_at(grid, point);
    return cell ? cell : grid->row[grid->rows / 2].first + grid->row[grid->rows / 2].length / 2;
}

guint mw_turn_fit(MwMotion motion, const MwGrid *from, const MwGrid *to, MwPoint near,
                  MwMotion fitted[MW_MAX_SHIFTS])
{
    const MwCell cell = cell_nearest(from, near);
    const MwPoint center = mw_grid_center(from, cell);
    const MwCell nearest = cell_nearest(to, mw_motion_apply(motion, center));
    guint count = 0;
    for (guint i = 0; i <= mw_links_side_count(&to->links, nearest); i++) {
        const MwCell image = i ? mw_grid_neighbour(to, nearest, i - 1) : nearest;
        const MwMotion shifted = mw_motion_pin(motion, center, mw_grid_center(to, image));
        if (!keeps_form(shifted, from, to, cell, image))
            continue;
        guint place = count++;
        for (; place > 0 && mw_point_distance(fitted[place - 1].origin, motion.origin) >
                                mw_point_distance(shifted.origin, motion.origin) + TOLERANCE;
             place--)
            fitted[place] = fitted[place - 1];
        fitted[place] = shifted;
    }
    return count;
}
