#include "list-option.h"

#include "destinations.h"
#include "setting-rules.h"
#include "terminal.h"

#include <glib/gi18n.h>

typedef struct {
    char *acting;
} ListSettings;

static const MwSetting settings[] = {
    {MW_SETTING(ListSettings, acting, "list-options", text, "", "",
                N_("The only columns of the list that act as options, such as age,title; or none")),
     .never_empty = TRUE, .topic = MW_TOPIC_OUTPUT}};
static MW_DEFINE_SCHEMA(list_schema, ListSettings, "List", settings);

void mw_options_offer_list(MwOptions *options)
{
    mw_options_offer_file(
        options, "list", MW_TOPIC_OUTPUT,
        _("A CSV or a folder of images: a maze a row, with {HEADING} for its values"),
        &options->list, FALSE);
    mw_options_offer(options, &list_schema);
}

/* Joins all texts that may contain placeholders. The braces between them prevent a placeholder from
 * starting in one text and ending in the next. */
static char *join_texts(const MwOptions *options, const GArray *destinations)
{
    g_autoptr(MwDesign) design = mw_design_new();
    GString *joined = g_string_new(NULL);
    for (guint i = 0; i < MW_DESIGN_PARTS; i++) {
        MW_FOR_EACH_SETTING (setting, mw_design_part(design, i).schema) {
            if (setting->type == &mw_text_type && mw_options_text(options, setting))
                g_string_append_printf(joined, "%s{}", mw_options_text(options, setting));
        }
    }
    for (guint i = 0; i < destinations->len; i++) {
        const char *path = g_array_index(destinations, MwDestination, i).path;
        g_string_append_printf(joined, "%s{}", path ? path : "");
    }
    return g_string_free(joined, FALSE);
}

/* Tells the user which columns were taken as options, because a class list may have a "Room" or an
 * "Age" that is not meant for the maze. The note follows the run, or the error of a row. */
static void mention_options(MwList *list)
{
    g_auto(GStrv) headings = mw_list_option_headings(list);
    g_autofree char *joined = g_strjoinv(", ", headings);
    if (!*headings)
        return;
    g_autofree char *advice = g_strdup_printf(
        ngettext("The column %s acts as an option; --list-options none turns that off",
                 "The columns %s act as options; --list-options none turns that off",
                 g_strv_length(headings)),
        joined);
    mw_terminal_mention("%s", advice);
    mw_list_set_advice(list, advice);
}

static gboolean choose_options(MwList *list, const char *chosen, GError **error)
{
    if (!chosen) {
        mention_options(list);
        return TRUE;
    }
    if (!*chosen)
        return mw_fail(error, MW_ERROR_USAGE, _("--%s is empty"), settings->name);
    g_autofree char *valid = g_strstrip(g_utf8_make_valid(chosen, -1));
    g_auto(GStrv) headings =
        g_regex_split_simple("\\s*,\\s*", g_ascii_strcasecmp(valid, "none") ? valid : "", 0, 0);
    return mw_list_keep_options(list, (gconstpointer)headings, error);
}

gboolean mw_options_read_list(const MwOptions *options, GArray *destinations, MwList **list,
                              GError **error)
{
    const char *chosen = mw_options_text(options, settings);
    if (!options->list)
        return !chosen || mw_fail(error, MW_ERROR_USAGE, _("--list-options needs --list"));
    if (mw_options_has(options, "count"))
        return mw_fail(
            error, MW_ERROR_USAGE,
            _("--count cannot go with --list, because a list makes one maze for each row"));
    g_autofree char *texts = join_texts(options, destinations);
    *list = mw_list_read(options->list, texts, error);
    if (!*list || !choose_options(*list, chosen, error) || !mw_list_check_options(*list, error) ||
        !mw_list_check_placeholders(*list, texts, error))
        return FALSE;
    for (guint i = 0; i < destinations->len; i++)
        g_array_index(destinations, MwDestination, i).list = *list;
    for (const char *const *omission = mw_list_omissions(*list); *omission; omission++)
        mw_terminal_mention("%s", *omission);
    return mw_list_has_options(*list) || mw_has_placeholder(texts) ||
           mw_fail(error, MW_ERROR_USAGE,
                   _("Nothing in the list is used; head a column with an option’s name, or put "
                     "{HEADING} into an option such as --shape-text"));
}

void mw_options_protect_list(MwOptions *options, const MwList *list, GArray *sources)
{
    g_autoptr(GPtrArray) images = g_ptr_array_new_with_free_func(g_free);
    if (list)
        mw_list_add_images(list, images);
    for (guint i = 0; i < images->len; i++)
        g_array_append_vals(
            sources,
            &(MwSource){g_string_chunk_insert(options->strings, images->pdata[i]), MW_FORMATS}, 1);
}

gboolean mw_list_check_row(const MwList *list, guint row, MwDesign *design, GError **error)
{
    if (mw_list_apply(list, row, design, NULL, error) && mw_recipe_check(&design->recipe, error))
        return TRUE;
    mw_list_name_row(list, row, error);
    return FALSE;
}
