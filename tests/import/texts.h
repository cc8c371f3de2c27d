/* Shorthand for reading a text, and for saying what came of it. */
#pragma once

#include "fixture.h"
#include "read-maze.h"

MwReading *try_text(const char *text, int wall_digit, GError **error);
/* The text must be a sound maze. */
MwReading *read_text(const char *text, int wall_digit);

/* The tiles as "#", ".", "S" and "E", with "/" between the rows. */
char *spell_tiles(const MwDesign *design);

void assert_contains(const char *text, const char *part);
