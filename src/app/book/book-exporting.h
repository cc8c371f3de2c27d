/* Exports a book from its window: first the list of its problems, then the file. */
#pragma once

#include "book-parts.h"

typedef enum {
    MW_EXPORT_PAGES,
    MW_EXPORT_PRINT, /* the pages, to a printer */
    MW_EXPORT_COVER,
    MW_EXPORT_SINGLES, /* a numbered file for each maze and answer */
} MwBookExport;

void mw_book_start_export(MwBookParts *parts, MwBookExport what);
