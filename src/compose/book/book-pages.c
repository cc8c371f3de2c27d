#include "book-pages.h"

#include "formats/pdf.h"
#include "instructions.h"
#include "sheet-layout.h"

#define KDP_FEWEST_PAGES 24U

#define KDP_OUTSIDE_MARGIN (0.25 * MW_MM_PER_INCH)

static double kdp_inside_margin(guint pages)
{
    const guint steps = (guint)(pages > 150) + (pages > 300) + (pages > 500) + (pages > 700);
    return MW_KDP_INSIDE_MARGIN + 0.125 * steps * MW_MM_PER_INCH;
}

/* The size of ordinary type on this page; other sizes and distances follow from it. */
static double type_size(const MwBook *book)
{
    return MAX(MIN(book->pages.extent.width, book->pages.extent.height) / 52, MW_SMALLEST_TYPE);
}

/* Returns the area within the margins. The first page is a right-hand one. */
static MwRect live_area(const MwBook *book, guint page)
{
    const double outside = book->outside_margin;
    const double left = page % 2 ? outside : book->inside_margin;
    return (MwRect){left, outside, left + book->pages.extent.width - outside - book->inside_margin,
                    book->pages.extent.height - outside};
}

/* The part of a page that holds one maze with its heading. */
static MwRect slot_on_page(const MwBook *book, guint page, guint slot, gboolean answer)
{
    const guint per_page = answer ? book->plan.answers_per_page : book->plan.per_page;
    const double gutter = 2 * type_size(book);
    MwRect area = live_area(book, page);
    area.top += answer ? 3.5 * type_size(book) : 0;
    area.bottom -= 2.5 * type_size(book);
    guint columns = 1;
    MwExtent best = {-HUGE_VAL, -HUGE_VAL};
    for (guint across = 1; across <= per_page; across++) {
        const guint down = (per_page + across - 1) / across;
        const MwExtent extent = {(mw_rect_width(area) + gutter) / across - gutter,
                                 (mw_rect_height(area) + gutter) / down - gutter};
        if (MIN(extent.width, 0.88 * extent.height) > MIN(best.width, 0.88 * best.height)) {
            best = extent;
            columns = across;
        }
    }
    const MwPosition at = {(int)(slot % columns), (int)(slot / columns)};
    const MwPoint corner = {area.left + at.column * (best.width + gutter),
                            area.top + at.row * (best.height + gutter)};
    return (MwRect){corner.x, corner.y, corner.x + best.width, corner.y + best.height};
}

static double heading_size(const MwBook *book, MwRect slot)
{
    return CLAMP(MIN(mw_rect_width(slot), mw_rect_height(slot)) / 21, MW_SMALLEST_TYPE,
                 2 * type_size(book));
}

static gboolean shows_difficulty(const MwPuzzle *puzzle, gboolean answer)
{
    return !answer && puzzle->design->recipe.difficulty != MW_DIFFICULTY_ANY;
}

/* Returns the instruction or the answer, or NULL. */
static char *task_line(const MwPuzzle *puzzle, gboolean answer)
{
    return (answer ? mw_design_answer : mw_design_instruction)(puzzle->design);
}

static double heading_height(const MwBook *book, const MwPuzzle *puzzle, MwRect slot,
                             gboolean answer)
{
    g_autofree char *line = task_line(puzzle, answer);
    return heading_size(book, slot) *
           ((shows_difficulty(puzzle, answer) ? 2.8 : 1.7) + (line ? 1.2 : 0));
}

/* A background other than the paper's is a panel, this far out from the maze. */
static double panel_border(const MwPuzzle *puzzle, MwRect slot)
{
    const MwColor background = puzzle->design->look.background;
    return background.visible && !mw_color_equal(background, MW_WHITE)
               ? MIN(mw_rect_width(slot), mw_rect_height(slot)) / 30
               : 0;
}

static MwRect maze_room(const MwBook *book, const MwPuzzle *puzzle, MwRect slot, gboolean answer)
{
    const double border = panel_border(puzzle, slot);
    slot.top += heading_height(book, puzzle, slot, answer);
    return mw_rect_grow(slot, -border);
}

MwExtent mw_book_room_for(const MwBook *book, MwDesign *design)
{
    const MwRect room =
        maze_room(book, &(MwPuzzle){design}, slot_on_page(book, 0, 0, FALSE), FALSE);
    return (MwExtent){mw_rect_width(room), mw_rect_height(room)};
}

