/* The editing tools, and the toolbox that passes pointer events to the selected one.
 *
 * Points are in cell pitches. A drag reaches a tool as closely spaced points, so that a fast
 * pointer skips nothing. */
#pragma once

#include "canvas/viewport.h"
#include "document/document.h"
#include "maze/scene.h"
#include "paint/cairo-painter.h"

#include <gtk/gtk.h>

#define MW_HIGHLIGHT_COLOR ((MwColor){0x35, 0x84, 0xe4, TRUE})
#define MW_BALANCE_COLOR ((MwColor){0xff, 0x78, 0x00, TRUE})

typedef enum {
    MW_TOOL_WALLS,
    MW_TOOL_ENTRY,
    MW_TOOL_EXIT,
    MW_TOOL_ROUTE,
    MW_TOOL_FALSE_PATH,
    MW_TOOL_ITEMS,
    MW_TOOL_LOCK,
    MW_TOOL_REGION,
    MW_TOOL_OUTLINE,
    MW_TOOL_PLAY,
    MW_TOOLS,
} MwToolKind;

/* A tool's state is reset when this changes. */
typedef enum {
    MW_DEPENDS_ON_MAZE, /* reset by a new maze, but not by an edit */
    MW_DEPENDS_ON_WALLS,
    MW_DEPENDS_ON_GRID,
} MwToolBasis;

typedef enum {
    MW_PLACES_TEXT,
    MW_PLACES_PICTURE,
    MW_PLACES_COLOR,
} MwPlacing;

/* What the item tool places next. Its strings are reference-counted, and may be NULL. */
typedef struct {
    MwPlacing placing;
    char *text, *image;
    guint width;
    MwColor color;
} MwNextItem;

typedef struct MwToolbox MwToolbox;

/* The state is zeroed memory of the type's size. Any function but `press` may be NULL. */
typedef struct {
    MwChoice choice;         /* the blurb says how to use it */
    const char *apply_label; /* untranslated, for a tool that has `apply` */
    guint key;
    gsize size;
    gboolean needs_walls, aims_at_sides;
    MwToolBasis basis;
    void (*press)(MwToolbox *box, gpointer state, MwPoint point);
    void (*visit)(MwToolbox *box, gpointer state, MwPoint point);
    void (*release)(MwToolbox *box, gpointer state);
    /* The pointer has moved, or the maze under it has changed. */
    void (*hover)(MwToolbox *box, gpointer state);
    void (*steer)(MwToolbox *box, gpointer state, MwPoint direction);
    void (*apply)(MwToolbox *box, gpointer state);
    void (*draw)(MwToolbox *box, gpointer state, MwCairoPainter *painter);
    void (*clear)(gpointer state);
} MwToolType;

struct MwToolbox {
    MwDocument *document;
    GtkWidget *widget;
    const MwScene *scene;
    MwViewport *viewport;

    gboolean keep_perfect;
    guint32 search_budget; /* the cells that keeping it perfect may visit on the main thread */
    gboolean boxed;        /* regions are dragged as boxes, not brushed */
    MwAlgorithm region_algorithm;
    MwNextItem next_item;

    MwToolKind kind;
    MwToolKind acting; /* `kind`, unless the wall tool is over an entry or exit marker */
    gpointer states[MW_TOOLS];
    MwPoint pointer;
    gboolean hovering, pressed;
};

const MwChoice *mw_tool_choice(guint index);
const MwToolType *mw_tool_type(MwToolKind kind);

void mw_toolbox_init(MwToolbox *box, MwDocument *document, GtkWidget *widget, const MwScene *scene,
                     MwViewport *viewport);
void mw_toolbox_clear(MwToolbox *box);
void mw_toolbox_select(MwToolbox *box, MwToolKind kind);
/* Drops whatever the tools have half done. */
void mw_toolbox_reset(MwToolbox *box);
/* These reset only the tool state that the change has made invalid; see MwToolBasis. */
void mw_toolbox_note_edit(MwToolbox *box);
void mw_toolbox_note_new_maze(MwToolbox *box, gboolean same_grid);
void mw_toolbox_refresh(MwToolbox *box);

void mw_toolbox_hover(MwToolbox *box, MwPoint point);
void mw_toolbox_leave(MwToolbox *box);
void mw_toolbox_press(MwToolbox *box, MwPoint point);
void mw_toolbox_drag(MwToolbox *box, MwPoint point);
void mw_toolbox_release(MwToolbox *box);
/* Whether the tool takes the arrow keys for itself. */
gboolean mw_toolbox_steer(MwToolbox *box, MwPoint direction);
void mw_toolbox_apply(MwToolbox *box);
/* Gives the picture that was placed or moved last the width of the next one. */
void mw_toolbox_resize_picture(MwToolbox *box);

gboolean mw_toolbox_aims_at_sides(const MwToolbox *box);
void mw_toolbox_draw(MwToolbox *box, MwCairoPainter *painter);

/* Translucent highlights, which stay visible however small the cells are. */
void mw_highlight_cell(MwCairoPainter *painter, const MwGrid *grid, MwCell cell, MwColor color,
                       gboolean filled);
void mw_highlight_side(MwCairoPainter *painter, const MwScene *scene, MwEdge edge, MwColor color);
