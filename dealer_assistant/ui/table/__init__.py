"""The screen that a hand is dealt from."""
