#include "warnings.h"

#include "analysis/analysis.h"
#include "analysis/difficulty-score.h"
#include "layer/false-ends.h"
#include "mesh/mesh.h"
#include "outlines/figure.h"
#include "page-filling.h"
#include "paint/fonts.h"
#include "planning.h"

/* From this many cells on, the planner reaches every level of a plain recipe. */
#define FEWEST_CELLS 150U
/* With fewer, all levels come out alike. */
#define FEWEST_CELLS_FOR_LEVELS 25U
/* The effort of each level is about a third more than that of the level below, so a maze within
 * this factor of its own aim scores clearly apart from both neighbours. */
#define LEVEL_LEEWAY 1.16

static const char *find_cause(const MwDesign *design, guint32 cells)
{
    const MwRecipe *recipe = &design->recipe;
    if (recipe->route || mw_recipe_has_picture(recipe))
        return _("the route or the hidden picture fixes the solution");
    if (cells < FEWEST_CELLS)
        return _("the maze is too small");
    if (mw_maze_has_tiles(design->maze))
        return _("the levels of a tile maze lie close together");
    if (mw_count_false_ends(design->maze) > 0)
        return _("several entries or exits leave the solution only a part of the maze");
    if (recipe->task.kind != MW_TASK_NONE)
        return _("the task decides the forks");
    if (mw_recipe_wants_loops(recipe))
        return _("the loops or the room offer too many short cuts");
    if (recipe->symmetry != MW_SYMMETRY_NONE)
        return _("the symmetry leaves too little choice");
    return mw_maze_has_locks(design->maze)
               ? _("too much is locked")
               : _("the outline and the endpoints leave too little choice");
}

static gboolean meets_level(const MwRecipe *recipe, const MwAnalysis *analysis)
{
    const MwAims aims = mw_recipe_aims(recipe, analysis->in_reach);
    const double share = pow(analysis->difficulty / mw_difficulty_score(aims.effort), 2);
    return analysis->in_reach >= FEWEST_CELLS_FOR_LEVELS &&
           (recipe->difficulty == MW_DIFFICULTY_EASY || share >= 1 / LEVEL_LEEWAY) &&
           (recipe->difficulty == MW_DIFFICULTY_EXPERT || share <= LEVEL_LEEWAY);
}

char *mw_describe_missed_difficulty(const MwDesign *design, const MwProgress *progress)
{
    g_autoptr(MwAnalysis) analysis =
        design->recipe.difficulty == MW_DIFFICULTY_ANY
            ? NULL
            : mw_analyse(design->maze, MW_ANALYSE_MEASURES, progress, NULL);
    if (!analysis || analysis->solution->len == 0 || meets_level(&design->recipe, analysis))
        return NULL;
    return g_strdup_printf(_("The difficulty may not differ from that of the next level: %s"),
                           find_cause(design, analysis->in_reach));
}

static char *describe_finer_cells(const MwDesign *design)
{
    const MwRecipe *recipe = &design->recipe;
    const MwSize size = mw_grid_size(design->maze->grid);
    if (!design->maze->grid->mesh || !mw_recipe_has_shape(recipe))
        return NULL;
    if (mw_recipe_fills_page(recipe)) {
        const double passage = mw_find_narrowed_passage(design);
        if (passage > 0 && design->maze->grid->mesh->notes.lettered)
            return g_strdup_printf(
                _("The passages are %.1f mm wide, so that the letters hold a maze on this paper"),
                passage);
        if (passage > 0)
            return g_strdup_printf(_("The outline is too thin for such wide passages, so they are "
                                     "%.1f mm wide; a plainer shape or a larger page widens them"),
                                   passage);
        return NULL;
    }
    if (recipe->size.columns == 0 || size.columns <= recipe->size.columns ||
        (recipe->photo && recipe->size.rows == 0))
        return NULL;
    g_autofree char *text = mw_size_type.format(NULL, &size);
    return g_strdup_printf(_("The outline is too thin for such large cells, so the size is %s"),
                           text);
}

char *mw_describe_warning(const MwDesign *design, const MwProgress *progress)
{
    const MwMesh *mesh = design->maze->grid->mesh;
    const char *figure = mesh ? mw_describe_figure(mesh->notes.remarks) : NULL;
    char *finer = describe_finer_cells(design);
    g_autofree char *other = finer ? finer : mw_describe_missed_difficulty(design, progress);
    if (figure && other)
        return g_strconcat(figure, ". ", other, NULL);
    return g_strdup(figure ? figure : other);
}

static char *describe_font(const char *font, gboolean drawn)
{
    if (drawn && !mw_font_is_installed(font))
        return g_strdup_printf(_("The font “%s” is not installed, so another takes its place"),
                               font);
    if (mw_font_has_size(font))
        return g_strdup_printf(
            _("The size in the font “%s” has no effect: type is sized to suit its "
              "place, and Large Print (--large-print) enlarges it"),
            font);
    return NULL;
}

char *mw_describe_font_problem(const MwDesign *design, gboolean drawn)
{
    const MwRecipe *recipe = &design->recipe;
    char *problem =
        mw_recipe_meets(recipe, MW_IF_TEXT_OUTLINE) ? describe_font(recipe->font, TRUE) : NULL;
    if (!problem && mw_setting_is_set(mw_schema_find(&mw_page_schema, "font"), &design->page))
        problem = describe_font(design->page.font, drawn);
    return problem;
}
