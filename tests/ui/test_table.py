from dealer_assistant.poker.chips import chips
from tests.ui.driving import press, stacks

WHOLE_HAND = "6 Enter Enter - Enter 2 1 1 Enter 8 Enter - Enter 3 Enter"


def test_fifteen_keys_play_a_whole_hand(window):
    press(window, WHOLE_HAND)
    assert list(stacks(window).values()) == [chips(stack) for stack in (99, 86, 121, 94)]
