/* Lengths and colours, as users write them. */
#pragma once

#include "setting.h"

#define MW_MM_PER_INCH 25.4
#define MW_MM_PER_POINT (MW_MM_PER_INCH / 72)

typedef enum {
    MW_UNIT_AUTO,
    MW_UNIT_MM,
    MW_UNIT_CM,
    MW_UNIT_INCH,
    MW_UNIT_POINT,
    MW_UNIT_PIXEL,
    MW_UNIT_PERCENT, /* of the cell size; allowed up to the setting's `most` */
} MwUnit;

typedef struct {
    double value;
    MwUnit unit;
} MwLength;

typedef struct {
    guint8 red, green, blue;
    guint8 visible; /* FALSE for "none", which a setting allows unless its `least` is 1 */
} MwColor;

#define MW_WHITE ((MwColor){255, 255, 255, TRUE})
#define MW_BLACK ((MwColor){0, 0, 0, TRUE})

extern const MwValueType mw_length_type; /* 0 is allowed unless the setting's `least` is 1 */
extern const MwValueType mw_color_type;

/* A number with a unit. A decimal comma is taken too. */
gboolean mw_length_parse(const char *text, MwLength *length);
gboolean mw_length_is_absolute(MwLength length);
/* Converts to mm. Returns `otherwise` for a length that is not absolute, such as a percentage. */
double mw_length_to_mm(MwLength length, double dpi, double otherwise);

/* Parses a colour. Returns an invisible colour if the text is not one. */
MwColor mw_color_of(const char *text);

/* "#rrggbb" or "none". */
char *mw_color_format(MwColor color);

static inline MwColor mw_color_blend(MwColor a, MwColor b, double share_of_b)
{
    return (MwColor){(guint8)(a.red + (b.red - a.red) * share_of_b),
                     (guint8)(a.green + (b.green - a.green) * share_of_b),
                     (guint8)(a.blue + (b.blue - a.blue) * share_of_b), TRUE};
}

static inline gboolean mw_color_equal(MwColor a, MwColor b)
{
    return a.red == b.red && a.green == b.green && a.blue == b.blue && a.visible == b.visible;
}

/* Returns its grey in a black-and-white print, from 0 for black to 1 for white. */
static inline double mw_color_lightness(MwColor color)
{
    return (0.3 * color.red + 0.59 * color.green + 0.11 * color.blue) / 255;
}
