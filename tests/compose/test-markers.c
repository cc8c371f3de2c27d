/* Wherever a gap is, its arrow is large enough to be seen, and its picture stands by the arrow. */
#include "../core/probe.h"

#include "built-in-shapes.h"
#include "page/sheet-layout.h"

/* In mm. The usual arrow on this paper has about 6. */
#define SMALLEST_ARROW 3.5

static void check_markers(const char *settings)
{
    g_autoptr(MwDesign) design =
        fixture_design("%s page=a4 entry-label=🐭 exit-label=🧀", settings);
    g_autoptr(MwSheetLayout) sheet = mw_sheet_layout_new(design, NULL, MW_MEDIUM_PAPER, 300, NULL);
    g_assert_nonnull(sheet);
    for (guint i = 0; i < sheet->scene.marker_count; i++) {
        const MwMarker *marker = &sheet->scene.markers[i];
        const MwRect box = marker->label_box;
        const MwPoint nearest = {CLAMP(marker->center.x, box.left, box.right),
                                 CLAMP(marker->center.y, box.top, box.bottom)};
        const double apart = mw_point_distance(marker->center, nearest) - marker->size / 2;
        const double size = marker->size * sheet->placement.scale;
        g_assert_cmpfloat(mw_rect_width(box), >, 0);
        if (size < SMALLEST_ARROW)
            g_test_fail_printf("%s: an arrow of %.1f mm", settings, size);
        if (apart > 1.3 * marker->size)
            g_test_fail_printf("%s: a picture %.1f arrows away", settings, apart / marker->size);
    }
}

static void test_in_outlines(void)
{
    guint seed = 0;
    for (EACH_WORD(ground, WORDS("size=14", "size=30 edge=stepped", "grid=hex size=20",
                                 "grid=hex size=30 edge=stepped", "grid=triangle size=24",
                                 "grid=circle size=12", "grid=organic size=24"))) {
        for (guint shape = 0; mw_shape_choice(shape); shape++) {
            g_autofree char *settings =
                g_strdup_printf("%s shape=%s seed=%u entry=random exit=random", ground,
                                mw_shape_choice(shape)->name, seed++);
            check_markers(settings);
        }
    }
}

int main(int argc, char **argv)
{
    fixture_init(&argc, &argv);
    g_test_add_func("/markers/in-outlines", test_in_outlines);
    return g_test_run();
}
