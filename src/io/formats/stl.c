/* Binary STL in millimetres, with the plate's corner at the origin and the walls upward. */
#include "writers.h"

static void write_vertex(MwOutput *output, MwVertex vertex)
{
    const float values[] = {(float)vertex.x, (float)vertex.y, (float)vertex.z};
    guint32 bits[G_N_ELEMENTS(values)];
    memcpy(bits, values, sizeof bits);
    for (guint i = 0; i < G_N_ELEMENTS(bits); i++)
        bits[i] = GUINT32_TO_LE(bits[i]);
    mw_output_write(output, bits, sizeof bits);
}

static MwVertex normal_of(const MwVertex *corners)
{
    const MwVertex a = {corners[1].x - corners[0].x, corners[1].y - corners[0].y,
                        corners[1].z - corners[0].z};
    const MwVertex b = {corners[2].x - corners[0].x, corners[2].y - corners[0].y,
                        corners[2].z - corners[0].z};
    const MwVertex normal = {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    const double length =
        MAX(sqrt(normal.x * normal.x + normal.y * normal.y + normal.z * normal.z), 1e-30);
    return (MwVertex){normal.x / length, normal.y / length, normal.z / length};
}

void mw_write_stl(const MwExport *export, MwOutput *output)
{
    static const char header[80] = "A maze by Mazewright, in millimetres";
    const MwCutPlan *plan = export->cut_plan;
    const guint32 count = GUINT32_TO_LE(plan->facets->len);
    mw_output_write(output, header, sizeof header);
    mw_output_write(output, &count, sizeof count);
    for (guint i = 0; i < plan->facets->len; i++) {
        MwVertex corners[3];
        /* STL has y upward, and corners that run the other way round. */
        for (guint k = 0; k < 3; k++) {
            const MwVertex own = g_array_index(plan->facets, MwFacet, i).corners[2 - k];
            corners[k] = (MwVertex){own.x - mw_relief_round(plan->bounds.left),
                                    mw_relief_round(plan->bounds.bottom) - own.y, own.z};
        }
        write_vertex(output, normal_of(corners));
        for (guint k = 0; k < 3; k++)
            write_vertex(output, corners[k]);
        mw_output_write(output, &(guint16){0}, sizeof(guint16));
    }
}
