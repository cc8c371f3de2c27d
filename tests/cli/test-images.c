/* Users' pictures keep their pixels, their colours and their way up, and nothing private. */
#include "expect.h"
#include "image/image-detail.h"
#include "image/image.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <lcms2.h>
#include <zlib.h>

#define BOOK "mazewright-cli book --seed 1 --page kdp-8.5x11 --count 24 --answers-per-page 0 "
#define WIDTHS(pdf) "pdfimages -list " pdf " | awk 'NR > 2 {print $4}' | sort -un | xargs"
#define SECRET "Lisbon"
#define PNG_HEADER 33
#define RED 0xC80000FFU

/* Exif data, big-endian: one entry, which says to turn the image clockwise. */
static const char exif[] = "MM\0*\0\0\0\x08"
                           "\0\x01"
                           "\x01\x12\0\x03\0\0\0\x01\0\x06\0\0"
                           "\0\0\0\0" SECRET;

/* A red block in the left half, on white. */
static GdkPixbuf *drawing_new(int width, int height)
{
    GdkPixbuf *image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
    g_autoptr(GdkPixbuf) block =
        gdk_pixbuf_new_subpixbuf(image, width / 10, height / 10, width * 2 / 5, height * 4 / 5);
    gdk_pixbuf_fill(image, 0xFFFFFFFFU);
    gdk_pixbuf_fill(block, RED);
    return image;
}

static void insert(const char *path, gssize at, const GString *part)
{
    g_autofree char *data = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &data, &size, NULL));
    g_autoptr(GString) file = g_string_new_len(data, (gssize)size);
    g_string_insert_len(file, at, part->str, (gssize)part->len);
    g_assert_true(g_file_set_contents(path, file->str, (gssize)file->len, NULL));
}

/* Its type and data are given. */
static void add_png_chunk(const char *path, GString *chunk)
{
    const guint32 length = GUINT32_TO_BE((guint32)chunk->len - 4);
    const guint32 sum = GUINT32_TO_BE((guint32)crc32(0, (Bytef *)chunk->str, (uInt)chunk->len));
    g_string_prepend_len(chunk, (const char *)&length, sizeof length);
    insert(path, PNG_HEADER, g_string_append_len(chunk, (const char *)&sum, sizeof sum));
}

static void add_exif(const char *path)
{
    const gboolean png = g_str_has_suffix(path, "png");
    g_autoptr(GString) part =
        png ? g_string_new("eXIf") : g_string_new_len("\xFF\xE1\0\0Exif\0\0", 10);
    g_string_append_len(part, exif, sizeof exif);
    if (png) {
        add_png_chunk(path, part);
        return;
    }
    part->str[3] = (char)(part->len - 2);
    insert(path, 2, part);
}

/* GdkPixbuf fails to write the profile of a PNG. */
static void add_png_profile(const char *path, const char *profile)
{
    gsize size = 0;
    g_autofree guchar *data = g_base64_decode(profile, &size);
    uLongf packed_size = compressBound(size);
    g_autofree Bytef *packed = g_malloc(packed_size);
    g_assert_cmpint(compress(packed, &packed_size, data, size), ==, Z_OK);
    g_autoptr(GString) chunk = g_string_new_len("iCCPtest\0\0", 10);
    add_png_chunk(path, g_string_append_len(chunk, (const char *)packed, (gssize)packed_size));
}

/* The profile is in base64, and may be NULL. */
static void save(const char *path, int width, int height, const char *profile)
{
    const gboolean png = g_str_has_suffix(path, "png");
    g_autoptr(GdkPixbuf) image = drawing_new(width, height);
    g_assert_true(gdk_pixbuf_save(image, path, strrchr(path, '.') + 1, NULL,
                                  profile && !png ? "icc-profile" : NULL, profile, NULL));
    if (profile && png)
        add_png_profile(path, profile);
}

static char *encode_profile(cmsHPROFILE profile, cmsToneCurve *curve)
{
    cmsUInt32Number size = 0;
    g_assert_true(cmsSaveProfileToMem(profile, NULL, &size));
    g_autofree guchar *data = g_malloc(size);
    g_assert_true(cmsSaveProfileToMem(profile, data, &size));
    cmsCloseProfile(profile);
    cmsFreeToneCurve(curve);
    return g_base64_encode(data, size);
}

