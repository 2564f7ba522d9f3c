"""Finding rules, strikes and lines of text in a picture of a page."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter
from scipy import ndimage

from bokdeok.documents.reading.layout import Line, Marks

Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]

# Lighter than this is paper, a grey bar or the watermark.
INK = 185
_REDNESS = 45
# In points: longer than any stroke of a letter, except that red is never a letter.
_LEAST_LINE, _LEAST_RED_LINE, _THICKEST_LINE = 18, 3, 3
_MOST_SKEW = 6


def straightened(image: Image.Image) -> Image.Image:
    """Turned to the angle at which its rows of ink stand out most."""
    rows, columns = np.nonzero(without_shadows(image.reduce(2)) < INK)
    rows, columns = rows[::5], columns[::5]
    if not rows.size:
        return image

    def sharpness(degrees: float) -> float:
        levels = np.rint(rows - columns * np.tan(np.radians(degrees))).astype(int)
        return float(np.square(np.bincount(levels - levels.min())).sum())

    angle = 0.0
    for reach, step in ((_MOST_SKEW, 0.25), (0.24, 0.02)):
        angle = max(
            np.arange(angle - reach, angle + reach + step / 2, step).tolist(), key=sharpness
        )
    if abs(angle) < 0.03:
        return image
    return image.rotate(angle, Image.Resampling.BICUBIC, fillcolor="white")


def without_shadows(image: Image.Image) -> Pixels:
    """The red channel, in which strikes and seals vanish, with the paper made evenly white."""
    red = image.getchannel("R")
    paper = (
        red.reduce(16).filter(ImageFilter.MaxFilter(5)).resize(red.size, Image.Resampling.BILINEAR)
    )
    even = np.asarray(red, np.uint16) * 255 // np.maximum(np.asarray(paper), 1)
    return np.asarray(np.minimum(even, 255), np.uint8)


def find_marks(image: Image.Image, scale: float, grey: Pixels | None = None) -> Marks:
    """`scale` is in pixels a point."""
    ink = (without_shadows(image) if grey is None else grey) < INK
    colours = np.asarray(image)
    red = colours[..., 0].astype(np.int16) - np.maximum(colours[..., 1], colours[..., 2]) > _REDNESS
    return Marks(
        list(_lines(ink, _LEAST_LINE, scale)),
        list(_lines(ink.T, _LEAST_LINE, scale)),
        list(_lines(red, _LEAST_RED_LINE, scale)),
    )


def stretches(filled: Mask | np.bool_, least_gap: float) -> list[tuple[int, int]]:
    """Where a row of flags is true, bridging gaps narrower than `least_gap`."""
    places = np.flatnonzero(filled)
    groups = np.split(places, np.flatnonzero(np.diff(places) > least_gap) + 1)
    return [(int(group[0]), int(group[-1]) + 1) for group in groups if group.size]


def _lines(mask: Mask, least: float, scale: float) -> Iterator[Line]:
    length = round(least * scale) | 1
    used = np.flatnonzero(mask.sum(axis=1) >= length)
    runs = np.zeros(mask.shape, bool)
    cores = ndimage.minimum_filter1d(mask[used], length, axis=1, mode="constant")
    runs[used] = ndimage.maximum_filter1d(cores, length, axis=1)
    for top, bottom in stretches(runs.any(axis=1), 1):
        for left, right in stretches(runs[top:bottom].any(axis=0), 1):
            strip = runs[top:bottom, left:right]
            if strip.sum() / (right - left) <= _THICKEST_LINE * scale:
                middle = top + np.nonzero(strip)[0].mean() + 0.5
                yield Line(float(middle) / scale, left / scale, right / scale)
