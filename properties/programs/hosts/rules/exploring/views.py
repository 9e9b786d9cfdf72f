"""What is shown of a table: sequences for one number, maps for two, and a list otherwise."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Callable

from deadline import at_most
from hosting import to_json

from .subject import Subject
from .table import Inputs, Table

LONGEST_SEQUENCE, WIDEST_MAP, LONGEST_LIST = 300, 48, 100
MOST_MISSES = 30
LETTERS = {1: "W", 0: "D", -1: "L"}
LEGEND = "W: the first player wins; L: loses"


@dataclass
class Layer:
    """One thing that is known of each input that is shown."""

    title: str
    cells: dict[Inputs, Any]  # Integers, or short words.
    legend: str = ""


@dataclass
class View:
    names: list[str]
    axes: list[list[int]]  # The values of one number or of two. Empty for a list.
    title: str = ""  # Of a list.
    layers: list[Layer] = field(default_factory=list)


def text_of(value: Any) -> str:
    return value if isinstance(value, str) else to_json(value).replace(",", ", ") if isinstance(value, tuple) else (
        str(value))


def answers_layer(subject: Subject, table: Table, shown: list[Inputs], has_axes: bool) -> Layer:
    cells = {inputs: table.results[inputs] for inputs in shown}
    if subject.has_outcomes():
        letters = {inputs: LETTERS[-1 if result is False else int(result)] for inputs, result in cells.items()}
        return Layer("Outcomes", letters, LEGEND + "; D: a draw" * ("D" in letters.values()))
    if all(type(result) is int for result in cells.values()):
        return Layer("Answers", cells)
    words = sorted({text_of(result) for result in cells.values()})
    if not has_axes or len(words) > 6:
        return Layer("Answers", {inputs: text_of(result) for inputs, result in cells.items()})
    return Layer("Answers", {inputs: "abcdef"[words.index(text_of(result))] for inputs, result in cells.items()},
                 "; ".join(f"{letter}: {word}" for letter, word in zip("abcdef", words)))


def listed(subject: Subject, table: Table) -> tuple[str, list[Inputs]]:
    """The lost positions; or those with the rarest of a few answers; or any."""
    counts = Counter(table.results.values())
    wanted = (False if table.is_boolean else -1) if subject.has_outcomes() else counts.most_common()[-1][0]
    if len(counts) > 3 or len(counts) == 1 or wanted not in counts:
        return "The smallest inputs", table.in_order
    what = "lost positions" if subject.has_outcomes() else f"inputs whose answer is {text_of(wanted)}"
    return (f"The smallest of {counts[wanted]:,} {what}",
            [inputs for inputs in table.in_order if table.results[inputs] == wanted])


def measured(measure: Callable[[Inputs], int | None], shown: list[Inputs], seconds: float) -> dict[Inputs, int]:
    """As many as there is time for."""
    cells: dict[Inputs, int] = {}
    with at_most(seconds):
        for at, inputs in enumerate(shown):
            if (value := measure(inputs)) is not None:
                cells[inputs] = value
            elif at > MOST_MISSES and not cells:
                break
    return cells


def searches_the_input(subject: Subject, table: Table, grundy: dict[Inputs, int]) -> bool:
    """The measures are of the position that the function searches, which need not be the one that it was given."""
    if grundy and subject.has_outcomes():
        return all(bool(subject.known[inputs]) == (value != 0) for inputs, value in grundy.items())
    is_the_answer = bool(grundy) and grundy.items() <= table.results.items()
    return is_the_answer or not subject.takes_several_searches


def view_of(subject: Subject, table: Table, seconds: float) -> View:
    view = View(table.names, [])
    if table.is_of_numbers and len(table.names) <= 2:
        most = LONGEST_SEQUENCE if len(table.names) == 1 else WIDEST_MAP
        columns = zip(*table.in_order[:4 * most ** len(table.names)])
        view.axes = [sorted(sorted(set(values), key=abs)[:most]) for values in columns]
        ends = [(axis[0], axis[-1]) for axis in view.axes]
        shown = [inputs for inputs in table.in_order if all(a <= value <= b for value, (a, b) in zip(inputs, ends))]
    else:
        view.title, shown = listed(subject, table)
        shown = shown[:LONGEST_LIST]
    answers = answers_layer(subject, table, shown, bool(view.axes))
    grundy = measured(lambda inputs: subject.measures(inputs, only_grundy=True).grundy, shown, seconds / 2)
    remoteness = measured(lambda inputs: subject.measures(inputs).remoteness, shown, seconds / 2)
    if not searches_the_input(subject, table, grundy):
        grundy, remoteness = {}, {}
    if len(grundy) > 1 and grundy.items() <= answers.cells.items():
        grundy = answers.cells
        answers = Layer("Outcomes", {inputs: "W" if value else "L" for inputs, value in grundy.items()}, LEGEND)
    layers = [answers, Layer("Grundy values", grundy, "0 just where the first player loses"),
              Layer("Remoteness", remoteness, "the number of moves, if the winner hurries and the loser stalls")]
    view.layers = [layer for layer in layers if layer.cells]
    return view
