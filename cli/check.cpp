#include <fmt/format.h>
#include <algorithm>
#include <stonecheck/properties/support/errors.hpp>
#include "cli/check_report.hpp"
#include "cli/given_cases.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/program_options.hpp"
#include "cli/repository/changes.hpp"
#include "cli/repository/config.hpp"
#include "cli/source_files.hpp"
#include "properties/engine/verify/verification.hpp"
#include "properties/findings/store.hpp"
#include "properties/programs/language.hpp"
#include "properties/programs/problem.hpp"
#include "properties/prove/program.hpp"
#include "properties/support/names.hpp"

namespace stonecheck::cli {
namespace {

/// A first word that names a problem is the problem. One that names nothing is refused as a slip for one.
bool names_a_problem(const Arguments& arguments) {
  if (defines_its_problem(arguments) || arguments.has("--against") || arguments.operands.empty() ||
      !arguments.after_dashes.empty())
    return true;
  const std::string& first = arguments.operands.front();
  std::error_code ignored;
  return is_a_problem(first) ||
         (!std::filesystem::exists(first, ignored) && first.find_first_of("./") == std::string::npos);
}

Selection solutions_of_named_problem(const Arguments& arguments, std::uint64_t seed) {
  Solution common{program_of_named_problem(arguments), check_options_from(arguments, seed)};
  common.accepted_reasons = partial_option(arguments);
  const Words paths = paths_after_problem(arguments);
  if (paths.empty() == common.program.command.empty())
    throw BadInput("check needs either source files, or a command after --");
  if (arguments.has("--case"))
    common.options.suspects = given_cases(problem_of(common.program), arguments.one("--case"));
  const SourceFiles files = source_files(paths);
  Selection selection;
  if (paths.empty()) selection.solutions.push_back(common);
  bool any_native = false;
  const auto is_named_and_no_rules = [&](const std::string& source) {
    return has(paths, source) &&
           (common.program.rules.empty() || source_path(source) != source_path(common.program.rules));
  };
  for (const std::string& source : files.runnable) {
    // A folder may hold the rules, the trusted solution and the like beside the solutions.
    if (is_a_part_of_the_problem(common.program, source) && !is_named_and_no_rules(source)) continue;
    selection.solutions.push_back(common);
    selection.solutions.back().program.source = source;
    any_native = any_native || language_of(source)->is_c_or_cpp();
  }
  if (common.program.sanitize && !any_native) throw BadInput("--sanitize applies only to C and C++ source files");
  common.obstacle = "its language is not known; give a whole program as -- COMMAND";
  for (const std::string& source : files.in_other_languages) {
    selection.solutions.push_back(common);
    selection.solutions.back().program.source = source;
  }
  if (selection.solutions.empty())
    throw CannotCheck(fmt::format("there is not {} in {}", known_files_text(), join(paths, ", ")));
  if (!files.others.empty()) selection.notices.push_back("not run, as no source files: " + join(files.others, ", "));
  return selection;
}

Selection solutions_in_tree(const Arguments& arguments, std::uint64_t seed) {
  if (arguments.has("--case")) throw BadInput("--case needs a problem to be named");
  for (const std::string& path : arguments.operands) {
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored)) throw BadInput(fmt::format("there is no file or folder {}", path));
  }
  return scan_for_solutions(arguments, seed);
}

std::size_t count_certain(const std::vector<Solution>& solutions) {
  return std::count_if(solutions.begin(), solutions.end(),
                       [](const Solution& each) { return each.candidates.empty(); });
}

/// Applies --since and --shard. If they leave nothing to check, it says why.
std::string narrow_down(const Arguments& arguments, Selection& selection) {
  const Shard shard = shard_option(arguments);
  const std::size_t found = count_certain(selection.solutions);
  if (arguments.has("--since")) keep_changed(selection, arguments.one("--since"));
  const std::size_t changed = count_certain(selection.solutions);
  std::vector<Solution> own;
  for (std::size_t at = shard.index - 1; at < selection.solutions.size(); at += shard.count)
    own.push_back(selection.solutions[at]);
  selection.solutions = own;
  if (found == 0 || count_certain(own) > 0) return "";
  if (changed > 0) return fmt::format("the other shards have all of the {}", counted(changed, "solution"));
  return fmt::format("there is no change since {} to any of the {}", arguments.one("--since"),
                     counted(found, "solution"));
}

/// The files of a tree that are not checked.
struct UncheckedFiles {
  Words doubtful;         ///< "FILE: CANDIDATE, CANDIDATE".
  Words by_their_output;  ///< Those that turned out to solve other problems.
};

/// Takes those files out of the selection, and out of the results. Each doubtful one is a gap of the report.
UncheckedFiles take_out_unchecked(Selection& selection, std::vector<Checked>& results, std::size_t& found,
                                  Report& report) {
  UncheckedFiles left;
  std::vector<Solution> solutions;
  std::vector<Checked> their_results;
  for (std::size_t at = 0; at < results.size(); ++at) {
    const Solution& solution = selection.solutions[at];
    const std::string candidates = join(solution.candidates, ", ");
    if (results[at].is_of_another_problem) {
      left.by_their_output.push_back(solution.program.source);
      ++selection.of_other_problems;
      found -= candidates.empty() ? 1 : 0;
    } else if (!candidates.empty()) {
      left.doubtful.push_back(solution.program.source + ": " + candidates);
      report.gaps.push_back(
          {"files",
           fmt::format("It may solve {}, and was not run. Name its problem in {}, or exclude it there.",
                       join(solution.candidates, " or "), config_name),
           solution.program.source, has(solution.accepted_reasons, "files")});
    } else {
      solutions.push_back(solution);
      their_results.push_back(results[at]);
    }
  }
  selection.solutions = solutions;
  results = their_results;
  return left;
}

