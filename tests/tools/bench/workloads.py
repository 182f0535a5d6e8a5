"""What the benchmark sends. Orcs are rolled afresh for each run, so nothing can be tuned to them."""

import json
from urllib.request import urlopen

from tests.tools.bench.wrk import Request
from tests.tools.stress import costly

GUARD = {"name": "Guard", "defense": 12, "hd": 1}
STALEMATE = {"hp": 999, "defense": 100, "damage": 0}
SMALL_AND_USUAL_QUERIES = {
    "warband": ("count=1", "count=100"),
    "portrait": ("size=16", ""),
    "token": ("foe=guard&size=16", "foe=guard"),
    "towngeon": ("count=1", ""),
    "map": ("kind=village&square=10", ""),
}


def as_bytes(body):
    return None if body is None else json.dumps(body, ensure_ascii=False).encode()


def fetch(url, body=None):
    with urlopen(url, as_bytes(body)) as reply:
        return json.load(reply)


def roll(url, game, query=""):
    return [member["orc"] for member in fetch(f"{url}/v1/{game}/warband?count=200&{query}")["members"]]


def bodies_for(orc, olog_orc, band):
    """A body for each POST, around these orcs. Each action and its odds take the same one."""
    virtues = ["MIG", "GRA", "WIT"]
    fight = {"orcs": band, "foes": [{"id": "guard", "count": len(band) * 3 // 2}]}
    fighters = [{"id": f"o{n}", "at": [0, n], "orc": each} for n, each in enumerate(band)]
    fighters += [{"id": f"f{n}", "at": [6, n], "foe": "guard"} for n in range(len(band) * 3 // 2)]
    return {
        "grunt/orc": {},
        "grunt/warband": {"count": 25 * len(band)},
        "grunt/sheet": {"orc": orc},
        "grunt/level-up": {"orc": orc | {"kills": 1, "xp": 99_000}},
        "grunt/xp": {"orcs": band, "deeds": ["village"]},
        "grunt/rest": {"orcs": [each | {"hp": 1} for each in band]},
        "olog/sheet": {"orc": olog_orc},
        "grunt/gear": {"orc": orc, "wield": "unarmed"},
        "grunt/attack": {"orc": orc, "target": GUARD},
        "grunt/group-attack": {"orc": orc, "group": [{"id": "peasant", "count": 8}]},
        "grunt/defend": {"orc": orc, "attacker": GUARD},
        "grunt/damage": {"orc": orc, "amount": "2d6"},
        "grunt/save": {"orc": orc, "ability": "sharp"},
        "grunt/idol": {"orc": orc | {"idols": orc.get("idols") or ["dillo_jerky"]}},
        "grunt/morale": {"target": GUARD, "orc": orc | {"talents": ["terror"]}},
        "grunt/towngeon": {"orcs": band},
        "grunt/fight": fight,
        "grunt/encounter": fight,
        "grunt/encounter/act": {"encounter": {"fighters": fighters}, "actions": [{"do": "auto"}]},
        "grunt/encounter/odds": {"encounter": {"fighters": fighters}},
        "olog/orc": {},
        "olog/warband": {"count": 25 * len(band)},
        "olog/check": {"orc": olog_orc, "virtues": virtues},
        "olog/derive": {"orc": olog_orc, "stats": [{"name": "attack", "virtues": virtues}]},
    }


class Workloads:
    def __init__(self, url):
        self.small = [bodies_for({"strong": 3}, {}, [{}])]
        self.usual = self._rolled(url, "")
        self.veterans = self._rolled(url, "level=2")
        self._largest = costly.bodies()

    @staticmethod
    def _rolled(url, query):
        orcs, olog_orcs = roll(url, "grunt", query), roll(url, "olog")
        return [bodies_for(orcs[n], olog_orcs[n], orcs[n - 4 : n]) for n in range(4, len(orcs))]

    @staticmethod
    def posts(path, bodies):
        call = path.removeprefix("/v1/")
        return [Request(path, each[call if call in each else call.removesuffix("/odds")]) for each in bodies]

    def first_actions(self, url):
        started = (fetch(f"{url}/v1/grunt/encounter", each["grunt/fight"])["encounter"] for each in self.usual)
        return [
            Request("/v1/grunt/encounter/act", {"encounter": each, "actions": [{"do": "auto"}]}) for each in started
        ]

    def fight_odds(self, trials):
        return [Request("/v1/grunt/fight/odds", each["grunt/fight"] | {"trials": trials}) for each in self.usual]

    def sizes(self, method, path):
        """The requests to one operation, by size of input. `largest` holds rivals for that title."""
        call, url = path.removeprefix("/v1/"), path.replace("{name}", "brute")
        if method == "POST":
            largest = [Request(path, body) for body in self._largest[call]]
            return {"small": self.posts(path, self.small), "usual": self.posts(path, self.usual), "largest": largest}
        small, usual = SMALL_AND_USUAL_QUERIES.get(call.split("/")[-1].split(".")[0], ("", ""))
        queries = {"small": [small] if small else [], "usual": [usual], "largest": filter(None, costly.QUERIES[call])}
        sizes = {size: [Request(url).with_query(query) for query in each] for size, each in queries.items()}
        return {size: requests for size, requests in sizes.items() if requests}

    def growth(self, url):
        """Requests whose input is `n` times some unit."""
        orc = self.usual[0]["grunt/sheet"]["orc"]
        stalemate = {"orcs": [orc] * 2, "foes": [STALEMATE]}
        endless = fetch(f"{url}/v1/grunt/encounter", stalemate | {"max_rounds": 100})["encounter"]
        return {
            "warband members": lambda n: Request(f"/v1/grunt/warband?count={100 * n}"),
            "veteran levels": lambda n: Request(f"/v1/grunt/orc?level={3 * n}"),
            "orcs given XP": lambda n: Request("/v1/grunt/xp", {"orcs": [orc] * 10 * n, "deeds": ["low"]}),
            "weapons on a sheet": lambda n: Request(
                "/v1/grunt/sheet", {"orc": {"weapons": orc["weapons"][:1] * 5 * n}}
            ),
            "damage dice in odds": lambda n: Request(
                "/v1/grunt/defend/odds", {"orc": orc, "attacker": {"damage": f"{2 * n}d6"}}
            ),
            "fight rounds": lambda n: Request("/v1/grunt/fight", stalemate | {"max_rounds": 10 * n}),
            "fight foes": lambda n: Request("/v1/grunt/fight", stalemate | {"foes": [STALEMATE | {"count": 10 * n}]}),
            "fight trials": lambda n: Request(
                "/v1/grunt/fight/odds", self.usual[0]["grunt/fight"] | {"trials": 100 * n}
            ),
            "encounter actions": lambda n: Request(
                "/v1/grunt/encounter/act", {"encounter": endless, "actions": [{"do": "auto"}] * 20 * n}
            ),
            "town raiders": lambda n: Request(f"/v1/grunt/towngeon?kind=castle&count={n}"),
            "map pixels": lambda n: Request(f"/v1/grunt/towngeon/map.png?kind=castle&square={round(20 * n**0.5)}"),
            "portrait pixels": lambda n: Request(f"/v1/grunt/portrait.png?size={round(256 * n**0.5)}"),
        }
