/* The rule by which a section's mazes are generated. The look and the rest of the recipe come from
 * the section's style. */
#pragma once

#include "design.h"

typedef struct {
    char *title, *text; /* for a heading page, which exists only if there is a title */
    guint count;
    /* Lists "a,b,c" are taken in turn, and ranges "a..b" rise through the section. */
    char *grids, *shapes, *sizes, *difficulties, *ages;
    guint per_page;
    gboolean themes, vary_ends;
} MwSectionRule;

extern const MwSchema mw_section_schema;

/* Sets the recipe for the maze at `index` among `count` generated ones. */
void mw_section_rule_apply(const MwSectionRule *rule, guint index, guint count, MwRecipe *recipe);
/* Varies the entry and the exit from maze to maze, unless the recipe already decides them. */
void mw_section_rule_vary_ends(const MwSectionRule *rule, guint index, MwRecipe *recipe);
