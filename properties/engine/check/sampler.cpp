#include "properties/engine/check/sampler.hpp"
#include <cmath>
#include "properties/support/signals.hpp"

namespace stonecheck {
namespace {

// With a fixed number of cases, the feed's clock is a sum of these nominal costs.
constexpr double nominal_draw = 1e-6;
constexpr double nominal_draw_with_a_condition = 1e-3;
constexpr double nominal_warm_start = 2e-4;
constexpr double nominal_cold_start = 2e-3;
constexpr double nominal_step = 2e-8;

// A run with fewer cases than it wants goes on, up to so many times its time. With too few, there is no verdict.
constexpr std::uint64_t cases_wanted_for_a_pass = 300;
constexpr double overtime_for_wanted_cases = 3;
constexpr std::uint64_t fewest_cases_for_a_pass = 20;

/// Every second worker keeps to cases of at most so many steps, so that a slow one of full size starves nothing.
constexpr double most_steps_of_a_light_worker = 20'000;

/// Of a fixed number of cases. The first worker also has what does not divide.
std::uint64_t share_of_cases(const CheckOptions& options, const Workers& workers) {
  if (!options.cases) return UINT64_MAX;
  return *options.cases / workers.count() + (workers.own() == 0 ? *options.cases % workers.count() : 0);
}

/// With a fixed number of cases, what a worker leaves out must not depend on how far the others have come.
FeedOptions feed_options(const SourcePlan& plan, const CheckOptions& options, const DigestSet& seen) {
  return {.gathers_batches = plan.is_for_a_function,
          .most_steps = plan.most_steps,
          .seen = options.cases ? DigestSet() : seen,
          .seen_by_any = options.cases ? std::optional(seen) : std::nullopt};
}

}  // namespace

std::vector<Sequence> one_an_input(const Sequence& cases) {
  std::vector<Sequence> inputs;
  for (const Position& position : cases) inputs.push_back({position});
  return inputs;
}

Sampler::Sampler(Runner& runner, const SearchRequest& request, SearchResult& result, Workers& workers,
                 const DigestSet& seen)
    : review(runner, request, result, workers),
      input_check(runner, review, result),
      runner_(runner),
      problem_(runner.problem()),
      request_(request),
      options_(request.options),
      result_(result),
      workers_(workers),
      most_cases_(share_of_cases(options_, workers)),
      cost_climb_(source_plan()),
      feed_(
          sources(), problem_.steps, [this] { return clock(); },
          [this](const Sequence& cases, Start start) { return try_input(cases, start); },
          feed_options(source_plan(), options_, seen)) {}

SourcePlan Sampler::source_plan() {
  const std::size_t worker = workers_.own();
  // The light cases of a small domain would soon run out.
  const bool is_light = worker % 2 == 1 && !size_of_small_domain(problem_);
  return {.problem = problem_,
          .several_cases_an_input = !runner_.is_function(),
          .constants = request_.prepared.constants,
          .seed = worker == 0 ? options_.seed : mix(options_.seed) + worker,
          .notes = result_.notes,
          .corpus = request_.corpus,
          .is_for_a_function = runner_.is_function(),
          .most_steps = is_light ? most_steps_of_a_light_worker : HUGE_VAL};
}

std::vector<CaseSource> Sampler::sources() {
  const SourcePlan plan = source_plan();
  std::vector<CaseSource> all = case_sources(plan);
  all.push_back(climbing_source(plan));
  for (const CaseSource& source : options_.cases ? std::vector<CaseSource>{} : cost_climb_.sources())
    all.push_back(source);
  std::erase_if(all, [&](const CaseSource& source) {
    const bool repeats_the_first_worker = source.is_systematic && options_.cases && workers_.own() > 0;
    return repeats_the_first_worker || (plan.most_steps < HUGE_VAL && source.is_heavy);
  });
  return all;
}

double Sampler::clock() {
  return options_.cases ? nominal_time_ += problem_.schema.where ? nominal_draw_with_a_condition : nominal_draw : now();
}

bool Sampler::is_late() const { return now() > start_time + overtime_factor * options_.seconds; }

bool Sampler::run_inputs(const char* source, const std::vector<Sequence>& inputs, Start start) {
  for (const Sequence& cases : inputs) {
    if (is_late() || feed_.tally().checked >= most_cases_) return false;
    if (start == Start::cold || cases.size() > 1) {
      is_one_check_ = true;
      feed_.run_whole(source, cases, start);
      is_one_check_ = false;
    } else {
      feed_.run_new(source, cases, start);
    }
  }
  return !feed_.stopped();
}

void Sampler::run_until(double part, std::uint64_t reserved, CaseFeed::Sources sources) {
  if (!options_.cases) return feed_.run_until(start_time + part * request_.seconds, UINT64_MAX, sources);
  const auto wanted = static_cast<std::uint64_t>(std::ceil(part * static_cast<double>(most_cases_)));
  feed_.run_until(HUGE_VAL, std::min(wanted, most_cases_ - std::min(most_cases_, reserved)), sources);
}

void Sampler::run_to_the_end() {
  run_until(1);
  const double end = start_time + 2 * request_.seconds;
  while (request_.guide == nullptr && cost_climb_.is_close_to_a_timeout() && !feed_.stopped() && now() < end) {
    throw_if_stopped();
    feed_.run_new(slowest_source, cost_climb_.next_slow_case(), Start::warm);
  }
}

void Sampler::run_a_few() {
  constexpr std::uint64_t few = 40;
  constexpr double part_of_the_time = 0.03;
  feed_.run_until(options_.cases ? HUGE_VAL : now() + part_of_the_time * request_.seconds, feed_.tally().checked + few,
                  CaseFeed::Sources::quick);
}

bool Sampler::run_enough_small_cases() {
  const std::uint64_t of_the_others = workers_.pause_for_reviews(feed_.tally().checked) - feed_.tally().checked;
  const auto run_up_to = [&](std::uint64_t cases, double moment) {
    feed_.run_until(moment, cases - std::min(cases, of_the_others), CaseFeed::Sources::small);
  };
  const double first_end = start_time + overtime_for_wanted_cases * options_.seconds;
  const bool has_time_to_look = now() < first_end;
  const std::uint64_t before = feed_.tally().checked;
  run_up_to(cases_wanted_for_a_pass, first_end);
  run_up_to(fewest_cases_for_a_pass, start_time + overtime_factor * options_.seconds);
  // Narrow limits may have no more cases. Where those are long, the time ends before the sources give up.
  const bool has_run_dry = !is_late() || (has_time_to_look && feed_.tally().checked == before);
  return of_the_others + feed_.tally().checked >= fewest_cases_for_a_pass || has_run_dry;
}

bool Sampler::try_input(const Sequence& cases, Start start) {
  result_.tally = feed_.tally();
  options_.on_progress(workers_.pause_for_reviews(result_.tally.checked));
  const bool is_a_batch = runner_.is_function() && start == Start::warm;
  nominal_time_ += start == Start::cold ? nominal_cold_start
                                        : nominal_warm_start * static_cast<double>(is_a_batch ? cases.size() : 1);
  for (const Position& position : cases) nominal_time_ += nominal_step * problem_.steps(position);
  const Oracle& oracle = problem_.oracle;
  if (!input_check.passes(cases, start, reach.value_or(feed_.is_thorough() ? oracle.reach : oracle.quick_reach),
                          is_one_check_))
    return false;
  if (!options_.cases) cost_climb_.saw(cases, start, input_check.cost());
  for (const Position& position : cases) {
    if (oracle.is_slow && input_check.is_unjudged(position)) feed_.allow_again(position);
  }
  return !options_.cases || !is_late();
}

}  // namespace stonecheck
