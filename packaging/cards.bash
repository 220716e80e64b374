# Completion for cards, which says itself what may come next.
_cards() {
    local word=${COMP_WORDS[COMP_CWORD]} choices
    if [[ ${COMP_WORDS[COMP_CWORD - 1]} == --printer ]]; then
        choices=$(lpstat -e 2>/dev/null)
    else
        choices=$(cards --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}")
    fi
    # Options are offered only after a dash, so that file names complete otherwise.
    [[ $word == -* ]] || choices=$(grep -v '^-' <<<"$choices")
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _cards cards
