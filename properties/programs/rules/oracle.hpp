// A rules file as the source of true answers. They are dear, so each is kept.
#pragma once

#include <stonecheck/properties/core/game_spec.hpp>
#include <unordered_map>
#include "properties/core/oracle.hpp"
#include "properties/programs/reach.hpp"
#include "properties/programs/rules/umpire.hpp"

namespace stonecheck {

class RulesOracle {
 public:
  RulesOracle(std::shared_ptr<RulesServer> server, const Schema& schema, Matching matching, std::string fingerprint,
              std::int64_t game_line);

  /// The budget is in the moves of a search in C++. Throws reference::OutOfReach, or CannotCheck.
  Answer answer(const Position& position, MoveBudget budget);

  /// Asks again, in a new process. Throws CannotCheck if the rules now say something else.
  void vouch_for(const Position& position);

  /// Nothing if the position is out of reach. It has no steps if the rules call no search.
  std::optional<Json> play(const Position& position, std::size_t most_steps);

  /// Nothing if the rules are not quick on it, or call no search.
  std::optional<reference::Extremes> extremes(const Position& position);

  /// Reads the dear answers that earlier runs left in this store, and adds to them from now on.
  void keep_answers_in(const Path& store);

  [[nodiscard]] const RulesInputs& inputs() const { return inputs_; }
  [[nodiscard]] const Umpire& umpire() const { return umpire_; }
  [[nodiscard]] bool has_an_umpire() const { return umpire_ != nullptr; }

  /// These are known once the rules have given an answer.
  [[nodiscard]] bool is_boolean() const { return boolean_.value_or(false); }
  [[nodiscard]] bool is_listed() const { return listed_; }
  /// Where the rules were when a budget last ran out.
  [[nodiscard]] std::int64_t last_line() const { return last_line_; }
  [[nodiscard]] RulesServer& server() const { return *server_; }

  /// An answer as the server writes it. Throws CannotCheck if it is not of the same sort as the others.
  Answer answer_from(const Json& plain);
  /// The reverse, for a solver's answer that the server has asked for.
  [[nodiscard]] Json as_json(const Answer& answer) const;

 private:
  std::optional<Answer> ask(const Position& position, RulesBudget budget);
  std::optional<Answer> answer_within(const Position& position, MoveBudget budget);
  void require_same(const Position& position, const Answer& first);

  std::shared_ptr<RulesServer> server_;
  RulesInputs inputs_;
  Matching matching_;
  Umpire umpire_;
  KnownReach reach_;
  std::string fingerprint_;  ///< Of the file, and of all that it imports or reads while it loads.
  std::int64_t game_line_;
  std::unordered_map<std::uint64_t, Answer> answers_;
  std::size_t words_in_memory_ = 0;
  Path kept_file_;
  std::optional<bool> boolean_;
  bool listed_ = false;
  bool has_searched_ = false;
  std::int64_t last_line_ = 0;
};

}  // namespace stonecheck
