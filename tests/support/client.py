"""Call the service in process, as a client would."""

from service import create_app
from service.settings import Settings

APP = create_app(Settings())


def send(path, body):
    return APP.test_client().post(path, json=body)


def get(path, /, **query):
    response = APP.test_client().get(path, query_string=query or None)
    assert response.status_code == 200, response.text
    return response.json


def post(path, /, **body):
    response = send(path, body)
    assert response.status_code == 200, response.text
    return response.json


def grunt(call, /, **body):
    return post(f"/v1/grunt/{call}", **body)


def olog(call, /, **body):
    return post(f"/v1/olog/{call}", **body)


def refusal(path, /, **body):
    """The problem of a request that fits the schema and is refused."""
    response = send(path, body)
    assert response.status_code == 409, response.text
    return response.json
