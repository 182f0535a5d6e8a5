"""What to tell a caller who sent an unknown field. Advice is tried before it is given, so following it works."""

from collections.abc import Mapping
from typing import Any

from marshmallow import ValidationError

from service.api.http.problems import Advice, choices, clipped, faults
from service.api.schema.fields import Input
from service.core.names import nearest


class UnknownField(Advice, frozen=True):
    name: str
    sent: Mapping[str, Any]  # the whole object that it came in
    fields: Mapping[str, Input]
    what: str
    hints: Mapping[str, str]  # for names that are right somewhere outside this object

    def explain(self) -> str:
        advice = self.hints.get(self.name) or self._inner_home() or self._near_miss()
        return f"Unknown {self.what} '{clipped(self.name)}'." + (f" {advice}" if advice else choices(self.fields))

    def _inner_home(self) -> str | None:
        for outer, field in self.fields.items():
            inner = field.inner_fields().get(self.name)
            if inner and self._complaint(inner) is None:
                place = f'{{"{self.name}": …}}'
                return f'It goes in {outer}, as in {{"{outer}": {f"[{place}]" if field.many else place}}}.'
        return None

    def _near_miss(self) -> str | None:
        match = nearest(self.name, (name for name in self.fields if name not in self.sent))
        if match is None:
            return None
        complaint = self._complaint(self.fields[match])
        return f"Did you mean '{match}'?" + (f" Then change its value too. {complaint}" if complaint else "")

    def _complaint(self, field: Input) -> str | None:
        """Why that field would refuse the value, if it would."""
        value = self.sent[self.name]
        try:
            field.deserialize(field.from_query(value) if self.what == "query parameter" else value)
        except ValidationError as error:
            _, fault = next(faults(error.messages))
            return fault.explain() if isinstance(fault, Advice) else str(fault)
        return None
