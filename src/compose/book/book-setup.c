#include "book-setup.h"

#include "setting-rules.h"

#include <glib/gi18n.h>

static MW_DEFINE_CHOICES(layout_choice, {"book", N_("Book"), NULL},
                         {"card", N_("Folded Cards"),
                          N_("Print on both sides, flipping on the short edge")},
                         {"sheets", N_("Worksheets"), N_("Loose sheets, and then their answers")});
static MW_DEFINE_CHOICES(stock_choice, {"white", N_("White"), NULL}, {"cream", N_("Cream"), NULL},
                         {"color", N_("Premium Colour"), NULL},
                         {"standard-color", N_("Standard Colour"), NULL});

static gboolean has_volume(gconstpointer setup)
{
    return ((const MwBookSetup *)setup)->volume > 0;
}

static gboolean has_contents(gconstpointer setup)
{
    return ((const MwBookSetup *)setup)->contents;
}

static gboolean has_belongs_to_page(gconstpointer setup)
{
    return ((const MwBookSetup *)setup)->belongs_to;
}

static gboolean has_certificate(gconstpointer setup)
{
    return ((const MwBookSetup *)setup)->certificate;
}

#define SETTING(...) MW_SETTING(MwBookSetup, __VA_ARGS__)

static const MwSetting settings[] = {
    {SETTING(layout, "layout", choice, "book", N_("Layout"),
             N_("A book, a greeting card for each maze, or loose worksheets")),
     .choices = layout_choice, .remakes = MW_REMAKES_GRID, .topic = MW_TOPIC_BOOK,
     .needs = {MW_IF_BOUND}, .traits = MW_FOR_ALL_LAYOUTS},
    {SETTING(answers_per_page, "answers-per-page", number, "4", N_("Answers a Page"),
             N_("How many answers share a page; 0 leaves them out")),
     .most = 36, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}, .traits = MW_FOR_ALL_LAYOUTS},
    {SETTING(author, "author", text, "", N_("Author"),
             N_("A name for the title page and the cover")),
     .most = 200, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
    {SETTING(volume, "volume", number, "0", N_("Volume"), N_("Its number in a series; 0 for none")),
     .most = 999, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
    {SETTING(title_image, "title-image", image, "", N_("Title Picture"),
             N_("A picture for the title page, instead of a maze")),
     .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
    {SETTING(copyright, "copyright", text, "", N_("Copyright"),
             N_("The small print behind the title page")),
     .most = 2000, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
    {SETTING(belongs_to, "belongs-to", flag, "false", N_("“Belongs To” Page"),
             N_("A page for the owner’s name")),
     .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
    {SETTING(intro, "intro", text, "", N_("Introduction"),
             N_("A page of text after the title page, or the message in a card")),
     .most = 6000, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}, .traits = MW_FOR_CARDS},
    {SETTING(contents, "contents", flag, "false", N_("Contents"),
             N_("A page that lists the sections")),
     .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
    {SETTING(certificate, "certificate", flag, "false", N_("Certificate"),
             N_("A last page to fill in and hang up")),
     .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
    {SETTING(stars, "stars", flag, "true", N_("Stars"),
             N_("Rate the mazes against each other, if they have a level or an age")),
     .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}, .traits = MW_FOR_WORKSHEETS},
    {SETTING(single_sided, "single-sided", flag, "false", N_("Blank Backs"),
             N_("A blank back to every puzzle")),
     .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}, .traits = MW_FOR_WORKSHEETS},
    {SETTING(bleed, "bleed", flag, "false", N_("Bleed"),
             N_("Pages 1/8 inch larger than the trim, so that colour reaches the edge")),
     .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
    {SETTING(gutter, "gutter", length, "auto", N_("Gutter"),
             N_("How much wider the margin is at the spine")),
     .remakes = MW_REMAKES_GRID, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
    {SETTING(maze_label, "maze-label", text, "Maze", N_("Word for Maze"),
             N_("The word before each number")),
     .most = 40, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_TITLED}, .traits = MW_FOR_WORKSHEETS},
    {SETTING(answers_label, "answers-label", text, "Answers", N_("Word for Answers"),
             N_("The heading of the answer section")),
     .most = 40, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND, MW_IF_SOLUTION},
     .traits = MW_FOR_WORKSHEETS},
    {SETTING(volume_label, "volume-label", text, "", N_("Word for Volume"),
             N_("The word before the number of the volume")),
     .most = 40, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}, .is_relevant = has_volume},
    {SETTING(contents_text, "contents-label", text, "", N_("Word for Contents"),
             N_("The heading of the contents")),
     .most = 40, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}, .is_relevant = has_contents},
    {SETTING(belongs_to_text, "belongs-to-text", text, "", N_("“Belongs To” Text"),
             N_("The words above the owner’s name")),
     .most = 200, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND},
     .is_relevant = has_belongs_to_page},
    {SETTING(certificate_text, "certificate-text", text, "", N_("Certificate Text"),
             N_("A heading, an empty line, and the words after the name")),
     .most = 600, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}, .is_relevant = has_certificate},
    {SETTING(stock, "paper", choice, "white", N_("Paper Stock"),
             N_("The printer’s paper, which decides the spine and the most pages")),
     .choices = stock_choice, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
    {SETTING(cover_color, "cover-color", color, "#1a5fb4", N_("Cover Colour"),
             N_("The ground of the cover")),
     .least = 1, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
    {SETTING(cover_image, "cover-image", image, "", N_("Cover Picture"),
             N_("A picture for the front cover, instead of a maze")),
     .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
    {SETTING(back_text, "back-text", text, "", N_("Back Text"),
             N_("A few lines for the back cover")),
     .most = 2000, .topic = MW_TOPIC_BOOK, .needs = {MW_IF_BOUND}},
};

MW_DEFINE_SCHEMA(mw_book_schema, MwBookSetup, "Book", settings);

void mw_book_setup_init(MwBookSetup *setup)
{
    mw_settings_init(&mw_book_schema, setup);
    mw_set_text(&setup->volume_label, _("Volume"));
    mw_set_text(&setup->contents_text, _("Contents"));
    mw_set_text(&setup->belongs_to_text, _("This book belongs to"));
    mw_set_text(&setup->certificate_text,
                _("Maze Champion\n\nhas found the way through every maze in this book."));
}
