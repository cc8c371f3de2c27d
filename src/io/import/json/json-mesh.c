#include "json-mesh.h"

/* No valid coordinate is this large. Bad numbers become this value, so that the mesh is refused. */
#define FARTHEST 1e5

JsonNode *mw_json_item(JsonNode *node, guint index)
{
    JsonArray *array = node && JSON_NODE_HOLDS_ARRAY(node) ? json_node_get_array(node) : NULL;
    return array && index < json_array_get_length(array) ? json_array_get_element(array, index)
                                                         : NULL;
}

const char *mw_json_text(JsonNode *node)
{
    return node && json_node_get_value_type(node) == G_TYPE_STRING ? json_node_get_string(node)
                                                                   : "";
}

int mw_json_count(JsonNode *node)
{
    if (!node || json_node_get_value_type(node) != G_TYPE_INT64)
        return -1;
    const gint64 number = json_node_get_int(node);
    return number >= 0 && number <= G_MAXINT ? (int)number : -1;
}

MwPosition mw_json_position(JsonNode *node)
{
    return (MwPosition){mw_json_count(mw_json_item(node, 0)), mw_json_count(mw_json_item(node, 1))};
}

JsonNode *mw_json_member(JsonNode *node, const char *name)
{
    return node && JSON_NODE_HOLDS_OBJECT(node)
               ? json_object_get_member(json_node_get_object(node), name)
               : NULL;
}

static double coordinate_of(JsonNode *node)
{
    const GType type = node ? json_node_get_value_type(node) : G_TYPE_INVALID;
    const double value =
        type == G_TYPE_DOUBLE || type == G_TYPE_INT64 ? json_node_get_double(node) : FARTHEST;
    return fabs(value) < FARTHEST ? value : FARTHEST;
}

static MwSpot spot_of(JsonNode *node)
{
    return mw_spot_near(
        (MwPoint){coordinate_of(mw_json_item(node, 0)), coordinate_of(mw_json_item(node, 1))});
}

static void read_form(JsonNode *form, MwMeshDraft *draft)
{
    JsonNode *corners = mw_json_member(form, "corners");
    JsonNode *corner = NULL;
    mw_mesh_draft_add_cell(draft, mw_json_position(mw_json_member(form, "cell")),
                           spot_of(mw_json_member(form, "center")));
    for (guint i = 0; (corner = mw_json_item(corners, i)); i++) {
        const int side = mw_json_count(mw_json_item(corner, 3));
        const int via = mw_json_count(mw_json_item(corner, 4));
        mw_mesh_draft_add_corner(
            draft, (MwDraftCorner){spot_of(corner), mw_json_position(mw_json_item(corner, 2)),
                                   (guint8)(side < 0 ? MW_NO_SIDE : MIN((guint)side, G_MAXUINT8)),
                                   (guint8)CLAMP(via, 0, G_MAXUINT8)});
    }
    for (guint i = 0; (corner = mw_json_item(mw_json_member(form, "turns"), i)); i++)
        mw_mesh_draft_add_turn(draft, spot_of(corner),
                               (guint)mw_json_count(mw_json_item(corner, 2)));
}

void mw_json_read_mesh(JsonNode *mesh, MwMeshDraft *draft, MwSize *size)
{
    const MwPosition stated = mw_json_position(mw_json_member(mesh, "size"));
    JsonNode *lettered = mw_json_member(mesh, "lettered");
    JsonNode *item = NULL;
    *size = (MwSize){(guint)MAX(stated.column, 1), (guint)MAX(stated.row, 1)};
    draft->notes.lettered = lettered && json_node_get_value_type(lettered) == G_TYPE_BOOLEAN &&
                            json_node_get_boolean(lettered);
    for (guint i = 0; (item = mw_json_item(mw_json_member(mesh, "bridges"), i)); i++) {
        g_ptr_array_add(draft->notes.bridges, mw_polyline_new());
        for (guint k = 0; mw_json_item(item, k); k++)
            mw_polyline_add(draft->notes.bridges->pdata[i],
                            mw_spot_point(spot_of(mw_json_item(item, k))));
    }
    for (guint i = 0; (item = mw_json_item(mw_json_member(mesh, "forms"), i)); i++)
        read_form(item, draft);
}
