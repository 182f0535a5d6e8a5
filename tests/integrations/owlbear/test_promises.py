"""Nothing is lost, and nobody does what is not theirs to do."""

import pytest
from playwright.sync_api import expect

from tests.integrations.owlbear.room import GROK, MOG, WOUND, release

ACT = "encounter/act"
UPDATE = "OBR_SCENE_ITEMS_UPDATE_ITEMS"


_SCENE = []


@pytest.fixture
def fight(room, gm, player):
    """Pat's Grok at [0, 0] and the GM's Mog at [0, 2] face a knight at [1, 1]. It is the orcs' turn."""
    if not _SCENE:
        gm.load([GROK, MOG])
        gm.hand_over("Grok", player)
        gm.go("Fight")
        gm.fill(foe="knight")
        gm.press("Add foes")
        for name, square in {"Grok": [0, 0], "Mog": [0, 2], "Knight": [1, 1]}.items():
            gm.drag(name, square)
        gm.press("Start a fight")
        _SCENE.extend(room.items())
    room.page.evaluate("(items) => room.openScene(items)", _SCENE)
    gm.popover.get_by_role("button", name="Mog", exact=True).click()


def knight_s_hp(room):
    return room.sheet("Knight")["foe"]["hp"]


@pytest.mark.usefixtures("fight")
def test_a_drag_is_a_move_and_an_illegal_one_goes_back_and_says_why(room, gm, player):
    player.drag("Grok", [-2, 0])
    expect(gm.latest).to_contain_text("Grok moves 10 ft")

    for person, name, square, home, why in [
        (player, "Grok", [-40, 0], [-2, 0], "That square is 190 ft from Grok"),
        (player, "Grok", [1, 1], [-2, 0], "Knight stands at that square"),
        (player, "Mog", [0, 3], [0, 2], "not yours to move"),
        (gm, "Knight", [2, 1], [1, 1], "It is the orcs' turn"),
    ]:
        person.drag(name, square)
        assert why in person.notice()
        assert room.square(name) == home
    assert room.sheet("Grok")["fighter"]["moved"] == 10

    gm.unfold("The GM’s say")
    gm.fill(free=True)
    gm.wait()
    gm.drag("Knight", [30, 1])
    room.until(lambda: room.sheet("Knight")["fighter"]["at"] == [30, 1])

    gm.press("Add foes", "Undo")
    assert (len(room.tokens()), room.square("Knight")) == (3, [30, 1])

    gm.press("Undo", "Undo", "Undo")
    assert (room.square("Knight"), room.square("Grok")) == ([1, 1], [0, 0])
    assert room.sheet("Grok")["fighter"]["moved"] == 0


@pytest.mark.usefixtures("fight")
def test_people_who_act_at_once_are_taken_in_turn(room, gm, player):
    second_gm = room.join("Gil", "GM")
    second_gm.popover.get_by_role("button", name="Grok", exact=True).click()
    held = room.hold(ACT, times=3)
    player.button("Attack Knight").click()
    room.until(lambda: held)
    second_gm.button("Attack Knight").click()  # with the same orc
    gm.button("Attack Knight").click()
    for _ in range(3):
        release(room.until(lambda: held and held.pop()), dice=WOUND)
    expect(second_gm.trouble).to_contain_text("Grok has spent its action")
    gm.wait()
    assert knight_s_hp(room) == 16 - 3 - 3
    assert room.record("fight")["state"]["side"] == "foes"


@pytest.mark.usefixtures("fight")
def test_a_player_acts_only_with_their_own_orc(room, gm, player):
    expect(player.popover.get_by_role("heading", name="Grok")).to_be_visible()
    assert player.popover.locator("[id^=option-o2], [id^=option-side], #press-Undo").count() == 0

    # The referee does not rely on the buttons. Here they are out of date, as on a slow line.
    player.seat("frames.popover.topics.delete('OBR_SCENE_ITEMS')")
    gm.hand_over("Grok", gm)
    player.press("Attack Knight")
    expect(player.trouble).to_have_text("You can act only with your own orc.")
    player.seat("emit('OBR_PLAYER', {player: {role: 'GM', metadata: {}}})")
    player.press("Undo")
    expect(player.trouble).to_have_text("Only the GM can do that.")
    assert not room.sheet("Grok")["fighter"]["acted"]


