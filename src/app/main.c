#include "application.h"
#include "startup.h"

int main(int argc, char **argv)
{
    mw_start_up();
    g_autoptr(MwApplication) application = mw_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
