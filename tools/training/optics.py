"""What room light and a cheap camera do to a scene."""

import cv2
import numpy as np


class Optics:
    def __init__(self, rng, size):
        self.rng, self.size = rng, size
        self.numbers = np.random.default_rng(rng.getrandbits(32))
        self._grain = self.numbers.standard_normal((size * 2, size * 2, 3), np.float32)
        self._grain = self._grain * 0.5 + self._grain[..., :1] * 0.8

    def cloud(self, across, down=None):
        """Smooth noise between about 0 and 1."""
        coarse = self.numbers.random((down or across, across), np.float32)
        return cv2.resize(coarse, (self.size, self.size), interpolation=cv2.INTER_CUBIC)

    def _light(self, scene):
        rng, between = self.rng, self.rng.uniform
        light = 1 - self.cloud(3) * between(0, 0.45)
        if rng.random() < 0.3:
            shadow = np.ones((64, 64), np.float32)
            cv2.fillPoly(shadow, [self.numbers.integers(-20, 84, (4, 2), np.int32)], between(0.35, 0.8))
            light *= cv2.resize(cv2.GaussianBlur(shadow, (0, 0), between(0.3, 3)), light.shape)
        scene = cv2.multiply(scene, cv2.merge([light] * 3), dtype=cv2.CV_32F)
        if rng.random() < 0.25:
            glare = cv2.merge([np.clip(self.cloud(rng.randint(2, 6)) - 0.3, 0, 0.7) * between(0.3, 1)] * 3)
            scene += (255 - scene) * glare
        return scene

    def _blur(self, scene, step):
        """The smaller the indices (`step` pixels from rank to sign), the less blur leaves them readable."""
        rng, most = self.rng, min(2.2, step / 12)
        if rng.random() < 0.15:
            streak = np.zeros((9, 9), np.float32)
            reach = self.numbers.uniform(-1.5, 1.5, 2) * most
            cv2.line(streak, (4 + reach).round().astype(int), (4 - reach).round().astype(int), 1)
            scene = cv2.filter2D(scene, -1, streak / streak.sum())
        return cv2.GaussianBlur(scene, (0, 0), 0.3 + most * rng.random() ** 1.5)

    def photograph(self, scene, step):
        """The scene as the bytes of a JPEG."""
        rng, between = self.rng, self.rng.uniform
        scene = self._light(scene)
        # A lens blurs light, not pixel values: white bleeds into the print and thins it.
        scene = cv2.sqrt(self._blur(scene * scene, step)) if rng.random() < 0.5 else self._blur(scene, step)
        exposure = rng.choice([between(0.3, 0.9), between(0.8, 1.3), between(0.8, 1.3), between(1.1, 1.9)])
        cast, warmth, vivid = rng.choice([0.08, 0.3]), between(-1, 1), between(0.5, 1.25)
        gains = np.array([1 + cast * warmth, 1 + cast * between(-0.3, 0.3), 1 - cast * warmth]) * exposure
        scene = cv2.transform(scene, np.diag(gains) @ (np.eye(3) * vivid + (1 - vivid) / 3))
        x, y = rng.randrange(self.size), rng.randrange(self.size)
        scene += self._grain[y : y + self.size, x : x + self.size] * (rng.random() ** 2 * 9 * min(1, exposure))
        scene = cv2.add(scene, (0, 0, 0, 0), dtype=cv2.CV_8U)
        floor = rng.choice([0, between(-30, 35) * min(1, exposure)])
        curve = np.linspace(0, 1, 256) ** between(0.7, 1.45) * (255 - floor) + floor
        scene = cv2.LUT(scene, curve.clip(0, 255).astype(np.uint8))
        if rng.random() < 0.15:  # Noise reduction, which rounds off fine detail.
            scene = cv2.medianBlur(scene, 3) if step > 12 else cv2.bilateralFilter(scene, 3, 60, 2)
        if rng.random() < 0.2:  # Video has less colour detail still than JPEG.
            light, *colours = cv2.split(cv2.cvtColor(scene, cv2.COLOR_BGR2YCrCb))
            scene = cv2.cvtColor(cv2.merge([light, *(cv2.blur(c, (3, 3)) for c in colours)]), cv2.COLOR_YCrCb2BGR)
        if rng.random() < 0.35:
            amount = between(0.3, 1.4)
            scene = cv2.addWeighted(scene, 1 + amount, cv2.GaussianBlur(scene, (0, 0), between(1, 2)), -amount, 0)
        return cv2.imencode(".jpg", scene, [cv2.IMWRITE_JPEG_QUALITY, rng.randint(35 if step > 10 else 60, 92)])[1]
