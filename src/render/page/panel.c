#include "panel.h"

#include "instructions.h"
#include "maze/scene.h"
#include "ornaments.h"
#include "paint/path-builder.h"

#include <glib/gi18n.h>

/* These are fractions of the panel's size. */
static const double text_sizes[MW_PANEL_TEXTS] = {[MW_PANEL_TITLE] = 1,
                                                  [MW_PANEL_STORY] = 0.54,
                                                  [MW_PANEL_INSTRUCTION] = 0.56,
                                                  [MW_PANEL_ANSWER] = 0.62,
                                                  [MW_PANEL_CAPTION] = 0.5};
#define MAZE_GAP 0.7
#define TEXT_GAP 0.28
#define STAR_PITCH 0.58
#define NAME_SIZE 0.45
#define NAME_HEIGHT 1.35
/* In large print, a title is at least this many times as large as the other texts. */
#define LARGE_TITLE 1.4

static const struct {
    double side;         /* from the edge of the box to the maze */
    double above, below; /* the padding of the title, where that has a band of its own */
    double foot;
} styles[] = {
    [MW_STYLE_PLAIN] = {0},
    [MW_STYLE_PLAYFUL] = {.side = 0.65, .above = 0.45, .below = 0.4, .foot = 0.55},
    [MW_STYLE_CLASSIC] = {.side = 0.85, .above = 0.75, .foot = 0.8},
    [MW_STYLE_RULED] = {.below = 0.3, .foot = 0.6},
};

/* Where the parts go in a box. */
typedef struct {
    MwText texts[MW_PANEL_TEXTS];
    double tops[MW_PANEL_TEXTS];
    MwRect frame, band, stars, area;
} Parts;

