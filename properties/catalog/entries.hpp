#pragma once

// Building blocks for the rows of the catalog.

#include <stonecheck/properties/core/solver.hpp>
#include <stonecheck/solvers/solvers.hpp>

namespace stonecheck {

using Cost = std::function<double(const Position&)>;

inline Cost linear(double each_cell) {
  return [each_cell](const Position& at) { return each_cell * static_cast<double>(at.size()); };
}

inline Cost quadratic(double each_pair) {
  return [each_pair](const Position& at) { return each_pair * static_cast<double>(at.size() * at.size()); };
}

/// Wraps a function from a row to an integer or a bool.
template <class Function>
Ask on_row(Function function) {
  return answering([function](const Position& row) { return function(Row(row.cells)); });
}

template <class Function>
Ask on_matrix(Function function) {
  return answering([function](const Position& matrix) { return function(Matrix{matrix.cells, matrix.columns}); });
}

/// A coin game's answer, from a function that gives the margin.
Ask from_margin(Game game, const std::function<Wide(Row)>& margin);

// Each of these answers the Question of the same name.
Ask line_from(const std::function<std::vector<End>(Row)>& line);
Ask move_from(const std::function<std::optional<HeapMove>(Row)>& move);
Ask saddle_from(const std::function<std::optional<SaddlePoint>(Matrix)>& saddle);
Ask refusal_from(const Ask& solve);

/// A solver for the game's whole domain.
Solver entry(std::string name, Game game, std::string method, Ask solve, Cost cost = linear(5));

Solver with(Solver solver, Question question, Ask ask);

// The parts of `all_solvers`.
std::vector<Solver> optimised_solvers(Game game);
std::vector<Solver> reference_solvers(Game game);

}  // namespace stonecheck
