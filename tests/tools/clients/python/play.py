"""Roll an orc in each game, and play with the very objects that come back. Usage: python play.py URL"""

import json
import sys
from typing import TypeVar

from warband_client import Client, models
from warband_client.api.make_a_roll import grunt_attack
from warband_client.api.play_olog import olog_check, olog_orc
from warband_client.api.roll_orcs import grunt_orc
from warband_client.api.run_a_fight import grunt_fight

Reply = TypeVar("Reply")


def reply(answer: Reply | models.Problem | None) -> Reply:
    if answer is None or isinstance(answer, models.Problem):
        raise RuntimeError(answer)
    return answer


def attack(request: models.GruntAttackRequest) -> models.GruntAttackReply:
    return reply(grunt_attack.sync(client=api, body=request))


api = Client(sys.argv[1], raise_on_unexpected_status=True)

orc = reply(grunt_orc.sync(client=api, seed="grok", level=5)).orc
first = attack(
    models.GruntAttackRequest(
        orc, models.FoeInput(hp=500), close=[models.FellowInput(orc), models.FoesInput(hd=1)], seed="one"
    )
)
second = attack(models.GruntAttackRequest(first.orc, first.target, close=[*first.close], seed="two"))
fight = reply(grunt_fight.sync(client=api, body=models.GruntFightRequest([orc], [second.target], seed="three")))
izec = reply(olog_orc.sync(client=api, seed="izec")).orc
check = reply(olog_check.sync(client=api, body=models.OlogCheckRequest(izec, seed="four")))
error = grunt_attack.sync(client=api, body=models.GruntAttackRequest(orc, models.FoeInput(), weapon="spoon"))
refusal = error.detail if isinstance(error, models.Problem) else None

print(json.dumps({"attack": second.to_dict(), "winner": fight.winner, "check": check.summary, "refusal": refusal}))
