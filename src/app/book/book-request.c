#include "book-request.h"

MwBookRequest *mw_book_request_copy(const MwBookRequest *request)
{
    MwBookRequest *copy = g_new0(MwBookRequest, 1);
    copy->style = mw_design_copy(request->style);
    mw_settings_copy(&mw_book_schema, &copy->plan, &request->plan);
    copy->own = g_ptr_array_new_with_free_func((GDestroyNotify)mw_design_free);
    for (guint i = 0; request->own && i < request->own->len; i++)
        g_ptr_array_add(copy->own, mw_design_copy(request->own->pdata[i]));
    return copy;
}

void mw_book_request_free(MwBookRequest *request)
{
    mw_design_free(request->style);
    mw_settings_clear(&mw_book_schema, &request->plan);
    g_ptr_array_unref(request->own);
    g_free(request);
}
