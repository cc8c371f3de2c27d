/* Each kind of text that people have, mostly as spellings of one small maze. */
#include "texts.h"

#define MAZE "#S#######/#.....#.#/###.#.#.#/#...#...#/#.#####.#/#.#.....#/#######E#"
#define CELL_MARKERS "#########/#S....#.#/###.#.#.#/#...#..E#/#.#####.#/#.#.....#/#########"

typedef struct {
    const char *tiles[4]; /* wall, floor, entry and exit */
    const char *before, *row_start, *between, *row_end, *after;
} Spelling;

#define ONE_IS_WALL        \
    {                      \
        "1", "0", "0", "0" \
    }
#define BLOCKS             \
    {                      \
        "#", " ", "S", "E" \
    }

static const Spelling spellings[] = {
    {BLOCKS},
    {BLOCKS, "\xEF\xBB\xBF", .row_end = "\r\n"},
    {BLOCKS, .row_end = "\r"},
    {BLOCKS, .row_end = "\n\n"},
    {BLOCKS, "Level 1 (easy)\n=========\n\n", "\t", .row_end = "  \n",
     .after = "\nStart: (1, 0)\n"},
    {BLOCKS, "# A maze\n#\n# by me\n"},
    {BLOCKS, "```text\n", .after = "```\n"},
    {BLOCKS, "Мой лабиринт\n---------\n", .after = "---------\n"},
    {BLOCKS, "Q1\n"},
    {{"#", " ", "a", "b"}},
    {ONE_IS_WALL, "m = []\n", "m.append([", ", ", "])\n"},
    {BLOCKS, "", "rows.push(\"", .row_end = "\");\n"},
    {ONE_IS_WALL, "```csv\n", .between = ",", .after = "```"},
    {{"1E+00", "0E+00", "2E+00", "3E+00"}, .between = ";"},
    {BLOCKS, "7 9\n"},
    {BLOCKS, "4x3\n"},
    {BLOCKS, .between = " "},
    {BLOCKS, .between = ","},
    {BLOCKS, "maze = [\n", "    \"", .row_end = "\",\n", .after = "]\n"},
    {BLOCKS, "{\"rows\": [", "\"", .row_end = "\", ", .after = "]}"},
    {BLOCKS, "", "\"", .row_end = "\\n\"\n"},
    {BLOCKS, "maze = \"\"\"\n", .after = "\"\"\"\n"},
    {BLOCKS, "", "[", ", ", "]\n"},
    {{"'#'", "' '", "'S'", "'E'"}, "[", "[", " ", "]\n ", "]"},
    {{"'#'", "' '", "'S'", "'E'"}, "char m[7][9] = {\n", "{", ",", "},\n", "};"},
    {{"#", "", "", ""}, .between = "\t"},
    {{"1", "", "", ""}, .between = ","},
    {{"#", ".", "A", "B"}, .between = " "},
    {{"#", "-", "s", "g"}},
    {{"#", "_", "S", "F"}},
    {{"X", "O", "S", "G"}},
    {{"x", " ", "S", "E"}},
    {{"*", " ", "S", "E"}},
    {{"*", ".", ".", "."}},
    {{"+", " ", " ", " "}},
    {{"%", " ", " ", " "}},
    {{"@", ".", "S", "E"}},
    {{"B", " ", "S", "E"}},
    {{"H", " ", "S", "E"}},
    {{"w", "c", "c", "c"}, .between = " "},
    {{"W", "P", "S", "E"}},
    {{"1", " ", " ", " "}},
    {{"0", " ", " ", " "}},
    {{"1", ".", "S", "E"}},
    {{"*", "0", "0", "0"}},
    {{"#", "0", "S", "E"}},
    {{"##", "  ", "S ", " E"}},
    {{"##", "..", "SS", "EE"}},
    {{"███", "   ", " S ", " E "}},
    {{"[]", "  ", "  ", "  "}},
    {{"+", "-", "-", "-"}},
    {{"░", " ", " ", " "}},
    {{"▓", "░", "░", "░"}},
    {{"⬛", "⬜", "🟢", "🔴"}},
    {{"⬜️", "⬛️", "⬛️", "⬛️"}},
    {{"🟥", "🟩", "🟩", "🟩"}},
    {{"🧱", "  ", "🐭", "🧀"}},
    {{"■", "  ", "  ", "  "}},
    {{"■", "□", "□", "□"}, .between = " "},
    {{"墙", "　", "　", "　"}, "迷宫:\n"},
    {{"0", "1", "2", "3"}, .between = " "},
    {{"0", "1", "1", "1"}},
    {ONE_IS_WALL, "9\n7\n"},
    {ONE_IS_WALL, .between = "   "},
    {ONE_IS_WALL, .between = ";", .row_end = ";\n", .after = ";;;;;;;;;\n"},
    {ONE_IS_WALL, "sep=;\n", .between = "; "},
    {ONE_IS_WALL, ",,,\n", ",,", ","},
    {ONE_IS_WALL, "", "| ", " | ", " |\n"},
    {ONE_IS_WALL, "0,1,2,3,4,5,6,7,8\n", .between = ","},
    {ONE_IS_WALL, "A,B,C,D,E,F,G,H,I\n", .between = ","},
    {ONE_IS_WALL, "V1,V2,V3,V4,V5,V6,V7,V8,V9\n", .between = ","},
    {ONE_IS_WALL, "col1,col2,col3,col4,col5,col6,col7,col8,col9\n", .between = ","},
    {ONE_IS_WALL, "[", "[", " ", "]\n ", "]"},
    {ONE_IS_WALL, "array([", "[", ", ", "],\n       ", "], dtype=int8)"},
    {ONE_IS_WALL, "(", "(", ", ", "), ", ")"},
    {ONE_IS_WALL, "[\n", "  [\n    ", ",\n    ", "\n  ],\n", "]"},
    {ONE_IS_WALL, "int[][] maze = new int[][]{\n", "{", ", ", "}, // a row (of 9)\n", "};"},
    {ONE_IS_WALL, "maze = [  # the walls\n", "[", ",", "],  # next row\n", "]\nprint(maze)\n"},
    {ONE_IS_WALL, "int maze[] = {\n", "", ", ", ",\n", "};"},
    {ONE_IS_WALL, "M = [", "", " ", "; ", "];"},
    {{"\"1\"", "\"0\"", "\"2\"", "\"3\""}, .between = ","},
    {{"1.", "0.", "0.", "0."}, "[", "[", " ", "]\n ", "]"},
    {{"1.000e+00", "0.000e+00", "0.000e+00", "0.000e+00"}, .between = " "},
    {{" True", "False", "False", "False"}, "[", "[", " ", "]\n ", "]"},
    {{"FALSE", "TRUE", "TRUE", "TRUE"}, .between = ","},
    {{"2", "1", "1", "1"}, .between = ","},
    {{"1", "2", "2", "2"}, .between = " "},
    {{"0", "-1", "-1", "-1"}, .between = ","},
    {{"0", "255", "255", "255"}, .between = " "},
    {{"17", "42", "42", "42"}, "[", "[", ", ", "],\n", "]"},
    {{"１", "０", "２", "３"}},
    {{"１", "０", "２", "３"}, .between = ","},
    {{"7", "3", "3", "3"},
     "<map version=\"1.9\">\n<layer><data encoding=\"csv\">\n",
     .between = ",",
     .row_end = ",\n",
     .after = "</data></layer></map>"},
    {ONE_IS_WALL, .between = ",,"},
    {BLOCKS, "# Play\n\n```\n",
     .after = "```\n\n| Sign | Meaning |\n| ---------- | ------------------------------------ |\n| "
              "# | Wall |\n"},
    {BLOCKS, .after = "ok\n"},
    {BLOCKS, .after = "\nPath:\n(0, 1) (1, 1) (1, 2) (1, 3) (1, 4) (1, 5) (2, 5) (3, 5) (3, 6) (3, "
                      "7) (4, 7) (5, 7)\n"},
};

