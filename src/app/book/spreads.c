#include "spreads.h"

#define THUMBNAIL_HEIGHT 140.0
#define GAP 14.0
/* The height in pixels of the space for a page's number, with the gap below it. */
#define FOOT 28.0

MwSpreads mw_spreads_new(const MwPageSource *pages, gboolean facing, gboolean large, MwExtent view)
{
    MwSpreads spreads = {.count = pages->count, .facing = facing ? 2 : 1};
    const double spread = spreads.facing * pages->extent.width;
    const double usual = spread * THUMBNAIL_HEIGHT / pages->extent.height;
    spreads.across = large ? 1 : (guint)MAX(1, round((view.width - GAP) / (usual + GAP)));
    const double widest = ((view.width - GAP) / spreads.across - GAP - spreads.facing) / spread;
    const double scale =
        large ? MIN(widest, (view.height - GAP - FOOT) / pages->extent.height) : widest;
    spreads.scale = MAX(scale, 20 / MAX(pages->extent.width, pages->extent.height));
    spreads.page = (MwExtent){ceil(spreads.scale * pages->extent.width),
                              ceil(spreads.scale * pages->extent.height)};
    const double pitch = spreads.facing * spreads.page.width + GAP;

    spreads.left = round((view.width - spreads.across * pitch + GAP) / 2);
    return spreads;
}

double mw_spreads_row_height(const MwSpreads *spreads)
{
    return spreads->page.height + FOOT;
}

MwRect mw_spreads_page(const MwSpreads *spreads, guint page)
{
    const guint place = page + spreads->facing - 1;
    const guint spread = place / spreads->facing;
    const guint row = spread / spreads->across;
    const MwPoint corner = {
        spreads->left + spread % spreads->across * (spreads->facing * spreads->page.width + GAP) +
            place % spreads->facing * spreads->page.width,
        GAP + row * mw_spreads_row_height(spreads)};
    return (MwRect){corner.x, corner.y, corner.x + spreads->page.width,
                    corner.y + spreads->page.height};
}

double mw_spreads_height(const MwSpreads *spreads)
{
    return spreads->count ? mw_spreads_page(spreads, spreads->count - 1).bottom + FOOT : 0;
}

guint mw_spreads_first_at(const MwSpreads *spreads, double y)
{
    const double place =
        floor(MAX(y - GAP, 0) / mw_spreads_row_height(spreads)) * spreads->across * spreads->facing;
    return (guint)CLAMP(place - (spreads->facing - 1), 0, spreads->count);
}
