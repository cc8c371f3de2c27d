#!/usr/bin/env bash
# Each desktop file passes the validator of its format.
# shellcheck source=tests/data/tap.sh
. "$(dirname "$0")/tap.sh"

# The project has no web site, which is the one complaint that we accept.
metainfo_is_valid() {
    sed 's|</component>|<url type="homepage">https://mazewright.invalid/</url>&|' \
        "$build/data/$app_id.metainfo.xml" >"$app_id.metainfo.xml"
    appstreamcli validate --no-net "$app_id.metainfo.xml"
}

metainfo_has_this_release() {
    same "$("$build/mazewright-cli" --version)" \
        "mazewright-cli $(xmllint --xpath 'string(//release/@version)' "$build/data/$app_id.metainfo.xml")"
}

examples_work() {
    sed -n '/^\.EX/,/^\.EE/{/^\./d; s/\\-/-/g; p}' "$top/data/mazewright-cli.1" >examples
    test -s examples
    PATH=$build:$PATH bash -e examples
}

check 'desktop entry' silent desktop-file-validate "$build/data/$app_id.desktop"
check 'metainfo' metainfo_is_valid
check 'metainfo names this release' metainfo_has_this_release
check 'schema' silent glib-compile-schemas --strict --dry-run "$top/data"
check 'MIME type and icons' xmllint --noout "$build/data/$app_id.mime.xml" "$top"/data/*.svg
for page in "$top"/data/*.1; do
    check "${page##*/}" silent groff -man -Tutf8 -ww -z "$page"
done
check 'examples in the man page' examples_work
check 'no test depends on what the build found' same '' "$(grep -rlE 'required: false|disabler' --include=meson.build "$top/tests")"
check 'completion' bash -n "$top/data/mazewright-cli.bash"
