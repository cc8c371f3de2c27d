#include "options.h"

#include "image.h"
#include "terminal.h"

#include <unistd.h>

typedef struct {
    guint value;
} Number;

static const MwSetting read_settings[] = {
    {MW_SETTING(Number, value, "read-wall-digit", number, "0", "",
                N_("The digit that is the wall, to settle an ambiguous file")),
     .most = 1}};
static MW_DEFINE_SCHEMA(read_schema, Number, "Reading", N_("Reading"), read_settings);

static const MwSetting thread_settings[] = {
    {MW_SETTING(Number, value, "threads", number, "0", "", N_("How many cores to use; 0 for all")),
     .most = 1024}};
static MW_DEFINE_SCHEMA(thread_schema, Number, "Work", N_("Work"), thread_settings);

MwOptions *mw_options_new(const char *command, const char *parameters)
{
    MwOptions *options = g_new0(MwOptions, 1);
    g_autofree char *name = g_strconcat("mazewright-cli ", command, NULL);
    g_set_prgname(name);
    options->context = g_option_context_new(parameters);
    options->given = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    options->owners = g_hash_table_new(g_str_hash, g_str_equal);
    options->strings = g_string_chunk_new(256);
    g_option_context_set_main_group(options->context,
                                    g_option_group_new("", "", "", options, NULL));
    g_option_context_set_translation_domain(options->context, NULL);
    return options;
}

void mw_options_free(MwOptions *options)
{
    g_option_context_free(options->context);
    g_hash_table_unref(options->given);
    g_hash_table_unref(options->owners);
    g_string_chunk_free(options->strings);
    g_strfreev(options->files);
    g_strfreev(options->outputs);
    g_strfreev(options->answers);
    g_free(options);
}

static char *negate(const char *name)
{
    return g_str_has_prefix(name, "no-") ? g_strdup(name + 3) : g_strconcat("no-", name, NULL);
}

static gboolean collect(const char *option, const char *value, gpointer data,
                        GError **error G_GNUC_UNUSED)
{
    MwOptions *options = data;
    const char *name = option + strlen("--");
    if (g_hash_table_contains(options->owners, name))
        g_hash_table_replace(options->given, g_strdup(name), g_strdup(value ? value : "true"));
    else
        g_hash_table_replace(options->given, negate(name), g_strdup("false"));
    return TRUE;
}

static void add_entry(MwOptions *options, const char *name, int flags, const MwSetting *setting)
{
    /* GOption keeps a callback in a data pointer. */
    const union {
        GOptionArgFunc function;
        gpointer data;
    } callback = {collect};
    g_autofree char *names = setting->choices ? mw_choice_join_names(setting->choices) : NULL;
    g_autofree char *blurb = g_strconcat(_(setting->blurb), names ? " (" : NULL, names, ")", NULL);
    const GOptionEntry entries[] = {{name, 0, flags, G_OPTION_ARG_CALLBACK, callback.data,
                                     g_string_chunk_insert(options->strings, blurb),
                                     setting->type->placeholder},
                                    {0}};
    g_option_context_add_main_entries(options->context, entries, NULL);
}

void mw_options_offer(MwOptions *options, const MwSchema *schema)
{
    for (const MwSetting *setting = schema->settings; setting < schema->settings + schema->count;
         setting++) {
        if (g_hash_table_contains(options->owners, setting->name))
            continue;
        g_hash_table_insert(options->owners, g_string_chunk_insert(options->strings, setting->name),
                            g_string_chunk_insert(options->strings, schema->name));
        /* Taken as bytes, so that UTF-8 works under any locale. */
        add_entry(options, setting->name,
                  setting->type == &mw_flag_type ? G_OPTION_FLAG_NO_ARG : G_OPTION_FLAG_FILENAME,
                  setting);
        if (setting->type == &mw_flag_type) {
            g_autofree char *opposite = negate(setting->name);
            add_entry(options, g_string_chunk_insert(options->strings, opposite),
                      G_OPTION_FLAG_NO_ARG | G_OPTION_FLAG_HIDDEN, setting);
        }
    }
}

