#include "stars.h"

#include "page/panel.h"

/* Each further band of stars requires the book's scores to span this ratio more. */
#define LEAST_STAR_RATIO 1.1
/* Mazes whose smoothed scores are within this ratio have the same stars. */
#define ALIKE_RATIO 1.05
/* A kept maze has the stars of its neighbour if its score is within this ratio. */
#define NEIGHBOR_RATIO 1.6
/* Sizes within this ratio count as equal, since each grid rounds a size differently. */
#define SIZE_RATIO 1.25

typedef struct {
    MwPuzzle *puzzle;
    double hardness; /* the logarithm of its score, which is later smoothed */
    guint stars;
} Rating;

static Rating *rating_at(const GArray *ratings, guint index)
{
    return &g_array_index(ratings, Rating, index);
}

static double asked_cells(const MwRecipe *recipe)
{
    return (double)recipe->size.columns * mw_size_rows(recipe->size);
}

/* Compares the ages and then the levels that were asked for. */
static int compare_levels(const MwPuzzle *a, const MwPuzzle *b)
{
    const MwRecipe *first = &a->design->recipe;
    const MwRecipe *second = &b->design->recipe;
    return first->age != second->age ? (int)first->age - (int)second->age
                                     : (int)first->difficulty - (int)second->difficulty;
}

static gboolean is_clearly_easier(const Rating *a, const Rating *b, gboolean sized)
{
    const int order = compare_levels(a->puzzle, b->puzzle);
    return order ? order < 0
                 : sized && SIZE_RATIO * asked_cells(&a->puzzle->design->recipe) <
                                asked_cells(&b->puzzle->design->recipe);
}

static gboolean has_falling_range(const MwSection *section)
{
    MwRecipe first = section->style->recipe; /* both are shallow copies, which must not be freed */
    MwRecipe last = first;
    mw_section_rule_apply(&section->rule, 0, 100, &first);
    mw_section_rule_apply(&section->rule, 99, 100, &last);
    return last.age < first.age || last.difficulty < first.difficulty ||
           SIZE_RATIO * asked_cells(&last) < asked_cells(&first);
}

/* Returns the generated mazes, sorted from the easiest request to the hardest. Similar requests
 * keep the order of the pages, or its reverse if the section's range falls. */
static GArray *list_as_asked(const MwSection *section, gboolean sized)
{
    GArray *ratings = g_array_new(FALSE, FALSE, sizeof(Rating));
    const guint count = section->puzzles->len;
    const gboolean falls = has_falling_range(section);
    for (guint i = 0; i < count; i++) {
        MwPuzzle *puzzle = section->puzzles->pdata[falls ? count - 1 - i : i];
        const Rating rating = {puzzle, log1p(puzzle->score)};
        guint place = ratings->len;
        if (puzzle->kept)
            continue;
        while (place > 0 && is_clearly_easier(&rating, rating_at(ratings, place - 1), sized))
            place--;
        g_array_insert_val(ratings, place, rating);
    }
    return ratings;
}

/* Returns the end of the run of mazes with the same requested level as the one at `start`. With a
 * range of sizes (`sized`), each maze is a run of its own. */
static guint end_of_request(const GArray *ratings, guint start, gboolean sized)
{
    guint end = start + 1;
    while (!sized && end < ratings->len &&
           compare_levels(rating_at(ratings, start)->puzzle, rating_at(ratings, end)->puzzle) == 0)
        end++;
    return end;
}

/* Replaces each hardness by its value on the least-squares line, whose slope is at least 0. Mazes
 * with the same request get the same value. */
static void smooth(GArray *ratings, gboolean sized)
{
    g_autofree double *places = g_new(double, ratings->len); /* measured from the middle */
    double sum = 0;
    double moment = 0;
    double spread = 0;
    for (guint i = 0, start = 0, end = 0; i < ratings->len; i++) {
        if (i == end) {
            start = i;
            end = end_of_request(ratings, start, sized);
        }
        places[i] = ((double)start + end - ratings->len) / 2;
        sum += rating_at(ratings, i)->hardness;
        moment += places[i] * rating_at(ratings, i)->hardness;
        spread += places[i] * places[i];
    }
    const double slope = spread > 0 ? fmax(moment / spread, 0) : 0;
    for (guint i = 0; i < ratings->len; i++)
        rating_at(ratings, i)->hardness = sum / ratings->len + slope * places[i];
}

static int compare_hardness(gconstpointer a, gconstpointer b)
{
    return mw_compare(((const Rating *)a)->hardness, ((const Rating *)b)->hardness);
}

