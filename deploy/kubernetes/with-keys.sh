#!/usr/bin/env bash
# Runs a command in a private folder that holds the cluster's key files, then stores them in the cluster again.
#   ./with-keys.sh turnkeeper keys new seal-keys
#   ./with-keys.sh turnkeeper api-keys new api-keys --tenant my-club
# The cluster has the only working copy of the keys, so a stale or new file on this machine cannot replace them.
set -euo pipefail
umask 077
secret=turnkeeper-keys

fail() {
  echo "with-keys.sh: $1" >&2
  exit 1
}

(($#)) || fail "give a command, such as: turnkeeper keys list seal-keys"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
folder=$work/keys
mkdir "$folder"

# One reading gives the files and their version. It is empty if there is no Secret yet.
reading='jsonpath={.metadata.resourceVersion}:{.data.seal-keys}:{.data.api-keys}'
stored=$(kubectl get secret "$secret" --ignore-not-found --output "$reading")
IFS=: read -r version ring api_keys <<<"$stored"
[[ -z $ring ]] || base64 --decode <<<"$ring" >"$folder/seal-keys"
[[ -z $api_keys ]] || base64 --decode <<<"$api_keys" >"$folder/api-keys"
sealing=$(turnkeeper keys list "$folder/seal-keys" 2>/dev/null | sed -n 's/ write$//p') || true
[[ -z $ring || -n $sealing ]] || fail "cannot read the cluster's ring with \`turnkeeper keys list\`"

(cd "$folder" && "$@")

# Every step of a rotation keeps the key that was sealing before it.
keys=$(turnkeeper keys list "$folder/seal-keys") || fail "nothing was stored: the cluster needs a good ring, seal-keys"
[[ $keys == *"$sealing"* ]] || fail "nothing was stored: the ring has lost $sealing, the key that seals the matches"
[[ ! -s $folder/api-keys ]] || turnkeeper api-keys list "$folder/api-keys" >/dev/null ||
  fail "nothing was stored: api-keys has a bad line"
touch "$folder/api-keys"

# Both commands fail if someone else has written the Secret since the reading.
if [[ -z $version ]]; then
  kubectl create secret generic "$secret" --from-file "$folder/seal-keys" --from-file "$folder/api-keys" >&2
else
  printf '{"metadata": {"resourceVersion": "%s"}, "data": {"seal-keys": "%s", "api-keys": "%s"}}' "$version" \
    "$(base64 <"$folder/seal-keys" | tr -d '\n')" "$(base64 <"$folder/api-keys" | tr -d '\n')" >"$work/patch.json"
  kubectl patch secret "$secret" --type merge --patch-file "$work/patch.json" >&2
fi || fail "nothing was stored, so a key that was printed will not work; run this again"
