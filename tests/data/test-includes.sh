#!/usr/bin/env bash
# No modules include each other in a circle. A module is a source file with its header.
# shellcheck source=tests/data/tap.sh
. "$(dirname "$0")/tap.sh"

# Prints a pair of modules for each include. A name is looked for as the compiler does.
list_includes() {
    local file name folder
    cd "$top/src"
    grep -rHo --include='*.[ch]' '^#include "[^"]*' . | while IFS='"' read -r file name; do
        file=${file%%:*}
        for folder in "${file%/*}" ./*; do
            [ ! -f "$folder/$name" ] || { echo "${file%.?} $folder/${name%.h}" && break; }
        done
    done
}

has_no_circle() {
    (list_includes) >includes
    test "$(wc -l <includes)" -gt 100
    tsort includes
}

check 'no circle of includes' has_no_circle
