/* The same work through Mazewright and through Daedalus, in one run. */
#include "bench.h"
#include "stopwatch.h"

#include <math.h>

#define GENERATE "mazewright-cli generate --threads 1 "
#define WALK_SEEDS 8

static const struct {
    const char *ours, *theirs;
    gboolean walks; /* its time varies much with the seed */
} algorithms[] = {
    {"backtracker", "Recursive"},
    {"prim", "Prim"},
    {"kruskal", "Kruskal"},
    {"wilson", "Wilson", TRUE},
    {"aldous-broder", "AldousBroder", TRUE},
    {"hunt-and-kill", "Perfect"},
    {"growing-tree", "Tree"},
    {"eller", "Eller"},
    {"sidewinder", "Sidewinder"},
    {"binary-tree", "Binary"},
    {"division", "Division"},
};

typedef struct {
    double ours, theirs;
} Pair;

static Pair time_generation(const char *daedalus, guint index)
{
    const guint seeds = algorithms[index].walks ? WALK_SEEDS : 1;
    Cost (*const run)(const char *format, ...) = algorithms[index].walks ? run_once : run_often;
    Pair sum = {0};
    for (guint seed = 1; seed <= seeds; seed++) {
        sum.ours += run(GENERATE "--algorithm %s --size 2700x2100 --seed %u -o out.mzw",
                        algorithms[index].ours, seed)
                        .milliseconds /
                    seeds;
        sum.theirs += run("%s 'MazeSize 2700 2100 3 nRandomSeed %u %s SaveBitmap \"out.bmp\"'",
                          daedalus, seed, algorithms[index].theirs)
                          .milliseconds /
                      seeds;
    }
    return sum;
}

static void compare_generation(const char *daedalus)
{
    double log_sum = 0;
    guint count = 0;
    bench_table("Generate and save 2700x2100, against Daedalus",
                "Algorithm | Mazewright, ms | Daedalus, ms | Ratio");
    for (guint i = 0; i < G_N_ELEMENTS(algorithms); i++) {
        if (!bench_wants(algorithms[i].ours))
            continue;
        const Pair each = time_generation(daedalus, i);
        bench_row("%s | %.0f | %.0f | %.1f", algorithms[i].ours, each.ours, each.theirs,
                  each.theirs / each.ours);
        log_sum += log(each.theirs / each.ours);
        count++;
    }
    if (count > 1)
        bench_row("geometric mean | | | %.1f", exp(log_sum / count));
}

static void compare_writing(const char *daedalus)
{
    static const struct {
        const char *name;
        guint side;
        const char *ours, *file, *theirs;
    } cases[] = {
        {"4000x4000, solved", 4000, "--solution --format blocks", "/dev/null", "DeadEnd"},
        {"1000x1000, text", 1000, "", "out.txt", "SaveText \"out.txt\""},
        {"1000x1000, SVG", 1000, "", "out.svg", "MakeWire SaveVector \"out.svg\""},
        {"1000x1000, PNG at 10 px against raw BMP", 1000, "--cell-size 10px", "out.png",
         "Zoom 5 5 0 0 SaveBitmap \"out.bmp\""},
        {"10000x10000, saved", 10000, "", "out.mzw", "SaveBitmap \"out.bmp\""},
    };
    bench_table("Generate and write, against Daedalus",
                "Work | Mazewright, ms | MiB | File, MB | Daedalus, ms | Ratio");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        if (!bench_wants(cases[i].name))
            continue;
        const Cost theirs = run_often("%s 'MazeSize %u %u 3 nRandomSeed 1 Recursive %s'", daedalus,
                                      cases[i].side, cases[i].side, cases[i].theirs);
        const Cost ours = run_often(GENERATE "--size %u --seed 1 %s -o %s", cases[i].side,
                                    cases[i].ours, cases[i].file);
        bench_row("%s | %.0f | %.0f | %.1f | %.0f | %.1f", cases[i].name, ours.milliseconds,
                  ours.mebibytes, file_megabytes(cases[i].file), theirs.milliseconds,
                  theirs.milliseconds / ours.milliseconds);
    }
}

void bench_peer(const char *daedalus)
{
    compare_generation(daedalus);
    compare_writing(daedalus);
}
