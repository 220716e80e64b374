# Completion for cards. Commands and options come from its own help.
_cards() {
    local word=${COMP_WORDS[COMP_CWORD]} choices
    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --format) choices="png jpeg webp pdf" ;;
    --sheet) choices="a4 letter" ;;
    --fold) choices="half quarter" ;;
    --side) choices="fronts backs" ;;
    --size) choices="default a6 4x6in 5x7in square business playing" ;;
    --template) choices=$(cards new x --template '' 2>&1 | sed -n 's/,//g; s/.*one of //p') ;;
    --printer) choices=$(lpstat -e 2>/dev/null) ;;
    *) if [[ $word == -* ]]; then
        choices=$(cards --help | grep -o -- '--[a-z]*' | sort -u)
    elif ((COMP_CWORD == 1)); then
        choices="$(cards --help | sed -n 's/^ *cards \([a-z][a-z-]*\).*/\1/p')"
    fi ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _cards cards
