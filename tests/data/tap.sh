# shellcheck shell=bash disable=SC2034
# What the shell tests share. Each runs in a scratch folder, and reports in TAP.
set -uo pipefail

top=$(realpath "$G_TEST_SRCDIR/..")
build=$G_TEST_BUILDDIR
app_id=org.mazewright.Mazewright
scratch=$(mktemp -d)
checks=0
trap 'rm -rf "$scratch"; echo "1..$checks"' EXIT
cd "$scratch" || exit

# Usage: check NAME COMMAND...
# The command stops at its first failing step, and only then is its output shown.
check() {
    local output status
    output=$(
        set -e
        "${@:2}" 2>&1
    )
    status=$?
    checks=$((checks + 1))
    if [ $status = 0 ]; then
        echo "ok $checks $1"
    else
        echo "not ok $checks $1"
        echo "$1: $output" >&2
    fi
}

same() { diff <(echo "$1") <(echo "$2"); }

# For tools that warn and still succeed.
silent() {
    local output
    output=$("$@" 2>&1) || output+=" (status $?)"
    same '' "$output"
}
