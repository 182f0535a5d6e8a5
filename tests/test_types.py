"""The types catch the slips that they are there for."""

import re
from typing import get_args

import pytest
from msgspec import Struct
from mypy import api as mypy

from service.api.schema.annotations import fields_of
from service.api.schema.fields import Name
from service.grunt.model.talents import KINDS, EffectKind
from tests.support.live import ROOT

SLIPS = """\
from service.api.grunt.acts import AttackRequest
from service.grunt.actions.swing import ready

def view(asked: AttackRequest) -> None:
    asked.orc.boost("knockback")
    asked.orc.boost("knock_back")
    asked.victim
    ready(asked.orc, asked.weapon, edge=asked.advantage)
"""


def test_mypy_catches_a_misspelled_effect_and_a_renamed_field_or_parameter(monkeypatch):
    monkeypatch.chdir(ROOT)
    report, _, _ = mypy.run(["--config-file=", "--strict", "--follow-imports=silent", "--command", SLIPS])
    errors = re.findall(r"^<string>:(\d+): error: .* \[([a-z-]+)\]$", report, re.MULTILINE)
    assert errors == [("6", "arg-type"), ("7", "attr-defined"), ("8", "call-arg")]


def test_every_kind_of_effect_is_described():
    assert tuple(KINDS) == get_args(EffectKind)


def test_a_reader_for_a_field_that_is_gone_stops_the_start():
    class Renamed(Struct):
        pass

    with pytest.raises(TypeError, match="no field name"):
        fields_of(Renamed, {"name": Name()})