/* Its red is sRGB's blue, and the other way round. */
static char *swapped_profile(void)
{
    const cmsCIExyYTRIPLE primaries = {{0.15, 0.06, 1}, {0.3, 0.6, 1}, {0.64, 0.33, 1}};
    cmsToneCurve *curve = cmsBuildGamma(NULL, 2.2);
    return encode_profile(cmsCreateRGBProfile(&(cmsCIExyY){0.3127, 0.329, 1}, &primaries,
                                              (cmsToneCurve *[]){curve, curve, curve}),
                          curve);
}

/* The place is given in shares of the width and the height. */
static guint32 color_at(cairo_surface_t *image, double x, double y)
{
    const guint32 *pixels = (void *)cairo_image_surface_get_data(image);
    const int width = cairo_image_surface_get_width(image);
    return pixels[(int)(y * cairo_image_surface_get_height(image)) * width + (int)(x * width)];
}

static gboolean is_red(guint32 color)
{
    return (color >> 16 & 255) > 180 && (color & 255) < 30;
}

static gboolean is_blue(guint32 color)
{
    return (color >> 16 & 255) < 30 && (color & 255) > 180;
}

static cairo_surface_t *first_image_of(const char *pdf)
{
    g_free(fixture_output("pdfimages -png %s out", pdf));
    return cairo_image_surface_create_from_png("out-000.png");
}

static void test_large_pictures_keep_their_pixels(void)
{
    static const char *const files[] = {"a.png", "a.jpeg", "a.bmp"};
    fixture_enter_scratch();
    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        save(files[i], 1500, 1500, NULL);
        g_autofree char *widths =
            fixture_output(GENERATE "--size 9 --room 5 --room-image %s --page a3 -o a.mzw; "
                                    "mazewright-cli export a.mzw -o a.pdf; " WIDTHS("a.pdf"),
                           files[i]);
        g_assert_cmpstr(widths, ==, "1500\n");
    }
    save("wide.jpeg", 3000, 2000, NULL);
    expect_output(
        BOOK
        "--cover-image wide.jpeg -o a.mzb; mazewright-cli book a.mzb --cover c.pdf 2>&1; " WIDTHS(
            "c.pdf"),
        "3000\n");
    expect_output(GENERATE
                  "--shape-image wide.jpeg --shape-art 50 --size 9 --page kdp-8x10 -o a.pdf; "
                  "pdfimages -list a.pdf | awk 'NR > 2 {print ($5 > 1500)}'",
                  "1\n");
}

static void test_coarse_pictures_are_listed_once(void)
{
    fixture_enter_scratch();
    save("coarse.png", 40, 40, NULL);
    save("fine.png", 1000, 1000, NULL);
    expect_output(
        BOOK "--size 12 --entry-image coarse.png --exit-image fine.png -o a.pdf 2>&1 | "
             "grep -o 'The e.* has .. dpi.* in 23 more places' | cut -d' ' -f2; " WIDTHS("a.pdf"),
        "entry\n40 1000\n");
    expect_output(BOOK "--size 12 --entry-image fine.png -o a.pdf 2>&1", "");
    expect_output(GENERATE
                  "--page kdp-6x9 --room 5 --room-image coarse.png --shape-image coarse.png "
                  "--shape-art 50 -o a.pdf 2>&1 | grep -c '300 are needed'",
                  "2\n");
}

static void test_profiles_are_applied(void)
{
    static const char *const files[] = {"a.png", "a.jpeg"};
    g_autofree char *profile = swapped_profile();
    fixture_enter_scratch();
    for (guint i = 0; i < 2 * G_N_ELEMENTS(files); i++) {
        save(files[i / 2], i % 2 ? 1500 : 100, 100, profile);
        g_free(fixture_output(GENERATE
                              "--exit-image %s -o a.mzw; mazewright-cli export a.mzw -o a.pdf",
                              files[i / 2]));
        g_autoptr(cairo_surface_t) printed = first_image_of("a.pdf");
        g_assert_true(is_blue(color_at(printed, 0.3, 0.5)));
    }
}

