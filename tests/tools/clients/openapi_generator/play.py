"""Roll an orc in each game with openapi-generator's Python client, and play with it. Usage: python play.py URL"""

import json
import sys

import openapi_client as warband

client = warband.ApiClient(warband.Configuration(host=sys.argv[1]))
combat, fights, olog = warband.MakeARollApi(client), warband.RunAFightApi(client), warband.PlayOLOGApi(client)


# This generator wraps each union in a class of its own, and `from_dict` does that wrapping.
def attack(**fields):
    return combat.grunt_attack(warband.GruntAttackRequest.from_dict(fields)).to_dict()


orc = warband.RollOrcsApi(client).grunt_orc(seed="grok", level=5).orc.to_dict()
first = attack(orc=orc, target={"hp": 500}, close=[{"orc": orc}, {"hd": 1}], seed="one")
second = attack(orc=first["orc"], target=first["target"], close=first["close"], seed="two")
fight = fights.grunt_fight(
    warband.GruntFightRequest.from_dict({"orcs": [orc], "foes": [second["target"]], "seed": "three"})
)
izec = olog.olog_orc(seed="izec").orc.to_dict()
check = olog.olog_check(warband.OlogCheckRequest.from_dict({"orc": izec, "seed": "four"}))
refusal = None
try:
    attack(orc=orc, target={}, weapon="spoon")
except warband.ApiException as error:
    refusal = error.data.detail

print(json.dumps({"attack": second, "winner": fight.winner, "check": check.summary, "refusal": refusal}))
