// Hands batches to workers, and accepts their results strictly in the order of the schedule. That order, not the
// timing, decides which failure of a solver is its first.

#include <fmt/format.h>
#include <stonecheck/properties/core/game_spec.hpp>
#include <stonecheck/properties/schema/board.hpp>
#include "properties/cases/shapes.hpp"
#include "properties/engine/verify/distinct.hpp"
#include "properties/engine/verify/worker.hpp"
#include "properties/support/clock.hpp"
#include "properties/support/signals.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <list>

namespace stonecheck {
namespace {

constexpr int look_milliseconds = 20;

class Run {
 public:
  Run(const Verification& verification, const Observer& observer)
      : verification_(verification), observer_(observer), batches_(verification), records_(verification) {
    totals_.checks_by_solver.resize(verification.solvers.size());
    totals_.longest_by_solver.resize(verification.solvers.size());
    totals_.checks_by_law.resize(verification.laws.size());
    totals_.cases_by_shape.resize(all_shapes().size());
    for (const auto& [game, boxes] : batches_.boxes()) {
      totals_.games[game] = {};
      totals_.left[game] = {};
      totals_.cases_by_verdict[game].resize(spec_of(game).verdicts.size());
      totals_.longest_by_law[game].resize(verification.laws.size());
      for (const Box& box : boxes) totals_.exhausted[game].push_back({to_text(box), 0, box.count});
    }
    for (std::size_t index = 0; index < batches_.size(); ++index) {
      const Batch batch = batches_.at(index).value_or(Batch{});
      ++totals_.left[batch.game].of_the_profile;
      if (is_of_the_opening(batch)) ++totals_.left[batch.game].of_the_opening;
    }
  }

  Totals finish() {
    const Deadline deadline(start_ + longest_wait(verification_.seconds.value_or(HUGE_VAL)));
    while (stop_signal() == 0 && !had_enough_ && !Deadline::has_passed()) {
      start_batches();
      if (workers_.empty()) break;
      if (pool_.running() > 0) pool_.tend(look_milliseconds);
      for (; !workers_.empty() && workers_.front().is_done(); workers_.pop_front()) accept(workers_.front());
      const double done = verification_.seconds ? (now() - start_) / *verification_.seconds
                                                : static_cast<double>(next_) / static_cast<double>(batches_.size());
      observer_.on_progress(totals_, std::min(done, 1.0));
    }
    for (Worker& worker : workers_) accept(worker);
    totals_.distinct = distinct_.count();
    return totals_;
  }

 private:
  template <class Concerns>
  [[nodiscard]] bool any_solver_is_active(Concerns concerns) const {
    for (std::size_t solver = 0; solver < verification_.solvers.size(); ++solver) {
      if (!records_.laws_of(solver).empty() && concerns(solver)) return true;
    }
    return false;
  }

  void tick_off(const Batch& batch, std::size_t index) {
    if (index >= batches_.size()) return;
    --totals_.left[batch.game].of_the_profile;
    if (is_of_the_opening(batch)) --totals_.left[batch.game].of_the_opening;
  }

  /// Once the time is up, only what is left of the opening may start, and only during overtime.
  std::optional<Batch> next_batch() {
    const double seconds = verification_.seconds.value_or(HUGE_VAL);
    const auto in_time = [&] { return now() < start_ + seconds; };
    const auto wants_more = [&] {
      return verification_.seconds && in_time() && any_solver_is_active([](std::size_t) { return true; });
    };
    while (next_ < batches_.size() ? now() < start_ + overtime_factor * seconds : wants_more()) {
      const std::optional<Batch> batch = batches_.at(next_++);
      if (!batch) break;
      if (!any_solver_is_active([&](std::size_t solver) { return batches_.is_for(*batch, solver); })) {
        tick_off(*batch, next_ - 1);
      } else if (in_time() || is_of_the_opening(*batch)) {
        return batch;
      }
    }
    return std::nullopt;
  }

  void start_batches() {
    while (verification_.in_process ? workers_.empty() : pool_.running() < verification_.jobs) {
      const std::optional<Batch> batch = next_batch();
      if (!batch) return;
      indices_.push_back(next_ - 1);
      workers_.emplace_back(verification_, batches_, *batch, records_, pool_);
    }
  }

