#pragma once

// Solvers that are wrong on purpose, each by one mistake that people make. They measure what the suite can catch.

#include <stonecheck/properties/catalog/entries.hpp>

#include <algorithm>

namespace stonecheck {

std::vector<Solver> tactic_mutants();
std::vector<Solver> recurrence_mutants();
std::vector<Solver> arithmetic_mutants();
std::vector<Solver> scale_mutants();
std::vector<Solver> heap_mutants();
std::vector<Solver> matrix_mutants();
std::vector<Solver> needles();

inline Solver mutant(const std::string& name, Game game, std::string mistake, Ask solve, Cost cost = linear(5)) {
  Solver solver = entry("mutant/" + name, game, std::move(mistake), std::move(solve), std::move(cost));
  solver.role = Role::mutant;
  return solver;
}

/// Both players take the larger end, and the left one on a tie.
std::vector<End> greedy_line(Row row);

/// First's lead in the coin game after playing out a line.
Wide margin_after(Row row, const std::vector<End>& line);

/// The textbook recurrence, for mutants to get wrong. `step(i, j, without_i, without_j)` gives the value of
/// cells i..j from those of the two shorter sub-rows, which are zero when i == j.
template <class Value, class Step>
Value by_intervals(std::size_t n, Step step) {
  std::vector<Value> value(n + 1);
  for (std::size_t length = 1; length <= n; ++length) {
    for (std::size_t i = 0; i + length <= n; ++i) value[i] = step(i, i + length - 1, value[i + 1], value[i]);
  }
  return value[0];
}

}  // namespace stonecheck
