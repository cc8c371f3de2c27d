#include "clue-texts.h"

#include "seed.h"

#include <pango/pango.h>
#include <string.h>

/* This many letters that are not in the word are among its decoys. */
#define FOREIGN_LETTERS 7U
#define NEAR_NUMBERS 4U

/* The members of a family differ in outline, so that they can be told apart in grey. */
static const char *const thing_families[] = {
    "🍎🍌🍇🍐🍓🍍🍒🥕",
    "🐶🐟🐌🦋🐢🐞🐘🐤",
    "🚗🚲🚀🚂⛵🚁🚜",
    "⭐🌙🌈⚡🍀🌷🍄",
    "🍪🍦🧁🍬🍕🧀🥨",
    "★●■▲♥♦✚",
    "🔑🎈🎁🔔👑💎⚽🦴",
};

/* The commonest letters of some scripts. Any other takes the neighbours of the word's own letters.
 */
static const char *const alphabets[] = {"etaoinsrhldcumbgp", "оеаинтсрвлкмдпу", "αοιετνηυρπκμλ",
                                        "大小人山水日月木火上下中天口手", "0123456789"};

/* Splits a text into what readers take for letters, without its spaces. */
static GPtrArray *split_letters(const char *text)
{
    GPtrArray *letters = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *whole = g_utf8_normalize(text ? text : "", -1, G_NORMALIZE_DEFAULT_COMPOSE);
    const int count = (int)g_utf8_strlen(whole, -1);
    g_autofree PangoLogAttr *breaks = g_new0(PangoLogAttr, (gsize)count + 1);
    pango_get_log_attrs(whole, -1, -1, pango_language_from_string("en"), breaks, count + 1);
    for (int start = 0, end = 1; end <= count; end++) {
        if (!breaks[end].is_cursor_position)
            continue;
        if (g_unichar_isgraph(g_utf8_get_char(g_utf8_offset_to_pointer(whole, start))) &&
            !breaks[start].is_white)
            g_ptr_array_add(letters, g_utf8_substring(whole, start, end));
        start = end;
    }
    return letters;
}

static void add_decoy(GPtrArray *decoys, const char *text)
{
    g_autofree char *lower = g_utf8_strdown(text, -1);
    if (!g_ptr_array_find_with_equal_func(decoys, lower, g_str_equal, NULL))
        g_ptr_array_add(decoys, g_steal_pointer(&lower));
}

static const char *find_family(gunichar thing)
{
    for (guint i = 0; i < G_N_ELEMENTS(thing_families); i++) {
        if (g_utf8_strchr(thing_families[i], -1, thing))
            return thing_families[i];
    }
    return thing_families[G_N_ELEMENTS(thing_families) - 1];
}

static char *list_kindred(gunichar own)
{
    const GUnicodeScript script = g_unichar_get_script(own);
    if (!g_unichar_isalnum(own))
        return g_strdup(find_family(own));
    for (guint i = 0; i < G_N_ELEMENTS(alphabets); i++) {
        if (g_unichar_get_script(g_utf8_get_char(alphabets[i])) == script)
            return g_strdup(alphabets[i]);
    }
    GString *near = g_string_new(NULL);
    for (gunichar other = own - 12; other <= own + 12; other++) {
        if (g_unichar_get_script(other) == script && g_unichar_type(other) == g_unichar_type(own))
            g_string_append_unichar(near, other);
    }
    return g_string_free(g_string_append(near, near->len < 16 ? alphabets[0] : ""), FALSE);
}

static gunichar first_letter_of(const GPtrArray *letters)
{
    for (guint i = 0; i < letters->len; i++) {
        if (g_unichar_isalnum(g_utf8_get_char(letters->pdata[i])))
            return g_utf8_get_char(letters->pdata[i]);
    }
    return letters->len ? g_utf8_get_char(letters->pdata[0]) : 'a';
}

/* Adds kindred letters or things. With a `rest`, each takes the place of a word's first letter. */
static void add_kindred(MwClueTexts *texts, const char *rest, guint64 seed)
{
    g_autofree char *kindred = list_kindred(first_letter_of(texts->letters));
    g_autoptr(GPtrArray) others = split_letters(kindred);
    MwRandom random = mw_random_new(seed, MW_STREAM_TASK);
    for (const guint wanted = texts->decoys->len + FOREIGN_LETTERS;
         others->len > 0 && texts->decoys->len < wanted;) {
        g_autofree char *other =
            g_ptr_array_steal_index(others, mw_random_below(&random, others->len));
        g_autofree char *decoy = g_strconcat(other, rest, NULL);
        add_decoy(texts->decoys, decoy);
    }
}

