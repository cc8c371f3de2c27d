#include "puzzle.h"

#include "analysis/analysis.h"
#include "maze/scene.h"

#include <glib/gi18n.h>

static guint draw_id(void)
{
    static gint last;
    return (guint)g_atomic_int_add(&last, 1) + 1;
}

/* This is FNV-1a. Books store the result, so it must not change. */
static guint64 take_fingerprint(const MwMaze *maze)
{
    const guint64 prime = 0x100000001b3;
    guint64 hash = (0xcbf29ce484222325 ^ maze->grid->kind ^ (guint64)maze->grid->rows << 8) * prime;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        const MwPosition at = mw_grid_locate(maze->grid, cell);
        hash = (hash ^ (guint)at.column) * prime;
        hash =
            (hash ^ (maze->cells[cell] & (mw_maze_inner_sides(maze, cell) | MW_CROSSING))) * prime;
    }
    return hash;
}

MwPuzzle *mw_puzzle_new(MwDesign *design, const MwPuzzle *model, const MwProgress *progress,
                        GError **error)
{
    g_autoptr(MwPuzzle) puzzle = g_atomic_rc_box_new0(MwPuzzle);
    puzzle->id = model ? model->id : draw_id();
    puzzle->own_settings = model ? g_strdupv(model->own_settings) : NULL;
    puzzle->design = design;
    g_autoptr(MwAnalysis) analysis = mw_analyse(design->maze, MW_ANALYSE_MEASURES, progress, error);
    if (!analysis)
        return NULL;
    puzzle->score = analysis->difficulty;
    puzzle->fingerprint = take_fingerprint(design->maze);
    if (analysis->solution->len == 0)
        return g_steal_pointer(&puzzle);
    puzzle->solution = mw_solution_path_new(design->maze->grid, analysis->solution,
                                            mw_design_shades_solution(design), error);
    return puzzle->solution ? g_steal_pointer(&puzzle) : NULL;
}

MwPuzzle *mw_puzzle_copy(const MwPuzzle *puzzle)
{
    MwPuzzle *copy = g_atomic_rc_box_new(MwPuzzle);
    *copy = *puzzle;
    copy->design = mw_design_copy(puzzle->design);
    copy->next_seed = puzzle->next_seed ? g_ref_string_acquire(puzzle->next_seed) : NULL;
    copy->own_settings = g_strdupv(puzzle->own_settings);
    copy->solution = puzzle->solution ? mw_solution_path_ref(puzzle->solution) : NULL;
    return copy;
}

MwPuzzle *mw_puzzle_duplicate(const MwPuzzle *puzzle)
{
    MwPuzzle *copy = mw_puzzle_copy(puzzle);
    copy->id = draw_id();
    return copy;
}

gboolean mw_puzzle_check_solvable(const MwPuzzle *puzzle, GError **error)
{
    return puzzle->solution ||
           mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   _("It has no way from an entry to an exit; repair it first"));
}

MwPuzzle *mw_puzzle_ref(MwPuzzle *puzzle)
{
    return g_atomic_rc_box_acquire(puzzle);
}

static void clear_puzzle(gpointer data)
{
    MwPuzzle *puzzle = data;
    mw_design_free(puzzle->design);
    mw_set_text(&puzzle->next_seed, NULL);
    g_strfreev(puzzle->own_settings);
    g_clear_pointer(&puzzle->solution, mw_solution_path_unref);
}

void mw_puzzle_unref(MwPuzzle *puzzle)
{
    g_atomic_rc_box_release_full(puzzle, clear_puzzle);
}
