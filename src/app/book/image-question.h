/* Asks which picture goes where, in a book whose images had to be guessed. */
#pragma once

#include "book-parts.h"

void mw_ask_about_images(MwBookParts *parts);
