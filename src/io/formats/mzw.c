/* Writes the saved maze. The rows bypass GKeyFile, so that they need not be held as text. */
#include "writers.h"

#include "import/mzw/mzw-layer.h"
#include "import/mzw/mzw-mesh.h"
#include "import/mzw/mzw-reader.h"

typedef struct {
    MwOutput *output;
    const char *group;
    guint32 sum;
} Writer;

static void begin_group(Writer *writer, const char *group)
{
    mw_output_printf(writer->output, "%s[%s]\n", writer->group ? "\n" : "", group);
    writer->group = group;
}

static void write_raw(Writer *writer, const char *key, const char *value)
{
    mw_output_printf(writer->output, "%s=", key);
    mw_output_puts(writer->output, value);
    mw_output_puts(writer->output, "\n");
    writer->sum = mw_mzw_sum(writer->sum, writer->group, key, value);
}

/* Escapes and writes the text, and frees it. */
static void write_text(Writer *writer, const char *key, char *text)
{
    g_autoptr(GKeyFile) escaper = g_key_file_new();
    g_key_file_set_string(escaper, "group", "key", text);
    g_autofree char *escaped = g_key_file_get_value(escaper, "group", "key", NULL);
    g_free(text);
    /* The reader skips white space at the start of a value, and GKeyFile escapes only some. */
    write_raw(writer, key, g_strchug(escaped));
}

static void write_settings(Writer *writer, MwSettings part)
{
    begin_group(writer, part.schema->name);
    for (gsize i = 0; i < part.schema->count; i++)
        write_text(writer, part.schema->settings[i].name,
                   mw_setting_format(&part.schema->settings[i], part.values));
}

static void write_rows(Writer *writer, const MwGrid *grid, const guint8 *bytes, gboolean skip_empty)
{
    char spelling[256];
    for (guint state = 0; state < sizeof spelling; state++) {
        const guint index = (state & MW_OPEN_SIDES) | (state & MW_CROSSING ? MW_MZW_CROSSING : 0);
        spelling[state] = (char)(state & MW_SOLID ? MW_MZW_SOLID : MW_MZW_ALPHABET[index]);
    }
    g_autofree char *text = g_malloc(grid->columns + 1);
    for (guint row = 0; row < grid->rows && mw_output_report(writer->output, row, grid->rows);
         row++) {
        const MwRow cells = grid->row[row];
        for (guint32 i = 0; i < cells.length; i++)
            text[i] = spelling[bytes[cells.first + i]];
        text[cells.length] = '\0';
        g_autofree char *key = g_strdup_printf("%u", row);
        if (!skip_empty || text[strspn(text, "0")])
            write_raw(writer, key, text);
    }
}

static void add_number(GString *text, gint64 number)
{
    char digits[MW_LONGEST_NUMBER + 1] = " ";
    const char *end = mw_format_fixed(digits + 1, number, 0, FALSE);
    const char *start = text->len ? digits : digits + 1;
    g_string_append_len(text, start, end - start);
}

static void add_spot(GString *text, MwSpot spot, MwSpot origin)
{
    add_number(text, spot.x - origin.x);
    add_number(text, spot.y - origin.y);
}

static void add_form(GString *text, const MwGrid *grid, const MwMeshCell *cell)
{
    const MwPosition own = mw_grid_locate(grid, cell->cell);
    add_number(text, own.column);
    add_spot(text, cell->center, (MwSpot){0, 0});
    add_number(text, cell->count);
    for (guint32 i = 0; i < cell->count; i++) {
        const MwMeshCorner *corner = mw_mesh_corner(grid->mesh, cell, i);
        add_spot(text, corner->at, cell->center);
        add_number(text, corner->side + (corner->beyond ? 0 : MW_MZW_ON_OUTLINE));
        if (!corner->beyond)
            continue;
        const MwPosition beyond = mw_grid_locate(grid, corner->beyond);
        add_spot(text, (MwSpot){beyond.column, beyond.row}, (MwSpot){own.column, own.row});
        add_number(text, corner->via);
    }
    add_number(text, cell->turns);
    for (guint32 i = 0; i < cell->turns; i++) {
        add_spot(text, mw_mesh_turn(grid->mesh, cell, i)->at, cell->center);
        add_number(text, mw_mesh_turn(grid->mesh, cell, i)->side);
    }
}

static void write_notes(Writer *writer, const MwOutlineNotes *notes)
{
    g_autoptr(GString) text = g_string_new(NULL);
    write_raw(writer, "lettered", notes->lettered ? "1" : "0");
    write_raw(writer, "painted", notes->painted ? "1" : "0");
    for (guint i = 0; i < G_N_ELEMENTS(notes->image); i++)
        add_spot(text, notes->image[i], (MwSpot){0, 0});
    write_raw(writer, "image", text->str);
    g_string_truncate(text, 0);
    for (guint i = 0; i < notes->bridges->len; i++) {
        const GArray *ring = notes->bridges->pdata[i];
        add_number(text, ring->len);
        for (guint k = 0; k < ring->len; k++)
            add_spot(text, mw_spot_near(mw_ring_point(ring, k)), (MwSpot){0, 0});
    }
    write_raw(writer, "bridges", text->str);
}

