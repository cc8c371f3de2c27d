/* The subcommands of mazewright-cli. Each takes an argument vector that starts with its own
 * name. */
#pragma once

#include "progress.h"

gboolean mw_command_generate(char **arguments, const MwProgress *progress, GError **error);
gboolean mw_command_export(char **arguments, const MwProgress *progress, GError **error);
gboolean mw_command_info(char **arguments, const MwProgress *progress, GError **error);
gboolean mw_command_repair(char **arguments, const MwProgress *progress, GError **error);
gboolean mw_command_book(char **arguments, const MwProgress *progress, GError **error);
gboolean mw_command_worksheets(char **arguments, const MwProgress *progress, GError **error);
gboolean mw_command_list(char **arguments, const MwProgress *progress, GError **error);
