#include "properties/engine/check/search.hpp"
#include <fmt/format.h>
#include <algorithm>
#include "properties/cases/crafted.hpp"
#include "properties/cases/sources.hpp"
#include "properties/core/oracle.hpp"
#include "properties/engine/check/full_size_steps.hpp"
#include "properties/engine/check/other_workers.hpp"
#include "properties/engine/check/sampler.hpp"
#include "properties/engine/check/stored.hpp"
#include "properties/engine/check/traced_review.hpp"
#include "properties/findings/replay.hpp"
#include "properties/programs/trusted/oracle.hpp"
#include "properties/support/clock.hpp"
#include "properties/support/signals.hpp"

namespace stonecheck {
namespace {

// The steps of the minimum plan.
constexpr const char* stored_step = "the stored findings";
constexpr const char* suspects_step = "the input that was given";
constexpr const char* samples_step = "the samples";
constexpr const char* smallest_step = "the smallest cases";
constexpr const char* small_cases_step = "enough small cases";
constexpr const char* count_step = "the number of cases asked for";

constexpr std::size_t smallest_cases = 3;

/// With a slow oracle, one thorough case may take as long as a hundred others, so those wait for this part of the run.
constexpr double part_for_quick_cases = 0.15;
/// The full size comes after this part of the run, since most faults show sooner, on cases that are cheap to shrink.
constexpr double part_before_full_size = 0.3;
constexpr double latest_full_size = 5;
/// A campaign's guide gets the time before the full size, and what is left after these parts.
constexpr double part_before_more_tracing = 0.5;
constexpr double part_before_more_breeding = 0.85;
constexpr double seconds_to_report = 1;

class ProgramSearch {
 public:
  ProgramSearch(Runner& runner, const SearchRequest& request, SearchResult& result)
      : runner_(runner),
        problem_(runner.problem()),
        request_(request),
        options_(request.options),
        result_(result),
        name_(name_of(request.program)),
        workers_(workers_for(runner, request)),
        sampler_(runner, request, result, workers_, seen_),
        traced_review_(runner, sampler_.review, request, result),
        full_size_(runner, sampler_, request, result) {}

  void run() {
    const StopFlag stop(workers_.are_stopped());
    try {
      const bool is_clean = run_own_part();
      if (!is_clean) workers_.stop_all();
      gather_other_workers(workers_, runner_, result_);
      if (!is_clean || result_.finding || result_.format_mismatch) return;
    } catch (const std::runtime_error&) {
      // If it was another worker that stopped this one, its reason is the one that counts.
      workers_.stop_all();
      gather_other_workers(workers_, runner_, result_);
      throw;
    }
    result_.corpus_tried = std::count_if(request_.corpus.begin(), request_.corpus.end(),
                                         [&](const Position& position) { return sampler_.feed().has_run(position); });
    if (!request_.plan_is_done) withhold_if_nothing_was_judged();
    if (!sampler_.is_late()) result_.plan.mark_done(name_, count_step);
    runner_.allowance().time_the_slowest_again([this](const Sequence& cases) {
      return sampler_.input_check.passes(cases, Start::cold, problem_.oracle.quick_reach, true);
    });
  }

 private:
  /// False if the search is over.
  bool run_own_part() {
    if (!request_.plan_is_done && !run_plan()) return false;
    if (request_.guide != nullptr) {
      sampler_.run_until(request_.guide->observer().is_traced() ? part_before_more_tracing : part_before_more_breeding);
      if (sampler_.feed().stopped() || !follow_guide(sampler_.start_time + request_.seconds)) return false;
    }
    sampler_.run_to_the_end();
    if (!request_.plan_is_done && !options_.cases && sampler_.run_enough_small_cases())
      result_.plan.mark_done(name_, small_cases_step);
    return !sampler_.feed().stopped();
  }

  void withhold_if_nothing_was_judged() {
    const bool has_judged = result_.by_rules.count + result_.by_solution.count > 0;
    if (const auto& trusted = problem_.oracle.trusted; !has_judged && trusted && !trusted->failure().empty()) {
      result_.plan.withhold(name_, "the trusted solution " + trusted->failure() + ", and judged no case");
    } else if (!has_judged) {
      result_.plan.withhold(
          name_,
          fmt::format(
              "{} could reach none of the cases; try smaller limits with --narrow, or a faster solution with --against",
              problem_.has_rules ? "the rules" : "the trusted solution"));
    }
    if (!problem_.has_rules && result_.notes.verdicts.size() == 1 && result_.notes.verdicts.contains(""))
      result_.plan.withhold(name_, "neither it nor the trusted solution ever printed anything");
  }

