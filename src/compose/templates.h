/* The templates that New offers, each of which is a list of settings, and a way to make small
 * example mazes. */
#pragma once

#include "export.h"

typedef enum {
    MW_TEMPLATE_CLASSIC,
    MW_TEMPLATE_SHAPE,
    MW_TEMPLATE_NAME,
    MW_TEMPLATE_PHOTO,
    MW_TEMPLATE_SPELLING,
    MW_TEMPLATE_MATHS,
    MW_TEMPLATE_DUNGEON,
    MW_TEMPLATE_MARBLE,
    MW_TEMPLATE_BLANK,
    MW_TEMPLATE_BOOK,
    MW_TEMPLATES,
} MwTemplateKind;

typedef struct {
    MwChoice choice;
    const char *settings; /* as mw_example_new() takes them */
    const char *pictured; /* further settings, for its thumbnail only */
    const char *rows;     /* the settings that its card shows, each "NAME" or "NAME:CONTROL" */
    MwFormat format;      /* its usual export format */
    gboolean shows_page;
    const char *advice; /* untranslated; may be NULL */
} MwTemplate;

const MwTemplate *mw_template(MwTemplateKind kind);

/* Returns the template that best matches a design's settings. */
MwTemplateKind mw_template_for(const MwDesign *design);

/* Makes a design, with its maze, from words like "grid=hex size=5". The seed is random unless it is
 * given. The value "example" stands for a word in the user's language or a picture, and the word
 * "blank" takes all inner walls away. */
MwDesign *mw_example_new(const char *settings, GError **error);
