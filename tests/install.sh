#!/usr/bin/env bash
# Installs Fairroll as a stranger would, from the packaged crate and from a git URL, and checks that
# each binary plays and serves its page with no file beside it. It tests the last commit.
#
#     tests/install.sh [OPTION...]      the options go to `cargo install`, such as --debug
#
# It needs git and curl. Set CARGO_TARGET_DIR to reuse dependencies that are already built.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/.." && pwd)
loopback=$([ "$(uname)" = Linux ] && echo lo || echo lo0)
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$work"' EXIT
mkdir -p "${CARGO_TARGET_DIR:=$work/target}"
CARGO_TARGET_DIR=$(cd "$CARGO_TARGET_DIR" && pwd)
export CARGO_TARGET_DIR
trap 'echo "$0: failed at line $LINENO" >&2' ERR

cd "$work"
git clone --quiet "$checkout" clone
(cd clone && cargo package --quiet --locked --no-verify --target-dir "$work/packaged")
mkdir unpacked
tar -xzf packaged/package/fairroll-*.crate -C unpacked --strip-components 1
cargo install --quiet --locked --root from-package --path unpacked "$@"
cargo install --quiet --locked --root from-git --git "file://$work/clone" "$@"
rm -rf clone packaged unpacked

field() { sed -n "s/.*\"$1\":\"\([^\"]*\)\".*/\1/p"; }

for source in from-package from-git; do
    fairroll=$work/$source/bin/fairroll
    export FAIRROLL_DATA_DIR=$work/$source/data

    for game in ludo hog; do
        record=$("$fairroll" play "$game" --level expert --auto --json | field record)
        "$fairroll" verify "$record" > /dev/null
    done

    mkfifo "$source/events"
    "$fairroll" web --json --interface "$loopback" > "$source/events" &
    server=$!
    exec 3< "$source/events"
    read -r -t 60 event <&3
    origin=$(field url <<< "$event" | cut -d / -f 1-3)
    page=$(curl --silent --show-error --fail --noproxy '*' "$origin/")
    assets=$(grep -oE '(src|href)="[^":#]+"' <<< "$page" | cut -d '"' -f 2)
    for asset in $assets; do
        curl --silent --show-error --fail --noproxy '*' --output /dev/null "$origin/${asset#/}"
    done
    kill "$server"
    wait "$server" || true
    server=

    echo "$source: $("$fairroll" --version) plays both games and serves its page"
done