static void offer_writing(MwOptions *options)
{
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME_ARRAY, &options->outputs,
         _("Where to write; may be repeated; - is standard output"), "FILE"},
        {"answer", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->answers,
         _("Also write the maze with its solution here"), "FILE"},
        {"to-tiles", 0, 0, G_OPTION_ARG_NONE, &options->to_tiles,
         _("Convert a square maze to a tile maze"), NULL},
        {0}};
    g_option_context_add_main_entries(options->context, entries, NULL);
    mw_options_offer(options, &mw_export_schema);
    mw_options_offer(options, &mw_look_schema);
    mw_options_offer(options, &mw_page_schema);
}

gboolean mw_options_parse(MwOptions *options, MwOptionSets sets, char **arguments, guint fewest,
                          guint most, GError **error)
{
    const GOptionEntry entries[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->files, NULL, NULL}, {0}};
    g_option_context_add_main_entries(options->context, entries, NULL);
    if (sets & MW_OPTIONS_SERIES) {
        mw_options_offer(options, &mw_recipe_schema);
        mw_options_offer(options, &thread_schema);
    }
    if (sets & MW_OPTIONS_WRITE)
        offer_writing(options);
    if (sets & MW_OPTIONS_READ)
        mw_options_offer(options, &read_schema);
    g_auto(GStrv) rest = g_strdupv(arguments);
    if (!g_option_context_parse_strv(options->context, &rest, error))
        return FALSE;
    const guint count = options->files ? g_strv_length(options->files) : 0;
    if (count < fewest)
        return mw_fail(error, MW_ERROR_USAGE, _("A file to read is needed; - is standard input"));
    if (count > most) {
        g_autofree char *extra = g_utf8_make_valid(options->files[most], -1);
        return mw_fail(error, MW_ERROR_USAGE, _("“%s” was not expected; see --help"), extra);
    }
    return TRUE;
}

gboolean mw_options_has(const MwOptions *options, const char *name)
{
    return g_hash_table_contains(options->given, name);
}

static gboolean apply_one(const MwSetting *setting, gpointer values, const char *given,
                          GError **error)
{
    const gboolean is_file = setting->type == &mw_image_type && *given;
    g_autofree char *image = is_file ? mw_image_import(given, error) : NULL;
    if ((is_file && !image) || !mw_setting_parse(setting, values, image ? image : given, error)) {
        g_prefix_error(error, "--%s: ", setting->name);
        return FALSE;
    }
    /* The preset is the first setting of a look, so that the others refine it. */
    if (setting->choices == mw_preset_choice)
        mw_look_apply_preset(values);
    return TRUE;
}

gboolean mw_options_apply(const MwOptions *options, const MwSchema *schema, gpointer values,
                          GError **error)
{
    for (const MwSetting *setting = schema->settings; setting < schema->settings + schema->count;
         setting++) {
        const char *given = g_hash_table_lookup(options->given, setting->name);
        if (given &&
            g_str_equal(g_hash_table_lookup(options->owners, setting->name), schema->name) &&
            !apply_one(setting, values, given, error))
            return FALSE;
    }
    return TRUE;
}

