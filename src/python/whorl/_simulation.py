"""A game in play."""

from __future__ import annotations

import json
from collections.abc import Iterator
from operator import length_hint
from os import PathLike, path
from typing import TYPE_CHECKING, Any

from . import _core
from ._figure import Figure
from ._options import Options, spelt, spelt_options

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


class _Terms(Iterator[int]):
    """Not a generator, because one that has been interrupted is silently empty from then on."""

    def __init__(
        self, game: Simulation, reading: str | None, player: str, start: str, value: int | None, values_from: int
    ) -> None:
        self._game, self._reading, self._player, self._values = game, reading, player, (value, values_from)
        self._batch: Iterator[int] = iter(())
        self._source: _core.TermBatches | None = self._open(start)
        self._after_batch = self._source.skipped

    def _open(self, start: str) -> _core.TermBatches:
        return self._game._play.terms(self._reading, self._player, start, *self._values)

    def __next__(self) -> int:
        for term in self._batch:
            return term
        # If this is interrupted, the source is dropped, and the next call opens another at the same place.
        source, self._source = self._source or self._open(str(self._after_batch)), None
        batch = source.next()
        self._batch, self._after_batch, self._source = iter(batch), self._after_batch + len(batch), source
        return next(self._batch)

    def __reduce__(self) -> tuple[type[_Terms], tuple[object, ...]]:
        start = str(self._after_batch - length_hint(self._batch))
        return _Terms, (self._game, self._reading, self._player, start, *self._values)


def _job_of(game: Simulation, command: str, options: Options) -> _core.Figure:
    return game._play.figure(command, options)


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
        keep = None if keep is None else path.abspath(keep)
        self._arguments = (spelt_options({"pieces": pieces, **options}), keep, skip, spelt(threads))
        self._play = _core.Play(*self._arguments)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_play"}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self._play = _core.Play(*self._arguments)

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
        cell: dict[str, int] = json.loads(self._play.cell(spelt(place)))
        return cell

    def prove(self, **frame: object) -> Verdict:
        """Search for a proof that the game settles: within a frame, or else until 10**10 cells have been played."""
        data, words = self._play.prove(spelt_options(frame))
        verdict = Verdict(json.loads(data))
        verdict.words = words
        return verdict

    def certificate(self, **frame: object) -> str:
        """The proof as JSON for the independent checker. Raises whorl.Error if prove() finds none."""
        return self._play.certificate(spelt_options(frame))

    def terms(
        self,
        reading: str | None = None,
        *,
        player: int = 1,
        start: int = 0,
        value: int | None = None,
        values_from: int = 0,
    ) -> Iterator[int]:
        """A sequence without end, by default a player's cells. `whorl list readings` shows the others.

        start leaves out so many terms, as islice() does, but without computing those that a proof gives. Under the
        mex rule, values_from=1 counts the values from 1, and value=V lists the cells that have one value.
        """
        return _Terms(self, reading, spelt(player), spelt(start), value, values_from)

    def figure(self, command: str, **options: object) -> Figure:
        """The picture of this game that a command draws: render, diagram, animate, stats or prove."""
        return Figure(_job_of, self, command, spelt_options(options))

    def render(self, **options: object) -> Figure:
        """Pixels, an overview or deep-zoom tiles. Keywords are the options of `whorl render`."""
        return self.figure("render", **options)

    def diagram(self, **options: object) -> Figure:
        """A labelled figure for print. Keywords are the options of `whorl diagram`."""
        return self.figure("diagram", **options)
