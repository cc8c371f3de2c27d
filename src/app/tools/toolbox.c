#include "tools.h"

#include "mending.h"

/* The spacing of the points of a drag, in cell pitches. */
#define DRAG_STEP 0.1
/* Visiting this many cells takes a few milliseconds. */
#define SEARCH_BUDGET 150000U

static const MwToolType *const types[MW_TOOLS] = {
    &mw_wall_tool, &mw_entry_tool, &mw_exit_tool,   &mw_route_tool,   &mw_false_path_tool,
    &mw_item_tool, &mw_lock_tool,  &mw_region_tool, &mw_outline_tool, &mw_play_tool};

const MwChoice *mw_tool_choice(guint index)
{
    return index < MW_TOOLS ? &types[index]->choice : NULL;
}

const MwToolType *mw_tool_type(MwToolKind kind)
{
    return types[kind];
}

void mw_toolbox_init(MwToolbox *box, MwDocument *document, GtkWidget *widget, const MwScene *scene,
                     MwViewport *viewport)
{
    *box = (MwToolbox){.document = document,
                       .widget = widget,
                       .scene = scene,
                       .viewport = viewport,
                       .search_budget = SEARCH_BUDGET};
    for (MwToolKind kind = 0; kind < MW_TOOLS; kind++)
        box->states[kind] = g_malloc0(types[kind]->size);
}

static void clear_state(MwToolbox *box, MwToolKind kind)
{
    if (types[kind]->clear)
        types[kind]->clear(box->states[kind]);
    memset(box->states[kind], 0, types[kind]->size);
}

void mw_toolbox_clear(MwToolbox *box)
{
    for (MwToolKind kind = 0; kind < MW_TOOLS; kind++) {
        clear_state(box, kind);
        g_free(box->states[kind]);
    }
    mw_set_text(&box->next_item.text, NULL);
    mw_set_text(&box->next_item.image, NULL);
}

const MwMarker *mw_toolbox_marker_at(const MwToolbox *box, MwPoint point)
{
    for (const MwMarker *marker = box->scene->markers;
         marker < box->scene->markers + box->scene->marker_count; marker++) {
        if (mw_rect_contains(marker->label_box, point) ||
            mw_rect_contains(marker->letter_box, point) ||
            (marker->sign != MW_SIGN_NONE &&
             mw_point_distance(marker->center, point) < 0.45 * marker->size))
            return marker;
    }
    return NULL;
}

static MwToolKind tool_at(const MwToolbox *box, MwPoint point)
{
    const MwMarker *marker = box->kind == MW_TOOL_WALLS ? mw_toolbox_marker_at(box, point) : NULL;
    if (!marker)
        return box->kind;
    return marker->end == MW_ENTRY ? MW_TOOL_ENTRY : MW_TOOL_EXIT;
}

void mw_toolbox_refresh(MwToolbox *box)
{
    if (!box->pressed) {
        box->acting = box->hovering ? tool_at(box, box->pointer) : box->kind;
        if (types[box->acting]->hover)
            types[box->acting]->hover(box, box->states[box->acting]);
    }
    gtk_widget_queue_draw(box->widget);
}

void mw_toolbox_note_edit(MwToolbox *box)
{
    if (types[box->kind]->basis == MW_DEPENDS_ON_WALLS)
        mw_toolbox_note_new_maze(box, TRUE);
    else
        mw_toolbox_refresh(box);
}

void mw_toolbox_note_new_maze(MwToolbox *box, gboolean same_grid)
{
    box->pressed = box->hovering = FALSE;
    for (MwToolKind kind = 0; kind < MW_TOOLS; kind++) {
        if (!same_grid || types[kind]->basis != MW_DEPENDS_ON_GRID)
            clear_state(box, kind);
    }
    mw_toolbox_refresh(box);
}

void mw_toolbox_reset(MwToolbox *box)
{
    /* What a stroke has painted so far stays, and may have to be made perfect. */
    if (box->acting == MW_TOOL_OUTLINE || box->acting == MW_TOOL_WALLS)
        mw_toolbox_release(box);
    mw_toolbox_note_new_maze(box, FALSE);
    mw_document_end_edit(box->document);
}

void mw_toolbox_select(MwToolbox *box, MwToolKind kind)
{
    box->kind = kind;
    mw_document_withdraw_notice(box->document);
    mw_toolbox_reset(box);
}

void mw_toolbox_hover(MwToolbox *box, MwPoint point)
{
    if (box->pressed)
        return;
    box->pointer = point;
    box->hovering = TRUE;
    mw_toolbox_refresh(box);
    gtk_widget_set_cursor_from_name(box->widget, box->acting != box->kind ? "grab" : NULL);
}

