#include <stonecheck/reference/reference.hpp>

#include <algorithm>
#include <cmath>

namespace stonecheck::reference {
namespace {

bool is_row(const Match& match) { return match.rules == Rules::keep_coin || match.rules == Rules::score_rest; }
bool is_matrix(const Match& match) { return match.rules == Rules::row_first || match.rules == Rules::column_first; }

}  // namespace

double exhaustive_work(const Match& match) {
  const auto cells = static_cast<double>(match.cells.size());
  if (is_matrix(match)) return cells;
  if (is_row(match)) return std::exp2(cells);
  // No position has more moves than stones, so heaps of one stone each make the largest tree.
  double stones = 0;
  for (const std::int64_t heap : match.cells) stones += static_cast<double>(heap);
  return std::tgamma(stones + 1) * (cells + 1);
}

double memoised_work(const Match& match) {
  const auto cells = static_cast<double>(match.cells.size());
  if (is_matrix(match)) return cells;
  if (is_row(match)) return cells * cells;
  double states = 2;
  double moves = cells + 1;
  for (const std::int64_t heap : match.cells) {
    states *= static_cast<double>(heap) + 1;
    moves += static_cast<double>(match.rules == Rules::take_three ? std::min<std::int64_t>(heap, 3) : heap);
  }
  return states * moves;
}

}  // namespace stonecheck::reference
