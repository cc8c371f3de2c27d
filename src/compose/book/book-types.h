/* A finished book: what book.c makes, and book-pages.c draws. */
#pragma once

#include "book-plan.h"
#include "page-source.h"
#include "solution-path.h"

typedef struct {
    MwDesign *design;
    MwSolutionPath *solution;
    double difficulty;
    gboolean generated;
} MwPuzzle;

typedef struct {
    MwPageSource pages;
    MwDesign *style;
    MwBookPlan plan;
    GPtrArray *puzzles; /* of MwPuzzle */
    MwDesign *emblem;   /* the maze on the title page, if there is one */
    guint first_puzzle_page, first_answer_page;
    double inside_margin, outside_margin;
    MwColor text_color;
} MwBook;
