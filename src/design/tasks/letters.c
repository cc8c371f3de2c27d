/* The tasks whose clues are letters or emoji: spelling a word, following several words, and
 * collecting items. */
#include "task-type.h"

#include <glib/gi18n.h>
#include <pango/pango.h>
#include <string.h>

/* The decoys include this many letters that are not in the word. */
#define FOREIGN_LETTERS 7U

/* The decoys for an emoji come from its family. The members of a family differ in outline, so that
 * they can be told apart in a grey print. */
static const char *const emoji_families[] = {
    "🍎🍌🍇🍐🍓🍍🍒🥕",
    "🐶🐟🐌🦋🐢🐞🐘🐤",
    "🚗🚲🚀🚂⛵🚁🚜",
    "⭐🌙🌈⚡🍀🌷🍄",
    "🍪🍦🧁🍬🍕🧀🥨",
    "★●■▲♥♦✚",
    "🔑🎈🎁🔔👑💎⚽🦴",
};

/* The commonest letters of some scripts, used as decoys. For any other script, the decoys are the
 * Unicode neighbours of the word's own letters. */
static const char *const alphabets[] = {"etaoinsrhldcumbgp", "оеаинтсрвлкмдпу", "αοιετνηυρπκμλ",
                                        "大小人山水日月木火上下中天口手", "0123456789"};

/* Splits a text into letters as a reader sees them (grapheme clusters), and adds all but the
 * spaces. */
static void add_letters(GPtrArray *letters, const char *text)
{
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
}

static void add_decoy(GPtrArray *decoys, const char *text)
{
    g_autofree char *lower = g_utf8_strdown(text, -1);
    if (!g_ptr_array_find_with_equal_func(decoys, lower, g_str_equal, NULL))
        g_ptr_array_add(decoys, g_steal_pointer(&lower));
}

static const char *find_family(gunichar thing)
{
    for (guint i = 0; i < G_N_ELEMENTS(emoji_families); i++) {
        if (g_utf8_strchr(emoji_families[i], -1, thing))
            return emoji_families[i];
    }
    return emoji_families[G_N_ELEMENTS(emoji_families) - 1];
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

/* Adds decoys from the same alphabet or emoji family as the right clues. If `rest` is given, each
 * decoy is followed by it, as a word with another first letter. */
static void add_kindred(MwClueTexts *texts, const char *rest, MwRandom *random)
{
    g_autofree char *kindred = list_kindred(first_letter_of(texts->entries));
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_free);
    add_letters(others, kindred);
    for (const guint wanted = texts->decoys->len + FOREIGN_LETTERS;
         others->len > 0 && texts->decoys->len < wanted;) {
        g_autofree char *other =
            g_ptr_array_steal_index(others, mw_random_below(random, others->len));
        g_autofree char *decoy = g_strconcat(other, rest, NULL);
        add_decoy(texts->decoys, decoy);
    }
}

/* Returns the decoy with the upper and lower case of the right clue, letter for letter, so that
 * case gives nothing away. */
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

static void write_with_decoys(const MwClueTexts *texts, const char *right, guint ways,
                              MwRandom *random, MwClueSet *set)
{
    const guint count = texts->decoys->len;
    const guint first = mw_random_below(random, count);
    g_ptr_array_add(set->clues, g_strdup(right));
    for (guint i = 0; i < count && set->clues->len < ways; i++) {
        const char *decoy = texts->decoys->pdata[(first + i) % count];
        if (!starts_alike(decoy, right))
            g_ptr_array_add(set->clues, in_case_of(decoy, right));
    }
}

static gboolean check_letters(const MwClueTexts *texts, GError **error)
{
    return texts->entries->len > 0 ||
           mw_fail(error, MW_ERROR_USAGE,
                   _("The task needs a word to spell, or a thing to collect"));
}

static void prepare_letters(MwClueTexts *texts, const char *text, MwRandom *random)
{
    add_letters(texts->entries, text);
    for (guint i = 0; i < texts->entries->len; i++)
        add_decoy(texts->decoys, texts->entries->pdata[i]);
    add_kindred(texts, "", random);
    texts->most_clues = texts->entries->len;
}

static void write_letter(const MwClueTexts *texts, guint step, guint ways, MwRandom *random,
                         MwClueSet *set)
{
    write_with_decoys(texts, texts->entries->pdata[step % texts->entries->len], ways, random, set);
}

