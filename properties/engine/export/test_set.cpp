#include "properties/engine/export/test_set.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <stonecheck/properties/core/game_spec.hpp>
#include <stonecheck/properties/support/errors.hpp>
#include "properties/cases/crafted.hpp"
#include "properties/cases/for_export.hpp"
#include "properties/core/oracle.hpp"
#include "properties/engine/check/claims.hpp"
#include "properties/engine/export/wrong_solvers.hpp"
#include "properties/support/clock.hpp"
#include "properties/support/signals.hpp"

namespace stonecheck {
namespace {

constexpr std::size_t killers_compared = 6;
constexpr std::size_t most_samples = 5;
constexpr std::size_t cases_confirmed_twice = 100;
/// A solver that is right on all the tests of one verdict must not pass.
constexpr std::size_t least_of_each_verdict = 10;
constexpr MoveBudget reach_of_a_test = 4 * full_reach;
/// Of all their processes together, so that a whole run stays within 1 GB.
constexpr std::uint64_t megabytes_for_rules = 700;

constexpr double nominal_seconds_for_a_solution_to_export = 1;

struct SolverToFail {
  WrongSolver solver;
  bool is_killed = false;
  bool has_hung = false;  ///< Each further try would cost its whole limit.
  std::string note = {};
};

class TestChooser {
 public:
  TestChooser(const Problem& problem, std::vector<WrongSolver> wrong_solvers, TestSet& set,
              const TestSetOptions& options, double end)
      : problem_(problem), set_(set), options_(options), end_(end) {
    for (WrongSolver& wrong : wrong_solvers) targets_.push_back({std::move(wrong)});
  }

  void run() {
    const std::uint64_t seed = options_.seed;
    run_stage("some of the samples", 1, [&] {
      // A check also runs the examples from each one on, which contestants need not see.
      Sequence shown;
      for (const Sequence& sample : problem_.samples) {
        const auto is_shown = [&](const Position& position) { return has(shown, position); };
        if (set_.tests.size() == most_samples || std::all_of(sample.begin(), sample.end(), is_shown)) continue;
        add({sample, "sample"}, true);
        shown.insert(shown.end(), sample.begin(), sample.end());
      }
    });
    set_.samples = set_.tests.size();
    // It comes first, since its small inputs teach the oracle how far it reaches.
    std::vector<ExportedTest> pool;
    run_stage("some small inputs", 0.2, [&] { add_answered(pool_of_inputs(problem_, seed), pool); });
    for (const PlannedInput& wanted : extreme_inputs(problem_, seed))
      run_stage(wanted.purpose, 0.3, [&] { add(wanted, true); });
    search_survivors();
    run_stage("some tests that kill mutants", 0.6, [&] {
      for (SolverToFail& target : targets_) {
        if (!target.solver.find_fault && !target.is_killed) add_best_killer(target, pool);
      }
      balance_verdicts(pool);
    });
    run_stage("some tests for variety", 0.6, [&] {
      for (const PlannedInput& wanted : varied_inputs(problem_, seed)) add(wanted, false);
    });
    run_stage("some small tests", 1, [&] {
      // The pool starts with its most trivial inputs, so the first pass is spread over all of it.
      const std::size_t room = most_exported_tests - set_.tests.size();
      for (std::size_t turn = 0; turn < room && !pool.empty(); ++turn)
        add({pool[(pool.size() - 1) * (room - turn) / room].cases, "variety"}, false);
      for (const ExportedTest& test : pool) add({test.cases, "variety"}, false);
    });
    for (const SolverToFail& target : targets_) {
      if (!target.is_killed)
        set_.survivors.push_back({target.solver.name, target.solver.find_fault != nullptr, target.note});
    }
  }

 private:
  /// Gives the work this part of the time that is left. What it has added by then stays.
  void run_stage(const std::string& what, double part, const std::function<void()>& work) {
    try {
      const Deadline deadline(now() + part * (end_ - now()));
      work();
    } catch (const OutOfTime& error) {
      set_.left_out.push_back(what + ": " + error.what());
    }
  }

  [[nodiscard]] bool is_legal_input(const Sequence& cases) const {
    return !cases.empty() && may_share_an_input(problem_.series, cases) &&
           std::all_of(cases.begin(), cases.end(), [&](const Position& at) { return contains(problem_.schema, at); });
  }

