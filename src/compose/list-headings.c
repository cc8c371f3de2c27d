#include "list-headings.h"

#include "design.h"

#include <glib/gi18n.h>

char *mw_heading_fold(const char *heading)
{
    g_autofree char *composed =
        g_utf8_normalize(heading + strspn(heading, "-"), -1, G_NORMALIZE_NFC);
    return g_strdelimit(g_strstrip(g_utf8_casefold(composed ? composed : "", -1)), " _", '-');
}

gboolean mw_heading_is_option(const char *heading)
{
    g_autofree char *key = mw_heading_fold(heading);
    return mw_design_find_setting(key) != NULL;
}

guint mw_headings_count(GStrv cells, const char *heading)
{
    g_autofree char *wanted = mw_heading_fold(heading);
    guint count = 0;
    for (; cells && *cells; cells++) {
        g_autofree char *key = mw_heading_fold(*cells);
        count += g_str_equal(key, wanted);
    }
    return count;
}

typedef enum {
    NO_HEADINGS,
    LIKELY_HEADINGS,
    SURE_HEADINGS,
} Sureness;

/* The headings of a file are those that the placeholders ask for, or else the names of options. */
guint mw_headings_rank_in_file(GStrv cells, gboolean is_first G_GNUC_UNUSED, gconstpointer data)
{
    const char *const *wanted = data;
    guint found = 0;
    gboolean has_option = FALSE;
    for (guint i = 0; wanted[i]; i++)
        found += mw_headings_count(cells, wanted[i]) > 0;
    for (; *cells; cells++)
        has_option |= mw_heading_is_option(*cells);
    return found ? SURE_HEADINGS + found : has_option ? LIKELY_HEADINGS : NO_HEADINGS;
}

guint mw_headings_find_names(GStrv cells)
{
    static const char *const english =
        /* Translators: the headings of a column of names in a class list, the best first. */
        N_("name;names;first name;firstname;given name;forename;full name;nickname;student name;"
           "student;students;pupil;pupils;child;children;last name;lastname;surname;family name");
    g_autofree char *both = g_strjoin(";", _(english), _("Name"), english, NULL);
    g_autofree char *folded = mw_heading_fold(both);
    g_auto(GStrv) words = g_strsplit(folded, ";", -1);
    guint best = 0;
    guint best_place = G_MAXUINT;
    for (guint i = 0; cells[i]; i++) {
        g_autofree char *key = mw_heading_fold(cells[i]);
        guint place = 0;
        while (words[place] && !g_str_equal(words[place], key))
            place++;
        if (place < best_place &&
            (words[place] || g_regex_match_simple("-names?$|^names?-of-", key, 0, 0))) {
            best = i + 1;
            best_place = place;
        }
    }
    return best;
}

/* Below the first row, a single word such as "Seed" or "Child" is taken as an entry in a list of
 * words, and not as a heading. */
guint mw_headings_rank_pasted(GStrv cells, gboolean is_first, gconstpointer data G_GNUC_UNUSED)
{
    const guint names = mw_headings_find_names(cells);
    g_autofree char *key = mw_heading_fold(names ? cells[names - 1] : "");
    if (names && (cells[1] || g_str_equal(key, "name")))
        return SURE_HEADINGS;
    if (strstr(key, "name"))
        return is_first ? LIKELY_HEADINGS : SURE_HEADINGS;
    if (!is_first && !cells[1])
        return NO_HEADINGS;
    return names ? LIKELY_HEADINGS
                 : mw_headings_rank_in_file(cells, is_first, (const char *[]){NULL});
}
