#include "seed.h"

guint64 mw_seed_from_text(const char *text)
{
    guint64 number = 0;
    if (g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &number, NULL))
        return number;

    /* An accent typed as one character or as two is the same word. */
    g_autofree char *word = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    MwRandom hash = {0};
    for (const char *byte = word ? word : text; *byte; byte++)
        hash.state = mw_random_next(&hash) ^ (guchar)*byte;
    return mw_random_next(&hash);
}

char *mw_seed_draw(void)
{
    return g_strdup_printf("%d", g_random_int_range(1, 1000000000));
}
