/* A planned maze is a journey. The measures here are made apart from the planner's own: by brute
 * force, and with a solver that really walks. */
#include "../core/probe.h"

#include "analysis/analysis.h"
#include "layer/false-ends.h"

#define SEEDS 8U
#define GLANCE 4U

typedef struct {
    double reach, largest, forward, backward, forks;
    double longest_plain_stretch; /* of the solution without a fork, as a share of it */
} Measures;

static double distance_between(const MwMaze *maze, MwCell a, MwCell b)
{
    return mw_point_distance(mw_grid_center(maze->grid, a), mw_grid_center(maze->grid, b));
}

static int by_value(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double measure_reach(const MwMaze *maze, const MwCellList *way)
{
    g_autoptr(GArray) spacings = g_array_new(FALSE, FALSE, sizeof(double));
    guint near = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        double least = HUGE_VAL;
        MW_FOR_EACH_SIDE (side, mw_maze_inner_sides(maze, cell))
            least =
                MIN(least, distance_between(maze, cell, mw_grid_neighbour(maze->grid, cell, side)));
        g_array_append_val(spacings, least);
    }
    g_array_sort(spacings, by_value);
    const double radius =
        MAX(1.5, sqrt(spacings->len) / 8) * g_array_index(spacings, double, spacings->len / 2);
    MW_FOR_EACH_FLOOR_CELL (cell, maze) {
        guint32 i = 0;
        while (i < way->len && distance_between(maze, cell, way->at[i]) > radius + 1e-6)
            i++;
        near += i < way->len;
    }
    return (double)near / spacings->len;
}

/* Counts the cells that lie behind an open side. */
static guint count_behind(const MwMaze *maze, MwEdge side)
{
    const MwCell first = mw_maze_beyond(maze, side);
    g_autofree guint *from_fork = probe_distances(maze, mw_edge_cell(side));
    g_autofree guint *from_first = probe_distances(maze, first);
    guint count = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        count += from_first[cell] < from_fork[cell];
    return count;
}

static void add_measures(Measures *sum, MwMaze *maze)
{
    g_autoptr(MwAnalysis) analysis = mw_analyse(maze, MW_ANALYSE_MEASURES, NULL, NULL);
    const MwCellList *way = analysis->solution;
    const double cells = analysis->cells;
    guint largest = 0;
    guint plain = 0;
    guint longest_plain = 0;
    for (guint32 i = 0; i < way->len; i++, plain++) {
        longest_plain = MAX(longest_plain, plain);
        MW_FOR_EACH_SIDE (side, mw_maze_passages(maze, way->at[i])) {
            const MwEdge edge = mw_edge(way->at[i], side);
            const guint size = mw_cell_list_index(way, mw_maze_beyond(maze, edge)) < way->len
                                   ? 0
                                   : count_behind(maze, edge);
            largest = MAX(largest, size);
            sum->forks += size > GLANCE && i + 1 < way->len;
            plain = size > GLANCE ? 0 : plain;
        }
    }
    sum->reach += measure_reach(maze, way);
    sum->largest += largest / cells;
    sum->longest_plain_stretch += (double)longest_plain / way->len;
    sum->forward += (probe_greedy_visits(maze) - way->len) / cells;
    const MwEdge entry = maze->ends[MW_ENTRY];
    maze->ends[MW_ENTRY] = maze->ends[MW_EXIT];
    maze->ends[MW_EXIT] = entry;
    sum->backward += (probe_greedy_visits(maze) - way->len) / cells;
}

static Measures measure(const char *settings, const char *more)
{
    Measures sum = {0};
    for (guint seed = 0; seed < SEEDS; seed++) {
        g_autoptr(MwMaze) maze = probe_maze("%s %s seed=%u", settings, more, seed);
        assert_perfect(maze);
        add_measures(&sum, maze);
    }
    const Measures mean = {sum.reach / SEEDS,   sum.largest / SEEDS,
                           sum.forward / SEEDS, sum.backward / SEEDS,
                           sum.forks / SEEDS,   sum.longest_plain_stretch / SEEDS};
    g_test_message("%s %s: reach %.2f, largest %.2f, waste %.2f and %.2f, %.1f forks", settings,
                   more, mean.reach, mean.largest, mean.forward, mean.backward, mean.forks);
    return mean;
}

