/* Shorthand for tests: designs from settings, scratch folders, and running programs. */
#pragma once

#include "design.h"
#include "export.h"

/* Settings are written as in a shell: "grid=hex size=9x7 'title=A maze'". The seed defaults to 1.
 */
MwDesign *fixture_settings(const char *settings);
/* With its maze. */
MwDesign *fixture_try(const char *settings, GError **error);
/* Gives the design its maze, and returns it. */
MwDesign *fixture_make(MwDesign *design);
MwDesign *fixture_design(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Whether they have the same grid, walls, locks, endpoints and layer. */
gboolean mazes_equal(const MwMaze *a, const MwMaze *b);

/* The export at 300 dpi. The text is NUL-terminated. */
GBytes *fixture_export(const MwDesign *design, MwFormat format, gboolean solution);
char *fixture_export_text(const MwDesign *design, MwFormat format, gboolean solution);

/* The design as it comes back from a file of this format. */
MwDesign *fixture_reopen(const MwDesign *design, MwFormat format);

/* A stored image of a red disc on nothing. */
char *fixture_logo(void);

/* Starts GLib's test framework, with the programs that were just built on the PATH. */
void fixture_init(int *argc, char ***argv);
/* Enters a new folder, which is removed after the present test. */
void fixture_enter_scratch(void);

typedef struct {
    int status; /* the exit status, or 128 plus the signal */
    char *out, *err;
} Outcome;

void outcome_clear(Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, outcome_clear)

/* Runs a line of bash with the programs that were just built on its PATH. */
Outcome fixture_shell(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The same for a line that must succeed. Returns its output. */
char *fixture_output(const char *format, ...) G_GNUC_PRINTF(1, 2);
