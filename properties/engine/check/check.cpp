#include "properties/engine/check/check.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <deque>
#include <stonecheck/properties/support/errors.hpp>
#include "properties/engine/check/claims.hpp"
#include "properties/engine/check/rounds.hpp"
#include "properties/engine/check/solver_check.hpp"
#include "properties/engine/check/stored.hpp"
#include "properties/support/clock.hpp"
#include "properties/support/signals.hpp"

namespace stonecheck {
namespace {

/// Some of the time is kept for the report, and a slow build must not leave the search with nothing.
constexpr double part_for_build_and_search = 0.95;
constexpr double least_part_for_search = 0.5;

constexpr double nominal_seconds_for_a_trusted_solution = 0.2;

/// What a search remembers is dropped after each round, which keeps a campaign's memory flat.
constexpr double longest_round = 60;

/// The checks of one file or command.
class FileCheck {
 public:
  FileCheck(const Program& program, const CheckOptions& options, const RoundsOptions* rounds, Checked& checked)
      : program_(program), options_(options), rounds_(rounds), checked_(checked) {}

  void run() {
    problem_of(program_).oracle.keep_answers_in(options_.store);
    const StoredFindings stored = stored_findings_of(program_, options_.store);
    stored_ = stored.findings;
    checked_.notices = stored.notices;
    if (rounds_ == nullptr) load_kept_inputs();
    prepared_ = prepare(program_, scratch_.path());
    checked_.warnings = prepared_.warnings;
    // These are built before the search's time is set, and so a fault in them does not go unseen in a short run.
    const Problem problem = problem_of(program_);
    try_trusted_solution(problem, options_.seed, nominal_seconds_for_a_trusted_solution,
                         longest_wait(options_.seconds));
    if (problem.generator) problem.generator(options_.seed);
    std::optional<FormatMismatch> other = check_each(prepared_.candidates, prepared_.candidates.size() > 1);
    if (other && prepared_.fallback.empty()) {
      errors_.push_back(
          fmt::format("{} is not written for this judge: {}. {}", name_of(program_), other->cause, other->remedy));
    } else if (other) {
      checked_.warnings.push_back(
          fmt::format("Its main is not written for this judge: {}. Only its function was checked.", other->cause));
      check_each(prepared_.fallback, true);
    }
    checked_.error = join(errors_, "\n");
    checked_.complete = errors_.empty();
  }

 private:
  void load_kept_inputs() {
    const std::optional<UserTarget> target = find_user_target(options_.store, program_);
    if (!target) return;
    Corpus corpus = load_corpus(target->corpus(), problem_of(program_));
    corpus_ = std::move(corpus.cases);
    if (corpus.outside == 0) return;
    checked_.notices.push_back(fmt::format("left out {} of {}, as outside the limits of this run",
                                           counted(corpus.outside, "input"), target->corpus().string()));
  }

  std::optional<FormatMismatch> check_each(const std::vector<Candidate>& candidates, bool name_the_entry) {
    Words entries;
    for (const Candidate& candidate : candidates) entries.push_back(candidate.entry);
    checked_.called_as = entries.front().empty()
                             ? "a program that reads standard input"
                             : (entries.size() > 1 ? "the functions " : "the function ") + join(entries, ", ");
    solvers_.clear();
    for (const Candidate& candidate : candidates) {
      solvers_.push_back({candidate, program_, program_, entries.size() > 1 ? candidate.entry + ": " : ""});
      if (name_the_entry) solvers_.back().program.entry = candidate.entry;
    }
    std::optional<FormatMismatch> other = run_round();
    while (!other && wants_another_round()) other = run_round();
    if (rounds_ != nullptr) sum_up_rounds();
    return other;
  }

  [[nodiscard]] double seconds_left() const {
    return start_ + (rounds_ != nullptr ? 1 : part_for_build_and_search) * options_.seconds - now();
  }