static void test_every_level_is_a_journey(void)
{
    for (EACH_WORD(ground, WORDS("size=17x14", "size=26 algorithm=prim", "grid=hex",
                                 "grid=triangle", "grid=circle", "grid=weave", "grid=organic",
                                 "grid=contour", "shape=heart"))) {
        const Measures easy = measure(ground, "difficulty=easy");
        const Measures medium = measure(ground, "difficulty=medium");
        const Measures hard = measure(ground, "difficulty=hard");
        const Measures expert = measure(ground, "difficulty=expert");
        g_assert_true(easy.reach >= 0.7 && medium.reach >= 0.8 &&
                      MIN(hard.reach, expert.reach) >= 0.9);
        g_assert_cmpfloat(easy.largest, <=, 0.35);
        g_assert_cmpfloat(MAX(MAX(medium.largest, hard.largest), expert.largest), <=, 0.25);
        g_assert_cmpfloat(easy.forward, <=, 0.25);
        g_assert_cmpfloat(MIN(expert.forward, expert.backward), >=, 0.4);
        g_assert_cmpfloat(MAX(easy.longest_plain_stretch, medium.longest_plain_stretch), <=, 0.45);
    }
}

static void test_pins_leave_a_journey(void)
{
    for (EACH_WORD(ground, WORDS("symmetry=mirror", "size=21 symmetry=mirror", "symmetry=half-turn",
                                 "exit=center", "exit=farthest", "entry=top exit=top-left")))
        g_assert_cmpfloat(measure(ground, "difficulty=medium").reach, >=, 0.75);
    const Measures routed = measure("'route=0,0 19,5 0,12 19,19'", "difficulty=hard");
    g_assert_true(routed.largest <= 0.25 && routed.longest_plain_stretch <= 0.25);
}

static void test_the_youngest_have_few_choices(void)
{
    for (EACH_WORD(ground, WORDS("page=a4", "page=kdp-6x9", "grid=hex page=a4",
                                 "shape=heart page=letter"))) {
        const Measures youngest = measure(ground, "age=3");
        g_assert_true(youngest.forks >= 2 && youngest.forks <= 3);
        g_assert_true(youngest.reach >= 0.7 && youngest.largest <= 0.35);
    }
}

static void test_ages_rise_evenly(void)
{
    for (EACH_WORD(ground, WORDS("page=a4", "page=kdp-6x9", "grid=circle page=letter",
                                 "grid=hex page=a4", "shape=heart page=a4"))) {
        double cells = 0;
        double score = 0;
        for (guint age = 3; age <= 12; age++) {
            g_autoptr(MwMaze) maze = probe_maze("%s age=%u", ground, age);
            g_autoptr(MwAnalysis) analysis = mw_analyse(maze, MW_ANALYSE_MEASURES, NULL, NULL);
            g_test_message("%s age=%u: %u cells, score %.1f", ground, age, analysis->cells,
                           analysis->difficulty);
            if (age == 3)
                g_assert_cmpfloat_with_epsilon(analysis->cells, 50, 8);
            else
                g_assert_true(analysis->cells > cells && analysis->cells <= 1.7 * cells &&
                              analysis->difficulty > score && analysis->difficulty <= 1.4 * score);
            cells = analysis->cells;
            score = analysis->difficulty;
        }
    }
}

/* Returns the share of the passages that run sideways, and gives that of the cells that are dead
 * ends. */
static double measure_texture(const char *settings, double *dead_ends)
{
    g_autoptr(MwMaze) maze = probe_maze("size=40 difficulty=medium %s", settings);
    const Verdict verdict = judge(maze);
    guint sideways = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        sideways += mw_maze_passages(maze, cell) >> MW_EAST & 1;
    *dead_ends = (double)verdict.dead_ends / verdict.cells;
    return (double)sideways / verdict.passages;
}

