#pragma once

#include <stonecheck/properties/core/law.hpp>
#include <stonecheck/properties/core/oracle.hpp>

namespace stonecheck {

/// Rough nanoseconds that one answer may cost. What would cost more is left out.
struct Effort {
  double every_law = reference_reach;   ///< For laws that ask many questions.
  double one_answer = reference_reach;  ///< For the reference, and for laws that need only the position's answer.
};

/// A position under test. Its true answer is worked out once, however many solvers are compared with it.
struct Trial {
  const Position& position;
  Effort effort;
  std::optional<Wide> by_reference;
  std::optional<Wide> by_theorem;
};

struct Call {
  Question question{};
  Position position;
  Reply reply;
};

/// How a law was broken.
struct Failure {
  Kind kind = Kind::wrong_answer;
  std::string expected;
  std::string actual;
  std::vector<Call> calls;  ///< What the solver was asked, if that was recorded.
};

struct Outcome {
  bool checked = false;
  std::optional<Failure> failure;
};

/// A law's only way to the solver and the references.
///
/// Laws need no error handling. After a fault, or a derived position outside the solver's domain, every question
/// is answered with zero and the law's own verdict is discarded.
class Probe {
 public:
  Probe(const Solver& solver, Trial& trial, bool record_calls = false)
      : solver_(solver), trial_(trial), record_calls_(record_calls) {}

  /// For drivers: runs one law on the trial's position.
  Outcome check(const Law& law);

  [[nodiscard]] Game game() const { return solver_.game; }

  Wide solve(const Position& position);
  Reply inquire(Question question, const Position& position);

  /// The coin game's margin M, recovered from the answer of any scored row game.
  Wide margin(const Position& row);

  // The true answer of the position under test.
  Wide by_reference();
  Wide by_theorem();

  /// Whether a search of the position under test is affordable. If not, the check becomes a skip.
  bool reference_reaches();

  /// An arbitrary number below `count`, always the same for the same position.
  std::size_t choose(std::size_t count);

  /// A derived cell. If it does not fit in 64 bits, the check becomes a skip.
  std::int64_t cell(Wide value);

  /// The position with `change` applied to every cell.
  template <class Change>
  Position mapped(Position position, Change change) {
    for (std::int64_t& each : position.cells) each = cell(change(Wide{each}));
    return position;
  }

  Verdict expect(const Position& position, Wide answer);

  /// That the row's margin M lies in [low, high], said in terms of whichever row game is being checked.
  Verdict expect_margin(const Position& row, Wide low, Wide high);
  Verdict expect_margin(const Position& row, Wide exactly) { return expect_margin(row, exactly, exactly); }

 private:
  Position negated(const Position& row);

  const Solver& solver_;
  Trial& trial_;
  bool record_calls_;
  std::optional<Wide> own_answer_;
  std::optional<std::uint64_t> digest_;
  // Of the law now running:
  bool skipped_ = false;
  std::optional<Fault> fault_;
  std::vector<Call> calls_;
};

/// One law, one solver, one position, at full effort and with the calls recorded.
Outcome check_once(const Solver& solver, const Law& law, const Position& position);

}  // namespace stonecheck
