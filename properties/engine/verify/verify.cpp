#include "properties/engine/verify/verify.hpp"
#include <fmt/format.h>
#include <stonecheck/properties/core/catalog.hpp>
#include <stonecheck/properties/core/game_spec.hpp>
#include <stonecheck/properties/support/errors.hpp>
#include "properties/core/oracle.hpp"
#include "properties/engine/confirm.hpp"
#include "properties/engine/verify/stored.hpp"
#include "properties/findings/replay.hpp"
#include "properties/findings/store.hpp"
#include "properties/support/clock.hpp"
#include "properties/support/names.hpp"
#include "properties/support/signals.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <set>

namespace stonecheck {
namespace {

/// Turns violations into findings, one for each fault.
class ViolationReview {
 public:
  ViolationReview(const Verification& verification, const VerifyHooks& hooks, VerifyResult& result)
      : verification_(verification), hooks_(hooks), result_(result) {}

  void take(const Violation& violation) {
    const Solver& solver = verification_.solvers[violation.solver];
    const Law& law = verification_.laws[violation.law];
    if (is_reference(solver) && law.basis != Basis::claim) {
      throw CannotCheck(fmt::format("the references disagree: {} breaks {} on {} {}: expected {}, got {}", solver.name,
                                    law.name, spec_of(solver.game).name, position_text(solver.game, violation.position),
                                    excerpt(violation.failure.expected), excerpt(violation.failure.actual, 300)));
    }
    const std::size_t index = finding_for(violation);
    if (index == sources_.size()) {
      sources_.push_back(violation);
    } else if (law.basis != Basis::claim && sources_[index].solver != violation.solver) {
      result_.findings[index].also.push_back(fmt::format("{} on {}", solver.name, spec_of(solver.game).name));
    }
    if (!has(result_.failed_by[solver.game], index)) result_.failed_by[solver.game].push_back(index);
  }

 private:
  [[nodiscard]] Solver guarded(std::size_t solver, double time_limit) const {
    return guarded_solver(verification_, solver, time_limit);
  }

  /// The variants of a solver, and its forms for related games, share their code and so may share a fault.
  [[nodiscard]] bool may_share(const Violation& a, const Violation& b) const {
    const auto is_claim = [&](const Violation& of) { return verification_.laws[of.law].basis == Basis::claim; };
    const auto family = [&](const Violation& of) { return family_of(verification_.solvers[of.solver].name); };
    return !is_claim(a) && !is_claim(b) && a.failure.kind == b.failure.kind && family(a) == family(b);
  }

  [[nodiscard]] bool fails(const Finding& finding, const Violation& source, std::size_t solver) const {
    const Law& law = verification_.laws[source.law];
    const Law& named = law.name == finding.law ? law : exact_law(verification_.solvers[solver].game);
    const double limit = verification_.time_limit / (finding.kind == Kind::timeout ? shortened_limit_divisor : 1);
    try {
      return shares_fault(finding, guarded(solver, limit), named);
    } catch (const Interrupted&) {
      return false;  // With no time to show that the fault is shared, it gets a finding of its own.
    }
  }

  /// The index of a known finding that stands for this violation too, or else of a new one.
  std::size_t finding_for(const Violation& violation) {
    const Solver& solver = verification_.solvers[violation.solver];
    std::vector<std::size_t> untestable;
    for (std::size_t known = 0; known < sources_.size(); ++known) {
      const Violation& source = sources_[known];
      const Finding& finding = result_.findings[known];
      const bool same_game = verification_.solvers[source.solver].game == solver.game;
      if (source.law == violation.law && verification_.laws[source.law].basis == Basis::claim && same_game &&
          finding.kind == violation.failure.kind)
        return known;
      if (!may_share(source, violation)) continue;
      if (fails(finding, source, violation.solver)) return known;
      if (!contains(solver.schema, finding.position)) untestable.push_back(known);
    }
    Draft draft(hooks_.store.value_or(""));
    Finding finding = shrunk(violation, draft);
    // A known position that is illegal for this solver shows nothing, but this solver's may fail the other.
    for (const std::size_t known : untestable) {
      if (!fails(finding, violation, sources_[known].solver)) continue;
      draft.discard();
      return known;
    }
    result_.findings.push_back(std::move(finding));
    return sources_.size();
  }

