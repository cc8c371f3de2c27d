#include "look.h"

#include "setting-rules.h"

static const char *const preset_settings[] = {"walls",          "wall-width",    "corners",
                                              "wall-color",     "floor-color",   "background",
                                              "solution-color", "solution-style"};

static const struct {
    MwChoice choice;
    const char *values[G_N_ELEMENTS(preset_settings)];
} presets[] = {
    {{"classic", N_("Classic"), N_("Black on white, for any printer")},
     {"lines", "auto", "square", "#000000", "none", "#ffffff", "#e01b24", "auto"}},
    {{"crayon", N_("Crayon"), N_("Bold and round, for small hands")},
     {"lines", "22%", "round", "#1a5fb4", "#fff8dc", "#ffffff", "#ff7800", "smooth"}},
    {{"hedge", N_("Hedge"), N_("Thick green walls on gravel")},
     {"blocks", "40%", "round", "#26703a", "#f3ead0", "#ffffff", "#c01c28", "smooth"}},
    {{"pipes", N_("Pipes"), N_("Outlined corridors")},
     {"corridors", "auto", "round", "#241f31", "#d8ecff", "#ffffff", "#e01b24", "smooth"}},
    {{"blueprint", N_("Blueprint"), N_("White lines on blue, for screens")},
     {"lines", "8%", "square", "#ffffff", "none", "#17407a", "#f8e45c", "auto"}},
    {{"plotter", N_("Plotter"), N_("Hairlines and no background")},
     {"lines", "0.1mm", "round", "#000000", "none", "none", "#e01b24", "auto"}},
};

const MwChoice *mw_preset_choice(guint index)
{
    return index < G_N_ELEMENTS(presets) ? &presets[index].choice : NULL;
}

static MW_DEFINE_CHOICES(walls_choice, {"lines", N_("Lines"), NULL}, {"blocks", N_("Blocks"), NULL},
                         {"corridors", N_("Corridors"), NULL},
                         {"cut", N_("To Cut"),
                          N_("Exported as closed outlines, for a laser cutter")});
static MW_DEFINE_CHOICES(corners_choice, {"square", N_("Sharp"), NULL},
                         {"round", N_("Rounded"), NULL});
static MW_DEFINE_CHOICES(markers_choice, {"arrows", N_("Arrows"), NULL}, {"dots", N_("Dots"), NULL},
                         {"letters", N_("Letters"), NULL}, {"none", N_("None"), NULL});
static MW_DEFINE_CHOICES(solution_choice, {"auto", N_("Automatic"), NULL},
                         {"line", N_("Line"), NULL}, {"smooth", N_("Smooth"), NULL},
                         {"shaded", N_("Shaded"), NULL});

static MW_DEFINE_CHOICES(digit_choice, {"0", "0", NULL}, {"1", "1", NULL})

    /* Text formats write the same letters for every kind of marker, so dots need a format that
     * draws. */
    static const guint8 marker_needs[MW_MARKERS_NONE + 1] = {[MW_MARKERS_DOTS] = MW_IF_SIZED};

static const guint8 walls_needs[MW_WALLS_CUT + 1] = {[MW_WALLS_BLOCKS] = MW_IF_CHOICE_OF_WALLS,
                                                     [MW_WALLS_CORRIDORS] = MW_IF_CHOICE_OF_WALLS,
                                                     [MW_WALLS_CUT] = MW_IF_OWN_SIZE};

static void apply_preset(gpointer values)
{
    const MwLook *look = values;
    for (gsize i = 0; i < G_N_ELEMENTS(preset_settings); i++)
        mw_setting_parse(mw_schema_find(&mw_look_schema, preset_settings[i]), values,
                         presets[look->preset].values[i], NULL);
}

#define SETTING(...) MW_SETTING(MwLook, __VA_ARGS__)
#define LONGEST_LABEL 60

