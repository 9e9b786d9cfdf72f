#include "properties/engine/check/summary.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <map>
#include <stonecheck/properties/core/game_spec.hpp>
#include <stonecheck/properties/schema/board.hpp>
#include "properties/programs/trusted/oracle.hpp"
#include "properties/schema/positions.hpp"

namespace stonecheck {
namespace {

/// Whether every choice of its numbers is legal, so that its size is known.
bool is_a_plain_box(const Schema& schema) {
  return !schema.where && std::all_of(schema.fields.begin(), schema.fields.end(), [](const Field& field) {
    return field.bounds.empty() && field.limits.value_stride.step == 1;
  });
}

}  // namespace

std::string extent_text(const Problem& problem, const JudgedCases& cases) {
  Words parts;
  for (const Field& field : problem.schema.fields) {
    if (cases.largest.contains(field.name) && !field.kind)
      parts.push_back(fmt::format("{} up to {}", field.name, grouped(cases.largest.at(field.name))));
  }
  if (is_reached_by_play(problem.schema)) return "up to " + counted(cases.longest, "move");
  return parts.empty() ? "up to " + counted(cases.longest, "cell") : "with " + join(parts, ", ");
}

Words tried_lines(const Runner& runner, const SearchResult& result) {
  const auto of = [&](const char* source) {
    const auto found = result.tally.by_source.find(source);
    return found == result.tally.by_source.end() ? 0 : found->second;
  };
  const Problem& problem = runner.problem();
  const char* cell = is_reached_by_play(problem.schema) ? "move" : "cell";
  // A tree or a text is better told by the numbers that the user's limits name.
  const bool is_sized_in_cells =
      problem.schema.has_cells() && (is_plain(problem.schema) || is_reached_by_play(problem.schema));
  Words lines{fmt::format("{} exhaustive, {} random, {} crafted and {} long cases, in {}",
                          grouped(of("exhaustive") + of("whole")),
                          grouped(of("random") + of("cold") + of("tiny") + of("small") + of("growing") + of("deep") +
                                  of("conditioned")),
                          grouped(of("crafted") + of("rare") + of("boundaries")),
                          grouped(of("long") + of("several") + of(within_reach_source)),
                          counted(runner.launches() + result.launches_by_others, "start")),
              fmt::format("the longest had {}", counted(result.tally.longest, cell))};
  const std::uint64_t climbed = of(climbed_source) + of(slowest_source) + of(largest_source);
  if (of(generated_source) > 0) lines.push_back(counted(of(generated_source), "case") + " from your generator");
  if (of("stored") > 0) lines.push_back(counted(of("stored"), "stored finding") + ", first");
  if (of("given") > 0) lines.emplace_back("the input that was given, first");
  if (!is_sized_in_cells) lines.erase(lines.begin() + 1);
  if (climbed > 0) {
    lines.push_back(fmt::format("{} in a climb to extreme answers{}", counted(climbed, "case"),
                                climbed > of(climbed_source) ? ", times and memory" : ""));
  }
  if (const std::optional<std::uint64_t> size = size_of_small_domain(problem); size && is_a_plain_box(problem.schema)) {
    const std::uint64_t judged = result.tally.positions - std::min(result.tally.positions, result.out_of_reach);
    lines.push_back(
        fmt::format("{} of the {} legal inputs", judged == *size ? "all" : grouped(judged), grouped(*size)));
  } else if (!result.notes.exhausted.empty()) {
    const Words& boxes = result.notes.exhausted;
    lines.push_back("every position of " + (is_plain(problem.schema) ? join(boxes, "; ") : boxes.front()) +
                    (result.out_of_reach > 0
                         ? (problem.has_rules ? ", as far as the rules reach" : ", as far as it reaches")
                         : ""));
  }
  const auto reach = [&](std::size_t cells) { return is_sized_in_cells ? ", up to " + counted(cells, cell) : ""; };
  const auto add_judged = [&](const std::string& name, const JudgedCases& cases) {
    if (cases.count > 0)
      lines.push_back(fmt::format("{} judged {}, {}", name, counted(cases.count, "case"), extent_text(problem, cases)));
  };
  if (problem.has_rules && problem.schema.has_cells() && !is_sized_in_cells) {
    add_judged("the rules", result.by_rules);
  } else if (problem.has_rules && (problem.oracle.is_slow || problem.oracle.trusted || result.out_of_reach > 0)) {
    lines.push_back("the rules judged " + counted(result.by_rules.count, "case") + reach(result.by_rules.longest));
  }
  if (problem.oracle.trusted) add_judged(problem.oracle.trusted->solution().name, result.by_solution);
  add_judged("the recurrence", result.by_recurrence);
  if (result.out_of_reach > result.by_recurrence.count) {
    lines.push_back(fmt::format(
        "past {} reach, {} had only {}the limits on time and memory", problem.has_rules ? "their" : "its",
        counted(result.out_of_reach - result.by_recurrence.count, "case"), problem.has_rules ? "the claims and " : ""));
  }
  if (!result.claims.empty()) lines.push_back("the rules confirmed the claims " + join(result.claims, ", "));
  if (result.law_checks > 0) {
    lines.push_back(counted(result.law_checks, "check") +
                    (problem.oracle.laws_are_claims ? " of those claims" : " of laws that relate several answers") +
                    reach(result.longest_by_laws));
  }
  std::map<std::string, std::uint64_t> counts = result.notes.verdicts;
  for (const Answer& verdict : spec_of(problem.game).verdicts) counts.emplace(answer_text(problem.game, verdict), 0);
  Words verdicts;
  for (const auto& [answer, count] : counts) verdicts.push_back(fmt::format("{} in {}", answer, grouped(count)));
  if (!verdicts.empty() && result.notes.has_few_verdicts()) lines.push_back("the answer was " + join(verdicts, ", "));
  return lines;
}

Words warnings_of_a_pass(Runner& runner, const SearchResult& result) {
  const Problem& problem = runner.problem();
  Words warnings;
  const double slowest = runner.allowance().slowest_seconds();
  if (slowest > problem.judge.seconds && runner.allowance().excess_text().empty()) {
    warnings.push_back(fmt::format("Its slowest input took {:.2f} s, and the limit is {:.3g} s. {}", slowest,
                                   problem.judge.seconds,
                                   problem.judge.states_its_limits ? "That is within the margin for a noisy machine."
                                                                   : "That limit is not the judge's own."));
  }
  if (problem.oracle.trusted && result.full_size_is_out_of_reach && !problem.oracle.trusted->failure().empty())
    warnings.push_back(problem.oracle.trusted->failure());
  if (!problem.caveat.empty()) {
    warnings.push_back(problem.caveat);
  } else if (result.notes.verdicts.size() == 1) {
    warnings.push_back(
        fmt::format("Every case had the answer {}, so a pass proves little.", result.notes.verdicts.begin()->first));
  }
  return warnings;
}

}  // namespace stonecheck
