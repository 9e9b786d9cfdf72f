#include "properties/engine/check/full_size_steps.hpp"
#include <algorithm>
#include <stonecheck/properties/core/catalog.hpp>
#include <stonecheck/properties/core/game_spec.hpp>
#include <stonecheck/properties/support/errors.hpp>
#include "properties/cases/full_size.hpp"
#include "properties/cases/sources.hpp"
#include "properties/core/oracle.hpp"

namespace stonecheck {
namespace {

constexpr const char* full_size_step = "an input of full size";
constexpr const char* shapes_step = "each shape at full size";

/// Nothing unless every such case that is drawn is judged. A quick answer may be luck, as where the first move
/// wins, so it takes many of those, or one that was real work.
std::optional<Position> judged_full_size_case(const Problem& problem, Dice& dice,
                                              const std::function<bool(const Position&)>& is_judged) {
  constexpr int most_draws = 24;
  constexpr double seconds_of_real_work = 0.5;
  std::optional<Position> first;
  const double start = now();
  for (int draw = 0; draw < most_draws && now() < start + seconds_of_real_work; ++draw) {
    const std::optional<Position> position = random_full_size_case(problem, dice);
    if (position && !is_judged(*position)) return std::nullopt;
    if (!first) first = position;
  }
  return first;
}

}  // namespace

FullSizeSteps::FullSizeSteps(const Runner& runner, Sampler& sampler, const SearchRequest& request, SearchResult& result)
    : problem_(runner.problem()),
      sampler_(sampler),
      request_(request),
      result_(result),
      name_(name_of(request.program)),
      takes_many_cases_(!runner.is_function() && problem_.series.most > 1),
      shapes_(kind_shapes(problem_.schema)),
      dice_(request.options.seed) {}

void FullSizeSteps::require() {
  result_.plan.require(name_, full_size_step);
  if (!shapes_.empty()) result_.plan.require(name_, shapes_step);
}

std::uint64_t FullSizeSteps::most_inputs() const {
  return (problem_.schema.where ? problem_.schema.fields.size() : 1) + (takes_many_cases_ ? 1 : 0) +
         (problem_.oracle.is_slow ? 1 : 0) + shapes_.size();
}

bool FullSizeSteps::run() {
  if (!run_the_largest() || !run_the_most_cases()) return false;
  result_.plan.mark_done(name_, full_size_step);
  if (!run_each_shape()) return false;
  result_.plan.mark_done(name_, shapes_step);
  sampler_.reach.reset();
  return true;
}

bool FullSizeSteps::run_the_largest() {
  const double before = now();
  const auto [full, never_large] = full_size_cases(problem_, dice_);
  if (full.empty() && !problem_.schema.where)
    throw CannotCheck("no input of full size could be made within " + to_text(problem_.schema) +
                      "; see whether those limits can all be met at once");
  result_.never_large = never_large;
  std::vector<Sequence> inputs = one_an_input(full);
  if (problem_.oracle.is_slow) {
    // A checker or a referee needs no true answer.
    const auto is_reached = [&](const Position& position) {
      return truth(problem_.game, position, full_reach).has_value();
    };
    const std::optional<Position> drawn = problem_.oracle.umpire ? random_full_size_case(problem_, dice_)
                                                                 : judged_full_size_case(problem_, dice_, is_reached);
    if (drawn) inputs.push_back({*drawn});
    result_.full_size_is_out_of_reach = !drawn;
  }
  sampler_.reach = result_.full_size_is_out_of_reach ? problem_.oracle.quick_reach : full_reach;
  if (!sampler_.run_inputs(long_source, inputs, Start::cold)) return false;
  const auto is_unjudged = [&](const Sequence& cases) { return sampler_.input_check.is_unjudged(cases.front()); };
  // Where a condition needs several cases to make each number large, all of them count.
  const auto counted_from = full.size() > 1 || inputs.empty() ? inputs.begin() : inputs.end() - 1;
  if (std::any_of(counted_from, inputs.end(), is_unjudged)) result_.full_size_is_out_of_reach = true;
  if (result_.full_size_is_out_of_reach && !run_by_the_recurrence()) return false;
  give_back_the_time_since(before);
  return true;
}

/// Where the game has a recurrence, that may judge full size in place of the oracle.
bool FullSizeSteps::run_by_the_recurrence() {
  if (!has(sampler_.review.laws(), find_law(problem_.game, recurrence_law))) return true;
  bool passes = true;
  const auto is_stepped = [&](const Position& position) {
    passes = sampler_.input_check.passes({position}, Start::warm, problem_.oracle.quick_reach, false);
    return passes && (sampler_.input_check.was_stepped(position) || !sampler_.input_check.is_unjudged(position));
  };
  result_.full_size_is_out_of_reach = !judged_full_size_case(problem_, dice_, is_stepped);
  return passes;
}

bool FullSizeSteps::run_the_most_cases() {
  sampler_.reach = problem_.oracle.quick_reach;
  std::vector<Sequence> inputs;
  if (takes_many_cases_) inputs.push_back(input_of_most_cases(problem_, request_.options.seed));
  return sampler_.run_inputs(long_source, inputs, Start::cold);
}

/// A random tree is shallow, and random text has no long runs, so one input of full size says little of the others.
bool FullSizeSteps::run_each_shape() {
  const double before = now();
  sampler_.reach = result_.full_size_is_out_of_reach ? problem_.oracle.quick_reach : problem_.oracle.reach;
  for (const std::string& shape : shapes_) {
    const std::optional<Position> position = full_size_case_in_shape(problem_, dice_, shape);
    if (position && !sampler_.run_inputs(long_source, {{*position}}, Start::warm)) return false;
  }
  give_back_the_time_since(before);
  return true;
}

/// Rules may need seconds for a large case, which the small ones must not go without.
void FullSizeSteps::give_back_the_time_since(double moment) {
  if (!problem_.oracle.is_slow || request_.guide != nullptr) return;
  const double seconds = std::min(now() - moment, request_.seconds - seconds_given_back_);
  seconds_given_back_ += seconds;
  sampler_.start_time += seconds;
}

}  // namespace stonecheck
