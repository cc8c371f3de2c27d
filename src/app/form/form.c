#include "form.h"

#include "setting-row.h"

static GtkWidget *next_in_tree(GtkWidget *widget, const GtkWidget *root)
{
    if (!MW_IS_SETTING_ROW(widget) && gtk_widget_get_first_child(widget))
        return gtk_widget_get_first_child(widget);
    while (widget != root && !gtk_widget_get_next_sibling(widget))
        widget = gtk_widget_get_parent(widget);
    return widget == root ? NULL : gtk_widget_get_next_sibling(widget);
}

static gboolean has_visible_row(GtkWidget *section)
{
    for (GtkWidget *widget = section; widget; widget = next_in_tree(widget, section)) {
        if (GTK_IS_LIST_BOX_ROW(widget) && gtk_widget_get_visible(widget))
            return TRUE;
    }
    return FALSE;
}

void mw_form_show(const MwForm *form, GtkWidget *root)
{
    for (GtkWidget *widget = root; widget; widget = next_in_tree(widget, root)) {
        if (MW_IS_SETTING_ROW(widget))
            mw_setting_row_show(MW_SETTING_ROW(widget), form);
    }
    for (GtkWidget *widget = root; widget; widget = next_in_tree(widget, root)) {
        if (gtk_widget_has_css_class(widget, "section"))
            gtk_widget_set_visible(widget, has_visible_row(widget));
    }
}

static const MwSetting *find(gpointer document G_GNUC_UNUSED, const char *name)
{
    return mw_design_find_setting(name);
}

static char *get(gpointer document, const char *name)
{
    return mw_document_get(document, name);
}

/* Typing and sliding merge into one undo step; each pick from a list is a step of its own. */
static gboolean set(gpointer document, const char *name, const char *text, GError **error)
{
    const MwSetting *setting = mw_design_find_setting(name);
    const gboolean discrete =
        setting->choices || setting->type == &mw_flag_type || setting->type == &mw_image_type;
    return (discrete ? mw_document_set_apart : mw_document_set)(document, name, text, error);
}

static gboolean uses(gpointer document, const char *name)
{
    const MwRecipe *recipe = mw_document_get_wanted(document);
    if (g_str_equal(name, "walls"))
        return recipe->grid != MW_GRID_TILE && recipe->grid != MW_GRID_WEAVE;
    if (g_str_equal(name, "corners"))
        return !mw_grid_type(recipe->grid)->acute_corners && recipe->grid != MW_GRID_TILE;
    return mw_recipe_uses(recipe, name);
}

static gboolean offers(gpointer document, const char *name, guint choice)
{
    const MwRecipe *recipe = mw_document_get_wanted(document);
    return !g_str_equal(name, "algorithm") ||
           mw_algorithm_check(choice, recipe->grid, mw_recipe_has_shape(recipe), NULL);
}

MwForm mw_document_form(MwDocument *document)
{
    return (MwForm){document, find, get, set, uses, offers};
}
