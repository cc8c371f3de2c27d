/* A square maze seen as tiles: cells at odd coordinates, with walls and corner posts between. */
#pragma once

#include "maze.h"

typedef enum {
    MW_TILE_WALL,
    MW_TILE_FLOOR,
    MW_TILE_ENTRY,
    MW_TILE_EXIT,
    MW_TILE_SOLUTION,
} MwTile;

/* Reads a square or tile maze row by row, without a copy. */
typedef struct {
    const MwMaze *maze;
    guint columns, rows;
    guint trim;                  /* 1 where the border is left out */
    MwPosition markers[MW_ENDS]; /* off the grid where there is none */
    guint8 *on_solution;         /* for each cell, the sides that the solution takes, with bit 7 */
} MwTiling;

/* `solution` may be NULL. Fails for any other grid. */
gboolean mw_tiling_init(MwTiling *tiling, const MwMaze *maze, gboolean border, gboolean markers,
                        const GArray *solution, GError **error);
void mw_tiling_clear(MwTiling *tiling);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwTiling, mw_tiling_clear)

/* Writes an MwTile for each column. `tiles` needs room for two more. */
void mw_tiling_read_row(const MwTiling *tiling, guint row, guint8 *tiles);

/* The tile maze that looks like this square maze. */
MwMaze *mw_maze_to_tiles(const MwMaze *maze, GError **error);
