#include "problems.h"

#include "book-pages.h"
#include "cover.h"
#include "formats/pdf.h"
#include "front-and-back-matter.h"
#include "instructions.h"
#include "page/coarse-pictures.h"
#include "page/sheet-layout.h"
#include "warnings.h"

#include <glib/gi18n.h>

static gboolean check_page_count(const MwBookLayout *layout, GError **error)
{
    const MwStock stock = layout->book->setup.stock;
    const guint pages = layout->pages->len;
    const guint fewest = stock == MW_STOCK_STANDARD_COLOR ? 72 : 24;
    const guint most = mw_page_most_pages(&layout->book->style->page, stock);
    if (most == 0)
        return mw_fail(
            error, MW_ERROR_IMPOSSIBLE,
            _("KDP does not print this size in standard colour; take another size or paper stock"));
    if (pages < fewest)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("KDP needs at least %u pages, and this book has %u; add mazes, or put "
                         "fewer mazes or answers on a page"),
                       fewest, pages);
    if (pages > most)
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("KDP takes at most %u pages of this size, and this book has %u; take "
                         "fewer mazes, or put more mazes or answers on a page"),
                       most, pages);
    return TRUE;
}

static gboolean has_typed_trim(const MwBookLayout *layout)
{
    return layout->kdp && !mw_paper_is_kdp(layout->book->style->page.paper);
}

gboolean mw_book_check_pages(const MwBookLayout *layout, GError **error)
{
    const MwPageSetup *page = &layout->book->style->page;
    if (!mw_page_check(page, error))
        return FALSE;
    if (page->paper.choice == MW_PAPER_FIT)
        return mw_fail(error, MW_ERROR_USAGE,
                       _("A book needs a page size; “fit” is for single mazes"));
    if (!mw_book_has_room(layout))
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("The margins and texts leave no room on the page"));
    return mw_check_pdf_page(layout->extent, error) &&
           (!layout->kdp || has_typed_trim(layout) || check_page_count(layout, error));
}

static void clear_problem(gpointer problem)
{
    g_free(((MwBookProblem *)problem)->message);
}

/* Takes ownership of the message. Does nothing if that is NULL. */
static void add_problem(GArray *problems, guint page, char *message, gboolean blocks)
{
    if (message)
        g_array_append_vals(problems, &(MwBookProblem){page, message, blocks}, 1);
}

/* Adds the error, if any, as a problem, and clears it. A low resolution (MW_ERROR_LIMIT) is only a
 * warning. */
static void add_fault(GArray *problems, guint page, GError **fault)
{
    if (*fault)
        add_problem(problems, page, g_strdup((*fault)->message),
                    !g_error_matches(*fault, MW_ERROR, MW_ERROR_LIMIT));
    g_clear_error(fault);
}

static gboolean check_maze(const MwSlot *slot, GError **error)
{
    if (!mw_puzzle_check_solvable(slot->layout->puzzles->pdata[slot->index], error))
        return FALSE;
    if (mw_design_task_is_broken(slot->design))
        return mw_fail(error, MW_ERROR_IMPOSSIBLE,
                       _("Its task no longer leads through it; edit it, or take another"));
    return mw_design_check_glyphs(slot->design, error) && mw_slot_check(slot, NULL, error);
}

/* `seen` maps each fingerprint to its maze's number, or to 0 for a maze of an earlier volume. */
static void check_repeat(GArray *problems, GHashTable *seen, MwPuzzle *puzzle, guint number,
                         guint page)
{
    gpointer earlier = NULL;
    if (!g_hash_table_lookup_extended(seen, &puzzle->fingerprint, NULL, &earlier))
        g_hash_table_insert(seen, &puzzle->fingerprint, GUINT_TO_POINTER(number));
    else if (earlier)
        add_problem(problems, page,
                    g_strdup_printf(_("Maze %u has the same walls as maze %u"), number,
                                    GPOINTER_TO_UINT(earlier)),
                    FALSE);
    else
        add_problem(problems, page,
                    g_strdup_printf(_("Maze %u is in an earlier volume too"), number), FALSE);
}

static void check_page(GArray *problems, GHashTable *seen, const MwBookLayout *layout, guint page,
                       MwBookCheck check)
{
    const MwBookPage *content = mw_book_page(layout, page);
    GError *fault = NULL;
    if (content->kind != MW_PAGE_BLANK && content->count == 0)
        mw_typeset_check(layout, page, mw_draw_front_or_back_matter, &fault);
    add_fault(problems, page, &fault);
    for (guint i = 0; i < content->count && content->kind != MW_PAGE_ANSWERS; i++) {
        const MwSlot slot = mw_book_page_slot(layout, page, i);
        MwPuzzle *puzzle = layout->puzzles->pdata[slot.index];
        if ((check == MW_CHECK_ALL || puzzle->kept) && !check_maze(&slot, &fault))
            add_problem(problems, page,
                        g_strdup_printf(_("Maze %u: %s"), slot.index + 1, fault->message), TRUE);
        g_clear_error(&fault);
        check_repeat(problems, seen, puzzle, slot.index + 1, page);
    }
}

/* A size that was typed in may be meant for another printer, so breaking KDP's rules is only a
 * warning here. */
static void check_typed_trim(GArray *problems, const MwBookLayout *layout)
{
    g_autoptr(GError) fault = NULL;
    if (!check_page_count(layout, &fault))
        add_problem(problems, layout->pages->len, g_strdup(fault->message), FALSE);
    for (guint page = 0; page < layout->pages->len; page++) {
        for (guint i = 0; i < mw_book_page(layout, page)->count; i++) {
            const MwSlot slot = mw_book_page_slot(layout, page, i);
            if (!mw_slot_has_fine_lines(&slot))
                continue;
            add_problem(
                problems, page,
                g_strdup_printf(_("KDP needs lines at least 0.3 mm wide, and page %u is the first "
                                  "with thinner ones; put fewer mazes or answers on a page"),
                                page + 1),
                FALSE);
            return;
        }
    }
}