static char *spell(const Spelling *spelling)
{
    static const char kinds[] = "#.SE";
    GString *text = g_string_new(spelling->before);
    g_auto(GStrv) rows = g_strsplit(MAZE, "/", 0);
    for (char **row = rows; *row; row++) {
        g_string_append(text, spelling->row_start ? spelling->row_start : "");
        for (const char *tile = *row; *tile; tile++) {
            g_string_append(text, spelling->tiles[strchr(kinds, *tile) - kinds]);
            g_string_append(text, tile[1] && spelling->between ? spelling->between : "");
        }
        g_string_append(text, spelling->row_end ? spelling->row_end : "\n");
    }
    g_string_append(text, spelling->after ? spelling->after : "");
    return g_string_free(text, FALSE);
}

static void check(const char *text, MwGridKind grid, const char *tiles, const char *notice)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MwReading) reading = try_text(text, MW_WALL_DIGIT_UNKNOWN, &error);
    g_autofree char *found = reading ? spell_tiles(reading->design) : g_strdup(error->message);
    if (!reading || !g_str_equal(found, tiles) || reading->design->maze->grid->kind != grid ||
        (notice ? !reading->notice || !strstr(reading->notice, notice) : reading->notice != NULL)) {
        g_test_fail();
        g_test_message("%s (%s) from:\n%s", found,
                       reading && reading->notice ? reading->notice : "", text);
    }
}

