#pragma once

// A problem is a game within limits, the judge that runs its solvers, and the oracle that knows its answers.
// problems/README.md explains the fields that come from a judge's statement.

#include "properties/core/oracle.hpp"
#include "properties/core/steps.hpp"
#include "properties/core/umpire.hpp"
#include "properties/schema/limits.hpp"
#include "properties/support/files.hpp"
#include "properties/support/text.hpp"

namespace stonecheck {

/// As a `Judge::java_class`: it starts whichever class is public, if that is in no package.
inline constexpr std::string_view any_java_class = "any";

/// What a judge supplies, and how it runs a file.
struct Judge {
  enum class Runs { function, main, either };

  std::string name;
  Runs runs = Runs::either;
  bool supplies_programs = false;  ///< With includes, imports and deep recursion. A function always gets those.
  bool has_sanitizers = false;
  bool truthy_answers = false;
  bool output_path = false;
  double seconds = 5;
  std::uint64_t megabytes = 512;
  bool states_its_limits = false;
  std::string java_class = {};
  std::map<std::string, double> seconds_by_language = {};
};

/// What stands in for a judge where there is none.
inline Judge no_judge() { return {.supplies_programs = true, .output_path = true}; }

class TrustedOracle;

/// The law that holds a solver to one step of a rules file's function, where that calls itself.
inline constexpr std::string_view recurrence_law = "obeys-the-recurrence";

/// `truth` gives the answers of every game. This is what else the engine must know of their source. The defaults suit
/// built-in rules, which are quick and are tested with the product.
struct Oracle {
  MoveBudget reach = full_reach;        ///< On all but the largest cases.
  MoveBudget quick_reach = full_reach;  ///< For the bulk of a search.
  /// It cannot be counted on at full size, so a search starts with small cases and lets them grow.
  bool is_slow = false;
  /// The game's laws are only its author's claims, which judge a solver once the oracle has borne them out.
  bool laws_are_claims = false;

  /// Only if the game has a checker or a referee.
  Umpire umpire = {};
  OutputChecker output_checker = {};            ///< Only if the checker is a program.
  std::shared_ptr<TrustedOracle> trusted = {};  ///< Only if there is a trusted solution.
  /// In place of `extremes`, for rules that are not searched in this process.
  std::function<std::optional<reference::Extremes>(const Position&)> extremes = {};
  /// Called before an answer accuses a solver. Throws CannotCheck if the oracle does not give that answer again.
  std::function<void(const Position&)> vouch_for = [](const Position&) {};
  /// From now on its dear answers are kept in this store, and those of earlier runs are used.
  std::function<void(const Path& store)> keep_answers_in = [](const Path&) {};
  /// Frees its memory. From now on, a position on which it needs more than this is out of its reach.
  std::function<void(std::uint64_t megabytes)> limit_memory = [](std::uint64_t) {};
  /// What it has done so far, in seconds of a nominal machine, so that a seed repeats a run that is cut by this clock.
  std::function<double()> nominal_seconds = [] { return 0.0; };
};

struct Problem {
  std::string name;
  Game game{};
  Judge judge;  ///< With the user's own limits on time and memory.
  Oracle oracle = {};
  Schema schema;
  CaseSeries series = {};
  std::vector<Sequence> samples = {};  ///< The cases of each sample input.
  Words entries = {};
  Words verdicts = {};
  bool answers_are_any_words = false;  ///< An answer may be a number, a word or a list of them, from case to case.
  bool has_rules = true;               ///< If it has none, an answer is any text.
  Steps steps = steps_for_each_cell;
  double setup_steps = 0;
  std::string caveat = {};
  bool limits_are_ours = false;
  Path rules = {};                            ///< The user's file that defines the game, if one does.
  std::vector<Path> files_of_the_rules = {};  ///< The others that it imports or reads, apart from libraries.
  /// The user's own program that makes an input from a seed, if there is one. Throws CannotCheck.
  std::function<Sequence(std::uint64_t seed)> generator = {};
};

/// Ten times the largest grids that judges have.
inline constexpr std::int64_t longest_checked_list = 50'000'000;

}  // namespace stonecheck
