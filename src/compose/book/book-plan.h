/* What a book holds. Its look, its page and the rest of its recipe come from a design. */
#pragma once

#include "design.h"

typedef struct {
    guint count; /* 0 for the usual number, or for one's own mazes alone */
    /* Lists "a,b,c" are taken in turn, and ranges "a..b" rise through the book. */
    char *grids, *shapes, *sizes, *difficulties;
    guint per_page, answers_per_page;
    char *intro;
    char *maze_label, *answers_label;
} MwBookPlan;

extern const MwSchema mw_book_schema;

/* Sets the recipe for the maze at `index` among `count` generated ones. */
void mw_book_plan_apply(const MwBookPlan *plan, guint index, guint count, MwRecipe *recipe);

/* Returns the number of all mazes in a book that has this many of one's own. */
guint mw_book_plan_count(const MwBookPlan *plan, guint own);