gboolean mw_options_apply_to_design(const MwOptions *options, MwDesign *design, GError **error)
{
    /* Either way of fixing the size replaces the other in a saved maze. */
    if (mw_options_has(options, "width") || mw_options_has(options, "cell-size"))
        design->page.width = design->page.cell_size = (MwLength){0};
    for (guint i = 0; i < MW_DESIGN_PARTS; i++) {
        const MwSettings part = mw_design_part(design, i);
        if (!mw_options_apply(options, part.schema, part.values, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean check_stencil_texts(const MwOptions *options, GError **error)
{
    static const char *const names[] = {"shape-text",    "shape-image", "picture-text",
                                        "picture-image", "route",       "seed"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        if (g_strcmp0(g_hash_table_lookup(options->given, names[i]), "") == 0)
            return mw_fail(error, MW_ERROR_USAGE, _("--%s is empty"), names[i]);
    }
    return TRUE;
}

MwDesign *mw_options_new_design(const MwOptions *options, GError **error)
{
    g_autoptr(MwDesign) design = mw_design_new();
    MwRecipe *recipe = &design->recipe;
    if (!check_stencil_texts(options, error) || !mw_options_apply_to_design(options, design, error))
        return NULL;
    if (!mw_options_has(options, "grid") && mw_algorithm_makes_tiles(recipe->carving.algorithm))
        recipe->grid = MW_GRID_TILE;
    if (!mw_options_has(options, "algorithm") && recipe->grid == MW_GRID_TILE)
        recipe->carving.algorithm = MW_ALGORITHM_ACYCLIC;
    g_autofree char *drawn = recipe->seed ? NULL : mw_seed_draw();
    if (drawn)
        mw_set_text(&recipe->seed, drawn);
    return g_steal_pointer(&design);
}

void mw_options_report_seed(const MwOptions *options, const MwDesign *design)
{
    if (!mw_options_has(options, "seed"))
        mw_terminal_say("seed %s", design->recipe.seed);
}

void mw_report_missing_glyphs(const MwDesign *design, const GArray *destinations)
{
    gboolean drawn = !destinations;
    for (guint i = 0; destinations && i < destinations->len; i++)
        drawn = drawn ||
                mw_format_is_binary(g_array_index(destinations, MwDestination, i).options.format);
    const char *const texts[] = {design->page.title, design->page.caption,
                                 design->look.labels[MW_ENTRY], design->look.labels[MW_EXIT]};
    for (guint i = 0; drawn && i < G_N_ELEMENTS(texts); i++) {
        g_auto(MwText) text =
            mw_text_new(texts[i], (MwTextStyle){.font = design->page.font, .size = 1});
        if (text.layout && pango_layout_get_unknown_glyphs_count(text.layout) > 0)
            mw_terminal_say(
                _("No installed font has all the characters of “%s”; they print as boxes"),
                texts[i]);
    }
}

gboolean mw_options_threads(const MwOptions *options, guint *threads, GError **error)
{
    *threads = 0;
    return mw_options_apply(options, &thread_schema, threads, error);
}

MwDesign *mw_options_read(const MwOptions *options, guint index, GError **error)
{
    Number digit = {0};
    if (!mw_options_apply(options, &read_schema, &digit, error))
        return NULL;
    g_autoptr(MwReading) reading = mw_read_path(
        options->files[index],
        mw_options_has(options, "read-wall-digit") ? (int)digit.value : MW_WALL_DIGIT_UNKNOWN,
        error);
    if (reading && reading->notice)
        mw_terminal_say("%s", reading->notice);
    return reading ? g_steal_pointer(&reading->design) : NULL;
}

gboolean mw_options_convert(const MwOptions *options, MwDesign *design, GError **error)
{
    if (!options->to_tiles)
        return TRUE;
    mw_design_take_maze(design, mw_maze_to_tiles(design->maze, error));
    if (design->maze)
        mw_recipe_describe(&design->recipe, design->maze);
    return design->maze != NULL;
}

gboolean mw_check_standard_output(MwFormat format, GError **error)
{
    return !mw_format_is_binary(format) || !isatty(STDOUT_FILENO) ||
           mw_fail(error, MW_ERROR_USAGE, _("A picture cannot go to the terminal; give -o FILE"));
}

static gboolean add_destinations(GArray *destinations, const MwOptions *options, char *const *paths,
                                 MwExportOptions export, GError **error)
{
    const MwFormat given = export.format;
    for (; paths && *paths; paths++) {
        const gboolean standard = g_str_equal(*paths, "-") || g_str_equal(*paths, "/dev/stdout");
        export.format = given;
        if (!**paths)
            return mw_fail(error, MW_ERROR_USAGE, _("The name of the file to write is empty"));
        if (!standard && !mw_options_has(options, "format") &&
            !mw_format_for_path(*paths, &export.format, error))
            return FALSE;
        if (standard && !mw_check_standard_output(export.format, error))
            return FALSE;
        mw_destinations_add(destinations, standard ? "-" : *paths, export);
    }
    return TRUE;
}

GArray *mw_options_destinations(const MwOptions *options, GError **error)
{
    static char standard_output[] = "-";
    g_autoptr(GArray) destinations = mw_destinations_new();
    MwExportOptions export;
    mw_settings_init(&mw_export_schema, &export);
    if (!mw_options_apply(options, &mw_export_schema, &export, error) ||
        !add_destinations(destinations, options,
                          options->outputs ? options->outputs
                                           : (char *const[]){standard_output, NULL},
                          export, error))
        return NULL;
    export.solution = TRUE;
    return add_destinations(destinations, options, options->answers, export, error)
               ? g_steal_pointer(&destinations)
               : NULL;
}
