#include "themes.h"

#include "built-in-shapes.h"
#include "puzzle.h"

#include <glib/gi18n.h>

typedef struct {
    const char *pictures[MW_ENDS];
    const char *shape, *title, *story;
} Theme;

/* Their number is prime, so that a theme comes back on another grid and with other endpoints. */
static const Theme themes[] = {
    {{"🐭", "🧀"},
     "none",
     N_("Cheese, Please!"),
     N_("The mouse can smell cheese. Help her sniff it out.")},
    {{"🐱", "🧶"},
     "cat",
     N_("The Lost Wool"),
     N_("The kitten’s ball of wool has rolled away. Where is it?")},
    {{"🚀", "🌍"},
     "rocket",
     N_("Back to Earth"),
     N_("The astronaut is homesick. Fly her back to Earth.")},
    {{"🐝", "🌻"}, "flower", N_("Busy Bee"), N_("Buzz! Lead the bee to the sunflower.")},
    {{"🐶", "🦴"},
     "none",
     N_("Buried Bone"),
     N_("The puppy forgot where he hid his bone. Can you find it?")},
    {{"🐠", "🐚"}, "fish", N_("Under the Sea"), N_("Swim with the little fish to the shiny shell.")},
    {{"🐿️", "🌰"},
     "tree",
     N_("Nuts for Winter"),
     N_("Winter is coming. Help the squirrel find a nut.")},
    {{"🦄", "🌈"}, "star", N_("Over the Rainbow"), N_("Gallop with the unicorn to the rainbow.")},
    {{"🐰", "🥕"},
     "none",
     N_("Crunchy Carrot"),
     N_("The rabbit is hungry. Hop along to the carrot.")},
    {{"🐛", "🦋"},
     "butterfly",
     N_("Growing Wings"),
     N_("Crawl with the caterpillar until she is a butterfly.")},
    {{"🐻", "🍯"},
     "hexagon",
     N_("Sweet Honey"),
     N_("The bear’s tummy is rumbling. Take him to the honey.")},
    {{"🐌", "🏡"},
     "house",
     N_("Slowly Home"),
     N_("It is getting late. Show the snail the way home.")},
    {{"⛵", "🏝️"}, "none", N_("Land Ahoy!"), N_("Steer the boat safely to the island.")},
    {{"🦉", "⭐"},
     "moon",
     N_("Night Flight"),
     N_("The owl is awake. Fly with her to the brightest star.")},
    {{"🐒", "🍌"}, "none", N_("Going Bananas"), N_("Swing through the jungle to the banana.")},
    {{"🐉", "💎"},
     "diamond",
     N_("Dragon’s Treasure"),
     N_("The dragon has lost his jewel. Help him look for it.")},
    {{"🐧", "🐟"},
     "none",
     N_("Slip and Slide"),
     N_("Slide across the ice with the penguin to her dinner.")},
    {{"🐥", "🐔"}, "heart", N_("Where Is Mum?"), N_("The chick is lost. Bring him back to the hen.")},
    {{"🐫", "🌴"},
     "triangle",
     N_("Desert Trek"),
     N_("The camel is thirsty. Find the way to the oasis.")},
    {{"🚒", "🔥"}, "none", N_("To the Rescue"), N_("Hurry! Drive the fire engine to the fire.")},
    {{"🐸", "🦟"}, "circle", N_("Leap, Frog!"), N_("Jump across the pond and catch the fly.")},
    {{"🐼", "🎋"}, "none", N_("Panda’s Lunch"), N_("Lead the panda to the fresh bamboo.")},
    {{"👽", "🛸"},
     "star",
     N_("Lost in Space"),
     N_("The alien has missed the bus. Find his flying saucer.")},
    {{"🐴", "🍎"}, "none", N_("An Apple a Day"), N_("Trot with the pony to a juicy apple.")},
    {{"🐦", "🥚"},
     "tree",
     N_("Back to the Nest"),
     N_("The eggs are about to hatch. Fly the bird to her nest.")},
    {{"🚂", "🏰"}, "none", N_("All Aboard!"), N_("Drive the train all the way to the castle.")},
    {{"🐞", "🍀"},
     "flower",
     N_("Lucky Ladybird"),
     N_("Help the ladybird find the four-leaf clover.")},
    {{"🦕", "🥚"},
     "none",
     N_("Dinosaur Egg"),
     N_("Stomp through the swamp to the dinosaur’s egg.")},
    {{"🧸", "🎂"},
     "heart",
     N_("Birthday Party"),
     N_("Teddy is late for the party. Take him to the cake.")},
    {{"🐢", "🌊"},
     "circle",
     N_("Race to the Waves"),
     N_("The baby turtle has hatched. Guide her to the sea.")},
    {{"⛄", "🧣"}, "none", N_("Chilly Snowman"), N_("Brrr! Help the snowman find his scarf.")},
};

static void provide(char **field, const char *text)
{
    if (!*field)
        mw_set_text(field, text);
}

static gboolean is_taken(guint turn, const GPtrArray *puzzles)
{
    const char *story = _(themes[turn % G_N_ELEMENTS(themes)].story);
    for (guint i = 0; i < puzzles->len; i++) {
        if (g_strcmp0(((const MwPuzzle *)puzzles->pdata[i])->design->page.story, story) == 0)
            return TRUE;
    }
    return FALSE;
}

guint mw_theme_find_unused(guint turn, guint skipped, const GPtrArray *puzzles)
{
    for (guint i = 0; i < G_N_ELEMENTS(themes); i++) {
        if (!is_taken(turn + i, puzzles) && skipped-- == 0)
            return turn + i;
    }
    return turn + skipped;
}

void mw_theme_apply(guint turn, gboolean shaped, MwDesign *design)
{
    const Theme *theme = &themes[turn % G_N_ELEMENTS(themes)];
    MwRecipe shapely = design->recipe; /* a shallow copy, which must not be freed */
    provide(&design->page.title, _(theme->title));
    provide(&design->page.story, _(theme->story));
    for (MwEnd end = 0; end < MW_ENDS; end++)
        provide(&design->look.labels[end], theme->pictures[end]);
    mw_choice_find(mw_shape_choice, theme->shape, &shapely.shape, NULL);
    /* A circle grid is a shape already, and few shapes have a symmetry. */
    if (shaped && !mw_recipe_has_shape(&design->recipe) && shapely.grid != MW_GRID_CIRCLE &&
        shapely.symmetry == MW_SYMMETRY_NONE && !mw_recipe_has_picture(&shapely) &&
        mw_recipe_check(&shapely, NULL))
        design->recipe.shape = shapely.shape;
}
