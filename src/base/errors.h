/* The project's error domain, and allocation that reports instead of aborting. */
#pragma once

#include <gio/gio.h>
#include <glib/gi18n.h>

#define MW_ERROR (mw_error_quark())

typedef enum {
    MW_ERROR_USAGE,      /* a value, or a combination of values, that makes no sense */
    MW_ERROR_LIMIT,      /* past a stated limit, or out of memory */
    MW_ERROR_IMPOSSIBLE, /* a valid request that this maze or page cannot meet */
    MW_ERROR_UNREADABLE, /* a damaged file, or one that holds no maze */
    MW_ERROR_AMBIGUOUS,  /* a matrix in which either digit could be the wall */
    MW_ERROR_GEOMETRY,   /* GEOS has failed */
} MwError;

GQuark mw_error_quark(void);

/* Sets the error. As an expression it is FALSE, so that it can be returned. */
#define mw_fail(error, code, ...) (g_set_error(error, MW_ERROR, code, __VA_ARGS__), FALSE)

/* Zeroed memory for anything that grows with the maze. Free it with g_free(). */
gpointer mw_allocate(gsize count, gsize size, GError **error) G_GNUC_MALLOC;
#define mw_new(Type, count, error) ((Type *)mw_allocate(count, sizeof(Type), error))

/* Checks that this much memory could be allocated now. Call it before filling GLib's arrays, which
 * abort when memory runs out. */
gboolean mw_check_memory(gsize count, gsize size, GError **error);
/* Appends an element, unless memory runs out or `*error` is already set. So the caller can check
 * once after many calls. `error` must not be NULL. */
gboolean mw_array_try_append(GArray *array, gconstpointer element, gsize size, GError **error);
