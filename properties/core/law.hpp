#pragma once

#include <stonecheck/properties/core/solver.hpp>

namespace stonecheck {

class Probe;

struct Verdict {
  enum class Status { held, skipped, broken };

  Status status = Status::held;
  std::string expected;
  std::string actual;
};

inline Verdict held() { return {}; }

/// The law has nothing to say of this position. Counted, and never as a check.
inline Verdict skip() { return {Verdict::Status::skipped}; }

inline Verdict broken(std::string expected, std::string actual) {
  return {Verdict::Status::broken, std::move(expected), std::move(actual)};
}

inline Verdict equal(Wide expected, Wide actual) {
  return expected == actual ? held() : broken(to_string(expected), to_string(actual));
}

/// What a law compares the solver with.
enum class Basis {
  itself,     ///< Its own other answers, or a bound.
  reference,  ///< A search, so only on positions within reach.
  theorem,    ///< The exact answer at any size.
  claim,      ///< Something that looks true and is not: right solvers break it.
};

/// A pure function of a position. It holds no framework macro, no error handling and no randomness.
struct Law {
  std::string name;
  std::string statement;
  Games games = 0;
  Verdict (*check)(const Position&, Probe&) = nullptr;
  Basis basis = Basis::itself;
  Question needs = Question::answer;
  Domain domain;
};

/// Whether the law can tell anything about this solver.
bool applies(const Law& law, const Solver& solver);

}  // namespace stonecheck
