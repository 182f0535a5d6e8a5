"""The operations in the served OpenAPI document, so that a new one is stressed without being listed here."""

from tests.support.wire import ask, get


def operations(server):
    """Each one's method, path, and the names of its body's fields or else of its query parameters."""
    document = ask(server.port, get("/openapi.json")).json

    def resolved(node):
        if "$ref" not in node:
            return node
        *_, section, name = node["$ref"].split("/")
        return document["components"][section][name]

    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            if body := operation.get("requestBody"):
                fields = list(resolved(body["content"]["application/json"]["schema"])["properties"])
            else:
                parameters = map(resolved, operation.get("parameters", []))
                fields = [parameter["name"] for parameter in parameters if parameter["in"] == "query"]
            yield method.upper(), path, fields
