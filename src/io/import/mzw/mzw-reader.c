#include "mzw-reader.h"

#include "constraints/central-room.h"
#include "image/image.h"
#include "import/text/lines.h"
#include "maze/boundary.h"
#include "mzw-layer.h"
#include "mzw-mesh.h"

#include <isa-l/crc.h>
#include <string.h>

#define NOT_A_CELL 0xFFU
/* A file has a line for each row of cells, of locks and of the mesh. The constant allows generously
 * for the layer and the settings. */
#define MOST_LINES (3 * MW_MAX_SIDE_LENGTH + 100000)
/* The memory that GKeyFile needs for a line, in addition to its text. */
#define BYTES_PER_LINE 512U

guint32 mw_mzw_sum(guint32 sum, const char *group, const char *key, const char *value)
{
    const char *const parts[] = {group, key, value};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        gsize length = strlen(parts[i]);
        while (length > 0 && g_ascii_isspace(parts[i][length - 1]))
            length--;
        sum = crc32_gzip_refl(sum, (const guint8 *)parts[i], length);
        sum = crc32_gzip_refl(sum, (const guint8 *)"\n", 1);
    }
    return sum;
}

guint32 mw_mzw_sum_file(GKeyFile *file)
{
    guint32 sum = 0;
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
    for (char **group = groups; *group; group++) {
        g_auto(GStrv) keys =
            g_str_equal(*group, "End") ? NULL : g_key_file_get_keys(file, *group, NULL, NULL);
        for (char **key = keys; key && *key; key++) {
            g_autofree char *value = g_key_file_get_value(file, *group, *key, NULL);
            sum = mw_mzw_sum(sum, *group, *key, value);
        }
    }
    return sum;
}

gboolean mw_mzw_recognise(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const char *header = "[" MW_MZW_GROUP "]";
    const gssize head = (gssize)MIN(size, 1024);
    /* The second group's name is accepted too, in case the first was damaged. */
    return size > 0 &&
           (g_strstr_len(data, head, header) || memmem(data, (gsize)head, "[Recipe]", 8) ||
            (size < strlen(header) && memcmp(data, header, size) == 0));
}

static gboolean load(GKeyFile *file, GBytes *bytes, GError **error)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    const gsize skipped = mw_byte_order_mark_length(data, size);
    /* GKeyFile would merge a second maze into the first. */
    const MwLine text = {data, data + size, 1};
    const char *end = mw_line_find(text, "\n[End]");
    const char *another =
        end ? mw_line_find((MwLine){end, text.end}, "\n[" MW_MZW_GROUP "]") : NULL;
    if (another)
        return mw_refuse_several(mw_line_from(text, another + 1).number, error);
    const gsize lines = mw_line_from(text, text.end).number;
    if (lines > MOST_LINES)
        return mw_refuse(error, _("The file is damaged: it has more lines than any maze takes"));
    /* GKeyFile aborts if memory runs out, so first try to allocate as much as it will need. */
    g_autofree gpointer trial = mw_allocate(2 * size + lines * BYTES_PER_LINE, 1, error);
    if (!trial)
        return FALSE;
    g_clear_pointer(&trial, g_free);
    if (memchr(data, '\0', size) ||
        !g_key_file_load_from_data(file, data + skipped, size - skipped, G_KEY_FILE_NONE, NULL))
        return mw_refuse(error,
                         _("The file is damaged or cut short: it has a line that does not belong"));
    const int version = g_key_file_get_integer(file, MW_MZW_GROUP, "version", NULL);
    if (version > MW_MZW_VERSION)
        return mw_refuse(error,
                         _("The file is from a newer Mazewright (format %d); update to open it"),
                         version);
    return version > 0 ||
           mw_refuse(error, _("The file is damaged or cut short: it has no format version"));
}

static gboolean verify(GKeyFile *file, GError **error)
{
    g_autofree char *stated = g_key_file_get_value(file, "End", "checksum", NULL);
    if (!stated || strlen(stated) < 8)
        return mw_refuse(error, _("The file is cut short: its end is missing"));
    g_autofree char *found = g_strdup_printf("%08x", mw_mzw_sum_file(file));
    return g_str_equal(found, g_strchomp(stated)) ||
           mw_refuse(error, _("The file is damaged or was altered: its checksum does not match"));
}

static gboolean read_setting(GKeyFile *file, const char *group, const MwSetting *setting,
                             gpointer values, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *text = g_key_file_get_string(file, group, setting->name, &cause);
    if (text && !cause && mw_setting_parse(setting, values, text, &cause) &&
        (setting->type != &mw_image_type || !*text || mw_image_check(text, &cause)))
        return TRUE;
    return mw_refuse(error, _("The file has a bad “%s”: %s"), setting->name,
                     cause ? g_strdelimit(cause->message, "\r\n", ' ') : "");
}

