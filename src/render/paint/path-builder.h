/* Builds paths for a painter, merging straight runs and arcs as they come. */
#pragma once

#include "grid/grid.h"
#include "painter.h"

typedef struct {
    MwPainter *painter;
    MwPen pen;
    MwArcTest is_arc; /* NULL where all lines are straight */
    gboolean begun, was_split;
    MwStep *steps;
    guint count, capacity;
} MwPath;

/* Lines follow the curves of `grid`, which may be NULL. */
MwPath mw_path_begin(MwPainter *painter, MwPen pen, const MwGrid *grid);
/* Draws what is left. A path with nothing in it leaves no trace. */
void mw_path_end(MwPath *path);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MwPath, mw_path_end)

/* Draws the path so far. A fill is never split automatically, so call this where it safely can
 * be. */
void mw_path_flush(MwPath *path);

void mw_path_move(MwPath *path, MwPoint point);
void mw_path_to(MwPath *path, MwPoint point);
void mw_path_curve(MwPath *path, MwPoint via, MwPoint point);
void mw_path_close(MwPath *path);

void mw_path_polygon(MwPath *path, const MwPoint *corners, guint count);
void mw_path_rect(MwPath *path, MwRect rect);
void mw_path_disc(MwPath *path, MwPoint center, double radius);
void mw_path_star(MwPath *path, MwPoint center, double radius);
void mw_path_cell(MwPath *path, const MwGrid *grid, MwCell cell);
void mw_path_side(MwPath *path, const MwGrid *grid, MwEdge edge);

/* Draws a text as the outlines of its letters. Emoji have no outlines, and are left out. */
void mw_paint_glyphs(MwPainter *painter, const MwText *text, MwPoint origin, MwColor color);
/* `origin` is where the layout's own origin goes. */
void mw_paint_text_at(MwPainter *painter, const MwText *text, MwPoint origin, MwColor color);
/* Draws the text with the top of its box at `top` and its middle at `x`. */
void mw_paint_text(MwPainter *painter, const MwText *text, double x, double top, MwColor color);