/* Returns the scale at which the scene fills what the heading leaves of the slot. */
static double fit_scene(MwScene *scene, const MwBook *book, const MwPuzzle *puzzle, MwRect slot,
                        gboolean answer)
{
    mw_scene_init(scene, puzzle->design);
    scene->solution = answer ? puzzle->solution : NULL;
    if (answer)
        mw_scene_tone_for_answer(scene);
    const MwRect room = maze_room(book, puzzle, slot, answer);
    return mw_scene_fit(scene, (MwExtent){mw_rect_width(room), mw_rect_height(room)}, TRUE,
                        mw_paper_is_kdp(book->style->page.paper) ? MW_KDP_INK(MW_USUAL_DPI)
                                                                 : (MwInk){MW_USUAL_DPI, 0.15});
}

static MwLegibility measure_fit(const MwBook *book, const MwPuzzle *puzzle, gboolean answer)
{
    g_auto(MwScene) scene = {0};
    const double scale = fit_scene(&scene, book, puzzle, slot_on_page(book, 0, 0, answer), answer);
    /* The line of an answer must stay apart from the walls on both sides. */
    return mw_measure_legibility(&scene, scale,
                                 answer ? MAX(MW_NARROWEST_ANSWER, 2 * scene.thinnest * scale)
                                        : mw_narrowest_passage(&scene));
}

gboolean mw_book_check_fit(const MwBook *book, const MwPuzzle *puzzle, GError **error)
{
    MwLegibility page = measure_fit(book, puzzle, FALSE);
    MwLegibility answer = book->plan.answers_per_page > 0 ? measure_fit(book, puzzle, TRUE) : page;
    /* The size that is advised must suit both. */
    page.fitting = answer.fitting =
        answer.fitting.columns < page.fitting.columns ? answer.fitting : page.fitting;
    return ((puzzle->generated && !puzzle->design->maze->layer) ||
            mw_design_check_glyphs(puzzle->design, error)) &&
           mw_check_legibility(page, _("Or put fewer mazes on a page, or take a larger one."),
                               error) &&
           mw_check_legibility(answer, _("Or put fewer answers on a page."), error);
}

char *mw_book_heading(const MwBook *book, guint index)
{
    const char *label = book->plan.maze_label;
    const char *title = ((const MwPuzzle *)book->puzzles->pdata[index])->design->page.title;
    return g_strdup_printf("%s%s%u%s%s", label ? label : "", label ? " " : "", index + 1,
                           title ? " · " : "", title ? title : "");
}

/* One line in the box, made smaller and at last cut short if it is too long. */
static void paint_line(const MwBook *book, MwPainter *painter, const char *words, MwRect box,
                       double size, gboolean bold)
{
    MwTextStyle style = {.font = book->style->page.font, .size = size, .bold = bold};
    g_autofree char *line = g_strdelimit(g_strdup(words), "\n", ' ');
    g_auto(MwText) text = mw_text_new(line, style);
    if (mw_rect_width(text.box) > mw_rect_width(box)) {
        style.size =
            MAX(0.98 * size * mw_rect_width(box) / mw_rect_width(text.box), MW_SMALLEST_TYPE);
        style.width = 0.99 * mw_rect_width(box);
        style.one_line = TRUE;
        mw_text_clear(&text);
        text = mw_text_new(line, style);
    }
    mw_paint_text(painter, &text, mw_rect_center(box).x, box.top, book->text_color);
}

static void paint_difficulty(MwPainter *painter, MwDifficulty difficulty, MwPoint middle,
                             double radius, MwColor color)
{
    for (MwDifficulty star = MW_DIFFICULTY_EASY; star <= MW_DIFFICULTY_EXPERT; star++) {
        const MwPoint center = {middle.x + ((int)star - 2.5) * 2.5 * radius, middle.y};
        const MwPen pens[] = {
            {.color = color, .width = MAX(MW_KDP_THINNEST, radius / 9), .round = TRUE},
            {.color = color}};
        for (guint i = 0; i <= (star <= difficulty); i++) {
            g_auto(MwPath) path = mw_path_begin(painter, pens[i], NULL);
            mw_path_star(&path, center, radius);
        }
    }
}

