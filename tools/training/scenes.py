"""Small labelled pictures of cards on a table: fanned, spread and strewn, at any angle, among clutter."""

import pickle
import random
from cmath import rect
from math import exp, log, tau
from pathlib import Path

import cv2
import numpy as np

from dealer_assistant.poker.cards import SUITS
from tools.training.faces import HEIGHT, Printer, inked, stamp
from tools.training.optics import Optics

SIZE = 256
SHARD = 2000
# `seen` is the share of the rank or of the sign, whichever is less, that nothing covers; a sign can spare more.
LABEL = np.dtype([("centre", "c8"), ("down", "c8"), ("rank", "i1"), ("suit", "i1"), ("seen", "f4")])
_GRID = np.array([(x, y) for x in np.linspace(-0.42, 0.42, 7) for y in np.linspace(-0.42, 0.42, 7)] + [(0, 0)])


def _moving(turn, origin, to):
    """The matrix that turns and scales the plane by a complex number about `origin`, which lands on `to`."""
    shift = to - turn * origin
    return np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag], [0, 0, 1]])


def _project(points, matrix):
    return cv2.perspectiveTransform(np.array([points], float), matrix)[0]


class Studio:
    def __init__(self, seed, materials):
        self.rng = random.Random(seed)
        self.between, self.materials = self.rng.uniform, materials
        self.printer, self.optics = Printer(self.rng, materials), Optics(self.rng, SIZE)
        self.faces = [self.printer.any() for _ in range(60)]

    def _spot(self, margin=0):
        return complex(self.between(margin, SIZE - margin), self.between(margin, SIZE - margin))

    def _table(self):
        rng, kind = self.rng, self.rng.random()
        if kind < 0.45:
            source = rng.choice(self.materials["photos"])
        elif kind < 0.58:
            source = rng.choice(self.materials["close-ups"])
        elif kind < 0.68:
            source = self.printer.decoy().levels[0][..., :3].copy()
        else:  # Wood, cloth or a plain top.
            grain = self.optics.cloud(rng.randint(2, 90), rng.randint(2, 14)) + self.optics.cloud(rng.randint(30, 160))
            grain = cv2.convertScaleAbs(grain, alpha=127)
            depth = rng.choice([0.05, 0.2, 0.6, 1.2])
            colour = rng.choice([self.printer.colour(), sorted(self.printer.colour()), [rng.randint(10, 250)] * 3])
            source = cv2.merge(
                [cv2.convertScaleAbs(grain, alpha=c * depth / 128, beta=c * (1 - depth)) for c in colour]
            )
        origin = complex(rng.randrange(source.shape[1]), rng.randrange(source.shape[0]))
        view = _moving(rect(self.between(0.6, 1.8), self.between(0, tau)), origin, self._spot())[:2]
        return cv2.warpAffine(source, view, (SIZE, SIZE), borderMode=cv2.BORDER_REFLECT)

    def _clutter(self, scene):
        rng, printer, spot = self.rng, self.printer, self._spot()
        at, kind = (round(spot.real), round(spot.imag)), rng.random()
        if kind < 0.4:
            view = _moving(rect(self.between(0.4, 1.2), self.between(0, tau)), 80 + 80j, spot)[:2]
            thing = cv2.warpAffine(rng.choice(self.materials["things"]), view, (SIZE, SIZE))
            cv2.copyTo(cv2.cvtColor(thing, cv2.COLOR_BGRA2BGR), (thing[..., 3] > 200).view(np.uint8), scene)
        elif kind < 0.7:
            printer.write(scene, *at, self.between(7, 36), printer.colour(0, 120))
        elif kind < 0.78:
            size = self.between(8, 50)
            stamp(scene, inked(printer.sign(rng.choice(SUITS)), size, size, printer.colour(0, 160)), *at)
        else:  # A chip.
            radius = rng.randint(12, 50)
            cv2.circle(scene, at, radius, printer.colour(), -1, cv2.LINE_AA)
            for start in range(rng.randrange(60), 360, 60):
                cv2.ellipse(scene, at, [radius * 7 // 8] * 2, 0, start, start + 16, (235,) * 3, radius // 5)
            cv2.circle(scene, at, radius * 3 // 5, printer.colour(190), -1, cv2.LINE_AA)
            printer.write(
                scene, at[0] - radius / 5, at[1], radius / 2, printer.colour(0, 99), rng.choice(["5", "25", "10"])
            )

    def _places(self, scale):
        """For each card, from the bottom up: its turn, and where its top left corner lies."""
        rng, between = self.rng, self.between
        for _ in range(max(1, min(4, round(between(0.5, 1.2) / scale)))):
            angle, spot, kind = between(0, tau), self._spot(25), rng.random()
            if kind < 0.5:  # A fan.
                count, swing = rng.randint(2, 7), between(-0.03, 0.25)
                gap = between(34, 85) * complex(1, swing / 2)
            elif kind < 0.6:  # A column.
                count, swing, gap = rng.randint(2, 5), 0, between(60, 120) * 1j
            else:
                count, swing, gap = rng.randint(1, 2), 0, between(110, 290)
            spot -= rect(scale, angle) * (gap * (count - 1) / 2 + 20 + 40j)
            for _ in range(count):
                yield rect(scale, angle), spot
                spot += rect(scale, angle) * gap * (between(0.7, 1.3) + between(-18, 18) * 1j / abs(gap))
                angle += swing + between(-0.08, 0.08)

    def _camera(self):
        """A view from above, or from the side."""
        middle, turn = complex(SIZE, SIZE) / 2, rect(1, self.between(0, tau))
        squash = 1 - 0.58 * self.rng.random() ** 2
        tilt = np.array([[squash**-0.4, 0, 0], [0, squash**0.6, 0], [0, (1 - squash) * self.between(0, 0.003), 1]])
        return _moving(1 / turn, 0j, middle) @ tilt @ _moving(turn, middle, 0j)

    def _lay(self, scene, owners, number, face, matrix, scale):
        width = face.levels[0].shape[1]
        outline = _project([(0, 0), (width, 0), (width, HEIGHT), (0, HEIGHT)], matrix)
        left, top = np.clip(outline.min(axis=0) - 3, 0, SIZE).astype(int)
        right, bottom = np.clip(outline.max(axis=0) + 4, 0, SIZE).astype(int)
        if right - left < 2 or bottom - top < 2:
            return
        level = 0 if scale > 0.6 else 1 if scale > 0.3 else 2
        grown = _moving(complex(2**level), -0.5 - 0.5j, -0.5 - 0.5j)
        local = _moving(1 + 0j, complex(left, top), 0j) @ matrix @ grown
        card = cv2.warpPerspective(face.levels[level], local, (right - left, bottom - top))
        cover, region = cv2.extractChannel(card, 3), scene[top:bottom, left:right]
        hidden = cv2.max(cover, cv2.convertScaleAbs(cv2.blur(cover, (5, 5)), alpha=self.between(0, 0.8)))
        under = cv2.multiply(region, cv2.cvtColor(255 - hidden, cv2.COLOR_GRAY2BGR), scale=1 / 255)
        region[:] = cv2.add(under, cv2.cvtColor(card, cv2.COLOR_BGRA2BGR))
        owners[top:bottom, left:right][cover > 128] = number

    def _labels(self, laid, owners):
        owners = np.pad(owners, 1)
        for number, (face, matrix) in enumerate(laid, 1):
            for boxes in face.corners:
                points = _project(np.vstack([_GRID * box[2:] + box[:2] for box in boxes]) - 0.5, matrix)
                rank, sign = complex(*points[len(_GRID) - 1]), complex(*points[-1])
                centre = (rank + sign) / 2
                if 0 <= centre.real < SIZE and 0 <= centre.imag < SIZE:
                    x, y = np.clip(points + 1.5, 0, SIZE + 1).astype(int).T
                    seen = (owners[y, x] == number).reshape(2, -1).mean(axis=1)
                    yield centre, sign - rank, face.rank, face.suit, min(seen[0], seen[1] + 0.12)

    def scene(self):
        rng = self.rng
        step = exp(self.between(log(7), log(28))) if rng.random() < 0.94 else self.between(30, 90)
        scale, scene, owners = step / 36, self._table(), np.zeros((SIZE, SIZE), np.uint8)
        for _ in range(rng.choice([0, 1, 2, 4])):
            self._clutter(scene)
        for _ in range(2):
            self.faces[rng.randrange(len(self.faces))] = self.printer.any()
        camera = self._camera()
        places = list(self._places(scale)) if rng.random() < 0.92 else []
        laid = [(rng.choice(self.faces), camera @ _moving(turn, 0j, spot)) for turn, spot in places]
        for number, (face, matrix) in enumerate(laid, 1):
            self._lay(scene, owners, number, face, matrix, scale)
        if rng.random() < 0.15:  # A finger.
            ends = [(round(end.real), round(end.imag)) for end in (self._spot(), self._spot() * 3 - SIZE * (1 + 1j))]
            skin = np.array([0.55, 0.68, 0.95]) * self.between(90, 250)
            cv2.line(scene, *ends, skin.tolist(), round(60 * scale), cv2.LINE_AA)
            cv2.line(owners, *ends, 0, round(60 * scale))
        return self.optics.photograph(scene, step), np.array(list(self._labels(laid, owners)), LABEL)


def write_shards(work: Path, seeds):
    materials = pickle.loads((work / "materials.pickle").read_bytes())
    for seed in seeds:
        studio = Studio(seed, materials)
        partial = work / f"{seed}.partial"
        partial.write_bytes(pickle.dumps([studio.scene() for _ in range(SHARD)]))
        partial.replace(work / f"{seed}.scenes")
