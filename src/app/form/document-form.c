#include "document-form.h"
#include "instructions.h"
#include "setting-context.h"

static const MwSetting *find(gpointer document G_GNUC_UNUSED, const char *name)
{
    return mw_design_find_setting(name);
}

/* Its row shows the line as it is printed, so that the usual one can be edited, or deleted. */
static gboolean is_instruction(const char *name)
{
    return g_str_equal(name, "instruction");
}

static char *get(gpointer document, const char *name)
{
    g_autofree char *instruction =
        is_instruction(name) ? mw_design_instruction(mw_document_get_design(document)) : NULL;
    return is_instruction(name) ? g_strdup(instruction ? instruction : "")
                                : mw_document_get(document, name);
}

/* Typing and sliding merge into one undo step; each pick from a list is a step of its own. */
static gboolean set(gpointer document, const char *name, const char *text, GError **error)
{
    const MwSetting *setting = mw_design_find_setting(name);
    const gboolean discrete =
        setting->choices || setting->type == &mw_flag_type || setting->type == &mw_image_type;
    g_autofree char *usual =
        is_instruction(name) ? mw_design_usual_instruction(mw_document_get_design(document)) : NULL;
    if (usual)
        text = g_str_equal(text, usual) ? "" : *text ? text : " ";
    return (discrete ? mw_document_set_apart : mw_document_set)(document, name, text, error);
}

static MwSettingContext situation_of(MwDocument *document)
{
    MwSettingContext situation = mw_setting_context_of(mw_document_get_design(document));
    situation.recipe = mw_document_get_wanted(document);
    situation.grid = situation.recipe->grid;
    return situation;
}

static gboolean uses(gpointer document, const char *name)
{
    const MwSettingContext situation = situation_of(document);
    return !mw_setting_context_find_unmet(&situation, mw_design_find_setting(name));
}

static gboolean offers(gpointer document, const char *name, guint choice)
{
    const MwRecipe *recipe = mw_document_get_wanted(document);
    const MwSettingContext situation = situation_of(document);
    if (g_str_equal(name, "walls"))
        return choice == situation.design->look.walls ||
               !mw_setting_context_find_unmet_for(&situation, mw_design_find_setting(name), choice);
    if (g_str_equal(name, "symmetry"))
        return mw_symmetry_check(choice, recipe->grid, NULL);
    return !g_str_equal(name, "algorithm") ||
           mw_algorithm_check(choice, recipe->grid, mw_recipe_has_shape(recipe), NULL);
}

MwForm mw_document_form(MwDocument *document)
{
    return (MwForm){document, find, get, set, uses, offers};
}
