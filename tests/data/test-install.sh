#!/usr/bin/env bash
# What meson install gives is whole, and its parts find each other.
# shellcheck source=tests/data/tap.sh
. "$(dirname "$0")/tap.sh"

installed() { find "$scratch/root" -path "*/$1" | grep .; }

programs_run() {
    "$(installed bin/mazewright-cli)" generate -o maze.mzw
    "$(installed "bin/$(sed -n 's/^Exec=\([^ ]*\).*/\1/p' "$(installed "$app_id.desktop")")")" --version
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

# The prefix is none that was configured, and GLib knows nothing of it.
editor_starts_anywhere() {
    local bin
    bin=$(dirname "$(installed bin/mazewright)")
    mkdir -p home/.local/share/applications
    printf '[Desktop Entry]\nType=Application\nName=Browser\nExec=sh -c "echo \\\\$0 >%s/opened" %%f\n' "$PWD" \
        >home/.local/share/applications/browser.desktop
    printf '[Default Applications]\ntext/html=browser.desktop\n' >home/mimeapps.list
    # shellcheck disable=SC2016 # the inner shell expands these
    env -u GSETTINGS_SCHEMA_DIR HOME="$PWD/home" XDG_CONFIG_HOME="$PWD/home" GTK_A11Y=none GSK_RENDERER=cairo \
        GSETTINGS_BACKEND=memory DBUS_SESSION_BUS_ADDRESS=disabled: GDK_BACKEND=x11 ASAN_OPTIONS=detect_leaks=0 \
        xvfb-run -a bash -c '"$0" & trap "kill $!" EXIT
            timeout 60 xdotool search --sync --onlyvisible --name Mazewright windowfocus || exit
            for _ in {1..100}; do xdotool key F1 sleep 0.3; test -s opened && break; done' "$bin/mazewright"
    same "$(installed share/doc/mazewright/manual/index.html)" "$(cat opened)"
}

# A confined browser, such as Ubuntu's Firefox, reads nothing else under share.
manual_is_whole() {
    cd "$(installed share/doc/mazewright/manual)"
    same "$(cd "$top/docs" && ls -- *.md | sed 's/md$/html/')" "$(ls -- *.html)"
    grep -ohE '(href|src)="[^"#]+' -- *.html | cut -d '"' -f 2 | grep -v '^http' | xargs ls >/dev/null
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

check 'the manual is whole' manual_is_whole
check 'the editor starts under any prefix, and F1 opens its manual' editor_starts_anywhere
