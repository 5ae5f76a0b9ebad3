"""Times the Python package at a tenth of the usual size, at that size and at ten times it.

    PYTHONPATH=build/python python3 tests/bench/sizes.py
"""
import logging
from collections import deque
from itertools import islice
from math import isqrt
from statistics import median
from timeit import repeat

from whorl import Simulation


def zebra():
    return Simulation(pieces="knight,zebra")


def far_window(cells):
    return Simulation().window(500_000_000, 0, 500_000_000 + isqrt(cells) - 1, isqrt(cells) - 1)


def single_cells(count):
    game = zebra()
    return [game.cell(10**6 + 7919 * i) for i in range(count)]


JOBS = [
    ("`grid` of two knights", 64_000_000, lambda n: Simulation().grid(cells=n)),
    ("`grid` of knight and zebra", 64_000_000, lambda n: zebra().grid(cells=n)),
    ("`window` at cell 10^18", 1_000_000, far_window),
    ("`render` of two knights", 64_000_000, lambda n: Simulation().render(cells=n).to_bytes()),
    ("`overview` of knight and zebra, 1000 pixels", 10**9, lambda n: zebra().overview(1000, cells=n)),
    ("`statistics` of knight and zebra", 10**9, lambda n: zebra().statistics(cells=n)),
    ("`shell_counts` of two knights", 100_000, lambda n: Simulation().shell_counts(shells=n)),
    ("`terms` of two knights", 1_000_000, lambda n: deque(islice(Simulation().terms(), n), 0)),
    ("`cell` of knight and zebra, N times", 1000, single_cells),
]

logging.disable()
print("| Call | N | N/10 | N | 10 N |\n|---|--:|--:|--:|--:|")
for name, usual, job in JOBS:
    seconds = [median(repeat(lambda: job(size), number=1, repeat=3)) for size in (usual // 10, usual, usual * 10)]
    print(f"| {name} | {usual:,} |", *(f"{1000 * time:.0f} ms |" for time in seconds), flush=True)
