"""Undo, redo and amendments, and that the file always gives back the night that was shown."""

from random import Random

import pytest

from dealer_assistant.errors import Refusal
from dealer_assistant.night import bank, events
from dealer_assistant.night.next_hand import next_deal
from dealer_assistant.night.seats import free_seats
from dealer_assistant.night.state import Night
from dealer_assistant.night.view import view
from dealer_assistant.poker.actions import Called, Folded, Raised
from dealer_assistant.poker.chips import chips
from dealer_assistant.records import nights
from dealer_assistant.records.book import Book, after
from dealer_assistant.records.history import dealt_hands
from dealer_assistant.records.presets import SHIPPED, find_game
from tests.night.table import opening
from tests.poker.random_hands import random_action


@pytest.fixture
def book(tmp_path):
    with nights.start_night(tmp_path / "night.db", opening()) as book:
        yield book


def stacks(book):
    return [seat.stack // chips(1) for seat in view(book.night).seats]


def walk(book):
    book.record(Folded(2))
    book.record(Folded(3))
    book.record(Folded(0))


def test_undo_and_redo_cross_a_payout_and_a_deal(book):
    states = [book.night]
    for event in (Folded(2), Folded(3), Folded(0), None, Called(2)):
        book.record(event or next_deal(book.night, 0))
        states.append(book.night)
    for state in reversed(states[:-1]):
        book.undo()
        assert book.night == state
    for state in states[1:]:
        book.redo()
        assert book.night == state


def test_undo_stops_at_the_set_up(book):
    book.undo()
    with pytest.raises(Refusal, match="nothing to undo"):
        book.undo()
    assert (book.night.hand, stacks(book)) == (None, [100] * 4)


def test_new_play_ends_what_could_be_redone(book):
    book.record(Folded(2))
    book.undo()
    book.record(Called(2))
    with pytest.raises(Refusal, match="nothing to redo"):
        book.redo()


def test_undoing_a_bet_keeps_a_rebuy_and_a_seat_change_made_since(book):
    book.record(Raised(2, chips(6)))
    book.record(events.BoughtIn("Ari", chips(50)))
    book.record(events.Seated("Bo", 7))
    book.undo()
    assert (book.night.hand.pot, book.night.members["Ari"].bought, book.night.members["Bo"].seat) == (
        chips(3),
        chips(150),
        7,
    )


def test_a_payout_can_be_undone_after_its_winner_has_cashed_out(book):
    walk(book)
    book.record(bank.cash_out(book.night, "Bo", chips(101)), events.Left("Bo"))
    book.undo()
    assert (book.night.in_hand, book.night.members["Bo"].cashed_out, bank.gap(book.night)) == (True, chips(101), 0)


def test_an_amended_bet_keeps_what_followed(book):
    for event in (Raised(2, chips(6)), Called(3), Folded(0)):
        book.record(event)
    book.amend({3: (Raised(2, chips(8)),)})
    assert stacks(book) == [99, 98, 92, 92]


def test_a_preview_stops_at_the_first_entry_that_no_longer_fits_and_changes_nothing(book):
    for event in (Raised(2, chips(6)), Raised(3, chips(12)), events.BoughtIn("Ari", chips(5)), Folded(0)):
        book.record(event)
    before, preview = book.night, book.preview({3: (Raised(2, chips(10)),)})
    assert ([entry.id for entry in preview.dropped], book.night) == ([4, 6], before)
    assert "least bet or raise is to 18" in preview.reason
    assert preview.night.members["Ari"].bought == chips(105)


def test_history_is_never_rewritten(book):
    walk(book)
    written = book.journal.entries()
    book.undo()
    book.amend({3: (Called(2),)})
    assert book.journal.entries()[: len(written)] == written


def test_a_refused_event_changes_nothing(book):
    before = book.night, book.journal.entries()
    with pytest.raises(Refusal):
        book.record(Called(2), Called(2))
    assert (book.night, book.journal.entries()) == before


def something(rng, book):
    night, roll = book.night, rng.random()
    name = rng.choice(list(night.members))
    if roll < 0.12:
        book.undo()
    elif roll < 0.17:
        book.redo()
    elif roll < 0.19:
        book.amend({rng.choice([step.entry.id for step in book.steps(hands=2) if step.entry.id > 1] or [2]): ()})
    elif roll < 0.27:
        seat = rng.choice(free_seats(night))
        choices = [events.BoughtIn(name, chips(40))] * 3 + [events.SatIn(name), events.Seated(name, seat)] * 2
        book.record(rng.choice([*choices, events.SatOut(name), events.GameChosen(find_game(rng.choice(SHIPPED)))]))
    else:
        book.record(random_action(rng, night.hand) if night.in_hand else next_deal(night, 0))


@pytest.mark.parametrize("seed", range(6))
def test_the_file_gives_back_the_night_that_was_shown_with_or_without_its_checkpoints(book, seed):
    rng = Random(seed)
    for turn in range(600):
        try:
            something(rng, book)
        except Refusal:
            continue
        assert bank.gap(book.night) == 0
        assert view(book.night).prompt.turn
        if turn % 20 == 0:
            with Book(book.journal.path, writable=False) as again:
                assert (again.night, again.can_redo) == (book.night, book.can_redo)
    assert after(Night(), [event for step in book.steps() for event in step.entry.events]) == book.night
    assert [dealt.night.number for dealt in dealt_hands(book)] == list(range(1, book.night.number + 1))


def test_a_deal_cannot_be_redone_to_somebody_who_has_cashed_out_since(book):
    walk(book)
    book.record(next_deal(book.night, 0))
    book.undo()
    book.record(bank.cash_out(book.night, "Cam", chips(100)), events.Left("Cam"))
    with pytest.raises(Refusal, match="nothing to redo"):
        book.redo()
