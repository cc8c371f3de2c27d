#!/usr/bin/env bash
# The template matches the source, and every language matches the template.
# shellcheck source=tests/data/tap.sh
. "$(dirname "$0")/tap.sh"

# Versions of gettext differ in their comments and flags, so only the messages are compared.
messages() { msgcat --sort-output --no-wrap "$1" 2>/dev/null | sed '/^#/d' | sed '1,/^$/d'; }

up_to_date() {
    echo 'run build-aux/dev translations'
    same "$("$1" "$top/po/$2")" "$("$1" "$2")"
}

# msgcmp refuses missing, empty and fuzzy messages, but looks only at the first plural form.
is_complete() {
    msgfmt --check --output-file=/dev/null "$1"
    msgcmp --no-fuzzy-matching "$1" "$top/po/mazewright.pot"
    same 'empty forms: 0' "empty forms: $(msgattrib --no-obsolete "$1" | msgexec 0 | grep -zcx '')"
}

languages=$(sed 's/#.*//' "$top/po/LINGUAS" | xargs -rn 1 | sort)

check 'strings are extracted' silent "$top/build-aux/extract-strings" .
check 'POTFILES is up to date' up_to_date cat POTFILES
check 'the template is up to date' up_to_date messages mazewright.pot
check 'LINGUAS names every catalogue' same "$languages" \
    "$(find "$top/po" -name '*.po' -exec basename {} .po \; | sort)"
for language in $languages; do
    check "$language is complete" is_complete "$top/po/$language.po"
done
