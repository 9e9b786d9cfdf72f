"""The calls that a game's function makes of itself. They are memoised, and may be as deep as the budget allows."""

from __future__ import annotations

from typing import Any, Callable, Hashable

from .work import IN_PLAY, BadRules, Work, short, spend

# Python's own stack holds this many calls at once. Deeper ones are put off, and then the calls above them start again.
DEEPEST = 150


class DeferredCall(BaseException):
    def __init__(self, key: Hashable, arguments: tuple[Any, ...]):
        self.key, self.arguments = key, arguments


def frozen(value: Any) -> Hashable:
    if isinstance(value, (list, tuple)):
        return tuple(map(frozen, value)) if value and not isinstance(value[0], (int, str)) else tuple(value)
    hashable: Hashable = frozenset(value) if isinstance(value, set) else value
    return hashable


class Recurrence:
    """Serves one request."""

    def __init__(self, function: Callable[..., Any]):
        self.function = function
        self.results: dict[Hashable, Any] = {}
        self.depth = 0

    def call(self, arguments: tuple[Any, ...]) -> Any:
        key = tuple(map(frozen, arguments))
        try:
            hash(key)
        except TypeError:
            return self.function(*arguments)  # Such as with a memo of its own for a last argument.
        if self.depth == 0:
            return self.outermost(key, arguments)
        spend(1)
        known = self.results.get(key, self)
        if known is IN_PLAY:
            raise BadRules(f"the function calls itself again on {short(arguments)}, so it may never end; if endless "
                           "play is a draw, use wins(..., cycles=True)", self.function)
        if known is not self:
            return known
        if self.depth >= DEEPEST:
            raise DeferredCall(key, arguments)
        return self.worked_out(key, arguments)

    def worked_out(self, key: Hashable, arguments: tuple[Any, ...]) -> Any:
        self.results[key] = IN_PLAY
        self.depth += 1
        try:
            result = self.results[key] = self.function(*arguments)
        except BaseException:
            del self.results[key]
            raise
        finally:
            self.depth -= 1
        return result

    def outermost(self, key: Hashable, arguments: tuple[Any, ...]) -> Any:
        waiting = [(key, arguments)]
        while waiting:
            try:
                self.worked_out(*waiting[-1])
                waiting.pop()
            except DeferredCall as deeper:
                self.results[waiting[-1][0]] = IN_PLAY
                waiting.append((deeper.key, deeper.arguments))
                # A search that was under way has been cut short.
                Work.memory.clear()
        return self.results[key]
