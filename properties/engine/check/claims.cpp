#include "properties/engine/check/claims.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <stonecheck/properties/core/catalog.hpp>
#include <stonecheck/properties/core/game_spec.hpp>
#include <stonecheck/properties/core/probe.hpp>
#include <stonecheck/properties/support/errors.hpp>
#include "properties/cases/crafted.hpp"
#include "properties/cases/sources.hpp"
#include "properties/core/oracle.hpp"
#include "properties/engine/case_feed.hpp"
#include "properties/engine/check/judge.hpp"
#include "properties/programs/trusted/oracle.hpp"
#include "properties/support/clock.hpp"
#include "properties/support/signals.hpp"

namespace stonecheck {
namespace {

/// What a position costs beside the rules' own searches.
constexpr double nominal_seconds_a_claim = 5e-4;
constexpr double nominal_seconds_a_cell = 2e-6;
constexpr std::size_t most_cells_above_smallest = 4;
constexpr double share_of_small_cases = 3;

void try_claim(const Solver& rules, const Position& position, ClaimTried& claim) {
  Trial trial{position};
  const Outcome outcome = Probe(rules, trial, true).check(*claim.law);
  if (outcome.failure && outcome.failure->kind != Kind::wrong_answer) throw CannotCheck(outcome.failure->actual);
  if (outcome.failure) claim.refutation = finding_of(rules, *claim.law, position, *outcome.failure);
  if (!outcome.checked || outcome.failure) return;
  ++claim.held;
  claim.longest = std::max(claim.longest, position.size());
}

/// A case is judged by the answer that it has alone, so that must be its answer among others too.
void require_cases_stand_alone(const Problem& problem) {
  const TrustedSolution& solution = problem.oracle.trusted->solution();
  const Position smallest = simplest_member(problem.schema).value();
  const std::optional<Truth> alone = truth(problem.game, smallest, full_reach);
  if (alone && problem.oracle.output_checker)
    problem.oracle.output_checker({smallest}, output_text(problem, std::vector{alone->answer}), full_reach);
  const Sequence twice{smallest, smallest};
  const std::optional<std::string> output =
      alone && may_share_an_input(problem.series, twice) ? solution.output_on(twice) : std::nullopt;
  const std::string expected = alone ? output_text(problem, std::vector{alone->answer, alone->answer}) : "";
  if (!output || problem.oracle.output_checker || accepts(problem.game, expected, *output)) return;
  throw CannotCheck(fmt::format(
      "the trusted solution {} prints '{}' for {} alone, and '{}' for that case twice in one input. If its answers "
      "do depend on their place, write 'cases t in 1..1'",
      solution.name, excerpt(to_text(alone->answer)), position_text(problem.game, smallest),
      excerpt(join(split(*output), " "))));
}

}  // namespace

Solver rules_solver(const Problem& problem, MoveBudget reach) {
  const auto solve = [game = problem.game, reach](const Position& position) {
    const std::optional<Answer> answer = search(game, position, Method::memoised, reach);
    return answer ? reply_of(*answer) : Reply{.declined = true};
  };
  return {.name = std::filesystem::proximate(problem.rules).string(),
          .game = problem.game,
          .schema = spec_of(problem.game).schema,
          .solve = solve,
          .cost = [](const Position&) { return 0.0; }};
}

std::vector<ClaimTried> try_claims(const Problem& problem, const ClaimsRequest& request) {
  std::vector<ClaimTried> claims;
  for (const Law* law : relating_laws(problem.game)) {
    if (!request.only || has(*request.only, law->name)) claims.push_back({law});
  }
  if (request.last != nullptr) claims.push_back({request.last});
  if (claims.empty()) return claims;
  const Solver quick_rules = rules_solver(problem, problem.oracle.quick_reach);
  Solver thorough_rules = rules_solver(problem, full_reach);
  std::function<bool()> is_thorough;
  double overhead = 0;
  const auto clock = [&] { return request.by_the_clock ? now() : problem.oracle.nominal_seconds() + overhead; };
  const auto run = [&](const Sequence& cases, Start) {
    bool any_stands = false;
    for (ClaimTried& claim : claims) {
      overhead += nominal_seconds_a_claim + nominal_seconds_a_cell * static_cast<double>(cases.front().size());
      if (!claim.refutation) try_claim(is_thorough() ? thorough_rules : quick_rules, cases.front(), claim);
      any_stands = any_stands || !claim.refutation;
    }
    return any_stands;
  };
  SearchNotes notes;
  std::vector<CaseSource> sources = case_sources({problem, false, {}, request.seed, notes});
  // A long case may take a second to draw, and a `where` may then refuse it, none of which a nominal clock sees.
  if (request.is_quick && (problem.schema.where || request.last != nullptr))
    std::erase_if(sources, [](const CaseSource& source) {
      return has(Words{long_source, within_reach_source}, source.name);
    });
  // Small counterexamples are the likeliest, and the cheapest to find.
  for (CaseSource& source : sources) source.share = source.name == long_source ? 1 : share_of_small_cases;
  CaseFeed feed(std::move(sources), problem.steps, clock, run);
  is_thorough = [&] { return feed.is_thorough(); };
  const double end = clock() + request.seconds;
  Sequence smallest = opening_cases(problem);
  std::erase_if(smallest, [&](const Position& position) {
    return position.size() > smallest.front().size() + most_cells_above_smallest;
  });
  for (const Position& position : request.first) feed.run_new("crafted", {position}, Start::warm);
  thorough_rules = rules_solver(problem, request.is_quick ? problem.oracle.quick_reach : problem.oracle.reach);
  for (const Sequence& cases : {sample_cases(problem), smallest}) {
    for (const Position& position : cases) feed.run_new("crafted", {position}, Start::warm);
  }
  feed.run_until(end, UINT64_MAX);
  return claims;
}

void try_trusted_solution(const Problem& problem, std::uint64_t seed, double seconds, double most_seconds) {
  const std::shared_ptr<TrustedOracle>& trusted = problem.oracle.trusted;
  if (!trusted || is_interactive(problem)) return;
  trusted->get_ready();
  const Deadline deadline(now() + most_seconds);
  if (!trusted->has_rules()) return require_cases_stand_alone(problem);
  // The oracle compares the two whenever it is asked.
  const Law answers = only_an_answer(exact_law(problem.game));
  try_claims(problem, {.only = Words{}, .seed = seed, .seconds = seconds, .is_quick = true, .last = &answers});
}

}  // namespace stonecheck
