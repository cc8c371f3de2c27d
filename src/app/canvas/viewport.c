#include "viewport.h"

#define PADDING 14.0
#define ALWAYS_VISIBLE 60.0

static double fitting_scale(const MwViewport *viewport)
{
    const MwRect available = {0, 0, MAX(mw_rect_width(viewport->view) - 2 * PADDING, 1),
                              MAX(mw_rect_height(viewport->view) - 2 * PADDING, 1)};
    return MIN(mw_rect_fit(viewport->content, available), MW_LARGEST_ZOOM);
}

void mw_viewport_fit(MwViewport *viewport)
{
    viewport->transform = mw_transform_pinning(
        fitting_scale(viewport), mw_rect_center(viewport->content), mw_rect_center(viewport->view));
    viewport->fitted = TRUE;
}

static void keep_in_view(MwViewport *viewport)
{
    const MwRect shown = mw_transform_rect(viewport->transform, viewport->content);
    const MwRect core = mw_rect_grow(
        viewport->view, -MIN(ALWAYS_VISIBLE, MIN(viewport->view.right, viewport->view.bottom) / 2));
    viewport->transform.offset.x +=
        MAX(core.left - shown.right, 0) + MIN(core.right - shown.left, 0);
    viewport->transform.offset.y +=
        MAX(core.top - shown.bottom, 0) + MIN(core.bottom - shown.top, 0);
}

void mw_viewport_set_size(MwViewport *viewport, double width, double height)
{
    viewport->view = (MwRect){0, 0, width, height};
    mw_viewport_set_content(viewport, viewport->content);
}

void mw_viewport_set_content(MwViewport *viewport, MwRect content)
{
    viewport->content = content;
    if (viewport->fitted)
        mw_viewport_fit(viewport);
    else
        keep_in_view(viewport);
}

void mw_viewport_zoom(MwViewport *viewport, double factor, MwPoint anchor)
{
    const double scale =
        CLAMP(viewport->transform.scale * factor, fitting_scale(viewport) / 4, MW_LARGEST_ZOOM);
    viewport->transform =
        mw_transform_pinning(scale, mw_transform_back(viewport->transform, anchor), anchor);
    viewport->fitted = FALSE;
    keep_in_view(viewport);
}

void mw_viewport_pan(MwViewport *viewport, MwPoint by)
{
    viewport->transform.offset = mw_point_advance(viewport->transform.offset, by, 1);
    viewport->fitted = FALSE;
    keep_in_view(viewport);
}

void mw_viewport_reveal(MwViewport *viewport, MwPoint point)
{
    const MwPoint at = mw_transform_point(viewport->transform, point);
    const MwRect core =
        mw_rect_grow(viewport->view, -MIN(viewport->transform.scale, ALWAYS_VISIBLE));
    const MwPoint by = {MAX(core.left - at.x, 0) + MIN(core.right - at.x, 0),
                        MAX(core.top - at.y, 0) + MIN(core.bottom - at.y, 0)};
    if (!viewport->fitted)
        mw_viewport_pan(viewport, by);
}
