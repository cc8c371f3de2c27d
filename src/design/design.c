#include "design.h"

static const struct {
    const MwSchema *schema;
    gsize offset;
} parts[MW_DESIGN_PARTS] = {
    {&mw_recipe_schema, G_STRUCT_OFFSET(MwDesign, recipe)},
    {&mw_look_schema, G_STRUCT_OFFSET(MwDesign, look)},
    {&mw_page_schema, G_STRUCT_OFFSET(MwDesign, page)},
};

MwSettings mw_design_part(MwDesign *design, guint index)
{
    g_return_val_if_fail(index < MW_DESIGN_PARTS, (MwSettings){0});
    return (MwSettings){parts[index].schema, G_STRUCT_MEMBER_P(design, parts[index].offset)};
}

static gconstpointer read_part(const MwDesign *design, guint index)
{
    return (const guint8 *)design + parts[index].offset;
}

MwDesign *mw_design_new(void)
{
    MwDesign *design = g_new0(MwDesign, 1);
    for (guint i = 0; i < MW_DESIGN_PARTS; i++)
        mw_settings_init(parts[i].schema, mw_design_part(design, i).values);
    return design;
}

MwDesign *mw_design_copy_settings(const MwDesign *design)
{
    MwDesign *copy = g_new0(MwDesign, 1);
    for (guint i = 0; i < MW_DESIGN_PARTS; i++)
        mw_settings_copy(parts[i].schema, mw_design_part(copy, i).values, read_part(design, i));
    return copy;
}

MwDesign *mw_design_copy(const MwDesign *design)
{
    MwDesign *copy = mw_design_copy_settings(design);
    copy->maze = design->maze ? mw_maze_ref(design->maze) : NULL;
    copy->unedited = design->unedited ? mw_maze_ref(design->unedited) : NULL;
    copy->opened = design->opened;
    return copy;
}

void mw_design_free(MwDesign *design)
{
    mw_design_take_maze(design, NULL);
    mw_design_forget_edits(design);
    for (guint i = 0; i < MW_DESIGN_PARTS; i++)
        mw_settings_clear(parts[i].schema, mw_design_part(design, i).values);
    g_free(design);
}

void mw_design_take_maze(MwDesign *design, MwMaze *maze)
{
    g_clear_pointer(&design->maze, mw_maze_unref);
    design->maze = maze;
}

void mw_design_move_maze(MwDesign *to, MwDesign *from)
{
    to->maze = g_steal_pointer(&from->maze);
    to->unedited = g_steal_pointer(&from->unedited);
    to->opened = from->opened;
}

void mw_design_begin_editing(MwDesign *design)
{
    if (!design->unedited && !design->opened)
        design->unedited = mw_maze_ref(design->maze);
}

void mw_design_forget_edits(MwDesign *design)
{
    g_clear_pointer(&design->unedited, mw_maze_unref);
    design->opened = FALSE;
}

static const MwSetting *find(const char *name, guint *part)
{
    for (*part = 0; *part < MW_DESIGN_PARTS; ++*part) {
        const MwSetting *setting = mw_schema_find(parts[*part].schema, name);
        if (setting)
            return setting;
    }
    return NULL;
}

const MwSetting *mw_design_find_setting(const char *name)
{
    guint part = 0;
    return find(name, &part);
}

gboolean mw_design_set(MwDesign *design, const char *name, const char *text, GError **error)
{
    guint part = 0;
    const MwSetting *setting = find(name, &part);
    g_return_val_if_fail(setting != NULL, FALSE);
    const MwSettings settings = mw_design_part(design, part);
    if (!mw_setting_change(setting, settings.values, text, error))
        return FALSE;
    mw_settings_yield_to(settings.schema, settings.values, setting);
    return TRUE;
}

char *mw_design_get(const MwDesign *design, const char *name)
{
    guint part = 0;
    const MwSetting *setting = find(name, &part);
    g_return_val_if_fail(setting != NULL, NULL);
    return mw_setting_format(setting, read_part(design, part));
}