static void check_square(const char *text, const char *tiles)
{
    check(text, MW_GRID_SQUARE, tiles, NULL);
}

static void test_spellings(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autofree char *text = spell(&spellings[i]);
        check_square(text, MAZE);
    }
}

static void test_numbered_edges(void)
{
    check_square(",0,1,2,3,4\n0,1,0,1,1,1\n1,1,0,0,0,1\n2,1,1,1,0,1\n", "#S###/#...#/###E#");
    check_square("0: 1 0 1 1 1\n1: 1 0 0 0 1\n2: 1 1 1 0 1\n", "#S###/#...#/###E#");
    check_square(
        "0: # #\n1: # #\n2: # #\n3: # #\n4: # #\n5: # #\n6: # #\n7: # #\n8: # #\n9: # #\n10: # #\n",
        "#S#/#.#/#.#/#.#/#.#/#.#/#.#/#.#/#.#/#.#/#E#");
    check_square("  01234\n0 #S###\n1 #   #\n2 ### #\n3 #   #\n4 #E###\n",
                 "#S###/#...#/###.#/#...#/#E###");
}

static void test_ascii_art(void)
{
    check_square("+ +-+-+-+\n|     | |\n+-+ + + +\n|   |   |\n+ +-+-+ +\n| |     |\n+-+-+-+ +\n",
                 MAZE);
    check_square("My maze\n-------\n"
                 "  +    +--------------+\n"
                 "  |              |    |\n"
                 "  |              |    |\n"
                 "  +----+    +    |    |\n"
                 "  |         |         |\n"
                 "  |         |         |\n"
                 "  |    +----+----+    |\n"
                 "  |    |              |\n"
                 "  |    |              |\n"
                 "  +----+---------+    +\n",
                 MAZE);
    check_square("+  +--+\r\n\r\n|     |\r\n\r\n+--+  +\r\n", "#S###/#...#/###E#");
    check_square(".--.--.\n   |  |\n.  .  .\n|\n.--.--.\n", "#####/S.#.#/#.#.#/#...E/#####");
    check_square("     S\n+--+  +\n|     |\n+  +--+\n E\n", "###S#/#...#/#E###");
}

static void test_borderless_art(void)
{
    check_square("*****\n--+**\n*****\n**+--\n*****\n", ".../##./.../.##/...");
    check_square(" S\n───────╴\n E\n", "S..../####./E....");
}

