/* All that it takes to make a book on another thread. */
#pragma once

#include "book/book-plan.h"

typedef struct {
    MwDesign *style;
    MwBookPlan plan;
    GPtrArray *own;
} MwBookRequest;

MwBookRequest *mw_book_request_copy(const MwBookRequest *request);
void mw_book_request_free(MwBookRequest *request);
