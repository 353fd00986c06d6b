from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dealer_assistant.errors import Refusal
from dealer_assistant.poker.cards import DECK, parse_cards, pretty
from dealer_assistant.poker.typed_cards import TooManyJokers, UnreadableCards, typed_cards, typed_hands


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("kkk66", "K?K?K?6?6?"),
        ("10h Th", "ThTh"),
        ("aS,KD; 1010", "AsKdT?T?"),
        ("A♠️ K♥️ Q❤️ J♦︎", "AsKhQhJd"),
        ("A♤K♡Q♢J♧", "AsKhQdJc"),
        ("♠A ♥10 ♦ Q", "AsThQd"),
        ("A ♠ K-h", "AsKh"),
        ("\ufeff [7–5-4/3.2]\r\n", "7?5?4?3?2?"),
        ("ＡＳ\u00a0１０ｈ", "AsTh"),
        ("K? ?? 9s", "K???9s"),
        ("Joker jk X", "X1J?K?X2"),
        ("x X1", "X2X1"),
        ("x10h", "X1Th"),
        ("x2c", "X12c"),
        ("x2??", "X2??"),
        ("-", ""),
        ("", ""),
    ],
)
def test_cards_are_read_as_people_type_them(text, cards):
    assert typed_cards(text) == parse_cards(cards)


def test_the_size_of_a_hand_tells_what_x2_means():
    assert typed_cards("7543x2", 5) == parse_cards("7?5?4?3?X2")
    assert typed_cards("754x2", 5) == parse_cards("7?5?4?X12?")


def test_jokers_in_different_hands_are_different_jokers():
    assert typed_hands(["x", "joker"]) == [("X1",), ("X2",)]
    with pytest.raises(TooManyJokers):
        typed_hands(["xx", "x"])


@pytest.mark.parametrize(("text", "part"), [("As 1h", "1h"), ("Kz 9", "z"), ("Ass", "s"), ("A★", "★"), ("11", "11")])
def test_what_is_no_card_is_named(text, part):
    with pytest.raises(UnreadableCards) as refusal:
        typed_cards(text)
    assert refusal.value.part == part


def test_an_overlong_text_is_refused():
    with pytest.raises(Refusal, match="too long"):
        typed_cards("k" * 1001)


@settings(derandomize=True)
@given(
    st.lists(st.sampled_from([*DECK, "K?", "2?", "T?"]), max_size=6),
    st.sampled_from(["", " ", ", ", "-", "\t"]),
    st.sampled_from([str.lower, str.upper]),
)
def test_cards_as_the_app_writes_them_can_be_typed_back(cards, gap, case):
    assert typed_cards(case(gap.join(cards))) == tuple(cards)
    assert typed_cards(case(gap.join(pretty([card]) for card in cards))) == tuple(cards)


@settings(derandomize=True)
@given(st.text() | st.text("akx120sh?♠ joker"))
def test_any_text_gives_cards_or_a_refusal(text):
    with suppress(Refusal):
        cards = typed_cards(text, 5)
        assert parse_cards("".join(cards)) == cards
