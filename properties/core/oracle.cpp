#include <stonecheck/properties/core/oracle.hpp>

#include <algorithm>
#include <array>

namespace stonecheck {
namespace {

reference::Rules rules_of(Game game) {
  switch (game) {
    case Game::stone_game_vii: return reference::Rules::score_rest;
    case Game::nim: return reference::Rules::nim;
    case Game::misere_nim: return reference::Rules::misere_nim;
    case Game::take_three: return reference::Rules::take_three;
    case Game::maximin: return reference::Rules::row_first;
    case Game::minimax: return reference::Rules::column_first;
    default: return reference::Rules::keep_coin;
  }
}

/// Undoes every growth of x into x+p, x+p+q, x+q. That leaves the valley that the row grew from.
Wide planted_margin(Row row, int sign) {
  std::vector<Wide> seed;
  for (const Wide cell : row) {
    seed.push_back(sign * cell);
    for (std::size_t n = seed.size(); n >= 3; n -= 2) {
      const Wide q = seed[n - 2] - seed[n - 3];
      const Wide p = seed[n - 2] - seed[n - 1];
      if (p < 0 || q < 0) break;
      seed[n - 3] -= p;
      seed.resize(n - 2);
    }
  }
  std::sort(seed.begin(), seed.end());
  Wide margin = 0;
  for (const Wide coin : seed) margin = coin - margin;
  return margin;
}

/// Writes the heaps in binary, one under another, and looks for a column with an odd number of ones.
bool wins_by_columns(Game game, Row heaps) {
  if (game == Game::misere_nim && std::all_of(heaps.begin(), heaps.end(), [](auto heap) { return heap <= 1; })) {
    return std::count(heaps.begin(), heaps.end(), 1) % 2 == 0;
  }
  const int columns = game == Game::take_three ? 2 : 63;
  for (int column = 0; column < columns; ++column) {
    std::int64_t ones = 0;
    for (const std::int64_t heap : heaps) ones += (heap >> column) & 1;
    if (ones % 2 == 1) return true;
  }
  return false;
}

}  // namespace

reference::Match match_of(Game game, const Position& position) {
  return {rules_of(game), position.cells, position.columns};
}

Wide answer_of(Game game, const reference::Outcome& outcome) {
  if (game == Game::coin_row) return outcome.first;
  if (game == Game::predict_winner) return outcome.first >= outcome.second ? 1 : 0;
  if (info(game).boolean) return outcome.first > outcome.second ? 1 : 0;
  return outcome.lead();
}

Wide reference_answer(Game game, const Position& position) {
  return answer_of(game, reference::memoised(match_of(game, position)));
}

double reference_cost(Game game, const Position& position) {
  return 15 * reference::memoised_work(match_of(game, position));
}

Wide theorem_answer(Game game, const Position& position) {
  if (info(game).board == Board::matrix) return reference_answer(game, position);
  if (info(game).board == Board::heaps) return wins_by_columns(game, position.cells) ? 1 : 0;
  Wide sum = 0;
  for (const std::int64_t cell : position.cells) sum += cell;
  return answer_from_margin(game, planted_margin(position.cells, game == Game::stone_game_vii ? -1 : 1), sum);
}

}  // namespace stonecheck