/* The preset comes first, so that the options given with it refine it. */
static const MwSetting settings[] = {
    {SETTING(preset, "preset", choice, "classic", N_("Preset"),
             N_("A set of walls and colours to start from")),
     .space = MW_TAKES_SPACE, .choices = mw_preset_choice, .topic = MW_TOPIC_LOOK,
     .needs = {MW_IF_COLORS}, .expand = apply_preset, .traits = MW_NOT_FOR_FABRICATION},
    {SETTING(walls, "walls", choice, "lines", N_("Walls"),
             N_("Thin lines, blocks, outlined corridors, or closed outlines to cut")),
     .space = MW_TAKES_SPACE, .choices = walls_choice, .topic = MW_TOPIC_LOOK,
     .needs = {MW_IF_SIZED}, .choice_needs = walls_needs, .traits = MW_NOT_FOR_FABRICATION},
    {SETTING(wall_width, "wall-width", length, "auto", N_("Wall Width"),
             N_("A length, or a share of the cell size such as 20%")),
     .space = MW_TAKES_SPACE, .least = 1, .most = 80, .topic = MW_TOPIC_LOOK,
     .needs = {MW_IF_SIZED, MW_IF_LINES}},
    {SETTING(corners, "corners", choice, "square", N_("Corners"), N_("Square or round")),
     .space = MW_TAKES_SPACE, .choices = corners_choice, .topic = MW_TOPIC_LOOK,
     .needs = {MW_IF_SIZED, MW_IF_CHOICE_OF_CORNERS}},
    {SETTING(wall_color, "wall-color", color, "#000000", N_("Walls"),
             N_("The colour of walls, markers and text")),
     .least = 1, .topic = MW_TOPIC_LOOK, .needs = {MW_IF_COLORS, MW_IF_UNCUT}},
    {SETTING(floor_color, "floor-color", color, "none", N_("Floor"),
             N_("The colour of the passages, or none")),
     .topic = MW_TOPIC_LOOK, .needs = {MW_IF_COLORS, MW_IF_UNCUT}},
    {SETTING(background, "background", color, "#ffffff", N_("Background"),
             N_("The colour of the page, or none")),
     .space = MW_TAKES_SPACE_ON_KDP, .topic = MW_TOPIC_LOOK, .needs = {MW_IF_COLORS, MW_IF_UNCUT}},
    {SETTING(solution_color, "solution-color", color, "#e01b24", N_("Solution"),
             N_("The colour of the solution")),
     .least = 1, .topic = MW_TOPIC_LOOK, .needs = {MW_IF_COLORS, MW_IF_UNCUT, MW_IF_SOLUTION}},
    {SETTING(solution_style, "solution-style", choice, "auto", N_("Solution"),
             N_("A line, a smooth line or shaded cells")),
     .choices = solution_choice, .topic = MW_TOPIC_LOOK, .needs = {MW_IF_PICTURE, MW_IF_SOLUTION}},
    {SETTING(markers, "markers", choice, "arrows", N_("Markers"),
             N_("Arrows, dots, letters or none")),
     .space = MW_TAKES_SPACE, .choices = markers_choice, .topic = MW_TOPIC_MARKERS,
     .needs = {MW_IF_MARKERS}, .choice_needs = marker_needs},
    {SETTING(labels[MW_ENTRY], "entry-label", text, "", N_("Entry Word"),
             N_("A word or emoji at the entry")),
     .space = MW_TAKES_SPACE, .most = LONGEST_LABEL, .topic = MW_TOPIC_MARKERS,
     .needs = {MW_IF_PICTURE, MW_IF_ENTRY, MW_IF_NO_ENTRY_IMAGE}, .traits = MW_TAKES_EMOJI},
    {SETTING(labels[MW_EXIT], "exit-label", text, "", N_("Exit Word"),
             N_("A word or emoji at the exit")),
     .space = MW_TAKES_SPACE, .most = LONGEST_LABEL, .topic = MW_TOPIC_MARKERS,
     .needs = {MW_IF_PICTURE, MW_IF_EXIT, MW_IF_NO_EXIT_IMAGE}, .traits = MW_TAKES_EMOJI},
    {SETTING(images[MW_ENTRY], "entry-image", image, "", N_("Entry Image"),
             N_("A small picture at the entry")),
     .space = MW_TAKES_SPACE, .topic = MW_TOPIC_MARKERS,
     .needs = {MW_IF_PICTURE, MW_IF_ENTRY, MW_IF_UNCUT}},
    {SETTING(images[MW_EXIT], "exit-image", image, "", N_("Exit Image"),
             N_("A small picture at the exit")),
     .space = MW_TAKES_SPACE, .topic = MW_TOPIC_MARKERS,
     .needs = {MW_IF_PICTURE, MW_IF_EXIT, MW_IF_UNCUT}},
    {SETTING(shape_art, "shape-art", number, "0", N_("Show Image"),
             N_("Show the image of the outline under the maze, at this strength in per cent")),
     .most = 100, .topic = MW_TOPIC_OUTLINE,
     .needs = {MW_IF_TRACED_IMAGE, MW_IF_PICTURE, MW_IF_UNCUT}},
    {SETTING(center_lines, "center-lines", flag, "false", N_("Centre Lines"),
             N_("Add a line along every passage, for routing or engraving")),
     .topic = MW_TOPIC_LOOK, .needs = {MW_IF_PICTURE}},
    {SETTING(kerf, "kerf", length, "auto", N_("Kerf"), N_("The width that the cutter takes away")),
     .space = MW_TAKES_SPACE, .topic = MW_TOPIC_BUILDING, .needs = {MW_IF_CUT}},
    {SETTING(wall_height, "wall-height", length, "auto", N_("Wall Height"),
             N_("The height of the walls above the plate")),
     .least = 1, .topic = MW_TOPIC_BUILDING, .needs = {MW_IF_SOLID}},
    {SETTING(base, "base", length, "auto", N_("Base"), N_("The thickness of the plate")),
     .least = 1, .topic = MW_TOPIC_BUILDING, .needs = {MW_IF_SOLID}},
    {SETTING(closed_rim, "closed-rim", flag, "false", N_("Closed Rim"),
             N_("Keep a marble in: the start and the goal are inside")),
     .topic = MW_TOPIC_BUILDING, .needs = {MW_IF_BUILT}},
    {SETTING(wall_digit, "wall-digit", choice, "0", N_("Wall Digit"),
             N_("The digit that is written for a wall")),
     .choices = digit_choice, .topic = MW_TOPIC_TEXT, .needs = {MW_IF_DIGITS}},
    {SETTING(no_border, "no-border", flag, "false", N_("No Border"),
             N_("Leave the outer wall out of a text grid")),
     .topic = MW_TOPIC_TEXT, .needs = {MW_IF_SQUARE_AS_TEXT}},
};

MW_DEFINE_SCHEMA(mw_look_schema, MwLook, "Look", settings);

double mw_look_plotter_pen(const MwLook *look, double dpi)
{
    return g_str_equal(presets[look->preset].choice.name, "plotter")
               ? mw_length_to_mm(look->wall_width, dpi, 0)
               : 0;
}
