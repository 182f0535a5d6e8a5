"""Random fights, with every sort of gear, talent and foe."""

from random import Random

from service.grunt.content.bestiary import FOES
from service.grunt.content.catalogue import IDOLS, TOOLS, WEAPONS
from service.grunt.content.war_paths import TALENTS
from tests.support.client import get


def random_fight(seed):
    """A body for `/fight` or `/encounter`."""
    random = Random(seed)
    orcs = []
    for number in range(random.randint(1, 4)):
        level, weapon = random.choice([0, 0, 1, 2, 5]), random.choice(list(WEAPONS))
        orc = get("/v1/grunt/orc", seed=f"{seed}-{number}", level=level, weapon=weapon)["orc"]
        for listed, catalogue, count in (("talents", TALENTS, 4), ("tools", TOOLS, 2), ("idols", IDOLS, 2)):
            orc[listed] += random.sample(list(catalogue), random.choice([0, count]))
        orcs.append(orc)
    return {
        "orcs": orcs,
        "foes": random.choices(["peasant", "peasant", "guard", "guard", *FOES], k=random.randint(1, 9)),
        "distance": random.choice([0, 30, 70, 200]),
        "area": random.choice([None, None, [0, 0, 4, 3], [0, 0, 20, 0]]),
        "surprised": random.random() < 0.3,
        "morale": random.random() < 0.3,
        "rules": {"natural_20_hits": random.random() < 0.3},
    }
