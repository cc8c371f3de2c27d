#include "toned-walls.h"

#define LONGEST_LINE 0.6
/* The lightest walls have this share of the ink of the darkest. */
#define LIGHTEST 0.09
#define BATCH 900U

/* Adds a short line to the path for its tone. Full batches are drawn as subgroups of the walls. */
static void take_line(MwPoint from, MwPoint to, gpointer data)
{
    MwTonedWalls *walls = data;
    const double tone = mw_tone_at(walls->tones, mw_point_between(from, to, 0.5));
    MwPath *path = &walls->paths[(guint)(tone * (MW_TONE_STEPS - 1) + 0.5)];
    if (path->count >= BATCH) {
        mw_path_end(path);
        *path = mw_path_begin(walls->output, path->pen, NULL);
        walls->input.painter.stopped = walls->output->stopped;
    }
    if (path->count == 0 || mw_point_distance(path->steps[path->count - 1].to, from) > 1e-9)
        mw_path_move(path, from);
    mw_path_to(path, to);
}

void mw_toned_walls_begin(MwTonedWalls *walls, MwPainter *output, const MwTones *tones, MwPen pen,
                          double thinnest, gboolean cells_follow_tone)
{
    *walls = (MwTonedWalls){mw_flat_painter(output, LONGEST_LINE, take_line, walls), output, tones};
    output->begin(output, &pen);
    const double darkest = pen.width;
    pen.group = NULL;
    pen.on_pixels = FALSE;
    pen.toned = TRUE;
    for (guint step = 0; step < MW_TONE_STEPS; step++) {
        /* Larger cells have less wall per area, so their walls must be wider to give the same
         * tone. */
        const double tone = step / (MW_TONE_STEPS - 1.0);
        pen.width = darkest * (LIGHTEST + (1 - LIGHTEST) * tone) *
                    (cells_follow_tone ? mw_tone_cell_width(tone) : 1);
        pen.width = MAX(pen.width, thinnest);
        walls->paths[step] = mw_path_begin(output, pen, NULL);
    }
}

void mw_toned_walls_end(MwTonedWalls *walls)
{
    for (guint step = 0; step < MW_TONE_STEPS; step++)
        mw_path_end(&walls->paths[step]);
    walls->output->end(walls->output);
    walls->output->stopped |= walls->input.painter.stopped;
}
