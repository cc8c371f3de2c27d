#include "balance.h"

#include "errors.h"

#include <glib/gi18n.h>

static gboolean is_same_side(const MwMaze *maze, MwEdge edge, MwEdge other)
{
    return other != MW_NO_EDGE && (edge == other || mw_grid_twin(maze->grid, edge) == other);
}

gboolean mw_balance_is_toggled(const MwBalanceChoice *choice, MwEdge edge)
{
    return is_same_side(choice->maze, edge, choice->query.toggled);
}

static gboolean is_spared(const MwBalanceChoice *choice, MwEdge edge)
{
    GHashTable *spared = choice->query.spared;
    return spared && (g_hash_table_contains(spared, GUINT_TO_POINTER(edge)) ||
                      g_hash_table_contains(
                          spared, GUINT_TO_POINTER(mw_grid_twin(choice->maze->grid, edge))));
}

void mw_balance_consider(MwBalanceChoice *choice, MwEdge edge)
{
    const MwMaze *maze = choice->maze;
    const double distance =
        is_same_side(maze, edge, choice->query.favourite)
            ? 0
            : mw_point_distance(mw_grid_side_middle(maze->grid, choice->query.toggled),
                                mw_grid_side_middle(maze->grid, edge));
    if ((!choice->best || distance < choice->best_distance) && !mw_maze_is_pinned(maze, edge) &&
        !mw_balance_is_toggled(choice, edge) && !is_spared(choice, edge)) {
        choice->best = edge;
        choice->best_distance = distance;
    }
}

MwBalance mw_balance_conclude(const MwBalanceChoice *choice, MwEdge *balance, GError **error)
{
    *balance = choice->best;
    if (choice->best != MW_NO_EDGE)
        return MW_BALANCE_FOUND;
    g_set_error_literal(
        error, MW_ERROR, MW_ERROR_IMPOSSIBLE,
        mw_maze_is_open(choice->maze, choice->query.toggled)
            ? _("No other wall can open to reach the part that this cuts off")
            : _("Every other passage on this loop is locked, crossing or just drawn"));
    return MW_BALANCE_FAILED;
}
