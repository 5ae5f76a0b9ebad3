"""Spiral chessboard patterns (OEIS A392177), exactly and fast.

    >>> import whorl
    >>> game = whorl.Simulation(pieces="knight,zebra")
    >>> game.window(-100, -50, 100, 50).shape
    (101, 201)

Keywords are the options of the whorl program, with _ for -. Bad input raises ValueError. A job that cannot be done
raises whorl.Error, which is a SearchEnded if a search reached its limit.
"""

from ._core import Error, SearchEnded, version
from ._figure import Figure, figure, plate
from ._simulation import Simulation, Verdict

__all__ = ["Error", "Figure", "SearchEnded", "Simulation", "Verdict", "figure", "plate"]
__version__ = version
