#!/bin/sh
# Roll a Grunt orc, and post its sheet and portrait to a Discord channel. Needs curl 7.76+ and jq.
#   WEBHOOK='the webhook URL' sh discord.sh '{"name":"Grok","level":3}'
set -eu
WARBAND=${WARBAND:-http://localhost:8000}
: "${WEBHOOK:?set it to the webhook URL that Discord gave you}"
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

# try FILE CURL_ARGUMENTS. On a 429 or a 503, curl waits for as long as Retry-After says, up to a minute in all.
try() {
  curl -sS --fail-with-body --retry 3 --retry-max-time 60 --stderr curl.log --output "$@"
}

# explain FILE. An error is explained in `detail` by Warband, and in `message` by Discord.
explain() {
  tail -n 1 curl.log >&2
  [ ! -s "$1" ] || jq -Rrs 'fromjson? | .detail // .message' "$1" >&2
  exit 1
}

fetch() {
  try "$@" || explain "$1"
}

fetch reply.json "$WARBAND/v1/grunt/orc" --data-raw "${1:-}"
jq '{orc}' reply.json >orc.json
fetch sheet.md "$WARBAND/v1/grunt/sheet?format=markdown" --data-binary @orc.json
# Discord shows no SVG. The PNG is uploaded, so Discord never has to reach your Warband.
fetch orc.png "$WARBAND/v1/grunt/portrait.png?$(jq -r '.links.portrait | split("?")[1]' reply.json)"

# An embed holds 4,096 characters and a plain message 2,000, too few for a veteran.
jq -Rs '{
  embeds: [{description: ., thumbnail: {url: "attachment://orc.png"}}],
  attachments: [{id: 0, filename: "orc.png"}],
  allowed_mentions: {parse: []}
}' sheet.md >message.json
# Without `wait`, Discord reports no error for a message that it drops.
case $WEBHOOK in *\?*) wait='&wait=true' ;; *) wait='?wait=true' ;; esac
post() {
  try posted.json "$WEBHOOK$wait" -F "payload_json=<$1;type=application/json" -F 'files[0]=@orc.png'
}
if ! post message.json; then
  # A forum answers with this code until it is given a thread's name, which any other channel would refuse.
  grep -qs '"code": *220001' posted.json || explain posted.json
  jq --arg name "$(jq -r .orc.derived.label reply.json)" '.thread_name = $name' message.json >thread.json
  post thread.json || explain posted.json
fi
jq -r .summary reply.json
