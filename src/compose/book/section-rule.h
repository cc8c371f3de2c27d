/* What a section of a book holds. The look and the rest of the recipe come from a design. */
#pragma once

#include "design.h"

typedef struct {
    char *title, *text; /* of its heading page, which it has only with a title */
    guint count;
    /* Lists "a,b,c" are taken in turn, and ranges "a..b" rise through the section. */
    char *grids, *shapes, *sizes, *difficulties, *ages;
    guint per_page;
    gboolean themes, vary_ends;
} MwSectionRule;

extern const MwSchema mw_section_schema;

/* Sets the recipe for the maze at `index` among `count` generated ones. */
void mw_section_rule_apply(const MwSectionRule *rule, guint index, guint count, MwRecipe *recipe);
/* Gives the maze at `index` endpoints of its own, where nothing else decides them. */
void mw_section_rule_vary_ends(const MwSectionRule *rule, guint index, MwRecipe *recipe);
