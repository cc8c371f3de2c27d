/* What the tests of the real window share. */
#pragma once

#include "driver.h"
#include "fixture.h"
#include "judge.h"
#include "preferences.h"

static inline const MwMaze *maze_of(MwWindow *window)
{
    return mw_document_get_maze(mw_window_get_parts(window)->document);
}

static inline MwMaze *snapshot(MwWindow *window)
{
    return mw_maze_copy(maze_of(window), NULL);
}

static inline MwCell cell_of(MwWindow *window, int column, int row)
{
    return mw_grid_cell(maze_of(window)->grid, (MwPosition){column, row});
}

static inline MwEdge side_of(MwWindow *window, int column, int row, guint side)
{
    return mw_edge(cell_of(window, column, row), side);
}

static inline void click_side(MwWindow *window, MwEdge edge)
{
    const MwGrid *grid = maze_of(window)->grid;
    driver_click(window, mw_point_advance(mw_grid_side_middle(grid, edge),
                                          mw_grid_side_normal(grid, edge), -0.08));
}

static inline void press_keys(MwWindow *window, const char *keys)
{
    driver_keys(keys);
    driver_settle(window);
}

static inline void run_window_test(gconstpointer test)
{
    const union {
        gconstpointer data;
        void (*function)(void);
    } own = {test};
    fixture_enter_scratch();
    g_settings_reset(mw_preferences(), "keep-perfect");
    own.function();
    driver_close_all();
}

#define add_window_test(name, test) \
    g_test_add_data_func(name, (gconstpointer)(test), run_window_test)

static inline int run_window_tests(void)
{
    driver_start();
    const int status = g_test_run();
    driver_stop();
    return status;
}
