#include "image-recovery.h"

#include "book-edits.h"

#include <glib/gi18n.h>

/* The image settings of those versions, in the order in which they were written. */
static const char *const setup_images[] = {"title-image", "cover-image"};
static const char *const design_images[] = {"room-image",    "shape-image", "photo",
                                            "picture-image", "entry-image", "exit-image"};

/* One use of an image: a setting of the setup or of a design that holds one. */
typedef struct {
    const char *image;
    const MwSetting *setting;
    MwDesign *design;       /* NULL in the setup */
    const MwPuzzle *puzzle; /* NULL in the setup or a style */
    guint source;           /* uses with the same source are known to have the same image */
} Use;

static char **field_of(MwBookSetup *setup, const Use *use)
{
    gpointer values = setup;
    if (use->design)
        values = mw_schema_find(&mw_look_schema, use->setting->name) ? (gpointer)&use->design->look
                                                                     : &use->design->recipe;
    return G_STRUCT_MEMBER_P(values, use->setting->offset);
}

static void add_use(GArray *uses, MwBookSetup *setup, Use use)
{
    use.image = *field_of(setup, &use);
    if (use.image)
        g_array_append_val(uses, use);
}

static void add_design_uses(GArray *uses, MwDesign *design, const MwPuzzle *puzzle)
{
    for (guint i = 0; i < G_N_ELEMENTS(design_images); i++)
        add_use(uses, NULL,
                (Use){.setting = mw_design_find_setting(design_images[i]),
                      .design = design,
                      .puzzle = puzzle});
}

/* Returns an array of Use, in the order of the file. */
static GArray *list_uses(const MwBook *book)
{
    GArray *uses = g_array_new(FALSE, FALSE, sizeof(Use));
    MwBookSetup setup = book->setup; /* borrows the strings */
    for (guint i = 0; i < G_N_ELEMENTS(setup_images); i++)
        add_use(uses, &setup, (Use){.setting = mw_schema_find(&mw_book_schema, setup_images[i])});
    add_design_uses(uses, book->style, NULL);
    for (guint i = 0; i < book->sections->len; i++) {
        const MwSection *section = mw_book_section(book, i);
        add_design_uses(uses, section->style, NULL);
        for (guint k = 0; k < section->puzzles->len; k++) {
            const MwPuzzle *puzzle = section->puzzles->pdata[k];
            add_design_uses(uses, puzzle->design, puzzle);
        }
    }
    if (book->emblem)
        add_design_uses(uses, book->emblem->design, book->emblem);
    return uses;
}

/* Only a kept maze and the row of a list can have an image of their own. */
static gboolean follows_style(const Use *use)
{
    const MwPuzzle *puzzle = use->puzzle;
    return !puzzle->kept &&
           !(puzzle->own_settings &&
             g_strv_contains((gconstpointer)puzzle->own_settings, use->setting->name));
}

/* Groups the uses into sources, each of which has one image, and returns an MwImageDoubt for each
 * source. The sections' styles share the book's, as those versions had no images for a section. */
static GArray *find_sources(GArray *uses, gboolean mazes_follow)
{
    GArray *sources = g_array_new(FALSE, FALSE, sizeof(MwImageDoubt));
    g_autoptr(GHashTable) of_styles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < uses->len; i++) {
        Use *use = &g_array_index(uses, Use, i);
        const Use *style = g_hash_table_lookup(of_styles, use->setting->name);
        if (style && (!use->puzzle || (mazes_follow && follows_style(use)))) {
            use->source = style->source;
            continue;
        }
        use->source = sources->len;
        g_array_append_vals(sources,
                            &(MwImageDoubt){use->puzzle ? use->puzzle->id : 0, use->setting}, 1);
        if (!use->puzzle)
            g_hash_table_insert(of_styles, g_strdup(use->setting->name), use);
    }
    return sources;
}

static const MwSetting *setting_at(const GArray *sources, guint index)
{
    return g_array_index(sources, MwImageDoubt, index).setting;
}

