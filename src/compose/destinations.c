#include "destinations.h"

#include "input-file.h"

#include <unistd.h>

static void clear_destination(gpointer destination)
{
    g_free(((MwDestination *)destination)->path);
}

GArray *mw_destinations_new(void)
{
    GArray *destinations = g_array_new(FALSE, FALSE, sizeof(MwDestination));
    g_array_set_clear_func(destinations, clear_destination);
    return destinations;
}

static void append(GArray *destinations, const char *path, MwExportOptions options)
{
    const MwDestination destination = {g_strdup(path), options};
    g_array_append_val(destinations, destination);
}

void mw_destinations_add(GArray *destinations, const char *path, MwExportOptions options)
{
    gboolean needs_tiles = options.format == MW_FORMAT_TMX && options.tile_set;
    for (guint i = 0; i < destinations->len; i++)
        needs_tiles = needs_tiles && g_array_index(destinations, MwDestination, i).options.format !=
                                         MW_FORMAT_TILE_SET;
    append(destinations, path, options);
    options.format = MW_FORMAT_TILE_SET;
    if (needs_tiles)
        append(destinations, options.tile_set, options);
}

gboolean mw_destination_is_series(const MwDestination *destination)
{
    return destination->list ? mw_has_placeholder(destination->path)
                             : strstr(destination->path, "{n}") != NULL;
}

static char *fill_in(const MwDestination *destination, const char *name, guint index)
{
    if (!name || index == MW_UNNUMBERED)
        return g_strdup(name);
    if (destination->list)
        return mw_list_file_name(destination->list, index, name);
    GString *filled = g_string_new(name);
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    g_string_replace(filled, "{n}", number, 0);
    return g_string_free(filled, FALSE);
}

char *mw_destination_path(const MwDestination *destination, guint index)
{
    return fill_in(destination, destination->path, index);
}

/* Returns the path of `to` relative to the file `from`. The two can then be moved together, and no
 * folder of the user's is revealed. */
static char *relative_path(const char *from, const char *to)
{
    g_autoptr(GFile) target = g_file_new_for_path(to);
    g_autoptr(GFile) folder = g_file_new_for_path(from);
    GString *way = g_string_new(NULL);
    for (;; g_string_append(way, "../")) {
        g_autoptr(GFile) parent = g_file_get_parent(folder);
        g_autofree char *rest = parent ? g_file_get_relative_path(parent, target) : g_strdup(to);
        if (rest)
            return g_string_free(g_string_append(way, rest), FALSE);
        g_set_object(&folder, parent);
    }
}

MwExportOptions mw_destination_options(const MwDestination *destination, guint index)
{
    g_autofree char *path = mw_destination_path(destination, index);
    MwExportOptions options = destination->options;
    g_autofree char *name = fill_in(destination, options.c_name, index);
    g_autofree char *tiles = fill_in(destination, options.tile_set, index);
    g_autofree char *relative = tiles ? relative_path(path, tiles) : NULL;
    options.c_name = g_intern_string(name);
    options.tile_set = g_intern_string(relative);
    return options;
}

/* The table of files maps an input to its `own_format`, and an output to one of these. */
enum {
    WRITTEN = MW_FORMATS + 1,
    WRITTEN_AS_STREAM,
};

static gboolean claim(GHashTable *files, const char *path, MwFormat format, GError **error)
{
    g_autofree char *identity = mw_file_identity(path, STDOUT_FILENO);
    const guint use = g_str_equal(path, "-") ? WRITTEN_AS_STREAM : WRITTEN;
    gpointer value = NULL;
    const gboolean known = identity && g_hash_table_lookup_extended(files, identity, NULL, &value);
    const guint earlier = GPOINTER_TO_UINT(value);
    if (known && earlier != format && !(earlier == use && use == WRITTEN_AS_STREAM)) {
        g_set_error_literal(error, MW_ERROR, MW_ERROR_USAGE,
                            earlier >= WRITTEN
                                ? _("The file is named twice")
                                : _("The file is also read, and would be lost; write to another"));
        mw_prefix_path(error, path);
        return FALSE;
    }
    if (identity)
        g_hash_table_replace(files, g_steal_pointer(&identity), GUINT_TO_POINTER(use));
    return TRUE;
}

gboolean mw_destinations_check(const GArray *destinations, guint count, const GArray *sources,
                               GError **error)
{
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; sources && i < sources->len; i++) {
        const MwSource source = g_array_index(sources, MwSource, i);
        char *identity = mw_file_identity(source.path, STDIN_FILENO);
        if (identity)
            g_hash_table_replace(files, identity, GUINT_TO_POINTER(source.own_format));
    }
    for (guint i = 0; i < destinations->len; i++) {
        const MwDestination *destination = &g_array_index(destinations, MwDestination, i);
        const guint numbers = mw_destination_is_series(destination) ? MAX(count, 1) : 1;
        for (guint index = 0; index < numbers; index++) {
            g_autofree char *path = mw_destination_path(destination, count ? index : MW_UNNUMBERED);
            if (!claim(files, path, destination->options.format, error))
                return FALSE;
        }
    }
    return TRUE;
}