void mw_toolbox_leave(MwToolbox *box)
{
    box->hovering = FALSE;
    mw_toolbox_refresh(box);
}

void mw_toolbox_press(MwToolbox *box, MwPoint point)
{
    mw_toolbox_release(box);
    box->pointer = point;
    box->acting = tool_at(box, point);
    box->hovering = box->pressed = TRUE;
    mw_document_withdraw_notice(box->document);
    types[box->acting]->press(box, box->states[box->acting], point);
    mw_document_show_edit(box->document);
    gtk_widget_queue_draw(box->widget);
}

void mw_toolbox_drag(MwToolbox *box, MwPoint point)
{
    if (!box->pressed)
        return;
    const MwPoint from = box->pointer;
    const guint steps = (guint)ceil(mw_point_distance(from, point) / DRAG_STEP);
    box->pointer = point;
    for (guint step = 1; step <= steps && types[box->acting]->visit; step++)
        types[box->acting]->visit(box, box->states[box->acting],
                                  mw_point_between(from, point, (double)step / steps));
    mw_document_show_edit(box->document);
    gtk_widget_queue_draw(box->widget);
}

void mw_toolbox_release(MwToolbox *box)
{
    if (!box->pressed)
        return;
    box->pressed = FALSE;
    if (types[box->acting]->release)
        types[box->acting]->release(box, box->states[box->acting]);
    mw_toolbox_refresh(box);
}

gboolean mw_toolbox_steer(MwToolbox *box, MwPoint direction)
{
    if (types[box->kind]->steer)
        types[box->kind]->steer(box, box->states[box->kind], direction);
    return types[box->kind]->steer != NULL;
}

void mw_toolbox_apply(MwToolbox *box)
{
    if (types[box->kind]->apply)
        types[box->kind]->apply(box, box->states[box->kind]);
    gtk_widget_queue_draw(box->widget);
}

gboolean mw_toolbox_aims_at_sides(const MwToolbox *box)
{
    return types[box->kind]->aims_at_sides &&
           !(box->kind == MW_TOOL_WALLS && mw_maze_has_tiles(mw_toolbox_maze(box)));
}

void mw_toolbox_draw(MwToolbox *box, MwCairoPainter *painter)
{
    if (types[box->acting]->draw)
        types[box->acting]->draw(box, box->states[box->acting], painter);
}

static gboolean repair_near(MwDesign *design, gconstpointer focus, const MwProgress *progress,
                            GError **error)
{
    return mw_design_repair_near(design, *(const MwPoint *)focus, progress, error);
}

void mw_toolbox_end_and_mend(MwToolbox *box, MwPoint focus)
{
    mw_document_run_command(box->document, (MwMazeCommand){.label = _("Keeping it perfect…"),
                                                           .run = repair_near,
                                                           .data = g_memdup2(&focus, sizeof focus),
                                                           .amends = TRUE});
}

void mw_toolbox_end_rough_edit(MwToolbox *box, MwPoint focus)
{
    const MwMaze *maze = mw_toolbox_maze(box);
    if (box->keep_perfect && !mw_maze_has_tiles(maze) && mw_document_has_edited(box->document))
        mw_toolbox_end_and_mend(box, focus);
    else
        mw_document_end_edit(box->document);
}

static void paint_cell(MwToolbox *box, MwCell cell, gboolean solid)
{
    const MwMaze *shown = mw_toolbox_maze(box);
    if (cell == MW_NO_CELL || solid != mw_maze_is_floor(shown, cell))
        return;
    if (mw_layer_find(shown->layer,
                      MW_COVERING_KINDS | MW_KIND(MW_ITEM_LABEL) | MW_KIND(MW_ITEM_FALSE_PATH),
                      cell)) {
        mw_document_notify(box->document, _("Something is placed here; move it first"));
        return;
    }
    if (cell == mw_maze_end_cell(shown, MW_ENTRY) || cell == mw_maze_end_cell(shown, MW_EXIT) ||
        mw_layer_find(shown->layer, MW_FALSE_END_KINDS, cell)) {
        mw_document_notify(box->document, _("The entry or exit is here; move it first"));
        return;
    }
    MwMaze *maze = mw_document_edit(box->document);
    if (maze)
        mw_maze_set_solid(maze, cell, solid);
}

void mw_toolbox_paint_cell(MwToolbox *box, MwCell cell, gboolean solid)
{
    const MwSymmetry symmetry = mw_toolbox_symmetry(box);
    for (guint i = 0; i < MAX(symmetry.order, 1); i++) {
        paint_cell(box, cell, solid);
        cell = mw_symmetry_next_cell(&symmetry, mw_toolbox_maze(box)->grid, cell);
    }
}
