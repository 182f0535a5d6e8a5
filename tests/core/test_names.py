from difflib import SequenceMatcher

from service.core.names import NAME_LENGTH, nearest


def test_names_that_grow_when_folded_are_compared_short_and_few(monkeypatch):
    compared = []
    monkeypatch.setattr(SequenceMatcher, "ratio", lambda self: compared.append(max(len(self.a), len(self.b))) or 1)
    ids = [f"{number}{'ⅲ' * 62}" for number in range(50)]
    assert nearest("ⅲ" * 63, ids) in ids
    assert len(compared) < 10
    assert max(compared) <= NAME_LENGTH
