/* Writes a maze on any grid as JSON lists of cells and passages. */
#include "writers.h"

#include "instructions.h"
#include "json-fragments.h"
#include "mesh/mesh.h"

typedef struct {
    MwOutput *output;
    const MwMaze *maze;
    gboolean any;
} List;

static void begin_item(List *list)
{
    mw_output_puts(list->output, list->any ? ", " : "");
    list->any = TRUE;
}

static void add_cell(List *list, MwCell cell)
{
    begin_item(list);
    mw_json_cell(list->output, list->maze->grid, cell);
}

static void write_coordinates(MwOutput *output, MwPoint point)
{
    mw_output_number(output, point.x);
    mw_output_puts(output, ", ");
    mw_output_number(output, point.y);
}

static void add_point(List *list, MwPoint point)
{
    begin_item(list);
    mw_output_puts(list->output, "[");
    write_coordinates(list->output, point);
    mw_output_puts(list->output, "]");
}

static void add_center(List *list, MwCell cell)
{
    add_point(list, mw_grid_center(list->maze->grid, cell));
}

static void add_corner(List *list, const MwMeshCorner *corner)
{
    const char side[] = {',', ' ', (char)('0' + corner->side), '\0'};
    begin_item(list);
    mw_output_puts(list->output, "[");
    write_coordinates(list->output, mw_spot_point(corner->at));
    mw_output_puts(list->output, ", ");
    mw_json_cell(list->output, list->maze->grid, corner->beyond);
    if (corner->side != MW_NO_SIDE)
        mw_output_puts(list->output, side);
    if (corner->via) {
        mw_output_puts(list->output, ", ");
        mw_output_number(list->output, corner->via);
    }
    mw_output_puts(list->output, "]");
}

static void add_form(List *list, MwCell cell)
{
    const MwGrid *grid = list->maze->grid;
    const MwMeshCell *form = mw_mesh_find(grid->mesh, cell);
    List corners = {list->output, list->maze, FALSE};
    if (!form)
        return;
    begin_item(list);
    mw_output_puts(list->output, "{\"cell\": ");
    mw_json_cell(list->output, grid, cell);
    mw_output_puts(list->output, ", \"center\": [");
    write_coordinates(list->output, mw_spot_point(form->center));
    mw_output_puts(list->output, "], \"corners\": [");
    for (guint32 i = 0; i < form->count; i++)
        add_corner(&corners, mw_mesh_corner(grid->mesh, form, i));
    for (guint32 i = 0; i < form->turns; i++) {
        mw_output_puts(list->output, i ? ", [" : "], \"turns\": [[");
        write_coordinates(list->output, mw_spot_point(mw_mesh_turn(grid->mesh, form, i)->at));
        mw_output_printf(list->output, ", %u]", mw_mesh_turn(grid->mesh, form, i)->side);
    }
    mw_output_puts(list->output, "]}");
}

static void add_passages(List *list, MwCell cell)
{
    MW_FOR_EACH_SIDE (side, mw_maze_passages(list->maze, cell)) {
        const MwCell other = mw_maze_beyond(list->maze, mw_edge(cell, side));
        if (other < cell)
            continue;
        begin_item(list);
        mw_output_puts(list->output, "[");
        mw_json_cell(list->output, list->maze->grid, cell);
        mw_output_puts(list->output, ", ");
        mw_json_cell(list->output, list->maze->grid, other);
        mw_output_puts(list->output, "]");
    }
}

static void add_gaps(List *list, MwCell cell)
{
    MW_FOR_EACH_SIDE (side, list->maze->cells[cell] & MW_OPEN_SIDES &
                                ~mw_maze_passages(list->maze, cell)) {
        const MwPosition at = mw_grid_locate(list->maze->grid, cell);
        begin_item(list);
        mw_output_printf(list->output, "[%d, %d, %u]", at.column, at.row, side);
    }
}

static void write_text(MwOutput *output, const char *before, const char *text)
{
    if (!text)
        return;
    mw_output_puts(output, before);
    mw_json_string(output, text);
}

