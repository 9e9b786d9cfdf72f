#include <stonecheck/properties/mutants/mutants.hpp>

namespace stonecheck {
namespace {

std::int64_t skips_last_row(Matrix m) {
  return minimax({m.cells.first(std::max(m.columns, m.cells.size() - m.columns)), m.columns});
}

std::optional<SaddlePoint> strict_saddle(Matrix m) {
  const std::optional<SaddlePoint> point = saddle_point(m);
  return point && std::count(m.cells.begin(), m.cells.end(), maximin(m)) == 1 ? point : std::nullopt;
}

}  // namespace

std::vector<Solver> matrix_mutants() {
  const auto strict = [](Game game, std::int64_t (*value)(Matrix)) {
    return with(mutant("strict-saddle", game, "Misses a saddle point that ties with another cell", on_matrix(value)),
                Question::saddle, saddle_from(strict_saddle));
  };
  return {
      mutant("swapped-order", Game::maximin, "Swaps maximin and minimax", on_matrix(minimax)),
      mutant("swapped-order", Game::minimax, "Swaps maximin and minimax", on_matrix(maximin)),
      mutant("maximax", Game::maximin, "Takes each row's best cell",
             on_matrix([](Matrix m) { return *std::max_element(m.cells.begin(), m.cells.end()); })),
      mutant("scan-starts-at-zero", Game::maximin, "Starts its maximum at 0",
             on_matrix([](Matrix m) { return std::max<std::int64_t>(0, maximin(m)); })),
      mutant("scan-starts-at-zero", Game::minimax, "Starts its maximum at 0",
             on_matrix([](Matrix m) { return std::max<std::int64_t>(0, minimax(m)); })),
      mutant("wrong-stride", Game::minimax, "Steps by the number of rows", on_matrix([](Matrix m) {
               return minimax({m.cells, m.cells.size() / m.columns});
             })),
      mutant("skips-last-row", Game::minimax, "Stops one row early", on_matrix(skips_last_row)),
      strict(Game::maximin, maximin),
      strict(Game::minimax, minimax),
  };
}

}  // namespace stonecheck
