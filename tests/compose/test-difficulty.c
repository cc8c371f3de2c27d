/* The levels are in order, also by measures that the search knows nothing of. */
#include "../core/probe.h"

#include "analysis/analysis.h"
#include "make-maze.h"
#include "warnings.h"

#define SEEDS 30U

static double score(const MwMaze *maze)
{
    g_autoptr(MwAnalysis) analysis = mw_analyse(maze, MW_ANALYSE_MEASURES, NULL, NULL);
    return analysis->difficulty;
}

typedef struct {
    double least, most;
    guint wrong_turns, greedy_visits;
} Sample;

static Sample sample(const char *ground, MwDifficulty difficulty, guint seeds)
{
    Sample sum = {.least = HUGE_VAL};
    for (guint seed = 0; seed < seeds; seed++) {
        g_autoptr(MwMaze) maze = probe_maze("%s difficulty=%s seed=%u", ground,
                                            mw_difficulty_choice(difficulty)->name, seed);
        const double points = score(maze);
        assert_perfect(maze);
        sum.least = MIN(sum.least, points);
        sum.most = MAX(sum.most, points);
        sum.wrong_turns += probe_wrong_turns(maze);
        sum.greedy_visits += probe_greedy_visits(maze);
    }
    return sum;
}

static void check_order(const char *ground, gboolean by_wrong_turns)
{
    Sample easier = {0};
    /* The solver's luck varies so much that it is compared with the level two below. */
    guint fewer_visits = 0;
    for (MwDifficulty difficulty = MW_DIFFICULTY_EASY; difficulty <= MW_DIFFICULTY_EXPERT;
         difficulty++) {
        const Sample harder = sample(ground, difficulty, SEEDS);
        if (harder.least <= easier.most || harder.greedy_visits <= fewer_visits ||
            (by_wrong_turns && harder.wrong_turns <= easier.wrong_turns))
            g_test_fail_printf("%s: %s is out of order", ground,
                               mw_difficulty_choice(difficulty)->name);
        g_test_message("%s, level %u: %u wrong turns, %u visits", ground, difficulty,
                       harder.wrong_turns, harder.greedy_visits);
        fewer_visits = easier.greedy_visits;
        easier = harder;
    }
}

static void test_order(void)
{
    for (EACH_WORD(ground, WORDS("size=30", "size=20", "size=40", "grid=hex size=30", "shape=heart",
                                 "grid=circle size=30x30", "grid=weave size=30",
                                 "grid=triangle size=30", "size=30 algorithm=wilson",
                                 "size=30 algorithm=prim", "grid=tile algorithm=acyclic size=31")))
        check_order(ground, TRUE);
    /* A small maze has to merge its short branches to get any that mislead. */
    for (EACH_WORD(ground, WORDS("size=10", "size=10 algorithm=kruskal")))
        check_order(ground, FALSE);
}

/* A plain maze may score as high by length alone, but hardly ever does. */
static void test_expert_beats_a_thousand(void)
{
    for (EACH_WORD(algorithm, WORDS("backtracker", "prim", "kruskal", "wilson", "hunt-and-kill"))) {
        g_autofree char *settings = g_strconcat("size=30 algorithm=", algorithm, NULL);
        const double worst_expert = sample(settings, MW_DIFFICULTY_EXPERT, 4).least;
        guint as_hard = 0;
        for (guint seed = 0; seed < 1000; seed++) {
            g_autoptr(MwMaze) plain = probe_maze("%s seed=%u", settings, seed);
            as_hard += score(plain) >= worst_expert;
        }
        g_assert_cmpuint(as_hard, <, 30);
    }
}

static void test_repeatable(void)
{
    g_autoptr(MwMaze) first = probe_maze("size=30 difficulty=expert");
    g_autoptr(MwMaze) again = probe_maze("size=30 difficulty=expert");
    g_assert_true(mazes_equal(first, again));
}

static void test_mazes_with_nothing_to_tune(void)
{
    for (EACH_WORD(grid, probe_wall_grids)) {
        for (EACH_WORD(size, WORDS("1", "2", "9x1", "3"))) {
            g_autoptr(MwMaze) maze = probe_maze("grid=%s size=%s difficulty=expert", grid, size);
            assert_perfect(maze);
        }
    }
}

/* A corridor of three cells, east to the exit, with one branch of 13 cells south from its start. */
static void test_formula(void)
{
    g_autoptr(MwMaze) maze = mw_maze_new_sized(MW_GRID_SQUARE, (MwSize){3, 14}, NULL);
    for (int i = 0; i < 13; i++)
        mw_maze_set_open(maze, mw_edge(probe_cell(maze, 0, i), MW_SOUTH), TRUE);
    for (int i = 0; i < 2; i++)
        mw_maze_set_open(maze, mw_edge(probe_cell(maze, i, 0), MW_EAST), TRUE);
    mw_maze_set_end(maze, MW_ENTRY, mw_edge(probe_cell(maze, 0, 0), MW_WEST));
    mw_maze_set_end(maze, MW_EXIT, mw_edge(probe_cell(maze, 2, 0), MW_EAST));
    const double effort = 3 + 2.5 + 4.0 / (4 + 9) * 2 * sqrt(13 - 4);
    g_assert_cmpfloat_with_epsilon(score(maze), 2 * sqrt(effort), 0.05);
}

