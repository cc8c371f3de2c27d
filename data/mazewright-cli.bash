# Bash completion for mazewright-cli. The words come from the program, so that they cannot go stale.
# shellcheck shell=bash

# The words that may stand after the given ones; fails where a file name belongs.
_mazewright_cli_words() {
    local program=$1 command=$2 previous=$3 current=$4 topic=
    case $previous in
    --grid | --algorithm | --shape | --format | --page | --preset) topic=${previous#--}s ;;
    --entry | --exit) topic=places ;;
    --difficulty) topic=difficulties ;;
    esac
    local help placeholder='' described=''
    if [[ $command ]]; then
        help=$(LC_ALL=C "$program" "$command" --help) || return 0
        [[ $previous == -* && $help =~ " $previous"(, --[a-z-]+)?=([A-Z]+)([^$'\n']*) ]] &&
            placeholder=${BASH_REMATCH[2]} described=${BASH_REMATCH[3]}
    fi
    if [[ ! $command ]]; then
        LC_ALL=C "$program" --help | sed -n 's/^  \([a-z][a-z-]*\) .*/\1/p'
        echo --help --version
    elif [[ $placeholder == FILE ]]; then
        return 1
    elif [[ $topic ]]; then
        "$program" list "$topic"
    elif [[ $placeholder ]]; then
        [[ $placeholder != NAME ]] || sed -n 's/.*(\(.*\))$/\1/p' <<<"$described" | tr -d ,
    elif [[ $current == -* ]]; then
        sed -n 's/^  \(-., \)\{0,1\}\(--[a-z0-9-]*\).*/\2/p' <<<"$help"
    elif [[ $command == list ]]; then
        [[ $previous != list ]] || LC_ALL=C "$program" list | sed -n 's/:$//p' | tr '[:upper:]' '[:lower:]'
    else
        return 1
    fi
    return 0
}

_mazewright_cli() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 command='' words
    ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}
    # Bash splits --grid=hex into three words.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    COMPREPLY=()
    if words=$(_mazewright_cli_words "$program" "$command" "$previous" "$current" 2>/dev/null); then
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    else
        compopt -o default
    fi
}

complete -F _mazewright_cli mazewright-cli
