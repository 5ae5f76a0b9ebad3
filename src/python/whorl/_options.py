"""Python's values as the command line spells them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping

from . import _core

Options = list[tuple[str, str]]


def _parts(value: object) -> list[object] | None:
    """The members of a collection, or None for a single value."""
    return list(value) if isinstance(value, Iterable) and not isinstance(value, (str, bytes)) else None


def spelt(value: object, separators: str = ",") -> str:
    """A value as text. Each level of nesting takes the next separator, and any deeper ones the last."""
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    parts = _parts(value)
    if parts is None:
        return str(value)
    return separators[0].join(spelt(part, separators[1:] or separators) for part in parts)


def _row(row: object) -> str:
    """A row of an attack matrix."""
    entries = _parts(row)
    if entries is None:
        return spelt(row)
    digits = [{"True": "1", "False": "0"}.get(spelt(entry), spelt(entry)) for entry in entries]
    if any(len(digit) != 1 for digit in digits):
        raise ValueError(f"attacks: {entries} is not a row of 0 and 1")
    return "".join(digits)


def _item(name: str, item: object) -> str:
    """One value of a repeatable option: a place, perhaps followed by its player or its text."""
    parts = _parts(item)
    if parts is None or len(parts) < 2 or not (name == "put" or isinstance(parts[-1], str)):
        return spelt(item if parts is None else parts)
    return f"{spelt(parts[:-1])}:{spelt(parts[-1])}"


def _values(name: str, value: object) -> list[str]:
    if isinstance(value, Mapping):
        value = list(value.items())
    parts = _parts(value)
    if parts is None:
        return [spelt(value)]
    if name == "attacks":
        return [",".join(map(_row, parts))]
    if not _core.is_repeated(name):
        return [spelt(parts, {"pieces": ",:", "fit": "x", "size": "x", "grid": "x"}.get(name, ","))]
    is_one = isinstance(value, tuple) and bool(parts) and not isinstance(parts[0], str) and _parts(parts[-1]) is None
    return [_item(name, parts)] if is_one else [_item(name, item) for item in parts]


def spelt_options(keywords: Mapping[str, object]) -> Options:
    """Names and values, without those that are None."""
    options: Options = []
    for keyword, value in keywords.items():
        name = keyword.replace("_", "-").replace("color", "colour")
        if value is not None:
            options += [(name, text) for text in _values(name, value)]
    return options
