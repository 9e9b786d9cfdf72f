"""Finds values for which a condition holds, or shows that there are none.

Z3 gets no quantifier. Each "there is a move" is a new flag. If the flag is set, the move is given variables of its own.
If it is not, Z3 is told of moves one at a time, as its counterexamples overlook them. All that it is told is true, so
"impossible" is a proof.
"""

from __future__ import annotations

from typing import Callable, Optional

from .nonlinear import fact_at, facts_about, is_nonlinear
from .rewriting import fits, parts_of, rewritten, substituted
from .running import value_of
from .smt import Script, name_of
from .terms import FALSE, Term, Undecided, choice, constant, equal, implies, some, variable
from .witnesses import generalised

Values = dict[Term, int]
# Gets SMT-LIB text. Gives the values of its constants, or None if there are none. Raises Undecided.
Z3 = Callable[[str], Optional[dict[str, str]]]
MOST_ROUNDS = 400
MOST_NONLINEAR_ROUNDS = 12
MOST_MODULI = 4


class Question:
    def __init__(self, z3: Z3, condition: Term):
        self.z3 = z3
        self.facts: list[Term] = []
        self.stand_ins: dict[Term, Term] = {}
        self.nonlinear: dict[Term, Term] = {}
        moduli = {part.parts[1].data for part in parts_of(condition)
                  if part.op == "remainder" and part.parts[1].op == "constant"}
        self.moduli = sorted(moduli)[:MOST_MODULI]
        self.tell(condition)

    def tell(self, fact: Term) -> None:
        self.facts.append(rewritten(fact, self.stand_in, lambda part: part.op in ("exists", "best", "xor over")))

    def stand_in(self, term: Term) -> Term:
        if term in self.stand_ins:
            return self.stand_ins[term]
        if term.op not in ("exists", "best", "xor over") and not is_nonlinear(term):
            return term
        own = variable(term.low, term.high)
        self.stand_ins[term] = equal(own, 1) if term.is_condition else own
        if term.op == "exists":
            new = {old: variable(old.low, old.high) for old in term.data}
            self.tell(implies(equal(own, 1), substituted(term.parts[0], new)))
        elif term.op == "best":
            otherwise, *options = term.parts
            is_best = some(options, lambda value: equal(value, own)) & ~some(options, lambda value: value > own)
            self.tell(choice(some(options), is_best, equal(own, otherwise)))
        elif term.op != "xor over":
            self.facts += facts_about(term, own, self.nonlinear, self.moduli)
            self.nonlinear[term] = own
        return self.stand_ins[term]

    def overlooked_witness(self, term: Term, values: Values) -> Term | None:
        """A fact that these values break, if they take the `exists` for false and it is true."""
        if value_of(self.stand_ins[term], values):
            return None
        body = term.parts[0]
        witness = find(self.z3, substituted(body, {free: constant(value_of(free, values)) for free in term.free}))
        if witness is None:
            return None
        new = generalised(body, term.data, {**values, **{own: value_of(own, witness) for own in term.data}})
        return implies(fits(new) & substituted(body, new), term)

    def answer(self) -> Values | None:
        nonlinear_rounds = 0
        for _ in range(MOST_ROUNDS):
            script = Script(self.facts)
            found = self.z3(script.text)
            if found is None:
                return None
            values = {each: script.value_in(found[name_of(each)]) for each in script.variables
                      if name_of(each) in found}
            lessons = [lesson for term in list(self.stand_ins) if term.op == "exists"
                       and (lesson := self.overlooked_witness(term, values)) is not None]
            corrections = [fact_at(term, own, values) for term, own in self.nonlinear.items()
                           if value_of(term, values) != value_of(own, values)]
            if not lessons and not corrections:
                return values
            nonlinear_rounds += bool(corrections)
            if nonlinear_rounds > MOST_NONLINEAR_ROUNDS:
                raise Undecided("Z3 cannot settle a product, or a division by a variable")
            for fact in lessons + corrections:
                self.tell(fact)
        raise Undecided("no rule for the winning move was found")


def find(z3: Z3, condition: Term) -> Values | None:
    return None if condition is FALSE else Question(z3, condition).answer()
