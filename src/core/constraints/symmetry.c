#include "symmetry.h"

#include "errors.h"
#include "maze/boundary.h"
#include "mesh/mesh.h"
#include "route.h"
#include "transform/turn-motions.h"

#include <glib/gi18n.h>

MW_DEFINE_CHOICES(mw_symmetry_choice, {"none", N_("None"), NULL}, {"mirror", N_("Mirror"), NULL},
                  {"half-turn", N_("Half Turn"), NULL}, {"quarter-turn", N_("Quarter Turn"), NULL})

gboolean mw_symmetry_check(MwSymmetryKind kind, MwGridKind grid, GError **error)
{
    const MwGridType *type = mw_grid_type(grid);
    const gboolean has_it =
        !type->is_free_form && grid != MW_GRID_TILE &&
        (kind != MW_SYMMETRY_QUARTER_TURN || type->square_cells || type->is_disc);
    return kind == MW_SYMMETRY_NONE || has_it ||
           mw_fail(error, MW_ERROR_USAGE,
                   _("The %s grid has no %s symmetry; the square, weave and circle grids have all"),
                   type->choice.name, mw_symmetry_choice(kind)->name);
}

static MwPoint find_middle(const MwSymmetry *symmetry, MwPoint near)
{
    MwPoint sum = {0, 0};
    for (guint i = 0; i < symmetry->order; i++) {
        near = mw_motion_apply(symmetry->motion, near);
        sum = mw_point_advance(sum, near, 1.0 / symmetry->order);
    }
    return sum;
}

MwSymmetry mw_symmetry_of(const MwMaze *maze, MwSymmetryKind kind)
{
    static const MwTurn turns[] = {[MW_SYMMETRY_MIRROR] = MW_TURN_MIRROR,
                                   [MW_SYMMETRY_HALF_TURN] = MW_TURN_HALF,
                                   [MW_SYMMETRY_QUARTER_TURN] = MW_TURN_RIGHT};
    const MwGrid *lattice = mw_grid_uncut(maze->grid);
    if (kind == MW_SYMMETRY_NONE || !mw_symmetry_check(kind, lattice->kind, NULL))
        return (MwSymmetry){0};
    MwSymmetry symmetry = {kind == MW_SYMMETRY_QUARTER_TURN ? 4 : 2,
                           mw_turn_motion(turns[kind], lattice)};
    if (lattice->type->is_disc)
        return symmetry;
    const MwPoint middle = mw_rect_center(mw_floor_bounds(maze));
    MwMotion fitted[MW_MAX_SHIFTS];
    const guint count = mw_turn_fit(mw_motion_pin(symmetry.motion, middle, middle), lattice,
                                    lattice, middle, fitted);
    for (guint i = 0; i < count; i++) {
        symmetry.motion = fitted[i];
        symmetry.middle = find_middle(&symmetry, middle);
        /* A mirror image that is also shifted along its axis is no symmetry. */
        if (mw_point_distance(symmetry.middle, mw_motion_apply(fitted[i], symmetry.middle)) < 1e-6)
            return symmetry;
    }
    return (MwSymmetry){0};
}

MwCell mw_symmetry_next_cell(const MwSymmetry *symmetry, const MwGrid *grid, MwCell cell)
{
    const MwGrid *lattice = mw_grid_uncut(grid);
    return symmetry->order > 1 && cell ? mw_turn_cell(symmetry->motion, lattice, lattice, cell)
                                       : MW_NO_CELL;
}

gboolean mw_symmetry_trim(MwMaze *maze, MwSymmetryKind kind, GError **error)
{
    const MwGrid *grid = maze->grid;
    const MwSymmetry symmetry = mw_symmetry_of(maze, kind);
    if (symmetry.order < 2 || grid->type->is_disc)
        return TRUE;
    if (symmetry.order == 4 && grid->columns != grid->rows)
        return mw_fail(error, MW_ERROR_USAGE, _("A quarter turn needs as many rows as columns"));
    for (guint row = 0; row < grid->rows && grid->columns > 2; row++) {
        const MwCell ends[] = {grid->row[row].first, grid->row[row].first + grid->columns - 1};
        for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
            if (mw_symmetry_next_cell(&symmetry, grid, ends[i]) == MW_NO_CELL)
                mw_maze_set_solid(maze, ends[i], TRUE);
        }
    }
    return TRUE;
}

void mw_symmetry_spread(const MwSymmetry *symmetry, const MwGrid *grid, guint8 *marks)
{
    for (MwCell cell = 1; cell < grid->slots && symmetry->order > 1; cell++) {
        MwCell image = marks[cell] ? cell : MW_NO_CELL;
        for (guint i = 1;
             i < symmetry->order && (image = mw_symmetry_next_cell(symmetry, grid, image)); i++)
            marks[image] = marks[cell];
    }
}

guint mw_symmetry_list_sides(const MwSymmetry *symmetry, const MwMaze *maze, MwEdge edge,
                             MwEdge sides[MW_MAX_IMAGES])
{
    const MwGrid *grid = maze->grid;
    const MwEdge twin = mw_grid_twin(grid, edge);
    MwCell cells[] = {mw_edge_cell(edge), mw_edge_cell(twin)};
    guint count = 1;
    sides[0] = edge;
    for (guint i = 1; i < symmetry->order && mw_maze_is_floor(maze, mw_edge_cell(twin)); i++) {
        for (guint k = 0; k < 2; k++)
            cells[k] = mw_symmetry_next_cell(symmetry, grid, cells[k]);
        const MwEdge image = mw_maze_is_floor(maze, cells[0]) && mw_maze_is_floor(maze, cells[1])
                                 ? mw_route_side_between(grid, cells[0], cells[1])
                                 : MW_NO_EDGE;
        if (image == edge || image == twin)
            break;
        if (image != MW_NO_EDGE)
            sides[count++] = image;
    }
    return count;
}
