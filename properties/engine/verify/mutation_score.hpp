#pragma once

#include "properties/engine/verify/verification.hpp"

namespace stonecheck {

/// A law that caught a mutant, and after how many cases of the mutant's game.
struct CaughtBy {
  std::string law;
  Basis basis{};
  std::uint64_t cases = 0;
};

struct MutantScore {
  std::string name;
  std::vector<CaughtBy> catches;  ///< The quickest first.
  std::uint64_t checked = 0;
  bool met_the_whole_profile = true;  ///< If not, having no catches says nothing of the laws.

  [[nodiscard]] bool survived() const { return catches.empty() && checked > 0 && met_the_whole_profile; }

  /// Whether a law with none of these bases caught it.
  [[nodiscard]] bool caught_without(std::initializer_list<Basis> bases) const;
};

struct MutationScore {
  std::vector<MutantScore> mutants;
  Words idle_laws;  ///< Laws that caught nothing.
};

/// Runs each law to its first catch on each of the verification's solvers.
MutationScore score_mutants(Verification verification, const std::function<void(const Totals&, double)>& on_progress);

}  // namespace stonecheck
