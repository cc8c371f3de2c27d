/* Plans a maze as a designer would: the solution first, so that it tours the floor, and then the
 * wrong ways. Levels, ages, tasks and several entries all go through here. */
#pragma once

#include "pins.h"
#include "recipe-aims.h"

/* `carved` is a maze of the recipe with its pins, whose passages give the plan its texture. Its
 * false ends need no parts yet. Returns the planned maze, with the pins and those that part the
 * false ends as locks. `attempt` counts the earlier placings of the false ends, which left no room
 * for a part; if this one leaves none either, `undivided` says so. */
MwMaze *mw_plan_maze(const MwMaze *carved, const MwPins *pins, guint attempt, gboolean *undivided,
                     const MwProgress *progress, GError **error);
