/* Tiled maps, C arrays and wide tiles. */
#include "expect.h"

#define XPATH(query, file) "xmllint --xpath 'concat(" query ", \"\")' " file " | xargs; "

static void test_tile_set(void)
{
    fixture_enter_scratch();
    expect_output(
        "mkdir maps art; " GENERATE
        "--size 3 --count 2 --tile-size 24 -o 'maps/{n}.tmx' --answer 'a{n}.tmx' "
        "--tile-set \"$PWD/art/a&b.png\"; ls art; " XPATH(
            "//tileset/image/@source, \" \", //tileset/image/@width, \" \", //map/@tileheight",
            "maps/2.tmx")
            XPATH("//tileset/image/@source", "a1.tmx") "od -An -j19 -N5 -tu1 art/*.png | xargs",
        "a&b.png\n../art/a&b.png 120 24\nart/a&b.png\n120 0 0 0 24\n");
    expect_output("mazewright-cli export maps/1.tmx | cmp - <(" GENERATE "--size 3)", "");
    expect_refusal(GENERATE "-o b.tmx -o b.png --tile-set b.png", 2, "named twice");
    expect_refusal(GENERATE "-o b.tmx --tile-set b.jpg", 2, ".png");
    expect_refusal(GENERATE "-o b.tmx --tile-set none/b.png", 1, "none/b.png");
    expect_output(GENERATE "-o c.tmx; ls -d [bc]*", "c.tmx\n");
}

static void test_endpoints_are_objects(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE "--size 3 --markers none -o a.tmx; " XPATH(
                      "//object[@name=\"entry\"]/@x, \" \", //object[@name=\"exit\"]/@x, \" \", "
                      "//object[@name=\"exit\"]/@y",
                      "a.tmx"),
                  "16 80 96\n");
    /* The true entry among several is the answer. */
    expect_output(GENERATE
                  "--entries 3 -o a.tmx; " XPATH("count(//object), //object/@name", "a.tmx"),
                  "1exit\n");
}

static void test_c_name(void)
{
    fixture_enter_scratch();
    expect_output(GENERATE "--size 2x3 --count 2 --c-name 'level{n}' -o '{n}.h'; "
                           "echo 'int main(void) { return level1[0][1] != 2 || sizeof level2 != 35 "
                           "|| LEVEL2_ROWS != 7; }' | "
                           "cc -include 1.h -include 2.h -xc - && ./a.out",
                  "");
    expect_refusal(GENERATE "--c-name 'a;b' -o a.c", 2, "no name in C");
    expect_refusal(GENERATE "--c-name int -o a.c", 2, "no name in C");
}

static void test_wide_tiles(void)
{
    expect_output(GENERATE "--size 2x1 --passage-tiles 3 --wall-tiles 2 --entry left --exit right",
                  "############\n############\n            \n S         E\n            "
                  "\n############\n############\n");
    expect_output(GENERATE "--size 2x1 --passage-tiles 2 --no-border --markers none --format csv",
                  "1,1,1,1,1\n1,1,1,1,1\n");
    expect_output(GENERATE
                  "--algorithm dungeon --size 5 --passage-tiles 3 | awk 'END { print NR, length }'",
                  "15 15\n");
    expect_refusal(GENERATE "--size 3000 --passage-tiles 16", 1, "two billion");
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/games/tile-set", test_tile_set);
    g_test_add_func("/games/endpoints-are-objects", test_endpoints_are_objects);
    g_test_add_func("/games/c-name", test_c_name);
    g_test_add_func("/games/wide-tiles", test_wide_tiles);
    return g_test_run();
}
