import pytest

from dealer_assistant.night.events import BoughtIn, Seated
from dealer_assistant.poker.chips import ONE
from tests.night.rulings.table import Table


def jacks(script, **rules):
    return Table(script, game="jacks-or-better", **rules)


@pytest.mark.parametrize(
    ("cards", "good"),
    [
        ("jj", True),
        ("tt", False),
        ("2233", True),
        ("k9742", False),
        ("kh9h7h4h2h", True),
        ("3456", False),
        ("34567", True),
        ("qh9h7h4h2c qs", True),
        ("a x", True),
        ("k x", False),
    ],
)
def test_only_what_is_shown_proves_openers(cards, good):
    table = jacks("2 f f f", jokers=1).rule("proved", cards)
    assert table.hand.status == ("over" if good else "passed-out")


def test_a_false_opening_that_nobody_takes_up_is_carried_with_the_antes():
    table = jacks("2 c").rule("False", "No")
    assert (table.stacks, table.night.carried) == ([97, 99, 99, 99], 6 * ONE)
    assert table.play("next").hand.pot == 10 * ONE


def test_a_newcomer_matches_the_antes_and_not_the_forfeit():
    table = jacks("2").rule("False", "No").record(Seated("Kit", 5), BoughtIn("Kit", 100 * ONE)).play("next")
    assert table.hand.pot == (6 + 5 + 1) * ONE


def test_another_player_may_declare_the_pot_open():
    assert jacks("2").rule("False", "Yes").play("c f f").stacks == [97, 105, 99, 99]


def test_the_forfeit_is_not_returned_as_uncalled():
    assert jacks("2").rule("False", "Yes").play("f f").stacks == [97, 99, 99, 105]


def test_after_two_callers_the_pot_plays_on():
    table = jacks("2 c c").rule("False")
    assert (table.live, table.turn) == (["Bo", "Cam", "June"], "June")


def test_a_false_openers_other_bets_go_back_while_the_first_round_lasts():
    table = jacks("2 4 c f 6").rule("False")
    assert (table.stacks[0], table.hand.pot) == (97, 14 * ONE)
    assert table.hand.status == "drawing"


def test_after_the_first_round_a_false_openers_bets_stay_in():
    table = jacks("2 4 c f c").rule("False")
    assert (table.stacks[0], table.live) == (95, ["Bo", "Cam"])


def test_at_the_showdown_the_best_other_hand_wins():
    table = jacks("2 c c f 0 0 0 c c c TsTh2c3c4d 9s9h2d3d4h 8s8h2h3h4s").rule("proved", "tt234")
    assert table.stacks == [97, 107, 97, 99]


def test_if_all_fold_to_a_false_opener_after_the_draw_the_pot_is_carried():
    table = jacks("2 c f f 0 0 4 f").rule("False")
    assert (table.stacks, table.night.carried) == ([97, 97, 99, 99], 8 * ONE)


def test_splitting_openers_is_put_on_the_record():
    assert "under a chip" in jacks("2 c f f").rule("splits").chore