static void paint_puzzle(const MwBook *book, MwPainter *painter, guint index, MwRect slot,
                         gboolean answer)
{
    const MwPuzzle *puzzle = book->puzzles->pdata[index];
    const double size = heading_size(book, slot);
    const double above = heading_height(book, puzzle, slot, answer);
    g_auto(MwScene) scene = {0};
    const double scale = fit_scene(&scene, book, puzzle, slot, answer);
    const MwRect room = maze_room(book, puzzle, slot, answer);
    const MwTransform placement =
        mw_transform_pinning(scale, mw_rect_center(scene.ink), mw_rect_center(room));
    /* Among several on a page, headings stay close to their mazes, and in line with each other. */
    const double usual_height = MIN(mw_rect_height(room), 1.25 * mw_rect_width(room));
    const double border = panel_border(puzzle, slot);
    const MwRect panel =
        mw_rect_grow(mw_rect_around(mw_rect_center(room), mw_rect_width(room),
                                    MAX(usual_height, mw_rect_height(scene.ink) * scale)),
                     border);
    if (answer || book->plan.per_page > 1)
        slot.top = panel.top - above;
    g_autofree char *heading = mw_book_heading(book, index);
    paint_line(book, painter, heading, slot, size, TRUE);
    if (shows_difficulty(puzzle, answer))
        paint_difficulty(painter, puzzle->design->recipe.difficulty,
                         (MwPoint){mw_rect_center(slot).x, slot.top + 1.85 * size}, 0.32 * size,
                         book->text_color);
    g_autofree char *line = task_line(puzzle, answer);
    slot.top += above - 1.4 * size;
    if (line)
        paint_line(book, painter, line, slot, MAX(0.7 * size, MW_SMALLEST_TYPE), FALSE);
    if (border > 0) {
        g_auto(MwPath) path =
            mw_path_begin(painter, (MwPen){.color = puzzle->design->look.background}, NULL);
        mw_path_rect(&path, panel);
        painter->ground = puzzle->design->look.background;
    }
    mw_scene_draw(&scene, painter, placement);
    painter->ground = MW_WHITE;
}

static void paint_maze_page(const MwBook *book, guint page, MwPainter *painter)
{
    const gboolean answer = page >= book->first_answer_page;
    const guint per_page = answer ? book->plan.answers_per_page : book->plan.per_page;
    const guint first =
        (page - (answer ? book->first_answer_page : book->first_puzzle_page)) * per_page;
    MwRect area = live_area(book, page);
    if (answer && book->plan.answers_label)
        paint_line(book, painter, book->plan.answers_label, area, 2 * type_size(book), TRUE);
    for (guint slot = 0; slot < per_page && first + slot < book->puzzles->len; slot++)
        paint_puzzle(book, painter, first + slot, slot_on_page(book, page, slot, answer), answer);
    g_autofree char *number = g_strdup_printf("%u", page + 1);
    area.top = area.bottom - 1.4 * type_size(book);
    paint_line(book, painter, number, area, MAX(0.85 * type_size(book), MW_SMALLEST_TYPE), FALSE);
}

/* Text that wraps in the box, in the largest size up to the style's at which it fits. */
static MwText fitted_text(const char *words, MwTextStyle style, MwRect box)
{
    style.width = 0.98 * mw_rect_width(box);
    for (;;) {
        MwText text = mw_text_new(words, style);
        if (mw_rect_height(text.box) <= mw_rect_height(box) || style.size <= MW_SMALLEST_TYPE)
            return text;
        mw_text_clear(&text);
        style.size = MAX(0.9 * style.size, MW_SMALLEST_TYPE);
    }
}

typedef enum {
    TITLE,
    SUBTITLE,
    INTRO_HEADING,
    INTRO,
} Matter;

/* A band of the page, by fractions of its live height. */
static MwRect band(const MwBook *book, guint page, double from, double to)
{
    const MwRect area = live_area(book, page);
    return (MwRect){area.left, area.top + from * mw_rect_height(area), area.right,
                    area.top + to * mw_rect_height(area)};
}

/* A short first line with an empty line after it is the introduction's heading. */
static char *split_intro(const char *intro, const char **body)
{
    const char *end = intro ? strchr(intro, '\n') : NULL;
    const gboolean headed =
        end && end > intro && end[1] == '\n' && g_utf8_strlen(intro, end - intro) <= 40;
    *body = headed ? end + 2 : intro;
    return headed ? g_strndup(intro, (gsize)(end - intro)) : NULL;
}

static MwText front_matter(const MwBook *book, Matter matter, guint page, MwRect *box)
{
    const MwPageSetup *own = &book->style->page;
    const char *body = NULL;
    g_autofree char *heading = split_intro(book->plan.intro, &body);
    const struct {
        const char *words;
        double size, from, to;
    } matters[] = {[TITLE] = {own->title, 5, 0.02, 0.25},
                   [SUBTITLE] = {own->caption, 1.6, 0.27, 0.38},
                   [INTRO_HEADING] = {heading, 2.4, 0, 0.14},
                   [INTRO] = {body, 1.3, heading ? 0.17 : 0.08, 1}};
    *box = band(book, page, matters[matter].from, matters[matter].to);
    return fitted_text(matters[matter].words,
                       (MwTextStyle){.font = own->font,
                                     .size = matters[matter].size * type_size(book),
                                     .bold = matter == TITLE || matter == INTRO_HEADING,
                                     .ragged = matter == INTRO},
                       *box);
}

static void paint_matter(const MwBook *book, Matter matter, guint page, MwPainter *painter)
{
    MwRect box;
    g_auto(MwText) text = front_matter(book, matter, page, &box);
    const double top = matter == TITLE || matter == INTRO_HEADING
                           ? box.bottom - mw_rect_height(text.box)
                           : box.top;
    mw_paint_text(painter, &text, mw_rect_center(box).x, top, book->text_color);
}

