"""What schemathesis loads for our runs: two cases in which it takes a valid request for an invalid one."""

import json
from urllib.parse import parse_qsl, urlsplit

import schemathesis
from jsonschema_rs import Draft202012Validator

INVALID_ACCEPTED = "ST201"


@schemathesis.hook
def filter_case(context, case):
    """Its random bytes are now and then a blank body, which we take for an empty one. A spec has no way to say so."""
    return not (isinstance(case.body, bytes) and case.body and not case.body.strip(b" \t\r\n"))


@schemathesis.hook
def filter_failure(context, failure, case, response):
    """It drops a mutation that left a query valid, but cannot tell that of the JSON text in `dice`."""
    if failure.code != INVALID_ACCEPTED or case.method != "GET" or "dice" not in case.query:
        return True
    return not fits(case.operation.schema.raw_schema, case.operation.path, urlsplit(response.request.url).query)


def fits(spec, path, query):
    """Whether a GET's query, as it was sent, is valid by the spec."""
    parameters = {each["name"]: each for each in spec["paths"][path]["get"]["parameters"]}
    sent = parse_qsl(query, keep_blank_values=True)
    return len(dict(sent)) == len(sent) and all(
        name in parameters and _fits(spec, parameters[name], text) for name, text in sent
    )


def _fits(spec, parameter, text):
    if not text:
        return parameter.get("allowEmptyValue", False)
    schema = parameter.get("schema") or parameter["content"]["application/json"]["schema"]
    try:
        value = text if schema.get("type") == "string" else json.loads(text)
    except ValueError:
        return False
    return Draft202012Validator({**schema, "components": spec["components"]}).is_valid(value)