  /// For a test that is written, the rules and the theorem must agree.
  std::optional<ExportedTest> with_answers(const PlannedInput& wanted, bool to_be_written,
                                           bool is_needed = false) const {
    ExportedTest test{wanted.cases, {}, wanted.purpose};
    for (const Position& position : wanted.cases) {
      throw_if_stopped();
      std::optional<Truth> known;
      if (problem_.oracle.is_slow) {
        // Once a limit has proved out of reach, other large inputs are not worth a long wait.
        const MoveBudget reach = is_needed || set_.left_out.empty() ? reach_of_a_test : problem_.oracle.reach;
        known = truth(problem_.game, position, to_be_written ? reach : problem_.oracle.quick_reach);
      } else if (to_be_written && test.answers.size() < cases_confirmed_twice) {
        known = confirmed_truth(problem_.game, position);
      } else if (const std::optional<Answer> quick = quick_truth(problem_.game, position)) {
        known = Truth{*quick};
      }
      if (!known) return std::nullopt;
      test.answers.push_back(known->answer);
    }
    return test;
  }

  /// A judge would wait for ever on a checker that searches.
  [[nodiscard]] bool can_be_checked(const ExportedTest& test) const {
    if (!problem_.oracle.umpire || is_interactive(problem_)) return true;
    const Replies replies = read_output(problem_, output_text(problem_, test.answers), test.cases, full_reach);
    return std::none_of(replies.begin(), replies.end(), std::mem_fn(&Reply::declined));
  }

  void add_answered(const std::vector<Sequence>& inputs, std::vector<ExportedTest>& tests) const {
    for (const Sequence& cases : inputs) {
      if (std::optional<ExportedTest> test = with_answers({cases, ""}, false)) tests.push_back(std::move(*test));
    }
  }

  void add(const PlannedInput& wanted, bool is_needed) {
    const auto is_the_same = [&](const ExportedTest& test) { return test.cases == wanted.cases; };
    if (!is_legal_input(wanted.cases) || std::any_of(set_.tests.begin(), set_.tests.end(), is_the_same)) return;
    const bool is_full = set_.tests.size() == most_exported_tests;
    std::optional<ExportedTest> test = is_full ? std::nullopt : with_answers(wanted, true, is_needed);
    if (!test) {
      const std::string line = wanted.purpose + (is_full ? ": there is no room" : ": its true answer is out of reach");
      if ((is_needed || !is_full) && !has(set_.left_out, line)) set_.left_out.push_back(line);
      return;
    }
    if (!can_be_checked(*test)) {
      add_once(set_.left_out, wanted.purpose + ": the checker does not finish on it; have it use a fast solution");
      return;
    }
    // The time may run out in any of these, and then the test must count for none.
    std::vector<std::optional<Kind>> kinds;
    kinds.reserve(targets_.size());
    for (const SolverToFail& target : targets_)
      kinds.push_back(target.has_hung ? std::nullopt : target.solver.fails(*test));
    for (std::size_t at = 0; at < targets_.size(); ++at) {
      SolverToFail& target = targets_[at];
      const std::optional<Kind> kind = kinds[at];
      if (kind) test->kills.push_back(target.solver.name);
      if (kind && !target.is_killed && !target.solver.program.empty())
        set_.killed_programs.emplace_back(target.solver.program, *kind);
      target.is_killed = target.is_killed || kind;
      target.has_hung = target.has_hung || kind == Kind::timeout;
    }
    set_.tests.push_back(std::move(*test));
  }

  void search_survivors() {
    std::vector<SolverToFail*> alive;
    std::vector<const WrongSolver*> wrong_solvers;
    for (SolverToFail& target : targets_) {
      if (!target.solver.find_fault || target.is_killed) continue;
      alive.push_back(&target);
      wrong_solvers.push_back(&target.solver);
    }
    if (alive.empty()) return;
    const std::size_t jobs = std::min(options_.jobs, alive.size());
    problem_.oracle.limit_memory(megabytes_for_rules / jobs);
    const std::vector<FaultSearch> results = search_for_faults_of(wrong_solvers, jobs, now() + 0.7 * (end_ - now()));
    problem_.oracle.limit_memory(megabytes_for_rules);
    for (std::size_t at = 0; at < alive.size(); ++at) {
      SolverToFail& target = *alive[at];
      const FaultSearch& found = results[at];
      const std::string purpose = "a counterexample for " + target.solver.name;
      if (found.input && !target.is_killed) run_stage(purpose, 0.5, [&] { add({*found.input, purpose}, true); });
      target.note = found.input ? "`check` finds a fault in it, which no single test showed again"
                                : "`check` finds no fault in it either";
      if (!found.error.empty()) target.note = "the search for its fault did not end: " + excerpt(found.error, 200);
    }
  }

