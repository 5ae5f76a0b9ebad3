"""Pictures that are drawn when they are saved or shown."""

from __future__ import annotations

from collections.abc import Iterable
from os import PathLike

from . import _core
from ._options import spelt_options


class Figure:
    """A picture, checked but not yet drawn. In Jupyter it shows itself.

    Figures come from the methods of Simulation, from plate() and from figure().
    """

    def __init__(self, job: _core.Figure) -> None:
        self._job = job

    def save(self, path: str | PathLike[str], *, force: bool = False) -> None:
        """Draw to a file, which appears whole or not at all. The extension picks the format.

        force also replaces files that whorl names itself, such as tiles, if somebody else made or changed them.
        """
        self._job.save(path, force)

    def to_bytes(self, format: str = "png") -> bytes:
        """What save() would write as png, pdf, svg, eps, txt, npy, csv, mp4 or gif."""
        return self._job.to_bytes(format)

    def _repr_png_(self) -> bytes:
        return self.to_bytes("png")


def figure(command: str, **options: object) -> Figure:
    """The picture of any command that draws, such as figure("friendly", grid=9)."""
    return Figure(_core.figure(command, spelt_options(options)))


def plate(panels: Iterable[Figure], **options: object) -> Figure:
    """Diagrams and plots in a grid with one legend. Keywords are the options of `whorl plate`."""
    return Figure(_core.plate([panel._job for panel in panels], spelt_options(options)))