/* A setting that the file lacks keeps its default. */
static gboolean read_settings(GKeyFile *file, MwSettings part, GError **error)
{
    for (gsize i = 0; i < part.schema->count; i++) {
        const MwSetting *setting = &part.schema->settings[i];
        if (g_key_file_has_key(file, part.schema->name, setting->name, NULL) &&
            !read_setting(file, part.schema->name, setting, part.values, error))
            return FALSE;
    }
    return TRUE;
}

static void fill_states(guint8 states[256], const MwGrid *grid, gboolean locks)
{
    memset(states, NOT_A_CELL, 256);
    for (guint sides = 0; sides < 1U << grid->links.sides; sides++)
        states[(guchar)MW_MZW_ALPHABET[sides]] = (guint8)sides;
    if (locks)
        return;
    states[MW_MZW_SOLID] = MW_SOLID;
    for (guint bridge = 0x5; grid->kind == MW_GRID_WEAVE && bridge <= 0xA; bridge *= 2)
        states[(guchar)MW_MZW_ALPHABET[MW_MZW_CROSSING | bridge]] = (guint8)(MW_CROSSING | bridge);
}

static gboolean read_row(const char *text, MwRow row, const guint8 states[256], guint8 *bytes)
{
    guint8 worst = 0;
    if (strlen(text) != row.length)
        return FALSE;
    for (guint32 i = 0; i < row.length; i++) {
        const guint8 state = bytes[row.first + i] = states[(guchar)text[i]];
        worst = MAX(worst, state);
    }
    return worst != NOT_A_CELL;
}

static gboolean read_rows(GKeyFile *file, MwMaze *maze, gboolean locks, GError **error)
{
    guint8 states[256];
    fill_states(states, maze->grid, locks);
    for (guint row = 0; row < maze->grid->rows; row++) {
        g_autofree char *key = g_strdup_printf("%u", row);
        g_autofree char *text = g_key_file_get_value(file, locks ? "Locks" : "Cells", key, NULL);
        if (locks && !text)
            continue;
        if (locks && !mw_maze_allow_locks(maze, error))
            return FALSE;
        if (!text || !read_row(g_strchomp(text), maze->grid->row[row], states,
                               locks ? maze->locks : maze->cells))
            return mw_refuse(error, _("The file is damaged: row %u does not fit the grid"), row);
    }
    return TRUE;
}

/* Returns nonzero if a floor cell and one of its neighbours disagree about the wall between
 * them. */
MW_HOT guint count_mismatches(const MwLinks *links, const MwMaze *maze, MwCell cell)
{
    const guint8 *cells = maze->cells;
    const guint count = mw_links_side_count(links, cell);
    guint mismatches = (cells[cell] & MW_OPEN_SIDES) >> count;
    for (guint side = 0; side < count; side++) {
        const MwEdge twin = mw_links_twin(links, mw_edge(cell, side));
        const guint other = cells[mw_edge_cell(twin)];
        const guint open = (guint)(cells[cell] >> side & 1);
        if (G_UNLIKELY((cells[cell] | other) & MW_CROSSING))
            mismatches |= cells[cell] & MW_CROSSING ? other >= MW_SOLID : !open;
        else
            mismatches |= (other != MW_SOLID) & (open != (other >> mw_edge_side(twin) & 1) ||
                                                 (mw_maze_has_tiles(maze) && !open));
    }
    return mismatches;
}

MW_HOT MwCell find_mismatch(const MwLinks *links, const MwMaze *maze)
{
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        if (count_mismatches(links, maze, cell))
            return cell;
    }
    return MW_NO_CELL;
}

static MwCell find_open_fixed_wall(const MwMaze *maze)
{
    const GArray *forms = maze->grid->mesh->cells;
    for (guint i = 0; i < forms->len; i++) {
        const MwCell cell = g_array_index(forms, MwMeshCell, i).cell;
        MW_FOR_EACH_SIDE (side,
                          maze->cells[cell] & MW_OPEN_SIDES & ~mw_maze_inner_sides(maze, cell)) {
            if (!mw_side_can_be_gap(maze, mw_edge(cell, side)))
                return cell;
        }
    }
    return MW_NO_CELL;
}

/* Padding is not stored, so the outer half of a lock on the border is restored here. */
static gboolean mirror_locks(MwMaze *maze, GError **error)
{
    for (MwCell cell = 0; cell < maze->grid->slots; cell++) {
        if (!maze->locks[cell] || !mw_grid_contains(maze->grid, cell))
            continue;
        if (maze->locks[cell] & ~mw_grid_all_sides(maze->grid, cell))
            return mw_refuse(error, _("The file is damaged: it locks a side that does not exist"));
        MW_FOR_EACH_SIDE (side, maze->locks[cell]) {
            const MwEdge twin = mw_grid_twin(maze->grid, mw_edge(cell, side));
            if (twin != MW_NO_EDGE)
                maze->locks[mw_edge_cell(twin)] |= mw_side_bit(mw_edge_side(twin));
        }
    }
    return TRUE;
}