static char *sample_letter(const MwClueTexts *texts G_GNUC_UNUSED)
{
    return g_strdup("W");
}

static void prepare_word(MwClueTexts *texts, MwRandom *random)
{
    prepare_letters(texts, texts->task->word, random);
}

static char *find_word(const MwTask *task, const GPtrArray *clues G_GNUC_UNUSED)
{
    return g_strdup(task->word);
}

static char *stress_word(const MwTask *task)
{
    return g_strdup(task->word);
}

static char *describe_word(const MwTask *task)
{
    return g_strdup_printf(_("Follow the letters that spell “%s”."), task->word ? task->word : "");
}

const MwTaskType mw_spelling_task = {
    .choice = {"spell", N_("Spell a Word"), N_("The letters along the way spell it")},
    .spells = TRUE,
    .prepare = prepare_word,
    .check = check_letters,
    .write = write_letter,
    .sample = sample_letter,
    .find_answer = find_word,
    .describe = describe_word,
    .stress = stress_word,
};

/* Joins the task's words with `separator`. They may have been typed with commas or semicolons of
 * any script, or pasted one to a line. */
static char *join_words(const MwTask *task, const char *separator)
{
    g_auto(GStrv) words =
        g_regex_split_simple("[,;\\t\\r\\n，、；،]", task->words ? task->words : "", 0, 0);
    GString *joined = g_string_new(NULL);
    for (char **word = words; *word; word++) {
        if (*g_strstrip(*word))
            g_string_append_printf(joined, "%s%s", joined->len ? separator : "", *word);
    }
    return g_string_free(joined, FALSE);
}

static void prepare_words(MwClueTexts *texts, MwRandom *random)
{
    g_autofree char *letters = join_words(texts->task, " ");
    prepare_letters(texts, letters, random);
}

static char *find_words(const MwTask *task, const GPtrArray *clues G_GNUC_UNUSED)
{
    return join_words(task, ", ");
}

static char *list_words(const MwTask *task)
{
    return join_words(task, "\u00a0· ");
}

static char *describe_words(const MwTask *task)
{
    g_autofree char *words = list_words(task);
    /* Translators: %s is the list of words, which has a line of its own. */
    return g_strdup_printf(_("Follow the letters that spell these words, one after another:\n%s"),
                           words);
}

const MwTaskType mw_words_task = {
    .choice = {"words", N_("Spell Several Words"), N_("They follow each other along the way")},
    .spells = TRUE,
    .prepare = prepare_words,
    .check = check_letters,
    .write = write_letter,
    .sample = sample_letter,
    .find_answer = find_words,
    .describe = describe_words,
    .stress = list_words,
};

static void prepare_item(MwClueTexts *texts, MwRandom *random)
{
    g_autoptr(GString) rest = g_string_new(NULL);
    add_letters(texts->entries, texts->task->thing);
    for (guint i = 1; i < texts->entries->len; i++)
        g_string_append(rest, texts->entries->pdata[i]);
    add_kindred(texts, rest->str, random);
}

static char *sample_item(const MwClueTexts *texts)
{
    return g_strstrip(g_strdup(texts->task->thing ? texts->task->thing : ""));
}

static void write_item(const MwClueTexts *texts, guint step G_GNUC_UNUSED, guint ways,
                       MwRandom *random, MwClueSet *set)
{
    g_autofree char *thing = sample_item(texts);
    write_with_decoys(texts, thing, ways, random, set);
}

static char *count_items(const MwTask *task G_GNUC_UNUSED, const GPtrArray *clues)
{
    return g_strdup_printf("%u", clues->len);
}

static char *describe_item(const MwTask *task)
{
    const char *thing = task->thing ? task->thing : "";
    if (g_unichar_isalnum(g_utf8_get_char(thing)))
        return g_strdup_printf(_("Follow only “%s”, and count it on the way."), thing);
    /* Translators: %s is the thing to collect, as an emoji. */
    return g_strdup_printf(_("Follow only the %s and count them on the way."), thing);
}

static char *describe_count(const MwTask *task, const char *answer)
{
    return g_strdup_printf("%s × %s", answer, task->thing ? task->thing : "");
}

const MwTaskType mw_collecting_task = {
    .choice = {"collect", N_("Collect Things"), N_("Things to pick up and count on the way")},
    .prepare = prepare_item,
    .check = check_letters,
    .write = write_item,
    .sample = sample_item,
    .find_answer = count_items,
    .describe = describe_item,
    .describe_answer = describe_count,
};
