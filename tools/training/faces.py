"""Card faces, each from a deck that does not exist: its own lettering, signs, inks, layout and court art."""

import string

import cv2
import numpy as np
from msgspec import Struct

from dealer_assistant.poker.cards import RANKS, SUITS

JOKER = len(RANKS)
HEIGHT = 352
# French, German and Nordic decks letter their court cards otherwise.
FOREIGN = {"J": "BBV", "Q": "D", "K": "R", "A": "E1"}
_FOUR = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_FOUR, (-1, 0), (1, 0)]
_EIGHT = _FOUR + [(x, y / 3) for x, y in _FOUR]
PIPS = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _FOUR,
    "5": [*_FOUR, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT, (0, 0)],
    "T": [*_EIGHT, (0, -0.67), (0, 0.67)],
}


class Face(Struct):
    """`corners` has, for each index, the boxes (x, y, width, height about the middle) of its rank and its sign."""

    levels: list
    corners: list
    rank: int = -1
    suit: int = -1


def inked(mask, width, height, ink):
    mask = cv2.resize(mask, (max(1, round(width)), max(1, round(height))), interpolation=cv2.INTER_AREA)
    return cv2.merge([cv2.convertScaleAbs(mask, alpha=(level - 255) / 255, beta=255) for level in ink])


def stamp(canvas, patch, x, y):
    """Print a patch, centred on a point, as ink prints: it only darkens."""
    left, top = round(x - patch.shape[1] / 2), round(y - patch.shape[0] / 2)
    patch = patch[max(0, -top) :, max(0, -left) :]
    region = canvas[max(0, top) :, max(0, left) :][: patch.shape[0], : patch.shape[1]]
    np.minimum(region, patch[: region.shape[0], : region.shape[1]], out=region)


def turned(patch):
    return cv2.flip(patch, -1)


