#include <stonecheck/reference/rules.hpp>

#include <optional>

namespace stonecheck::reference {
namespace {

/// Plays every continuation to the end, carrying both scores down the tree.
template <class RuleSet>
Scores<BigInt> search(const RuleSet& rules, const typename RuleSet::State& state, Scores<BigInt> so_far) {
  std::optional<Scores<BigInt>> best;
  rules.for_each_move(state, [&](const auto& next, const BigInt& points) {
    Scores<BigInt> after = so_far;
    after.award(state.mover, points);
    Scores<BigInt> result = search(rules, next, std::move(after));
    if (!best || result.better_for(state.mover, *best)) best = std::move(result);
  });
  if (best) return *best;
  rules.settle(state, so_far);
  return so_far;
}

}  // namespace

Outcome exhaustive(const Match& match) {
  return with_rules<BigInt>(match, [](const auto& rules) { return search(rules, rules.start(), {}).outcome(); });
}

}  // namespace stonecheck::reference
