/* The command `list`, which prints the available choices, such as grids and algorithms. */
#include "commands.h"

#include "built-in-shapes.h"
#include "export.h"
#include "options.h"

static MW_DEFINE_CHOICES(topic_choice, {"grids", N_("Grids"), NULL},
                         {"algorithms", N_("Algorithms"), NULL}, {"shapes", N_("Shapes"), NULL},
                         {"formats", N_("Formats"), NULL}, {"pages", N_("Pages"), NULL},
                         {"presets", N_("Presets"), NULL}, {"places", N_("Places"), NULL},
                         {"difficulties", N_("Difficulties"), NULL});

static const MwChoices topics[] = {mw_grid_choice,   mw_algorithm_choice, mw_shape_choice,
                                   mw_format_choice, mw_paper_choice,     mw_preset_choice,
                                   mw_place_choice,  mw_difficulty_choice};

static void describe_all(MwOutput *output)
{
    for (guint topic = 0; topic < G_N_ELEMENTS(topics); topic++) {
        mw_output_printf(output, "%s%s:\n", topic ? "\n" : "", _(topic_choice(topic)->label));
        for (guint i = 0; topics[topic](i); i++) {
            const MwChoice *choice = topics[topic](i);
            mw_output_printf(output, "  %-15s %s\n", choice->name,
                             _(choice->blurb ? choice->blurb : choice->label));
        }
    }
}

gboolean mw_command_list(char **arguments, const MwProgress *progress, GError **error)
{
    g_autoptr(MwOptions) options = mw_options_new("list", "[TOPIC]");
    guint topic = 0;
    if (!mw_options_parse(options, arguments, 0, 1, error) ||
        (options->files && !mw_choice_find(topic_choice, options->files[0], &topic, error)))
        return FALSE;
    g_autoptr(MwOutput) output = mw_output_open("-", progress, error);
    if (!output)
        return FALSE;
    if (!options->files)
        describe_all(output);
    for (guint i = 0; options->files && topics[topic](i); i++)
        mw_output_printf(output, "%s\n", topics[topic](i)->name);
    return mw_output_commit(output, error);
}
