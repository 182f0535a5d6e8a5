"""What all of Grunt's calls share."""

from service.api.schema.endpoint import Game, Reply
from service.grunt.actions.scene import Fellow
from service.grunt.model.rules import Rules
from service.grunt.model.sheet import with_derived


def _add_derived(reply: Reply, rules: Rules) -> None:
    """The rules never read `derived`, so it is worked out once, on the way out."""
    if "orc" in reply:
        reply["orc"] = with_derived(reply["orc"], rules)
    if "orcs" in reply:
        reply["orcs"] = [with_derived(orc, rules) for orc in reply["orcs"]]
    for listed in ("close", "nearby"):
        if reply.get(listed):
            reply[listed] = [
                Fellow(with_derived(each.orc, rules)) if isinstance(each, Fellow) else each for each in reply[listed]
            ]


GRUNT = Game("grunt", "Project: Grunt (V2)", Rules, _add_derived)
