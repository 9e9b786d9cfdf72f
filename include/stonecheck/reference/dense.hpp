#pragma once

// Minimax with memory in a plain array, for rules that can list their states. They need three more members:
//   for_each_state(visit)       every state, each after all those that it can move to
//   slot(state), slot_count()   where a state's result is kept for as long as it is needed

#include <stonecheck/reference/minimax.hpp>

namespace stonecheck::reference {

template <class RuleSet>
concept ListsItsStates = requires(const RuleSet& rules) {
  rules.slot_count();
};

template <class RuleSet>
class DenseMinimax {
 public:
  using State = typename RuleSet::State;
  using Number = NumberOf<RuleSet>;

  DenseMinimax(const RuleSet& rules, MoveBudget budget) : rules_(rules), moves_left_(budget) {}

  Outcome outcome() {
    return outcome([](const State&, const ScoresToCome<Number>&) {});
  }

  /// Also calls `observe(state, its future)` for every state. Throws OutOfReach.
  template <class Observe>
  Outcome outcome(Observe observe) {
    std::vector<ScoresToCome<Number>> memory(rules_.slot_count());
    rules_.for_each_state([&](const State& state) {
      ScoresToCome<Number> best;
      Number best_lead = 0;
      MoveBudget moves = 0;
      rules_.moves(state, [&](const Number& gain, const State& next, Turn turn = Turn::passes) {
        const ScoresToCome<Number> result = memory[rules_.slot(next)].before(gain, turn);
        const Number lead = result.lead();
        if (moves++ > 0 && !(lead > best_lead)) return;
        best = result;
        best_lead = lead;
      });
      if (moves == 0) best.mover = score_at_end(rules_, state);
      if (moves > moves_left_) throw OutOfReach{};
      moves_left_ -= moves;
      observe(state, best);
      memory[rules_.slot(state)] = best;
    });
    return memory[rules_.slot(rules_.start())].outcome();
  }

 private:
  const RuleSet& rules_;
  MoveBudget moves_left_;
};

template <class RuleSet>
using QuickestMinimax = std::conditional_t<ListsItsStates<RuleSet>, DenseMinimax<RuleSet>, Minimax<RuleSet>>;

}  // namespace stonecheck::reference