  void add_counts(const Batch& batch, const BatchCounts& counts) {
    const Tally more = counts.status->tally;
    Tally& tally = totals_.games[batch.game];
    tally = {tally.cases + more.cases, tally.checked + more.checked, tally.skipped + more.skipped,
             tally.seconds + more.seconds};
    for (std::size_t solver = 0; solver < verification_.solvers.size(); ++solver) {
      totals_.checks_by_solver[solver] += counts.by_solver[solver].checks;
      totals_.longest_by_solver[solver] = std::max(totals_.longest_by_solver[solver], counts.by_solver[solver].longest);
    }
    for (std::size_t law = 0; law < verification_.laws.size(); ++law) {
      if (counts.by_law[law].checks == 0) continue;
      totals_.checks_by_law[law] += counts.by_law[law].checks;
      std::optional<std::uint64_t>& longest = totals_.longest_by_law[batch.game][law];
      longest = std::max(longest.value_or(0), counts.by_law[law].longest);
    }
    for (std::size_t shape = 0; shape < totals_.cases_by_shape.size(); ++shape) {
      totals_.cases_by_shape[shape] += counts.cases_by_shape[shape];
    }
    if (batch.source == Batch::Source::random && !is_reached_by_play(schema_of(batch.game)))
      totals_.cases_by_tier.at(batch.group) += more.cases;
    std::vector<std::uint64_t>& split = totals_.cases_by_verdict[batch.game];
    for (std::size_t verdict = 0; verdict < split.size(); ++verdict) split[verdict] += counts.cases_by_verdict[verdict];
    distinct_.add(batch.game, counts);
  }

  void add_progress(Worker& worker, std::size_t index) {
    const Batch& batch = worker.batch();
    if (!worker.is_done()) {
      ++totals_.left[batch.game].begun;
      return;
    }
    tick_off(batch, index);
    if (batch.source != Batch::Source::box) return;
    const WorkerStatus& status = worker.counts().status[0];
    Coverage& box = totals_.exhausted[batch.game][batch.group];
    box.done += batches_.box_share(batch) - (status.tally.cases - status.cases_tried);
    box.positions_tried += status.cases_tried;
  }

  void accept(Worker& worker) {
    const Batch& batch = worker.batch();
    const std::uint64_t cases_before = totals_.games[batch.game].cases;
    add_counts(batch, worker.counts());
    add_progress(worker, indices_.front());
    indices_.pop_front();
    std::vector<FailedCheck> failures = worker.failures();
    if (failures.empty()) return;

    const std::vector<Case> cases = batches_.cases(batch);
    std::stable_sort(failures.begin(), failures.end(),
                     [](const FailedCheck& a, const FailedCheck& b) { return a.place.solver < b.place.solver; });
    for (const FailedCheck& failed : failures) {
      const Place& at = failed.place;
      if (had_enough_) return;
      if (records_.record(failed)) {
        had_enough_ = verification_.stop_at_first;
        observer_.on_violation({at.solver, at.law, cases.at(at.case_index).position, failed.failure,
                                cases_before + at.case_index + 1, failed.history});
      }
      if (records_.give_up_if_wasteful(at.solver, most_wasted_in_a_run)) {
        totals_.notices.push_back(
            fmt::format("{} on {} crashed or hung so often that it was not tried further; it may have other faults",
                        verification_.solvers[at.solver].name, spec_of(batch.game).name));
      }
    }
  }

  const Verification& verification_;
  const Observer& observer_;
  BatchList batches_;
  SolverRecords records_;
  Totals totals_;
  std::list<Worker> workers_;        ///< In the order of the schedule.
  std::deque<std::size_t> indices_;  ///< Of their batches.
  Pool pool_;
  DistinctPositions distinct_;
  std::size_t next_ = 0;
  bool had_enough_ = verification_.stop_at_first && observer_.has_a_finding;
  double start_ = now();
};

}  // namespace

std::uint64_t Totals::checked() const {
  std::uint64_t total = 0;
  for (const auto& [game, tally] : games) total += tally.checked;
  return total;
}

Totals run_laws(const Verification& verification, const Observer& observer) {
  return Run(verification, observer).finish();
}

}  // namespace stonecheck
