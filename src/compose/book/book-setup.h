/* The settings of a whole book: front and back matter, binding and cover. The title, subtitle,
 * paper and page style are not here, but in the design MwBook.style. */
#pragma once

#include "page-setup.h"

typedef enum {
    MW_LAYOUT_BOOK,
    MW_LAYOUT_CARD,   /* each maze on a sheet that is folded once */
    MW_LAYOUT_SHEETS, /* loose pages that each have the title, and then the answers */
} MwLayoutKind;

typedef struct {
    MwLayoutKind layout;
    guint answers_per_page;
    guint volume;
    char *author, *copyright, *intro, *title_image;
    gboolean belongs_to, contents, certificate;
    char *belongs_to_text, *contents_text, *certificate_text;
    char *maze_label, *answers_label, *volume_label;
    gboolean stars, single_sided, bleed;
    MwLength gutter;
    MwStock stock;
    MwColor cover_color;
    char *cover_image, *back_text;
} MwBookSetup;

extern const MwSchema mw_book_schema;

/* Sets the defaults. Words that are printed in the book, such as "Contents", are translated once
 * here, and do not follow a later change of language. */
void mw_book_setup_init(MwBookSetup *setup);
