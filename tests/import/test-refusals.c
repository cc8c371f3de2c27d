/* What is no maze, or could be misread, is refused with the line and the cause. */
#include "texts.h"

static const struct {
    const char *text, *cause;
} unreadable[] = {
    {"", "empty"},
    {" \n\n", "not a maze"},
    {"Buy milk.\nCall the plumber (again).\n", "not a maze"},
    {"name,age\nAnna,31\nBoris,45\n", "not a maze"},
    {"12,7,99\n3,45,6\n8,8,10\n", "8 different values"},
    {"9515391\nEBABAE8\n96A8416\nC3A83D2\n\n0,0\n6,3\n", "lists its walls"},
    {"0 0 1 0 1 1\n0 1 1 0 0 1\n1 0 1 1 1 0\n1 1 1 1 0 0\n", "the walls of one cell"},
    {"#,#,#,#,,#,#,#,#\n#,.,.,#,,#,.,.,#\n#,#,#,#,,#,#,#,#\n", "part two mazes"},
    {"+--+--+\n|     |\n+--+--+\n\n+--+--+\n|S  E |\n+--+--+\n", "Line 5 seems to start another"},
    {"+--+--+\n|     |\n+--+--+\nSolved\n+--+--+\n|S  E |\n+--+--+\n",
     "Line 4 seems to start another"},
    {"┌───┬───┐\n │   │   │\n│   ╵   │\n│       │\n└───────┘\n", "line 2 do not line up"},
    {"Maze\nCaf\xE9\n###\n", "Line 2 is not UTF-8"},
    {"1 1 1 1\n1 0 0\n1 1 1 1\n", "Line 2 has 3 values, not 4"},
    {"1,1,1\n1,0,0,1\n1,1,1,1\n", "Line 1 has 3 values, not 4"},
    {"Title\n\n1111\n1001\n11111\n", "Line 5 has 5 values, not 4"},
    {"[[1,1,1],\n [1,0],\n [1,1,1]]", "Line 2 has 2 values, not 3"},
    {"#####\n#..\n#####\n", "Line 2 has 3 values, not 5"},
    {"# ###\n#   #\n### ##\n#   #\n# ###\n", "Line 3 is too long"},
    {" # ###\n #   #\n ### #\n##   #\n # ###\n", "Line 4 is too long"},
    {"1,1,1\n1,0,1\n1,,1\n", "Line 3 has 2 values, not 3"},
    {"1 1 1\n1 7 0\n1 1 1\n", "Line 2 has “7”"},
    {"1,1,1,1,nan,1,1\n1,0,0,0,0,0,1\n1,1,1,1,1,1,1\n", "Line 1 has the value “nan”"},
    {"1 1 1\n1 0.5 0\n1 1 1\n", "Line 2 has the value “0.5”"},
    {"maze = \"\"\"#######\n#.#.#.#\n#######\"\"\"\n", "Line 1"},
    {"#####\n#KK.#\n#####\n", "Line 2 has “K”"},
    {"#####\n#S.E#\n#S..#\n#####\n", "Line 3 has a second entry"},
    {"###\n###\n###\n", "no floor"},
    {"S     E\n", "too few walls"},
    {"5 5\n#####\n#...#\n#####\n", "size on line 1"},
    {"type octile\nheight 3\nwidth 2\nmap\n..\n.@\n", "size on line 2"},
    {"type octile\nheight 1\nwidth 2\nmap\n.#\n", "Line 5 has “#”"},
    {"[[1,1,1],\n [1,0,1],\n [1,1,1]", "breaks off after line 3"},
    {"[[1 1 1 ... 1 1 1]\n [1 0 0 ... 0 0 1]]", "Line 1 has the value “...”"},
    {"+--+--+\n|   | |\n+--+--+\n", "line 2 do not line up"},
    {"+  +--+\n|  |  |\n+  + ll\n|  l l\n+--+ l\n", "has “l”"},
    {"1,1,1\n1,0.00000000000000000000000000000000000001x,1\n1,1,1\n", "has the value"},
    {"+---+---+\n|     | |\n+---+---+\n", "line 2 do not line up"},
    {"+--+--+\n|  |  |\n+  +  +\n|     |\n", "lacks a part of its border"},
    {"|_  | |\n|_ _ _|\n", "line 1 do not line up"},
    {"+--+--+\n|  |  |\n|  |  |\n|     |\n+-----+\n", "line 3 do not line up"},
    {"+---+---+\n|   D   |\n+---+---+\n", "Line 2 has “D”"},
    {"Easy\n#####\n#...#\n#####\n\nHard\n#####\n#...#\n#####\n", "Line 6 seems to start another"},
    {"#####\n#...#\n#####\n\n###\n#.#\n###\n", "Line 5 seems to start another"},
    {"+--+--+\n|     |\n+--+--+\n\n+--+--+\n|     |\n+--+--+\n", "Line 5 seems to start another"},
    {"a = [[1,1,1],[1,0,1],[1,1,1]]\nb = [[1,1,1],[1,0,1],[1,1,1]]\n",
     "Line 2 seems to start another"},
    {"<map version=\"1.8\"><data encoding=\"base64\">AQ==</data></map>", "layer in CSV"},
    {"{\"grid\": \"square\",\n \"passages\": [[", "cut short at line 2"},
    {"{\"grid\": \"cube\", \"columns\": 1, \"rows\": 1, \"passages\": []}", "valid “grid”"},
    {"{\"grid\": \"square\", \"columns\": 3, \"rows\": 1, \"cells\": [[0, 0], [1, 0], [2, 0]],"
     " \"passages\": [[[0, 0], [1, 0]], [[0, 0], [2, 0]]]}",
     "Item 2 of “passages”"},
};