  /// Of the first few inputs that kill it, the one that kills the most others.
  void add_best_killer(const SolverToFail& target, const std::vector<ExportedTest>& pool) {
    const ExportedTest* best = nullptr;
    std::ptrdiff_t most_kills = -1;
    std::size_t compared = 0;
    for (const ExportedTest& test : pool) {
      const std::optional<Kind> kind = target.solver.fails(test);
      if (!kind) continue;
      const std::ptrdiff_t kills = std::count_if(targets_.begin(), targets_.end(), [&](const SolverToFail& other) {
        return &other != &target && !other.is_killed && !other.solver.find_fault && other.solver.fails(test);
      });
      if (kills > most_kills) best = &test;
      most_kills = std::max(most_kills, kills);
      if (++compared == killers_compared || kind == Kind::timeout) break;
    }
    if (best != nullptr) add({best->cases, "chosen to kill " + target.solver.name}, true);
  }

  void balance_verdicts(const std::vector<ExportedTest>& pool) {
    for (const Answer& verdict : spec_of(problem_.game).verdicts) {
      const auto has_it = [&](const ExportedTest& test) { return has(test.answers, verdict); };
      std::vector<const ExportedTest*> supply;
      for (const ExportedTest& test : pool) {
        if (has_it(test)) supply.push_back(&test);
      }
      // Spread over the pool, from the largest down.
      for (std::size_t turn = 0; !supply.empty() && turn < least_of_each_verdict && problem_.series.most == 1; ++turn) {
        if (std::count_if(set_.tests.begin(), set_.tests.end(), has_it) >= std::ptrdiff_t{least_of_each_verdict}) break;
        add({supply[(supply.size() - 1) * (least_of_each_verdict - turn) / least_of_each_verdict]->cases,
             "the answer " + output_text(problem_, verdict)},
            false);
      }
    }
  }

  const Problem& problem_;
  TestSet& set_;
  const TestSetOptions& options_;
  double end_;
  std::vector<SolverToFail> targets_;
};

}  // namespace

TestSet choose_tests(const Program& common, const Words& wrong_files, const TestSetOptions& options) {
  const double end = now() + options.seconds;
  const Problem problem = problem_of(common);
  problem.oracle.limit_memory(megabytes_for_rules);
  try_trusted_solution(problem, options.seed, nominal_seconds_for_a_solution_to_export, longest_wait(options.seconds));
  const ScratchFolder scratch;
  TestSet set;
  std::vector<WrongSolver> wrong_solvers;
  for (const std::string& file : wrong_files) {
    Program program = common;
    program.source = file;
    try {
      const Deadline deadline(end);
      const Path folder = scratch.path() / std::to_string(wrong_solvers.size() + set.not_run.size());
      for (WrongSolver& wrong : wrong_solvers_in(program, folder, options.seed))
        wrong_solvers.push_back(std::move(wrong));
    } catch (const CannotCheck& error) {
      set.not_run.emplace_back(file, error.what());
    } catch (const OutOfTime& error) {
      set.not_run.emplace_back(file, error.what());
    }
  }
  for (WrongSolver& mutant : mutants_of(problem)) wrong_solvers.push_back(std::move(mutant));
  set.wrong_solvers = wrong_solvers.size();
  TestChooser(problem, std::move(wrong_solvers), set, options, end).run();
  return set;
}

void require_accepted(Program common, const Path& file, const TestSet& set) {
  const ScratchFolder scratch;
  common.source = std::filesystem::proximate(file).string();
  const WrongSolver solver = wrong_solvers_in(common, scratch.path(), 0).front();
  if (solver.program.empty())
    throw CannotCheck(common.source + " has only a function, and a submission is a whole program");
  for (const ExportedTest& test : set.tests) {
    if (const std::optional<Kind> kind = solver.fails(test)) {
      throw CannotCheck(fmt::format("{} cannot be the accepted submission: it gets {} on a test ({})", common.source,
                                    kind_name(*kind), test.purpose));
    }
  }
}

}  // namespace stonecheck
