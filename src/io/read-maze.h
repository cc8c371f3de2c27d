/* Opens any maze that we can read. The content decides what it is, never the name. */
#pragma once

#include "export-types.h"

#define MW_WALL_DIGIT_UNKNOWN (-1)

typedef struct {
    MwDesign *design;
    gboolean imported; /* it is not a .mzw file, so Save must not overwrite it */
    MwFormat format;   /* the export format that is most like the file, or MW_FORMATS */
    char *notice;      /* something that the user should be told, or NULL */
    guint wall_digit;  /* the file's wall digit; the design keeps the default, as scripts expect */
} MwReading;

/* Wraps a maze that was read from a picture, and takes ownership of it. */
MwReading *mw_reading_new(MwMaze *maze);
void mw_reading_free(MwReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MwReading, mw_reading_free)

/* What a saved book starts with. */
#define MW_BOOK_MAGIC "Mazewright book"

/* Whether the bytes look like a saved book, even a damaged or truncated one. */
gboolean mw_is_book_file(GBytes *bytes);

/* What the user says of a file that could be read in more than one way. */
typedef struct {
    int wall_digit; /* without it, a matrix of digits may fail with MW_ERROR_AMBIGUOUS */
    MwSize size;    /* of the maze in a picture; 0 columns to detect it */
} MwReadHints;

#define MW_NO_HINTS ((MwReadHints){MW_WALL_DIGIT_UNKNOWN, {0, 0}})

MwReading *mw_read_bytes(GBytes *bytes, MwReadHints hints, const MwProgress *progress,
                         GError **error);
/* "-" is standard input. The error names the file. */
MwReading *mw_read_path(const char *path, MwReadHints hints, const MwProgress *progress,
                        GError **error);
