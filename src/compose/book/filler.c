#include "filler.h"

#include "book-edits.h"
#include "carrying/carry-design.h"
#include "make-maze.h"
#include "page-filling.h"
#include "page/sheet-layout.h"
#include "parallel.h"
#include "slot.h"
#include "themes.h"

#include <glib/gi18n.h>

#define MOST_ATTEMPTS 200U
#define MOST_SHRINKINGS 4U
/* The number of seeds that are tried for one maze before the whole section fails. */
#define MOST_TRIES 6U

typedef struct {
    const MwBook *book;
    const MwSection *section;
    MwFilling filling;
    MwSlot slot;        /* the section's first slot, without a design */
    GPtrArray *puzzles; /* the section as it will be, with NULL or an old puzzle where one is due */
    GArray *due;        /* the indices in `puzzles` that need a new maze */
    GHashTable *seen;   /* the set of fingerprints that must not recur */
    const MwProgress *progress;
    GPtrArray *earlier; /* all the puzzles that the book had */
    gboolean rerolling; /* the user has asked to replace the one maze that is due */
} Filler;

/* The specification of one maze to generate. */
typedef struct {
    MwDesign *design;
    GStrv own_settings;
    const MwDesign *model; /* the design whose placed items are carried over, or NULL */
    guint64 seed_turn;
    MwLosses losses;
    gboolean has_theme_shape;
    gboolean is_hopeless; /* it has failed for a reason that no other seed or shape changes */
} Order;