static void test_micromouse(void)
{
    static const char maze[] = "o---o---o---o---o\n"
                               "| S         |   |\n"
                               "o---o   o   o   o\n"
                               "|       |     G |\n"
                               "o   o---o---o   o\n"
                               "|   |         G |\n"
                               "o---o---o---o---o\n";
    check(maze, MW_GRID_SQUARE, CELL_MARKERS, "several goals; the first, on line 4");
}

static void test_underscore_art(void)
{
    check_square("   _ _ _\n|_    | |\n|  _|_  |\n|_|_ _  |\n", MAZE);
    check_square(" __ __\n|  |  |\n|__ __|\n", "#####/#.#.#/#.#.#/#...#/#####");
    check_square("_ _______\n|__   | |\n| __|__ |\n|_|____ |\n", MAZE);
    check_square(".  .__.__.__.\n|__.  .  |  |\n|  .__|__.  |\n|__|__.__.  |\n", MAZE);
}

static void test_box_drawing(void)
{
    check_square("╷ ╶───┬─┐\n├─╴ ╷ ╵ │\n│ ┌─┴─╴ │\n└─┴───╴ ╵\n", MAZE);
    check_square("╻   ╺━━━━━━━┳━━━┓\n┣━━━╸   ╻   ╹   ┃\n┃   ┏━━━┻━━━╸   ┃\n┗━━━┻━━━━━━━╸   ╹\n",
                 MAZE);
    check("┌─┬─┐\n│ │ │\n├───┤\n└───┘\n", MW_GRID_SQUARE,
          "#####/#.#.#/#.#.#/#...#/#####/#...#/#####", "may not show");
    check_square("╷╶─┬┐\n├╴╷╵│\n│┌┴╴│\n└┴─╴╵\n", MAZE);
    check_square("╔═══════════╦═══╗\n"
                 "║ S         ║   ║\n"
                 "╠════   ║   ║   ║\n"
                 "║       ║     E ║\n"
                 "║   ╔═══╩════   ║\n"
                 "║   ║           ║\n"
                 "╚═══╩═══════════╝\n",
                 CELL_MARKERS);
}

static void test_moving_ai(void)
{
    check("type octile\nheight 3\nwidth 4\nmap\n@TOW\n.GS.\nTT.@\n", MW_GRID_TILE, "####/..../##.#",
          NULL);
}

static void test_solution_marks(void)
{
    check_square("#S###\n#***#\n###*#\n#  *#\n###E#\n", "#S###/#...#/###.#/#...#/###E#");
    check_square("#S###\n#...#\n###.#\n#  .#\n###E#\n", "#S###/#...#/###.#/#...#/###E#");
    check("#S###\n#XXX#\n###X#\n#..X#\n###E#\n", MW_GRID_SQUARE, "#S###/#...#/###.#/#...#/###E#",
          "“X” was read as floor");
    check("1 2 1 1 1\n1 2 2 2 1\n1 1 1 2 1\n1 0 0 2 1\n1 1 1 2 1\n", MW_GRID_SQUARE,
          "#S###/#...#/###.#/#...#/###E#", "“2” was read as floor");
}

static void test_white_space(void)
{
    check_square("#####\n  # #\n# # #\n#\n#####\n", "#####/S.#.#/#.#.#/#...E/#####");
    check_square("#S###\n#   #\n\n### #\n#   #\n#E###\n", "#S###/#...#/###.#/#...#/#E###");
    check("######\n#S  E#\n# #\n######\n", MW_GRID_TILE, "######/#S..E#/#.#.../######",
          "Line 3 ends early");
    check("######\n#S # #\n#E    \n######\n", MW_GRID_TILE, "######/#S.#.#/#E..../######", NULL);
}

