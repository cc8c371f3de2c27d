/* The ages that a maze can be made for. */
#pragma once

#include "choice.h"
#include "planner/difficulty.h"

#define MW_ANY_AGE 0U

const MwChoice *mw_age_choice(guint index);
/* Returns the cells of a maze for this age, where the page has room for them; or 0 for any age. */
guint32 mw_age_cells(guint age);
/* Returns the least free width of a passage in mm, or 0 for any age. */
double mw_age_passage_width(guint age);
/* Returns MW_DIFFICULTY_ANY for any age. */
MwLevel mw_age_level(guint age);