MwClueTexts mw_clue_texts_new(const MwTask *task, guint64 seed)
{
    const gboolean spells = task->kind == MW_TASK_SPELL;
    MwClueTexts texts = {task, split_letters(spells ? task->word : task->thing),
                         g_ptr_array_new_with_free_func(g_free)};
    g_autoptr(GString) rest = g_string_new(NULL);
    for (guint i = 0; i < texts.letters->len; i++) {
        if (spells)
            add_decoy(texts.decoys, texts.letters->pdata[i]);
        else if (i > 0)
            g_string_append(rest, texts.letters->pdata[i]);
    }
    add_kindred(&texts, rest->str, seed);
    return texts;
}

void mw_clue_texts_clear(MwClueTexts *texts)
{
    g_clear_pointer(&texts->letters, g_ptr_array_unref);
    g_clear_pointer(&texts->decoys, g_ptr_array_unref);
}

/* A decoy has the case of the right clue, letter for letter. */
static char *in_case_of(const char *decoy, const char *right)
{
    GString *cased = g_string_new(NULL);
    for (; *decoy; decoy = g_utf8_find_next_char(decoy, NULL)) {
        const gunichar letter = g_utf8_get_char(decoy);
        g_string_append_unichar(
            cased, g_unichar_isupper(g_utf8_get_char(right)) ? g_unichar_toupper(letter) : letter);
        right = *right ? g_utf8_find_next_char(right, NULL) : right;
    }
    return g_string_free(cased, FALSE);
}

/* An emoji is the same with and without its variation selector. */
static gboolean starts_alike(const char *decoy, const char *right)
{
    return g_unichar_tolower(g_utf8_get_char(right)) == g_utf8_get_char(decoy);
}

static char *choose_decoy(const MwClueTexts *texts, const char *right, MwClueChoice choice)
{
    const char *decoy = NULL;
    for (guint index = choice.chance % texts->decoys->len, left = choice.wrong; left > 0; index++) {
        decoy = texts->decoys->pdata[index % texts->decoys->len];
        left -= !starts_alike(decoy, right);
    }
    return decoy ? in_case_of(decoy, right) : g_strdup(right);
}

/* The wrong numbers are the nearest ones from 1 up to `most`, and further ones only if those run
 * out. */
static guint choose_number(guint right, guint most, MwClueChoice choice)
{
    guint near[NEAR_NUMBERS + 1] = {0};
    guint count = 0;
    for (guint apart = 1; count < NEAR_NUMBERS && apart < most; apart++) {
        if (right > apart)
            near[count++] = right - apart;
        if (right + apart <= most)
            near[count++] = right + apart;
    }
    if (choice.wrong == 0)
        return right;
    return choice.wrong <= count ? near[((choice.chance >> 20) + choice.wrong) % count]
                                 : MIN(most, right + NEAR_NUMBERS) + choice.wrong;
}

guint mw_clue_result(const MwClueTexts *texts, guint32 chance)
{
    const guint least = MAX(2, texts->task->largest_sum / 4);
    return least + chance % (texts->task->largest_sum - least + 1);
}

char *mw_clue_sum(const MwClueTexts *texts, guint32 chance)
{
    const guint result = mw_clue_result(texts, chance);
    const guint first = 1 + (chance >> 10) % (result - 1);
    return g_strdup_printf("%u+%u", first, result - first);
}

char *mw_clue_text(const MwClueTexts *texts, MwClueChoice choice)
{
    const MwTask *task = texts->task;
    if (task->kind == MW_TASK_SPELL)
        return choose_decoy(texts, texts->letters->pdata[choice.step % texts->letters->len],
                            choice);
    if (task->kind == MW_TASK_COLLECT) {
        g_autofree char *thing = g_strstrip(g_strdup(task->thing));
        return choose_decoy(texts, thing, choice);
    }
    return g_strdup_printf(
        "%u", task->kind == MW_TASK_SUMS
                  ? choose_number(mw_clue_result(texts, choice.chance), task->largest_sum, choice)
                  : choose_number((choice.step + 1) * task->step, G_MAXINT, choice));
}

char *mw_clue_sample(const MwTask *task)
{
    if (task->kind == MW_TASK_SUMS)
        return g_strdup_printf("%u+%u", task->largest_sum - 1, task->largest_sum - 1);
    if (task->kind == MW_TASK_COUNT_BY)
        return g_strdup_printf("%u", 100 * task->step);
    return g_strdup(task->kind == MW_TASK_NONE      ? NULL
                    : task->kind == MW_TASK_COLLECT ? task->thing
                                                    : "W");
}
