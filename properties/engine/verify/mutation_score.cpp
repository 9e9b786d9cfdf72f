#include "properties/engine/verify/mutation_score.hpp"
#include "properties/support/names.hpp"

#include <algorithm>

namespace stonecheck {

bool MutantScore::caught_without(std::initializer_list<Basis> bases) const {
  return std::any_of(catches.begin(), catches.end(), [&](const CaughtBy& each) { return !has(bases, each.basis); });
}

MutationScore score_mutants(Verification verification, const std::function<void(const Totals&, double)>& on_progress) {
  verification.every_law = true;
  MutationScore score{.idle_laws = names_of(verification.laws)};
  std::map<std::string, std::size_t> index;
  for (const Solver& solver : verification.solvers) {
    if (index.emplace(solver.name, score.mutants.size()).second) score.mutants.push_back({solver.name});
  }
  const auto on_violation = [&](const Violation& violation) {
    const Law& law = verification.laws[violation.law];
    std::vector<CaughtBy>& catches = score.mutants[index[verification.solvers[violation.solver].name]].catches;
    if (std::none_of(catches.begin(), catches.end(), [&](const CaughtBy& each) { return each.law == law.name; })) {
      catches.push_back({law.name, law.basis, violation.cases});
    }
    // Any law would have met a crash or a hang, so that is no credit to this one.
    if (violation.failure.kind == Kind::wrong_answer) std::erase(score.idle_laws, law.name);
  };
  const Totals totals = run_laws(verification, {on_violation, on_progress});
  for (std::size_t i = 0; i < verification.solvers.size(); ++i) {
    MutantScore& mutant = score.mutants[index[verification.solvers[i].name]];
    mutant.checked += totals.checks_by_solver[i];
    const auto left = totals.left.find(verification.solvers[i].game);
    if (left != totals.left.end() && left->second.of_the_profile > 0) mutant.met_the_whole_profile = false;
  }
  for (MutantScore& mutant : score.mutants) {
    std::stable_sort(mutant.catches.begin(), mutant.catches.end(),
                     [](const CaughtBy& a, const CaughtBy& b) { return a.cases < b.cases; });
  }
  return score;
}

}  // namespace stonecheck
