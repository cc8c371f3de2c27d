#include "document-form.h"
#include "instructions.h"
#include "setting-context.h"

static const MwSetting *find(gpointer document G_GNUC_UNUSED, const char *name)
{
    return mw_design_find_setting(name);
}

/* The row of the instruction shows the line as it is printed, not as it is stored, so that the user
 * can edit or delete the default one. */
static gboolean is_instruction(const char *name)
{
    return g_str_equal(name, "instruction");
}

static char *get(gpointer document, const char *name)
{
    if (!is_instruction(name))
        return mw_document_get(document, name);
    char *instruction = mw_design_instruction(mw_document_get_design(document));
    return instruction ? instruction : g_strdup("");
}

/* The setting is empty for the default instruction, and a single space for no instruction. */
static const char *instruction_to_store(const MwDesign *design, const char *typed)
{
    g_autofree char *usual = mw_design_usual_instruction(design);
    if (!usual)
        return typed;
    if (g_str_equal(typed, usual))
        return "";
    return *typed ? typed : " ";
}

static gboolean set(gpointer document, const char *name, const char *text, GError **error)
{
    if (is_instruction(name))
        text = instruction_to_store(mw_document_get_design(document), text);
    if (mw_setting_is_discrete(mw_design_find_setting(name)))
        return mw_document_set_apart(document, name, text, error);
    return mw_document_set(document, name, text, error);
}

static MwSettingContext context_of(MwDocument *document)
{
    MwSettingContext context = mw_setting_context_of(mw_document_get_design(document));
    context.recipe = mw_document_get_wanted(document);
    context.grid = context.recipe->grid;
    return context;
}

static gboolean uses(gpointer document, const char *name)
{
    const MwSettingContext context = context_of(document);
    return !mw_setting_context_find_unmet(&context, mw_design_find_setting(name));
}

/* The current choice stays in the list even where it has no effect, so that the row can show it. */
static gboolean offers(gpointer document, const char *name, guint choice)
{
    const MwSetting *in_recipe = mw_schema_find(&mw_recipe_schema, name);
    if (in_recipe && in_recipe->allows)
        return in_recipe->allows(mw_document_get_wanted(document), choice);
    const MwSetting *setting = mw_design_find_setting(name);
    if (!setting->choice_needs)
        return TRUE;
    const MwSettingContext context = context_of(document);
    g_autofree char *current = mw_document_get(document, name);
    return g_str_equal(current, setting->choices(choice)->name) ||
           !mw_setting_context_find_unmet_for(&context, setting, choice);
}

MwForm mw_document_form(MwDocument *document)
{
    return (MwForm){
        .data = document, .find = find, .get = get, .set = set, .uses = uses, .offers = offers};
}