std::string left_alone_text(const Selection& selection, const UncheckedFiles& left, std::size_t found) {
  std::string text;
  for (const std::string& line : left.doubtful)
    text += fmt::format("doubtful, and not checked: {}\n", excerpt(line, 400));
  for (const std::string& file : left.by_their_output)
    text += fmt::format("solves another problem, by the form of its output: {}\n", excerpt(file, 400));
  return text + fmt::format("{} found; {} of other problems, {} doubtful, {} excluded\n", counted(found, "solution"),
                            counted(selection.of_other_problems, "source file"), left.doubtful.size(),
                            selection.excluded);
}

std::vector<Checked> check_with_progress(const std::vector<Solution>& solutions, std::size_t jobs) {
  Progress progress;
  return check_many(solutions, jobs, [&](std::size_t done, std::uint64_t cases) {
    progress.show(solutions.size() == 1 ? "check: " + counted(cases, "case")
                                        : fmt::format("check: {} of {} files", done, solutions.size()));
  });
}

/// It gives no verdict, so it writes no report.
int list_solutions(const Arguments& arguments, const Report& report, const Selection& selection,
                   const std::string& ending) {
  std::vector<Words> rows;
  Words lines;
  for (const Solution& solution : selection.solutions) {
    rows.push_back({solution.program.problem, name_of(solution.program)});
    lines.push_back(join(rows.back(), " "));
  }
  Facts facts{{"format", std::uint64_t{finding_format}}, {"solutions", lines}};
  facts.insert(facts.end(), report.facts.begin(), report.facts.end());
  fmt::print("{}", arguments.has("--json") ? to_json(facts) : for_the_log(table_text(rows, "ll") + ending));
  return report.error.empty() ? exit_pass : exit_cannot_check;
}

int run_check(const Arguments& arguments) {
  const bool is_named = names_a_problem(arguments);
  Report report = report_for(arguments, seed_option(arguments));
  const std::size_t jobs = jobs_option(arguments);
  partial_option(arguments);
  Selection selection = (is_named ? solutions_of_named_problem : solutions_in_tree)(arguments, report.seed);
  const std::vector<Solution>& solutions = selection.solutions;
  std::size_t found = count_certain(solutions);
  report.notices = selection.notices;
  if (is_named) report.facts = {{"problem", solutions.front().program.problem}};
  report.idle_because = narrow_down(arguments, selection);
  std::vector<Checked> results =
      arguments.has("--list") ? std::vector<Checked>(solutions.size()) : check_with_progress(solutions, jobs);
  const UncheckedFiles left = take_out_unchecked(selection, results, found, report);
  if (!is_named) {
    report.facts = {{"found", std::uint64_t{found}},
                    {"doubtful", left.doubtful},
                    {"other_files", selection.of_other_problems},
                    {"excluded", selection.excluded}};
  }
  if (solutions.empty() && !left.by_their_output.empty())
    report.idle_because = "the files at hand solve other problems";
  if (arguments.has("--json")) {
    for (const std::string& file : left.by_their_output)
      report.notices.push_back(file + " solves another problem, by the form of its output");
  }
  if (found == 0) {
    report.error = fmt::format(
        "there is no solution of a known problem in {}. Name the problem first, or give --rules GAME.py, or --against "
        "BRUTE with --limits",
        join(arguments.operands, ", "));
  }
  const std::string left_alone = is_named ? "" : left_alone_text(selection, left, found);
  if (arguments.has("--list")) return list_solutions(arguments, report, selection, left_alone);

  Plan plan;
  for (std::size_t at = 0; at < solutions.size(); ++at) add_to_report(solutions[at], results[at], report, plan);
  if (is_named && solutions.size() == 1) {
    report.error = results.front().error;
    const Program& program = solutions.front().program;
    std::string summary = details(program, results.front(), report.seed);
    if (result_of(report) == Result::pass && obstacle_to_a_proof(program).empty())
      summary += fmt::format("\nTo go on to all values: {}\n",
                             shell_line({arguments.tool, "prove", program.problem, program.source}));
    return conclude(arguments, report, plan, summary);
  }
  const std::string summary =
      fmt::format("{}{}seed {}\n", line_each(solutions, results, !is_named), left_alone, report.seed);
  return conclude(arguments, report, plan, summary, false);
}

}  // namespace

Command check_command() {
  return {"check",
          "PROBLEM FILE... | PROBLEM -- COMMAND... | PATH...",
          "Look for a small input on which your solution is wrong or too slow. This is not a sandbox",
          "check leetcode-486 solution.py\ncheck cses-1097 submissions/ --junit results.xml\n"
          "check . --since origin/main --sarif results.sarif\n"
          "check --rules game.py solution.cpp\n"
          "check --limits 'n in 1..2e5; a[n] in 1..1e9' --against brute.cpp fast.cpp\n"
          "check coin-row --length 1..50 --values -9..9 -- ./my-program",
          with_shared(with_program_options(
                          {{"--time", "T", "How long to spend on a solver that passes (default 10s)"},
                           {"--cases", "N", "Try exactly this many cases, the same for the same seed"},
                           {"--case", "INPUT", "Try this input first: a file, or the text itself"},
                           {"--since", "REF", "Only the solutions that have changed since this commit or branch"},
                           {"--shard", "I/N", "Only the I-th of N shares of the files"},
                           {"--list", "", "Only say which files would be checked, and run nothing"},
                           {"--sarif", "FILE", "Also write SARIF 2.1.0"}}),
                      {"--partial", "--rules", "--seed", "--jobs", "--json", "--junit", "--dir"}),
          run_check};
}

}  // namespace stonecheck::cli
