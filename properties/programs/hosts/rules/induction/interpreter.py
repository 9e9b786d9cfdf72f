"""Runs the user's functions on numbers that stand for all values. Whatever is not modelled raises Undecided."""

from __future__ import annotations

import ast
from dataclasses import replace
from typing import Sequence

from . import library, operators
from .expressions import Expressions, caches
from .flow import Cell, Closure, Frame
from .rewriting import fits, substituted
from .syntax import names_changed_in, names_set_in, outline_of
from .terms import FALSE, TRUE, Term, Undecided, all_of, any_of, exists, implies
from .values import (Either, Item, Span, Value, as_data, beyond, is_known, merged, plain_items, refuse_heaps,
                     sequence_of)

MOST_TURNS_OF_A_WHILE = 200


class Recursion(Exception):
    """A function has called itself."""

    def __init__(self, closure: Closure):
        self.closure = closure


class Interpreter(Expressions):
    def __init__(self) -> None:
        super().__init__()
        self.running: list[Closure] = []

    # Calls.

    def call(self, function: Value, arguments: list[Value], named: dict[str, Value]) -> Value:
        if not isinstance(function, Closure):
            return self.each_way(lambda *values: library.called(self, function, list(values), named), *arguments)
        if function in self.running:
            raise Recursion(function)
        return self.run_function(function, parameters_of(function, arguments, named))

    def run_function(self, closure: Closure, values: list[Value]) -> Value:
        node, before = closure.node, (self.frame, self.guard)
        frame = Frame(outline_of(node), closure.frame, closure.frame.globals, self.guard, len(self.loops))
        for parameter, value in zip(node.args.args, values):
            self.write(frame.cells[parameter.arg], value)

        def run_body() -> list[Item]:
            self.frame = frame
            self.running.append(closure)
            try:
                self.run(node.body if isinstance(node.body, list) else [ast.Return(node.body, lineno=node.lineno)])
                self.leave("return", None)
            finally:
                self.running.pop()
                self.frame, self.guard = before
            return frame.yielded

        with self.reading() as cells:
            result = self.iterator(run_body)
        if not frame.outline.yields:
            result = frame.exits[-1][2] if frame.exits else None
            for _, guard, value in reversed(frame.exits[:-1]):
                result = merged(beyond(guard, frame.start), value, result)
        if closure.is_cached:
            freeze(cells)
            as_data(result)
        return result

    # Statements.

    def run(self, statements: Sequence[ast.stmt]) -> None:
        for statement in statements:
            if self.can_be(TRUE):
                self.line = statement.lineno
                getattr(self, f"run_{type(statement).__name__}")(statement)

    def leave(self, how: str, value: Value = None) -> None:
        if self.can_be(TRUE):
            self.frame.exits.append((how, self.guard, value))
        self.guard = FALSE

    def still_here(self, before: Term, first_exit: int) -> Term:
        return all_of([before, *(~beyond(guard, before) for _, guard, _ in self.frame.exits[first_exit:])])

    def drop_exits(self, how: str, first_exit: int) -> None:
        self.frame.exits[first_exit:] = [each for each in self.frame.exits[first_exit:] if each[0] != how]

    def run_Pass(self, _: ast.Pass) -> None:
        pass

    def run_Return(self, node: ast.Return) -> None:
        self.leave("return", self.evaluate(node.value))

    def run_Break(self, _: ast.Break) -> None:
        self.leave("break")

    def run_Continue(self, _: ast.Continue) -> None:
        self.leave("continue")

    def run_Assert(self, node: ast.Assert) -> None:
        self.require(self.test(node.test))

    def run_Raise(self, _: ast.Raise) -> None:
        self.require(FALSE)
        self.guard = FALSE

    def run_FunctionDef(self, node: ast.FunctionDef) -> None:
        closure = self.evaluate_Lambda(node)
        for decorator in node.decorator_list:
            function = self.evaluate(decorator.func if isinstance(decorator, ast.Call) else decorator)
            sizes = [*getattr(decorator, "args", ()), *(word.value for word in getattr(decorator, "keywords", ()))]
            if not any(function is each for each in caches()) or not is_known([*map(self.evaluate, sizes)]):
                raise Undecided("this decorator is not modelled")
            closure.is_cached = True
        self.write(self.frame.cells[node.name], closure)

    def run_If(self, node: ast.If) -> None:
        test, before, first_exit, goes_on = self.test(node.test), self.guard, len(self.frame.exits), False
        for way, statements in (test, node.body), (~test, node.orelse):
            with self.under(way):
                self.run(statements)
                goes_on = goes_on or self.can_be(TRUE)
        self.guard = self.still_here(before, first_exit) if goes_on else FALSE

    def run_Expr(self, node: ast.Expr) -> None:
        value = node.value
        if isinstance(value, (ast.Yield, ast.YieldFrom)):
            yielded = self.evaluate(value.value)
            for item in self.items(yielded) if isinstance(value, ast.YieldFrom) else [Item((), TRUE, yielded)]:
                self.frame.yielded.append(Item(self.loops[self.frame.loops_at_start:] + item.variables,
                                               beyond(self.guard, self.frame.start) & item.guard, as_data(item.value)))
        elif isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute):
            self.change_a_list(value.func, value)
        else:
            self.evaluate(value)

    # Assignments.

    def own_list(self, node: ast.expr) -> tuple[Cell, Value]:
        if not isinstance(node, ast.Name) or node.id not in self.frame.outline.own_lists:
            raise Undecided("a change to a list that may have another name is not modelled")
        value = self.read(self.frame.cells[node.id], node.id)
        if operators.kind_of(value) is not list:
            raise Undecided(f"this change to {node.id} is not modelled")
        return self.frame.cells[node.id], value

    def change_a_list(self, method: ast.Attribute, call: ast.Call) -> None:
        if (method.attr, len(call.args)) not in (("append", 1), ("sort", 0)) or call.keywords:
            raise Undecided(f".{method.attr} is not modelled")
        cell, old = self.own_list(method.value)
        added = [as_data(self.evaluate(argument)) for argument in call.args]
        self.write(cell, operators.joined(list, [old, added]) if added else library.sorted_of(self, old))

    def assign(self, target: ast.expr, value: Value) -> None:
        if isinstance(target, ast.Name):
            self.write(self.frame.cells[target.id], value)
        elif isinstance(target, ast.Subscript):
            cell, old = self.own_list(target.value)
            self.write(cell, operators.with_item(self, old, self.evaluate(target.slice), as_data(value)))
        elif isinstance(target, (ast.Tuple, ast.List)):
            parts = self.each_way(lambda way: library.certain(self, way), value)
            if type(parts) is not list or len(parts) != len(target.elts):
                raise Undecided("this unpacking is not modelled")
            for inner, part in zip(target.elts, parts):
                self.assign(inner, part)
        else:
            raise Undecided("this assignment is not modelled")

    def run_Assign(self, node: ast.Assign) -> None:
        value = self.evaluate(node.value)
        for target in node.targets:
            self.assign(target, value)

    def run_AnnAssign(self, node: ast.AnnAssign) -> None:
        if node.value:
            self.assign(node.target, self.evaluate(node.value))

    def run_AugAssign(self, node: ast.AugAssign) -> None:
        old = self.evaluate(node.target)
        if isinstance(old, Either) or operators.kind_of(old) in (list, set, frozenset):
            self.own_list(node.target)
        self.assign(node.target, self.binary(node.op, old, self.evaluate(node.value)))

    # Loops.

    def take_a_turn(self, body: list[ast.stmt], test: Term, before: Term, first_exit: int) -> None:
        with self.under(test):
            self.run(body)
        self.drop_exits("continue", first_exit)
        self.guard = self.still_here(before, first_exit)

    def run_While(self, node: ast.While) -> None:
        before, first_exit, so_far = self.guard, len(self.frame.exits), TRUE
        for _ in range(MOST_TURNS_OF_A_WHILE):
            with self.under(so_far):
                so_far &= self.test(node.test) if self.can_be(TRUE) else FALSE
            if not self.can_be(so_far):
                self.drop_exits("break", first_exit)
                self.guard = self.still_here(before, first_exit)
                return
            self.take_a_turn(node.body, so_far, before, first_exit)
        self.line = node.lineno
        raise Undecided("a while loop with no small bound is not modelled; a for loop over a range is")

    def run_For(self, node: ast.For) -> None:
        values, before, first_exit = self.evaluate(node.iter), self.guard, len(self.frame.exits)
        with self.going_through(values) as items:
            if any(item.variables for item in items):
                (self.run_xor_loop if is_an_xor_loop(node) else self.run_for_all)(node, items, values)
                items = []
            for item in items:
                if self.can_be(item.guard):
                    with self.under(item.guard):
                        self.assign(node.target, item.value)
                    self.take_a_turn(node.body, item.guard, before, first_exit)
        self.drop_exits("break", first_exit)
        self.guard = self.still_here(before, first_exit)

    def run_xor_loop(self, node: ast.For, items: list[Item], _: Value) -> None:
        step = node.body[0]
        assert isinstance(step, ast.AugAssign)
        parts, before = [], self.evaluate(step.target)
        # No turn may read the total.
        self.forget(self.frame.cells[ast.unparse(step.target)])
        for item in items:
            with self.under(item.guard, item.variables):
                self.assign(node.target, item.value)
                parts.append(item._replace(value=library.integer(self.evaluate(step.value))))
        for name in names_set_in(node.target):
            self.forget(self.frame.cells[name])
        total = library.xor_of(self, sequence_of(list, parts))
        self.assign(step.target, self.binary(step.op, before, total))

    def run_for_all(self, node: ast.For, items: list[Item], values: Value) -> None:
        """The turns of such a loop have no order. So none may read what another sets, and all returns must agree."""
        frame, before, first_exit = self.frame, self.guard, len(self.frame.exits)
        set_here = names_set_in(node.target, *node.body)
        collected = {name: (self.read(frame.cells[name], name), replace(frame.cells[name]))
                     for name in names_changed_in(*node.body) - set_here if name in frame.outline.own_lists}
        if any(isinstance(part, ast.Name) and part.id in collected for part in uses_beside_append(node.body)):
            raise Undecided("a list is changed from one turn of a loop to the next, which is not modelled")
        added: dict[str, list[Item]] = {name: [] for name in collected}
        returns: list[tuple[Term, Value]] = []
        for item in items:
            for name in set_here:
                self.forget(frame.cells[name])
            for name in collected:
                self.write(frame.cells[name], [])
                frame.cells[name].is_collecting = True
            with self.under(item.guard, item.variables):
                self.assign(node.target, item.value)
                self.run(self.after_an_early_end(node.body, item, values))
            for name in collected:
                added[name] += [new._replace(variables=item.variables + new.variables)
                                for new in plain_items(self.read(frame.cells[name], name))]
            self.drop_exits("continue", first_exit)
            for how, guard, value in frame.exits[first_exit:]:
                if how == "break" or frame.outline.yields or not is_known(value):
                    raise Undecided(f"this {how} within a loop over all values is not modelled")
                returns.append((exists(refuse_heaps(item).variables, beyond(guard, before)), value))
            del frame.exits[first_exit:]
        for name in set_here:
            self.forget(frame.cells[name])
        for name, (old, as_it_was) in collected.items():
            frame.cells[name].history, frame.cells[name].is_collecting = as_it_was.history, as_it_was.is_collecting
            self.write(frame.cells[name], operators.joined(list, [old, sequence_of(list, added[name])]))
        if len({repr((type(value), value)) for _, value in returns}) > 1:
            raise Undecided("a loop over all values returns different things, which is not modelled")
        if returns:
            frame.exits.append(("return", before & any_of(test for test, _ in returns), returns[0][1]))

    def after_an_early_end(self, body: list[ast.stmt], item: Item, values: Value) -> list[ast.stmt]:
        """A first `if ...: break` is only a guard, as long as it would hold on each later turn too."""
        first = body[0]
        if not (isinstance(values, Span) and isinstance(first, ast.If) and not first.orelse
                and isinstance(first.body[0], ast.Break)):
            return body
        ends, later = self.test(first.test), {item.value: item.value + values.step}
        self.require(implies(ends & fits(later) & substituted(item.guard, later), substituted(ends, later)))
        self.guard &= ~ends
        return body[1:]


