#include "mentions.h"

#include "terminal.h"
#include "warnings.h"

void mw_mention_font_problem(const MwDesign *design, const GArray *destinations)
{
    gboolean drawn = FALSE;
    for (guint i = 0; i < destinations->len; i++)
        drawn = drawn ||
                mw_format_is_picture(g_array_index(destinations, MwDestination, i).options.format);
    g_autofree char *problem = mw_describe_font_problem(design, drawn);
    if (problem)
        mw_terminal_mention("%s", problem);
}

void mw_mention_warning(const MwDesign *design, const MwProgress *progress)
{
    g_autofree char *problem = mw_describe_warning(design, progress);
    if (problem)
        mw_terminal_mention("%s", problem);
}

void mw_mention_remark(const char *remark)
{
    mw_terminal_mention("%s", remark);
}
