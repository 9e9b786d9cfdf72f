#include <fmt/format.h>
#include <stonecheck/properties/core/catalog.hpp>
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "properties/engine/verify/mutation_score.hpp"

#include <algorithm>

namespace stonecheck::cli {
namespace {

std::vector<Solver> select_mutants(const Arguments& arguments) {
  Words names = arguments.all("--solver");
  for (const Solver& solver : all_solvers()) {
    if (solver.role == Role::mutant && !arguments.has("--solver")) names.push_back(solver.name);
  }
  return select_solvers(arguments.all("--game"), names);
}

std::string uncaught_text(const MutantScore& mutant) {
  if (mutant.survived()) return "SURVIVED";
  return mutant.checked == 0 ? "NOT RUN" : "NOT RUN to the end";
}

/// Each mutant is caught, or meets the whole profile.
Plan plan_of(const MutationScore& score) {
  Plan plan;
  for (const MutantScore& mutant : score.mutants) {
    plan.require(mutant.name, "the whole profile", mutant.met_the_whole_profile || !mutant.catches.empty());
    if (mutant.met_the_whole_profile && mutant.checked == 0) plan.withhold(mutant.name, "no law could check it");
  }
  return plan;
}

std::string score_text(const MutationScore& score, Report& report) {
  std::vector<Words> rows{{"mutant", "caught by (after how many cases)"}};
  Words survivors;
  for (const MutantScore& mutant : score.mutants) {
    Words catches;
    for (const CaughtBy& each : mutant.catches)
      catches.push_back(fmt::format("{} ({})", each.law, grouped(each.cases)));
    if (mutant.survived()) survivors.push_back(mutant.name);
    rows.push_back({mutant.name, catches.empty() ? uncaught_text(mutant) : join(catches, ", ")});
    report.items.push_back(
        {mutant.name, mutant.checked, 0, {}, mutant.survived() ? "survived" : "", {{"caught_by", catches}}});
  }
  const auto caught_without = [&](std::initializer_list<Basis> bases) -> std::uint64_t {
    return std::count_if(score.mutants.begin(), score.mutants.end(),
                         [&](auto& each) { return each.caught_without(bases); });
  };
  const std::uint64_t caught = caught_without({});
  const std::uint64_t no_reference = caught_without({Basis::reference});
  const std::uint64_t no_answers = caught_without({Basis::reference, Basis::theorem});
  report.failed_otherwise = !survivors.empty();
  report.facts = {{"mutants", std::uint64_t{score.mutants.size()}},
                  {"caught", caught},
                  {"caught_without_reference", no_reference},
                  {"caught_without_exact_answers", no_answers},
                  {"survivors", survivors},
                  {"idle_laws", score.idle_laws}};
  return fmt::format(
      "{}\nCaught {} of {}, with seed {}.\nWith the reference laws off: {}. With the theorems "
      "off too: {}.\nLaws that caught none: {}.\n",
      table_text(rows, "ll"), caught, counted(score.mutants.size(), "mutant"), report.seed, no_reference, no_answers,
      score.idle_laws.empty() ? "none" : join(score.idle_laws, ", "));
}

int run_mutants(const Arguments& arguments) {
  const Verification verification{.solvers = select_mutants(arguments),
                                  .laws = all_laws(),
                                  .profile = profile_named(arguments.one("--profile", "ci")),
                                  .seed = seed_option(arguments),
                                  .seconds = seconds_option(arguments, "--time"),
                                  .jobs = jobs_option(arguments)};
  Progress progress;
  const MutationScore score = score_mutants(
      verification, [&](const Totals&, double done) { progress.show(fmt::format("mutants: {:.0f}%", 100 * done)); });
  progress.clear();
  Report report = report_for(arguments, verification.seed);
  const std::string summary = score_text(score, report);
  return conclude(arguments, report, plan_of(score), summary);
}

}  // namespace

Command mutants_command() {
  return {"mutants",
          "",
          "Test stonecheck itself: show how soon it catches each of its solvers that are wrong on purpose",
          "mutants\nmutants --game nim --profile quick",
          with_shared({{"--time", "T", "Run for this long"}},
                      {"--game", "--solver", "--profile", "--seed", "--jobs", "--json", "--junit", "--dir"}),
          run_mutants};
}

}  // namespace stonecheck::cli
