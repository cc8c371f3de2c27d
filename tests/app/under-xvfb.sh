#!/bin/sh
# Runs a program on a display of its own.
exec xvfb-run --auto-servernum --server-args='-screen 0 1400x1000x24 -noreset' "$@"