/* An image whose resolution is too low, with all its uses summed up. */
typedef struct {
    MwCoarsePicture worst;
    guint page, maze; /* where it is worst */
    guint uses;
} CoarseImage;

static void clear_coarse_image(gpointer image)
{
    g_free(((CoarseImage *)image)->worst.name);
}

static gboolean has_images(const MwDesign *design)
{
    return design->look.images[MW_ENTRY] || design->look.images[MW_EXIT] ||
           design->recipe.room_image || design->look.shape_art > 0 ||
           mw_layer_count(design->maze->layer, MW_KIND(MW_ITEM_PICTURE)) > 0;
}

static CoarseImage *find_coarse_image(GArray *images, const char *name)
{
    for (guint i = 0; i < images->len; i++) {
        if (g_str_equal(g_array_index(images, CoarseImage, i).worst.name, name))
            return &g_array_index(images, CoarseImage, i);
    }
    g_array_append_vals(images, &(CoarseImage){{.name = g_strdup(name), .dpi = HUGE_VAL}}, 1);
    return &g_array_index(images, CoarseImage, images->len - 1);
}

static void note_coarse_images(GArray *images, const MwBookLayout *layout, guint page)
{
    const MwBookPage *content = mw_book_page(layout, page);
    for (guint i = 0; i < content->count && content->kind != MW_PAGE_ANSWERS; i++) {
        const MwSlot slot = mw_book_page_slot(layout, page, i);
        g_autoptr(GArray) pictures =
            has_images(slot.design) ? mw_slot_find_coarse_pictures(&slot) : NULL;
        for (guint k = 0; pictures && k < pictures->len; k++) {
            const MwCoarsePicture picture = g_array_index(pictures, MwCoarsePicture, k);
            CoarseImage *image = find_coarse_image(images, picture.name);
            if (picture.dpi < image->worst.dpi)
                *image = (CoarseImage){
                    {picture.role, image->worst.name, picture.dpi}, page, slot.index, image->uses};
            image->uses++;
        }
    }
}

static char *describe_coarse_image(const CoarseImage *image)
{
    g_autofree char *fault = mw_coarse_picture_describe(&image->worst);
    const guint more = image->uses - 1;
    if (more == 0)
        return g_strdup_printf(_("Maze %u: %s"), image->maze + 1, fault);
    /* Translators: %s is a sentence which says that an image has too few pixels. */
    return g_strdup_printf(ngettext("Maze %u: %s. The same image is too coarse in %u more place",
                                    "Maze %u: %s. The same image is too coarse in %u more places",
                                    more),
                           image->maze + 1, fault, more);
}

static void list_coarse_images(GArray *problems, const GArray *images)
{
    for (guint i = 0; i < images->len; i++) {
        const CoarseImage *image = &g_array_index(images, CoarseImage, i);
        add_problem(problems, image->page, describe_coarse_image(image), FALSE);
    }
}

static void check_whole(GArray *problems, const MwBookLayout *layout)
{
    const MwBook *book = layout->book;
    const char *font = book->style->page.font;
    GError *fault = NULL;
    if (layout->puzzles->len == 0)
        add_problem(problems, 0, g_strdup(_("The book has no mazes")), TRUE);
    if (mw_text_check_glyphs(book->setup.maze_label, font, &fault))
        mw_text_check_glyphs(book->setup.answers_label, font, &fault);
    add_fault(problems, 0, &fault);
    add_problem(problems, 0, mw_describe_font_problem(book->style, TRUE), FALSE);
    for (guint i = 0; i < book->sections->len; i++) {
        if (mw_book_section(book, i)->outdated)
            add_problem(
                problems, mw_book_find_page(layout, MW_PAGE_PUZZLES, i),
                g_strdup_printf(
                    _("Section %u still has its earlier mazes, as its rule cannot be met"), i + 1),
                FALSE);
    }
}

GArray *mw_book_find_problems(const MwBookLayout *layout, MwBookCheck check,
                              const MwProgress *progress, GError **error)
{
    g_autoptr(GArray) problems = g_array_new(FALSE, FALSE, sizeof(MwBookProblem));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);
    GError *fault = NULL;
    g_autoptr(GArray) coarse = g_array_new(FALSE, FALSE, sizeof(CoarseImage));
    g_array_set_clear_func(coarse, clear_coarse_image);
    g_array_set_clear_func(problems, clear_problem);
    if (!mw_book_check_pages(layout, &fault))
        add_problem(problems, layout->pages->len, g_strdup(fault->message), TRUE);
    g_clear_error(&fault);
    if (check == MW_CHECK_COVER) {
        mw_book_check_cover(layout, &fault);
        add_fault(problems, 0, &fault);
    }
    if (check == MW_CHECK_COVER || !mw_book_has_room(layout))
        return g_steal_pointer(&problems);
    check_whole(problems, layout);
    if (has_typed_trim(layout))
        check_typed_trim(problems, layout);
    for (guint i = 0; i < layout->book->avoided->len; i++)
        g_hash_table_insert(seen, &g_array_index(layout->book->avoided, guint64, i), NULL);
    for (guint page = 0; page < layout->pages->len; page++) {
        if (!mw_progress_report(progress, page, layout->pages->len, error))
            return NULL;
        check_page(problems, seen, layout, page, check);
        note_coarse_images(coarse, layout, page);
    }
    list_coarse_images(problems, coarse);
    return g_steal_pointer(&problems);
}
