#pragma once

#include "properties/engine/isolate.hpp"
#include "properties/findings/finding.hpp"

#include <algorithm>
#include <array>

namespace stonecheck {

/// A band of lengths for random cases, with the effort that suits it.
struct Tier {
  std::string_view name;
  Interval length;
  std::size_t cases_a_batch = 0;
  Effort effort;
  /// So many cases of each cheaper tier follow in the same process, to meet the table that these have filled.
  std::array<std::size_t, 3> cases_after = {};
};

inline constexpr std::array<Tier, 4> tiers{{
    {"short", {0, 66}, 250, {.every_law = 1e4, .one_answer = 2e5, .big_integers = 64, .game_tree = 64}},
    {"medium", {60, 1100}, 20, {1e4, 3e6}},
    {"judge-size", {1101, 5000}, 1, {3e4, reference_reach}},
    {"long", {100'000, 300'000}, 1, {1.6e6, 1e8}},
}};

/// The lengths up to which a run leaves no gap, whatever its seed. 0 leaves a comparison to the random cases.
struct Reach {
  std::int64_t game_tree = 0;     ///< Every length, against the whole tree on big integers.
  std::int64_t big_integers = 0;  ///< Against minimax with memory on big integers.
  std::int64_t minimax = 0;       ///< This very length, against minimax with memory.
  std::int64_t longest = 0;       ///< Against the theorem, or by the laws if the game has none.
  /// Rough nanoseconds for one answer of a solver that is too slow to keep up with the others.
  double slow_solver = 0;
  std::size_t cases_a_length = 1;
  std::uint64_t whole_domain = 0;  ///< A game of numbers only with at most this many positions is tried in full.
};

/// How much is checked, for each game.
struct Profile {
  std::string_view name;
  std::uint64_t box_size;                         ///< The most positions in each exhausted box.
  std::array<std::size_t, tiers.size()> batches;  ///< Of each tier.
  Reach reach = {};
};

/// quick, ci or deep. Throws BadInput otherwise.
const Profile& profile_named(std::string_view name);

/// Part `index` of `count`, from 1.
struct Shard {
  std::size_t index = 1;
  std::size_t count = 1;
};

/// Everything that decides a run of `verify`.
struct Verification {
  std::vector<Solver> solvers;
  std::vector<Law> laws;
  Profile profile = profile_named("ci");
  std::uint64_t seed = 0;
  /// Runs for this long, with more random cases or fewer than the profile has. It ends within `longest_run`.
  std::optional<double> seconds;
  std::size_t jobs = 1;
  Shard shard;
  std::vector<Finding> stored;  ///< Their positions run first.
  double time_limit = default_time_limit;
  bool stop_at_first = false;
  bool every_law = false;   ///< Reports a solver's first wrong answer under each law, and gives it up at a crash.
  bool in_process = false;  ///< No child processes: one job, and no guard against crashes and hangs.

  [[nodiscard]] bool has_a_solver_that_keeps_state() const {
    return std::any_of(solvers.begin(), solvers.end(), std::mem_fn(&Solver::keeps_state));
  }
};

/// A broken law, before triage.
struct Violation {
  std::size_t solver = 0;  ///< Indices into the verification's lists.
  std::size_t law = 0;
  Position position;
  Failure failure;
  std::uint64_t cases = 0;  ///< Of its game, up to and including this one.
  Sequence history = {};    ///< Of a solver that keeps state: what it had been asked before.
};

struct Tally {
  std::uint64_t cases = 0;
  std::uint64_t checked = 0;
  std::uint64_t skipped = 0;
  double seconds = 0;
};

/// How much of one box was exhausted.
struct Coverage {
  std::string box;
  std::uint64_t done = 0;  ///< Of the box's numbers, without those of positions that were skipped.
  std::uint64_t count = 0;
  std::uint64_t positions_tried = 0;
};

/// The batches of one game that a run did not finish.
struct BatchesLeft {
  std::size_t of_the_opening = 0;  ///< The stored findings, the smallest positions, and the first random ones.
  std::size_t of_the_profile = 0;
  std::size_t begun = 0;
};

struct Totals {
  std::map<Game, Tally> games;
  std::map<Game, std::vector<Coverage>> exhausted;
  std::vector<std::uint64_t> checks_by_solver;
  std::vector<std::uint64_t> checks_by_law;
  std::vector<std::uint64_t> cases_by_shape;
  std::array<std::uint64_t, tiers.size()> cases_by_tier{};
  std::vector<std::uint64_t> longest_by_solver = {};  ///< The most cells in a position that it was checked on.
  /// The same for each law, in each game. Nothing if the law made no check there.
  std::map<Game, std::vector<std::optional<std::uint64_t>>> longest_by_law = {};
  std::map<Game, BatchesLeft> left = {};
  /// How many different positions were checked. Empty after a run with too many to remember.
  std::map<Game, std::uint64_t> distinct = {};
  Words notices = {};  ///< What was left out, and why.
  /// For each game, how many checked cases had each of its `GameSpec::verdicts`.
  std::map<Game, std::vector<std::uint64_t>> cases_by_verdict = {};

  [[nodiscard]] std::uint64_t checked() const;
};

struct Observer {
  /// A solver's first failure of each kind, in an order that does not depend on the number of jobs.
  std::function<void(const Violation&)> on_violation;
  std::function<void(const Totals&, double fraction_done)> on_progress = [](const Totals&, double) {};
  bool has_a_finding = false;  ///< From before the run, which then has nothing to do if it stops at the first.
};

/// Runs the laws against the solvers. On a stop signal, or out of time, it returns what it has.
Totals run_laws(const Verification& verification, const Observer& observer);

}  // namespace stonecheck
