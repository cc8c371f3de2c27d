/* The settings of export.h, which belong to one file and are not saved with a maze. */
#include "export.h"

/* These texts are interned, so that the options can be passed by value. */
static gboolean parse_name(const MwSetting *setting G_GNUC_UNUSED, const char *text, gpointer value,
                           GError **error G_GNUC_UNUSED)
{
    *(const char **)value = *text ? g_intern_string(text) : NULL;
    return TRUE;
}

static char *format_name(const MwSetting *setting, gconstpointer value)
{
    return mw_text_type.format(setting, value);
}

static gboolean parse_png_name(const MwSetting *setting, const char *text, gpointer value,
                               GError **error)
{
    MwFormat format = MW_FORMAT_PNG;
    if (*text && (!mw_format_for_path(text, &format, NULL) || format != MW_FORMAT_PNG))
        return mw_fail(error, MW_ERROR_USAGE, _("The name must end in .png"));
    return parse_name(setting, text, value, error);
}

static const MwValueType mw_name_type = {"NAME", parse_name, format_name, FALSE};
static const MwValueType mw_png_name_type = {"FILE", parse_png_name, format_name, FALSE};

#define SETTING(...) MW_SETTING(MwExportOptions, __VA_ARGS__)

static const MwSetting settings[] = {
    {SETTING(format, "format", choice, "blocks", N_("Format"), N_("The kind of file to write")),
     .choices = mw_format_choice, .topic = MW_TOPIC_OUTPUT},
    {SETTING(solution, "solution", flag, "false", N_("Solution"), N_("Draw the solution")),
     .topic = MW_TOPIC_OUTPUT, .needs = {MW_IF_UNBOUND, MW_IF_EXPORTED}},
    {SETTING(dpi, "dpi", number, "300", N_("Resolution"), N_("Pixels to the inch")), .least = 1,
     .most = 100000, .topic = MW_TOPIC_OUTPUT, .needs = {MW_IF_PIXELS}},
    {SETTING(wall_ring, "wall-ring", flag, "false", N_("Ring of Walls"),
             N_("Put wall tiles round a tile maze, where pictures draw a frame")),
     .topic = MW_TOPIC_TEXT, .needs = {MW_IF_TILES_AS_TEXT}},
    {SETTING(passage_tiles, "passage-tiles", number, "1", N_("Passage Tiles"),
             N_("The width of a passage, in tiles")),
     .least = 1, .most = 16, .topic = MW_TOPIC_TEXT, .needs = {MW_IF_TILE_GRID}},
    {SETTING(wall_tiles, "wall-tiles", number, "1", N_("Wall Tiles"),
             N_("The width of a wall, in tiles")),
     .least = 1, .most = 16, .topic = MW_TOPIC_TEXT,
     .needs = {MW_IF_TILE_GRID, MW_IF_SQUARE_AS_TEXT}},
    {SETTING(tile_size, "tile-size", number, "16", N_("Tile Size"),
             N_("The width of a tile in a Tiled map, in pixels")),
     .least = 1, .most = 1024, .topic = MW_TOPIC_TEXT, .needs = {MW_IF_MAP}},
    {SETTING(tile_set, "tile-set", png_name, "", "",
             N_("Write the tiles of a Tiled map to this image, which game engines need")),
     .never_empty = TRUE, .topic = MW_TOPIC_TEXT, .needs = {MW_IF_MAP}},
    {SETTING(c_name, "c-name", name, "maze", N_("Array Name"), N_("The name of a C array")),
     .never_empty = TRUE, .topic = MW_TOPIC_TEXT, .needs = {MW_IF_C}},
};

MW_DEFINE_SCHEMA(mw_export_schema, MwExportOptions, "Export", settings);
