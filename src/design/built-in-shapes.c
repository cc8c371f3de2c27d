#include "built-in-shapes.h"

static const struct {
    MwChoice choice;
    const char *path;
    const char *fine_holes;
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
     "M 46 0 L 72 30 L 57 30 L 83 57 L 64 57 L 92 85 L 55 85 L 55 100 L 37 100 L 37 85 L 0 85 "
     "L 28 57 L 9 57 L 35 30 L 20 30"},
    {{"fish", N_("Fish"), NULL},
     "M 0 40 C 8 22 20 13 32 11 L 44 0 L 60 2 L 56 15 C 64 19 70 25 75 32 L 100 12 "
     "C 93 30 93 50 100 68 L 75 48 C 58 78 14 78 0 40 H 22 33 7"},
    {{"cat", N_("Cat"), NULL},
     "M 8 0 L 36 19 C 45 17 55 17 64 19 L 92 0 L 93 38 C 112 74 80 92 50 92 C 20 92 -12 74 7 38 "
     "H 30 47 9.5 H 70 47 9.5 H 50 69 7",
     "M 31 39 C 41 39 41 56 31 56 C 21 56 21 39 31 39 M 69 39 C 79 39 79 56 69 56 C 59 56 59 39 69 "
     "39 "
     "M 42 64 C 47 62 53 62 58 64 C 56 69 53 72 50 74 C 47 72 44 69 42 64"},
    {{"flower", N_("Flower"), NULL},
     "O 50 50 27 O 50 17 17 O 81 40 17 O 69 77 17 O 31 77 17 O 19 40 17 H 50 50 10"},
    {{"rocket", N_("Rocket"), NULL},
     "M 36 0 C 56 16 60 40 56 62 L 72 80 L 72 100 L 52 84 L 46 84 L 36 100 L 26 84 L 20 84 "
     "L 0 100 L 0 80 L 16 62 C 12 40 16 16 36 0 H 36 37 9"},
    {{"butterfly", N_("Butterfly"), NULL},
     "M 56 30 C 66 2 92 -6 99 6 C 104 22 94 42 74 46 C 98 56 94 86 75 86 C 66 86 60 76 56 62 "
     "C 56 86 44 86 44 62 C 40 76 34 86 25 86 C 6 86 2 56 26 46 C 6 42 -4 22 1 6 "
     "C 8 -6 34 2 44 30 C 40 4 60 4 56 30 H 19 21 8 H 81 21 8"},
};

const MwChoice *mw_shape_choice(guint index)
{
    return index < G_N_ELEMENTS(shapes) ? &shapes[index].choice : NULL;
}

const char *mw_shape_path(guint index)
{
    return shapes[index].path;
}

const char *mw_shape_fine_holes(guint index)
{
    return shapes[index].fine_holes;
}