static void test_endpoints(void)
{
    check_square("#####\n#   #\n#####\n", "#####/#...#/#####");
    check_square("# ###\n#   #\n#####\n", "#.###/#...#/#####");
    check_square("# # #\n#   #\n### #\n", "#.#.#/#...#/###.#");
    check_square("# ###\n#S  #\n### #\n", "#.###/#S..#/###E#");
    check_square("#####\n   F#\n#####\n", "#####/S..E#/#####");
    check_square("%%%%%\n%P .%\n%%%%%\n", "#####/#S..#/#####");
    check("####\n...#\n#.F#\n####\n", MW_GRID_TILE, "####/S..#/#.E#/####", NULL);
    check("#.##\n#..#\n##.#\n", MW_GRID_TILE, "#S##/#..#/##E#", NULL);
    check("#####\n# S #\n###E#\n", MW_GRID_TILE, "#####/#.S.#/###E#", NULL);
}

static void test_wall_digit(void)
{
    check("S 0 1 0\n1 0 1 0\n1 0 0 E\n", MW_GRID_TILE, "S.#./#.#./#..E", NULL);
    check("0 0 0 0\n1 1 0 1\n0 0 0 0\n0 1 1 0\n", MW_GRID_TILE, "..../##.#/..../.##.", NULL);
    /* A room has no posts, and a faulty maze is not connected; the border still tells. */
    check("11111\n10001\n10001\n10001\n11111\n", MW_GRID_TILE, "#####/#...#/#...#/#...#/#####",
          "1 was read as the wall");
    check("11111\n10101\n10101\n10101\n11111\n", MW_GRID_SQUARE, "#####/#.#.#/#.#.#/#.#.#/#####",
          "1 was read as the wall");
    check_square("12111\n10101\n10101\n10101\n11131\n", "#S###/#.#.#/#.#.#/#.#.#/###E#");
    for (int digit = 0; digit < 2; digit++) {
        g_autoptr(MwReading) reading = read_text("0 1 1\n0 1 1\n", digit);
        g_autofree char *tiles = spell_tiles(reading->design);
        g_assert_cmpstr(tiles, ==, digit ? ".##/.##" : "#../#..");
    }
}

static void test_document(void)
{
    g_autoptr(MwReading) reading = read_text("S#.\n.#.\n..E\n", MW_WALL_DIGIT_UNKNOWN);
    g_autofree char *size = mw_design_get(reading->design, "size");
    g_autofree char *exit = mw_design_get(reading->design, "exit");
    g_assert_true(reading->imported);
    g_assert_true(reading->design->look.no_border);
    g_assert_cmpstr(size, ==, "2x2");
    g_assert_cmpstr(exit, ==, "1,1,inside");
    g_assert_nonnull(reading->design->recipe.seed);
    check("{\"maze\": [[1,0,1,1,1],[1,0,0,0,1],[1,1,1,0,1]], \"start\": [1, 0]}", MW_GRID_SQUARE,
          "#S###/#...#/###E#", "Only the largest array");
}

static void test_what_stands_in_and_around_art(void)
{
    static const char closed[] = "#######/#...#.#/###.#.#/#.....#/#######";
    static const char open[] = "###S###/#...#.#/###.#.#/#.....#/#E#####";
    check_square("+--+--+--+\n!     !  !\n+--+  +  +\n!        !\n+--+--+--+\n", closed);
    check_square(
        "2 +--+--+--+\n  |17 18|19|\n1 +--+  +  +\n  |~~~~~~~~|\n0 +--+--+--+\n   x  y  z\n> \n",
        closed);
    check_square("╔═══════╦═══╗\n║ ╶───╮ ║   ║\n╠════ │ ║   ║\n║     ╰───╴ ║\n╚═══════════╝\n",
                 closed);
    check_square("┌───┐ │ ┌───┐\n│     │ │   │\n├───╴ │ ╵   │\n│ ┌───┘     │\n╵ │ ╶───────┘\n",
                 open);
    check_square("+-----+-----+\n|START| GOAL|\n+     +     +\n|           |\n+-----+-----+\n",
                 "#####/#S#E#/#.#.#/#...#/#####");
}

