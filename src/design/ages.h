/* The ages that a maze can be made for. */
#pragma once

#include "choice.h"
#include "planner/difficulty.h"

#define MW_ANY_AGE 0U

const MwChoice *mw_age_choice(guint index);
/* Returns the number of cells for this age, if the page is large enough; or 0 for MW_ANY_AGE. */
guint32 mw_age_cells(guint age);
/* Returns the narrowest passage for this age, in mm between the walls; or 0 for MW_ANY_AGE. */
double mw_age_passage_width(guint age);
/* Returns the difficulty for this age, or MW_DIFFICULTY_ANY for MW_ANY_AGE. */
MwLevel mw_age_level(guint age);
