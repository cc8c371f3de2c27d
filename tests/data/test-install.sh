#!/usr/bin/env bash
# What meson install gives is whole, and its parts find each other.
# shellcheck source=tests/data/tap.sh
. "$(dirname "$0")/tap.sh"

installed() { find "$scratch/root" -path "*/$1" | grep .; }

programs_run() {
    "$(installed mazewright-cli | grep -v completions)" generate -o maze.mzw
    "$(installed "$(sed -n 's/^Exec=\([^ ]*\).*/\1/p' "$(installed "$app_id.desktop")")")" --version
}

type_of() {
    XDG_DATA_HOME=$scratch XDG_DATA_DIRS=$scratch gio info -a standard::content-type "$1" |
        sed -n 's/.*content-type: //p'
}

saved_mazes_open_in_the_editor() {
    local type
    type=$(sed -n 's/^MimeType=\(.*\);/\1/p' "$(installed "$app_id.desktop")")
    install -D -t mime/packages "$(installed "mime/packages/$app_id.mime.xml")"
    XDG_DATA_HOME=$scratch silent update-mime-database mime
    cp maze.mzw no-extension
    echo 'damaged' >damaged.mzw
    echo '[Other]' >other
    "$(installed bin/mazewright-cli)" book --seed 1 --count 1 -o book.mzb
    mv book.mzb book
    same "$type" "$(type_of no-extension);$(type_of book)"
    same "${type%;*}" "$(type_of damaged.mzw)"
    same text/plain "$(type_of other)"
}

check 'meson install' meson install -C "$build" --no-rebuild --destdir "$scratch/root"
for file in "applications/$app_id.desktop" "metainfo/$app_id.metainfo.xml" \
    "icons/hicolor/scalable/apps/$app_id.svg" "icons/hicolor/symbolic/apps/$app_id-symbolic.svg" \
    "glib-2.0/schemas/$app_id.gschema.xml" man1/mazewright.1 man1/mazewright-cli.1 \
    bash-completion/completions/mazewright-cli; do
    check "$file" installed "$file"
done
check 'both programs run' programs_run
check 'saved mazes and books open in the editor' saved_mazes_open_in_the_editor