static void test_open_field_is_trivial(void)
{
    g_autoptr(MwDesign) design = fixture_design("size=30");
    g_autoptr(MwMaze) field = mw_make_uniform(design->maze, TRUE, NULL);
    g_autoptr(MwAnalysis) analysis = mw_analyse(field, MW_ANALYSE_MEASURES, NULL, NULL);
    /* Only its 59 steps and one turn count: 2 * sqrt(59.5). */
    g_assert_cmpfloat(analysis->difficulty, ==, 15.4);
}

/* A way of six cells without branches, which turns twice. */
static void test_turns_count(void)
{
    g_autoptr(MwMaze) maze = probe_maze("size=3x2 'route=0,0 2,0 2,1 0,1'");
    g_assert_cmpfloat_with_epsilon(score(maze), 2 * sqrt(6 + 2 * 0.5), 0.05);
}

static void test_levels_hold_as_delivered(void)
{
    for (EACH_WORD(recipe, WORDS("loops=50", "loops=20", "size=30 loops=50 algorithm=prim",
                                 "grid=weave loops=50", "grid=hex loops=50", "shape=heart loops=35",
                                 "entry=farthest exit=farthest", "exit=farthest loops=50",
                                 "size=60 loops=50 algorithm=prim"))) {
        for (guint seed = 0; seed < 3; seed++) {
            double easier = 0;
            for (EACH_WORD(level, WORDS("easy", "medium", "hard", "expert"))) {
                g_autoptr(MwMaze) maze =
                    probe_maze("%s seed=%u difficulty=%s", recipe, seed, level);
                g_assert_cmpuint(judge(maze).regions, ==, 1);
                probe_assert_ends(maze);
                if (score(maze) < 1.1 * easier)
                    g_test_fail_printf("%s, seed %u: %s is out of order", recipe, seed, level);
                easier = score(maze);
            }
        }
    }
}

static void test_tuning_keeps_the_texture(void)
{
    g_autoptr(MwMaze) braided = probe_maze("loops=100 difficulty=expert");
    g_autoptr(MwMaze) far = probe_maze("exit=farthest difficulty=easy");
    const MwCell entry = mw_maze_end_cell(far, MW_ENTRY);
    g_autofree guint *distances = probe_distances(far, entry);
    g_assert_cmpuint(judge(braided).dead_ends, ==, 0);
    g_assert_cmpuint(distances[mw_maze_end_cell(far, MW_EXIT)], ==,
                     probe_greatest_distance(far, entry));
}

static void test_a_missed_level_names_its_cause(void)
{
    static const char *const cases[][2] = {{"size=3 difficulty=easy", "too small"},
                                           {"picture=heart difficulty=easy", "hidden picture"},
                                           {"size=20 room=18 difficulty=expert", "room"},
                                           {"difficulty=expert loops=50", NULL}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MwDesign) design = fixture_design("%s", cases[i][0]);
        g_autofree char *said = mw_describe_missed_difficulty(design, NULL);
        g_assert_true(cases[i][1] ? said && strstr(said, cases[i][1]) : !said);
    }
}

static void test_an_easy_way_leaves_the_border(void)
{
    for (guint seed = 1; seed <= 20; seed++) {
        g_autoptr(MwDesign) design = fixture_design("size=12x11 difficulty=easy seed=%u", seed);
        g_autoptr(MwAnalysis) analysis = mw_analyse(design->maze, MW_ANALYSE_MEASURES, NULL, NULL);
        guint inside = 0;
        for (guint i = 0; i < analysis->solution->len; i++) {
            const MwPosition at = mw_grid_locate(design->maze->grid, analysis->solution->at[i]);
            inside += at.column % 11 != 0 && at.row % 10 != 0;
        }
        g_assert_cmpuint(inside, >=, analysis->solution->len / 3);
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/difficulty/order", test_order);
    g_test_add_func("/difficulty/expert-beats-a-thousand", test_expert_beats_a_thousand);
    g_test_add_func("/difficulty/repeatable", test_repeatable);
    g_test_add_func("/difficulty/nothing-to-tune", test_mazes_with_nothing_to_tune);
    g_test_add_func("/difficulty/formula", test_formula);
    g_test_add_func("/difficulty/open-field-is-trivial", test_open_field_is_trivial);
    g_test_add_func("/difficulty/turns-count", test_turns_count);
    g_test_add_func("/difficulty/levels-hold-as-delivered", test_levels_hold_as_delivered);
    g_test_add_func("/difficulty/tuning-keeps-the-texture", test_tuning_keeps_the_texture);
    g_test_add_func("/difficulty/a-missed-level-names-its-cause",
                    test_a_missed_level_names_its_cause);
    g_test_add_func("/difficulty/an-easy-way-leaves-the-border",
                    test_an_easy_way_leaves_the_border);
    return g_test_run();
}
