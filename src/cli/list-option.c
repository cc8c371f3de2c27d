#include "list-option.h"

#include "destinations.h"
#include "setting-rules.h"

#include <glib/gi18n.h>

void mw_options_offer_list(MwOptions *options)
{
    mw_options_offer_file(
        options, "list", MW_TOPIC_OUTPUT,
        _("A CSV or a folder of images: a maze a row, with {HEADING} for its values"),
        &options->list, FALSE);
}

static gboolean check_text(const MwList *list, const char *text, gboolean *used, GError **error)
{
    *used = *used || mw_has_placeholder(text);
    return !text || mw_list_check_placeholders(list, text, error);
}

gboolean mw_options_read_list(const MwOptions *options, GArray *destinations, MwList **list,
                              GError **error)
{
    g_autoptr(MwDesign) design = mw_design_new();
    if (!options->list)
        return TRUE;
    if (mw_options_has(options, "count"))
        return mw_fail(error, MW_ERROR_USAGE,
                       _("--count cannot go with --list, whose rows give the number"));
    *list = mw_list_read(options->list, error);
    if (!*list)
        return FALSE;
    gboolean used = mw_list_sets(*list, NULL);
    for (guint i = 0; i < MW_DESIGN_PARTS; i++) {
        MW_FOR_EACH_SETTING (setting, mw_design_part(design, i).schema) {
            if (setting->type == &mw_text_type &&
                !check_text(*list, mw_options_text(options, setting), &used, error))
                return FALSE;
        }
    }
    for (guint i = 0; i < destinations->len; i++) {
        MwDestination *destination = &g_array_index(destinations, MwDestination, i);
        destination->list = *list;
        if (!check_text(*list, destination->path, &used, error))
            return FALSE;
    }
    return used || mw_fail(error, MW_ERROR_USAGE,
                           _("Nothing in the list is used; head a column with an option’s name, or "
                             "put {HEADING} into an option such as --shape-text"));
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
