#include "stopwatch.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define MOST_RUNS 15U

static void remove_outputs(void)
{
    g_autoptr(GDir) files = g_dir_open(".", 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));) {
        if (g_str_has_prefix(name, "out"))
            g_unlink(name);
    }
}

static Cost run(const char *line)
{
    const GSpawnFlags flags = G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                              G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_LEAVE_DESCRIPTORS_OPEN;
    g_auto(GStrv) command = NULL;
    GPid pid = 0;
    int status = 0;
    struct rusage usage;
    g_assert_true(g_shell_parse_argv(line, NULL, &command, NULL));
    remove_outputs();
    const gint64 start = g_get_monotonic_time();
    if (!g_spawn_async(NULL, command, NULL, flags, NULL, NULL, &pid, NULL) ||
        wait4(pid, &status, 0, &usage) != pid || status != 0)
        g_error("“%s” failed", line);
    return (Cost){(double)(g_get_monotonic_time() - start) / 1000, (double)usage.ru_maxrss / 1024};
}

Cost run_once(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return run(line);
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double median(double *values, guint count)
{
    qsort(values, count, sizeof *values, compare);
    return values[count / 2];
}

Cost run_often(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    Cost cost = run(line);
    double times[MOST_RUNS] = {cost.milliseconds};
    const guint runs =
        cost.milliseconds > 1500 ? 1 : (guint)CLAMP(500 / cost.milliseconds, 3, MOST_RUNS);
    for (guint i = 1; i < runs; i++)
        times[i] = run(line).milliseconds;
    cost.milliseconds = median(times, runs);
    return cost;
}

double file_megabytes(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 ? (double)status.st_size / 1e6 : 0;
}
