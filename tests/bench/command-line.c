/* Every feature of the command line, on 900, 100,000 and a million cells, and on awkward inputs. */
#include "bench.h"
#include "stopwatch.h"

#include "export.h"

#define GENERATE "mazewright-cli generate --seed 1 "
#define COLUMNS "Work | 30x30, ms | 316x316, ms | 1000x1000, ms | Growth for 10x cells | Peak MiB"

/* `input` holds the options that make a file for the command to read; without it, the command gets
 * the size. The growth leaves the start-up time out. */
static void time_sizes(const char *name, const char *input, const char *command)
{
    static const guint sides[] = {30, 316, 1000};
    Cost costs[G_N_ELEMENTS(sides)];
    if (!bench_wants(name))
        return;
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
        if (input)
            run_once(GENERATE "--size %ux%u %s -o in", sides[i], sides[i], input);
        costs[i] = input ? run_often("mazewright-cli %s", command)
                         : run_often(GENERATE "--size %ux%u %s", sides[i], sides[i], command);
    }
    const double middle = costs[1].milliseconds - costs[0].milliseconds;
    /* Less than this is lost in the noise of starting a process. */
    g_autofree char *growth =
        middle < 2
            ? g_strdup("-")
            : g_strdup_printf("%.1f", (costs[2].milliseconds - costs[0].milliseconds) / middle);
    bench_row("%s | %.0f | %.0f | %.0f | %s | %.0f", name, costs[0].milliseconds,
              costs[1].milliseconds, costs[2].milliseconds, growth, costs[2].mebibytes);
}

static void time_algorithms(void)
{
    bench_table("Each grid and algorithm", COLUMNS);
    for (MwGridKind grid = 0; grid < MW_GRID_KINDS; grid++) {
        for (MwAlgorithm algorithm = 0; algorithm < MW_ALGORITHMS; algorithm++) {
            g_autofree char *name = g_strdup_printf("%s, %s", mw_grid_choice(grid)->name,
                                                    mw_algorithm_choice(algorithm)->name);
            g_autofree char *options =
                g_strdup_printf("--grid %s --algorithm %s --format mzw", mw_grid_choice(grid)->name,
                                mw_algorithm_choice(algorithm)->name);
            /* On a free-form grid the time goes to the cells, whatever the algorithm. */
            if (mw_algorithm_check(algorithm, grid, FALSE, NULL) &&
                (!mw_grid_type(grid)->is_free_form || algorithm == MW_ALGORITHM_BACKTRACKER))
                time_sizes(name, NULL, options);
        }
    }
}

static void time_features(void)
{
    static const char *const cases[][3] = {
        {"heart outline", NULL, "--shape heart"},
        {"stepped heart outline", NULL, "--shape heart --edge stepped"},
        {"heart outline on hexagons", NULL, "--shape heart --grid hex --format mzw"},
        {"photo", NULL, "--photo photo.png -o out.svg"},
        {"text outline", NULL, "--shape-text Ab"},
        {"hidden picture", NULL, "--picture-text Ab"},
        {"route", NULL, "--route '0,0 29,0 29,29 0,29'"},
        {"loops and room", NULL, "--loops 50 --room 8"},
        {"three entries", NULL, "--entries 3"},
        {"mirror symmetry", NULL, "--symmetry mirror"},
        {"farthest endpoints", NULL, "--entry farthest --exit farthest"},
        {"difficulty easy", NULL, "--difficulty easy"},
        {"difficulty expert", NULL, "--difficulty expert"},
        {"convert to tiles", NULL, "--to-tiles"},
        {"solve", "--format mzw", "export in --solution"},
        {"measure", "--format mzw", "info in"},
        {"measure, full of loops", "--format mzw --loops 100", "info in"},
        {"repair, full of loops", "--format mzw --loops 100", "repair in"},
        {"repair a dungeon", "--format mzw --algorithm dungeon", "repair in"},
    };
    bench_table("Features", COLUMNS);
    run_once(GENERATE "--size 3 --preset hedge -o photo.png");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        time_sizes(cases[i][0], cases[i][1], cases[i][2]);
}

