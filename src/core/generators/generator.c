#include "generator.h"

#include "carver.h"

/* On the contour grid, passages favour the bands along the outline by this weight. The bands do not
 * show with that of an ordinary bias. */
#define BAND_WEIGHT 9U

typedef enum {
    ANY_WALLS,
    FULL_ROWS,
    TILES,
} Requirement;

typedef struct {
    MwChoice choice;
    Requirement requirement;
    gboolean (*carve)(MwCarver carver);
} Generator;

static const Generator generators[MW_ALGORITHMS] = {
    [MW_ALGORITHM_BACKTRACKER] = {.choice = {"backtracker", N_("Backtracker"),
                                             N_("Long winding passages, few dead ends")},
                                  .requirement = ANY_WALLS,
                                  .carve = mw_carve_backtracker},
    [MW_ALGORITHM_PRIM] = {.choice = {"prim", N_("Prim"),
                                      N_("Many short dead ends, a direct solution")},
                           .requirement = ANY_WALLS,
                           .carve = mw_carve_prim},
    [MW_ALGORITHM_PRIM_WALK] = {.choice = {"prim-walk", N_("Prim Walk"),
                                           N_("Winding passages that branch anywhere")},
                                .requirement = ANY_WALLS,
                                .carve = mw_carve_prim_walk},
    [MW_ALGORITHM_KRUSKAL] = {.choice = {"kruskal", N_("Kruskal"),
                                         N_("An even texture of short branches")},
                              .requirement = ANY_WALLS,
                              .carve = mw_carve_kruskal},
    [MW_ALGORITHM_WILSON] = {.choice = {"wilson", N_("Wilson"),
                                        N_("Every possible maze is equally likely")},
                             .requirement = ANY_WALLS,
                             .carve = mw_carve_wilson},
    [MW_ALGORITHM_ALDOUS_BRODER] = {.choice = {"aldous-broder", N_("Aldous-Broder"),
                                               N_("The mazes of Wilson, by a slower walk")},
                                    .requirement = ANY_WALLS,
                                    .carve = mw_carve_aldous_broder},
    [MW_ALGORITHM_HUNT_AND_KILL] = {.choice = {"hunt-and-kill", N_("Hunt and Kill"),
                                               N_("Long passages and long false leads")},
                                    .requirement = ANY_WALLS,
                                    .carve = mw_carve_hunt_and_kill},
    [MW_ALGORITHM_GROWING_TREE] = {.choice = {"growing-tree", N_("Growing Tree"),
                                              N_("From winding to bushy, as you mix it")},
                                   .requirement = ANY_WALLS,
                                   .carve = mw_carve_growing_tree},
    [MW_ALGORITHM_ELLER] = {.choice = {"eller", N_("Eller"),
                                       N_("Short branches, built row by row")},
                            .requirement = FULL_ROWS,
                            .carve = mw_carve_eller},
    [MW_ALGORITHM_SIDEWINDER] = {.choice = {"sidewinder", N_("Sidewinder"),
                                            N_("An open top row; easy from the bottom")},
                                 .requirement = FULL_ROWS,
                                 .carve = mw_carve_sidewinder},
    [MW_ALGORITHM_BINARY_TREE] = {.choice = {"binary-tree", N_("Binary Tree"),
                                             N_("A diagonal grain; very easy")},
                                  .requirement = FULL_ROWS,
                                  .carve = mw_carve_binary_tree},
    [MW_ALGORITHM_DIVISION] = {.choice = {"division", N_("Division"),
                                          N_("Long straight walls, rooms within rooms")},
                               .requirement = FULL_ROWS,
                               .carve = mw_carve_division},
    [MW_ALGORITHM_ACYCLIC] = {.choice = {"acyclic", N_("Acyclic"),
                                         N_("Free-form tile paths without loops")},
                              .requirement = TILES,
                              .carve = mw_carve_acyclic},
    [MW_ALGORITHM_DUNGEON] = {.choice = {"dungeon", N_("Dungeon"),
                                         N_("A game level with chambers and loops")},
                              .requirement = TILES,
                              .carve = mw_carve_dungeon},
    [MW_ALGORITHM_ROOMS] = {.choice = {"rooms", N_("Rooms"), N_("Rooms joined by maze corridors")},
                            .requirement = TILES,
                            .carve = mw_carve_rooms},
};

