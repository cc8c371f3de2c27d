#include "slot.h"

#include "page/coarse-pictures.h"
#include "page/ornaments.h"
#include "page/sheet-layout.h"

#include <glib/gi18n.h>

#define FINE_INK ((MwInk){MW_USUAL_DPI, 0.15})

/* A worksheet is handed out alone, so it shows the title of the set before its own. It needs no
 * maze number, as its page number identifies its answer. */
static char *title_sheet(const MwSlot *slot)
{
    const char *common = slot->layout->book->style->page.title;
    const char *own = slot->design->page.title;
    return common && own ? g_strconcat(common, " · ", own, NULL) : g_strdup(common ? common : own);
}

static MwPanel panel_of(const MwSlot *slot)
{
    const MwBook *book = slot->layout->book;
    const MwPageSetup *page = &book->style->page;
    const char *title = slot->design->page.title;
    const gboolean card = book->setup.layout == MW_LAYOUT_CARD;
    const gboolean sheet = book->setup.layout == MW_LAYOUT_SHEETS && !slot->answer;
    MwPanel panel = mw_panel_of(slot->design, slot->answer);
    panel.style = slot->answer ? MW_STYLE_PLAIN : page->style;
    panel.font = mw_page_font(page);
    panel.ink = slot->layout->ink;
    panel.smallest_type = mw_page_smallest_type(page);
    mw_panel_set_size(&panel, MIN(MIN(mw_rect_width(slot->box), mw_rect_height(slot->box)) / 21,
                                  2.1 * slot->layout->type_size));
    panel.name_line = page->name_line && !slot->answer && !card;
    panel.stars = slot->answer ? 0 : slot->stars;
    panel.badge = panel.style == MW_STYLE_PLAYFUL && title && !card && !sheet ? slot->index + 1 : 0;
    panel.shrinks_title = TRUE;
    g_autofree char *heading =
        sheet ? title_sheet(slot) : mw_book_heading(book, slot->index, title);
    if (card)
        mw_panel_set_text(&panel, MW_PANEL_TITLE,
                          slot->answer ? NULL
                          : title      ? title
                                       : page->title);
    else if (!panel.badge)
        mw_panel_set_text(&panel, MW_PANEL_TITLE, heading);
    for (MwPanelText which = MW_PANEL_STORY; slot->answer && which < MW_PANEL_TEXTS; which++) {
        if (which != MW_PANEL_ANSWER)
            mw_panel_set_text(&panel, which, NULL);
    }
    return panel;
}

static gboolean is_alone(const MwSlot *slot)
{
    const MwExtent page = mw_rect_extent(mw_book_live_area(slot->layout, 0));
    return mw_rect_width(slot->box) * mw_rect_height(slot->box) > page.width * page.height / 2;
}

static MwRect turned_box(MwRect box)
{
    return mw_rect_around(mw_rect_center(box), mw_rect_height(box), mw_rect_width(box));
}

/* A coloured background fills only a box around the maze. Returns that box's padding, or 0. */
static double ground_border(const MwDesign *design, MwRect box)
{
    const MwColor background = design->look.background;
    return background.visible && !mw_color_equal(background, MW_WHITE)
               ? MIN(mw_rect_width(box), mw_rect_height(box)) / 30
               : 0;
}

static MwRect maze_area(const MwSlot *slot, const MwPanel *panel, MwRect box)
{
    return mw_rect_grow(mw_panel_maze_area(panel, box), -ground_border(slot->design, box));
}

void mw_slot_measure(const MwSlot *slot, MwExtent areas[2])
{
    g_auto(MwPanel) panel = panel_of(slot);
    areas[0] = mw_rect_extent(maze_area(slot, &panel, slot->box));
    areas[1] =
        is_alone(slot) ? mw_rect_extent(maze_area(slot, &panel, turned_box(slot->box))) : areas[0];
}

typedef struct {
    MwPanel panel;
    MwScene scene;
    MwRect box, area;
    double scale;
    gboolean turned;
    gboolean fine_lines; /* they may be finer than KDP allows */
} Fit;

static void fit_clear(Fit *fit)
{
    mw_panel_clear(&fit->panel);
    mw_scene_clear(&fit->scene);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fit, fit_clear)

/* Returns the narrowest passage allowed. In an answer, the solution must not touch the walls. */
static double narrowest_passage(const Fit *fit)
{
    return fit->scene.miniature ? MAX(MW_NARROWEST_ANSWER, 2 * fit->scene.thinnest * fit->scale)
                                : mw_narrowest_passage(&fit->scene);
}

static void fit_into(Fit *fit, const MwSlot *slot, gboolean turned)
{
    const MwBookLayout *layout = slot->layout;
    fit->turned = turned;
    fit->box = turned ? turned_box(slot->box) : slot->box;
    fit->area = maze_area(slot, &fit->panel, fit->box);
    fit->fine_lines = !layout->kdp;
    if (layout->kdp) {
        fit->scale =
            mw_scene_fit(&fit->scene, mw_rect_extent(fit->area), TRUE, MW_KDP_INK(MW_USUAL_DPI));
        /* On a custom page size, thinner lines than KDP allows are better than refusing the
         * maze. */
        fit->fine_lines = !mw_paper_is_kdp(layout->book->style->page.paper) &&
                          mw_scene_passage_width(&fit->scene) * fit->scale < narrowest_passage(fit);
    }
    if (fit->fine_lines)
        fit->scale = mw_scene_fit(&fit->scene, mw_rect_extent(fit->area), TRUE, FINE_INK);
}

