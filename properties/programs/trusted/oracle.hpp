// The rules wherever they reach, and a trusted solution beyond. The solution is held to the rules wherever both answer.
// Whatever is wrong with it comes out as CannotCheck, or as a case with no true answer, and so never accuses a solver.
#pragma once

#include <stonecheck/properties/core/game_spec.hpp>
#include <unordered_map>
#include "properties/programs/reach.hpp"
#include "properties/programs/trusted/solution.hpp"

namespace stonecheck {

class TrustedOracle {
 public:
  /// Gives nothing if the position is out of reach. It is null if there are no rules.
  using Rules = std::function<std::optional<Answer>(const Position&, MoveBudget)>;

  TrustedOracle(TrustedSolution solution, Rules rules, const GameSpec& game, const Schema& limits, Umpire checker);

  /// Builds the solution. Until then, it is asked only past the rules' reach.
  void get_ready();
  /// The budget is in the moves of a search in C++. Throws reference::OutOfReach, or CannotCheck.
  Answer answer(const Position& position, MoveBudget budget);
  /// These cases are to be asked for next.
  void look_ahead(Sequence cases, MoveBudget budget);
  /// Asks again, in a new process. Throws CannotCheck if the solution now says something else.
  void vouch_for(const Position& position);

  [[nodiscard]] const TrustedSolution& solution() const { return solution_; }
  [[nodiscard]] bool has_rules() const { return rules_ != nullptr; }
  /// Whether the answer that was last given for it is the solution's alone.
  [[nodiscard]] bool rests_on_the_solution(const Position& position) const;
  /// How the solution failed on the smallest input on which it did, other than by being slow. Empty if it has not.
  [[nodiscard]] const std::string& failure() const { return failure_; }

 private:
  struct Known {
    Answer answer;
    bool is_by_the_rules = false;
    MoveBudget tried_on_the_rules = 0;
  };

  /// It stands still while the solution's process starts.
  [[nodiscard]] double own_clock() const;
  [[nodiscard]] double seconds_for(MoveBudget budget) const;
  std::optional<Answer> by_the_solution(const Position& position, MoveBudget budget, bool must_not_fail);
  std::optional<Answer> within(const Position& position, double seconds, bool must_not_fail);
  bool is_believable(const Position& position, double seconds_taken);
  bool grows_steadily(const std::function<std::optional<Position>(std::int64_t)>& lowered_to, std::int64_t size,
                      double seconds_taken);
  bool miniatures_promise_an_answer(const Position& position, double seconds);
  void require_agreement(const Position& position, const std::optional<Answer>& right, const Answer& own,
                         MoveBudget budget) const;
  [[nodiscard]] std::string text_of(const Answer& answer) const;
  [[noreturn]] void blame(const Position& position, const std::string& what, const std::string& cause) const;

  TrustedSolution solution_;
  Rules rules_;
  Schema schema_;
  Matching matching_;
  bool is_boolean_;
  Umpire checker_;
  KnownReach reach_;  ///< Its budgets are milliseconds.
  bool is_ready_ = false;
  bool has_been_too_slow_ = false;
  double setup_seconds_ = 0;   ///< What it takes on the smallest input, such as for its tables.
  double slowest_answer_ = 0;  ///< Under the full budget, in seconds.
  Cells believed_sizes_;  ///< The most cells, and then the largest of each number, that `is_believable` has passed.
  std::unordered_map<std::uint64_t, Known> known_;
  std::size_t bytes_known_ = 0;
  std::string failure_;
  Wide size_of_the_failure_ = 0;
};

/// Makes the solution a part of the oracle, and of the game, which is yet to be added. `limits` are the problem's.
void add_trusted_solution(TrustedSolution solution, TrustedOracle::Rules rules, const Schema& limits, GameSpec& game,
                          Oracle& oracle);

}  // namespace stonecheck