static void parts_clear(Parts *parts)
{
    for (MwPanelText which = 0; which < MW_PANEL_TEXTS; which++)
        mw_text_clear(&parts->texts[which]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parts, parts_clear)

MwPanel mw_panel_of(const MwDesign *design, gboolean solved)
{
    const MwPageSetup *page = &design->page;
    const MwTaskType *task = mw_task_type(design->recipe.task.kind);
    return (MwPanel){
        .style = page->style,
        .stressed = task->stress && !page->instruction ? task->stress(&design->recipe.task) : NULL,
        .font = mw_page_font(page),
        .ink = design->look.wall_color,
        .smallest_type = mw_page_smallest_type(page),
        .texts = {g_strdup(page->title), g_strdup(page->story), mw_design_instruction(design),
                  solved ? mw_design_answer(design) : NULL, g_strdup(page->caption)},
        .name_line = page->name_line,
        .shrinks_title = page->style != MW_STYLE_PLAIN};
}

void mw_panel_set_size(MwPanel *panel, double size)
{
    const double least = panel->smallest_type;
    panel->size = MAX(size, least < MW_LARGE_PRINT ? least : LARGE_TITLE * least);
}

void mw_panel_set_text(MwPanel *panel, MwPanelText which, const char *text)
{
    g_free(panel->texts[which]);
    panel->texts[which] = g_strdup(text);
}

void mw_panel_clear(MwPanel *panel)
{
    for (MwPanelText which = 0; which < MW_PANEL_TEXTS; which++)
        mw_panel_set_text(panel, which, NULL);
    g_clear_pointer(&panel->stressed, g_free);
}

gboolean mw_panel_is_empty(const MwPanel *panel)
{
    gboolean any = panel->name_line || panel->stars || panel->style != MW_STYLE_PLAIN;
    for (MwPanelText which = 0; which < MW_PANEL_TEXTS; which++)
        any = any || panel->texts[which];
    return !any;
}

MwPaintNeeds mw_panel_needs(const MwPanel *panel)
{
    MwPaintNeeds needs = mw_panel_is_empty(panel) ? 0 : MW_NEEDS_ANTIALIASING;
    for (MwPanelText which = 0; which < MW_PANEL_TEXTS; which++)
        needs |= mw_text_needs(panel->texts[which], panel->font);
    return needs;
}

double mw_panel_side(const MwPanel *panel)
{
    return styles[panel->style].side * panel->size;
}

static gboolean has_band(const MwPanel *panel)
{
    return styles[panel->style].below > 0 && panel->texts[MW_PANEL_TITLE];
}

static MwText set_text(const MwPanel *panel, MwPanelText which, double width)
{
    MwTextStyle style = {.font = panel->font,
                         .size = MAX(text_sizes[which] * panel->size, panel->smallest_type),
                         .bold = which == MW_PANEL_TITLE || which == MW_PANEL_ANSWER,
                         .stressed = which == MW_PANEL_INSTRUCTION ? panel->stressed : NULL,
                         .ragged = panel->style == MW_STYLE_RULED};
    width = MAX(width, panel->size);
    if (which == MW_PANEL_TITLE && panel->shrinks_title && panel->texts[which]) {
        MwText line = mw_text_new(panel->texts[which], style);
        const double share = 0.98 * width / mw_rect_width(line.box);
        if (share >= 1)
            return line;
        mw_text_clear(&line);
        style.size = MAX(MAX(share, 0.6) * style.size, panel->smallest_type);
    }
    style.width = width;
    return mw_text_new(panel->texts[which], style);
}

/* Places the title and the stars, and returns the y coordinate below them. */
static double place_title(const MwPanel *panel, Parts *parts, double width)
{
    const double size = panel->size;
    const double stars = panel->stars ? MW_MOST_STARS * STAR_PITCH * size : 0;
    const double beside = MAX(stars, panel->badge ? 1.4 * size : 0) + 0.2 * size;
    const MwRect frame = parts->frame;
    if (has_band(panel))
        width -= panel->style == MW_STYLE_RULED ? beside : 2 * beside;
    parts->texts[MW_PANEL_TITLE] = set_text(panel, MW_PANEL_TITLE, width);
    const double own = mw_rect_height(parts->texts[MW_PANEL_TITLE].box);
    const double height = own > 0 && panel->shrinks_title ? MAX(own, 1.17 * size) : own;
    const double top = frame.top + styles[panel->style].above * size;
    parts->tops[MW_PANEL_TITLE] = top + (height - own) / 2;
    if (!has_band(panel)) {
        parts->stars =
            mw_rect_around((MwPoint){mw_rect_center(frame).x, top + height + 0.4 * size}, stars, 0);
        return top + height + (panel->stars ? 0.7 * size : 0);
    }
    parts->band = (MwRect){frame.left, frame.top, frame.right,
                           top + height + styles[panel->style].below * size};
    parts->stars = mw_rect_around(
        (MwPoint){frame.right - 0.8 * mw_panel_side(panel) - stars / 2, top + height / 2}, stars,
        0);
    return parts->band.bottom + 0.15 * size;
}

static void place_parts(const MwPanel *panel, MwRect box, Parts *parts)
{
    const double size = panel->size;
    MwRect *area = &parts->area;
    parts->frame = box;
    parts->frame.top +=
        panel->name_line ? NAME_HEIGHT * MAX(size, panel->smallest_type / NAME_SIZE) : 0;
    *area = mw_rect_grow(box, -mw_panel_side(panel));
    area->top = place_title(panel, parts, mw_rect_width(*area));
    area->bottom = box.bottom - styles[panel->style].foot * size;
    gboolean headed = panel->texts[MW_PANEL_TITLE] || panel->stars;
    gboolean footed = FALSE;
    for (MwPanelText which = MW_PANEL_STORY; which < MW_PANEL_TEXTS; which++)
        parts->texts[which] = set_text(panel, which, mw_rect_width(*area));
    for (MwPanelText which = MW_PANEL_STORY; which < MW_PANEL_ANSWER; which++) {
        if (!panel->texts[which])
            continue;
        parts->tops[which] = area->top + (headed ? TEXT_GAP * size : 0);
        area->top = parts->tops[which] + mw_rect_height(parts->texts[which].box);
        headed = TRUE;
    }
    for (MwPanelText which = MW_PANEL_CAPTION; which >= MW_PANEL_ANSWER; which--) {
        if (!panel->texts[which])
            continue;
        area->bottom -= (footed ? TEXT_GAP * size : 0) + mw_rect_height(parts->texts[which].box);
        parts->tops[which] = area->bottom;
        footed = TRUE;
    }
    const double gap = (panel->shrinks_title ? 0.6 : 1) * MAZE_GAP * size;
    area->top += headed ? gap : 0;
    area->bottom -= footed ? gap : 0;
}

MwRect mw_panel_maze_area(const MwPanel *panel, MwRect box)
{
    g_auto(Parts) parts = {0};
    place_parts(panel, box, &parts);
    return parts.area;
}

MwRect mw_panel_hug(const MwPanel *panel, MwRect box, MwRect area, double maze_height)
{
    const double spare = panel->style == MW_STYLE_PLAIN && !panel->name_line
                             ? (mw_rect_height(area) - maze_height) / 2
                             : 0;
    return (MwRect){box.left, box.top + spare, box.right, box.bottom - spare};
}

static void draw_name_line(const MwPanel *panel, MwRect box, MwPainter *painter)
{
    const MwTextStyle style = {.font = panel->font,
                               .size = MAX(NAME_SIZE * panel->size, panel->smallest_type)};
    const double split = box.left + 0.62 * mw_rect_width(box);
    box.bottom = box.top + 2 * style.size;
    mw_draw_blank_line(painter, _("Name"), (MwRect){box.left, box.top, split, box.bottom}, style,
                       panel->ink);
    mw_draw_blank_line(painter, _("Date"),
                       (MwRect){split + style.size, box.top, box.right, box.bottom}, style,
                       panel->ink);
}

/* Returns the colour that the title lies on. */
static MwColor draw_band(const MwPanel *panel, MwRect band, MwPainter *painter)
{
    const double size = panel->size;
    const MwColor tint = mw_color_blend(painter->ground, panel->ink, 0.1);
    if (panel->style == MW_STYLE_RULED) {
        mw_draw_rule(painter, (MwPoint){band.left, band.bottom - 0.05 * size}, band.right,
                     0.1 * size, panel->ink);
        return painter->ground;
    }
    const MwRect inside = mw_rect_grow(band, -0.04 * size);
    mw_fill_box(painter, inside, 0.9 * size, tint);
    mw_fill_box(painter, (MwRect){inside.left, mw_rect_center(band).y, inside.right, band.bottom},
                0, tint);
    if (panel->badge)
        mw_draw_badge(
            painter, panel->badge,
            mw_rect_around((MwPoint){band.left + 1.15 * size, mw_rect_center(band).y + 0.03 * size},
                           1.4 * size, 1.4 * size),
            panel->font, panel->ink);
    return tint;
}

void mw_panel_draw(const MwPanel *panel, MwRect box, MwPainter *painter)
{
    g_auto(Parts) parts = {0};
    const MwColor ground = painter->ground;
    place_parts(panel, box, &parts);
    const MwColor under_title = has_band(panel) ? draw_band(panel, parts.band, painter) : ground;
    mw_draw_frame(painter, panel->style, parts.frame, panel->size, panel->ink);
    if (panel->name_line)
        draw_name_line(panel, box, painter);
    if (panel->stars)
        mw_draw_stars(painter, parts.stars, panel->stars, MW_MOST_STARS, panel->ink);
    for (MwPanelText which = 0; which < MW_PANEL_TEXTS; which++) {
        const MwText *text = &parts.texts[which];
        const double middle = panel->style == MW_STYLE_RULED
                                  ? box.left + mw_rect_width(text->box) / 2
                                  : mw_rect_center(box).x;
        painter->ground = which == MW_PANEL_TITLE ? under_title : ground;
        mw_paint_text(painter, text, middle, parts.tops[which], panel->ink);
    }
}
