/* DXF in millimetres, of release 12, which every cutter's program reads. */
#include "writers.h"

/* These are the colours of the layers in the palette of DXF. */
static const guint colors[MW_CUT_LAYERS] = {
    [MW_CUT_MARKS] = 3, [MW_CUT_SOLUTION] = 1, [MW_CUT_PLATE] = 5, [MW_CUT_WALLS] = 7};

static void write_point(MwOutput *output, double x, double y)
{
    mw_output_puts(output, "10\n");
    mw_output_number(output, x);
    mw_output_puts(output, "\n20\n");
    mw_output_number(output, y);
    mw_output_puts(output, "\n30\n0\n");
}

static void write_header(MwOutput *output, const MwCutPlan *plan)
{
    const MwRect bounds = plan->bounds;
    mw_output_puts(output, "0\nSECTION\n2\nHEADER\n9\n$ACADVER\n1\nAC1009\n9\n$INSUNITS\n70\n4\n"
                           "9\n$MEASUREMENT\n70\n1\n9\n$EXTMIN\n");
    write_point(output, 0, 0);
    mw_output_puts(output, "9\n$EXTMAX\n");
    write_point(output, mw_rect_width(bounds), mw_rect_height(bounds));
    mw_output_printf(output,
                     "0\nENDSEC\n0\nSECTION\n2\nTABLES\n0\nTABLE\n2\nLTYPE\n70\n1\n"
                     "0\nLTYPE\n2\nCONTINUOUS\n70\n0\n3\nSolid\n72\n65\n73\n0\n40\n0\n"
                     "0\nENDTAB\n0\nTABLE\n2\nLAYER\n70\n%d\n",
                     MW_CUT_LAYERS);
    for (MwCutLayer layer = 0; layer < MW_CUT_LAYERS; layer++) {
        if (plan->lines[layer]->len > 0)
            mw_output_printf(output, "0\nLAYER\n2\n%s\n70\n0\n62\n%u\n6\nCONTINUOUS\n",
                             mw_cut_layer_name(layer), colors[layer]);
    }
    mw_output_puts(output, "0\nENDTAB\n0\nENDSEC\n");
}

static void write_polyline(MwOutput *output, const GArray *line, const char *layer, MwRect bounds)
{
    const gboolean closed = mw_cut_line_is_closed(line);
    mw_output_printf(output, "0\nPOLYLINE\n8\n%s\n66\n1\n70\n%d\n", layer, closed);
    write_point(output, 0, 0);
    for (guint i = 0; i < line->len - (guint)closed; i++) {
        const MwPoint point = mw_ring_point(line, i);
        mw_output_printf(output, "0\nVERTEX\n8\n%s\n", layer);
        write_point(output, point.x - bounds.left, bounds.bottom - point.y);
    }
    mw_output_printf(output, "0\nSEQEND\n8\n%s\n", layer);
}

void mw_write_dxf(const MwExport *export, MwOutput *output)
{
    const MwCutPlan *plan = export->cut_plan;
    write_header(output, plan);
    mw_output_puts(output, "0\nSECTION\n2\nENTITIES\n");
    for (MwCutLayer layer = 0; layer < MW_CUT_LAYERS; layer++) {
        for (guint i = 0; i < plan->lines[layer]->len; i++)
            write_polyline(output, plan->lines[layer]->pdata[i], mw_cut_layer_name(layer),
                           plan->bounds);
    }
    mw_output_puts(output, "0\nENDSEC\n0\nEOF\n");
}
