"""A past hand as text to paste and as a page to print."""

from html import escape

from dealer_assistant.language import tr
from dealer_assistant.night.game import describe_stakes
from dealer_assistant.night.review import journeys
from dealer_assistant.poker.chips import show
from dealer_assistant.poker.story import story
from dealer_assistant.records.history import PastHand, corrections

Section = tuple[str, list[str]]


def sections(past: PastHand) -> list[Section]:
    hand, deal = past.hand, past.deal
    if hand is None or deal is None:
        return [(past.title, [past.problem])]
    stacks = [
        f"{end.name}: {show(start.stack)} → {show(end.stack)} ({show(end.stack - start.stack, signed=True)})"
        for start, end in zip(hand.setup.entrants, hand.players, strict=True)
    ]
    found = [
        (past.title, [f"{deal.game.name} · {describe_stakes(deal.game.rules, deal.stakes)}"]),
        (tr("The play"), [line.text for line in story(hand)] + [past.problem] * bool(past.problem)),
        (tr("The cards"), journeys(hand)),
        (tr("Stacks"), stacks),
        (tr("Corrections"), corrections(past)),
    ]
    return [section for section in found if section[1]]


def as_text(past: PastHand) -> str:
    return "\n\n".join("\n  ".join([title, *lines]) for title, lines in sections(past)) + "\n"


def as_html(past: PastHand) -> str:
    return "".join(
        f"<h{2 + bool(place)}>{escape(title)}</h{2 + bool(place)}><p>{'<br>'.join(map(escape, lines))}</p>"
        for place, (title, lines) in enumerate(sections(past))
    )
