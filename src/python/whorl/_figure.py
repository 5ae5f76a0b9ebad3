"""Pictures that are drawn when they are saved or shown."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from os import PathLike

from . import _core
from ._options import Options, spelt_options


class Figure:
    """A picture, checked but not yet drawn. In Jupyter it shows itself.

    Figures come from the methods of Simulation, from plate() and from figure().
    """

    def __init__(self, make: Callable[..., _core.Figure], *arguments: object) -> None:
        self._source = (make, *arguments)
        self._job = make(*arguments)

    def __reduce__(self) -> tuple[type[Figure], tuple[object, ...]]:
        return type(self), self._source

    def save(self, path: str | PathLike[str], *, force: bool = False) -> None:
        """Draw to a file, which appears whole or not at all. The extension picks the format.

        force also replaces files that whorl names itself, such as tiles, if somebody else made or changed them.
        """
        self._job.save(path, force)

    def to_bytes(self, format: str = "png") -> bytes:
        """What save() would write as png, pdf, svg, eps, txt, npy, csv, mp4 or gif."""
        return self._job.to_bytes(format)

    def _repr_png_(self) -> bytes:
        return self._job.preview()


def _command_job(command: str, options: Options) -> _core.Figure:
    return _core.figure(command, options)


def _plate_job(panels: list[Figure], options: Options) -> _core.Figure:
    return _core.plate([panel._job for panel in panels], options)


def figure(command: str, **options: object) -> Figure:
    """The picture of any command that draws, such as figure("friendly", grid=9)."""
    return Figure(_command_job, command, spelt_options(options))


def plate(panels: Iterable[Figure], **options: object) -> Figure:
    """Diagrams and plots in a grid with one legend. Keywords are the options of `whorl plate`."""
    return Figure(_plate_job, list(panels), spelt_options(options))
