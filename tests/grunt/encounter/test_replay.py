"""Random fights, played again from their logs through the single calls, must end the same way.

The replay keeps its own map of the field, from the feet that the log says were moved.
"""

import re
from random import Random

import pytest

from tests.grunt.encounter.cast import faces, turns
from tests.support.client import get, grunt

FOES = ["peasant", "peasant", "hound", "guard", "guard", "archer", "soldier", "priest", "knight", "wizard"]
TALENTS = [row["id"] for path in ("brute", "sneak", "dark") for row in get(f"/v1/grunt/tables/{path}")["rows"]]


def random_fight(seed):
    random = Random(seed)
    orcs = []
    for number in range(random.randint(1, 4)):
        weapon = random.choice(["orcbow", "orcbow", "battleaxe", "sword", "maul", "crooked_staff"])
        orc = get("/v1/grunt/orc", seed=f"{seed}-{number}", level=random.choice([0, 0, 1, 2, 5]), weapon=weapon)["orc"]
        orcs.append({**orc, "name": f"Orc{'ABCD'[number]}", "talents": random.sample(TALENTS, random.choice([0, 5]))})
    kinds = sorted(random.choices(FOES, k=random.randint(1, 9)), key=FOES.index)
    return {
        "orcs": orcs,
        "foes": [{"id": id, "name": f"Foe{'ABCDEFGHI'[number]}"} for number, id in enumerate(kinds)],
        "distance": random.choice([0, 30, 70, 200]),
        "surprised": random.random() < 0.3,
        "rules": {"natural_20_hits": random.random() < 0.3},
        "seed": seed,
    }


class Replay:
    def __init__(self, body):
        self.rules = body["rules"]
        orcs = [grunt("sheet", orc=orc)["orc"] for orc in body["orcs"]]
        foes = [grunt("morale", target=foe)["target"] for foe in body["foes"]]
        self.sheets = {each["name"]: each for each in orcs + foes}
        self.at = {name: body["distance"] * name.startswith("Foe") for name in self.sheets}

    def standing(self, side):
        return [name for name, sheet in self.sheets.items() if name.startswith(side) and sheet["hp"]]

    def gap(self, one, other):
        return abs(self.at[one] - self.at[other])

    def take(self, turn):
        actor, words = turn["name"], turn["summary"]
        assert self.sheets[actor]["hp"]
        speed = self.sheets[actor].get("derived", self.sheets[actor])["speed"]
        moved = int(match[1]) if (match := re.match(r"\w+ (?:moves|runs) (\d+) ft", words)) else 0
        assert moved <= speed * (2 if turn["action"] == "move" else 1)
        if turn["action"] == "group_attack":  # its log names nobody
            enemy = next(name for name in self.standing("Foe") if self.gap(actor, name) <= speed + 5)
        else:
            enemy = re.findall(r"(?:Orc|Foe)[A-I]\b", words)[1]
        self.at[actor] += moved if self.at[enemy] > self.at[actor] else -moved
        if turn["side"] == "foes" and turn["action"] == "attack":
            assert self.gap(actor, enemy) <= self.sheets[actor]["range"]
            self.call(turn, "defend", orc=self.sheets[enemy], attacker=self.sheets[actor])
        elif turn["action"] != "move":
            weapon = match[1] if (match := re.search(r"with the (.+?) \(", words)) else "unarmed"
            swing = {"orc": self.sheets[actor], "weapon": weapon, "distance": self.gap(actor, enemy)}
            (self.attack if turn["action"] == "attack" else self.attack_group)(turn, enemy, swing)

    def attack(self, turn, target, swing):
        actor = turn["name"]
        others = [name for name in self.standing("Foe") + self.standing("Orc") if name not in (actor, target)]
        nearest_first = sorted(others, key=lambda name: self.gap(name, target))
        names = {
            "close": [name for name in others if self.gap(name, target) <= 5],
            "nearby": [name for name in nearest_first if 5 < self.gap(name, target) <= 60],
        }
        around = {where: [self.bystander(name) for name in names[where]] for where in names}
        reply = self.call(turn, "attack", target=self.sheets[target], **around, **swing)
        for hit in reply["hits"][:1]:
            struck = target if hit["list"] == "target" else names[hit["list"]][hit["index"]]
            self.at[struck] += reply["knockback"] * (1 if self.at[struck] >= self.at[actor] else -1)

    def attack_group(self, turn, _, swing):
        close = [self.sheets[name] for name in self.standing("Foe") if self.gap(name, turn["name"]) <= 5]
        group = [foe for foe in close if foe["rabble"] or 2 * foe["hd"] <= swing["orc"]["level"]]
        self.call(turn, "group-attack", group=group, **swing)

    def bystander(self, name):
        return {"orc": self.sheets[name]} if name.startswith("Orc") else self.sheets[name]

    def call(self, turn, call, **body):
        reply = grunt(call, **body, dice=faces(turn), dice_only=True, rules=self.rules)
        assert "unused_dice" not in reply
        assert reply["summary"] == re.sub(r"moves \d+ ft and ", "", turn["summary"])
        changed = [reply[field] for field in ("orc", "target", "attacker") if field in reply]
        changed += [each.get("orc", each) for field in ("close", "nearby", "slain") for each in reply.get(field, [])]
        self.sheets |= {sheet["name"]: sheet for sheet in changed}
        return reply


@pytest.mark.parametrize("seed", range(120))
def test_a_log_replays_through_the_single_calls(seed):
    body = random_fight(seed)
    reply, replay = grunt("fight", **body), Replay(body)
    for turn in turns(reply):
        replay.take(turn)
    assert reply["orcs"] + reply["foes"] == list(replay.sheets.values())
    assert reply["rolls"] == [roll for turn in turns(reply) for roll in turn["rolls"]]
    orcs, foes = bool(replay.standing("Orc")), bool(replay.standing("Foe"))
    assert reply["winner"] == ("undecided" if orcs == foes else "orcs" if orcs else "foes")
    if orcs and foes:
        assert len(reply["rounds"]) == 20


@pytest.mark.parametrize("seed", range(20))
def test_the_first_trial_of_the_odds_is_the_fight_itself(seed):
    body = random_fight(seed)
    reply, odds = grunt("fight", **body), grunt("fight/odds", **body, trials=1)
    assert odds["chances"][reply["winner"]]["probability"] == 1
    assert odds["down"] == [orc["derived"]["down"] for orc in reply["orcs"]]
    assert odds["mean_rounds"] == len(reply["rounds"])
