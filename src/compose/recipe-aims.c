#include "recipe-aims.h"

#include "tasks/tasks.h"

/* The solution to a farthest endpoint ends in a wrong way, which adds length and little reach. So
 * each such endpoint stretches the solution, and adds this share of an easy maze's forks, which
 * keeps the wrong ways short. */
#define FARTHEST_STRETCH 1.09
#define FARTHEST_FORKS 0.3
/* A plan may come out a little shorter than it aims to be, and must still hold its task. */
#define TASK_LENGTH_RESERVE 1.1

static double count_forks(MwLevel level, const MwRecipe *recipe, guint32 cells)
{
    return mw_aims_of_level(level, recipe->grid, cells).forks;
}

MwAims mw_recipe_aims(const MwRecipe *recipe, guint32 cells)
{
    const MwLevel level = mw_recipe_level(recipe);
    if (recipe->grid == MW_GRID_TILE)
        return mw_aims_for_tiles(level, cells, mw_recipe_wants_loops(recipe));
    MwAims aims = mw_aims_of_level(level, recipe->grid, cells);
    double length = aims.length;
    double forks = aims.forks;
    gboolean can_lure = recipe->loops == 0;
    for (MwEnd end = 0; end < MW_ENDS; end++) {
        if (recipe->places[end].kind != MW_PLACE_FARTHEST)
            continue;
        /* The wrong ways cannot lure toward an endpoint that has no place yet. */
        can_lure = FALSE;
        length *= FARTHEST_STRETCH;
        forks += FARTHEST_FORKS * count_forks(MW_DIFFICULTY_EASY, recipe, cells);
    }
    /* An outline may need more cells than an age does, but must not add choices for that. */
    if (recipe->age != MW_ANY_AGE && recipe->difficulty == MW_DIFFICULTY_ANY)
        forks = MIN(forks, count_forks(level, recipe, mw_age_cells(recipe->age)));
    const MwTaskNeeds needs = mw_task_needs(recipe, cells);
    length = MAX(length, TASK_LENGTH_RESERVE * needs.least_length);
    forks = MIN(needs.forks ? needs.forks : forks, needs.most_forks);
    mw_aims_adjust(&aims, length, MAX(forks, 1), cells);
    if (!can_lure)
        aims.least_waste = 0;
    return aims;
}
