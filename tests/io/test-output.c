/* In every format, a write that fails leaves the old file whole. */
#include "fixture.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define NOBODY 65534

static MwExport *begin(gconstpointer format)
{
    g_autoptr(MwDesign) design = fixture_design("size=30 cell-size=4mm");
    fixture_enter_scratch();
    g_assert_true(g_file_set_contents("maze", "old", -1, NULL));
    return mw_export_prepare(design, (MwExportOptions){GPOINTER_TO_UINT(format), FALSE, 100}, NULL,
                             NULL);
}

static void assert_old_file_alone(void)
{
    g_autofree char *folder = fixture_output("ls -A; cat maze");
    g_assert_cmpstr(folder, ==, "maze\nold");
}

static gboolean write_to_small_disk(const MwExport *export, const char *path, GError **error)
{
    struct rlimit usual;
    g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max}));
    const gboolean written = mw_export_to_path(export, path, NULL, error);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
    return written;
}

static void test_full_disk(gconstpointer format)
{
    g_autoptr(MwExport) export = begin(format);
    g_autoptr(GError) error = NULL;
    (void)signal(SIGXFSZ, SIG_IGN);
    g_assert_false(write_to_small_disk(export, "maze", &error));
    g_assert_cmpstr(error->message, ==, "maze: Cannot write the file: File too large");
    g_assert_false(write_to_small_disk(export, "new", NULL));
    assert_old_file_alone();
}

static void die(int number G_GNUC_UNUSED)
{
    (void)raise(SIGKILL);
}

static void test_kill(gconstpointer format)
{
    g_autoptr(MwExport) export = begin(format);
    const pid_t child = fork();
    if (child == 0) {
        (void)signal(SIGXFSZ, die);
        _exit(write_to_small_disk(export, "maze", NULL));
    }
    int status = 0;
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    g_autofree char *text = fixture_output("cat maze");
    g_assert_cmpstr(text, ==, "old");
}

static void cancel(double fraction G_GNUC_UNUSED, gpointer cancellable)
{
    g_cancellable_cancel(cancellable);
}

static void test_cancel(gconstpointer format)
{
    g_autoptr(MwExport) export = begin(format);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    const MwProgress progress = {.cancellable = cancellable, .report = cancel, .data = cancellable};
    g_autoptr(MwOutput) output = mw_output_open("maze", &progress, NULL);
    mw_export_write(export, output);
    /* A small maze may be written before a first report. */
    g_cancellable_cancel(cancellable);
    g_assert_false(mw_output_commit(output, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_clear_pointer(&output, mw_output_free);
    assert_old_file_alone();
}

static void assert_denied(const MwExport *export, mode_t folder_mode, mode_t file_mode)
{
    g_autoptr(GError) error = NULL;
    const gboolean root = getuid() == 0;
    g_assert_no_errno(g_chmod("maze", file_mode));
    g_assert_no_errno(g_chmod(".", folder_mode));
    if (root && setresuid(NOBODY, NOBODY, 0) != 0) {
        g_test_skip("root may write anywhere, and there is no other user to become");
        return;
    }
    mw_export_to_path(export, "maze", NULL, &error);
    if (root)
        g_assert_no_errno(setresuid(0, 0, 0));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
    assert_old_file_alone();
}

static void test_read_only(gconstpointer format)
{
    g_autoptr(MwExport) export = begin(format);
    assert_denied(export, 0555, 0666);
    assert_denied(export, 0777, 0444);
}

static void test_links_and_modes(gconstpointer format)
{
    g_autoptr(MwExport) export = begin(format);
    g_free(fixture_output(
        "chmod 640 maze; mkdir in; ln -s ../maze in/link; ln -s in/link link; ln -s new dangling"));
    g_assert_true(mw_export_to_path(export, "link", NULL, NULL));
    g_assert_true(mw_export_to_path(export, "dangling", NULL, NULL));
    g_autofree char *kinds =
        fixture_output("cmp maze new && stat -c %%A maze new link in/link dangling");
    g_assert_cmpstr(kinds, ==, "-rw-r-----\n-rw-r--r--\nlrwxrwxrwx\nlrwxrwxrwx\nlrwxrwxrwx\n");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        GTestDataFunc run;
    } faults[] = {{"full-disk", test_full_disk},
                  {"kill", test_kill},
                  {"cancel", test_cancel},
                  {"read-only", test_read_only},
                  {"links-and-modes", test_links_and_modes}};
    fixture_init(&argc, &argv);
    umask(022);
    for (guint fault = 0; fault < G_N_ELEMENTS(faults); fault++) {
        for (MwFormat format = 0; format < MW_FORMATS; format++) {
            g_autofree char *path = g_strdup_printf("/output/%s/%s", faults[fault].name,
                                                    mw_format_choice(format)->name);
            g_test_add_data_func(path, GUINT_TO_POINTER(format), faults[fault].run);
        }
    }
    return g_test_run();
}
