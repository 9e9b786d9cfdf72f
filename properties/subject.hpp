#pragma once

#include <stonecheck/properties/laws/laws.hpp>
#include <stonecheck/solvers/matrix.hpp>

#include <type_traits>

namespace stonecheck {

/// Your solver, behind the interface that every driver takes. `domain` is where it promises to be right.
Solver subject_of(Game game, std::string name, const Domain& domain, Ask solve);

/// The same for a callable that returns an integer or a bool, and takes one of: a Matrix, a
/// std::span<const std::int64_t>, a std::vector<std::int64_t>, a std::vector<long long> or a std::vector<int>.
template <class Callable>
Solver subject(Game game, std::string name, const Domain& domain, Callable callable) {
  const auto solve = [callable](const Position& position) mutable {
    const auto with = [&](auto copy) { return callable(copy); };
    const Cells& cells = position.cells;
    if constexpr (std::is_invocable_v<Callable&, Cells&>) {
      return with(cells);
    } else if constexpr (std::is_invocable_v<Callable&, Matrix>) {
      return with(Matrix{cells, position.columns});
    } else if constexpr (std::is_invocable_v<Callable&, std::vector<long long>&>) {
      return with(std::vector<long long>(cells.begin(), cells.end()));
    } else {
      return with(std::vector<int>(cells.begin(), cells.end()));
    }
  };
  return subject_of(game, std::move(name), domain, answering(solve));
}

/// Every built-in law, and then yours.
std::vector<Law> laws_with(const std::vector<Law>& extra_laws);

}  // namespace stonecheck
