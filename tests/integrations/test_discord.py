import email
import json
import time
from types import SimpleNamespace

import pytest

from tests.integrations.common import fetch, loopback
from tests.support.client import grunt, send

HOOK = "/api/webhooks/1/token"


def refusal(status, code, message):
    return status, "application/json", json.dumps({"message": message, "code": code}).encode()


@pytest.fixture
def discord():
    """Discord's Execute Webhook, as far as its documented limits go."""
    channel = SimpleNamespace(posts=[], is_forum=False, slow_for=0, limited_until=None)

    def answer(path, headers, body):
        if not path.startswith(HOOK + "?"):
            return refusal(404, 10015, "Unknown Webhook")
        channel.limited_until = channel.limited_until or time.monotonic() + channel.slow_for
        if time.monotonic() < channel.limited_until:
            return *refusal(429, 0, "You are being rate limited."), ("Retry-After", channel.slow_for)
        form = email.message_from_bytes(f"Content-Type: {headers['Content-Type']}\n\n".encode() + body)
        parts = {part.get_param("name", header="Content-Disposition"): part for part in form.get_payload()}
        message = json.loads(parts.pop("payload_json").get_payload(decode=True))
        if len(message.get("content", "")) > 2000 or any(len(each["description"]) > 4096 for each in message["embeds"]):
            return refusal(400, 50035, "Invalid Form Body")
        if channel.is_forum and "thread_name" not in message and "thread_id=" not in path:
            return refusal(400, 220001, "Webhooks posted to forum channels must have a thread_name or thread_id")
        if "thread_name" in message and "thread_id=" in path:
            return refusal(
                400, 220002, "Webhooks posted to forum channels cannot have both a thread_name and thread_id"
            )
        if "thread_name" in message and not channel.is_forum:
            return refusal(400, 220003, "Webhooks can only create threads in forum channels")
        files = {name: (part.get_filename(), part.get_payload(decode=True)) for name, part in parts.items()}
        channel.posts.append(SimpleNamespace(query=path.partition("?")[2], message=message, files=files))
        return 200, "application/json", b'{"id": "2"}'

    with loopback(answer) as channel.url:
        yield channel


@pytest.mark.parametrize("level", [0, 30])
def test_the_whole_sheet_is_posted_with_its_portrait(sh, discord, url, level):
    result = sh("discord.sh", json.dumps({"seed": "grok", "level": level}), WEBHOOK=discord.url + HOOK)
    assert result.returncode == 0, result.stderr
    [post] = discord.posts
    [embed] = post.message["embeds"]
    orc = grunt("orc", seed="grok", level=level)["orc"]
    assert embed["description"] == send("/v1/grunt/sheet?format=markdown", {"orc": orc}).text
    assert embed["thumbnail"] == {"url": "attachment://orc.png"}
    assert post.files == {"files[0]": ("orc.png", fetch(f"{url}/v1/grunt/portrait.png?seed=grok")[2])}
    assert post.query == "wait=true"


def test_a_thread_is_kept_and_pins_are_optional(sh, discord):
    discord.is_forum = True
    sh("discord.sh", WEBHOOK=f"{discord.url}{HOOK}?thread_id=7")
    assert discord.posts[0].query == "thread_id=7&wait=true"


def test_in_a_forum_the_orc_gets_a_thread_of_its_own(sh, discord):
    discord.is_forum = True
    result = sh("discord.sh", '{"name":"Grök"}', WEBHOOK=discord.url + HOOK)
    assert (result.returncode, result.stderr) == (0, "")
    assert [post.message["thread_name"] for post in discord.posts] == ["Grök"]


def test_a_rate_limit_is_waited_out(sh, discord):
    discord.slow_for = 1
    result = sh("discord.sh", WEBHOOK=discord.url + HOOK)
    assert (result.returncode, result.stderr, len(discord.posts)) == (0, "", 1)


def test_a_long_rate_limit_is_told_and_not_waited_out(sh, discord):
    discord.slow_for = 3600
    result = sh("discord.sh", WEBHOOK=discord.url + HOOK)
    assert result.returncode == 1
    assert "rate limited" in result.stderr


def test_a_name_calls_nobody(sh, discord):
    sh("discord.sh", json.dumps({"name": '@everyone <@&1> "Grök"'}), WEBHOOK=discord.url + HOOK)
    [post] = discord.posts
    assert post.message["allowed_mentions"] == {"parse": []}
    text = post.message["embeds"][0]["description"]
    assert '"Grök"' in text
    assert "@everyone" not in text
    assert "<@&1>" not in text


def test_errors_from_either_side_are_told_in_words(sh, discord, nobody):
    for pins, settings, words in (
        ('{"levl":1}', {}, "Did you mean 'level'?"),
        ("{}", {"WARBAND": nobody}, "curl: (7)"),
        ("{}", {"WEBHOOK": discord.url + "/api/webhooks/1/revoked"}, "Unknown Webhook"),
        ("{}", {"WEBHOOK": ""}, "set it to the webhook URL"),
    ):
        result = sh("discord.sh", pins, **{"WEBHOOK": discord.url + HOOK, **settings})
        assert result.returncode != 0
        assert words in result.stderr
    assert discord.posts == []
