/* The part of a change that runs on the worker thread. It never touches the open document. */
#pragma once

#include "carrying/losses.h"
#include "design.h"
#include "maze/edit.h"
#include "recipe-change.h"

/* A change that runs on the worker thread, on a copy of the design. */
typedef struct {
    const char *label;
    gboolean (*run)(MwDesign *design, gconstpointer data, const MwProgress *progress,
                    GError **error);
    gpointer data;    /* owned by the command, and freed with g_free() */
    gboolean amends;  /* it joins the undo step of the hand edit just made */
    gboolean designs; /* it places an item; the walls that it moves are not hand edits */
    /* Used instead of `run` by a command that moves cells; see reshape.h. */
    gboolean (*reshape)(MwDesign *design, gconstpointer data, MwLosses *losses,
                        const MwProgress *progress, GError **error);
} MwMazeCommand;

/* Runs the change of the recipe if there is one, and otherwise the command. */
typedef struct {
    MwMazeCommand command;
    MwRecipeChange *recipe_change;
    MwDesign *design; /* the job's own copy, which holds the result afterwards */
    MwEdit *edit;     /* what a command changed; NULL if the maze is a new one */
    MwChangeReport report;
} MwMazeJob;

/* Both take an MwMazeJob, in the form that MwWork asks for. */
gboolean mw_maze_job_run(gpointer data, const MwProgress *progress, GError **error);
void mw_maze_job_free(gpointer data);
