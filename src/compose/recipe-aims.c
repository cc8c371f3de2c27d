#include "recipe-aims.h"

#include "tasks/tasks.h"

/* A plan may come out a little shorter than it aims to be, and must still hold its task. */
#define TASK_LENGTH_RESERVE 1.1

MwAims mw_recipe_aims(const MwRecipe *recipe, guint32 cells)
{
    const MwLevel level = mw_recipe_level(recipe);
    if (recipe->grid == MW_GRID_TILE)
        return mw_aims_for_tiles(level, cells, mw_recipe_wants_loops(recipe));
    MwAims aims = mw_aims_of_level(level, recipe->grid, cells);
    double length = aims.length;
    double forks = aims.forks;
    /* An outline may need more cells than the age calls for, but that must not add forks. */
    if (recipe->age != MW_ANY_AGE && recipe->difficulty == MW_DIFFICULTY_ANY)
        forks = MIN(forks, mw_aims_of_level(level, recipe->grid, mw_age_cells(recipe->age)).forks);
    const MwTaskNeeds needs = mw_task_needs(recipe, cells);
    length = MAX(length, TASK_LENGTH_RESERVE * needs.least_length);
    forks = MIN(needs.forks ? needs.forks : forks, needs.most_forks);
    mw_aims_adjust(&aims, length, MAX(forks, 1), cells);
    return aims;
}
