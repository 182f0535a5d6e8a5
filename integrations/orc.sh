#!/bin/sh
# Keep a Grunt orc in a file, and make any call with it. Needs curl 7.76+ and jq.
#   sh orc.sh grok.json orc '{"name":"Grok"}'
#   sh orc.sh grok.json attack '{"target":"guard"}'
#   sh orc.sh grok.json sheet
set -eu
WARBAND=${WARBAND:-http://localhost:8000}
[ $# -eq 2 ] || [ $# -eq 3 ] || { echo "Usage: $0 FILE CALL [JSON]" >&2; exit 2; }
file=$1 call=$2 fields=${3:-'{}'} format=json

case $call in
  orc)
    [ ! -e "$file" ] || { echo "$file already exists. Choose another name, or delete it." >&2; exit 1; }
    body=$fields ;;
  xp | fight*) body=$(jq --argjson fields "$fields" '$fields + {orcs: ([.] + $fields.orcs)}' <"$file") ;;
  *) body=$(jq --argjson fields "$fields" '{orc: .} + $fields' <"$file") ;;
esac
[ "$call" != sheet ] || format=text

reply=$(printf %s "$body" | curl -sS --fail-with-body --data-binary @- "$WARBAND/v1/grunt/$call?format=$format") || {
  # curl has said what failed. If Warband answered, add what it says to change.
  printf %s "$reply" | jq -Rr 'fromjson? | (.errors[]? | "\(.pointer): \(.detail)") // .detail' >&2
  exit 1
}
[ $format = json ] || { printf '%s\n' "$reply"; exit; }

# Odds return no orc, and so leave the file alone.
if orc=$(printf %s "$reply" | jq -e '.orc // .orcs[0]'); then
  printf '%s\n' "$orc" >"$file.new"
  mv -- "$file.new" "$file"
fi
printf %s "$reply" | jq -r .summary
