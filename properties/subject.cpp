#include <stonecheck/properties/catalog/catalog.hpp>
#include <stonecheck/properties/catalog/entries.hpp>
#include <stonecheck/properties/subject.hpp>

namespace stonecheck {

Solver subject_of(Game game, std::string name, const Domain& domain, Ask solve) {
  // Its true cost is unknown. This one gives it every law on up to 100 cells, and the exact answer on any length.
  const Cost cost = [](const Position& at) { return std::min(linear(100)(at), 2e5); };
  Solver solver = entry(std::move(name), game, "", std::move(solve), cost);
  solver.domain = intersect(solver.domain, domain);
  if (const std::optional<Game> partner = partner_of(game)) {
    solver.extras[Question::partner] = default_solver(*partner).solve;
  }
  return solver;
}

std::vector<Law> laws_with(const std::vector<Law>& extra_laws) {
  std::vector<Law> laws = all_laws();
  laws.insert(laws.end(), extra_laws.begin(), extra_laws.end());
  return laws;
}

}  // namespace stonecheck