  /// False if the search is over.
  bool run_plan() {
    for (const char* step : {suspects_step, stored_step, samples_step, smallest_step})
      result_.plan.require(name_, step);
    full_size_.require();
    result_.plan.require(name_, options_.cases ? count_step : small_cases_step);

    std::vector<Sequence> stored;
    for (const Finding& finding : request_.stored) stored.push_back(input_of(finding));
    std::erase_if(stored,
                  [&](const Sequence& cases) { return !runner_.is_function() && cases.size() > problem_.series.most; });
    sampler_.reach = full_reach;
    if (!run_suspects() || !run_step(stored_step, "stored", stored, Start::cold, [&] { return clear_doubts(); }))
      return false;
    sampler_.reach.reset();
    if (!traced_review_.clears_stored_findings()) return false;
    if (!run_step(samples_step, "crafted",
                  runner_.is_function() ? one_an_input(sample_cases(problem_)) : problem_.samples, Start::warm))
      return false;
    std::vector<Sequence> smallest = one_an_input(opening_cases(problem_));
    smallest.resize(std::min(smallest.size(), smallest_cases));
    const Sequence samples = sample_cases(problem_);
    std::erase_if(smallest, [&](const Sequence& cases) { return has(samples, cases.front()); });
    if (!run_step(smallest_step, "crafted", smallest, Start::warm)) return false;

    sampler_.review.laws();
    if (workers_.count() > 1) {
      // Most faults show at once, and are shrunk soonest by one process.
      sampler_.run_a_few();
      if (sampler_.feed().stopped()) return false;
      workers_.start([this] { return run_another_worker(runner_, request_, result_, sampler_, workers_, seen_); });
    }

    const std::uint64_t reserved = full_size_.most_inputs();
    const double soon = options_.cases ? 1 : latest_full_size / 2 / request_.seconds;
    if (problem_.oracle.is_slow)
      sampler_.run_until(std::min(part_for_quick_cases, soon), reserved, CaseFeed::Sources::quick);
    if (request_.guide == nullptr) {
      // A trusted solution is there to judge full size, and takes little time for it.
      sampler_.run_until(problem_.oracle.trusted ? part_for_quick_cases : part_before_full_size, reserved);
    } else if (!follow_guide(sampler_.start_time +
                             std::min(part_before_full_size * request_.seconds, latest_full_size))) {
      return false;
    }
    return !sampler_.feed().stopped() && full_size_.run();
  }

  bool run_suspects() {
    const Sequence& cases = options_.suspects;
    const bool together = runner_.is_function() || cases.size() <= problem_.series.most;
    if (!run_step(suspects_step, "given", together ? std::vector<Sequence>{cases} : one_an_input(cases), Start::cold))
      return false;
    if (result_.out_of_reach > 0)
      result_.plan.withhold(name_, "the true answer to the input that was given is out of reach");
    return true;
  }

  /// False if the search is over.
  bool follow_guide(double moment) {
    const auto on_run = [&] { options_.on_progress(sampler_.feed().tally().checked); };
    while (const std::optional<UnconfirmedFailure> failed = request_.guide->run_until(moment, on_run)) {
      if (!traced_review_.clears(*failed)) return false;
    }
    return true;
  }

  /// False if the search is over.
  bool run_step(
      const char* step, const char* source, const std::vector<Sequence>& inputs, Start start,
      const std::function<bool()>& finish = [] { return true; }) {
    if (!sampler_.run_inputs(source, inputs, start) || !finish()) return false;
    result_.plan.mark_done(name_, step);
    return true;
  }

  /// A stored failure of this very source that has not come back at once needs many clean starts.
  bool clear_doubts() {
    for (const Finding& finding : request_.stored) {
      const bool of_this_variant = finding.program && finding.program->entry == request_.program.entry;
      if (!of_this_variant || finding.kind != Kind::flaky || !failed_as_it_is(finding, request_.prepared.source_hash))
        continue;
      const Retries in_overtime{.flaky_seconds = sampler_.start_time + overtime_factor * options_.seconds - now()};
      if (fails_again(finding, in_overtime, [&] { return !sampler_.try_input(input_of(finding), Start::cold); }))
        return false;
    }
    return true;
  }

  Runner& runner_;
  const Problem& problem_;
  const SearchRequest& request_;
  const CheckOptions& options_;
  SearchResult& result_;
  std::string name_;
  Workers workers_;
  DigestSet seen_;
  Sampler sampler_;
  TracedReview traced_review_;
  FullSizeSteps full_size_;
};

}  // namespace

void search_for_faults(Runner& runner, const SearchRequest& request, SearchResult& result) {
  const Deadline deadline(now() + longest_run(request.options.seconds) - seconds_to_report);
  ProgramSearch(runner, request, result).run();
}

}  // namespace stonecheck
