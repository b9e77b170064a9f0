# Bash completion for selvage. It asks the program for its commands, options and games.

_selvage_words() {
    local program=$1 command=${COMP_WORDS[1]} current=$2 previous=$3
    if ((COMP_CWORD == 1)) || [[ $command == help ]]; then
        "$program" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p'
    elif [[ $current == -* ]]; then
        "$program" "$command" --help | sed -n 's/^  \(-., \)\?\(--[a-z-]\+\).*/\2/p'
    elif [[ $previous == --to ]]; then
        printf '%s\n' "${current%"${current##*,}"}"{md,tex,html,pdf}
    elif [[ $previous == "$command" || $command == compare ]] &&
        "$program" "$command" --help | grep -q '^  selvage .* GAME'; then
        "$program" games | sed -n 's/^\([a-z][a-z-]*\).*/\1/p'
    fi
}

_selvage() {
    local -a files=()
    mapfile -t COMPREPLY < <(compgen -W "$(_selvage_words "$@" 2>/dev/null)" -- "$2")
    if ((COMP_CWORD > 1)) && [[ $2 != -* && $3 != --to ]]; then
        mapfile -t files < <(compgen -d -- "$2"; compgen -f -X '!*.*md' -- "$2")
        COMPREPLY+=("${files[@]}")
    fi
}

complete -o filenames -o default -F _selvage selvage
