"""Make the sound of a new tournament level, three rising bell notes: `python -m tools.chime`."""

import wave

import numpy as np

from dealer_assistant.ui.tournament.chime import SOUND

RATE = 16_000
NOTES = {0.0: 659.3, 0.28: 830.6, 0.56: 987.8}  # Hertz, by the second at which each is struck.
OVERTONES = {1: 1.0, 2: 0.4, 3: 0.15}


def main():
    time = np.arange(2 * RATE) / RATE
    sound = np.zeros_like(time)
    for start, pitch in NOTES.items():
        age = np.maximum(time - start, 0)
        for times, level in OVERTONES.items():
            sound += level * np.sin(2 * np.pi * pitch * times * age) * np.exp(-3 * times * age)
    sound *= np.minimum((time[-1] - time) * 5, 1)
    with wave.open(str(SOUND), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((sound / np.abs(sound).max() * 30_000).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
