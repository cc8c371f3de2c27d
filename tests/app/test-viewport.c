/* Zooming, panning and fitting, without a widget. */
#include "canvas/viewport.h"

static MwViewport fitted_viewport(void)
{
    MwViewport viewport = {.content = {-1, -1, 41, 21}, .fitted = TRUE};
    mw_viewport_set_size(&viewport, 800, 600);
    return viewport;
}

static MwRect shown(const MwViewport *viewport)
{
    return mw_transform_rect(viewport->transform, viewport->content);
}

static void test_fit_follows_until_zoomed(void)
{
    MwViewport viewport = fitted_viewport();
    g_assert_cmpfloat_with_epsilon(mw_rect_center(shown(&viewport)).y, 300, 1e-9);
    g_assert_cmpfloat_with_epsilon(mw_rect_width(shown(&viewport)), 780, 20);
    mw_viewport_set_size(&viewport, 400, 600);
    g_assert_cmpfloat_with_epsilon(mw_rect_width(shown(&viewport)), 380, 20);
    mw_viewport_zoom(&viewport, 2, (MwPoint){0, 0});
    const double scale = viewport.transform.scale;
    mw_viewport_set_size(&viewport, 800, 600);
    g_assert_cmpfloat(viewport.transform.scale, ==, scale);
}

static void test_zoom_keeps_the_anchor(void)
{
    MwViewport viewport = fitted_viewport();
    const MwPoint anchor = {123, 345};
    const MwPoint under = mw_transform_back(viewport.transform, anchor);
    for (guint i = 0; i < 40; i++) {
        mw_viewport_zoom(&viewport, 1.3, anchor);
        g_assert_cmpfloat(mw_point_distance(mw_transform_point(viewport.transform, under), anchor),
                          <, 1e-6);
    }
    g_assert_cmpfloat(viewport.transform.scale, ==, MW_LARGEST_ZOOM);
}

static void test_content_stays_in_view(void)
{
    MwViewport viewport = fitted_viewport();
    mw_viewport_pan(&viewport, (MwPoint){1e6, -1e6});
    g_assert_true(mw_rect_overlaps(shown(&viewport), mw_rect_grow(viewport.view, -50)));
    mw_viewport_reveal(&viewport, (MwPoint){39, 2});
    const MwPoint revealed = mw_transform_point(viewport.transform, (MwPoint){39, 2});
    g_assert_true(mw_rect_overlaps(viewport.view, mw_rect_around(revealed, 0, 0)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/viewport/fit-follows-until-zoomed", test_fit_follows_until_zoomed);
    g_test_add_func("/viewport/zoom-keeps-the-anchor", test_zoom_keeps_the_anchor);
    g_test_add_func("/viewport/content-stays-in-view", test_content_stays_in_view);
    return g_test_run();
}
