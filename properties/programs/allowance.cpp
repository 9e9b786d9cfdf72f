#include "properties/programs/allowance.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <ctime>
#include <stonecheck/properties/support/errors.hpp>
#include <unordered_map>
#include <utility>

namespace stonecheck {
namespace {

/// A right solver may take this many times the steps of the self-test, whose table fits the cache.
constexpr double room_for_style = 3;
/// The most that is added to the judge's limit for a noisy machine.
constexpr double most_noise_seconds = 1;
/// More slow inputs than this are no noise.
constexpr std::size_t most_inputs_timed_again = 3;
/// When a collector runs decides this part of a runtime's memory.
constexpr double memory_noise = 0.1;
constexpr double shortened_seconds = 0.15;
/// Runtimes that need more memory are also slow to start.
constexpr double shortened_start_seconds = 0.3;
/// What a runtime and its libraries may take to start, which is no part of the solver's time.
constexpr double runtimes_start_seconds = 1;
constexpr double longest_load_seconds = 10;
constexpr std::uint64_t sanitizer_memory_factor = 4;
constexpr LanguageAllowance unknown_language{.steps_a_number = 10, .memory_factor = 4};
/// A finding's own calibration stands, unless this machine is so much slower.
constexpr double much_slower = 1.5;
/// Long enough for the clock's grain and a runtime's start not to matter.
constexpr double calibration_seconds = 0.12;
constexpr int longest_calibration_row = 4096;

/// The processor time that the self-test takes on a row of this length.
double run_self_test(const Runnable& self_test, const Problem& problem, int length) {
  constexpr double longest_self_test = 30;
  Child child({.command = self_test.command,
               .folder = self_test.folder,
               .environment = self_test.environment,
               .stack_bytes = granted_stack_bytes(problem)});
  child.send(fmt::format("{}\n", length), true);
  std::optional<Fault> fault = await(child, {longest_self_test});
  if (!fault && !child.succeeded()) fault = fault_of_death(child);
  if (!fault && split(child.output()) == Words{std::to_string(length % 2)}) return child.usage().cpu_seconds;
  throw CannotCheck(fault ? fault->detail : fmt::format("it printed '{}'", excerpt(child.output())));
}

template <class Use>
auto with_self_test(const Language& language, const Problem& problem, Sanitizers sanitizers, Use use) {
  try {
    const ScratchFolder scratch;
    Problem roomy = problem;
    roomy.judge = {};
    const Runnable self_test = build({self_test_of(language), roomy, std::nullopt, sanitizers, scratch.path()});
    return use([&](int length) { return run_self_test(self_test, roomy, length); });
  } catch (const CannotCheck& error) {
    throw CannotCheck(
        fmt::format("the toolchain of {} fails its self-test here, so nothing can be said of the solver: {}",
                    language.name, error.what()));
  }
}

/// Hashing into a growing table is most of what an interpreter does in one step of memoised recursion.
double interpreters_step() {
  constexpr int steps = 100'000;
  constexpr double tables_a_step = 2;
  const std::clock_t start = std::clock();
  std::unordered_map<std::int64_t, std::int64_t> table;
  for (std::int64_t step = 0; step < steps; ++step) table[step * 7919] = step;
  return tables_a_step * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / static_cast<double>(table.size());
}

}  // namespace

void require_working_toolchain(const Language& language, const Problem& problem, Sanitizers sanitizers) {
  with_self_test(language, problem, sanitizers, [](auto run) { return run(3); });
}

double measure_seconds_a_step(const Language* language, const Problem& problem, Sanitizers sanitizers) {
  if (language == nullptr) return interpreters_step();
  return with_self_test(*language, problem, sanitizers, [](auto run) {
    const double start = run(1);
    for (int length = longest_calibration_row / 16;; length *= 2) {
      const double seconds = run(length) - start;
      if (seconds > calibration_seconds || length == longest_calibration_row) {
        return std::max(seconds, calibration_seconds / 100) / (0.5 * length * length);
      }
    }
  });
}

Allowance::Allowance(const Problem& problem, const Program& program, const Runnable& runnable,
                     std::function<double()> measure)
    : problem_(problem),
      own_time_limit_(program.time_limit > 0),
      is_slow_to_start_(runnable.language == nullptr || runnable.language->allowance.memory_factor > 2),
      language_(runnable.language != nullptr ? runnable.language->allowance : unknown_language),
      memory_bytes_(problem.judge.megabytes * megabyte),
      stored_seconds_a_step_(program.seconds_a_step),
      measure_(std::move(measure)) {
  if (runnable.sanitizers != Sanitizers::none) language_.memory_factor = sanitizer_memory_factor;
  if (program.memory_limit == 0) memory_bytes_ *= language_.memory_factor;
}

void Allowance::allow_just(double seconds) {
  just_seconds_ = seconds + (is_slow_to_start_ ? shortened_start_seconds / 2 : 0);
}

Limits Allowance::without_allowance(TimeLimit time_limit) const {
  if (just_seconds_) return {*just_seconds_, memory_bytes_, most_output_bytes};
  const double full = problem_.judge.seconds + std::min(problem_.judge.seconds, most_noise_seconds);
  const double shortened = shortened_seconds + (language_.memory_factor > 1 ? shortened_start_seconds : 0);
  return {time_limit == TimeLimit::full ? full : std::min(full, shortened), memory_bytes_, most_output_bytes};
}

Limits Allowance::limits(std::span<const Position> cases, TimeLimit time_limit) {
  Limits limits = without_allowance(time_limit);
  const Limits stated = without_allowance(TimeLimit::full);
  if (just_seconds_ || (own_time_limit_ && limits.cpu_seconds >= stated.cpu_seconds)) return limits;
  if (seconds_a_step_ == 0) {
    const double measured = measure_();
    seconds_a_step_ = measured > much_slower * stored_seconds_a_step_ ? measured : stored_seconds_a_step_;
  }
  double steps = problem_.setup_steps;
  for (const Position& position : cases) {
    const auto numbers = static_cast<double>(total_cells(position) + 2);
    steps += problem_.steps(position) + language_.steps_a_number * numbers;
  }
  limits.cpu_seconds += room_for_style * steps * seconds_a_step_;
  if (own_time_limit_) limits.cpu_seconds = std::min(limits.cpu_seconds, stated.cpu_seconds);
  return limits;
}

std::optional<Fault> Allowance::await_load(Child& child, const std::function<bool()>& done) {
  Limits limits = without_allowance(TimeLimit::full);
  limits.cpu_seconds = own_time_limit_ ? limits.cpu_seconds + runtimes_start_seconds
                                       : std::max(limits.cpu_seconds, longest_load_seconds);
  Watch watch;
  std::optional<Fault> fault = watch.await(child, limits, done);
  if (!fault)
    readings_.slowest_seconds = std::max(readings_.slowest_seconds, watch.cpu_seconds() - runtimes_start_seconds);
  return fault;
}

std::optional<Fault> Allowance::await(Child& child, std::span<const Position> cases, TimeLimit time_limit,
                                      const std::function<bool()>& done) {
  Watch watch;
  return await(watch, child, cases, time_limit, done);
}

std::optional<Fault> Allowance::await(Watch& watch, Child& child, std::span<const Position> cases, TimeLimit time_limit,
                                      const std::function<bool()>& done) {
  std::optional<Fault> fault = watch.await(child, without_allowance(time_limit), done);
  if (fault && fault->kind == Kind::timeout) {
    const Limits widest = limits(cases, time_limit);
    // Measuring takes a moment, in which the solver may have ended.
    Child::pump({&child}, 0);
    fault = watch.overrun(child, widest);
    if (!fault && !(done && done())) fault = watch.await(child, widest, done);
  }
  const double margin = without_allowance(TimeLimit::full).cpu_seconds;
  const double seconds = fault ? 0 : watch.cpu_seconds();
  const bool may_be_noise = seconds > margin && seconds < 2 * margin && problem_.judge.states_its_limits;
  if (may_be_noise && !is_timing_again_ && readings_.to_time_again.size() < most_inputs_timed_again) {
    readings_.to_time_again.emplace_back(Sequence(cases.begin(), cases.end()), seconds);
  } else {
    readings_.slowest_seconds = std::max(readings_.slowest_seconds, seconds);
  }
  // A process that lives on also holds what earlier inputs have left in it.
  if (!fault && !done) readings_.peak_bytes = std::max(readings_.peak_bytes, watch.peak_bytes());
  return fault;
}

void Allowance::add(const ResourcesUsed& other) {
  readings_.slowest_seconds = std::max(readings_.slowest_seconds, other.slowest_seconds);
  readings_.peak_bytes = std::max(readings_.peak_bytes, other.peak_bytes);
  for (const auto& input : other.to_time_again) readings_.to_time_again.push_back(input);
}

double Allowance::slowest_seconds() const {
  double slowest = readings_.slowest_seconds;
  for (const auto& [input, seconds] : readings_.to_time_again) slowest = std::max(slowest, seconds);
  return slowest;
}

void Allowance::time_the_slowest_again(const std::function<bool(const Sequence&)>& run) {
  is_timing_again_ = true;
  // Once one input is known to be past the margin, the others change nothing.
  while (!readings_.to_time_again.empty() &&
         readings_.slowest_seconds <= without_allowance(TimeLimit::full).cpu_seconds &&
         run(readings_.to_time_again.back().first))
    readings_.to_time_again.pop_back();
  is_timing_again_ = false;
}

std::string Allowance::excess_text() const {
  const Judge& judge = problem_.judge;
  if (!judge.states_its_limits) return "";
  Words excesses;
  if (slowest_seconds() > without_allowance(TimeLimit::full).cpu_seconds)
    excesses.push_back(
        fmt::format("an input took {:.1f} s, and the limit is {:.3g} s", slowest_seconds(), judge.seconds));
  if (static_cast<double>(readings_.peak_bytes) > (1 + memory_noise) * static_cast<double>(judge.megabytes * megabyte))
    excesses.push_back(
        fmt::format("an input took {} MB, and the limit is {} MB", readings_.peak_bytes / megabyte, judge.megabytes));
  return join(excesses, "; ");
}

}  // namespace stonecheck