/* A linear 200 of 255 is 229 in sRGB. */
static void test_a_gray_profile_is_applied(void)
{
    cmsToneCurve *curve = cmsBuildGamma(NULL, 1);
    g_autofree char *profile = encode_profile(cmsCreateGrayProfile(cmsD50_xyY(), curve), curve);
    fixture_enter_scratch();
    save("a.jpeg", 200, 200, profile);
    g_free(fixture_output(GENERATE "--exit-image a.jpeg -o a.pdf"));
    g_autoptr(cairo_surface_t) printed = first_image_of("a.pdf");
    g_assert_cmpfloat_with_epsilon(color_at(printed, 0.3, 0.5) & 255, 229, 3);
}

static void test_a_profile_leaves_the_walls_alone(void)
{
    g_autofree char *profile = swapped_profile();
    fixture_enter_scratch();
    save("plain.jpeg", 1500, 1200, NULL);
    save("profiled.jpeg", 1500, 1200, profile);
    g_autofree char *plain = mw_image_import("plain.jpeg", MW_WORKING_IMAGE_SIDE, NULL);
    g_autofree char *profiled = mw_image_import("profiled.jpeg", 0, NULL);
    g_assert_true(g_str_has_prefix(profiled, plain));
    expect_output("for option in --shape-image --picture-image '--grid organic --photo'; do "
                  "cmp <(" GENERATE "$option plain.jpeg --size 20 --format json) <(" GENERATE
                  "$option profiled.jpeg --size 20 --format json); done",
                  "");
}

static void test_pictures_are_upright_and_anonymous(void)
{
    static const char *const files[] = {"a.png", "a.jpeg"};
    fixture_enter_scratch();
    for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
        save(files[i], 1500, 600, NULL);
        add_exif(files[i]);
        g_free(fixture_output(GENERATE "--exit-image %s -o a.pdf", files[i]));
        g_autoptr(cairo_surface_t) printed = first_image_of("a.pdf");
        g_assert_true(is_red(color_at(printed, 0.7, 0.3)));
        g_autofree char *stored = mw_image_import(files[i], 0, NULL);
        g_autoptr(cairo_surface_t) small = mw_image_decode(stored, NULL);
        g_autoptr(cairo_surface_t) whole = mw_image_with_detail(small, 5000);
        g_assert_cmpint(cairo_image_surface_get_height(small), ==, 1024);
        g_assert_cmpint(cairo_image_surface_get_height(whole), ==, 1500);
        g_assert_true(is_red(color_at(small, 0.5, 0.3)) && is_red(color_at(whole, 0.5, 0.3)));
        gsize size = 0;
        const guchar *original = g_base64_decode_inplace(strrchr(stored, ',') + 1, &size);
        g_assert_null(memmem(original, size, SECRET, strlen(SECRET)));
    }
}

static void test_a_damaged_original_is_refused(void)
{
    fixture_enter_scratch();
    save("a.jpeg", 1500, 600, NULL);
    g_autofree char *stored = mw_image_import("a.jpeg", 0, NULL);
    g_assert_true(mw_image_check(stored, NULL));
    stored[strlen(stored) - 400] = '\0';
    g_assert_false(mw_image_check(stored, NULL));
    *strrchr(stored, ',') = '\0';
    g_assert_false(mw_image_check(stored, NULL));
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/images/large-pictures-keep-their-pixels",
                    test_large_pictures_keep_their_pixels);
    g_test_add_func("/images/coarse-pictures-are-listed-once",
                    test_coarse_pictures_are_listed_once);
    g_test_add_func("/images/profiles-are-applied", test_profiles_are_applied);
    g_test_add_func("/images/a-gray-profile-is-applied", test_a_gray_profile_is_applied);
    g_test_add_func("/images/a-profile-leaves-the-walls-alone",
                    test_a_profile_leaves_the_walls_alone);
    g_test_add_func("/images/pictures-are-upright-and-anonymous",
                    test_pictures_are_upright_and_anonymous);
    g_test_add_func("/images/a-damaged-original-is-refused", test_a_damaged_original_is_refused);
    return g_test_run();
}
