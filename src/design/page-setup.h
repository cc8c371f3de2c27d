/* The page setup: the paper that a maze is printed on, the maze's size on it, and the texts round
 * it. It is saved with the maze. KDP is Kindle Direct Publishing, Amazon's print-on-demand
 * service. */
#pragma once

#include "geometry/geometry.h"
#include "units.h"

#define MW_MAX_PAGE_MM (14400 * MW_MM_PER_POINT)
#define MW_USUAL_DPI 300
/* The smallest font size in mm: a little over 7 pt normally, and a little over 16 pt in large
 * print. */
#define MW_SMALLEST_TYPE (7.5 * MW_MM_PER_POINT)
#define MW_LARGE_PRINT (16.1 * MW_MM_PER_POINT)

enum {
    MW_PAPER_AUTO,
    MW_PAPER_FIT,
};

#define MW_PAPER_CUSTOM G_MAXUINT

typedef struct {
    guint choice;
    MwLength width, height; /* of a custom page */
} MwPaper;

/* The paper and ink of a printed book. */
typedef enum {
    MW_STOCK_WHITE,
    MW_STOCK_CREAM,
    MW_STOCK_PREMIUM_COLOR,
    MW_STOCK_STANDARD_COLOR,
} MwStock;

#define MW_STOCKS (MW_STOCK_STANDARD_COLOR + 1)

typedef enum {
    MW_ORIENTATION_AUTO,
    MW_ORIENTATION_PORTRAIT,
    MW_ORIENTATION_LANDSCAPE,
} MwOrientation;

typedef enum {
    MW_STYLE_PLAIN,
    MW_STYLE_PLAYFUL,
    MW_STYLE_CLASSIC,
    MW_STYLE_RULED,
} MwPageStyle;

typedef struct {
    MwPaper paper;
    MwOrientation orientation;
    MwLength margin, cell_size, passage_width, width;
    MwPageStyle style;
    char *title, *story, *instruction, *caption, *font;
    gboolean name_line, large_print, poster;
} MwPageSetup;

/* In millimetres. */
typedef struct {
    double width, height;
} MwExtent;

static inline MwExtent mw_rect_extent(MwRect rect)
{
    return (MwExtent){mw_rect_width(rect), mw_rect_height(rect)};
}

extern const MwSchema mw_page_schema;
extern const MwValueType mw_paper_type;

const MwChoice *mw_paper_choice(guint index);

static inline gboolean mw_paper_is_chosen(MwPaper paper)
{
    return paper.choice > MW_PAPER_FIT;
}

/* Whether the paper was chosen by the name of a KDP trim size. Breaking a rule of KDP is then an
 * error. */
gboolean mw_paper_is_kdp(MwPaper paper);
/* Whether the page has a KDP trim size, chosen by name or typed as two lengths. A typed size is
 * laid out by KDP's rules too, but breaking them is no error, as it may be meant for another
 * printer. */
gboolean mw_page_is_trim(const MwPageSetup *page);
/* Returns the most pages that KDP binds in this size and stock; 0 if it does not offer them. */
guint mw_page_most_pages(const MwPageSetup *page, MwStock stock);

/* Returns the smallest font size allowed on this page, in mm. */
double mw_page_smallest_type(const MwPageSetup *page);

/* Returns the font of titles: the one that the user has chosen, or else the page style's
 * default. */
const char *mw_page_font(const MwPageSetup *page);

/* Refuses settings that cannot go together, and says which. */
gboolean mw_page_check(const MwPageSetup *page, GError **error);
/* Replaces an automatic paper by the locale's, so that the page stays the same on another
 * machine. */
void mw_page_settle_paper(MwPageSetup *page);

/* Returns the size of the page in its orientation. Without a chosen paper, it is the locale's. */
MwExtent mw_page_extent(const MwPageSetup *page, double dpi);

/* Whether the page may be turned to suit the maze. */
gboolean mw_page_may_turn(const MwPageSetup *page);
