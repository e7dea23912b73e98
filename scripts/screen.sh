# shellcheck shell=bash
# Sourced, from the root of the checkout, by the scripts that photograph the real window. It starts the calling script
# again on a virtual screen, with a window manager and a throw-away home folder.
# LLAB_PROGRAM may name a ready program. Nothing is then installed or built.

if [[ -z ${LLAB_HAS_SCREEN:-} ]]; then
    if [[ -z ${LLAB_PROGRAM:-} ]]; then
        scripts/setup look
        scripts/build lagrange-lab
        export LLAB_PROGRAM=build/lagrange-lab
    fi
    LLAB_HAS_SCREEN=1 exec xvfb-run --auto-servernum --server-args="-screen 0 1366x768x24 -noreset" \
        "scripts/$(basename "$0")" "$@"
fi

scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
export HOME=$scratch XDG_RUNTIME_DIR=$scratch LANG=C.UTF-8
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_CACHE_HOME=$scratch/cache
openbox &

# open_window COLORS LANGUAGE [FILE] starts the program as for a new user, and waits for its window.
open_window() {
    rm -rf "$XDG_CONFIG_HOME/lagrange-lab" "$XDG_DATA_HOME"
    mkdir -p "$XDG_CONFIG_HOME/lagrange-lab"
    printf '[General]\ncolors=%s\nlanguage=%s\n' "$1" "$2" >"$XDG_CONFIG_HOME/lagrange-lab/Lagrange Lab.conf"
    "$LLAB_PROGRAM" "${@:3}" </dev/null &
    window=$!
    # The search fails if a window closes meanwhile.
    until xdotool search --onlyvisible --name "$(basename "${3:-Lagrange Lab}")" &>/dev/null; do
        kill -0 "$window"
        sleep 0.1
    done
}

close_window() {
    kill "$window"
    wait "$window" || true
}
