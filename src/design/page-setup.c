#include "page-setup.h"

#include <langinfo.h>
#include <string.h>

#include "setting-rules.h"

#define INCHES(width, height)                             \
    {                                                     \
        (width) * MW_MM_PER_INCH, (height)*MW_MM_PER_INCH \
    }
#define KDP(width, height, ...)                                                                    \
    {                                                                                              \
        {"kdp-" #width "x" #height, "KDP " #width " × " #height "″", NULL}, INCHES(width, height), \
        {                                                                                          \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

/* In mm. A trim size that the user has rounded to whole millimetres is still recognised. */
#define TRIM_TOLERANCE 0.501

static const struct {
    MwChoice choice;
    MwExtent extent;
    guint most_pages[MW_STOCKS]; /* all 0 unless it is a KDP trim size */
} papers[] = {
    {{"auto", N_("Automatic"), N_("Local paper for PDF and print; the maze’s own size otherwise")},
     {0, 0}},
    {{"fit", N_("Fit to Maze"), N_("Just large enough for the maze")}, {0, 0}},
    {{"a4", "A4", NULL}, {210, 297}},
    {{"letter", "US Letter", NULL}, INCHES(8.5, 11)},
    {{"legal", "US Legal", NULL}, INCHES(8.5, 14)},
    {{"tabloid", "US Tabloid", NULL}, INCHES(11, 17)},
    {{"a6", "A6", NULL}, {105, 148}},
    {{"a5", "A5", NULL}, {148, 210}},
    {{"a3", "A3", NULL}, {297, 420}},
    {{"a2", "A2", NULL}, {420, 594}},
    {{"a1", "A1", NULL}, {594, 841}},
    {{"a0", "A0", NULL}, {841, 1189}},
    KDP(5, 8, 828, 776, 828, 600),
    KDP(5.06, 7.81, 828, 776, 828, 600),
    KDP(5.25, 8, 828, 776, 828, 600),
    KDP(5.5, 8.5, 828, 776, 828, 600),
    KDP(6, 9, 828, 776, 828, 600),
    KDP(6.14, 9.21, 828, 776, 828, 600),
    KDP(6.69, 9.61, 828, 776, 828, 600),
    KDP(7, 10, 828, 776, 828, 600),
    KDP(7.44, 9.69, 828, 776, 828, 600),
    KDP(7.5, 9.25, 828, 776, 828, 600),
    KDP(8, 10, 828, 776, 828, 600),
    KDP(8.25, 6, 800, 750, 800, 600),
    KDP(8.25, 8.25, 800, 750, 800, 600),
    KDP(8.27, 11.69, 780, 730, 590, 0),
    KDP(8.5, 8.5, 590, 550, 590, 600),
    KDP(8.5, 11, 590, 550, 590, 600),
};

enum {
    A4 = 2,
    LETTER,
};

const MwChoice *mw_paper_choice(guint index)
{
    return index < G_N_ELEMENTS(papers) ? &papers[index].choice : NULL;
}

/* "180x120mm", or with a unit on each side. */
static gboolean parse_custom(const char *text, MwPaper *paper)
{
    g_auto(GStrv) sides = g_regex_split_simple("(?<!p)[x×]", text, G_REGEX_CASELESS, 0);
    if (g_strv_length(sides) != 2 || !mw_length_parse(sides[1], &paper->height))
        return FALSE;
    g_autofree char *with_unit =
        g_strconcat(sides[0], sides[1] + strspn(sides[1], " 0123456789.,"), NULL);
    return (mw_length_parse(sides[0], &paper->width) ||
            mw_length_parse(with_unit, &paper->width)) &&
           mw_length_to_mm(paper->width, 1, 0) > 0 && mw_length_to_mm(paper->height, 1, 0) > 0;
}

static gboolean parse_paper(const MwSetting *setting G_GNUC_UNUSED, const char *text,
                            gpointer value, GError **error)
{
    MwPaper paper = {.choice = MW_PAPER_CUSTOM};
    if (!mw_choice_find(mw_paper_choice, text, &paper.choice, NULL) &&
        !parse_custom(text, &paper)) {
        g_autofree char *names = mw_choice_join_names(mw_paper_choice);
        return mw_fail(error, MW_ERROR_USAGE,
                       _("“%s” is no page; give a size like 180x120mm or one of %s"), text, names);
    }
    *(MwPaper *)value = paper;
    return TRUE;
}

static char *format_paper(const MwSetting *setting, gconstpointer value)
{
    const MwPaper *paper = value;
    if (paper->choice != MW_PAPER_CUSTOM)
        return g_strdup(papers[paper->choice].choice.name);
    g_autofree char *width = mw_length_type.format(setting, &paper->width);
    g_autofree char *height = mw_length_type.format(setting, &paper->height);
    if (paper->width.unit == paper->height.unit)
        width[strlen(width) - 2] = '\0';
    return g_strconcat(width, "x", height, NULL);
}

const MwValueType mw_paper_type = {
    .placeholder = "PAGE", .parse = parse_paper, .format = format_paper};

static MW_DEFINE_CHOICES(orientation_choice, {"auto", N_("Automatic"), NULL},
                         {"portrait", N_("Portrait"), NULL}, {"landscape", N_("Landscape"), NULL});

static MW_DEFINE_CHOICES(style_choice, {"plain", N_("Plain"), NULL},
                         {"playful", N_("Playful"), NULL}, {"classic", N_("Classic"), NULL},
                         {"ruled", N_("Ruled"), NULL});

#define SETTING(...) MW_SETTING(MwPageSetup, __VA_ARGS__)

static const MwSetting settings[] = {
    {SETTING(paper, "page", paper, "auto", N_("Paper"),
             N_("A paper or trim size, or your own such as 180x120mm")),
     .space = MW_TAKES_SPACE, .choices = mw_paper_choice, .remakes = MW_REMAKES_GRID,
     .topic = MW_TOPIC_PAGE, .needs = {MW_IF_PICTURE, MW_IF_PAGE}, .traits = MW_FOR_ALL_LAYOUTS},
    {SETTING(orientation, "orientation", choice, "auto", N_("Orientation"),
             N_("Portrait or landscape")),
     .space = MW_TAKES_SPACE, .choices = orientation_choice, .remakes = MW_REMAKES_GRID,
     .topic = MW_TOPIC_PAGE, .needs = {MW_IF_PICTURE, MW_IF_PAPER}},
    {SETTING(margin, "margin", length, "auto", N_("Margin"),
             N_("The space between the ink and the edge")),
     .space = MW_TAKES_SPACE, .remakes = MW_REMAKES_GRID, .topic = MW_TOPIC_PAGE,
     .needs = {MW_IF_PICTURE}, .traits = MW_FOR_ALL_LAYOUTS},
    {SETTING(cell_size, "cell-size", length, "auto", N_("Cell Size"),
             N_("From the middle of one wall to the middle of the next")),
     .space = MW_TAKES_SPACE, .least = 1, .remakes = MW_REMAKES_GRID, .topic = MW_TOPIC_PAGE,
     .needs = {MW_IF_SIZED, MW_IF_OWN_SIZE}, .claims = MW_CLAIM_SCALE, .excludes = MW_CLAIM_SCALE},
    {SETTING(passage_width, "passage-width", length, "auto", N_("Passage Width"),
             N_("The free width between the walls, where it is narrowest")),
     .space = MW_TAKES_SPACE, .least = 1, .remakes = MW_REMAKES_GRID, .topic = MW_TOPIC_PAGE,
     .needs = {MW_IF_SIZED, MW_IF_OWN_SIZE}, .claims = MW_CLAIM_SCALE, .excludes = MW_CLAIM_SCALE},
    {SETTING(width, "width", length, "auto", N_("Maze Width"),
             N_("Across the whole maze, to the outside of its walls")),
     .least = 1, .topic = MW_TOPIC_PAGE, .needs = {MW_IF_SIZED, MW_IF_OWN_SIZE},
     .claims = MW_CLAIM_SCALE, .excludes = MW_CLAIM_SCALE},
    {SETTING(title, "title", text, "", N_("Title"), N_("A heading above the maze")),
     .space = MW_TAKES_SPACE, .most = 200, .topic = MW_TOPIC_PAGE,
     .needs = {MW_IF_TITLED, MW_IF_OWN_TITLE}, .traits = MW_FOR_ALL_LAYOUTS | MW_NOT_INHERITED},
    {SETTING(story, "story", text, "", N_("Story"), N_("A line of story under the title")),
     .space = MW_TAKES_SPACE, .most = 400, .topic = MW_TOPIC_PAGE, .needs = {MW_IF_PICTURE}},
    {SETTING(style, "page-style", choice, "plain", N_("Page Style"),
             N_("The frame and the type round the maze")),
     .space = MW_TAKES_SPACE, .choices = style_choice, .topic = MW_TOPIC_PAGE,
     .needs = {MW_IF_PICTURE}, .traits = MW_FOR_ALL_LAYOUTS},
    {SETTING(name_line, "name-line", flag, "false", N_("Name and Date"),
             N_("Lines for a name and a date")),
     .space = MW_TAKES_SPACE, .topic = MW_TOPIC_PAGE, .needs = {MW_IF_PICTURE},
     .traits = MW_FOR_WORKSHEETS},
    {SETTING(instruction, "instruction", text, "", N_("Instruction"),
             N_("A line above the maze, instead of the task's own; a space for none")),
     .space = MW_TAKES_SPACE, .most = 300, .topic = MW_TOPIC_TASK,
     .needs = {MW_IF_ITEMS, MW_IF_TITLED}},
    {SETTING(caption, "caption", text, "", N_("Caption"),
             N_("A line below the maze, or a book's subtitle")),
     .space = MW_TAKES_SPACE, .most = 1000, .topic = MW_TOPIC_PAGE,
     .needs = {MW_IF_PICTURE, MW_IF_OWN_TITLE, MW_IF_CAPTIONED}, .traits = MW_NOT_INHERITED},
    {SETTING(font, "font", text, "Sans", N_("Font"), N_("The font of titles and words")),
     .space = MW_TAKES_SPACE, .most = 200, .topic = MW_TOPIC_PAGE,
     .needs = {MW_IF_PICTURE, MW_IF_TEXT}, .traits = MW_FOR_ALL_LAYOUTS},
    {SETTING(large_print, "large-print", flag, "false", N_("Large Print"),
             N_("No type smaller than 16 pt")),
     .space = MW_TAKES_SPACE, .remakes = MW_REMAKES_GRID, .topic = MW_TOPIC_PAGE,
     .needs = {MW_IF_PICTURE, MW_IF_TEXT}, .traits = MW_FOR_WORKSHEETS},
    {SETTING(poster, "poster", flag, "false", N_("Poster"),
             N_("Spread the maze over several sheets")),
     .topic = MW_TOPIC_PAGE, .needs = {MW_IF_PDF, MW_IF_OWN_SIZE}},
};

MW_DEFINE_SCHEMA(mw_page_schema, MwPageSetup, "Page", settings);

double mw_page_smallest_type(const MwPageSetup *page)
{
    return page->large_print ? MW_LARGE_PRINT : MW_SMALLEST_TYPE;
}

const char *mw_page_font(const MwPageSetup *page)
{
    return page->style == MW_STYLE_CLASSIC && g_strcmp0(page->font, "Sans") == 0 ? "Serif"
                                                                                 : page->font;
}

gboolean mw_paper_is_kdp(MwPaper paper)
{
    return paper.choice != MW_PAPER_CUSTOM && papers[paper.choice].most_pages[MW_STOCK_WHITE] > 0;
}

static guint local_paper(void)
{
    /* The C library hands this number back in the bytes of a pointer. */
    const union {
        const char *pointer;
        guint millimetres;
    } height = {nl_langinfo(_NL_PAPER_HEIGHT)};
    return height.millimetres == 279 ? LETTER : A4;
}

void mw_page_settle_paper(MwPageSetup *page)
{
    if (page->paper.choice == MW_PAPER_AUTO)
        page->paper.choice = local_paper();
}

MwExtent mw_page_extent(const MwPageSetup *page, double dpi)
{
    MwExtent extent = papers[local_paper()].extent;
    if (page->paper.choice == MW_PAPER_CUSTOM)
        extent = (MwExtent){mw_length_to_mm(page->paper.width, dpi, 0),
                            mw_length_to_mm(page->paper.height, dpi, 0)};
    else if (mw_paper_is_chosen(page->paper))
        extent = papers[page->paper.choice].extent;
    const MwOrientation present =
        extent.width > extent.height ? MW_ORIENTATION_LANDSCAPE : MW_ORIENTATION_PORTRAIT;
    if (page->orientation == MW_ORIENTATION_AUTO || page->orientation == present)
        return extent;
    return (MwExtent){extent.height, extent.width};
}

/* Returns the index of the KDP trim size that the page has, or MW_PAPER_AUTO if it has none. */
static guint find_trim(const MwPageSetup *page)
{
    if (page->paper.choice != MW_PAPER_CUSTOM && !mw_paper_is_kdp(page->paper))
        return MW_PAPER_AUTO;
    const MwExtent extent = mw_page_extent(page, MW_USUAL_DPI);
    for (guint i = 0; i < G_N_ELEMENTS(papers); i++) {
        if (mw_paper_is_kdp((MwPaper){i}) &&
            fabs(papers[i].extent.width - extent.width) < TRIM_TOLERANCE &&
            fabs(papers[i].extent.height - extent.height) < TRIM_TOLERANCE)
            return i;
    }
    return MW_PAPER_AUTO;
}

gboolean mw_page_is_trim(const MwPageSetup *page)
{
    return find_trim(page) != MW_PAPER_AUTO;
}

guint mw_page_most_pages(const MwPageSetup *page, MwStock stock)
{
    return papers[find_trim(page)].most_pages[stock];
}

gboolean mw_page_may_turn(const MwPageSetup *page)
{
    return page->orientation == MW_ORIENTATION_AUTO && page->paper.choice != MW_PAPER_CUSTOM &&
           !mw_paper_is_kdp(page->paper);
}

gboolean mw_page_check(const MwPageSetup *page, GError **error)
{
    if (mw_paper_is_kdp(page->paper) && !mw_page_is_trim(page))
        return mw_fail(error, MW_ERROR_USAGE, "%s",
                       page->orientation == MW_ORIENTATION_LANDSCAPE
                           ? _("KDP has this trim size only in portrait, not in landscape; leave "
                               "the orientation out")
                           : _("KDP has this trim size only in landscape, not in portrait; leave "
                               "the orientation out"));
    return mw_settings_check_exclusions(&mw_page_schema, page, error);
}
