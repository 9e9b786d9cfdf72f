#include <stonecheck/solvers/fusion.hpp>
#include <stonecheck/solvers/parity.hpp>
#include <stonecheck/solvers/solvers.hpp>

namespace stonecheck {

Wide coin_margin(Row coins) { return fuse(coins).margin; }

Wide coin_row(Row coins) { return fuse(coins).half_total(); }

bool predict_winner(Row coins) { return coin_margin(coins) >= 0; }

bool stone_game(Row piles) {
  require_stone_game_row(piles);
  return coin_margin(piles) > 0;
}

Wide stone_game_vii(Row stones) { return fuse(stones, Sign::minus).half_total(); }

bool nim(Row heaps) { return first_wins(HeapRules::nim, heaps); }

bool misere_nim(Row heaps) { return first_wins(HeapRules::misere_nim, heaps); }

bool take_three(Row heaps) { return first_wins(HeapRules::take_three, heaps); }

}  // namespace stonecheck