def is_an_xor_loop(node: ast.For) -> bool:
    """Its whole body is `total ^= value`."""
    step = node.body[0]
    if not (len(node.body) == 1 and isinstance(step, ast.AugAssign) and isinstance(step.op, ast.BitXor)):
        return False
    return isinstance(step.target, ast.Name) and step.target.id not in names_set_in(node.target)


def uses_beside_append(body: list[ast.stmt]) -> list[ast.AST]:
    nodes = [node for statement in body for node in ast.walk(statement)]
    appended = [node.value for node in nodes if isinstance(node, ast.Attribute) and node.attr == "append"]
    return [node for node in nodes if node not in appended]


def parameters_of(closure: Closure, arguments: list[Value], named: dict[str, Value]) -> list[Value]:
    signature = closure.node.args
    names = [parameter.arg for parameter in signature.args]
    given = dict(zip(reversed(names), reversed(closure.defaults))) | named | dict(zip(names, arguments))
    if (signature.posonlyargs or signature.kwonlyargs or signature.vararg or signature.kwarg
            or len(arguments) > len(names) or given.keys() != set(names) or named.keys() & names[:len(arguments)]):
        raise Undecided("a function with these parameters is not modelled")
    return [given[name] for name in names]


def freeze(cells: set[Cell]) -> None:
    for cell in cells:
        cell.is_frozen = True