static void paint_title_page(const MwBook *book, MwPainter *painter)
{
    paint_matter(book, TITLE, 0, painter);
    paint_matter(book, SUBTITLE, 0, painter);
    const MwRect box = band(book, 0, 0.39, 0.92);
    g_auto(MwScene) scene = {0};
    mw_scene_init(&scene, book->emblem);
    const double scale =
        mw_scene_fit(&scene, (MwExtent){0.8 * mw_rect_width(box), mw_rect_height(box)}, TRUE,
                     MW_KDP_INK(MW_USUAL_DPI));
    mw_scene_draw(&scene, painter,
                  mw_transform_pinning(scale, mw_rect_center(scene.ink), mw_rect_center(box)));
}

static void draw_page(const MwPageSource *pages, guint page, MwPainter *painter)
{
    const MwBook *book = (const MwBook *)pages;
    if (page >= book->first_puzzle_page)
        paint_maze_page(book, page, painter);
    else if (page == 0 && book->emblem)
        paint_title_page(book, painter);
    else if (page == (book->emblem != NULL))
        for (Matter matter = INTRO_HEADING; matter <= INTRO; matter++)
            paint_matter(book, matter, page, painter);
}

static gboolean check_front_matter(const MwBook *book, GError **error)
{
    const char *const texts[] = {book->plan.intro, book->plan.maze_label, book->plan.answers_label};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        if (!mw_text_check_glyphs(texts[i], book->style->page.font, error))
            return FALSE;
    }
    for (Matter matter = book->style->page.title ? TITLE : INTRO_HEADING; matter <= INTRO;
         matter++) {
        MwRect box;
        g_auto(MwText) text = front_matter(book, matter, 0, &box);
        if (mw_rect_height(text.box) > mw_rect_height(box))
            return mw_fail(
                error, MW_ERROR_IMPOSSIBLE,
                _("The title, subtitle or introduction is too long for its page; shorten it"));
    }
    return TRUE;
}

static gboolean check_page_count(guint pages, guint most, GError **error)
{
    if (pages < KDP_FEWEST_PAGES)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("KDP needs at least 24 pages, and this book has %u; add mazes, or put "
                         "fewer mazes or answers on a page"),
                       pages);
    if (pages > most)
        return mw_fail(
            error, MW_ERROR_IMPOSSIBLE,
            _("KDP takes at most %u pages of this size, and this book has %u; take fewer "
              "mazes, or put more mazes or answers on a page"),
            most, pages);
    return TRUE;
}

static guint pages_for(guint count, guint per_page)
{
    return per_page ? (count + per_page - 1) / per_page : 0;
}

gboolean mw_book_lay_out(MwBook *book, guint count, GError **error)
{
    const MwPageSetup *page = &book->style->page;
    const gboolean kdp = mw_paper_is_kdp(page->paper);
    if (!mw_page_check(page, error))
        return FALSE;
    if (page->paper.choice == MW_PAPER_FIT)
        return mw_fail(error, MW_ERROR_USAGE,
                       _("A book needs a page size; “fit” is for single mazes"));
    book->first_puzzle_page = (guint)(page->title != NULL) + (book->plan.intro != NULL);
    /* In a bound book the first maze is on a right-hand page. */
    book->first_puzzle_page += kdp ? book->first_puzzle_page % 2 : 0;
    book->first_answer_page = book->first_puzzle_page + pages_for(count, book->plan.per_page);
    book->pages = (MwPageSource){.count = book->first_answer_page +
                                          pages_for(count, book->plan.answers_per_page),
                                 .extent = mw_page_extent(page, MW_USUAL_DPI),
                                 .opaque = kdp,
                                 .draw = draw_page};
    const double usual = MIN(15, MIN(book->pages.extent.width, book->pages.extent.height) / 12);
    book->inside_margin = book->outside_margin = mw_length_to_mm(page->margin, MW_USUAL_DPI, usual);
    if (kdp) {
        book->outside_margin = MAX(book->outside_margin, KDP_OUTSIDE_MARGIN + 0.2);
        book->inside_margin =
            book->outside_margin - KDP_OUTSIDE_MARGIN + kdp_inside_margin(book->pages.count);
    }
    const MwRect area = live_area(book, 0);
    if (MIN(mw_rect_width(area), mw_rect_height(area)) < 12 * type_size(book))
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("The margins and texts leave no room on the page"));
    return mw_check_pdf_page(book->pages.extent, error) &&
           (!kdp || check_page_count(book->pages.count, mw_paper_most_pages(page->paper), error)) &&
           mw_design_check_glyphs(book->style, error) && check_front_matter(book, error);
}
