/* Reads a saved maze (.mzw), which is a versioned key file. docs/formats.md describes it. */
#pragma once

#include "design.h"

#define MW_MZW_VERSION 5
#define MW_MZW_GROUP "Mazewright"

/* A cell is written as the character at the index of its open sides. */
#define MW_MZW_ALPHABET "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/"
#define MW_MZW_SOLID '.'
/* This bit marks a crossing. It is free because the cells of a weave have only four sides. */
#define MW_MZW_CROSSING 16U

/* The checksum runs over the names and raw values, so that line ends and comments do not matter. */
guint32 mw_mzw_sum(guint32 sum, const char *group, const char *key, const char *value);
guint32 mw_mzw_sum_file(GKeyFile *file);

/* Whether the bytes look like a saved maze, even a damaged or truncated one. */
gboolean mw_mzw_recognise(GBytes *bytes);

/* Returns NULL if any part of the file is invalid. */
MwDesign *mw_mzw_read(GBytes *bytes, GError **error);