  Finding shrunk(const Violation& violation, Draft& draft) const {
    ConfirmOptions options{.restate = has(names_of(verification_.laws), agreement_law().name)};
    options.save = [&](Finding& finding) {
      finding.origin = hooks_.origin;
      if (hooks_.store) draft.save(finding);
    };
    if (!verification_.in_process)
      options.under_shortened_limit = guarded(violation.solver, verification_.time_limit / shortened_limit_divisor);
    const Solver solver = guarded(violation.solver, verification_.time_limit);
    const Law& law = verification_.laws[violation.law];
    if (!solver.keeps_state) return confirm(solver, law, violation.position, violation.failure, options);
    if (!verification_.in_process)
      return confirm_after(violation.history, solver, law, violation.position, violation.failure, options);
    confirmed_truth(solver.game, violation.position);
    Finding whole = finding_of(solver, law, violation.position, violation.failure);
    whole.earlier = violation.history;
    whole.note = "It is not shrunk, since with in_process the solver cannot be started afresh.";
    options.save(whole);
    return whole;
  }

  const Verification& verification_;
  const VerifyHooks& hooks_;
  VerifyResult& result_;
  std::vector<Violation> sources_;  ///< Of each finding.
};

/// In each game: the opening, whatever was begun, and a check of each solver.
void plan_games(const Verification& verification, VerifyResult& result) {
  const Totals& totals = result.totals;
  for (const auto& [game, left] : totals.left) {
    const std::string name(spec_of(game).name);
    result.plan.require(name, "the opening cases", left.of_the_opening == 0);
    result.plan.require(name, "the cases that it had begun", left.begun == 0);
  }
  for (std::size_t index = 0; index < verification.solvers.size(); ++index) {
    const Solver& solver = verification.solvers[index];
    const auto concerns = [&solver](const Law& law) { return applies(law, solver); };
    if (totals.checks_by_solver[index] > 0 ||
        std::none_of(verification.laws.begin(), verification.laws.end(), concerns))
      continue;
    const std::string game(spec_of(solver.game).name);
    const bool cut_short = totals.left.at(solver.game).of_the_profile > 0;
    // A shard may rightly get nothing of some game.
    if (!cut_short && verification.shard.count > 1) continue;
    if (cut_short) {
      result.plan.require(game, "a check of each solver");
    } else if (is_reference(solver) && totals.games.at(solver.game).checked > 0) {
      result.notices.push_back(fmt::format("the chosen laws are beyond the reach of {} on {}", solver.name, game));
    } else {
      result.plan.withhold(game, "nothing was checked for " + solver.name);
    }
  }
}

}  // namespace

VerifyResult verify(const Verification& verification, const VerifyHooks& hooks) {
  const Deadline deadline(now() + longest_wait(verification.seconds.value_or(HUGE_VAL)));
  std::set<Game> games;
  for (const Solver& solver : verification.solvers) games.insert(solver.game);
  for (const Game game : games) require_examples_hold(game);

  VerifyResult result;
  result.notices = notices_of_stored(verification);
  ViolationReview review(verification, hooks, result);
  std::vector<bool> failed(verification.solvers.size());
  const auto on_violation = [&](const Violation& violation) {
    failed[violation.solver] = true;
    review.take(violation);
  };
  // The search may meet the fault of an engine by other calls than those of its stored finding, and save it twice.
  const bool replays_first = verification.stop_at_first && verification.has_a_solver_that_keeps_state();
  if (replays_first) replay_stored(verification, hooks.origin, failed, result);
  result.totals = run_laws(verification, {on_violation, hooks.on_progress, !result.findings.empty()});
  if (!replays_first) replay_stored(verification, hooks.origin, failed, result);
  plan_games(verification, result);
  result.notices.insert(result.notices.end(), result.totals.notices.begin(), result.totals.notices.end());
  return result;
}

std::uint64_t fresh_seed() { return std::random_device()(); }

}  // namespace stonecheck
