/* What a line of shell must print, or how it must fail. */
#pragma once

#include "fixture.h"

#define GENERATE "mazewright-cli generate --seed 1 "

static inline void expect_output(const char *line, const char *expected)
{
    g_autofree char *printed = fixture_output("set -e; %s", line);
    g_assert_cmpstr(printed, ==, expected);
}

/* One line on standard error that holds `words`, and nothing else. */
static inline void expect_refusal(const char *line, int status, const char *words)
{
    g_auto(Outcome) outcome = fixture_shell("%s", line);
    const char *line_end = strchr(outcome.err, '\n');
    if (outcome.status != status || *outcome.out || !strstr(outcome.err, words) || !line_end ||
        line_end[1])
        g_error("“%s” ended with %d: %s%s", line, outcome.status, outcome.out, outcome.err);
}