const MwChoice *mw_algorithm_choice(guint index)
{
    return index < MW_ALGORITHMS ? &generators[index].choice : NULL;
}

MW_DEFINE_CHOICES(mw_bias_choice, {"none", N_("None"), NULL},
                  {"horizontal", N_("Horizontal"), NULL}, {"vertical", N_("Vertical"), NULL})

gboolean mw_algorithm_makes_tiles(MwAlgorithm algorithm)
{
    return generators[algorithm].requirement == TILES;
}

gboolean mw_algorithm_makes_levels(MwAlgorithm algorithm)
{
    return algorithm == MW_ALGORITHM_DUNGEON || algorithm == MW_ALGORITHM_ROOMS;
}

gboolean mw_algorithm_check(MwAlgorithm algorithm, MwGridKind grid, gboolean outlined,
                            GError **error)
{
    const char *name = generators[algorithm].choice.name;
    const Requirement requirement = generators[algorithm].requirement;
    if (requirement == TILES && grid != MW_GRID_TILE)
        return mw_fail(error, MW_ERROR_USAGE, _("“%s” works only on the tile grid"), name);
    if (requirement != TILES && grid == MW_GRID_TILE)
        return mw_fail(
            error, MW_ERROR_USAGE,
            _("“%s” does not work on the tile grid; use acyclic, dungeon or rooms, or convert a "
              "square maze with --to-tiles"),
            name);
    if (requirement == FULL_ROWS && (outlined || (grid != MW_GRID_SQUARE && grid != MW_GRID_WEAVE)))
        return mw_fail(error, MW_ERROR_USAGE,
                       _("“%s” needs full rows and columns: a square or weave grid without a "
                         "shape; kruskal works everywhere"),
                       name);
    return TRUE;
}

/* Fills a table for picking among the sides in `mask`. A favoured side gets `favour` times as many
 * slots as another. */
static void fill_picks(guint8 picks[MW_PICK_SLOTS], guint mask, guint favoured, guint favour)
{
    const guint total = mw_count_sides(mask) + (favour - 1) * mw_count_sides(mask & favoured);
    guint weight = 0;
    guint slot = 0;
    MW_FOR_EACH_SIDE (side, mask) {
        weight += favoured >> side & 1 ? favour : 1;
        for (; slot * total < weight * MW_PICK_SLOTS; slot++)
            picks[slot] = (guint8)side;
    }
}

gboolean mw_carve(MwMaze *maze, MwCarving carving, MwRandom *random, const MwProgress *progress,
                  GError **error)
{
    g_return_val_if_fail(carving.algorithm < MW_ALGORITHMS, FALSE);
    const MwGrid *grid = maze->grid;
    const guint all_sides = (1U << grid->links.sides) - 1;
    const guint favoured[] = {grid->type->runs_along ? grid->type->horizontal_sides : 0,
                              grid->type->horizontal_sides,
                              all_sides & ~(guint)grid->type->horizontal_sides};
    MwPicks picks = {0};
    for (guint mask = 1; mask <= all_sides; mask++)
        fill_picks(picks.side[mask], mask, favoured[carving.bias],
                   grid->type->runs_along ? BAND_WEIGHT : MW_BIAS_WEIGHT);
    const MwCarver carver = {
        .maze = maze,
        .cells = maze->cells,
        .links = grid->links,
        .random = {mw_random_next(random)},
        .picks = &picks,
        .favoured = favoured[carving.bias],
        .mix = carving.mix,
        .rooms = &carving.rooms,
        .progress = progress,
        .error = error,
    };
    return generators[carving.algorithm].carve(carver);
}
