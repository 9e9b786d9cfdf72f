"""Formulas and claims are Python text. They are put together with brackets to spare, and tidied at the end."""

from __future__ import annotations

import ast
import math
import re
from typing import Any, Callable, Iterable, Sequence

from stonecheck import xor

OPPOSITES: dict[type, type] = {ast.Eq: ast.NotEq, ast.Lt: ast.GtE, ast.Gt: ast.LtE, ast.In: ast.NotIn}
OPPOSITES |= {opposite: op for op, opposite in OPPOSITES.items()}
BIT_OPERATIONS = ast.BitXor, ast.BitAnd


def cost_of(text: str) -> float:
    """Its names, numbers and operators. A larger number costs a little more, as does what few would expect."""
    words = re.findall(r"\w+|[-+*/%^&|<>=!:]+", re.sub(r"for \w+ in", "", text))
    unusual = sum(word in ("^", "&", "*", "gcd", "isqrt", "bit_count", "bit_length") for word in words)
    return len(words) + unusual + sum(math.log2(1 + int(word)) / 4 for word in words if word.isdecimal())


def is_modelled(text: str) -> bool:
    """False if a proof could certainly not read it."""
    return not re.search(r"math\.|\.bit_", text)


def function_of(text: str, names: Sequence[str]) -> Callable[..., Any]:
    function: Callable[..., Any] = eval(f"lambda {', '.join(names)}: {text}", {"math": math, "xor": xor})
    return function


def joined(word: str, parts: Iterable[str]) -> str:
    return f" {word} ".join(f"({part})" for part in parts) or str(word == "and")


def plus(text: str, number: int) -> str:
    return text if number == 0 else f"({text}) {'+' if number > 0 else '-'} {abs(number)}"


def is_among(text: str, values: Sequence[Any]) -> str:
    return f"({text}) in {tuple(values)}" if len(values) > 1 else f"({text}) == {values[0]}" if values else "False"


class Simplifier(ast.NodeTransformer):
    def visit_UnaryOp(self, node: ast.UnaryOp) -> Any:
        inner = node.operand = self.visit(node.operand)
        if not isinstance(node.op, ast.Not):
            return node
        if isinstance(inner, ast.Compare) and len(inner.ops) == 1:
            return ast.Compare(inner.left, [OPPOSITES[type(inner.ops[0])]()], inner.comparators)
        if isinstance(inner, ast.BoolOp):
            return self.visit(ast.BoolOp(ast.Or() if isinstance(inner.op, ast.And) else ast.And(),
                                         [ast.UnaryOp(ast.Not(), value) for value in inner.values]))
        if isinstance(inner, ast.UnaryOp) and isinstance(inner.op, ast.Not):
            return inner.operand
        return ast.Constant(not inner.value) if isinstance(inner, ast.Constant) else node

    def visit_BoolOp(self, node: ast.BoolOp) -> Any:
        parts = [part for value in map(self.visit, node.values)
                 for part in (value.values if isinstance(getattr(value, "op", None), type(node.op)) else [value])]
        neutral = isinstance(node.op, ast.And)
        parts = [part for part in parts if not (isinstance(part, ast.Constant) and part.value is neutral)]
        return ast.BoolOp(node.op, parts) if len(parts) > 1 else parts[0] if parts else ast.Constant(neutral)

    def visit_Compare(self, node: ast.Compare) -> Any:
        """A bit operation gets the brackets that C would need."""
        node.left, *node.comparators = (
            ast.Name(f"({ast.unparse(side)})") if isinstance(getattr(side, "op", None), BIT_OPERATIONS) else side
            for side in map(self.visit, [node.left, *node.comparators]))
        return node

    def visit_Call(self, node: ast.Call) -> Any:
        self.generic_visit(node)
        is_of_a_loop = len(node.args) == 1 and isinstance(node.args[0], ast.GeneratorExp) and not node.keywords
        # ast would write two pairs of brackets.
        return ast.Name(ast.unparse(node.func) + ast.unparse(node.args[0])) if is_of_a_loop else node


def tidied(text: str) -> str:
    """Whatever stands under `not`, `and` or `or` must be a boolean."""
    return ast.unparse(Simplifier().visit(ast.parse(text, mode="eval")))
