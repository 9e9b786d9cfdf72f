#pragma once

#include <stonecheck/solvers/number.hpp>

namespace stonecheck {

/// Throws std::invalid_argument unless the piles are positive, even in number and odd in sum.
void require_stone_game_row(Row piles);

/// Stone Game in O(1) once the row is validated. First can always win, by `parity_strategy`.
bool parity_wins(Row piles);

/// The piles that first should take: 0 for all those at even indices, 1 for all those at odd indices.
int parity_strategy(Row piles);

}  // namespace stonecheck
