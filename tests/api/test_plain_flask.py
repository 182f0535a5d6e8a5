"""The app is ordinary Flask, so whatever a Flask developer adds to it works."""

from functools import wraps
from io import BytesIO

import flask
import pytest
from flask import Blueprint, Flask, abort, request
from flask_httpauth import HTTPTokenAuth
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from service import create_app
from service.api.routes import routes
from service.settings import MAX_BODY, Settings

EVERY_KIND = ["/v1/grunt/orc", "/v1/grunt/portrait.svg", "/healthz", "/", "/openapi.json", "/nowhere"]


@pytest.fixture
def app():
    return create_app(Settings())


def test_nothing_of_flask_is_subclassed(app):
    assert (type(app), app.response_class, app.request_class) == (Flask, flask.Response, flask.Request)


def test_a_before_request_hook_guards_every_call(app):
    app.before_request(lambda: None if request.authorization else ({"who": "goes there"}, 401))
    client = app.test_client()
    for path in EVERY_KIND + [route.path for route in routes(app)]:
        assert client.get(path).status_code == client.post(path).status_code == 401
    assert client.get("/v1/grunt/orc", auth=("grok", "waaagh")).status_code == 200


def test_an_abort_in_a_hook_is_a_problem_that_keeps_its_headers(app):
    @app.before_request
    def guard():
        raise Unauthorized(www_authenticate=WWWAuthenticate("bearer"))

    response = app.test_client().get("/v1/grunt/orc")
    assert (response.json["code"], response.mimetype) == ("unauthorized", "application/problem+json")
    assert (response.headers["WWW-Authenticate"], response.headers["Access-Control-Allow-Origin"]) == ("Bearer", "*")


@pytest.mark.parametrize("path", EVERY_KIND)
def test_an_after_request_hook_can_edit_any_response(app, path):
    @app.after_request
    def shout(response):
        response.data = response.data.upper()
        response.set_cookie("clan", "red")
        return response

    response = app.test_client().get(path)
    assert response.data == response.data.upper()
    assert response.headers["Set-Cookie"].startswith("clan=red")


def test_a_blueprint_of_your_own_is_served_and_may_use_the_session(app):
    app.secret_key = "test"
    loot = Blueprint("loot", __name__)

    @loot.get("/loot/<int:coins>")
    def hoard(coins):
        flask.session["coins"] = flask.session.get("coins", 0) + coins
        return {"coins": flask.session["coins"], "next": flask.url_for("roll_orcs.orc")}

    app.register_blueprint(loot)
    client = app.test_client()
    client.get("/loot/3")
    assert client.get("/loot/4").json == {"coins": 7, "next": "/v1/grunt/orc"}


def test_signals_and_teardown_run(app):
    seen = []
    app.teardown_request(lambda error: seen.append("teardown"))
    with (
        flask.request_started.connected_to(lambda sender: seen.append("started"), app),
        flask.request_finished.connected_to(lambda sender, response: seen.append(response.status_code), app),
    ):
        app.test_client().post("/v1/grunt/attack")
    assert seen == ["started", 422, "teardown"]


def test_a_view_can_be_wrapped_and_stays_in_the_spec(app):
    view = app.view_functions["roll_orcs.orc"]
    app.view_functions["roll_orcs.orc"] = wraps(view)(lambda: abort(403))
    client = app.test_client()
    assert client.get("/v1/grunt/orc").status_code == 403
    assert "/v1/grunt/orc" in client.get("/openapi.json").json["paths"]


def test_an_extension_works(app):
    auth = HTTPTokenAuth()
    auth.verify_token(lambda token: token == "waaagh")
    app.before_request(auth.login_required(lambda: None))
    client = app.test_client()
    assert client.get("/v1/grunt/orc").status_code == 401
    assert "orc" in client.get("/v1/grunt/orc", headers={"Authorization": "Bearer waaagh"}).json


def test_a_chunked_body_over_the_limit_is_refused_on_any_server(app):
    chunked = {"CONTENT_LENGTH": "", "wsgi.input_terminated": True, "wsgi.input": BytesIO(b"{}".ljust(MAX_BODY + 1))}
    assert app.test_client().post("/v1/grunt/orc", environ_overrides=chunked).status_code == 413
