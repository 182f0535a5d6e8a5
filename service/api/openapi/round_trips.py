"""Every orc or foe that we return is valid input. This says so in a way that generated clients can type-check."""

from typing import Any

from service.api.schema.shapes import reference

_RETURNED_AS = {
    reference(taken)["$ref"]: reference(returned)
    for taken, returned in {
        "OrcInput": "Orc",
        "EncounterInput": "Encounter",
        "FellowInput": "Fellow",
        "FoeInput": "Foe",
        "FoesInput": "Foe",
        "OlogOrcInput": "OlogOrc",
    }.items()
}


def with_round_trips(schema: Any) -> Any:
    """Wherever an `OrcInput` is taken, take an `Orc` too; and likewise for the rest.

    Generators read the `$ref` alone, and so write `OrcInput | Orc`. Validators also apply the `not` beside it,
    which nothing passes, so the schema admits exactly what `OrcInput` does.
    """
    if isinstance(schema, list):
        return [with_round_trips(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    if returned := _RETURNED_AS.get(schema.get("$ref")):
        taken = {"$ref": schema["$ref"]}
        words = {key: value for key, value in schema.items() if key != "$ref"}
        return {**words, "anyOf": [taken, {**returned, "not": {}}]}
    return {key: with_round_trips(value) for key, value in schema.items()}
