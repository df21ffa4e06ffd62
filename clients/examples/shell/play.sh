#!/usr/bin/env bash
# Plays every seat of a match at random, in JSON over HTTP: play.sh GAME [EXPANSION...]
set -euo pipefail

url=${TURNKEEPER_URL:-http://127.0.0.1:8080}
key=${TURNKEEPER_API_KEY:-}
if [[ $url =~ ^http://(localhost|127(\.[0-9]+){3}|\[::1\])(:[0-9]+)?(/|$) ]]; then
  export no_proxy='*' # curl would send even a loopback call to the proxy in http_proxy.
elif [[ $key && $url != https://* && ${TURNKEEPER_SEND_KEY_IN_CLEAR:-} != 1 ]]; then
  echo "the API key would travel unencrypted; use an https:// URL or set TURNKEEPER_SEND_KEY_IN_CLEAR=1" >&2
  exit 1
fi

# call METHOD, with the request on standard input. A refusal is {"code": ..., "message": ...}.
# The key goes through a pipe, since other users can read a command's arguments.
call() {
  curl --silent --show-error --data-binary @- --header 'content-type: application/json' \
    --header @<(echo "${key:+authorization: Bearer $key}") "$url/turnkeeper.v1.RefereeService/$1"
}

# The next request: the move given, or else a random one. Nothing once the match is over.
choose() {
  jq --compact-output --arg move "${1:-}" --argjson dice "$RANDOM" '
    if .code then error(.message) else .step end
    | .state as $state
    | first(.updates[] | select(.decision))
    | .decision as {$decisionId, $moves}
    | (if $move == "" then $moves[$dice % ($moves | length)].id else $move end) as $id
    | {state: $state, action: {seat: .viewer, moves: [$id], decisionId: $decisionId}, audience: {movesOnly: true}}'
}

reply=$(jq --null-input '$ARGS.positional | {setup: {game: .[0], expansions: .[1:]}}' --args "${@:-duel}" | call CreateMatch)

# A refused move changes nothing, so the state in $reply stays good.
request=$(choose fly:to_the_moon <<<"$reply")
call Apply <<<"$request" | jq --raw-output '"refused: \(.message)"'

while request=$(choose <<<"$reply") || exit; [[ $request ]]; do
  reply=$(call Apply <<<"$request")
done
jq --raw-output '.step.outcome | "winners: \(.winners // [] | join(", ")) (\(.reason))"' <<<"$reply"