static void add_text(List *list, MwCell cell)
{
    const MwItem *item = mw_layer_find(list->maze->layer, MW_TEXT_KINDS, cell);
    if (!item)
        return;
    begin_item(list);
    mw_output_puts(list->output, "{\"cell\": ");
    mw_json_cell(list->output, list->maze->grid, cell);
    write_text(list->output, ", \"text\": ", item->text);
    mw_output_puts(list->output, "}");
}

static void write_task(MwOutput *output, const MwDesign *design, gboolean solved)
{
    const MwItem *answer = mw_layer_next(design->maze->layer, MW_KIND(MW_ITEM_ANSWER), NULL);
    g_autofree char *instruction = mw_design_instruction(design);
    if (!answer) {
        write_text(output, ",\n \"instruction\": ", instruction);
        return;
    }
    write_text(output, ",\n \"task\": {\"kind\": ", mw_task_choice(design->recipe.task.kind)->name);
    write_text(output, ", \"instruction\": ", instruction ? instruction : "");
    write_text(output, ", \"answer\": ", solved ? answer->text : NULL);
    mw_output_puts(output, "}");
}

static void write_list(MwOutput *output, const MwMaze *maze, const char *name,
                       void (*add)(List *list, MwCell cell))
{
    List list = {output, maze, FALSE};
    mw_output_printf(output, ",\n \"%s\": [", name);
    for (MwCell cell = 0; cell < maze->grid->slots; cell++) {
        if (cell % 4096 == 0 && !mw_output_report(output, cell, maze->grid->slots))
            return;
        if (mw_maze_is_floor(maze, cell) || add == add_form)
            add(&list, cell);
    }
    mw_output_puts(output, "]");
}

static void write_mesh(MwOutput *output, const MwMaze *maze)
{
    const MwOutlineNotes *notes = &maze->grid->mesh->notes;
    mw_output_printf(output, ",\n \"mesh\": {\"size\": [%u, %u], \"lettered\": %s, \"bridges\": [",
                     mw_grid_size(maze->grid).columns, maze->grid->rows,
                     notes->lettered ? "true" : "false");
    for (guint i = 0; i < notes->bridges->len; i++) {
        const GArray *ring = notes->bridges->pdata[i];
        List points = {output, maze, FALSE};
        mw_output_puts(output, i ? ", [" : "[");
        for (guint k = 0; k < ring->len; k++)
            add_point(&points, mw_ring_point(ring, k));
        mw_output_puts(output, "]");
    }
    mw_output_puts(output, "]");
    if (mw_maze_count_covered(maze) > 0) {
        List covered = {output, maze, FALSE};
        mw_output_puts(output, ", \"covered\": [");
        MW_FOR_EACH_ITEM (item, maze->layer, MW_COVERING_KINDS) {
            for (guint32 i = 0; i < item->cells->len; i++)
                add_cell(&covered, item->cells->at[i]);
        }
        mw_output_puts(output, "]");
    }
    write_list(output, maze, "forms", add_form);
    mw_output_puts(output, "}");
}

void mw_write_json(const MwExport *export, MwOutput *output)
{
    const MwMaze *maze = export->design->maze;
    mw_json_begin_maze(output, maze);
    mw_json_ends(output, maze, export->solution != NULL);
    write_text(output, ",\n \"title\": ", export->design->page.title);
    write_task(output, export->design, export->solution != NULL);
    if (mw_layer_count(maze->layer, MW_TEXT_KINDS) > 0)
        write_list(output, maze, "items", add_text);
    write_list(output, maze, "cells", add_cell);
    write_list(output, maze, "centers", add_center);
    write_list(output, maze, "passages", add_passages);
    write_list(output, maze, "gaps", add_gaps);
    if (maze->grid->mesh)
        write_mesh(output, maze);
    if (export->solution) {
        mw_output_puts(output, ",\n \"solution\": ");
        mw_json_cells(output, maze->grid, export->solution->cells);
    }
    mw_output_puts(output, "}\n");
}
