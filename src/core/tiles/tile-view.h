/* A square maze seen as tiles: cells at odd coordinates, with walls and corner posts between. */
#pragma once

#include "maze/maze.h"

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
    guint trim;               /* 1 where the border is left out */
    guint widths[2];          /* in tiles: of the walls and posts, and of the cells */
    MwPosition ends[MW_ENDS]; /* -1,-1 if it is missing, or hidden among several */
    gboolean marks_ends;
    /* for each cell on the solution: bit 7, and its north or west side if the solution uses that */
    guint8 *on_solution;
} MwTileView;

/* `solution` may be NULL. Fails for any other grid. */
gboolean mw_tile_view_init(MwTileView *tile_view, const MwMaze *maze, gboolean border,
                           gboolean markers, const MwCellList *solution, GError **error);
/* Makes passages and walls several tiles wide. A tile maze uses `passage` for both. */
gboolean mw_tile_view_widen(MwTileView *tile_view, guint passage, guint wall, GError **error);
void mw_tile_view_clear(MwTileView *tile_view);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwTileView, mw_tile_view_clear)

/* Writes an MwTile for each column. `tiles` must have space for two more than that. */
void mw_tile_view_read_row(const MwTileView *tile_view, guint row, guint8 *tiles);

/* The tile maze that looks like this square maze. */
MwMaze *mw_maze_to_tiles(const MwMaze *maze, GError **error);

/* Returns the sides of a tile that lie on the edge of the grid. */
guint mw_tile_frame_sides(const MwMaze *maze, MwCell tile);
/* Whether it is a tile maze that needs no frame: its edge has only wall tiles and gaps. */
gboolean mw_maze_is_walled_by_tiles(const MwMaze *maze);

/* Returns the tile maze with one more tile of wall all round. An endpoint at the edge moves out
 * into the ring. */
MwMaze *mw_maze_add_wall_ring(const MwMaze *maze, GError **error);
