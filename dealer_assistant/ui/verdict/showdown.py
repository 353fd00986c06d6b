"""The V key. This is loaded at launch, so the sheets are imported only when it is pressed."""

from functools import partial

from dealer_assistant.errors import Refusal
from dealer_assistant.language import tr
from dealer_assistant.ui.table.keypad import Choice
from dealer_assistant.ui.window import Window


def start(window: Window) -> None:
    window.table.extras.append(partial(_choices, window))
    window.table.refresh()


def _choices(window: Window) -> list[Choice]:
    night = window.session.night
    hand = night.hand
    if hand is None or not hand.show_order or hand.voided:
        return []
    label = tr("Verdict") if hand.finished and not night.light else tr("Enter cards")
    return [Choice("V", label, partial(open_showdown, window))]


def open_showdown(window: Window) -> None:
    from dealer_assistant.ui.verdict.judge import open_judge
    from dealer_assistant.ui.verdict.showdown_sheet import ShowdownSheet, show_verdict

    session = window.session
    hand = session.night.hand
    if hand is None or session.night.light or (hand.finished and not hand.pots):
        open_judge(window)
    elif hand.finished:
        show_verdict(session, window.sheets)
    elif hand.status == "showdown":
        window.sheets.open(ShowdownSheet(session, window.sheets))
    else:
        raise Refusal(tr("Cards are entered at the showdown. To compare any hands now, press Ctrl+J."))
