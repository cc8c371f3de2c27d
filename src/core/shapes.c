#include "shapes.h"

static const struct {
    MwChoice choice;
    const char *path;
} shapes[] = {
    {{"none", N_("None"), NULL}, NULL},
    {{"heart", N_("Heart"), NULL},
     "M 50 22 C 58 -6 100 -4 100 30 C 100 56 68 74 50 94 C 32 74 0 56 0 30 C 0 -4 42 -6 50 22"},
    {{"star", N_("Star"), NULL},
     "M 50 0 L 64 31 L 98 35 L 73 58 L 80 91 L 50 74 L 20 91 L 27 58 L 2 35 L 36 31"},
    {{"circle", N_("Circle"), NULL}, "O 50 50 50"},
    {{"triangle", N_("Triangle"), NULL}, "M 50 0 L 100 87 L 0 87"},
    {{"hexagon", N_("Hexagon"), NULL}, "M 25 0 L 75 0 L 100 43 L 75 86 L 25 86 L 0 43"},
    {{"diamond", N_("Diamond"), NULL}, "M 20 0 L 80 0 L 100 28 L 50 88 L 0 28"},
    {{"moon", N_("Moon"), NULL},
     "M 58 0 C 24 -2 0 22 0 50 C 0 78 22 100 50 100 C 70 100 86 89 95 72 C 52 88 18 38 58 0"},
    {{"house", N_("House"), NULL},
     "M 50 0 L 68 16 L 68 5 L 82 5 L 82 29 L 100 46 L 87 46 L 87 96 L 60 96 L 60 68 L 40 68 "
     "L 40 96 L 13 96 L 13 46 L 0 46"},
    {{"tree", N_("Tree"), NULL},
     "M 44 0 L 69 30 L 58 30 L 79 57 L 66 57 L 88 85 L 53 85 L 53 100 L 35 100 L 35 85 L 0 85 "
     "L 22 57 L 9 57 L 30 30 L 19 30"},
    {{"fish", N_("Fish"), NULL},
     "M 0 34 C 14 -6 58 -4 76 26 L 100 6 C 94 24 94 44 100 62 L 76 42 C 58 72 14 74 0 34 H 21 27 "
     "4.5"},
    {{"cat", N_("Cat"), NULL},
     "M 8 0 L 36 19 C 45 17 55 17 64 19 L 92 0 L 93 38 C 112 74 80 92 50 92 C 20 92 -12 74 7 38 "
     "H 31 49 7 H 69 49 7 H 50 68 5"},
    {{"flower", N_("Flower"), NULL},
     "O 50 50 26 O 50 19 19 O 79 40 19 O 68 75 19 O 32 75 19 O 21 40 19 H 50 50 8"},
    {{"rocket", N_("Rocket"), NULL},
     "M 36 0 C 56 16 60 40 56 62 L 72 80 L 72 100 L 52 84 L 46 84 L 36 100 L 26 84 L 20 84 "
     "L 0 100 L 0 80 L 16 62 C 12 40 16 16 36 0 H 36 36 7"},
    {{"butterfly", N_("Butterfly"), NULL},
     "M 50 27 C 62 2 92 -6 99 6 C 104 22 94 40 76 44 C 98 54 92 82 72 82 C 62 82 55 72 50 60 "
     "C 45 72 38 82 28 82 C 8 82 2 54 24 44 C 6 40 -4 22 1 6 C 8 -6 38 2 50 27"},
};

const MwChoice *mw_shape_choice(guint index)
{
    return index < G_N_ELEMENTS(shapes) ? &shapes[index].choice : NULL;
}

const char *mw_shape_path(guint index)
{
    return shapes[index].path;
}