@pytest.mark.usefixtures("fight")
def test_a_fight_outlasts_reloads_and_waits_for_the_gm(room, gm, player):
    held = room.hold(ACT)
    player.button("Attack Knight").click()
    room.until(lambda: held)
    before = room.items()
    gm.seat("leave()")
    expect(player.trouble).to_contain_text("did not answer")
    player.press("Attack Knight")
    expect(player.trouble).to_contain_text("The GM is not in the room")
    assert room.items() == before

    player.drag("Grok", [1, 0])
    gm.reload()
    player.reload()
    expect(player.latest).to_contain_text("Grok moves 5 ft")
    room.load(ACT, dice=WOUND)
    player.press("Attack Knight")
    assert knight_s_hp(room) == 16 - 3
    player.reload()
    room.until(lambda: "13 / 16 HP" in player.marks("Knight"))


@pytest.mark.usefixtures("fight")
def test_an_action_is_whole_or_not_at_all(room, gm, player):
    before = room.items()
    room.page.route(f"**/{ACT}", lambda route: route.abort(), times=2)
    player.press("Attack Knight")
    expect(player.trouble).to_contain_text("Warband cannot be reached")
    assert room.items() == before
    player.drag("Grok", [1, 0])
    assert "Warband cannot be reached" in player.notice()
    assert room.square("Grok") == [0, 0]

    before = room.items()
    room.page.evaluate(f"room.faults.{UPDATE} = ['ValidationError', 'RateLimitHit']")
    player.press("Attack Knight")
    expect(player.trouble).to_contain_text("Owlbear refused")
    assert room.items() == before
    room.load(ACT, dice=WOUND)
    room.page.evaluate("room.faults.OBR_BROADCAST_SEND_MESSAGE = ['RateLimitHit', null, 'RateLimitHit']")
    player.press("Attack Knight")  # A rate limit is waited out: on the request, the write and the answer.
    assert player.trouble.inner_text() == ""
    assert knight_s_hp(room) == 16 - 3

    held = room.hold(ACT)
    gm.button("Attack Knight").click()
    room.until(lambda: held)
    room.page.evaluate("room.openScene([])")
    release(held[0])
    expect(gm.trouble).to_contain_text("The scene has changed")
    assert room.items() == []


@pytest.mark.usefixtures("fight")
def test_a_deleted_token_leaves_the_fight_and_its_orc_is_kept(room, gm, player):
    stale = room.token("Grok")
    gm.open_sheet("Grok")
    gm.fill(amount=4)
    gm.press("Harm")
    player.delete("Grok")
    expect(player.latest).to_contain_text("Grok leaves")

    gm.reload()
    gm.go("Warband")
    gm.press("Put back: Grok")
    assert (room.sheet("Grok")["orc"]["hp"], room.token("Grok")["createdUserId"]) == (9 - 4, "user-Pat")
    gm.open_sheet("Grok")
    gm.press("Join the fight")
    assert room.sheet("Grok")["fighter"]["standing"]

    # An old copy of the token, as from Owlbear's undo or another extension's write, does not heal him.
    player.seat("edit(...given)", stale["id"], {"metadata": stale["metadata"] | {"other/extension": 1}})
    room.until(lambda: room.sheet("Grok")["orc"]["hp"] == 9 - 4)
    assert room.token("Grok")["metadata"]["other/extension"] == 1

    gm.delete("Knight")
    expect(player.latest).to_contain_text("The orcs win.")
    home = room.square("Grok")
    player.drag("Grok", [9, 9])
    gm.press("Undo")
    assert room.sheet("Knight")["fighter"]["standing"]
    assert (room.square("Grok"), room.sheet("Grok")["fighter"]["moved"]) == (home, 0)


def test_a_token_pasted_into_another_scene_brings_its_orc(room, gm):
    gm.load(GROK)
    room.page.evaluate("(items) => room.openScene(items)", [room.token("Grok") | {"id": "pasted"}])
    room.until(lambda: len(room.items()) == 2)
    gm.delete("Grok")
    gm.press("Forget: Grok")
    assert all("Grok" not in str(item) for item in room.items())
    gm.press("Undo", "Put back: Grok")
    assert room.sheet("Grok")["orc"]["hp"] == 9

    room.page.evaluate("room.openScene()")
    expect(gm.screen).to_contain_text("Warband plays on a scene")
