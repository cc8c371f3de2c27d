/* A grid's size and a place on it, as the values of settings. */
#pragma once

#include "setting.h"

extern const MwValueType mw_size_type;  /* MwSize, all 0 for "auto" */
extern const MwValueType mw_place_type; /* MwPlace */
