#include "ages.h"

#include <glib/gi18n.h>

/* With each year, the number of cells grows by about half and the difficulty by a third of a level,
 * so that the measured difficulty rises evenly. The passage width is a minimum, which only a small
 * page reaches. */
static const struct {
    MwChoice choice;
    guint32 cells;
    double passage_width;
    MwLevel level;
} ages[] = {
    {{"any", N_("Any"), NULL}, .level = MW_DIFFICULTY_ANY},
    {{"3", "3", NULL}, .cells = 50, .passage_width = 15, .level = 1},
    {{"4", "4", NULL}, .cells = 73, .passage_width = 12, .level = 1.15},
    {{"5", "5", NULL}, .cells = 108, .passage_width = 10, .level = 1.4},
    {{"6", "6", NULL}, .cells = 160, .passage_width = 8, .level = 1.75},
    {{"7", "7", NULL}, .cells = 242, .passage_width = 6.5, .level = 2.1},
    {{"8", "8", NULL}, .cells = 378, .passage_width = 5.5, .level = 2.4},
    {{"9", "9", NULL}, .cells = 600, .passage_width = 4.7, .level = 2.7},
    {{"10", "10", NULL}, .cells = 970, .passage_width = 4, .level = 3},
    {{"11", "11", NULL}, .cells = 1570, .passage_width = 3.6, .level = 3.25},
    {{"12", "12", NULL}, .cells = 2550, .passage_width = 3.3, .level = 3.45},
    {{"adult", N_("Adult"), NULL}, .cells = 4200, .passage_width = 2.8, .level = 4},
};

const MwChoice *mw_age_choice(guint index)
{
    return index < G_N_ELEMENTS(ages) ? &ages[index].choice : NULL;
}

guint32 mw_age_cells(guint age)
{
    return ages[age].cells;
}

double mw_age_passage_width(guint age)
{
    return ages[age].passage_width;
}

MwLevel mw_age_level(guint age)
{
    return ages[age].level;
}