static void order_clear(Order *order)
{
    g_clear_pointer(&order->design, mw_design_free);
    g_strfreev(order->own_settings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Order, order_clear)

/* Each volume starts at another theme. */
static guint first_theme(const MwBook *book)
{
    return 7 * (MAX(book->setup.volume, 1) - 1);
}

static gboolean has_own_seed(GStrv own_settings)
{
    return own_settings && g_strv_contains((gconstpointer)own_settings, "seed");
}

static gboolean take_own_settings(Order *order, const MwPuzzle *old, GError **error)
{
    order->own_settings = g_strdupv(old->own_settings);
    for (char **name = order->own_settings; name && *name; name++) {
        g_autofree char *text = mw_design_get(old->design, *name);
        if (!mw_design_set(order->design, *name, text, error))
            return FALSE;
    }
    return TRUE;
}

/* Fills in the order for the due maze number `rank`. A maze that is appended to an up-to-date
 * section is at the hard end of the rule's ranges, and takes the next seed and an unused theme. */
static gboolean take_order(const Filler *filler, guint rank, gboolean shaped, Order *order,
                           GError **error)
{
    const MwSection *section = filler->section;
    const guint index = g_array_index(filler->due, guint, rank);
    const MwPuzzle *old = filler->puzzles->pdata[index];
    MwDesign *design = order->design = mw_design_copy_settings(section->style);
    const guint first = filler->slot.index + first_theme(filler->book);
    guint theme = first + index;
    if (section->outdated) {
        order->seed_turn = rank;
        mw_section_rule_apply(&section->rule, rank, filler->due->len, &design->recipe);
    } else {
        const guint count = filler->puzzles->len;
        order->seed_turn = section->puzzles->len + rank;
        theme = mw_theme_find_unused(first + section->puzzles->len, rank, filler->earlier);
        mw_section_rule_apply(&section->rule, index,
                              mw_section_spreads_change(section, count) ? count : index + 1,
                              &design->recipe);
    }
    if (old ? !take_own_settings(order, old, error)
            : filler->filling.list &&
                  !mw_list_apply(filler->filling.list, rank, design, &order->own_settings, error))
        return FALSE;

    const guint asked = design->recipe.shape;
    if (section->rule.themes)
        mw_theme_apply(theme, shaped && !section->rule.shapes, design);
    order->has_theme_shape = design->recipe.shape != asked;
    mw_section_rule_vary_ends(&section->rule, filler->slot.index + index, &design->recipe);
    return TRUE;
}

static void take_reroll_order(const MwPuzzle *old, Order *order)
{
    *order =
        (Order){mw_design_copy_settings(old->design), g_strdupv(old->own_settings), old->design};
    mw_set_text(&order->design->recipe.seed, old->next_seed);
}

/* Makes the order's maze. The page, and so the size, may have changed since the model was made, so
 * its route and endpoints are mapped to the new grid. A tile maze has nothing to map. */
static MwMaze *make_maze(Order *order, gboolean may_grow, const MwProgress *progress,
                         GError **error)
{
    MwDesign *design = order->design;
    const MwDesign *model = order->model;
    if (!model || (mw_maze_has_tiles(model->maze) && !mw_recipe_fills_page(&model->recipe)))
        return may_grow ? mw_make_maze_of_about(&design->recipe, progress, error)
                        : mw_make_maze(&design->recipe, NULL, progress, error);
    mw_recipe_adapt(&design->recipe, "size");
    MwMaze *maze = mw_make_maze_carrying(design, model, TRUE, &order->losses, progress,
                                         may_grow ? NULL : error);
    if (maze || !may_grow)
        return maze;
    /* The model may have been enlarged to hold its task, so try again at the model's size. */
    design->recipe.size = mw_grid_size(model->maze->grid);
    mw_recipe_adapt(&design->recipe, "size");
    return mw_make_maze_carrying(design, model, TRUE, &order->losses, progress, error);
}

static gboolean measure_available_areas(const MwSlot *slot, MwExtent areas[2], GError **error)
{
    mw_slot_measure(slot, areas);
    return MIN(MIN(areas[0].width, areas[0].height), MIN(areas[1].width, areas[1].height)) > 0 ||
           mw_fail(error, MW_ERROR_IMPOSSIBLE,
                   _("The margins and texts leave no room on the page"));
}

/* Makes a maze that fits the slot. If the size is automatic, it is reduced until the maze fits. */
static gboolean make_fitting_maze(const Filler *filler, MwSlot slot, Order *order,
                                  const MwProgress *progress, GError **error)
{
    MwDesign *design = order->design;
    const MwSize asked = design->recipe.size;
    const gboolean loose = filler->filling.loose;
    const gboolean fills_page = mw_recipe_fills_page(&design->recipe);
    const gboolean automatic = asked.columns == 0 && !mw_size_is_fill(asked);
    MwExtent areas[2] = {0};
    MwSize size = asked;
    slot.design = design;
    if (!loose && !measure_available_areas(&slot, areas, error))
        return FALSE;
    if (fills_page &&
        !mw_choose_size_for_page(design, loose ? NULL : areas, &size, progress, error))
        return FALSE;
    for (guint round = 0;; round++) {
        const gboolean last = !automatic || round == MOST_SHRINKINGS;
        design->recipe.size = size;
        mw_design_take_maze(design, make_maze(order, automatic && round == 0, progress, error));
        design->recipe.size = fills_page ? asked : size;
        if (!design->maze || loose)
            return design->maze != NULL;
        if (mw_slot_check(&slot, &size, last ? error : NULL))
            return mw_design_check_glyphs(design, error);
        if (last) {
            order->is_hopeless = !automatic && !order->has_theme_shape;
            g_prefix_error(error, _("On the %s grid: "), design->maze->grid->type->choice.name);
            return FALSE;
        }
    }
}

static MwPuzzle *finish_puzzle(Order *order, const MwPuzzle *old, const MwProgress *progress,
                               GError **error)
{
    MwPuzzle *puzzle = mw_puzzle_new(g_steal_pointer(&order->design), old, progress, error);
    if (puzzle) {
        puzzle->kept = old && old->kept;
        puzzle->losses = order->losses;
        g_strfreev(puzzle->own_settings);
        puzzle->own_settings = g_steal_pointer(&order->own_settings);
    }
    return puzzle;
}

/* Makes one try at a maze. Each try has its own seed, and from the third on the theme's shape is
 * left out. */
static gboolean try_order(const Filler *filler, guint rank, guint attempt, guint try, Order *order,
                          const MwProgress *progress, GError **error)
{
    const guint index = g_array_index(filler->due, guint, rank);
    MwSlot slot = filler->slot;
    if (filler->rerolling)
        take_reroll_order(filler->puzzles->pdata[index], order);
    else if (!take_order(filler, rank, try < 2, order, error))
        return FALSE;
    MwRecipe *recipe = &order->design->recipe;
    if (!has_own_seed(order->own_settings))
        mw_recipe_advance_seed(recipe, order->seed_turn +
                                           (attempt + (guint64)try * MOST_ATTEMPTS) * MW_MAX_MAZES);
    slot.index += index;
    slot.stars = recipe->difficulty || recipe->age;
    return make_fitting_maze(filler, slot, order, progress, error);
}

static gboolean is_worth_another_try(const Order *order, const GError *error)
{
    return g_error_matches(error, MW_ERROR, MW_ERROR_IMPOSSIBLE) && !order->is_hopeless &&
           (order->has_theme_shape ||
            (mw_recipe_is_planned(&order->design->recipe) && !has_own_seed(order->own_settings)));
}

/* `attempt` counts the mazes that were made for this place, and turned out to be repeats. */
static MwPuzzle *make_puzzle(const Filler *filler, guint rank, guint attempt,
                             const MwProgress *progress, GError **error)
{
    const guint index = g_array_index(filler->due, guint, rank);
    const MwPuzzle *old = filler->puzzles->pdata[index];
    for (guint try = 0;; try++) {
        g_auto(Order) order = {0};
        g_autoptr(GError) cause = NULL;
        if (try_order(filler, rank, attempt, try, &order, progress, &cause))
            return finish_puzzle(&order, old, progress, error);
        if (try + 1 < MOST_TRIES && is_worth_another_try(&order, cause))
            continue;
        /* Say which maze failed, unless a list will name its row, or the settings themselves are
         * invalid. */
        if (!filler->filling.list && !filler->rerolling &&
            g_error_matches(cause, MW_ERROR, MW_ERROR_IMPOSSIBLE))
            g_prefix_error(&cause, _("Maze %u: "), filler->slot.index + index + 1);
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }
}

/* Returns which due maze is made at this turn. The last and largest come first, so that a page that
 * is too small is found at once. A list goes in order, so that its first bad row is reported. */
static guint rank_of(const Filler *filler, guint turn)
{
    return filler->filling.list ? turn : filler->due->len - 1 - turn;
}

static gpointer produce(guint turn, gpointer data, const MwProgress *progress, GError **error)
{
    const Filler *filler = data;
    MwPuzzle *puzzle = make_puzzle(filler, rank_of(filler, turn), 0, progress, error);
    if (!puzzle && filler->filling.list)
        mw_list_name_row(filler->filling.list, turn, error);
    return puzzle;
}

static void note_seen(GHashTable *seen, guint64 fingerprint)
{
    g_hash_table_add(seen, g_memdup2(&fingerprint, sizeof fingerprint));
}

static gboolean consume(guint turn, gpointer result, gpointer data, GError **error)
{
    const Filler *filler = data;
    const guint rank = rank_of(filler, turn);
    const MwProgress quiet = mw_progress_quiet(filler->progress);
    g_autoptr(MwPuzzle) puzzle = mw_puzzle_ref(result);
    for (guint attempt = 1; !has_own_seed(puzzle->own_settings) &&
                            g_hash_table_contains(filler->seen, &puzzle->fingerprint);
         attempt++) {
        if (attempt == MOST_ATTEMPTS)
            return mw_fail(
                error, MW_ERROR_IMPOSSIBLE,
                _("There are too few different mazes of this size for the book; make them larger"));
        mw_puzzle_unref(puzzle);
        puzzle = make_puzzle(filler, rank, attempt, &quiet, error);
        if (!puzzle)
            return FALSE;
    }
    if (!mw_puzzle_check_solvable(puzzle, error))
        return FALSE;
    note_seen(filler->seen, puzzle->fingerprint);
    gpointer *place = &filler->puzzles->pdata[g_array_index(filler->due, guint, rank)];
    g_clear_pointer(place, mw_puzzle_unref);
    *place = g_steal_pointer(&puzzle);
    return TRUE;
}

static void unref_if_any(gpointer puzzle)
{
    g_clear_pointer(&puzzle, mw_puzzle_unref);
}

/* Lists the puzzles of an outdated section, and which of them are due. If the section shrinks, its
 * last generated mazes are dropped. */
static void list_for_regenerating(Filler *filler)
{
    const MwSection *section = filler->section;
    const guint count = mw_section_planned_count(section);
    for (guint i = 0; i < MAX(section->puzzles->len, count); i++) {
        MwPuzzle *old = i < section->puzzles->len ? section->puzzles->pdata[i] : NULL;
        g_ptr_array_add(filler->puzzles, old && mw_puzzle_stays(old) ? mw_puzzle_ref(old) : NULL);
    }
    for (guint i = filler->puzzles->len; filler->puzzles->len > count;) {
        if (!filler->puzzles->pdata[--i])
            g_ptr_array_remove_index(filler->puzzles, i);
    }
    for (guint i = 0; i < count; i++) {
        const MwPuzzle *old = filler->puzzles->pdata[i];
        if (!old || !old->kept)
            g_array_append_val(filler->due, i);
    }
}

/* Extends the section to `count` puzzles, of which the new ones are due. The existing mazes keep
 * their order. */
static void list_additions(Filler *filler, guint count)
{
    const GPtrArray *present = filler->section->puzzles;
    const gboolean spread = mw_section_spreads_change(filler->section, count);
    for (guint i = 0, next = 0; i < count; i++) {
        const gboolean taken =
            next < present->len && (!spread || (guint64)next * count / present->len == i);
        g_ptr_array_add(filler->puzzles, taken ? mw_puzzle_ref(present->pdata[next++]) : NULL);
        if (!taken)
            g_array_append_val(filler->due, i);
    }
}

static void note_existing(const Filler *filler)
{
    const MwBook *book = filler->book;
    for (guint i = 0; i < book->avoided->len; i++)
        note_seen(filler->seen, g_array_index(book->avoided, guint64, i));
    for (guint i = 0; i < book->sections->len; i++) {
        const MwSection *section = mw_book_section(book, i);
        for (guint k = 0; k < section->puzzles->len; k++) {
            const MwPuzzle *puzzle = section->puzzles->pdata[k];
            if (puzzle->kept || !section->outdated || filler->rerolling ||
                section != filler->section)
                note_seen(filler->seen, puzzle->fingerprint);
        }
    }
}

/* `rerolled` is the index of the one maze to replace, or NULL to meet the section's rule. */
static gboolean fill(MwBook *book, guint index, const guint *rerolled, MwFilling filling,
                     const MwProgress *progress, GError **error)
{
    MwSection *section = mw_book_section(book, index);
    g_autoptr(MwBookLayout) layout = mw_book_layout_new(book, TRUE);
    g_autoptr(GPtrArray) puzzles = g_ptr_array_new_with_free_func(unref_if_any);
    g_autoptr(GArray) due = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GPtrArray) earlier = mw_book_list_puzzles(book);
    Filler filler = {book, section, filling,  {layout}, puzzles,
                     due,  seen,    progress, earlier,  rerolled != NULL};
    if (rerolled) {
        list_additions(&filler, section->puzzles->len);
        g_array_append_vals(due, rerolled, 1);
    } else if (section->outdated) {
        list_for_regenerating(&filler);
    } else {
        list_additions(&filler, mw_section_planned_count(section));
    }
    if (due->len > 0) {
        const guint page = mw_book_find_page(layout, MW_PAGE_PUZZLES, index);
        filler.slot.box = mw_book_slot(layout, page, 0);
        filler.slot.index = mw_book_page(layout, page)->first;
        note_existing(&filler);
        if (!mw_parallel_run((MwParallel){due->len, filling.threads, produce, consume,
                                          (GDestroyNotify)mw_puzzle_unref, &filler},
                             progress, error))
            return FALSE;
    }
    g_ptr_array_unref(section->puzzles);
    section->puzzles = g_steal_pointer(&puzzles);
    if (!rerolled && section->outdated)
        section->outdated = section->arranged = FALSE;
    return TRUE;
}