static void write_chain(Writer *writer, const MwOutlineNotes *notes)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(notes->end_letters); i++) {
        const MwRect letter = notes->end_letters[i];
        add_spot(text, mw_spot_near((MwPoint){letter.left, letter.top}), (MwSpot){0, 0});
        add_spot(text, mw_spot_near((MwPoint){letter.right, letter.bottom}), (MwSpot){0, 0});
    }
    add_number(text, notes->ends_leftward);
    write_raw(writer, "chain", text->str);
}

static void write_mesh(Writer *writer, const MwGrid *grid)
{
    const GArray *cells = grid->mesh->cells;
    g_autoptr(GString) text = g_string_new(NULL);
    begin_group(writer, MW_MZW_MESH_GROUP);
    write_notes(writer, &grid->mesh->notes);
    if (mw_rect_width(grid->mesh->notes.end_letters[MW_ENTRY]) > 0)
        write_chain(writer, &grid->mesh->notes);
    for (guint row = 0, i = 0;
         row < grid->rows && mw_output_report(writer->output, row, grid->rows); row++) {
        const MwCell end = grid->row[row].first + grid->row[row].length;
        g_string_truncate(text, 0);
        for (; i < cells->len && g_array_index(cells, MwMeshCell, i).cell < end; i++)
            add_form(text, grid, &g_array_index(cells, MwMeshCell, i));
        g_autofree char *key = g_strdup_printf("%u", row);
        if (text->len > 0)
            write_raw(writer, key, text->str);
    }
}

static void add_position(GString *text, const MwGrid *grid, MwCell cell)
{
    const MwPosition at = mw_grid_locate(grid, cell);
    g_string_append_printf(text, ";%d;%d", at.column, at.row);
}

static char *format_numbers(const MwGrid *grid, const MwItem *item)
{
    const MwSpot corners[] = {mw_spot_near((MwPoint){item->box.left, item->box.top}),
                              mw_spot_near((MwPoint){item->box.right, item->box.bottom})};
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%u;%d;%d;%d;%d", item->place ? mw_edge_side(item->place) : MW_NO_SIDE,
                    corners[0].x, corners[0].y, corners[1].x, corners[1].y);
    for (guint32 i = 0; item->cells && i < item->cells->len; i++)
        add_position(text, grid, item->cells->at[i]);
    if (!item->cells && item->place)
        add_position(text, grid, mw_edge_cell(item->place));
    return g_string_free(text, FALSE);
}

/* An image that several pictures show is stored once. */
static char *name_image(GPtrArray *images, const char *image)
{
    guint index = images->len;
    if (!g_ptr_array_find_with_equal_func(images, image, g_str_equal, &index))
        g_ptr_array_add(images, g_strdup(image));
    return g_strdup_printf("%u", index);
}

static void write_layer(Writer *writer, const MwMaze *maze)
{
    g_autoptr(GPtrArray) images = g_ptr_array_new_with_free_func(g_free);
    begin_group(writer, MW_MZW_LAYER_GROUP);
    for (guint i = 0; i < maze->layer->count; i++) {
        const MwItem *item = &maze->layer->items[i];
        g_autofree char *key = g_strdup_printf("%u", i);
        g_autofree char *kind_key = g_strconcat(key, ".kind", NULL);
        g_autofree char *text_key = g_strconcat(key, ".text", NULL);
        write_raw(writer, kind_key, mw_mzw_item_choice(item->kind)->name);
        write_text(writer, key, format_numbers(maze->grid, item));
        if (item->text)
            write_text(writer, text_key,
                       item->kind == MW_ITEM_PICTURE ? name_image(images, item->text)
                                                     : g_strdup(item->text));
    }
    begin_group(writer, MW_MZW_IMAGE_GROUP);
    for (guint i = 0; i < images->len; i++) {
        g_autofree char *key = g_strdup_printf("%u", i);
        write_raw(writer, key, images->pdata[i]);
    }
}

static void write_maze(Writer *writer, const MwMaze *maze)
{
    const MwSize size = mw_grid_size(maze->grid);
    begin_group(writer, "Maze");
    write_raw(writer, "grid", maze->grid->type->choice.name);
    write_text(writer, "size", mw_size_type.format(NULL, &size));
    write_text(writer, "entry", mw_place_format(mw_place_of_end(maze, MW_ENTRY)));
    write_text(writer, "exit", mw_place_format(mw_place_of_end(maze, MW_EXIT)));
    begin_group(writer, "Cells");
    write_rows(writer, maze->grid, maze->cells, FALSE);
    begin_group(writer, "Locks");
    if (maze->locks)
        write_rows(writer, maze->grid, maze->locks, TRUE);
    if (maze->grid->mesh)
        write_mesh(writer, maze->grid);
    if (maze->layer)
        write_layer(writer, maze);
}

void mw_write_mzw(const MwExport *export, MwOutput *output)
{
    Writer writer = {.output = output};
    output->durable = TRUE;
    begin_group(&writer, MW_MZW_GROUP);
    write_raw(&writer, "version", G_STRINGIFY(MW_MZW_VERSION));
    for (guint part = 0; part < MW_DESIGN_PARTS; part++)
        write_settings(&writer, mw_design_part(export->design, part));
    write_maze(&writer, export->design->maze);
    mw_output_printf(output, "\n[End]\nchecksum=%08x\n", writer.sum);
}
