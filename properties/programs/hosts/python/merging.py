"""Rewrites a source so that a choice between plain expressions is one value, not two paths, and so that what symbols
cannot override comes to us. Only code with no effects is run on a way that may not be taken.
"""

import ast
import re
import sys
from typing import Any, Callable

from link import end, unmodelled
from symbols import Ordered, Symbol, is_an_integer, merged, negation
from texts import Text, formatted, marked, text_of

Thunk = Callable[[], Any]
PURE_FUNCTIONS = {"max", "min", "abs", "len"}
PLAIN_NODES = (ast.Name, ast.Constant, ast.Subscript, ast.Attribute, ast.BinOp, ast.UnaryOp, ast.Compare, ast.Tuple,
               ast.IfExp, ast.operator, ast.unaryop, ast.cmpop, ast.expr_context)
# A stand-in never raises these where an integer would not.
HARMLESS_ERRORS = (EOFError, StopIteration, KeyError, IndexError, SystemExit)


class TentativeRun:
    """While a way is only being tried, a look-up that could have an effect gives it up."""

    depth = 0


class HasAnEffect(Exception):
    pass


def item(container: Any, key: Any) -> Any:
    if TentativeRun.depth and type(container) not in (list, tuple, dict, str):
        if not (isinstance(container, dict) and key in container):
            raise HasAnEffect
    return container[key]


def tried(way: Thunk) -> Any:
    """NotImplemented if the way raises, or would have an effect."""
    TentativeRun.depth += 1
    try:
        return way()
    except Exception:
        return NotImplemented
    finally:
        TentativeRun.depth -= 1


def choose(condition: Any, then: Thunk, otherwise: Thunk) -> Any:
    if type(condition) is Symbol:
        value = tried(lambda: merged(condition, then(), otherwise()))
        if value is not NotImplemented:
            return value
    return then() if condition else otherwise()


def is_open(condition: Any) -> bool:
    return type(condition) is Symbol


def is_same(left: Any, right: Any) -> Any:
    for own, other in ((left, right), (right, left)):
        if isinstance(own, (Ordered, Text)) and other is not None:
            if type(own) is not Symbol or type(other) is not bool:
                unmodelled("`is` on a cell")
            return own == other if own._stonecheck_is_bool else False
    # Whether two equal numbers, texts or tuples are one object is an accident, which the rewriting may change.
    if type(left) is type(right) and type(left) in (int, float, str, bytes, tuple):
        unmodelled("`is` on two values")
    return left is right


def caught() -> None:
    error = sys.exc_info()[1]
    if error is not None and not isinstance(error, HARMLESS_ERRORS):
        unmodelled(f"going on after {type(error).__name__}")


def percent(layout: str, values: Any) -> Any:
    items = values if type(values) is tuple else (values,)
    if all(type(each) in (int, str) for each in items) or re.search("%[^sd]", layout):
        return layout % values
    if "%d" in layout and not all(map(is_an_integer, items)):
        unmodelled("%d of what is no integer")
    return formatted(lambda: layout.replace("%d", "%s") % values)


def field(value: Any, conversion: int, layout: Any) -> Any:
    """One field of an f-string."""
    shown = ascii(value) if conversion == ord("a") else value
    if conversion in (ord("s"), ord("r")):
        shown = formatted(lambda: str(value) if conversion == ord("s") else repr(value))
    return formatted(lambda: format(shown, layout))


def format_by(layout: str, /, *values: Any, **named: Any) -> Any:
    # A conversion, or a layout within a layout, would work on a symbol's mark as if it were its digits.
    if re.search(r"{[^}]*[!{]", layout.replace("{{", "")):
        return layout.format(*values, **named)
    return formatted(lambda: layout.format(*values, **named))


HELPERS: dict[str, Any] = {
    "item": item, "choose": choose, "is_open": is_open, "is_same": is_same, "negation": negation, "caught": caught,
    "vars": vars, "exists": lambda place: tried(place) is not NotImplemented,
    "percent": percent, "join": lambda between, parts, /: text_of(between.join(map(marked, parts))),
    "format": format_by,
    "field": field}


def helper(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(f"_stonecheck_{name}", ast.Load()), list(arguments), [])


def is_text(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) is str


def held_at(target: ast.expr) -> ast.expr:
    """What the very place holds: an attribute that only the class has does not count."""
    if isinstance(target, ast.Tuple):
        return ast.Tuple([held_at(each) for each in target.elts], ast.Load())
    if isinstance(target, ast.Attribute):
        return ast.Subscript(helper("vars", target.value), ast.Constant(target.attr), ast.Load())
    return target


class GuardedItems(ast.NodeTransformer):
    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        return helper("item", node.value, node.slice)


class Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module):
        bound = {getattr(node, field, None) for node in ast.walk(tree) for field in ("name", "arg", "asname")}
        names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
        bound |= {node.id for node in names if not isinstance(node.ctx, ast.Load)}
        self.pure_functions = PURE_FUNCTIONS - bound
        # A property would run code where we see only an attribute.
        self.has_properties = any("property" in node.id for node in names)
        self.in_a_class_body = False
        self.guards = 0

    def is_plain(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Call):
            return isinstance(node.func, ast.Name) and node.func.id in self.pure_functions and not node.keywords and \
                len(node.args) > (node.func.id in ("max", "min")) and all(map(self.is_plain, node.args))
        if self.in_a_class_body or not isinstance(node, PLAIN_NODES) or isinstance(node, (ast.In, ast.NotIn)):
            return False
        if isinstance(node, ast.Attribute) and self.has_properties:
            return False
        return all(map(self.is_plain, ast.iter_child_nodes(node)))

    def thunk(self, node: ast.expr) -> ast.Lambda:
        copy = ast.parse(f"({ast.unparse(node)})", mode="eval").body
        for each in ast.walk(copy):
            ast.copy_location(each, node)
        return ast.Lambda(ast.arguments([], [], None, [], [], None, []), GuardedItems().visit(self.visit(copy)))

    def assignments(self, body: list[ast.stmt]) -> list[tuple[ast.expr, ast.expr]] | None:
        """Each target and its new value, if the statements are nothing but plain assignments."""
        pairs: list[tuple[ast.expr, ast.expr]] = []
        for statement in body:
            if isinstance(statement, ast.Assign) and len(statement.targets) == 1:
                pairs.append((statement.targets[0], statement.value))
            elif not isinstance(statement, ast.Pass):
                return None
        return pairs if all(self.is_plain(part) for pair in pairs for part in pair) else None

    def merged_assignment(self, condition: ast.expr, target: ast.expr, then: ast.expr, otherwise: ast.expr) -> ast.stmt:
        assignment = ast.Assign([target], helper("choose", condition, self.thunk(then), self.thunk(otherwise)))
        if otherwise is not target:
            return assignment
        # Storing a place's own value stands for doing nothing only if the place is there already.
        exists = helper("exists", self.thunk(held_at(target)))
        return ast.If(ast.BoolOp(ast.Or(), [exists, condition]), [assignment], [])

    def visit_If(self, node: ast.If) -> Any:
        if len(node.body) == len(node.orelse) == 1:
            then, otherwise = node.body[0], node.orelse[0]
            if isinstance(then, ast.Return) and isinstance(otherwise, ast.Return) and then.value and otherwise.value:
                either = ast.IfExp(node.test, then.value, otherwise.value)
                return self.visit(ast.copy_location(ast.Return(either), node))
        thens, otherwises = self.assignments(node.body), self.assignments(node.orelse)
        if not thens or otherwises is None:
            return self.generic_visit(node)
        otherwises = otherwises or [(target, target) for target, _ in thens]
        if [ast.dump(target) for target, _ in thens] != [ast.dump(target) for target, _ in otherwises]:
            return self.generic_visit(node)
        self.guards += 1
        condition = ast.Name(f"_stonecheck_guard_{self.guards}", ast.Load())
        both_ways = [self.merged_assignment(condition, target, then, otherwise)
                     for (target, then), (_, otherwise) in zip(thens, otherwises)]
        self.generic_visit(node)
        guard, node.test = ast.Assign([ast.Name(condition.id, ast.Store())], node.test), condition
        merged_if_open = ast.If(helper("is_open", node.test), both_ways, [node])
        return [ast.copy_location(each, node) for each in (guard, merged_if_open)]

    def visit_IfExp(self, node: ast.IfExp) -> Any:
        if not self.is_plain(node.body) or not self.is_plain(node.orelse):
            return self.generic_visit(node)
        return helper("choose", self.visit(node.test), self.thunk(node.body), self.thunk(node.orelse))

    def visit_FunctionDef(self, node: ast.FunctionDef) -> Any:
        # `if c: return x` and then `return y` is a choice too.
        if len(node.body) > 1 and isinstance(last := node.body[-1], ast.Return):
            before = node.body[-2]
            if isinstance(before, ast.If) and not before.orelse and isinstance(before.body[-1], ast.Return):
                before.orelse = [last]
                node.body.pop()
        return self.visit_scope(node, False)

    def visit_ClassDef(self, node: ast.ClassDef) -> Any:
        return self.visit_scope(node, True)

    def visit_scope(self, node: ast.AST, is_a_class: bool) -> Any:
        outer, self.in_a_class_body = self.in_a_class_body, is_a_class
        self.generic_visit(node)
        self.in_a_class_body = outer
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> Any:
        self.generic_visit(node)
        return helper("negation", node.operand) if isinstance(node.op, ast.Not) else node

    def visit_Compare(self, node: ast.Compare) -> Any:
        self.generic_visit(node)
        if not any(isinstance(each, (ast.Is, ast.IsNot)) for each in node.ops):
            return node
        if len(node.ops) > 1:
            end(f"unmodelled line {node.lineno}: a chain with `is` is not modelled")
        same = helper("is_same", node.left, node.comparators[0])
        return same if isinstance(node.ops[0], ast.Is) else helper("negation", same)

    def visit_Try(self, node: ast.Try) -> Any:
        self.generic_visit(node)
        for body in [handler.body for handler in node.handlers] + [node.finalbody] * bool(node.finalbody):
            body.insert(0, ast.copy_location(ast.Expr(helper("caught")), body[0]))
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> Any:
        parts = [helper("field", self.visit(part.value), ast.Constant(part.conversion),
                        self.visit(part.format_spec or ast.Constant("")))
                 if isinstance(part, ast.FormattedValue) else part for part in node.values]
        return helper("join", ast.Constant(""), ast.List(parts, ast.Load()))

    def visit_BinOp(self, node: ast.BinOp) -> Any:
        self.generic_visit(node)
        return helper("percent", node.left, node.right) if isinstance(node.op, ast.Mod) and is_text(node.left) else node

    def visit_Call(self, node: ast.Call) -> Any:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr in ("join", "format") and is_text(node.func.value):
            return ast.Call(helper(node.func.attr).func, [node.func.value, *node.args], node.keywords)
        return node


def rewritten(tree: ast.Module) -> ast.Module:
    changed: ast.Module = ast.fix_missing_locations(Rewriter(tree).visit(tree))
    return changed