static gboolean check_cells(MwMaze *maze, GError **error)
{
    MwLinks links = maze->grid->links;
    MwCell mismatch = MW_NO_CELL;
    MW_WITH_FOLDED_LINKS(links, mismatch = find_mismatch(&links, maze));
    if (mismatch == MW_NO_CELL && maze->grid->mesh)
        mismatch = find_open_fixed_wall(maze);
    if (mismatch == MW_NO_CELL)
        return !maze->locks || mirror_locks(maze, error);
    const MwPosition at = mw_grid_locate(maze->grid, mismatch);
    return mw_refuse(error,
                     _("The file is damaged: the walls of cell %d,%d do not match its neighbours"),
                     at.column, at.row);
}

static gboolean set_end(MwMaze *maze, MwEnd end, MwPlace place, GError **error)
{
    const MwCell cell = mw_grid_cell(maze->grid, place.position);
    if (place.kind == MW_PLACE_NONE)
        return TRUE;
    if (place.kind == MW_PLACE_CELL && place.side != MW_ANY_SIDE && mw_maze_is_floor(maze, cell)) {
        maze->ends[end] = mw_edge(cell, place.side);
        if (place.side == MW_NO_SIDE ||
            (mw_maze_end_gap(maze, end) && mw_side_can_be_gap(maze, maze->ends[end])))
            return TRUE;
    }
    return mw_refuse(error, _("The file is damaged: its entry or exit is not in the maze"));
}

/* Each cell takes a byte in the file. Checking that keeps a short file from making us allocate a
 * huge maze. */
static gboolean check_cell_count(const MwGrid *grid, gsize file_size, GError **error)
{
    return grid->cell_count <= file_size ||
           mw_refuse(error, _("The file is damaged: it is too short for the size that it states"));
}

/* Returns the maze with its cells, whose walls are not yet checked. A lattice is clipped to its
 * outline last, since the cells tell which positions are inside. */
static MwMaze *read_cells(GKeyFile *file, const MwRecipe *stated, gsize file_size, GError **error)
{
    g_auto(MwMeshDraft) draft = mw_mesh_draft_new();
    if (!mw_mzw_read_mesh(file, &draft, error))
        return NULL;
    g_autoptr(MwGrid) grid = mw_grid_type(stated->grid)->is_free_form
                                 ? mw_grid_new_free_form(stated->grid, stated->size, &draft, error)
                                 : mw_grid_new(stated->grid, stated->size, error);
    g_autoptr(MwMaze) maze =
        grid && check_cell_count(grid, file_size, error) ? mw_maze_new(grid, error) : NULL;
    const int version = g_key_file_get_integer(file, MW_MZW_GROUP, "version", NULL);
    return maze && read_rows(file, maze, FALSE, error) &&
                   mw_mzw_read_layer(file, version, maze, error) &&
                   mw_mzw_check_layer(maze, error) && mw_maze_cut(maze, &draft, error)
               ? g_steal_pointer(&maze)
               : NULL;
}

static MwMaze *read_maze(GKeyFile *file, gsize file_size, GError **error)
{
    static const char *const keys[] = {"grid", "size", "entry", "exit"};
    MwRecipe stated = {0};
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (!read_setting(file, "Maze", mw_schema_find(&mw_recipe_schema, keys[i]), &stated, error))
            return NULL;
    }
    g_autoptr(MwMaze) maze = read_cells(file, &stated, file_size, error);
    if (!maze || !read_rows(file, maze, TRUE, error) || !check_cells(maze, error) ||
        !set_end(maze, MW_ENTRY, stated.places[MW_ENTRY], error) ||
        !set_end(maze, MW_EXIT, stated.places[MW_EXIT], error))
        return NULL;
    return g_steal_pointer(&maze);
}

MwDesign *mw_mzw_read(GBytes *bytes, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(MwDesign) design = mw_design_new();
    if (!load(file, bytes, error) || !verify(file, error))
        return NULL;
    for (guint part = 0; part < MW_DESIGN_PARTS; part++) {
        if (!read_settings(file, mw_design_part(design, part), error))
            return NULL;
    }
    design->maze = read_maze(file, g_bytes_get_size(bytes), error);
    if (design->maze && design->recipe.grid != design->maze->grid->kind)
        mw_recipe_describe(&design->recipe, design->maze);
    /* Version 1 has no "edge" setting, and all its outlines are stepped. */
    if (design->maze && !g_key_file_has_key(file, "Recipe", "edge", NULL) &&
        (mw_recipe_has_shape(&design->recipe) || mw_maze_has_stepped_outline(design->maze)))
        design->recipe.edge = MW_EDGE_STEPPED;
    /* Before version 3, a central room was stored only in the recipe, and not in the layer. */
    if (design->maze && design->recipe.room > 1 &&
        g_key_file_get_integer(file, MW_MZW_GROUP, "version", NULL) < 3)
        mw_room_add(design->maze, design->recipe.room, &(MwSymmetry){0}, NULL);
    return design->maze ? g_steal_pointer(&design) : NULL;
}
