#include "properties/engine/verify/batch.hpp"
#include <stonecheck/properties/core/game_spec.hpp>
#include "properties/cases/shapes.hpp"
#include "properties/core/oracle.hpp"

#include <algorithm>

namespace stonecheck {
namespace {

/// Searches are slower than their estimates where each move needs big integers.
constexpr double nanoseconds_a_slow_move = 200;

double nanoseconds_for_searches(const Effort& effort) {
  return nanoseconds_a_move * static_cast<double>(effort.budget_for(Method::memoised)) +
         nanoseconds_a_slow_move * static_cast<double>(effort.big_integers + effort.game_tree);
}

/// How large a position is, for reports: its cells, or in a game of numbers only its first number.
std::size_t extent_of(const Schema& schema, const Position& position) {
  return !schema.has_cells() ? static_cast<std::size_t>(magnitude(position.parameters.at(0))) : position.size();
}

std::size_t most_verdicts(const Verification& verification) {
  std::size_t most = 1;
  for (const Solver& solver : verification.solvers) most = std::max(most, spec_of(solver.game).verdicts.size());
  return most;
}

/// Counts the true verdict. The laws have nearly always found it already, and a search is not worth making for this.
void count_verdict(Game game, const Trial& trial, const BatchCounts& counts) {
  const GameSpec& spec = spec_of(game);
  if (spec.verdicts.empty()) return;
  std::optional<Answer> known = trial.theorem;
  for (const SearchOutcome& searched : trial.searched) known = known ? known : searched.answer;
  if (!known && spec.theorem) known = quick_truth(game, trial.position);
  const auto verdict = std::find(spec.verdicts.begin(), spec.verdicts.end(), known);
  if (verdict != spec.verdicts.end()) ++counts.cases_by_verdict[verdict - spec.verdicts.begin()];
}

void check_solver(const Verification& verification, Trial& trial, Place place, SolverRecords& records,
                  const BatchCounts& counts, const std::function<void(const FailedCheck&)>& report) {
  const Solver& solver = verification.solvers[place.solver];
  const std::vector<std::size_t>& laws = records.laws_of(place.solver);
  WorkerStatus& status = counts.status[0];
  if (!contains(solver.schema, trial.position)) {
    status.tally.skipped += laws.size();
    return;
  }
  // Once a solver is known to hang, another hang is not worth the whole wait.
  const double limit =
      verification.time_limit / (records.has_shown(place.solver, Kind::timeout) ? shortened_limit_divisor : 1);
  const double own = std::min(solver.cost(trial.position), trial.effort.one_answer);
  const double searches = records.has_shown(place.solver, Kind::timeout) ? 0 : nanoseconds_for_searches(trial.effort);
  status.seconds_allowed.store(seconds_allowed(limit, own + searches), std::memory_order_relaxed);
  const std::optional<Solver> logged = solver.keeps_state ? std::optional(counts.calls->logging(solver)) : std::nullopt;
  Probe probe(logged ? *logged : solver, trial);
  // Recording a failure may remove its law, or all of them.
  for (std::size_t at = 0; at < laws.size(); at += at < laws.size() && laws[at] == place.law ? 1 : 0) {
    place.law = laws[at];
    if (logged) place.calls_before = counts.calls->begin_check();
    status.place = place;
    status.checks_begun.store(status.checks_begun.load(std::memory_order_relaxed) + 1, std::memory_order_release);
    Outcome outcome = probe.check(verification.laws[place.law]);
    if (!outcome.checked) {
      ++status.tally.skipped;
      continue;
    }
    counts.add_check(place, extent_of(solver.schema, trial.position));
    if (!outcome.failure) continue;
    const FailedCheck failed{place, std::move(*outcome.failure)};
    if (records.record(failed)) report(failed);
  }
}

}  // namespace

BatchCounts::BatchCounts(const Verification& verification, std::size_t most_cases)
    : by_solver(verification.solvers.size()),
      by_law(verification.laws.size()),
      cases_by_shape(all_shapes().size()),
      cases_by_verdict(most_verdicts(verification)),
      most_digests(most_cases),
      digests(most_cases) {
  if (verification.has_a_solver_that_keeps_state()) calls = std::make_unique<CallLog>();
}

void BatchCounts::add_check(const Place& place, std::size_t cells) const {
  ++status->tally.checked;
  for (CheckCount* count : {&by_solver[place.solver], &by_law[place.law]}) {
    *count = {count->checks + 1, std::max(count->longest, cells)};
  }
}

void BatchCounts::add_checked_case(const Position& position, bool by_every_solver) const {
  if (status->cases_checked < most_digests) digests[status->cases_checked] = digest(position);
  ++status->cases_checked;
  if (by_every_solver) ++status->cases_tried;
}

void run_batch(const Verification& verification, const BatchList& batches, const Batch& batch, SolverRecords records,
               const std::vector<FailedCheck>& earlier, const BatchCounts& counts,
               const std::function<void(const FailedCheck&)>& report) {
  const std::vector<Case> cases = batches.cases(batch);
  const Effort effort = batches.effort(batch);
  std::set<std::pair<std::size_t, std::size_t>> spared;
  Place from;
  for (const FailedCheck& failed : earlier) {
    if (!failed.fatal) continue;
    // Each stored finding is a fault that was seen, so none is passed over.
    if (batch.source != Batch::Source::stored)
      spared.emplace(failed.place.solver, cases[failed.place.case_index].position.size());
    from = {failed.place.solver + 1, 0, failed.place.case_index};
  }
  std::vector<std::size_t> solvers;
  for (std::size_t solver = 0; solver < verification.solvers.size(); ++solver) {
    if (batches.is_for(batch, solver) && !records.laws_of(solver).empty()) solvers.push_back(solver);
  }
  Tally& tally = counts.status->tally;
  for (std::size_t index = from.case_index; index < cases.size(); ++index) {
    const Case& each = cases[index];
    Trial trial{each.position, effort};
    const std::uint64_t checks_before_case = tally.checked;
    bool by_every_solver = true;
    for (const std::size_t solver : solvers) {
      if (index == from.case_index && solver < from.solver) continue;
      const std::uint64_t checks_before = tally.checked;
      if (spared.contains({solver, each.position.size()})) {
        tally.skipped += records.laws_of(solver).size();
      } else {
        check_solver(verification, trial, {solver, 0, index}, records, counts, report);
      }
      const Solver& its = verification.solvers[solver];
      if (tally.checked == checks_before && !is_reference(its) && contains(its.schema, each.position))
        by_every_solver = false;
    }
    if (tally.checked > checks_before_case) {
      counts.add_checked_case(each.position, by_every_solver);
      count_verdict(batch.game, trial, counts);
    }
    ++tally.cases;
    if (each.shape && batch.source == Batch::Source::random) ++counts.cases_by_shape[*each.shape];
  }
}

}  // namespace stonecheck