static void fit_init(Fit *fit, const MwSlot *slot)
{
    fit->panel = panel_of(slot);
    mw_scene_init(&fit->scene, slot->design);
    fit->scene.solution = slot->answer ? slot->solution : NULL;
    fit->scene.smallest_type_mm = fit->panel.smallest_type;
    fit->scene.miniature = slot->answer;
    if (slot->answer)
        mw_scene_tone_for_answer(&fit->scene);
    fit_into(fit, slot, FALSE);
    const double upright = fit->scale * fit->scale;
    const gboolean among_several = !is_alone(slot);
    /* Fitting is slow, so first check whether even the whole turned slot would gain enough. */
    const double at_most = mw_rect_fit(fit->scene.ink, turned_box(slot->box));
    if (slot->answer || !mw_is_worth_turning(upright, at_most * at_most, among_several))
        return;
    fit_into(fit, slot, TRUE);
    if (!mw_is_worth_turning(upright, fit->scale * fit->scale, among_several))
        fit_into(fit, slot, FALSE);
}

static MwLegibility measure_legibility(const MwSlot *slot)
{
    g_auto(Fit) fit = {0};
    fit_init(&fit, slot);
    return mw_measure_legibility(&fit.scene, fit.scale, narrowest_passage(&fit));
}

MwRect mw_card_answer_box(const MwBookLayout *layout)
{
    const MwRect back = mw_book_facing_half(layout, mw_book_live_area(layout, 0));
    const double side = 0.6 * MIN(mw_rect_width(back), mw_rect_height(back));
    return mw_rect_around((MwPoint){mw_rect_center(back).x, back.bottom - side / 2}, side, side);
}

gboolean mw_slot_check(const MwSlot *slot, MwSize *fitting, GError **error)
{
    const MwBookLayout *layout = slot->layout;
    MwLegibility page = measure_legibility(slot);
    MwLegibility answer = page;
    if (layout->book->setup.answers_per_page > 0) {
        MwSlot small = *slot;
        small.answer = TRUE;
        small.box = layout->book->setup.layout == MW_LAYOUT_CARD
                        ? mw_card_answer_box(layout)
                        : mw_book_slot(layout, layout->first_answer_page, 0);
        answer = measure_legibility(&small);
    }
    /* The size that is advised must suit both. */
    page.fitting = answer.fitting =
        answer.fitting.columns < page.fitting.columns ? answer.fitting : page.fitting;
    if (fitting)
        *fitting = page.fitting;
    const char *advice = layout->book->setup.layout == MW_LAYOUT_CARD
                             ? _("Or take a larger page, or another layout.")
                             : _("Or take fewer mazes per page, or a larger page.");
    return mw_check_legibility(page, advice, error) &&
           mw_check_legibility(answer, _("Or put fewer answers on a page."), error);
}

GArray *mw_slot_find_coarse_pictures(const MwSlot *slot)
{
    g_auto(Fit) fit = {0};
    fit_init(&fit, slot);
    return mw_scene_find_coarse_pictures(&fit.scene, fit.scale);
}

gboolean mw_slot_has_fine_lines(const MwSlot *slot)
{
    g_auto(Fit) fit = {0};
    fit_init(&fit, slot);
    return fit.fine_lines && fit.scene.wall_width * fit.scale < MW_KDP_THINNEST;
}

static void draw_scene(const MwScene *scene, double scale, MwRect ground, MwPainter *painter)
{
    const MwColor paper = painter->ground;
    if (ground_border(scene->design, ground) > 0) {
        painter->ground = scene->design->look.background;
        mw_fill_box(painter, ground, 0, painter->ground);
    }
    mw_scene_draw(scene, painter,
                  mw_transform_pinning(scale, mw_rect_center(scene->ink), mw_rect_center(ground)));
    painter->ground = paper;
}

void mw_slot_draw(const MwSlot *slot, MwPainter *painter)
{
    g_auto(Fit) fit = {0};
    fit_init(&fit, slot);
    /* Headings stay close to their mazes, and in line with each other. */
    const double height = MAX(MIN(mw_rect_height(fit.area), 1.25 * mw_rect_width(fit.area)),
                              mw_rect_height(fit.scene.ink) * fit.scale);
    const MwRect ground = mw_rect_around(mw_rect_center(fit.area), mw_rect_width(fit.area), height);
    if (fit.turned)
        painter->turn(painter, mw_rect_center(fit.box), -1);
    mw_panel_draw(&fit.panel, mw_panel_hug(&fit.panel, fit.box, fit.area, height), painter);
    draw_scene(&fit.scene, fit.scale, mw_rect_grow(ground, ground_border(slot->design, fit.box)),
               painter);
    if (fit.turned)
        painter->turn(painter, mw_rect_center(fit.box), 1);
}

void mw_draw_bare_maze(const MwDesign *design, MwRect box, MwPainter *painter)
{
    g_auto(MwScene) scene = {0};
    mw_scene_init(&scene, design);
    scene.miniature = TRUE;
    const MwRect area = mw_rect_grow(box, -ground_border(design, box));
    draw_scene(&scene, mw_scene_fit(&scene, mw_rect_extent(area), TRUE, MW_KDP_INK(MW_USUAL_DPI)),
               box, painter);
}