class Printer:
    def __init__(self, rng, materials):
        self.rng, self.materials, self.between = rng, materials, rng.uniform

    def colour(self, low=0, high=255):
        return tuple(self.rng.randint(low, high) for _ in range(3))

    def write(self, canvas, x, y, height, ink, text=None):
        alphabet = self.rng.choice(self.materials["alphabets"])
        letters = self.rng.choice([string.ascii_uppercase, string.ascii_lowercase, string.digits])
        squeeze = self.between(0.6, 1.1)
        for letter in text or self.rng.choices(letters, k=self.rng.randint(1, 14)):
            tall = height * (0.72 if letter in "acemnorsuvwxz" else 1)
            width = tall * squeeze * alphabet[letter].shape[1] / alphabet[letter].shape[0]
            stamp(canvas, inked(alphabet[letter], width, tall, ink), x + width / 2, y + (height - tall) / 2)
            x += width + height * self.rng.choice([0.1] * 6 + [0.5])
            if x > canvas.shape[1]:
                break

    def _ink(self, suit):
        between = self.between
        if suit in "cd" and self.rng.random() < 0.09:
            green, blue, amber = (between(20, 90), between(100, 160), 20), (between(150, 220), 80, 20), (20, 140, 235)
            return green if suit == "c" else self.rng.choice([blue, blue, amber])
        if suit in "dh":
            return between(10, 75), between(5, 55), between(135, 245)
        grey = between(5, 55)
        return grey + between(0, 18), grey + between(0, 6), grey

    def _rank(self, rank):
        rng, source = self.rng, self.rng.random()
        if rank in FOREIGN and rng.random() < 0.07:
            mask = rng.choice(self.materials["alphabets"])[rng.choice(FOREIGN[rank])]
        elif source < 0.45:
            mask = rng.choice(self.materials["alphabets"])[rank.replace("T", "10")]
        else:
            mask = rng.choice(self.materials["deck" if source < 0.68 else "drawn", rank])
        if rng.random() < (0.8 if mask.mean() < 80 else 0.15):
            mask = self._bolder(mask)
        return self._waisted(mask)

    def _bolder(self, mask):
        return cv2.dilate(np.pad(mask, 2), np.ones((self.rng.randint(2, 5), self.rng.randint(2, 5)), np.uint8))

    def _waisted(self, mask):
        """With its waist a little higher or lower."""
        rows = np.linspace(0, 1, len(mask))
        return mask[((rows + self.between(-0.25, 0.25) * rows * (1 - rows)) * (len(mask) - 1)).round().astype(int)]

    def sign(self, suit):
        mask = self.rng.choice(self.materials[self.rng.choice(["font", "deck", "deck", "drawn", "drawn"]), suit])
        return mask if suit == "d" else self._waisted(self._bolder(mask) if self.rng.random() < 0.1 else mask)

    def _court(self, canvas, suit, pip, margin):
        rng, width = self.rng, canvas.shape[1]
        left, top = round(margin), round(self.between(14, 48))
        art = cv2.resize(rng.choice(self.materials["courts", suit]), (width - 2 * left, HEIGHT - 2 * top))
        art = cv2.flip(art, 1) if rng.random() < 0.3 else art
        if rng.random() < 0.35:
            art = cv2.convertScaleAbs(art, alpha=self.between(1, 1.3), beta=self.between(0, 30))
        canvas[top:-top, left:-left] = art
        if rng.random() < 0.4:
            x, y = left + 3, top + 4
            for _ in range(2):
                canvas[y : y + pip.shape[0], x : x + pip.shape[1]] = pip
                canvas[:] = turned(canvas)
        if rng.random() < 0.75:
            ink = rng.choice([(30, 30, 30), (140, 70, 30), self.colour(0, 180)])
            cv2.rectangle(canvas, (left, top), (width - left, HEIGHT - top), ink, rng.randint(1, 2))

    def _middle(self, canvas, rank, suit, ink, sign, margin):
        rng, between, width = self.rng, self.between, canvas.shape[1]
        room = width / 2 - margin
        size = min(between(46, 72), room * 0.95)
        pip = inked(sign, size * between(0.72, 0.98), size, ink)
        if rng.random() < 0.04:  # A souvenir deck.
            photo, left = rng.choice(self.materials["photos"]), round(margin)
            canvas[30:-30, left:-left] = cv2.resize(photo, (width - 2 * left, HEIGHT - 60))
            return None
        if rank in "JQK":
            return self._court(canvas, suit, pip, margin)
        if rng.random() < (0.6 if margin > 52 else 0.08):
            box = (round(margin), round(between(20, 50)))
            far = (width - box[0], HEIGHT - box[1])
            cv2.rectangle(canvas, box, far, rng.choice([(255, 255, 255), (190, 240, 250), self.colour(205)]), -1)
            cv2.rectangle(canvas, box, far, self.colour(0, 150), 1)
        if rank == "A":
            size *= rng.choice([1, between(1, 2.4)])
            stamp(canvas, inked(sign, size * 0.85, size, ink), width / 2, HEIGHT / 2)
            for line in range(rng.choice([0, 0, 2, 4])):  # The maker's name.
                self.write(canvas[:, :-60], width * between(0.25, 0.4), 250 + 18 * line, between(6, 15), ink)
        across, along = room - pip.shape[1] / 2 + rng.choice([between(-10, 0), between(-4, 4)]), between(88, 124)
        for x, y in PIPS.get(rank, ()):
            stamp(canvas, turned(pip) if y > 0 else pip, width / 2 + x * across, HEIGHT / 2 + y * along)
        return None

    def _blank(self):
        return np.full((HEIGHT, self.rng.choice([228, 252]), 3), 255, np.uint8)

    def _finish(self, canvas, *labels):
        rng, width, radius = self.rng, canvas.shape[1], self.rng.randint(8, 20)
        white = self.between(0.86, 1)
        paper = (white * rng.choice([1, self.between(0.84, 1)]), white * self.between(0.97, 1), white, 1)
        canvas = cv2.transform(canvas, np.diag(paper[:3]))
        edge = rng.randint(90, 230)
        cv2.rectangle(canvas, (0, 0), (width - 1, HEIGHT - 1), (edge,) * 3, rng.randint(1, 3))
        canvas = cv2.cvtColor(canvas, cv2.COLOR_BGR2BGRA)
        rows, columns = np.ogrid[:radius, :radius]
        outside = np.hypot(radius - rows, radius - columns) > radius
        for view in (canvas, canvas[::-1], canvas[:, ::-1], canvas[::-1, ::-1]):
            view[:radius, :radius][outside] = 0
        half = cv2.resize(canvas, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        return Face([canvas, half, cv2.resize(half, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)], *labels)

    def _corners(self, canvas, upper, lower, gap, x):
        """Print an index in two corners, or in all four."""
        width, top = canvas.shape[1], self.between(7, 22)
        rows = (top + len(upper) / 2, top + len(upper) + gap + len(lower) / 2)
        corners = []
        for column in (x, width - x)[: 2 if self.rng.random() < 0.3 else 1]:
            for way in (1, -1):
                boxes = []
                for patch, row in zip((upper, lower), rows, strict=True):
                    at = (column, row) if way > 0 else (width - column, HEIGHT - row)
                    stamp(canvas, patch if way > 0 else turned(patch), *at)
                    boxes.append((*at, patch.shape[1], patch.shape[0]))
                corners.append(boxes)
        return corners

    def card(self):
        rng, between, canvas = self.rng, self.between, self._blank()
        rank, suit = rng.choice(RANKS + "Q"), rng.choice(SUITS)  # Queens differ most between decks.
        ink, sign, mask = self._ink(suit), self.sign(suit), self._rank(rank)
        height = between(44, 66) if rng.random() < 0.15 else between(24, 42)
        natural = mask.shape[1] / mask.shape[0]
        shape = between(0.6, 1.1) if rank == "T" else rng.choice([between(0.42, 0.8), natural * between(0.75, 1.05)])
        upper = inked(mask, height * min(shape, 1.1), height, ink)
        size = height * between(0.48, 1.05)
        lower = inked(sign, size * between(0.62, 0.92 if suit == "d" else 1.05), size, ink)
        half = max(upper.shape[1], lower.shape[1]) / 2
        x = half + between(4, 15)
        # Now and then the middle is another rank's, so that the index alone decides.
        middle = rank if rng.random() < 0.9 else rng.choice(RANKS)
        self._middle(canvas, middle, suit, ink, rng.choice([sign, self.sign(suit)]), min(85, x + half + between(1, 12)))
        corners = self._corners(canvas, upper, lower, height * rng.choice([between(0.05, 0.25), between(0.1, 0.45)]), x)
        if rng.random() < 0.015:  # A black deck: the same hues, with light and dark exchanged.
            canvas = canvas - canvas.min(axis=2, keepdims=True) + (255 - canvas.max(axis=2, keepdims=True))
        return self._finish(canvas, corners, RANKS.index(rank), SUITS.index(suit))

    def joker(self):
        """JOKER down the edge: its "rank" is the JO and its "sign" the KE."""
        canvas, alphabet = self._blank(), self.rng.choice(self.materials["alphabets"])
        ink, height, gap = self._ink(self.rng.choice("hs")), self.rng.randint(14, 24), self.rng.randint(1, 3)
        width = round(height * self.between(0.7, 1.15))
        stamp(canvas, self.rng.choice(self.materials["jesters"]), canvas.shape[1] / 2, HEIGHT / 2)
        letters = [inked(alphabet[letter], width * (0.75 if letter == "J" else 1), height, ink) for letter in "JOKER"]
        cells = [np.full((height + 2 * gap, width, 3), 255, np.uint8) for _ in letters]
        for cell, letter in zip(cells, letters, strict=True):
            stamp(cell, letter, width / 2, len(cell) / 2)
        corners = self._corners(canvas, np.vstack(cells[:2]), np.vstack(cells[2:4]), 0, self.between(15, 26))
        for (_, above, *_), (x, y, *_) in corners:
            stamp(canvas, cells[4] if y > above else turned(cells[4]), x, y + (y - above) * 0.75)
        return self._finish(canvas, corners, JOKER)

    def decoy(self):
        """A card's back, or a leaflet: nothing on it is an index."""
        rng, canvas, kind = self.rng, self._blank(), self.rng.random()
        width, rim = canvas.shape[1], rng.randint(1, 18)
        if kind < 0.25:
            canvas = cv2.resize(rng.choice(self.materials["backs"]), (width, HEIGHT))
        elif kind < 0.5:
            mask = rng.choice([self.sign(rng.choice(SUITS)), self._rank(rng.choice(RANKS))])
            tile = inked(mask, rng.randint(6, 36), rng.randint(6, 36), self.colour(0, 200))
            tile = np.hstack([tile, cv2.flip(tile, 1)])
            tile = np.vstack([tile, cv2.flip(tile, 0)])
            canvas[rim:-rim, rim:-rim] = np.tile(tile, (30, 22, 1))[: HEIGHT - 2 * rim, : width - 2 * rim]
        else:
            y, size, ink = 5, rng.choice([self.between(9, 20), self.between(16, 44)]), self._ink(rng.choice(SUITS))
            while (y := y + size * self.between(1.1, 3)) < HEIGHT:
                self.write(canvas, self.between(15, 60), y, size, ink)
            canvas = 255 - canvas if rng.random() < 0.3 else canvas
        return self._finish(canvas, [])

    def any(self):
        return self.rng.choices([self.card, self.joker, self.decoy], [86, 3, 11])[0]()