/* Returns the first source with the same setting. */
static guint find_namesake(const GArray *sources, guint index)
{
    guint first = 0;
    while (setting_at(sources, first) != setting_at(sources, index))
        first++;
    return first;
}

static gboolean is_cover_after_title(const GArray *sources, guint index)
{
    return index == 1 && g_str_equal(setting_at(sources, index)->name, "cover-image");
}

/* Returns the index of an image for each source. With as many images as sources, that is certain.
 * With fewer, each setting gets a new image at its first use, and any others go to the earliest
 * sources. Unless the settings account for all images, the cover is taken to repeat the title. */
static guint *guess_images(const GArray *sources, guint images)
{
    guint *guesses = g_new0(guint, sources->len);
    guint settings_left = 0;
    for (guint i = 0; i < sources->len; i++)
        settings_left += find_namesake(sources, i) == i;
    const gboolean cover_repeats = sources->len > images && settings_left != images;
    for (guint i = 0, next = 0; i < sources->len; i++) {
        const guint namesake = find_namesake(sources, i);
        settings_left -= namesake == i;
        if (cover_repeats && is_cover_after_title(sources, i))
            guesses[i] = 0;
        else if (next + (namesake == i ? 0 : settings_left) < images)
            guesses[i] = next++;
        else
            guesses[i] = namesake == i ? next - 1 : guesses[namesake];
    }
    return guesses;
}

static void share_image(MwBook *book, const Use *use, char *image)
{
    char **field = field_of(&book->setup, use);
    g_ref_string_acquire(image);
    g_ref_string_release(*field);
    *field = image;
}

void mw_book_recover_images(MwBook *book, const GPtrArray *images)
{
    if (images->len < 2)
        return;
    g_autoptr(GArray) uses = list_uses(book);
    g_autoptr(GArray) sources = find_sources(uses, TRUE);
    /* With more images than sources, some maze that is no longer kept has an image of its own. */
    if (sources->len < images->len) {
        g_array_unref(sources);
        sources = find_sources(uses, FALSE);
    }
    g_autofree guint *guesses = guess_images(sources, images->len);
    for (guint i = 0; i < uses->len; i++) {
        const Use *use = &g_array_index(uses, Use, i);
        share_image(book, use, images->pdata[guesses[use->source]]);
    }
    if (sources->len == images->len)
        return;
    for (guint i = 0; i < images->len; i++)
        g_ptr_array_add(book->candidates, g_ref_string_acquire(images->pdata[i]));
    /* The first source has the first image in any case. */
    for (guint i = 1; i < sources->len; i++)
        g_array_append_val(book->doubts, g_array_index(sources, MwImageDoubt, i));
}

static gboolean is_at(const Use *use, MwImageDoubt doubt)
{
    return use->setting == doubt.setting && (use->puzzle ? use->puzzle->id : 0) == doubt.puzzle;
}

static gboolean find_candidate(const MwBook *book, const GArray *uses, MwImageDoubt doubt,
                               guint *candidate)
{
    for (guint i = 0; i < uses->len; i++) {
        const Use *use = &g_array_index(uses, Use, i);
        if (is_at(use, doubt))
            return g_ptr_array_find(book->candidates, use->image, candidate);
    }
    return FALSE;
}

GArray *mw_book_list_doubts(const MwBook *book)
{
    GArray *open = g_array_new(FALSE, FALSE, sizeof(MwImageDoubt));
    g_autoptr(GArray) uses = list_uses(book);
    for (guint i = 0; i < book->doubts->len; i++) {
        const MwImageDoubt doubt = g_array_index(book->doubts, MwImageDoubt, i);
        if (find_candidate(book, uses, doubt, NULL))
            g_array_append_val(open, doubt);
    }
    return open;
}

guint mw_doubt_maze_number(const MwBook *book, MwImageDoubt doubt)
{
    MwBookPlace place = {book->sections->len, 0};
    mw_book_find(book, doubt.puzzle, &place);
    return doubt.puzzle ? mw_book_count_before(book, place) + 1 : 0;
}

static gboolean is_of_emblem(const MwBook *book, MwImageDoubt doubt)
{
    return book->emblem && book->emblem->id == doubt.puzzle;
}