static void time_formats(void)
{
    static const char *const pictures[][2] = {
        {"hex as svg", "--grid hex -o out.svg"},
        {"circle as svg", "--grid circle -o out.svg"},
        {"weave as svg", "--grid weave -o out.svg"},
        {"tile as svg", "--grid tile -o out.svg"},
        {"hex as png", "--grid hex --cell-size 10px -o out.png"},
        {"circle as png", "--grid circle --cell-size 10px -o out.png"},
        {"solved png", "--solution --cell-size 10px -o out.png"},
        {"poster", "--poster --cell-size 3mm -o out.pdf"},
    };
    bench_table("Generate and export", COLUMNS);
    for (MwFormat format = 0; format < MW_FORMATS; format++) {
        const char *name = mw_format_choice(format)->name;
        g_autofree char *options = g_strdup_printf(
            "--format %s %s -o out", name, format == MW_FORMAT_PNG ? "--cell-size 10px" : "");
        if (format < MW_FORMAT_DXF || format >= MW_FORMAT_BLOCKS)
            time_sizes(name, NULL, options);
    }
    for (guint i = 0; i < G_N_ELEMENTS(pictures); i++)
        time_sizes(pictures[i][0], NULL, pictures[i][1]);
    bench_table("Open and import", COLUMNS);
    for (MwFormat format = 0; format < MW_FORMATS; format++) {
        g_autofree char *input = g_strconcat("--format ", mw_format_choice(format)->name, NULL);
        if (format >= MW_FORMAT_BLOCKS)
            time_sizes(mw_format_choice(format)->name, input, "export in --format mzw");
    }
}

static void time_single_cases(void)
{
    static const char *const cases[][3] = {
        {"30x30 as STL", GENERATE "--size 30 -o", "out.stl"},
        {"100x100 as STL", GENERATE "--size 100 -o", "out.stl"},
        {"3x20000, backtracker, SVG", GENERATE "--size 3x20000 -o", "out.svg"},
        {"3x20000, hunt-and-kill, PNG", GENERATE "--size 3x20000 --algorithm hunt-and-kill -o",
         "out.png"},
        {"20000x3, kruskal, solved PDF",
         GENERATE "--size 20000x3 --algorithm kruskal --solution -o", "out.pdf"},
        {"3x20000, acyclic", GENERATE "--size 3x20000 --algorithm acyclic -o", "out.txt"},
        {"3x20000, wilson", GENERATE "--size 3x20000 --algorithm wilson -o", "out.txt"},
        {"thin text in 3000x3000, hunt-and-kill",
         GENERATE "--size 3000 --shape-text 'a thin line of words' --shape-font Serif --algorithm "
                  "hunt-and-kill -o",
         "out.svg"},
        {"a million hex cells, SVG", GENERATE "--grid hex --size 1000x1000 -o", "out.svg"},
        {"a million circle cells, SVG", GENERATE "--grid circle --size 1000x1000 -o", "out.svg"},
        {"a spelling worksheet", GENERATE "--spell GIRAFFE -o", "out.pdf"},
        {"a word in 100x100", GENERATE "--spell GIRAFFE --size 100 -o", "out.json"},
        {"sums in 100x100", GENERATE "--sums 20 --size 100 -o", "out.json"},
        {"200x200, PDF", GENERATE "--size 200 -o", "out.pdf"},
        {"200x200 weave, PDF", GENERATE "--size 200 --grid weave -o", "out.pdf"},
        {"a 40,000 px PNG", GENERATE "--size 2000 --cell-size 20px -o", "out.png"},
        {"1,000 SVG files of 30x30", GENERATE "--size 30 --count 1000 -o", "out{n}.svg"},
        {"a book of 100 mazes of 30x30", "mazewright-cli book --seed 1 --count 100 --size 30x30 -o",
         "out.pdf"},
        {"a book of 60 with stories, ages 4 to 8",
         "mazewright-cli book --seed 1 --count 60 --age 4..8 --grid square,hex --themes "
         "--page-style playful --page kdp-8.5x11 --title Mazes -o",
         "out.pdf"},
        {"a book of 100, three grids, easy to expert",
         "mazewright-cli book --seed 1 --count 100 --size 10x10..40x40 --grid square,hex,circle "
         "--difficulty easy..expert "
         "--page kdp-8.5x11 --answers-per-page 6 --title Mazes -o",
         "out.pdf"},
    };
    bench_table("Books, posters and awkward inputs", "Work | ms | Peak MiB | File, MB");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        if (!bench_wants(cases[i][0]))
            continue;
        const Cost cost = run_often("%s %s", cases[i][1], cases[i][2]);
        bench_row("%s | %.0f | %.0f | %.1f", cases[i][0], cost.milliseconds, cost.mebibytes,
                  file_megabytes(cases[i][2]));
    }
}

void bench_command_line(void)
{
    time_algorithms();
    time_features();
    time_formats();
    time_single_cases();
}