  [[nodiscard]] bool wants_another_round() const {
    constexpr double shortest_round = 0.2;
    return rounds_ != nullptr && checked_.findings.empty() && errors_.empty() && seconds_left() > shortest_round &&
           std::any_of(solvers_.begin(), solvers_.end(), [](const BuiltSolver& each) { return !each.is_exhausted; });
  }

  std::optional<FormatMismatch> run_round() {
    const auto count = static_cast<double>(solvers_.size());
    double waiting = count;
    for (BuiltSolver& each : solvers_) {
      try {
        CheckOptions options = options_;
        options.seed = each.plan_is_done ? mix(options_.seed + checked_.cases) : options_.seed;
        if (!each.runner) build(each);
        double seconds = seconds_left() / waiting--;
        if (!each.plan_is_done) seconds = std::max(seconds, least_part_for_search * options_.seconds / count);
        if (rounds_ != nullptr) {
          seconds = std::min(seconds, longest_round);
          options.on_progress = [this](std::uint64_t cases) { rounds_->on_progress(counts(cases)); };
        }
        const SearchRequest request{each.program, options, prepared_,        stored_,
                                    seconds,      corpus_, each.guide.get(), each.plan_is_done};
        if (auto other = each.is_exhausted ? std::nullopt : check_solver(each, request, checked_, errors_))
          return other;
      } catch (const CannotCheck& error) {
        errors_.push_back(each.label + error.what());
      }
      if (rounds_ == nullptr) each.runner.reset();
    }
    return std::nullopt;
  }

  void build(BuiltSolver& each) {
    each.runner = runner_for(each.candidate.build(Instrument::none), each.program);
    if (rounds_ == nullptr) return;
    each.guide = std::make_unique<Guide>(*each.runner, each.candidate, each.program, prepared_.constants,
                                         rounds_->corpus, options_.seed);
  }

  [[nodiscard]] FuzzCounts counts(std::uint64_t cases_of_this_round) const {
    FuzzCounts sum{checked_.cases + cases_of_this_round};
    for (const BuiltSolver& each : solvers_) {
      const FuzzCounts own = each.guide ? each.guide->counts() : FuzzCounts{};
      sum = {sum.executions + own.executions, sum.edges + own.edges, sum.new_inputs + own.new_inputs};
    }
    return sum;
  }

  void sum_up_rounds() {
    checked_.cases = counts(0).executions;
    checked_.tried.clear();
    for (const BuiltSolver& each : solvers_) {
      if (each.guide) checked_.tried.push_back(each.label + each.guide->kind());
      if (each.is_exhausted) checked_.tried.push_back(each.label + "it has had every legal input, so the run ended");
    }
  }

  const Program& program_;
  const CheckOptions& options_;
  const RoundsOptions* rounds_;  ///< Null for a plain check.
  Checked& checked_;
  double start_ = now();
  ScratchFolder scratch_;
  std::vector<Finding> stored_;
  Prepared prepared_;
  Sequence corpus_;
  std::deque<BuiltSolver> solvers_;
  Words errors_;
};

Checked run_file_check(const Program& program, const CheckOptions& options, const RoundsOptions* rounds) {
  const double start = now();
  Checked checked;
  try {
    FileCheck(program, options, rounds, checked).run();
  } catch (const CannotCheck& error) {
    checked.error = error.what();
  } catch (const Interrupted& error) {
    checked.error = error.what();
  }
  checked.seconds = now() - start;
  return checked;
}

}  // namespace

std::string name_of(const Program& program) {
  return program.command.empty() ? program.source : shell_line(program.command);
}

Checked check_program(const Program& program, const CheckOptions& options) {
  return run_file_check(program, options, nullptr);
}

Checked check_in_rounds(const Program& program, const CheckOptions& options, const RoundsOptions& rounds) {
  return run_file_check(program, options, &rounds);
}

}  // namespace stonecheck