static void describe_setting(const MwBook *book, const GArray *doubts, const MwSetting *setting,
                             GStrvBuilder *lines)
{
    g_autoptr(GString) places = g_string_new(NULL);
    for (guint i = 0; i < doubts->len; i++) {
        const MwImageDoubt doubt = g_array_index(doubts, MwImageDoubt, i);
        if (doubt.setting != setting)
            continue;
        g_string_append(places, places->len ? ", " : "");
        if (doubt.puzzle && !is_of_emblem(book, doubt))
            /* Translators: an item in the list after "Guessed --%s for:". */
            g_string_append_printf(places, _("maze %u"), mw_doubt_maze_number(book, doubt));
        else
            /* Translators: an item in the list after "Guessed --%s for:". */
            g_string_append(places, doubt.puzzle ? _("the title page") : _("the book"));
    }
    g_autofree char *line =
        /* Translators: an old file did not say which image belongs where. The first %s is the name
           of an option. The second is a list of places, such as "the book, maze 2". */
        g_strdup_printf(_("Guessed --%s for: %s"), setting->name, places->str);
    g_strv_builder_add(lines, line);
}

GStrv mw_book_describe_doubts(const MwBook *book)
{
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    g_autoptr(GArray) doubts = mw_book_list_doubts(book);
    for (guint i = 0; i < doubts->len; i++) {
        if (find_namesake(doubts, i) == i)
            describe_setting(book, doubts, setting_at(doubts, i), lines);
    }
    return g_strv_builder_end(lines);
}

guint mw_doubt_get_candidate(const MwBook *book, MwImageDoubt doubt)
{
    g_autoptr(GArray) uses = list_uses(book);
    guint candidate = 0;
    find_candidate(book, uses, doubt, &candidate);
    return candidate;
}

static gboolean has_own_doubt(const MwBook *book, const Use *use)
{
    for (guint i = 0; use->puzzle && i < book->doubts->len; i++) {
        if (is_at(use, g_array_index(book->doubts, MwImageDoubt, i)))
            return TRUE;
    }
    return FALSE;
}

/* Puzzles are shared with earlier states of the book, which must stay as they are. */
static void copy_puzzles(MwBook *book)
{
    for (MwBookPlace at = {0, 0}; at.section < book->sections->len; at.section++) {
        for (at.index = 0; at.index < mw_book_section(book, at.section)->puzzles->len; at.index++)
            mw_book_edit_puzzle(book, at);
    }
    g_autoptr(MwPuzzle) emblem = book->emblem;
    book->emblem = emblem ? mw_puzzle_copy(emblem) : NULL;
}

/* Changing an image of the book's style also changes it in the designs that inherited it. */
void mw_doubt_set_candidate(MwBook *book, MwImageDoubt doubt, guint candidate)
{
    g_return_if_fail(candidate < book->candidates->len);
    const guint old = mw_doubt_get_candidate(book, doubt);
    if (candidate == old)
        return;
    copy_puzzles(book);
    g_autoptr(GArray) uses = list_uses(book);
    for (guint i = 0; i < uses->len; i++) {
        const Use *use = &g_array_index(uses, Use, i);
        const gboolean inherited = !doubt.puzzle && use->setting == doubt.setting &&
                                   use->image == book->candidates->pdata[old] &&
                                   !has_own_doubt(book, use);
        if (is_at(use, doubt) || inherited)
            share_image(book, use, book->candidates->pdata[candidate]);
    }
}

guint mw_book_count_unused_candidates(const MwBook *book)
{
    g_autoptr(GArray) uses = list_uses(book);
    g_autoptr(GHashTable) unused = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < book->candidates->len; i++)
        g_hash_table_add(unused, book->candidates->pdata[i]);
    for (guint i = 0; i < uses->len; i++)
        g_hash_table_remove(unused, g_array_index(uses, Use, i).image);
    return g_hash_table_size(unused);
}

void mw_book_end_doubts(MwBook *book)
{
    g_array_set_size(book->doubts, 0);
    g_ptr_array_set_size(book->candidates, 0);
}
