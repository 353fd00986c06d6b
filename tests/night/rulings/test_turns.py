import pytest

from dealer_assistant.errors import Refusal
from tests.night.rulings.table import Table


def test_an_early_raise_is_played_when_its_turn_comes():
    table = Table().rule("out of turn", "June", "Raised", 8).play("c")
    assert (table.bets, table.turn) == ([1, 2, 2, 8], "Ari")
    assert table.chore == "The early action binds: June raises to 8."


def test_an_early_action_binds_only_once():
    table = Table().rule("out of turn", "June", "Called").play("c c c 0 0 0 0 c c c")
    assert table.turn == "June"


def test_an_early_fold_binds_even_if_the_action_changes():
    assert Table().rule("out of turn", "June", "Folded").play("6").turn == "Ari"


def test_an_early_raise_beyond_the_stack_is_refused():
    with pytest.raises(Refusal, match="no more than 100"):
        Table().hear("out of turn", "June", "Raised", 101)


def test_a_player_skipped_by_one_action_keeps_every_option():
    table = Table().rule("skipped", "Called", "Nothing")
    assert table.options == (2, 4)
    assert table.play("6").turn == "June"


def test_entries_keyed_past_a_skipped_player_move_on_one_seat():
    table = Table("6 c f", players=5).rule("skipped", "Cam")
    assert (table.turn, table.options) == ("Cam", (2, None))
    table.play("c")
    assert (table.bets, table.live, table.turn) == ([1, 2, 2, 6, 6], ["Bo", "Cam", "June", "Kit"], "Bo")


def test_a_skipped_player_may_raise_again_in_the_next_round():
    table = Table().rule("skipped", "Called", "Called", "Nothing").play("> c c")
    assert (table.turn, table.options) == ("Cam", (0, 2))


def test_the_floor_may_kill_a_skipped_hand():
    table = Table().rule("skipped", "Called", "Called", "Nothing", choice=1)
    assert (table.live, table.turn) == (["Ari", "Bo", "June"], "Bo")


def test_an_early_draw_is_provisional_and_says_that_no_book_rules():
    table = Table("c c c c").rule("draw out of turn", "Bo", 2, "No")
    assert "No rulebook" in table.ruling.source
    assert table.play("1").turn == "Bo"


def test_an_early_draw_that_was_served_stands():
    table = Table("c c c c").rule("draw out of turn", "Cam", 2, "Yes").play("1 3")
    assert (table.turn, table.hand.players[2].drawn) == ("June", (2,))


def test_a_draw_may_change_until_somebody_acts_on_it():
    assert Table("c c c c 3").rule("changes", 1).hand.players[0].drawn == (1,)
    assert Table("c c c c 3 2").rule("changes", "Ari", 1).hand.players[0].drawn == (3,)


@pytest.mark.parametrize(("card_is_off", "stub"), [("No", 25), ("Yes", 27)])
def test_the_last_draw_may_change_until_a_card_comes_off(card_is_off, stub):
    assert Table("c c c c 1 1 1 1").rule("changes", "June", 3, card_is_off).hand.piles.stub == stub


def test_a_late_change_that_the_host_allows_keeps_the_later_entries():
    table = Table("c c c c 1 1 1 1 10 c").rule("changes", "Ari", 3, choice=1)
    assert (table.hand.piles.stub, table.bets, table.turn) == (25, [10, 10, 0, 0], "Cam")
