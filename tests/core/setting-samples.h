/* A value to try for every setting of a design, found from the schemas, so that a new setting is
 * covered without a word about it. */
#pragma once

#include "design.h"

typedef struct {
    const MwSetting *setting;
    char *value;
    gboolean of_recipe;
} Sample;

/* The base that the samples are chosen to suit. */
#define SAMPLE_BASE "size=11x11"

/* Returns an array of Sample: every grid and task, and one value of each other setting. */
GArray *samples_list(void);

/* Returns "NAME=VALUE", with an image cut short, for a test's messages. */
char *sample_describe(const Sample *sample);
