#include "mzw-mesh.h"

#include "import/text/lines.h"

/* The limit on numbers in a mesh, chosen so that the sum of two cannot overflow. */
#define LARGEST 100000000

typedef struct {
    const char *next;
    gboolean valid;
} Numbers;

static gboolean has_more(const Numbers *numbers)
{
    return numbers->valid && numbers->next[strspn(numbers->next, " \t\r")] != '\0';
}

static gint32 take(Numbers *numbers)
{
    char *end = NULL;
    const gint64 value = g_ascii_strtoll(numbers->next, &end, 10);
    numbers->valid =
        numbers->valid && end != numbers->next && value >= -LARGEST && value <= LARGEST;
    numbers->next = end;
    return numbers->valid ? (gint32)value : 0;
}

static MwSpot take_spot(Numbers *numbers, MwSpot origin)
{
    const gint32 x = origin.x + take(numbers);
    return (MwSpot){x, origin.y + take(numbers)};
}

static void read_cell(Numbers *numbers, int row, MwMeshDraft *draft)
{
    const MwPosition position = {take(numbers), row};
    const MwSpot center = take_spot(numbers, (MwSpot){0, 0});
    mw_mesh_draft_add_cell(draft, position, center);
    for (gint32 left = take(numbers); left > 0 && numbers->valid; left--) {
        MwDraftCorner corner = {take_spot(numbers, center), MW_OUTSIDE};
        const gint32 side = take(numbers);
        corner.side = (guint8)((guint)side & MW_NO_SIDE);
        if (side < MW_MZW_ON_OUTLINE) {
            const MwSpot beyond = take_spot(numbers, (MwSpot){position.column, row});
            corner.beyond = (MwPosition){beyond.x, beyond.y};
            corner.via = (guint8)take(numbers);
        }
        mw_mesh_draft_add_corner(draft, corner);
    }
    for (gint32 left = take(numbers); left > 0 && numbers->valid; left--) {
        const MwSpot at = take_spot(numbers, center);
        mw_mesh_draft_add_turn(draft, at, (guint)take(numbers));
    }
}

static void read_bridge(Numbers *numbers, MwOutlineNotes *notes)
{
    GArray *ring = mw_polyline_new();
    g_ptr_array_add(notes->bridges, ring);
    for (gint32 left = take(numbers); left > 0 && numbers->valid; left--)
        mw_polyline_add(ring, mw_spot_point(take_spot(numbers, (MwSpot){0, 0})));
}

static void read_chain(Numbers *numbers, MwOutlineNotes *notes)
{
    for (guint i = 0; i < G_N_ELEMENTS(notes->end_letters); i++) {
        const MwPoint first = mw_spot_point(take_spot(numbers, (MwSpot){0, 0}));
        const MwPoint last = mw_spot_point(take_spot(numbers, (MwSpot){0, 0}));
        notes->end_letters[i] = (MwRect){first.x, first.y, last.x, last.y};
    }
    notes->ends_leftward = take(numbers) != 0;
}

static gboolean read_key(const char *key, Numbers *numbers, MwMeshDraft *draft)
{
    guint64 row = 0;
    if (g_ascii_string_to_unsigned(key, 10, 0, MW_MAX_SIDE_LENGTH, &row, NULL)) {
        while (has_more(numbers))
            read_cell(numbers, (int)row, draft);
    } else if (g_str_equal(key, "bridges")) {
        while (has_more(numbers))
            read_bridge(numbers, &draft->notes);
    } else if (g_str_equal(key, "image")) {
        for (guint i = 0; i < G_N_ELEMENTS(draft->notes.image); i++)
            draft->notes.image[i] = take_spot(numbers, (MwSpot){0, 0});
    } else if (g_str_equal(key, "chain")) {
        read_chain(numbers, &draft->notes);
    } else if (g_str_equal(key, "lettered")) {
        draft->notes.lettered = take(numbers) != 0;
    } else if (g_str_equal(key, "painted")) {
        draft->notes.painted = take(numbers) != 0;
    }
    return numbers->valid;
}

gboolean mw_mzw_read_mesh(GKeyFile *file, MwMeshDraft *draft, GError **error)
{
    g_auto(GStrv) keys = g_key_file_get_keys(file, MW_MZW_MESH_GROUP, NULL, NULL);
    for (char **key = keys; key && *key; key++) {
        g_autofree char *text = g_key_file_get_value(file, MW_MZW_MESH_GROUP, *key, NULL);
        if (!read_key(*key, &(Numbers){text, TRUE}, draft))
            return mw_refuse(error, _("The forms of the cells do not fit together"));
    }
    return TRUE;
}
