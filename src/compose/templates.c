#include "templates.h"

#include "built-in-shapes.h"
#include "image/shape-path.h"
#include "make-maze.h"
#include "page-filling.h"

#define PHOTO_PIXELS 256
#define TASK_ROWS \
    "task spell words:prose count-by sums operation factor collect questions age title"

static const MwTemplate starts[MW_TEMPLATES] = {
    {{"classic", N_("Classic"), N_("A maze to print")},
     "",
     "size=9",
     "algorithm size seed:seed entry exit grid age"},
    {{"shape", N_("Shape"), N_("A heart, a cat, or a picture of your own")},
     "shape=heart preset=crayon",
     "size=11",
     "shape:pictures shape-image age"},
    {{"name", N_("Name"), N_("A maze in the letters of a name")},
     "shape-text=example preset=crayon",
     "size=20x14",
     "shape-text age title",
     .shows_page = TRUE},
    {{"photo", N_("Photo"), N_("Walls that draw a photograph")},
     "photo=example",
     "size=36",
     "photo size title"},
    {{"spelling", N_("Spelling"), N_("A worksheet whose way spells a word")},
     "task=spell spell=example name-line=true",
     "size=5 name-line=false",
     TASK_ROWS,
     .shows_page = TRUE},
    {{"maths", N_("Maths"), N_("A worksheet with sums or counting")},
     "task=sums name-line=true",
     "task=count-by size=5 name-line=false",
     TASK_ROWS,
     .shows_page = TRUE},
    {{"dungeon", N_("Dungeon"), N_("Rooms and corridors for a game")},
     "grid=tile algorithm=rooms floor-color=#f3ead0 wall-color=#5e5c64",
     "size=25 largest-room=7",
     "size rooms trim:slider",
     MW_FORMAT_TMX},
    {{"marble", N_("Marble Maze"), N_("For a 3D printer or a laser cutter")},
     "size=8x8 walls=cut closed-rim=true",
     "size=5",
     "grid:pictures size passage-width",
     MW_FORMAT_STL,
     .advice = N_("A glass marble needs passages of 17 mm. Up to 8 × 8 squares, they are that wide "
                  "and the maze fits a bed of 200 mm.")},
    {{"blank", N_("Blank Grid"), N_("Draw every wall yourself")},
     "size=12x12 blank",
     "size=6 center-lines=true",
     "grid:pictures size"},
    {{"book", N_("Book"), N_("Many mazes, with their answers")},
     "",
     "size=7x9 page=a6 page-style=playful title=1",
     ""},
};

const MwTemplate *mw_template(MwTemplateKind kind)
{
    return &starts[kind];
}

MwTemplateKind mw_template_for(const MwDesign *design)
{
    const MwRecipe *recipe = &design->recipe;
    const gboolean suits[MW_TEMPLATES] = {
        [MW_TEMPLATE_CLASSIC] = TRUE,
        [MW_TEMPLATE_SHAPE] = mw_recipe_has_shape(recipe),
        [MW_TEMPLATE_NAME] = recipe->shape_text != NULL,
        [MW_TEMPLATE_PHOTO] = recipe->photo != NULL,
        [MW_TEMPLATE_SPELLING] = mw_task_type(recipe->task.kind)->spells,
        [MW_TEMPLATE_MATHS] =
            recipe->task.kind != MW_TASK_NONE && !mw_task_type(recipe->task.kind)->spells,
        [MW_TEMPLATE_DUNGEON] = recipe->carving.algorithm == MW_ALGORITHM_ROOMS,
        [MW_TEMPLATE_MARBLE] = design->look.walls == MW_WALLS_CUT};
    MwTemplateKind kind = MW_TEMPLATE_MARBLE;
    while (!suits[kind])
        kind--;
    return kind;
}

/* A cat in the light of a lamp stands in for the user's photograph. */
static char *draw_example_photo(void)
{
    g_autoptr(cairo_surface_t) surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, PHOTO_PIXELS, PHOTO_PIXELS);
    g_autoptr(cairo_t) cr = cairo_create(surface);
    cairo_pattern_t *light = cairo_pattern_create_radial(35, 40, 0, 35, 40, 45);
    guint cat = 0;
    mw_choice_find(mw_shape_choice, "cat", &cat, NULL);
    cairo_pattern_add_color_stop_rgb(light, 0, 0.3, 0.3, 0.3);
    cairo_pattern_add_color_stop_rgb(light, 1, 0, 0, 0);
    cairo_scale(cr, PHOTO_PIXELS / 116.0, PHOTO_PIXELS / 116.0);
    cairo_translate(cr, 8, 8);
    cairo_set_source(cr, light);
    cairo_pattern_destroy(light);
    mw_shape_paint(cr, cat, TRUE);
    return mw_image_encode(surface);
}

static char *example_for(const char *name)
{
    if (g_str_equal(name, "photo"))
        return draw_example_photo();
    /* Translators: these are a short name for a child, and a short word that a child can spell. */
    return g_strdup(g_str_equal(name, "shape-text") ? _("MIA") : _("TIGER"));
}

static gboolean apply_word(MwDesign *design, const char *word, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(word, "=", 2);
    g_autofree char *value =
        g_str_equal(parts[1], "example") ? example_for(parts[0]) : g_strdup(parts[1]);
    return mw_design_set(design, parts[0], value, error);
}

MwDesign *mw_example_new(const char *settings, GError **error)
{
    g_autoptr(MwDesign) design = mw_design_new();
    g_auto(GStrv) words = g_strsplit(settings, " ", -1);
    g_autofree char *seed = mw_seed_draw();
    mw_set_text(&design->recipe.seed, seed);
    for (char **word = words; *word; word++) {
        if (strchr(*word, '=') && !apply_word(design, *word, error))
            return NULL;
    }
    mw_recipe_match_algorithm(&design->recipe);
    design->maze = mw_make_maze_for_page(design, NULL, NULL, NULL, error);
    if (design->maze && g_strv_contains((gconstpointer)words, "blank"))
        mw_design_take_maze(design, mw_make_uniform(design->maze, TRUE, error));
    return design->maze ? g_steal_pointer(&design) : NULL;
}
