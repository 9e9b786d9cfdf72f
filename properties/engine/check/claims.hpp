// The claims of a rules file, tried on the rules themselves.
#pragma once

#include <cmath>
#include "properties/engine/check/check.hpp"
#include "properties/programs/problem_output.hpp"

namespace stonecheck {

struct ClaimTried {
  const Law* law = nullptr;
  std::uint64_t held = 0;             ///< On this many positions.
  std::size_t longest = 0;            ///< Of those.
  std::optional<Finding> refutation;  ///< Not yet shrunk.
};

struct ClaimsRequest {
  std::optional<Words> only;  ///< The names of the claims to try. By default, all.
  std::uint64_t seed = 0;
  double seconds = 0;  ///< Of a nominal machine, so that a seed repeats the run, unless `by_the_clock`.
  bool by_the_clock = false;
  /// Tried before all others, and even if there is no time, as are the examples and the smallest cases.
  Sequence first = {};
  bool is_quick = false;      ///< Every position gets only the problem's quick reach.
  const Law* last = nullptr;  ///< Tried as one more claim.
};

/// Tries each claim until it is refuted, on the cases that `check` would draw. Throws CannotCheck if the rules fail.
std::vector<ClaimTried> try_claims(const Problem& problem, const ClaimsRequest& request);

/// Builds the problem's trusted solution, if it has one, and holds it to the rules for about so many seconds of a
/// nominal machine. Throws CannotCheck if it is at fault.
/// Throws OutOfTime if that takes `most_seconds` by the clock, its build aside.
void try_trusted_solution(const Problem& problem, std::uint64_t seed, double seconds, double most_seconds = HUGE_VAL);

/// The rules as a solver, which declines what is out of their reach.
Solver rules_solver(const Problem& problem, MoveBudget reach);

}  // namespace stonecheck
