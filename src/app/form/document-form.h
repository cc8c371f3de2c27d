/* The form of a document's recipe, look and page. */
#pragma once

#include "document/document.h"
#include "form.h"

MwForm mw_document_form(MwDocument *document);
