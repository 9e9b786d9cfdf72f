#include "properties/engine/verify/tiers.hpp"
#include "properties/cases/played.hpp"
#include "properties/schema/played.hpp"

namespace stonecheck {
namespace {

Tiers tiers_by_length(Interval allowed) {
  Tiers own = tiers;
  // A domain that ends between the last two tiers, or starts past them, still gets its longest rows.
  Interval& last = own.back().length;
  if (allowed.high < last.low) last.low = own[own.size() - 2].length.high + 1;
  if (allowed.low > last.high) last.high = allowed.low + 64;
  for (Tier& tier : own) tier.length = intersect(allowed, tier.length);
  return own;
}

/// Endgames, earlier positions, the earliest that the oracle may reach, and all before those.
Tiers tiers_by_phase_of_play(Game game, const Schema& schema, std::size_t endgames_a_batch) {
  constexpr MoveBudget middle_game = 500'000;
  constexpr MoveBudget spare = 5;
  const auto effort = [](MoveBudget with_keys, MoveBudget without) {
    return Effort{.every_law = 1e4, .one_answer = 1e6, .memoised = with_keys, .game_tree = without};
  };
  const Interval allowed = schema.cells().length;
  const std::int64_t late = earliest_within_reach(game, schema, endgame_budget);
  const std::int64_t middle = earliest_within_reach(game, with_length(schema, {allowed.low, late}), middle_game);
  const std::int64_t early = std::max(allowed.low, middle - std::max<std::int64_t>(late - middle, 1));
  return {
      {{tiers[0].name, {late, allowed.high}, endgames_a_batch, effort(spare * endgame_budget, spare * endgame_budget)},
       {tiers[1].name, {middle, late - 1}, 120, effort(spare * middle_game, middle_game)},
       {tiers[2].name, {early, middle - 1}, 40, effort(middle_game, spare * middle_game)},
       {tiers[3].name, {allowed.low, early - 1}, 6, effort(0, spare * middle_game)}}};
}

}  // namespace

Tiers tiers_for(const Verification& verification, Game game, const Schema& schema) {
  if (!is_reached_by_play(schema)) return tiers_by_length(schema.cells().length);
  if (!verification.has_a_solver_that_keeps_state())
    return tiers_by_phase_of_play(game, schema, tiers[0].cases_a_batch);
  // One engine answers a whole batch, and a table takes many calls to fill. The earliest positions fill it most, and
  // after them the middle game looks up most of what is not there, which is when one board is taken for another.
  constexpr std::size_t long_run_of_calls = 750;
  constexpr std::array<std::size_t, 3> on_a_full_table{1500, 1500, 300};
  Tiers own = tiers_by_phase_of_play(game, schema, long_run_of_calls);
  const auto earliest = std::find_if(own.rbegin(), own.rend(), [](const Tier& tier) { return !tier.length.empty(); });
  if (earliest != own.rend()) earliest->cases_after = on_a_full_table;
  return own;
}

}  // namespace stonecheck