static void test_the_algorithm_gives_the_texture(void)
{
    double winding = 0;
    double bushy = 0;
    g_assert_cmpfloat(measure_texture("bias=horizontal", &winding), >, 0.62);
    g_assert_cmpfloat(measure_texture("algorithm=prim bias=vertical", &bushy), <, 0.42);
    g_assert_cmpfloat(winding, <, 0.15);
    g_assert_cmpfloat(bushy, >, 0.24);
}

static guint count_part(const MwMaze *maze, MwEdge end)
{
    g_autofree guint *distances = probe_distances(maze, mw_edge_cell(end));
    guint count = 0;
    MW_FOR_EACH_FLOOR_CELL (cell, maze)
        count += distances[cell] != PROBE_UNREACHED;
    return count;
}

/* A solver who only counts cells picks the largest part, or the smallest. */
static void test_the_size_of_a_part_tells_nothing(void)
{
    const guint mazes = 60;
    for (EACH_WORD(ground, WORDS("size=16", "age=5 page=a4", "shape=heart size=20",
                                 "grid=hex size=12 spell=TIGER"))) {
        guint largest = 0;
        guint smallest = 0;
        for (guint seed = 0; seed < mazes; seed++) {
            g_autoptr(MwMaze) maze = probe_maze("%s entries=3 seed=%u", ground, seed);
            const guint own = count_part(maze, maze->ends[MW_ENTRY]);
            guint rank = 0;
            MW_FOR_EACH_ITEM (item, maze->layer, MW_FALSE_END_KINDS)
                rank += count_part(maze, item->place) < own;
            largest += rank == 2;
            smallest += rank == 0;
        }
        g_test_message("%s: the true part is the largest in %u, and the smallest in %u", ground,
                       largest, smallest);
        /* Chance gives a third, and half is nearly three standard deviations more. */
        g_assert_cmpuint(MAX(largest, smallest), <, mazes / 2);
    }
}

static void test_a_size_that_was_not_given_grows(void)
{
    for (EACH_WORD(settings,
                   WORDS("shape-text=MIA entries=3", "age=3 page=a5 spell=Hippopotamus entries=2",
                         "age=3 page=a4 entries=6 exits=4",
                         "age=4 shape=rocket page=kdp-6x9 sums=10"))) {
        for (guint seed = 0; seed < 3; seed++) {
            g_autoptr(MwMaze) maze = probe_maze("%s seed=%u", settings, seed);
            g_assert_true(judge(maze).solvable);
        }
    }
}

static void test_every_task_has_a_fork(void)
{
    for (EACH_WORD(task, WORDS("spell=OX", "collect=⭐", "count-by=2", "sums=10"))) {
        for (EACH_WORD(ground,
                       WORDS("age=3 page=a5", "age=4 shape=fish page=kdp-6x9",
                             "age=4 shape=cat page=kdp-6x9 entry=top-right exit=bottom-left"))) {
            for (guint seed = 0; seed < SEEDS; seed++) {
                g_autoptr(MwMaze) maze = probe_maze("%s %s seed=%u", ground, task, seed);
                Measures measures = {0};
                add_measures(&measures, maze);
                g_assert_cmpfloat(measures.forks, >=, 1);
            }
        }
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/journeys/every-level", test_every_level_is_a_journey);
    g_test_add_func("/journeys/with-pins", test_pins_leave_a_journey);
    g_test_add_func("/journeys/the-youngest-have-few-choices", test_the_youngest_have_few_choices);
    g_test_add_func("/journeys/ages-rise-evenly", test_ages_rise_evenly);
    g_test_add_func("/journeys/the-algorithm-gives-the-texture",
                    test_the_algorithm_gives_the_texture);
    g_test_add_func("/journeys/the-size-of-a-part-tells-nothing",
                    test_the_size_of_a_part_tells_nothing);
    g_test_add_func("/journeys/a-size-that-was-not-given-grows",
                    test_a_size_that_was_not_given_grows);
    g_test_add_func("/journeys/every-task-has-a-fork", test_every_task_has_a_fork);
    return g_test_run();
}
