"""A game in play."""

from __future__ import annotations

import json
from collections.abc import Iterator
from os import PathLike
from typing import TYPE_CHECKING, Any

from . import _core
from ._figure import Figure
from ._options import spelt, spelt_options

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Verdict(dict[str, Any]):
    """What `whorl prove --json` prints. It is true if the game is proved to settle, and str() gives it in words."""

    words: str = ""

    def __bool__(self) -> bool:
        return bool(self["proved"])

    def __str__(self) -> str:
        return self.words


def _each_term(batches: _core.TermBatches) -> Iterator[int]:
    while True:
        yield from batches.next()


class Simulation:
    """A game and all that is known of it. Each question starts from the nearest checkpoint, or uses a proof.

    Keywords are the game's options: pieces, attacks, board, rule, teams, spirals, put, hole, number_from and preset.
    Each is a string as on the command line, or a Python value:

        Simulation(["knight", (3, 2)], attacks=[[0, 1], [1, 0]], hole=[0, (2, 2)], put={(1, 1): 2})

    keep is a file of checkpoints to start from and add to. skip=False plays every cell, even where a proof gives it.
    threads=0 uses every core.

    A frame is one of cells=N, shells=K and window=(x0, y0, x1, y1); the default is 10**6 cells. With turns=T it shows
    the board after T turns. Any number of threads may ask at once, and Ctrl-C keeps what was learnt.
    """

    def __init__(
        self,
        pieces: object = None,
        *,
        keep: str | PathLike[str] | None = None,
        skip: bool = True,
        threads: int = 0,
        **options: object,
    ) -> None:
        self._play = _core.Play(spelt_options({"pieces": pieces, **options}), keep, skip, spelt(threads))

    def __repr__(self) -> str:
        return f"<whorl.Simulation of {', '.join(self.names) or 'mex values'}>"

    @property
    def names(self) -> list[str]:
        """The players' names, as legends have them."""
        return self._play.names()

    def window(self, x0: int, y0: int, x1: int, y1: int, **options: object) -> NDArray[np.uint8 | np.uint16]:
        """The grid() of a rectangle, both ends included and y upward: row 0 is y1 and column 0 is x0."""
        return self.grid(window=(x0, y0, x1, y1), **options)

    def grid(self, **frame: object) -> NDArray[np.uint8 | np.uint16]:
        """The index of each cell in the rectangle around a frame, top row first.

        An index is 0 if the cell is empty, or else its player, from 1. With colour_by it is a shade, and under the mex
        rule a value. Places outside the frame have the index after the last.
        """
        return self._play.grid(spelt_options(frame))

    def overview(self, pixels: int, **frame: object) -> NDArray[np.float32]:
        """A frame from afar, with so many pixels on its longer side: the share of each index, by row and column."""
        return self._play.overview(spelt(pixels), spelt_options(frame))

    def statistics(self, **frame: object) -> dict[str, Any]:
        """The counts of a frame and what is proved of its pattern, as `whorl stats --json` prints them."""
        counts: dict[str, Any] = json.loads(self._play.statistics(spelt_options(frame)))
        return counts

    def shell_counts(self, **frame: object) -> NDArray[np.int64]:
        """A row for each shell that meets a frame: its empty cells within the frame, then each player's."""
        return self._play.shell_counts(spelt_options(frame))

    def cell(self, *place: int | tuple[int, int] | str) -> dict[str, int]:
        """cell(n) or cell(x, y): its number, x, y, shell, owner (0 if empty), seat and turn, and if it is a hole."""
        return self._play.cell(spelt(place))

    def prove(self, **frame: object) -> Verdict:
        """Search for a proof that the game settles: within a frame, or else until 10**10 cells have been played."""
        data, words = self._play.prove(spelt_options(frame))
        verdict = Verdict(json.loads(data))
        verdict.words = words
        return verdict

    def certificate(self, **frame: object) -> str:
        """The proof as JSON for the independent checker. Raises whorl.Error if prove() finds none."""
        return self._play.certificate(spelt_options(frame))

    def terms(self, reading: str | None = None, *, player: int = 1, start: int = 0) -> Iterator[int]:
        """A sequence without end, by default a player's cells. `whorl list readings` shows the others.

        start leaves out so many terms, as islice() does, but without computing those that a proof gives.
        """
        return _each_term(self._play.terms(reading, spelt(player), spelt(start)))

    def figure(self, command: str, **options: object) -> Figure:
        """The picture of this game that a command draws: render, diagram, animate, stats or prove."""
        return Figure(self._play.figure(command, spelt_options(options)))

    def render(self, **options: object) -> Figure:
        """Pixels, an overview or deep-zoom tiles. Keywords are the options of `whorl render`."""
        return self.figure("render", **options)

    def diagram(self, **options: object) -> Figure:
        """A labelled figure for print. Keywords are the options of `whorl diagram`."""
        return self.figure("diagram", **options)
