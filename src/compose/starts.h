/* The starts that a new document is offered, and other small examples, as lists of settings. */
#pragma once

#include "export.h"

typedef enum {
    MW_START_CLASSIC,
    MW_START_SHAPE,
    MW_START_NAME,
    MW_START_PHOTO,
    MW_START_SPELLING,
    MW_START_MATHS,
    MW_START_DUNGEON,
    MW_START_MARBLE,
    MW_START_BLANK,
    MW_START_BOOK,
    MW_STARTS,
} MwStartKind;

typedef struct {
    MwChoice choice;
    const char *settings; /* as mw_example_new() takes them */
    const char *pictured; /* more of them, for its small picture */
    const char *rows;     /* the settings that matter, each "NAME" or "NAME:CONTROL" */
    MwFormat format;      /* that it is usually written in */
    gboolean shows_page;
    const char *advice; /* untranslated; may be NULL */
} MwStart;

const MwStart *mw_start(MwStartKind kind);

/* Returns the start whose settings suit a design best. */
MwStartKind mw_start_for(const MwDesign *design);

/* Makes a design, with its maze, from words like "grid=hex size=5". The seed is random unless it is
 * given. The value "example" stands for a word in the user's language or a picture, and the word
 * "blank" takes all inner walls away. */
MwDesign *mw_example_new(const char *settings, GError **error);
