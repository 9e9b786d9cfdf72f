// The limits on one input: the judge's, and what this language needs beyond them on this machine.
#pragma once

#include "properties/programs/build.hpp"
#include "properties/programs/problem_output.hpp"
#include "properties/support/watch.hpp"

namespace stonecheck {

inline constexpr std::uint64_t most_output_bytes = 64 * megabyte;

enum class TimeLimit {
  shortened,  ///< For shrinking. A timeout under it must be confirmed under the full limit.
  full,
};

/// Builds and runs the language's self-test. Throws CannotCheck if the toolchain is broken.
void require_working_toolchain(const Language& language, const Problem& problem, Sanitizers sanitizers);

/// The processor time of one step of the self-test. For a command, whose language is unknown, an interpreter's.
double measure_seconds_a_step(const Language* language, const Problem& problem, Sanitizers sanitizers);

/// What a solver's inputs have taken, where that may be more than its judge allows.
struct ResourcesUsed {
  double slowest_seconds = 0;  ///< Leaving out the inputs that are to be timed again.
  std::vector<std::pair<Sequence, double>> to_time_again;
  std::uint64_t peak_bytes = 0;  ///< Of ordinary launches.
};

class Allowance {
 public:
  /// `measure` gives the time of a step, and is called only once an input outlasts the judge's limit.
  Allowance(const Problem& problem, const Program& program, const Runnable& runnable, std::function<double()> measure);

  /// From now on, each input gets so much time and what its runtime takes to start, whatever the judge allows.
  void allow_just(double seconds);
  /// Undoes that, and forgets what inputs have taken since this copy was made.
  void go_back_to(const Allowance& copy) {
    just_seconds_ = copy.just_seconds_;
    readings_ = copy.readings_;
  }

  /// Waits for one input, as `Watch::await` does.
  std::optional<Fault> await(Child& child, std::span<const Position> cases, TimeLimit time_limit,
                             const std::function<bool()>& done);

  /// The same, for one of several waits in the course of an input.
  std::optional<Fault> await(Watch& watch, Child& child, std::span<const Position> cases, TimeLimit time_limit,
                             const std::function<bool()>& done);

  /// Waits for a function to load, which may build its tables.
  std::optional<Fault> await_load(Child& child, const std::function<bool()>& done);

  /// The most that an input can get.
  Limits limits(std::span<const Position> cases, TimeLimit time_limit);
  [[nodiscard]] std::uint64_t memory_bytes() const { return memory_bytes_; }
  /// 0 until it was needed.
  [[nodiscard]] double seconds_a_step() const { return seconds_a_step_; }
  /// The time of the slowest answer that came within its limits.
  [[nodiscard]] double slowest_seconds() const;
  /// A slow reading may be a busy machine's. This has the few inputs that were a little past the margin run again, and
  /// keeps only the second time of each. `run` says whether the solver answered.
  void time_the_slowest_again(const std::function<bool(const Sequence&)>& run);
  /// What has passed only by the allowance, beyond the margin for noise, such as "its slowest input took 7 s, and the
  /// limit is 1 s". Empty if nothing has, or if the limits are only our guess.
  [[nodiscard]] std::string excess_text() const;

  [[nodiscard]] const ResourcesUsed& readings() const { return readings_; }
  /// Those of another process that ran the same solver.
  void add(const ResourcesUsed& other);

 private:
  [[nodiscard]] Limits without_allowance(TimeLimit time_limit) const;

  const Problem& problem_;
  bool own_time_limit_;
  bool is_slow_to_start_;
  std::optional<double> just_seconds_;
  LanguageAllowance language_;
  std::uint64_t memory_bytes_;
  double stored_seconds_a_step_;
  std::function<double()> measure_;
  double seconds_a_step_ = 0;
  ResourcesUsed readings_;
  bool is_timing_again_ = false;
};

}  // namespace stonecheck
