#include <fmt/core.h>
#include <stonecheck/properties/laws/laws.hpp>

#include <algorithm>

namespace stonecheck {
namespace {

bool has_saddle(const Position& matrix) {
  Cells row_minima(matrix.size() / matrix.columns, INT64_MAX);
  Cells column_maxima(matrix.columns, INT64_MIN);
  for (std::size_t i = 0; i < matrix.size(); ++i) {
    row_minima[i / matrix.columns] = std::min(row_minima[i / matrix.columns], matrix.cells[i]);
    column_maxima[i % matrix.columns] = std::max(column_maxima[i % matrix.columns], matrix.cells[i]);
  }
  for (std::size_t i = 0; i < matrix.size(); ++i) {
    if (row_minima[i / matrix.columns] == column_maxima[i % matrix.columns]) return true;
  }
  return false;
}

// Where the best row meets the best column lies a cell that is at least the one value and at most the other. If
// the values are equal, that cell is a saddle point.
Verdict maximin_below_minimax(const Position& matrix, Probe& probe) {
  Wide maximin = probe.solve(matrix);
  Wide minimax = probe.inquire(Question::partner, matrix).value;
  if (probe.game() == Game::minimax) std::swap(maximin, minimax);
  const bool saddle = has_saddle(matrix);
  if (saddle ? maximin == minimax : maximin < minimax) return held();
  return broken(saddle ? "maximin = minimax" : "maximin < minimax", fmt::format("{} and {}", maximin, minimax));
}

// Negating and transposing is the same game, seen from the other side.
Verdict transposition(const Position& matrix, Probe& probe) {
  const Position theirs = probe.mapped(transposed(matrix), [](Wide cell) { return -cell; });
  return probe.expect(matrix, -probe.inquire(Question::partner, theirs).value);
}

// Minima and maxima do not depend on order.
Verdict permutation(const Position& matrix, Probe& probe) {
  const auto rotate_rows = [&probe](Position some) {
    const auto offset = static_cast<std::ptrdiff_t>(some.columns * probe.choose(some.size() / some.columns));
    std::rotate(some.cells.begin(), some.cells.begin() + offset, some.cells.end());
    return some;
  };
  const Position shuffled = reversed(transposed(rotate_rows(transposed(rotate_rows(matrix)))));
  return shuffled == matrix ? skip() : probe.expect(shuffled, probe.solve(matrix));
}

}  // namespace

std::vector<Law> matrix_laws() {
  return {
      {"maximin-below-minimax", "maximin <= minimax, and they are equal exactly when there is a saddle point",
       matrix_games, maximin_below_minimax, Basis::itself, Question::partner},
      {"transposition", "minimax(A) = -maximin(-transpose(A))", matrix_games, transposition, Basis::itself,
       Question::partner},
      {"permutation", "Permuting rows or columns keeps the value", matrix_games, permutation},
  };
}

}  // namespace stonecheck
