// What is still to be won from a state does not depend on how play reached it. So each state is searched once,
// from the end of the game backwards.

#include <stonecheck/reference/rules.hpp>

namespace stonecheck::reference {
namespace {

using Future = Scores<CheckedInt>;

/// Calls `observe(state, what each player still wins from it)` for every state.
template <class RuleSet, class Observe>
Future search(const RuleSet& rules, Observe observe) {
  std::vector<Future> memory(rules.slot_count());
  rules.for_each_state([&](const auto& state) {
    Future best;
    bool moved = false;
    rules.for_each_move(state, [&](const auto& next, const CheckedInt& points) {
      Future result = memory[rules.slot(next)];
      result.award(state.mover, points);
      if (!moved || result.better_for(state.mover, best)) best = result;
      moved = true;
    });
    if (!moved) rules.settle(state, best);
    observe(state, best);
    memory[rules.slot(state)] = best;
  });
  return memory[rules.slot(rules.start())];
}

}  // namespace

Outcome memoised(const Match& match) {
  return with_rules<CheckedInt>(
      match, [](const auto& rules) { return search(rules, [](const auto&, const Future&) {}).outcome(); });
}

std::vector<Integer> leads_along(const Match& match, const std::vector<bool>& takes_left) {
  if (takes_left.size() != match.cells.size()) throw std::invalid_argument("a line needs one move for each cell");
  using State = RowRules<CheckedInt>::State;
  const RowRules<CheckedInt> rules(match);
  std::vector<State> states{rules.start()};
  std::vector<Integer> leads{0};
  Future so_far;
  for (const bool left : takes_left) {
    const State state = states.back();
    std::vector<std::pair<State, CheckedInt>> moves;
    rules.for_each_move(state, [&](const State& next, const CheckedInt& points) { moves.emplace_back(next, points); });
    const auto& [next, points] = left ? moves.front() : moves.back();
    so_far.award(state.mover, points);
    states.push_back(next);
    leads.push_back(so_far.outcome().lead());
  }
  search(rules, [&](const State& state, const Future& future) {
    const std::size_t played = match.cells.size() - (state.end - state.begin);
    if (states[played].begin == state.begin) leads[played] += future.outcome().lead();
  });
  return leads;
}

}  // namespace stonecheck::reference
