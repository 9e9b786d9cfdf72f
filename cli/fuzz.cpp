#include <fmt/format.h>
#include <stonecheck/properties/core/catalog.hpp>
#include <stonecheck/properties/support/errors.hpp>
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "fuzz/campaign/campaign.hpp"
#include "fuzz/campaign/page.hpp"
#include "properties/support/names.hpp"

#include <algorithm>
#include <stonecheck/properties/core/game_spec.hpp>
#include "cli/program_options.hpp"
#include "cli/source_files.hpp"
#include "properties/programs/language.hpp"
#include "properties/programs/problem.hpp"

namespace stonecheck::cli {
namespace {

struct Action {
  std::string_view name;
  int (*run)(const Arguments&);
};

constexpr std::array<Action, 4> actions{
    {{"status", fuzz_status}, {"prune", fuzz_prune}, {"merge", fuzz_merge}, {"report", fuzz_report}}};

std::vector<fuzz::Target> select_targets(const Arguments& arguments) {
  Words wanted = arguments.all("--target");
  for (const std::string& name : wanted) fuzz::target_named(name);
  for (const std::string& name : arguments.all("--game")) wanted.emplace_back(spec_of(game_named(name)).name);
  const bool named_solvers = arguments.has("--solver");
  const std::vector<Solver> solvers = select_solvers({}, arguments.all("--solver"));
  std::vector<fuzz::Target> targets;
  for (const std::string& name : fuzz::target_names()) {
    Words names;
    for (const Solver& solver : solvers) {
      if (named_solvers && spec_of(solver.game).name == name) names.push_back(solver.name);
    }
    const bool usable = !named_solvers || !names.empty();
    if (!usable && has(wanted, name))
      throw CannotCheck(fmt::format("nothing to fuzz: {} has none of those solvers", name));
    if (usable && (wanted.empty() || has(wanted, name))) targets.push_back(fuzz::target_named(name, names));
  }
  for (const std::string& name : arguments.all("--solver")) {
    if (std::none_of(targets.begin(), targets.end(),
                     [&](auto& target) { return has(names_of(target.solvers), name); })) {
      throw CannotCheck(fmt::format("nothing to fuzz: {} plays none of those games", name));
    }
  }
  return targets;
}

std::string progress_line(const fuzz::CampaignResult& so_far) {
  const fuzz::Sample before = summary_of(so_far.before);
  const fuzz::Sample after = summary_of(so_far.state);
  double last_new_path = 0;
  for (const auto& [name, totals] : so_far.state.targets) last_new_path = std::max(last_new_path, totals.last_new_path);
  const double seconds = after.seconds - before.seconds;
  if (after.executions == before.executions) return duration_text(seconds) + ": building and starting";
  return fmt::format(
      "{}: {} exec/s, coverage {}, corpus {}, new path {} ago, {}", duration_text(seconds),
      grouped(static_cast<std::uint64_t>(static_cast<double>(after.executions - before.executions) / seconds)),
      grouped(after.coverage), grouped(after.corpus), duration_text(after.seconds - last_new_path),
      counted(so_far.findings.size(), "finding"));
}

Report report_of(const Arguments& arguments, const fuzz::Campaign& campaign, fuzz::CampaignResult& result) {
  Report report = report_for(arguments, campaign.seed);
  report.findings = result.findings;
  report.notices = result.notices;
  report.error = result.error;
  for (const std::string& target : campaign.program ? result.targets : names_of(campaign.targets)) {
    const fuzz::TargetTotals& before = result.before.targets[target];
    const fuzz::TargetTotals& after = result.state.targets[target];
    report.items.push_back({.name = target,
                            .checked = after.executions - before.executions,
                            .seconds = after.seconds - before.seconds,
                            .facts = {{"coverage", after.coverage}, {"corpus", after.corpus}}});
  }
  report.facts = {{"total_executions", summary_of(result.state).executions}, {"total_seconds", result.state.seconds}};
  return report;
}

void share_out_findings(Report& report) {
  for (std::size_t i = 0; i < report.findings.size(); ++i) {
    auto item = std::find_if(report.items.begin(), report.items.end(),
                             [&](auto& each) { return each.name == report.findings[i].game; });
    // An artifact of an earlier run may be of a target that this one leaves out.
    if (item == report.items.end()) item = report.items.insert(item, {report.findings[i].game});
    item->findings.push_back(i);
    // It stands for other targets too.
    for (Item& other : report.items) {
      const auto is_there = [&](const std::string& also) { return also.ends_with(" on " + other.name); };
      const Words& also = report.findings[i].also;
      if (!has(other.findings, i) && std::any_of(also.begin(), also.end(), is_there)) other.findings.push_back(i);
    }
  }
}

fuzz::Campaign campaign_of(const Arguments& arguments) {
  return {.store = store_option(arguments),
          .seed = seed_option(arguments),
          .shard = shard_option(arguments).index,
          .seconds = seconds_option(arguments, "--time"),
          .jobs = jobs_option(arguments),
          .use_seeds = !arguments.has("--no-seeds"),
          .stop_at_first = arguments.has("--stop-at-first")};
}

std::string totals_text(const fuzz::Campaign& campaign, const fuzz::CampaignResult& result) {
  return fmt::format("Seed {}, {} on {}. Totals over {} in {}:\n\n{}", campaign.seed,
                     duration_text(result.state.seconds - result.before.seconds), counted(campaign.jobs, "job"),
                     counted(result.state.runs, "run"), campaign.store.string(),
                     table_text(target_table(result.state), "lrrrrrr"));
}

void refuse_options(const Arguments& arguments, const Words& names, std::string_view whose) {
  for (const std::string& name : names) {
    if (arguments.has(name)) throw BadInput(fmt::format("{} applies only to {}", name, whose));
  }
}

/// PROBLEM FILE, PROBLEM -- COMMAND, or -- FUZZER.
Program users_solver(const Arguments& arguments) {
  if (arguments.operands.empty() && !defines_its_problem(arguments)) {
    refuse_options(arguments, names_of(with_program_options({})), "a solver of a named problem");
    const std::optional<Path> fuzzer = find_program(arguments.after_dashes.front());
    if (!fuzzer || arguments.after_dashes.size() > 1)
      throw BadInput("after --, give only a program that is built with STONECHECK_FUZZ");
    const bool is_a_path = has(arguments.after_dashes.front(), '/');
    return {.source = is_a_path ? arguments.after_dashes.front() : fuzzer->string()};
  }
  Program program = program_of_named_problem(arguments);
  const Words paths = paths_after_problem(arguments);
  if (paths.size() != (program.command.empty() ? 1 : 0) ||
      (!paths.empty() && std::filesystem::is_directory(paths.front())))
    throw BadInput(
        "fuzz takes one source file after its problem, or a command after --; one --dir holds the campaigns of many");
  if (!paths.empty()) program.source = source_files(paths).runnable.front();
  return program;
}

int run_and_report(const Arguments& arguments, const fuzz::Campaign& campaign) {
  Progress progress;
  fuzz::CampaignResult result =
      run_campaign(campaign, [&](const auto& so_far) { progress.show(progress_line(so_far)); });
  progress.clear();
  Report report = report_of(arguments, campaign, result);
  std::string summary = totals_text(campaign, result);
  if (!campaign.program) {
    share_out_findings(report);
    return conclude(arguments, report, result.plan, summary);
  }
  Item& item = report.items.front();
  for (std::size_t at = 0; at < report.findings.size(); ++at) item.findings.push_back(at);
  item.error = report.error;
  item.facts.emplace_back("search", result.searches);
  item.warnings = result.warnings;
  for (const Gap& gap : report.findings.empty() ? result.gaps : std::vector<Gap>{})
    report.gaps.push_back({gap.reason, gap.cause, item.name, has(partial_option(arguments), gap.reason)});
  summary += "\n";
  for (const std::string& line : result.searches) summary += fmt::format("Search: {}.\n", line);
  for (const std::string& line : result.warnings) summary += fmt::format("Warning: {}\n", line);
  return conclude(arguments, report, result.plan, item.checked > 0 || !report.findings.empty() ? summary : "");
}

int fuzz_built_in(const Arguments& arguments) {
  refuse_options(arguments, names_of(with_program_options({})), "a solver of your own");
  fuzz::Campaign campaign = campaign_of(arguments);
  campaign.targets = select_targets(arguments);
  return run_and_report(arguments, campaign);
}

int fuzz_users_solver(const Arguments& arguments) {
  refuse_options(arguments, {"--target", "--game", "--solver"}, "the built-in solvers");
  fuzz::Campaign campaign = campaign_of(arguments);
  campaign.program = users_solver(arguments);
  return run_and_report(arguments, campaign);
}

int run_fuzz(Arguments arguments) {
  partial_option(arguments);
  const Words& operands = arguments.operands;
  if (defines_its_problem(arguments) || arguments.has("--against")) return fuzz_users_solver(arguments);
  if (operands.empty() && arguments.after_dashes.empty()) return fuzz_built_in(arguments);
  const std::string first = (operands.empty() ? arguments.after_dashes : operands).front();
  if (operands.empty() ? !has(names_of(actions), first) : is_a_problem(first)) return fuzz_users_solver(arguments);
  Words names = names_of(actions);
  for (const std::string& name : names_of(all_listings())) names.push_back(name);
  if (!has(names, first)) refuse_name("fuzz action or problem", first, names);
  arguments.operands.insert(operands.end(), arguments.after_dashes.begin(), arguments.after_dashes.end());
  if (first != "merge" && operands.size() > 1) {
    throw BadInput(fmt::format("unexpected '{}'; name the campaign with --dir", excerpt(operands[1])));
  }
  return find_named("fuzz action", actions, first).run(arguments);
}

}  // namespace

Command fuzz_command() {
  return {
      "fuzz",
      "[PROBLEM FILE | -- FUZZER | status | prune | report | merge DIR...]",
      "Look for faults as check does, but for hours, in a campaign that can be stopped and resumed",
      "fuzz cses-1097 removal.cpp --time 1h\nfuzz -- ./solver_fuzzer\n"
      "fuzz --time 8h --jobs 2\nfuzz --solver mutant/greedy --time 10s\nfuzz report\nfuzz merge worker-1 worker-2",
      with_shared(with_program_options(
                      {{"--target", "T", "For the built-in games: only this one of `stonecheck list targets`", true},
                       {"--time", "T", "Run for this long; without it, until interrupted"},
                       {"--shard", "I/N", "Be worker I of N, with a seed of its own"},
                       {"--no-seeds", "", "Start from no inputs, and not from the built-in ones"},
                       {"--stop-at-first", "", "Stop at the first finding"},
                       {"--output", "FILE", "For report: the page (default DIR/fuzz/report.html)"}}),
                  {"--partial", "--rules", "--game", "--solver", "--seed", "--jobs", "--json", "--junit", "--dir"}),
      [](const Arguments& arguments) { return run_fuzz(arguments); }};
}

}  // namespace stonecheck::cli
