#!/usr/bin/env bash
# What Tab offers after mazewright-cli.
# shellcheck source=tests/data/tap.sh
. "$(dirname "$0")/tap.sh"
# shellcheck source=data/mazewright-cli.bash
. "$top/data/mazewright-cli.bash"

cli=$build/mazewright-cli

# The real one works only inside Readline.
compopt() { [ "$*" != '-o default' ] || echo '<files>'; }

# Calls the function as Bash does with the cursor after the last word.
offers() {
    local function current=${*: -1}
    COMP_WORDS=("$cli" "$@")
    COMP_CWORD=$#
    read -r _ _ function _ < <(complete -p mazewright-cli)
    if [ "$current" = = ]; then current=; fi
    "$function" "$cli" "$current" "${COMP_WORDS[-2]}" || true
    echo "${COMPREPLY[*]}"
}

expect() { check "${*:2} gives $1" same "$1" "$(offers "${@:2}")"; }

expect 'generate' gen
expect '--version' --v
expect '--algorithm' generate --alg
expect '--output' generate --ou
expect '' info --alg
expect 'hex' generate --grid h
expect 'hex' generate --grid = h
expect "$("$cli" list grids | xargs)" generate --grid =
expect 'corridors cut' generate --walls c
expect 'grids' list g
expect '' list grids ''
expect '' generate --seed ''
expect '' nonsense --
expect '<files>' info ''
expect '<files>' generate -o ''
expect '<files>' generate --output = ma
expect '<files>' export --solution ''

every_command_has_options() {
    local command
    for command in $(offers ''); do
        [[ $command == -* || " $(offers "$command" --) " == *' --help '* ]]
    done
}

every_topic_completes_an_option() {
    local option topic values
    values=$(for option in $(offers generate --); do offers generate "$option" ''; done)
    for topic in $(offers list ''); do
        echo "$topic"
        grep -Fx -- "$("$cli" list "$topic" | xargs)" <<<"$values"
    done
}

check 'every command has options' every_command_has_options
check 'every topic completes an option' every_topic_completes_an_option
