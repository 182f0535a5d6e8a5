#!/bin/sh
# Keep a Grunt orc in a file, and make any call with it. Needs curl 7.76+ and jq.
#   sh orc.sh grok.json orc '{"name":"Grok"}'
#   sh orc.sh grok.json attack '{"target":"knight"}'
#   sh orc.sh grok.json attack                    # the same knight, wounds and all
#   sh orc.sh grok.json encounter '{"foes":["peasant"]}'
#   sh orc.sh grok.json act 1                     # one of the numbered options, or actions as JSON
#   sh orc.sh grok.json sheet
# The last foe is kept beside the orc in FILE.foe, and a fight in progress in FILE.fight.
set -eu
WARBAND=${WARBAND:-http://localhost:8000}
[ $# -eq 2 ] || [ $# -eq 3 ] || { echo "Usage: $0 FILE CALL [JSON]" >&2; exit 2; }
file=$1 call=$2 fields=${3:-'{}'} format=json

stop() { echo "$1" >&2; exit 1; }
kept() { if [ -e "$1" ]; then cat -- "$1"; else echo null; fi; }
# Saves what a filter finds in the reply, and leaves the file alone if it finds nothing.
keep() {
  found=$(printf %s "$reply" | jq -e "$1") || return 0
  printf '%s\n' "$found" >"$2.new"
  mv -- "$2.new" "$2"
}
# Makes the body from a filter over $orc, $foe, $fight and $fields.
build() {
  orc=$(cat -- "$file")
  body=$(printf '%s\n' "$orc" "$(kept "$file.foe")" "$(kept "$file.fight")" |
    jq -s --argjson fields "$fields" ". as [\$orc, \$foe, \$fight] | $1")
}
# A foe that is not named is the last one. So is one named by its bare id, for as long as it lives.
same_foe='def foe: if . == null or (. == $foe.id and $foe.hp != 0) then $foe else . end;'
# The orc may have changed since the fight's last call.
so_far='{encounter: ($fight.encounter | .fighters[0].orc = $orc)}'

case $call in
  act | encounter/*) [ -e "$file.fight" ] || stop "$file is in no fight. Start one with encounter." ;;
esac
case $call in
  orc)
    [ ! -e "$file" ] || stop "$file already exists. Choose another name, or delete it."
    body=$fields
    rm -f -- "$file.foe" "$file.fight" ;;
  act | encounter/act)
    call=encounter/act
    build "$so_far"' + ($fields
      | if type == "number" then (select(. > 0) | $fight.options[. - 1].action) // error("There is no option \(.).") else . end
      | if type == "array" then {actions: .} elif has("do") then {actions: [.]} else {actions: []} + . end)' ;;
  encounter/odds) build "$so_far + \$fields" ;;
  xp | rest | encounter | fight*) build '$fields + {orcs: ([$orc] + $fields.orcs)}' ;;
  attack* | morale) build "$same_foe"'{$orc} + $fields | .target |= foe' ;;
  defend*) build "$same_foe"'{$orc} + $fields | .attacker |= foe' ;;
  *) build '{$orc} + $fields' ;;
esac
[ "$call" != sheet ] || format=text

reply=$(printf %s "$body" | curl -sS --fail-with-body --data-binary @- "$WARBAND/v1/grunt/$call?format=$format") || {
  # curl has said what failed. If Warband answered, add what it says to change.
  printf %s "$reply" | jq -Rr 'fromjson? | (.errors[]? | "\(.pointer): \(.detail)") // .detail' >&2
  exit 1
}
[ $format = json ] || { printf '%s\n' "$reply"; exit; }

# Odds return no orc, and so leave the files alone. So does a rest that the orc dies in.
keep '.orc // .encounter.fighters[0].orc // (select(.nights[0].outcome != "died") | .orcs[0])' "$file"
keep '.target // .attacker' "$file.foe"
keep 'select(.encounter) | {encounter, options}' "$file.fight"
printf %s "$reply" | jq -r '
  (.turns | select(length > 1) | .[].summary), .summary,
  (([.encounter.fighters[]? | {(.id): .name}] | add) as $names | .options // [] | to_entries[]
    | "\(.key + 1). \($names[.value.action.actor // ""] // "All"): \(.value.label)"
      + if .value.hit then " (\(.value.hit * 100 | round)%)" else "" end)'
