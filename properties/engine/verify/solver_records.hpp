#pragma once

#include "properties/engine/verify/verification.hpp"

#include <set>

namespace stonecheck {

/// One check of a batch.
struct Place {
  std::size_t solver = 0;
  std::size_t law = 0;
  std::size_t case_index = 0;
  std::size_t calls_before = 0;  ///< A mark in the worker's log of calls.
};

struct FailedCheck {
  Place place;
  Failure failure;
  bool fatal = false;     ///< It ended the worker.
  Sequence history = {};  ///< Of a solver that keeps state: what it had been asked before.
};

/// What a run knows of each solver: which laws are still checked, and which kinds of failure it has shown.
///
/// One fault breaks many laws on many positions, so only a solver's first failure of each kind is news. It is still
/// checked afterwards, since a fault of another kind may lie behind the first.
class SolverRecords {
 public:
  explicit SolverRecords(const Verification& verification);

  /// Indices of the laws that are still checked for a solver.
  [[nodiscard]] const std::vector<std::size_t>& laws_of(std::size_t solver) const { return solvers_[solver].laws; }
  [[nodiscard]] bool has_shown(std::size_t solver, Kind kind) const { return solvers_[solver].kinds.contains(kind); }

  /// Returns whether the failure is news.
  bool record(const FailedCheck& failed);

  /// Each fatal failure costs a new worker, and a hang a wait too, so there is a limit on what one solver may waste.
  /// Past `most_wasted`, nothing more is checked for it.
  bool give_up_if_wasteful(std::size_t solver, std::size_t most_wasted);
  void forget_waste();

 private:
  struct SolverRecord {
    std::vector<std::size_t> laws;
    std::set<Kind> kinds;
    std::size_t wasted = 0;
  };

  const Verification* verification_;
  std::vector<SolverRecord> solvers_;
};

// In crashes; a hang counts as several.
inline constexpr std::size_t most_wasted_in_a_batch = 48;
inline constexpr std::size_t most_wasted_in_a_run = 200;

}  // namespace stonecheck
