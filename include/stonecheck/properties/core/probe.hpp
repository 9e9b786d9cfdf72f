#pragma once

#include <stonecheck/properties/core/law.hpp>
#include <stonecheck/properties/core/rules.hpp>

#include <array>

namespace stonecheck {

/// What may be spent on one position. What would cost more is left out.
struct Effort {
  // Rough nanoseconds for one answer of the solver.
  double every_law = reference_reach;   ///< For laws that ask many questions.
  double one_answer = reference_reach;  ///< For laws that need only the position's answer.
  // Moves for each search of the rules.
  std::optional<MoveBudget> memoised = {};  ///< By default, as many as take `one_answer`.
  MoveBudget big_integers = 0;
  MoveBudget game_tree = 0;

  [[nodiscard]] MoveBudget budget_for(Method method) const;
};

/// What a search has come to on one position.
struct SearchOutcome {
  std::optional<Answer> answer;
  MoveBudget spent_in_vain = 0;
};

/// A position under test. Its true answer is worked out once, however many solvers are compared with it.
struct Trial {
  const Position& position;
  Effort effort;
  std::array<SearchOutcome, 3> searched = {};  ///< By method.
  std::optional<Answer> theorem = {};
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

  Answer answer(const Position& position);
  Reply inquire(Question question, const Position& position);

  // The true answer of the position under test. If it is out of reach, the check becomes a skip.
  const Answer& by_search(Method method);
  const Answer& theorem();

  // The same answers as numbers. If one is not a number, the check becomes a skip.
  Wide solve(const Position& position);
  Wide by_theorem();

  /// Whether a search of the position under test is affordable. If not, the check becomes a skip.
  bool reference_reaches();

  /// Whether the solver has had a fault, or the check has become a skip. A law whose own work is dear may then return.
  [[nodiscard]] bool has_given_up() const { return skipped_ || fault_.has_value(); }

  /// An arbitrary number below `count`. Each call draws anew, and a law draws the same ones for the same position.
  std::size_t choose(std::size_t count);

  /// A derived cell. If it does not fit in 64 bits, the check becomes a skip.
  std::int64_t cell(Wide value);

  /// The position with `change` applied to every cell of its rows.
  template <class Change>
  Position mapped(Position position, Change change) {
    for (std::int64_t& each : position.cells) each = cell(change(Wide{each}));
    for (std::int64_t& each : position.second) each = cell(change(Wide{each}));
    return position;
  }

  Verdict expect(const Position& position, Wide answer);
  Verdict expect(const Position& position, const Answer& answer);

 private:
  /// Valid until the next question.
  const Reply& answer_to(const Position& position);
  const Answer& unknown();
  Wide number_in(const Answer& answer);

  const Solver& solver_;
  Trial& trial_;
  bool record_calls_;
  std::optional<double> own_cost_;
  std::optional<Reply> own_reply_;
  Reply last_reply_;
  std::optional<std::uint64_t> digest_;
  // Of the law now running:
  bool skipped_ = false;
  std::optional<Fault> fault_;
  std::vector<Call> calls_;
  std::vector<std::size_t> counts_drawn_;
};

/// One law, one solver, one position, at full effort, from a fresh start and with the calls recorded.
Outcome check_once(const Solver& solver, const Law& law, const Position& position);

}  // namespace stonecheck
