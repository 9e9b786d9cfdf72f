#include "reference/coin_lines.hpp"
#include <stonecheck/reference/dense.hpp>
#include "reference/stone_game_vii.hpp"

namespace stonecheck::reference {
namespace {

template <class RuleSet>
std::vector<Integer> leads_under(const RuleSet& rules, const std::vector<bool>& takes_left) {
  using State = RowEnds::State;
  const auto sign = [](std::size_t moves_made) -> Integer { return moves_made % 2 == 0 ? 1 : -1; };
  std::vector<State> states{rules.start()};
  std::vector<Integer> leads{0};
  for (std::size_t move = 0; move < takes_left.size(); ++move) {
    std::vector<std::pair<State, Integer>> ends;
    rules.moves(states.back(), [&](Checked128 gain, const State& next) { ends.emplace_back(next, gain.value); });
    const auto& [next, gain] = takes_left[move] ? ends.front() : ends.back();
    states.push_back(next);
    leads.push_back(leads.back() + sign(move) * gain);
  }
  DenseMinimax(rules, UINT64_MAX).outcome([&](const State& state, const ScoresToCome<Checked128>& future) {
    const std::size_t played = takes_left.size() - (state[1] - state[0]);
    if (states[played][0] == state[0]) leads[played] += sign(played) * future.lead().value;
  });
  return leads;
}

}  // namespace

std::vector<Integer> leads_along(RowRules rules, std::span<const std::int64_t> row,
                                 const std::vector<bool>& takes_left) {
  if (takes_left.size() != row.size()) throw std::invalid_argument("a line needs one move for each cell");
  if (rules == RowRules::score_rest) return leads_under(StoneGameVII<Checked128>({row}), takes_left);
  return leads_under(KeepCoin<Checked128>({row}), takes_left);
}

}  // namespace stonecheck::reference
