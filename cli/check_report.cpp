#include "cli/check_report.hpp"
#include <fmt/format.h>
#include <algorithm>
#include "properties/programs/problem.hpp"

namespace stonecheck::cli {
namespace {

bool fails_as_expected(const Solution& solution, const Checked& checked) {
  const std::vector<Finding>& findings = checked.findings;
  return !findings.empty() && std::all_of(findings.begin(), findings.end(),
                                          [&](const Finding& each) { return each.kind == solution.expected; });
}

/// Empty unless it was to fail in a way that it did not.
std::string unmet_expectation(const Solution& solution, const Checked& checked) {
  if (!solution.expected || fails_as_expected(solution, checked) || (checked.findings.empty() && !checked.complete))
    return "";
  return fmt::format("it is expected to fail with {}, and {}", kind_name(*solution.expected),
                     checked.findings.empty() ? "passes" : "fails in another way");
}

/// The verdict, and what there is to say.
std::pair<std::string, std::string> one_line(const Solution& solution, const Checked& checked) {
  const std::string unmet = unmet_expectation(solution, checked);
  if (!checked.findings.empty()) {
    const Finding& finding = checked.findings.front();
    const std::string kind(kind_name(finding.kind));
    const std::string text = fmt::format("{}: expected {}, got {}", excerpt(compact_text(finding.position), 40),
                                         excerpt(finding.expected), excerpt(finding.actual));
    if (fails_as_expected(solution, checked)) return {"as expected", kind + " on " + text};
    return {kind, unmet.empty() ? text : text + "; " + unmet};
  }
  if (!checked.error.empty()) return {"not checked", excerpt(join(split(checked.error), " "), 160)};
  if (!unmet.empty()) return {"no failure", unmet};
  const auto is_accepted = [&](const Gap& gap) { return has(solution.accepted_reasons, gap.reason); };
  return {std::all_of(checked.gaps.begin(), checked.gaps.end(), is_accepted) ? "pass" : "partial",
          counted(checked.cases, "case")};
}

std::string limits_text(const Problem& problem) {
  const bool is_counted = problem.series.form == CaseSeries::Form::counted && problem.series.most > 1;
  return to_text(problem.schema) +
         (is_counted ? fmt::format("; up to {} an input", counted(problem.series.most, "case")) : "");
}

}  // namespace

std::string details(const Program& program, const Checked& checked, std::uint64_t seed) {
  if (!checked.error.empty() && checked.cases == 0) return "";
  const Problem problem = problem_of(program);
  std::vector<Words> rows{{"limits", limits_text(problem)}, {"called as", checked.called_as}};
  for (const std::string& line : checked.tried) rows.push_back({rows.size() == 2 ? "tried" : "", line});
  rows.push_back({"time", fmt::format("{}, seed {}", duration_text(checked.seconds), seed)});
  for (const std::string& warning : checked.warnings) rows.push_back({"warning", warning});
  return fmt::format("{} on {}\n{}", name_of(program), problem.name, table_text(rows, "ll", "  "));
}

void add_to_report(const Solution& solution, const Checked& checked, Report& report, Plan& plan) {
  Item item{.name = name_of(solution.program),
            .checked = checked.cases,
            .seconds = checked.seconds,
            .error = checked.error,
            .facts = {{"problem", solution.program.problem},
                      {"distinct", checked.distinct},
                      {"called_as", checked.called_as},
                      {"tried", checked.tried}},
            .failure = unmet_expectation(solution, checked),
            .warnings = checked.warnings};
  for (const Gap& gap : checked.findings.empty() ? checked.gaps : std::vector<Gap>{})
    report.gaps.push_back({gap.reason, gap.cause, item.name, has(solution.accepted_reasons, gap.reason)});
  if (solution.expected) item.facts.emplace_back("expected", std::string(kind_name(*solution.expected)));
  for (const Finding& finding : fails_as_expected(solution, checked) ? std::vector<Finding>{} : checked.findings) {
    item.findings.push_back(report.findings.size());
    report.findings.push_back(finding);
  }
  for (const std::string& notice : checked.notices) {
    if (!has(report.notices, notice)) report.notices.push_back(notice);
  }
  plan.require(item.name, "its minimum plan", checked.complete);
  report.items.push_back(item);
}

std::string line_each(const std::vector<Solution>& solutions, const std::vector<Checked>& results, bool with_problems) {
  std::vector<Words> lines;
  Words warnings;
  for (std::size_t at = 0; at < solutions.size(); ++at) {
    const Program& program = solutions[at].program;
    const auto [verdict, text] = one_line(solutions[at], results[at]);
    lines.push_back({verdict, excerpt(name_of(program), 200), text});
    if (with_problems) lines.back().insert(lines.back().begin() + 2, program.problem);
    for (const std::string& warning : results[at].warnings) {
      const bool general = warning == problem_of(program).caveat;
      const std::string line = fmt::format("warning: {}: {}\n", general ? program.problem : name_of(program), warning);
      if (!has(warnings, line)) warnings.push_back(line);
    }
  }
  return table_text(lines, "llll") + join(warnings, "");
}

}  // namespace stonecheck::cli
