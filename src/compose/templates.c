#include "templates.h"

#include "built-in-shapes.h"
#include "image/shape-path.h"
#include "make-maze.h"
#include "page-filling.h"

#define PHOTO_PIXELS 256
#define TASK_ROWS \
    "task spell words:prose count-by sums operation factor collect questions age title"

static const MwTemplate templates[MW_TEMPLATES] = {
    [MW_TEMPLATE_CLASSIC] = {.choice = {"classic", N_("Classic"), N_("A maze to print")},
                             .settings = "",
                             .pictured = "size=9",
                             .rows = "algorithm size seed:seed entry exit grid age"},
    [MW_TEMPLATE_SHAPE] = {.choice = {"shape", N_("Shape"),
                                      N_("A heart, a cat, or a picture of your own")},
                           .settings = "shape=heart preset=crayon",
                           .pictured = "size=11",
                           .rows = "shape:pictures shape-image age"},
    [MW_TEMPLATE_NAME] = {.choice = {"name", N_("Name"), N_("A maze in the letters of a name")},
                          .settings = "shape-text=example preset=crayon",
                          .pictured = "size=20x14",
                          .rows = "shape-text age title",
                          .shows_page = TRUE},
    [MW_TEMPLATE_PHOTO] = {.choice = {"photo", N_("Photo"), N_("Walls that draw a photograph")},
                           .settings = "photo=example",
                           .pictured = "size=36",
                           .rows = "photo size title"},
    [MW_TEMPLATE_SPELLING] = {.choice = {"spelling", N_("Spelling"),
                                         N_("A worksheet whose way spells a word")},
                              .settings = "task=spell spell=example name-line=true",
                              .pictured = "size=5 name-line=false",
                              .rows = TASK_ROWS,
                              .shows_page = TRUE},
    [MW_TEMPLATE_MATHS] = {.choice = {"maths", N_("Maths"),
                                      N_("A worksheet with sums or counting")},
                           .settings = "task=sums name-line=true",
                           .pictured = "task=count-by size=5 name-line=false",
                           .rows = TASK_ROWS,
                           .shows_page = TRUE},
    [MW_TEMPLATE_DUNGEON] = {.choice = {"dungeon", N_("Dungeon"),
                                        N_("Rooms and corridors for a game")},
                             .settings =
                                 "grid=tile algorithm=rooms floor-color=#f3ead0 wall-color=#5e5c64",
                             .pictured = "size=25 largest-room=7",
                             .rows = "size rooms trim:slider",
                             .format = MW_FORMAT_TMX},
    [MW_TEMPLATE_MARBLE] =
        {.choice = {"marble", N_("Marble Maze"), N_("For a 3D printer or a laser cutter")},
         .settings = "size=8x8 walls=cut closed-rim=true",
         .pictured = "size=5",
         .rows = "grid:pictures size passage-width",
         .format = MW_FORMAT_STL,
         .advice =
             N_("A glass marble needs passages of 17 mm. Up to 8 × 8 squares, they are that wide "
                "and the maze fits a bed of 200 mm.")},
    [MW_TEMPLATE_BLANK] = {.choice = {"blank", N_("Blank Grid"), N_("Draw every wall yourself")},
                           .settings = "size=12x12 blank",
                           .pictured = "size=6 center-lines=true",
                           .rows = "grid:pictures size"},
    [MW_TEMPLATE_BOOK] = {.choice = {"book", N_("Book"), N_("Many mazes, with their answers")},
                          .settings = "",
                          .pictured = "size=7x9 page=a6 page-style=playful title=1",
                          .rows = ""},
};

const MwTemplate *mw_template(MwTemplateKind kind)
{
    g_return_val_if_fail(kind < MW_TEMPLATES, NULL);
    return &templates[kind];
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
    mw_shape_paint(cr, cat);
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
