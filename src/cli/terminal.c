#include "terminal.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define QUIET_START (G_USEC_PER_SEC / 2)
#define REFRESH (G_USEC_PER_SEC / 10)

static volatile sig_atomic_t stop_signal;
static gint64 next_refresh;
static gboolean showing;
static MwProgress progress;
static GQueue mentions;
G_LOCK_DEFINE_STATIC(mentions);

static void wipe(void)
{
    if (showing)
        (void)fputs("\r     \r", stderr);
    showing = FALSE;
}

static void show(double fraction, gpointer data G_GNUC_UNUSED)
{
    const gint64 now = g_get_monotonic_time();
    if (now < next_refresh)
        return;
    next_refresh = now + REFRESH;
    showing = TRUE;
    (void)fprintf(stderr, "\r%3d%%", (int)(100 * fraction));
}

static void on_signal(int number)
{
    stop_signal = number;
}

const MwProgress *mw_terminal_progress(void)
{
    /* These signals only request a stop, however often they arrive. The work ends at its next
     * progress report, and removes its unfinished file. */
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    const struct sigaction action = {.sa_handler = on_signal};
    for (guint i = 0; i < G_N_ELEMENTS(signals); i++) {
        struct sigaction old;
        if (sigaction(signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
    }
    next_refresh = g_get_monotonic_time() + QUIET_START;
    progress = (MwProgress){.stop = &stop_signal, .report = isatty(STDERR_FILENO) ? show : NULL};
    return &progress;
}

void mw_terminal_say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    for (char *byte = message; *byte; byte++) {
        if (g_ascii_iscntrl(*byte))
            *byte = ' ';
    }
    wipe();
    (void)fprintf(stderr, "mazewright-cli: %s\n", message);
}

void mw_terminal_mention(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    G_LOCK(mentions);
    if (!g_queue_find_custom(&mentions, message, (GCompareFunc)strcmp))
        g_queue_push_tail(&mentions, g_steal_pointer(&message));
    G_UNLOCK(mentions);
}

void mw_terminal_finish(gboolean succeeded)
{
    wipe();
    for (const GList *mention = mentions.head; mention && succeeded; mention = mention->next)
        mw_terminal_say("%s", (const char *)mention->data);
    g_queue_clear_full(&mentions, g_free);
    if (!stop_signal)
        return;
    (void)signal(stop_signal, SIG_DFL);
    (void)raise(stop_signal);
}
