#include "maze-job.h"

#include "tasks/tasks.h"

void mw_maze_job_free(gpointer data)
{
    MwMazeJob *job = data;
    g_free(job->command.data);
    g_clear_pointer(&job->recipe_change, mw_recipe_change_free);
    g_clear_pointer(&job->design, mw_design_free);
    g_clear_pointer(&job->edit, mw_edit_free);
    mw_change_report_clear(&job->report);
    g_free(job);
}

/* If the task no longer fits the maze afterwards, its clues stay without an answer. */
static gboolean run_command(MwMazeJob *job, const MwProgress *progress, GError **error)
{
    MwDesign *design = job->design;
    const MwMazeCommand *command = &job->command;
    if (command->reshape) {
        MwLosses losses = 0;
        const gboolean done = command->reshape(design, command->data, &losses, progress, error);
        job->report.lost = mw_losses_describe(losses);
        return done;
    }
    if (!mw_maze_make_writable(&design->maze, error) ||
        !command->run(design, command->data, progress, error))
        return FALSE;
    mw_task_lay(design->maze, &design->recipe, MW_TASK_KEEPS_WALLS, progress, NULL);
    return TRUE;
}

gboolean mw_maze_job_run(gpointer data, const MwProgress *progress, GError **error)
{
    MwMazeJob *job = data;
    g_autoptr(MwMaze) before = mw_maze_ref(job->design->maze);
    if (!(job->recipe_change
              ? mw_recipe_change_run(job->recipe_change, job->design, &job->report, progress, error)
              : run_command(job, progress, error)))
        return FALSE;
    /* The history stores a new maze whole and not as a diff, so that several in a row can merge
     * into one undo step. */
    if (!job->recipe_change && !job->command.reshape)
        job->edit = mw_edit_between(before, job->design->maze);
    return TRUE;
}
