#include "difficulty.h"

#include "analysis/branches.h"

#include <glib/gi18n.h>

/* The lengths and the forks are given for a maze of this many cells. */
#define USUAL_CELLS 400.0
/* Beside the solution, each wrong way needs this many cells on average. */
#define LEAST_WRONG_WAY 7.0
#define LONGEST_SHARE 0.55
/* A smaller maze has too few forks to mislead from both ends, and asks for less waste. */
#define FEWEST_CELLS_TO_MISLEAD 190.0

/* The effort of a step of the solution with its turns, and of a fork; see difficulty-score.c. */
#define STEP_EFFORT 1.3
#define FORK_EFFORT 2.5

/* The effort of an easy tile maze of the usual size, and the factor from one level to the next. */
#define EASY_TILE_EFFORT 64.4
#define TILE_LEVEL_STEP 1.58
#define LOOPED_TILE_LEVEL_STEP 1.36

MW_DEFINE_CHOICES(mw_difficulty_choice, {"any", N_("Any"), NULL}, {"easy", N_("Easy"), NULL},
                  {"medium", N_("Medium"), NULL}, {"hard", N_("Hard"), NULL},
                  {"expert", N_("Expert"), NULL})

/* A count at the usual size, and the power of the cells with which it grows. */
typedef struct {
    double usual, growth;
} Count;

static const struct {
    Count length, forks;
    double
        triangle_stretch; /* a way through triangles zigzags, and needs more cells for its reach */
    double least_reach, most_in_one_wrong_way, most_forward_waste, least_waste;
    MwLure lure;
} levels[] = {
    [MW_DIFFICULTY_EASY] = {.length = {75, 0.6},
                            .forks = {5.5, 0.36},
                            .triangle_stretch = 1.42,
                            .least_reach = 0.74,
                            .most_in_one_wrong_way = 0.32,
                            .most_forward_waste = 0.2,
                            .lure = {-1, 0}},
    [MW_DIFFICULTY_MEDIUM] = {.length = {97, 0.68},
                              .forks = {8, 0.48},
                              .triangle_stretch = 1.38,
                              .least_reach = 0.83,
                              .most_in_one_wrong_way = 0.22,
                              .most_forward_waste = 1,
                              .lure = {-0.1, 0}},
    [MW_DIFFICULTY_HARD] = {.length = {123, 0.74},
                            .forks = {12, 0.66},
                            .triangle_stretch = 1.26,
                            .least_reach = 0.92,
                            .most_in_one_wrong_way = 0.22,
                            .most_forward_waste = 1,
                            .lure = {0.3, 0}},
    [MW_DIFFICULTY_EXPERT] = {.length = {166, 0.86},
                              .forks = {21, 0.78},
                              .triangle_stretch = 1.08,
                              .least_reach = 0.92,
                              .most_in_one_wrong_way = 0.22,
                              .most_forward_waste = 1,
                              .least_waste = 0.42,
                              .lure = {1, 1}},
};

/* Rounding hides the last digits, in which maths libraries differ. */
static double rounded(double value)
{
    return round(16 * value) / 16;
}

static double count_between(Count easier, Count harder, double part, guint32 cells)
{
    const double growth = easier.growth + part * (harder.growth - easier.growth);
    return rounded(easier.usual * pow(harder.usual / easier.usual, part) *
                   pow(cells / USUAL_CELLS, growth));
}

void mw_aims_adjust(MwAims *aims, double length, double forks, guint32 cells)
{
    const double wrong_way = MAX((cells - length) / forks - MW_GLANCE, 0);
    /* The chance that a solver takes a wrong way rises with its lure. */
    const double chance = 0.47 + 0.15 * aims->lure.forward;
    aims->length = length;
    aims->forks = forks;
    aims->effort = STEP_EFFORT * length + forks * (FORK_EFFORT + 2 * chance * sqrt(wrong_way));
}

MwAims mw_aims_of_level(MwLevel level, MwGridKind grid, guint32 cells)
{
    const guint easier = MIN((guint)level, MW_DIFFICULTY_EXPERT - 1);
    const guint nearest = (guint)lround(level);
    const double part = level - easier;
    MwAims aims = {.least_reach = levels[nearest].least_reach,
                   .most_in_one_wrong_way = levels[nearest].most_in_one_wrong_way,
                   .most_forward_waste = levels[nearest].most_forward_waste,
                   .least_waste =
                       levels[nearest].least_waste * MIN(cells / FEWEST_CELLS_TO_MISLEAD, 1),
                   .lure = levels[nearest].lure};
    const double length =
        count_between(levels[easier].length, levels[easier + 1].length, part, cells) *
        (grid == MW_GRID_TRIANGLE ? levels[nearest].triangle_stretch : 1);
    const double forks = count_between(levels[easier].forks, levels[easier + 1].forks, part, cells);
    mw_aims_adjust(&aims, CLAMP(length, 1, MAX(LONGEST_SHARE * cells, 1)),
                   MAX(MIN(forks, (cells - length) / LEAST_WRONG_WAY), 1), cells);
    return aims;
}

MwAims mw_aims_for_tiles(MwLevel level, guint32 cells, gboolean has_loops)
{
    const double step = has_loops ? LOOPED_TILE_LEVEL_STEP : TILE_LEVEL_STEP;
    return (MwAims){.effort =
                        rounded(EASY_TILE_EFFORT * pow(cells / USUAL_CELLS, has_loops ? 0.6 : 0.8) *
                                pow(step, level - MW_DIFFICULTY_EASY)),
                    .most_in_one_wrong_way = 1,
                    .most_forward_waste = 1};
}

static double relative_error(double value, double wanted)
{
    return wanted > 0 ? fabs(value / wanted - 1) : 0;
}

double mw_aims_miss(const MwAims *aims, const MwJourney *journey)
{
    if (journey->length == 0)
        return HUGE_VAL;
    const double fork_error = fdim(fabs(journey->forks - aims->forks), 0.5 + 0.08 * aims->forks);
    return relative_error(journey->effort, aims->effort) +
           0.3 * relative_error(journey->length, aims->length) +
           (aims->forks > 0 ? 0.4 * fork_error / aims->forks : 0) +
           3 * fdim(aims->least_reach, journey->reach) +
           2 * fdim(journey->largest_wrong_way, aims->most_in_one_wrong_way) +
           fdim(journey->forward_waste, aims->most_forward_waste) +
           5 * (fdim(aims->least_waste, journey->forward_waste) +
                fdim(aims->least_waste, journey->backward_waste));
}
