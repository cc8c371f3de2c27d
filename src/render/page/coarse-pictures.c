#include "coarse-pictures.h"

#include "image/image-detail.h"

double mw_image_dpi(cairo_surface_t *image, double side)
{
    return mw_image_true_side(image) / side * MW_MM_PER_INCH;
}

static void clear_picture(gpointer picture)
{
    g_free(((MwCoarsePicture *)picture)->name);
}

static void add_if_coarse(GArray *pictures, const char *role, cairo_surface_t *image, MwRect box,
                          double cell_size)
{
    if (!image || mw_rect_width(box) <= 0)
        return;
    const double dpi =
        mw_image_dpi(image, MAX(mw_rect_width(box), mw_rect_height(box)) * cell_size);
    if (dpi < MW_USUAL_DPI)
        g_array_append_vals(pictures, &(MwCoarsePicture){role, g_strdup(mw_image_name(image)), dpi},
                            1);
}

GArray *mw_scene_find_coarse_pictures(const MwScene *scene, double cell_size)
{
    /* Translators: each of these starts the sentence "%s has %.0f dpi ...". */
    static const char *const ends[MW_ENDS] = {N_("The entry image"), N_("The exit image")};
    GArray *pictures = g_array_new(FALSE, FALSE, sizeof(MwCoarsePicture));
    g_array_set_clear_func(pictures, clear_picture);
    for (guint i = 0; i < scene->marker_count; i++) {
        const MwMarker *marker = &scene->markers[i];
        add_if_coarse(pictures, ends[marker->end], marker->image, marker->label_box, cell_size);
    }
    add_if_coarse(pictures, N_("The image of the outline"), scene->art, scene->art_box, cell_size);
    MW_FOR_EACH_ITEM (item, scene->items.layer, MW_KIND(MW_ITEM_ROOM) | MW_KIND(MW_ITEM_PICTURE)) {
        cairo_surface_t *image = mw_placed_items_image(&scene->items, item);
        add_if_coarse(pictures,
                      item->kind == MW_ITEM_ROOM ? N_("The room image") : N_("A placed picture"),
                      image, mw_item_area(image, item->box), cell_size);
    }
    return pictures;
}

char *mw_coarse_picture_describe(const MwCoarsePicture *picture)
{
    return g_strdup_printf(_("%s has %.0f dpi where 300 are needed; take one %.1f times as wide"),
                           _(picture->role), floor(picture->dpi),
                           ceil(10 * MW_USUAL_DPI / picture->dpi) / 10);
}

GStrv mw_sheet_describe_coarse_pictures(const MwSheetLayout *sheet)
{
    g_autoptr(GStrvBuilder) remarks = g_strv_builder_new();
    g_autoptr(GArray) pictures =
        mw_scene_find_coarse_pictures(&sheet->scene, sheet->placement.scale);
    for (guint i = 0; i < pictures->len && mw_page_is_trim(&sheet->scene.design->page); i++) {
        g_autofree char *remark =
            mw_coarse_picture_describe(&g_array_index(pictures, MwCoarsePicture, i));
        g_strv_builder_add(remarks, remark);
    }
    return g_strv_builder_end(remarks);
}
