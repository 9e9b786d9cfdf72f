#pragma once
// The literal rules and the one minimax, on numbers that stand for all values.

#include <stonecheck/properties/symbolic/game.hpp>
#include <stonecheck/reference/minimax.hpp>

namespace stonecheck {

/// Only the lead is followed. It is all put down to the mover, which changes no later lead.
inline void keep_the_better(reference::ScoresToCome<AnyNumber>& best, const reference::ScoresToCome<AnyNumber>& other) {
  best = {AnyNumber(larger(best.lead().term(), other.lead().term())), 0};
}

inline Term lead_by_any_rules(const reference::AnyRules<AnyNumber>& rules) {
  return reference::Minimax(rules, UINT64_MAX).future(rules.start()).lead().term();
}

/// First's lead under perfect play.
template <template <class> class RuleSet>
Term lead_by_rules(const AnyPosition& position) {
  // The rules read their cells through `Setup::points`, which takes them from the path.
  const Cells unread(position.cells.size());
  const RuleSet<AnyNumber> rules{reference::Setup{unread, position.columns}};
  return lead_by_any_rules(reference::any_rules(rules));
}

inline Term sum_of(const std::vector<Term>& cells) {
  Term sum;
  for (const Term& cell : cells) sum = sum + cell;
  return sum;
}

/// First's total, in a game in which each cell goes to one player or the other.
template <template <class> class RuleSet>
Term total_by_rules(const AnyPosition& position) {
  return quotient(sum_of(position.cells) + lead_by_rules<RuleSet>(position), 2);
}

inline std::shared_ptr<const SymbolicGame> symbolic_game(SymbolicGame game) {
  return std::make_shared<SymbolicGame>(std::move(game));
}

}  // namespace stonecheck
