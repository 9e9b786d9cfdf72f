#pragma once

#include <stonecheck/properties/core/game.hpp>
#include <stonecheck/reference/reference.hpp>

namespace stonecheck {

/// The position under the game's literal rules. It views the position's cells.
reference::Match match_of(Game game, const Position& position);

/// The game's answer, read off the final scores.
Wide answer_of(Game game, const reference::Outcome& outcome);

/// By memoised minimax. Look at `reference_cost` first.
Wide reference_answer(Game game, const Position& position);

/// Rough nanoseconds.
double reference_cost(Game game, const Position& position);

/// The most that is spent on one reference answer to confirm or replay a finding: a little over 5,000 coins.
inline constexpr double reference_reach = 5e8;

/// The answer at any size, in O(n log n) at most, from theorems that the references confirm wherever they reach.
/// Shares no code with the solvers.
Wide theorem_answer(Game game, const Position& position);

}  // namespace stonecheck
