"""Conditions with no quantifier, as SMT-LIB text.

They are written on integers, or on bit vectors if there is a bit operation on large numbers. Those are wide enough
for the interval of every part, so nothing wraps.
"""

from __future__ import annotations

from typing import Sequence

from .rewriting import parts_of
from .terms import BITWISE, Term, addends

INTEGERS = {"+": "+", "*": "*", "<=": "<="}
VECTORS = {"+": "bvadd", "*": "bvmul", "<=": "bvsle", "^": "bvxor", "&": "bvand", "|": "bvor"}
FEW_BITS = 6


def name_of(term: Term) -> str:
    return f"t{term.serial}"


class Script:
    def __init__(self, facts: Sequence[Term]):
        parts = parts_of(*facts)
        self.variables = [part for part in parts if part.op == "variable"]
        has_bits = any(part.op in BITWISE and not (0 <= part.low and part.high < 2**FEW_BITS) for part in parts)
        # Two more bits: for the sign, and for a number less its remainder.
        self.width: int = 2 + max(max(-part.low, part.high).bit_length() for part in parts) if has_bits else 0
        self.words = VECTORS if has_bits else INTEGERS
        sort = f"(_ BitVec {self.width})" if has_bits else "Int"
        lines = []
        for part in parts:
            name = name_of(part)
            if part.op == "variable":
                lines += [f"(declare-const {name} {sort})", f"(assert {self.at_most(self.number(part.low), name)})",
                          f"(assert {self.at_most(name, self.number(part.high))})"]
            else:
                lines.append(f"(define-fun {name} () {'Bool' if part.is_condition else sort} {self.meaning(part)})")
        self.text = "\n".join([*lines, *(f"(assert {name_of(fact)})" for fact in facts)])

    def value_in(self, text: str) -> int:
        """Z3 gives a bit vector without its sign."""
        value = int(text)
        return value - (1 << self.width) if self.width and value >> (self.width - 1) else value

    def number(self, value: int) -> str:
        if self.width:
            return f"(_ bv{value % 2**self.width} {self.width})"
        return str(value) if value >= 0 else f"(- {-value})"

    def at_most(self, a: str, b: str) -> str:
        return f"({self.words['<=']} {a} {b})"

    def sum(self, offset: int, multiples: Sequence[tuple[int, Term]]) -> str:
        parts = [name_of(part) if weight == 1 else f"({self.words['*']} {self.number(weight)} {name_of(part)})"
                 for weight, part in multiples]
        return f"({self.words['+']} {' '.join(parts)} {self.number(offset)})"

    def remainder(self, a: Term, divisor: Term) -> str:
        """x % 7 and (x + 3) % 7 share one division, which spares Z3 most of its search."""
        offset, multiples = addends(a)
        if self.width or divisor.op != "constant":
            return f"({'bvsmod' if self.width else 'mod'} {name_of(a)} {name_of(divisor)})"
        shifted = f"(+ (mod {self.sum(0, multiples)} {divisor.data}) {offset % divisor.data})"
        return f"(ite (< {shifted} {divisor.data}) {shifted} (- {shifted} {divisor.data}))"

    def bit_by_bit(self, term: Term) -> str:
        """On integers."""
        def bit(at: int) -> str:
            ones = (f"(>= (mod {name_of(part)} {2 << at}) {1 << at})" for part in term.parts)
            return f"(ite ({ {'^': 'xor', '&': 'and', '|': 'or'}[term.op]} {' '.join(ones)}) {1 << at} 0)"

        return f"(+ 0 {' '.join(map(bit, range(term.high.bit_length())))})"

    def meaning(self, term: Term) -> str:
        names = [name_of(part) for part in term.parts]
        if term.op in ("constant", "truth"):
            return str(term.data).lower() if term.is_condition else self.number(term.data)
        if term.op in BITWISE and not self.width:
            return self.bit_by_bit(term)
        if term.op == "sum":
            return self.sum(*addends(term))
        if term.op == "remainder":
            return self.remainder(*term.parts)
        if term.op == "quotient" and self.width:
            return f"(bvsdiv (bvsub {names[0]} {self.remainder(*term.parts)}) {names[1]})"
        if term.op == "greater":
            return f"(ite {self.at_most(*names)} {names[1]} {names[0]})"
        if term.op in ("at most 0", "is 0"):
            return f"({'=' if term.op == 'is 0' else self.words['<=']} {names[0]} {self.number(0)})"
        word = {"quotient": "div", "product": self.words["*"], "choice": "ite", "not": "not", "all": "and",
                **self.words}[term.op]
        return f"({word} {' '.join(names)})"