static void test_border_of_its_own(void)
{
    check_square("9 2 9 9 9 9 9\n9 0 0 0 1 0 9\n9 1 1 0 1 0 9\n9 0 0 0 0 0 9\n9 9 9 9 9 3 9\n",
                 "#S#####/#...#.#/###.#.#/#.....#/#####E#");
    check("4 4 4 4 4 4\n4 2 1 1 1 4\n4 0 0 0 1 4\n4 1 1 1 1 3\n4 4 4 4 4 4\n", MW_GRID_TILE,
          "######/#S...#/####.#/#....E/######", NULL);
}

static void test_gaps_at_the_corners(void)
{
    check_square("  #######\n#     # #\n### # # #\n#   #   #\n# ##### #\n# #     #\n#######  \n",
                 MAZE);
    check_square("S.#######\n#.....#.#\n###.#.#.#\n#...#...#\n#.#####.#\n#.#.....#\n#######.E\n",
                 MAZE);
}

static void test_a_statement_a_row(void)
{
    check_square("maze[0] = [1,0,1,1,1]\nmaze[1] = [1,0,0,0,1]\nmaze[2] = [1,1,1,0,1]\n",
                 "#S###/#...#/###E#");
    check_square("row1=\"#S###\";\nrow2=\"#   #\";\nrow3=\"###E#\";\n", "#S###/#...#/###E#");
}

static void test_a_row_that_looks_like_a_size(void)
{
    check_square("11111 111\n1       1\n1 11111 1\n1     1 1\n1 1111111\n",
                 "#####S###/#.......#/#.#####.#/#.....#.#/#E#######");
}

/* The floor beside such a wall is no gap in the border, and so no endpoint. */
static void test_a_wall_on_a_cell(void)
{
    check("#######\n#     #\n# ### #\n#  #  #\n# ### #\n#   # #\n#######\n", MW_GRID_TILE,
          "#######/#.....#/#.###.#/#..#..#/#.###.#/#...#.#/#######", NULL);
    check("#######\n#S #  #\n# ### #\n#    E#\n#######\n", MW_GRID_TILE,
          "#######/#S.#..#/#.###.#/#....E#/#######", NULL);
}

static void test_fenced_json(void)
{
    g_autoptr(MwDesign) design = fixture_design("shape=heart size=12x12");
    g_autofree char *json = fixture_export_text(design, MW_FORMAT_JSON, FALSE);
    g_autofree char *text = g_strconcat("Here it is:\n```json\n", json, "```\nEnjoy!\n", NULL);
    g_autoptr(MwReading) reading = read_text(text, MW_WALL_DIGIT_UNKNOWN);
    g_assert_true(mazes_equal(design->maze, reading->design->maze));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/kinds/spellings", test_spellings);
    g_test_add_func("/kinds/numbered-edges", test_numbered_edges);
    g_test_add_func("/kinds/ascii-art", test_ascii_art);
    g_test_add_func("/kinds/borderless-art", test_borderless_art);
    g_test_add_func("/kinds/micromouse", test_micromouse);
    g_test_add_func("/kinds/underscore-art", test_underscore_art);
    g_test_add_func("/kinds/box-drawing", test_box_drawing);
    g_test_add_func("/kinds/moving-ai", test_moving_ai);
    g_test_add_func("/kinds/solution-marks", test_solution_marks);
    g_test_add_func("/kinds/white-space", test_white_space);
    g_test_add_func("/kinds/endpoints", test_endpoints);
    g_test_add_func("/kinds/wall-digit", test_wall_digit);
    g_test_add_func("/kinds/document", test_document);
    g_test_add_func("/kinds/what-stands-in-and-around-art", test_what_stands_in_and_around_art);
    g_test_add_func("/kinds/border-of-its-own", test_border_of_its_own);
    g_test_add_func("/kinds/gaps-at-the-corners", test_gaps_at_the_corners);
    g_test_add_func("/kinds/a-statement-a-row", test_a_statement_a_row);
    g_test_add_func("/kinds/a-row-that-looks-like-a-size", test_a_row_that_looks_like_a_size);
    g_test_add_func("/kinds/a-wall-on-a-cell", test_a_wall_on_a_cell);
    g_test_add_func("/kinds/fenced-json", test_fenced_json);
    return g_test_run();
}
