/* The command `info`, which prints the measurements of a maze. */
#include "commands.h"

#include "constraints/route.h"
#include "design-options.h"
#include "formats/json-fragments.h"
#include "maze-summary.h"
#include "unused-options.h"

typedef struct {
    gboolean json, solution;
} Wishes;

static const MwSetting settings[] = {
    {MW_SETTING(Wishes, json, "json", flag, "false", "", N_("Print JSON, for scripts"))},
    {MW_SETTING(Wishes, solution, "solution", flag, "false", "",
                N_("List the cells of the solution"))},
};
static MW_DEFINE_SCHEMA(info_schema, Wishes, "Info", settings);

static void write_member(MwOutput *output, const char *name, gboolean known, double value)
{
    mw_output_printf(output, ", \"%s\": %s", name, known ? "" : "null");
    if (known)
        mw_output_number(output, value);
}

static void write_json(MwOutput *output, const MwDesign *design, const MwAnalysis *analysis,
                       gboolean with_solution)
{
    const MwMaze *maze = design->maze;
    const gboolean has_entry = maze->ends[MW_ENTRY] != MW_NO_EDGE;
    const gboolean has_ends = has_entry && maze->ends[MW_EXIT] != MW_NO_EDGE;
    const gboolean solved = analysis->solution->len > 0;
    const char *solvable = solved ? "true" : "false";
    mw_json_begin_maze(output, maze);
    write_member(output, "cells", TRUE, analysis->cells);
    mw_json_ends(output, maze, TRUE);
    mw_output_printf(output, ", \"perfect\": %s, \"solvable\": %s",
                     mw_analysis_is_perfect(analysis) ? "true" : "false",
                     has_ends ? solvable : "null");
    write_member(output, "regions", TRUE, analysis->regions);
    write_member(output, "loops", TRUE, analysis->loops);
    write_member(output, "unreachable", has_entry, analysis->unreachable);
    write_member(output, "dead_ends", TRUE, analysis->dead_ends);
    write_member(output, "solution_length", solved, analysis->solution->len);
    write_member(output, "difficulty", solved, analysis->difficulty);
    if (with_solution)
        mw_output_printf(output, ", \"solution\": %s", solved ? "" : "null");
    if (with_solution && solved)
        mw_json_cells(output, maze->grid, analysis->solution);
    mw_output_puts(output, "}\n");
}

static void write_words(MwOutput *output, const MwDesign *design, const MwAnalysis *analysis,
                        gboolean with_solution)
{
    const MwMaze *maze = design->maze;
    const MwSize size = mw_grid_size(maze->grid);
    g_autofree char *summary = mw_summarise(design, analysis);
    g_autofree char *size_text = mw_size_type.format(NULL, &size);
    mw_output_printf(output, "%s\n%s: %s\n%s: %s\n%s: %u\n%s: %u\n", summary, _("Grid"),
                     maze->grid->type->choice.name, _("Size"), size_text, _("Cells"),
                     analysis->cells, _("Regions"), analysis->regions);
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        MwPlace place = mw_place_of_end(maze, end);
        place.side = MW_ANY_SIDE;
        g_autofree char *text = mw_place_format(place);
        mw_output_printf(output, "%s: %s\n", end == MW_ENTRY ? _("Entry") : _("Exit"), text);
    }
    if (with_solution && analysis->solution->len > 0) {
        g_autofree char *route = mw_route_format(maze->grid, analysis->solution);
        mw_output_printf(output, "%s: %s\n", _("Solution"), route);
    }
}

gboolean mw_command_info(char **arguments, const MwProgress *progress, GError **error)
{
    g_autoptr(MwOptions) options = mw_options_new("info", "FILE");
    Wishes wishes = {0};
    mw_options_offer(options, &info_schema);
    mw_options_offer_reading(options);
    if (!mw_options_parse(options, arguments, 1, 1, error) ||
        !mw_options_apply(options, &info_schema, &wishes, error))
        return FALSE;
    g_autoptr(MwReading) reading = mw_options_read(options, 0, progress, error);
    if (!reading)
        return FALSE;
    const MwDesign *design = reading->design;
    g_autoptr(GArray) contexts = mw_setting_contexts_new();
    MwSettingContext context = mw_setting_context_of(design);
    context.imported = reading->imported;
    g_array_append_val(contexts, context);
    g_autoptr(MwAnalysis) analysis =
        mw_options_check_use(options, contexts, error)
            ? mw_analyse(design->maze, MW_ANALYSE_MEASURES, progress, error)
            : NULL;
    g_autoptr(MwOutput) output = analysis ? mw_output_open("-", progress, error) : NULL;
    if (!output)
        return FALSE;
    if (wishes.json)
        write_json(output, design, analysis, wishes.solution);
    else
        write_words(output, design, analysis, wishes.solution);
    return mw_output_commit(output, error);
}