/* Returns the mazes that set the scale, from the easiest: the generated ones, or else all. */
static GArray *list_scale(const MwBook *book, const GPtrArray *puzzles)
{
    GArray *scale = g_array_new(FALSE, FALSE, sizeof(Rating));
    for (guint i = 0; i < book->sections->len; i++) {
        const MwSection *section = mw_book_section(book, i);
        const gboolean sized = section->rule.sizes && strstr(section->rule.sizes, "..");
        g_autoptr(GArray) ratings = list_as_asked(section, sized);
        smooth(ratings, sized);
        g_array_append_vals(scale, ratings->data, ratings->len);
    }
    const gboolean all_kept = scale->len == 0;
    for (guint i = 0; all_kept && i < puzzles->len; i++)
        g_array_append_vals(
            scale,
            &(Rating){puzzles->pdata[i], log1p(((const MwPuzzle *)puzzles->pdata[i])->score)}, 1);
    g_array_sort(scale, compare_hardness);
    return scale;
}

/* Returns the end of the run of mazes that are about as hard as the one at `start`. */
static guint end_of_step(const GArray *scale, guint start)
{
    guint end = start + 1;
    while (end < scale->len &&
           rating_at(scale, end)->hardness - rating_at(scale, start)->hardness < log(ALIKE_RATIO))
        end++;
    return end;
}

/* Gives each number of stars about an equal share of the mazes. If the scores span too little for
 * all the numbers, `level` (0 for easy to 1 for expert) decides whether the low or the high ones
 * are used. */
static void share_out_stars(GArray *scale, double level)
{
    const double span = rating_at(scale, scale->len - 1)->hardness - rating_at(scale, 0)->hardness;
    guint steps = 0;
    for (guint start = 0; start < scale->len; start = end_of_step(scale, start))
        steps++;
    const guint bands = MIN(MIN(steps, MW_MOST_STARS), 1 + (guint)(span / log(LEAST_STAR_RATIO)));
    const guint fewest = 1 + (guint)(level * (MW_MOST_STARS - bands) + 0.49);
    for (guint start = 0, band = 0; start < scale->len; steps--) {
        const guint end = end_of_step(scale, start);
        const guint fair = bands * (start + end) / (2 * scale->len);
        band += start > 0 && (fair > band || steps < bands - band);
        for (; start < end; start++)
            rating_at(scale, start)->stars = fewest + band;
    }
}

static guint stars_for_score(const GArray *scale, double hardness)
{
    guint nearest = 0;
    for (guint i = 1; i < scale->len; i++) {
        if (fabs(rating_at(scale, i)->hardness - hardness) <
            fabs(rating_at(scale, nearest)->hardness - hardness))
            nearest = i;
    }
    return rating_at(scale, nearest)->stars;
}

/* Returns the rating of the nearest generated maze before this one, or else after it, if that has
 * the same requested level. Otherwise it returns NULL. */
static const Rating *find_neighbor(const GPtrArray *puzzles, guint index, GHashTable *ratings)
{
    for (int step = -1; step <= 1; step += 2) {
        const Rating *rating = NULL;
        for (int i = (int)index + step; !rating && i >= 0 && i < (int)puzzles->len; i += step)
            rating = g_hash_table_lookup(ratings, puzzles->pdata[i]);
        if (rating && compare_levels(rating->puzzle, puzzles->pdata[index]) == 0)
            return rating;
    }
    return NULL;
}

/* Returns the mean level, from 0 to 1, or -1 if no maze has one. */
static double mean_level(const GPtrArray *puzzles)
{
    double sum = 0;
    guint rated = 0;
    for (guint i = 0; i < puzzles->len; i++) {
        const MwDifficulty level =
            mw_recipe_difficulty(&((const MwPuzzle *)puzzles->pdata[i])->design->recipe);
        sum += level ? level - MW_DIFFICULTY_EASY : 0;
        rated += level != MW_DIFFICULTY_ANY;
    }
    return rated ? sum / rated / (MW_DIFFICULTY_EXPERT - MW_DIFFICULTY_EASY) : -1;
}

GHashTable *mw_book_rate(const MwBook *book)
{
    GHashTable *stars = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) puzzles = mw_book_list_puzzles(book);
    const double level = mean_level(puzzles);
    if (level < 0)
        return stars;
    g_autoptr(GArray) scale = list_scale(book, puzzles);
    g_autoptr(GHashTable) ratings = g_hash_table_new(NULL, NULL);
    share_out_stars(scale, level);
    for (guint i = 0; i < scale->len; i++)
        g_hash_table_insert(ratings, rating_at(scale, i)->puzzle, rating_at(scale, i));
    for (guint i = 0; i < puzzles->len; i++) {
        const double hardness = log1p(((const MwPuzzle *)puzzles->pdata[i])->score);
        const Rating *own = g_hash_table_lookup(ratings, puzzles->pdata[i]);
        const Rating *near = own ? own : find_neighbor(puzzles, i, ratings);
        const gboolean fits =
            own || (near && fabs(near->hardness - hardness) < log(NEIGHBOR_RATIO));
        g_hash_table_insert(
            stars, puzzles->pdata[i],
            GUINT_TO_POINTER(fits ? near->stars : stars_for_score(scale, hardness)));
    }
    return stars;
}
