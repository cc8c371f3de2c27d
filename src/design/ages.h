/* The ages that a maze can be made for. */
#pragma once

#include "analysis/difficulty-tuning.h"
#include "choice.h"

#define MW_ANY_AGE 0U

const MwChoice *mw_age_choice(guint index);
/* Returns the free width of a passage in mm, or 0 for any age. */
double mw_age_passage_width(guint age);
MwDifficulty mw_age_difficulty(guint age);
