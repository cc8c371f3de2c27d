#include "place.h"

#include <string.h>

MW_DEFINE_CHOICES(mw_place_choice, {"auto", N_("Automatic"), NULL}, {"top", N_("Top"), NULL},
                  {"bottom", N_("Bottom"), NULL}, {"left", N_("Left"), NULL},
                  {"right", N_("Right"), NULL}, {"top-left", N_("Top Left"), NULL},
                  {"top-right", N_("Top Right"), NULL}, {"bottom-left", N_("Bottom Left"), NULL},
                  {"bottom-right", N_("Bottom Right"), NULL}, {"center", N_("Centre"), NULL},
                  {"random", N_("Random"), NULL}, {"farthest", N_("Farthest"), NULL},
                  {"none", N_("None"), NULL})

static gboolean parse_number(char *text, guint most, guint *number)
{
    guint64 value = 0;
    const gboolean valid = g_ascii_string_to_unsigned(g_strstrip(text), 10, 0, most, &value, NULL);
    *number = (guint)value;
    return valid;
}

static gboolean parse_cell(const char *text, MwPlace *place)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", 3);
    guint column = 0;
    guint row = 0;
    if (!parse_number(parts[0], G_MAXINT, &column) || !parse_number(parts[1], G_MAXINT, &row))
        return FALSE;
    *place = (MwPlace){MW_PLACE_CELL, {(int)column, (int)row}, parts[2] ? MW_NO_SIDE : MW_ANY_SIDE};
    return !parts[2] || g_str_equal(g_strstrip(parts[2]), "inside") ||
           parse_number(parts[2], MW_MAX_SIDES - 1, &place->side);
}

gboolean mw_place_parse(const char *text, MwPlace *place, GError **error)
{
    guint named = 0;
    if (strchr(text, ',') && parse_cell(text, place))
        return TRUE;
    if (mw_choice_find(mw_place_choice, text, &named, NULL)) {
        *place = (MwPlace){.kind = named};
        return TRUE;
    }
    g_autofree char *names = mw_choice_join_names(mw_place_choice);
    return mw_fail(error, MW_ERROR_USAGE, _("“%s” is no place; give COLUMN,ROW or one of %s"), text,
                   names);
}

char *mw_place_format(MwPlace place)
{
    const MwPosition at = place.position;
    if (place.kind != MW_PLACE_CELL)
        return g_strdup(mw_place_choice(place.kind)->name);
    if (place.side == MW_ANY_SIDE)
        return g_strdup_printf("%d,%d", at.column, at.row);
    if (place.side == MW_NO_SIDE)
        return g_strdup_printf("%d,%d,inside", at.column, at.row);
    return g_strdup_printf("%d,%d,%u", at.column, at.row, place.side);
}

MwPlace mw_place_of_end(const MwMaze *maze, MwEnd end)
{
    if (maze->ends[end] == MW_NO_EDGE)
        return (MwPlace){.kind = MW_PLACE_NONE};
    return (MwPlace){MW_PLACE_CELL, mw_grid_locate(maze->grid, mw_maze_end_cell(maze, end)),
                     mw_maze_end_gap(maze, end) ? mw_edge_side(maze->ends[end]) : MW_NO_SIDE};
}
