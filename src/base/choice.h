/* Named alternatives: grids, algorithms, shapes, formats and the like. */
#pragma once

#include "errors.h"

typedef struct {
    const char *name;  /* what users type */
    const char *label; /* untranslated */
    const char *blurb; /* untranslated; may be NULL */
} MwChoice;

/* A family of choices: the member at an index, or NULL past the last one. */
typedef const MwChoice *(*MwChoices)(guint index);

#define MW_DEFINE_CHOICES(function, ...)                               \
    const MwChoice *function(guint index)                              \
    {                                                                  \
        static const MwChoice choices[] = {__VA_ARGS__};               \
        return index < G_N_ELEMENTS(choices) ? &choices[index] : NULL; \
    }

/* Finds a choice by name, ignoring case. The error lists the valid names. */
gboolean mw_choice_find(MwChoices choices, const char *name, guint *index, GError **error);
char *mw_choice_join_names(MwChoices choices);
