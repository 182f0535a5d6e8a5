"""Every way that the dice can fall, put through the resolver of a rolled call."""

from collections import Counter
from fractions import Fraction

from flask import g

from service.api.grunt import acts
from service.api.schema.annotations import nested
from service.core.refusal import Refusal
from service.dice.source import Dice
from service.grunt.model.rules import Rules
from tests.support.client import APP

CALLS = {
    "attack": acts.AttackRequest,
    "group-attack": acts.GroupAttackRequest,
    "defend": acts.DefendRequest,
    "save": acts.SaveRequest,
    "idol": acts.IdolRequest,
}


def outcomes(call, body, most_sixes=None):
    """Each result with its chance. The resolver itself says which die it needs next, and gets each face in turn.

    Exploding dice never run out, so rolls with more than `most_sixes` sixes for damage are left out.
    """
    with APP.app_context():
        g.house_rules = rules = Rules(**body.get("rules", {}))
        act = nested(CALLS[call], "Body").read({name: body[name] for name in body if name != "rules"}).declared()
    arguments = () if call in ("save", "idol") else (rules,)
    results, pending = [], [({}, 1)]
    while pending:
        faces, ways = pending.pop()
        try:
            results.append((act.roll(Dice(call, "", faces, only=True, logged=False), *arguments), ways))
        except Refusal as missing:
            purpose, sides = missing.facts["purpose"], missing.facts["sides"]
            for face in range(1, sides + 1):
                more = {**faces, purpose: (*faces.get(purpose, ()), face)}
                if most_sixes is None or (*more.get("damage", ()), *more.get("cleave", ())).count(6) <= most_sixes:
                    pending.append((more, ways * sides))
    return results


def spread(results, measure):
    """The chance of each value that `measure` takes."""
    chances = Counter()
    for (value, ways), count in Counter((measure(result), ways) for result, ways in results).items():
        chances[value] += Fraction(count, ways)
    return chances


def chance(results, happened):
    return spread(results, happened)[True]


def fractions(odds):
    """A reply's chances, each checked against its own decimal."""
    exact = {name: Fraction(each["fraction"]) for name, each in odds["chances"].items()}
    assert {name: each["probability"] for name, each in odds["chances"].items()} == {
        name: float(each) for name, each in exact.items()
    }
    return exact


def bars(reported):
    return {bar["value"]: bar["probability"] for bar in reported["distribution"]}


def assert_distribution(reported, exact):
    """Bar for bar, with no tolerance: each is the float nearest to the true fraction."""
    assert list(bars(reported).items()) == [(value, float(exact[value])) for value in sorted(exact) if exact[value]]
    mean = sum(value * share for value, share in exact.items())
    assert (Fraction(reported["mean_fraction"]), reported["mean"]) == (mean, float(mean))