static void check(const char *text, MwError code, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MwReading) reading = try_text(text, MW_WALL_DIGIT_UNKNOWN, &error);
    if (reading || !g_error_matches(error, MW_ERROR, (int)code) || !strstr(error->message, cause)) {
        g_test_fail();
        g_test_message("“%s”, not “%s”, for:\n%.300s", error ? error->message : "", cause, text);
    }
}

static void test_unreadable(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(unreadable); i++)
        check(unreadable[i].text, MW_ERROR_UNREADABLE, unreadable[i].cause);
}

static void test_ambiguous(void)
{
    check("0 1 1\n0 1 1\n", MW_ERROR_AMBIGUOUS, "--read-wall-digit");
    /* An open field with obstacles, or a wall around cut-off tiles. */
    check("000000\n010010\n000000\n001000\n000000\n", MW_ERROR_AMBIGUOUS, "--read-wall-digit");
    check("🟥🟩🟩\n🟥🟩🟩\n🟥🟩🟩\n", MW_ERROR_UNREADABLE, "could be the wall");
}

static char *repeat(const char *start, const char *part, guint count)
{
    GString *text = g_string_new(start);
    while (count-- > 0)
        g_string_append(text, part);
    return g_string_free(text, FALSE);
}

static void test_limits(void)
{
    g_autofree char *wide = repeat("", "#..", 20000);
    g_autofree char *tall = repeat("", "#.\n", 20001);
    g_autofree char *endless = repeat("", "#\n", 300000);
    g_autofree char *ragged = repeat(wide, "\n#", 20000);
    g_autofree char *deep = repeat("{\"passages\": ", "[", 200000);
    check(wide, MW_ERROR_LIMIT, "20,000");
    check(tall, MW_ERROR_LIMIT, "20,000");
    check(endless, MW_ERROR_LIMIT, "20,000");
    check(ragged, MW_ERROR_UNREADABLE, "Line 1 is far longer");
    check(deep, MW_ERROR_UNREADABLE, "not JSON that describes a maze");
    check("{\"grid\": \"hex\", \"columns\": 20000, \"rows\": 20000, \"passages\": []}",
          MW_ERROR_LIMIT, "100 million");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/refusals/unreadable", test_unreadable);
    g_test_add_func("/refusals/ambiguous", test_ambiguous);
    g_test_add_func("/refusals/limits", test_limits);
    return g_test_run();
}