gboolean mw_book_fill_section(MwBook *book, guint index, MwFilling filling,
                              const MwProgress *progress, GError **error)
{
    g_return_val_if_fail(index < book->sections->len, FALSE);
    return fill(book, index, NULL, filling, progress, error);
}

gboolean mw_book_fill_reroll(MwBook *book, MwBookPlace place, const MwProgress *progress,
                             GError **error)
{
    if (fill(book, place.section, &place.index, (MwFilling){0}, progress, error))
        return TRUE;
    mw_set_text(&mw_book_edit_puzzle(book, place)->next_seed, NULL);
    return FALSE;
}

gboolean mw_book_provide_emblem(MwBook *book, GError **error)
{
    if (book->emblem)
        return TRUE;
    const gboolean themed = mw_book_section(book, 0)->rule.themes;
    g_autoptr(MwBookLayout) layout = mw_book_layout_new(book, FALSE);
    g_autoptr(MwDesign) emblem = mw_design_new();
    mw_set_text(&emblem->recipe.seed, book->style->recipe.seed ? book->style->recipe.seed : "0");
    mw_recipe_advance_seed(&emblem->recipe, G_MAXUINT64);
    emblem->recipe.grid = MW_GRID_CIRCLE;
    emblem->recipe.size = (MwSize){themed ? 6 : 8, 0};
    emblem->recipe.places[MW_EXIT].kind = MW_PLACE_CENTER;
    emblem->look.wall_color = layout->ink;
    emblem->look.corners = MW_CORNERS_ROUND;
    emblem->look.wall_width = (MwLength){22, MW_UNIT_PERCENT};
    if (themed)
        mw_theme_apply(first_theme(book), FALSE, emblem);
    emblem->maze = mw_make_maze(&emblem->recipe, NULL, NULL, error);
    book->emblem = emblem->maze ? mw_puzzle_new(g_steal_pointer(&emblem), NULL, NULL, error) : NULL;
    return book->emblem != NULL;
}

gboolean mw_book_is_outdated(const MwBook *book)
{
    g_autoptr(GPtrArray) puzzles = mw_book_list_puzzles(book);
    gboolean outdated = !book->emblem;
    for (guint i = 0; i < book->sections->len; i++) {
        const MwSection *section = mw_book_section(book, i);
        outdated |= section->outdated || section->puzzles->len < section->rule.count;
    }
    for (guint i = 0; i < puzzles->len; i++)
        outdated |= ((const MwPuzzle *)puzzles->pdata[i])->next_seed != NULL;
    return outdated;
}
