"""What every figure is a ratio to: one Flask view, served by gunicorn's defaults."""

from flask import Flask

app = Flask(__name__)


@app.get("/")
def hello():
    return {"hello": "world"}
