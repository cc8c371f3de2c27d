/* mazewright-cli: picks the command, and turns its error into a message and an exit status. */
#include "commands.h"
#include "config.h"
#include "startup.h"
#include "terminal.h"

#include <stdio.h>

enum {
    EXIT_NOT_DONE = 1,
    EXIT_USAGE = 2,
};

static const struct {
    const char *name, *blurb;
    gboolean (*run)(char **arguments, const MwProgress *progress, GError **error);
} commands[] = {
    {"generate", N_("Make a maze"), mw_command_generate},
    {"export", N_("Convert a saved or imported maze"), mw_command_export},
    {"info", N_("Show measures and validity"), mw_command_info},
    {"repair", N_("Make a maze perfect"), mw_command_repair},
    {"book", N_("Make a puzzle book with its answers"), mw_command_book},
    {"worksheets", N_("Make an easy, a medium and a hard sheet, or a sheet for each name"),
     mw_command_worksheets},
    {"list", N_("List grids, algorithms, shapes, formats and pages"), mw_command_list},
};

static void print_help(void)
{
    printf("%s\n\n", _("Usage: mazewright-cli COMMAND [OPTION...]"));
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        printf("  %-10s %s\n", commands[i].name, _(commands[i].blurb));
    printf("\n%s\n", _("See mazewright-cli COMMAND --help for the options of a command."));
}

static gboolean run(char **arguments, GError **error)
{
    if (!arguments[0])
        return mw_fail(error, MW_ERROR_USAGE, _("A command is needed; see mazewright-cli --help"));
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(arguments[0], commands[i].name))
            return commands[i].run(arguments, mw_terminal_progress(), error);
    }
    if (g_str_equal(arguments[0], "--version"))
        puts("mazewright-cli " VERSION);
    else if (g_strv_contains((const char *const[]){"--help", "-h", "help", NULL}, arguments[0]))
        print_help();
    else
        return mw_fail(error, MW_ERROR_USAGE, _("“%s” is no command; see mazewright-cli --help"),
                       arguments[0]);
    return TRUE;
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    mw_start_up();
    const gboolean done = run(argv + (argc > 0), &error);
    mw_terminal_finish(done);
    if (done || g_error_matches(error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
        return 0;
    mw_terminal_say("%s", error->message);
    return error->domain == G_OPTION_ERROR || g_error_matches(error, MW_ERROR, MW_ERROR_USAGE)
               ? EXIT_USAGE
               : EXIT_NOT_DONE;
}
