#include "ages.h"

static const struct {
    MwChoice choice;
    double passage_width;
    MwDifficulty difficulty;
} ages[] = {
    {{"any", N_("Any"), NULL}, 0, MW_DIFFICULTY_ANY},
    {{"3", "3", NULL}, 15, MW_DIFFICULTY_EASY},
    {{"4", "4", NULL}, 12, MW_DIFFICULTY_EASY},
    {{"5", "5", NULL}, 10, MW_DIFFICULTY_EASY},
    {{"6", "6", NULL}, 8, MW_DIFFICULTY_MEDIUM},
    {{"7", "7", NULL}, 6.5, MW_DIFFICULTY_MEDIUM},
    {{"8", "8", NULL}, 5.5, MW_DIFFICULTY_MEDIUM},
    {{"9", "9", NULL}, 4.7, MW_DIFFICULTY_HARD},
    {{"10", "10", NULL}, 4, MW_DIFFICULTY_HARD},
    {{"11", "11", NULL}, 3.6, MW_DIFFICULTY_HARD},
    {{"12", "12", NULL}, 3.3, MW_DIFFICULTY_HARD},
    {{"adult", N_("Adult"), NULL}, 2.8, MW_DIFFICULTY_EXPERT},
};

const MwChoice *mw_age_choice(guint index)
{
    return index < G_N_ELEMENTS(ages) ? &ages[index].choice : NULL;
}

double mw_age_passage_width(guint age)
{
    return ages[age].passage_width;
}

MwDifficulty mw_age_difficulty(guint age)
{
    return ages[age].difficulty;
}
