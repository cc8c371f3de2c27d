/* The forms of a book's sidebar. The parts must outlive them. */
#pragma once

#include "book-parts.h"
#include "form/form.h"

MwForm mw_whole_book_form(MwBookParts *parts);
/* These two show the section and the maze that are selected in the view. */
MwForm mw_section_form(MwBookParts *parts);
MwForm mw_puzzle_form(MwBookParts *parts);
