#include <fmt/format.h>
#include <array>
#include <set>
#include <stonecheck/properties/support/errors.hpp>
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/program_options.hpp"
#include "cli/source_files.hpp"
#include "cli/test_folder.hpp"
#include "properties/engine/export/test_set.hpp"
#include "properties/input/bytes.hpp"
#include "properties/programs/package/package.hpp"
#include "properties/programs/problem_input.hpp"
#include "properties/programs/trusted/oracle.hpp"
#include "properties/support/child.hpp"
#include "properties/support/names.hpp"
#include "properties/support/signals.hpp"

namespace stonecheck::cli {
namespace {

struct TestLayout {
  std::string_view name;
  std::string_view answers;
  std::string_view samples = {};
  std::string_view others = {};
  bool is_a_package = false;
};

constexpr std::array<TestLayout, 4> test_layouts{{{"plain", ".ans"},
                                                  {"oj", ".out"},
                                                  {"problemtools", ".ans", "sample/", "secret/"},
                                                  {"icpc", ".ans", "data/sample/", "data/secret/", true}}};

std::string size_text(const ExportedTest& test) {
  std::size_t cells = 0;
  for (const Position& position : test.cases) cells += position.size();
  if (test.cases.size() > 1) return counted(test.cases.size(), "case");
  return cells == 0 ? compact_text(test.cases.front()) : counted(cells, "cell");
}

/// Each wrong solver is named once, at the first test that kills it.
std::string kills_text(const ExportedTest& test, Words& named) {
  Words first;
  for (const std::string& name : test.kills) {
    if (!has(named, name)) first.push_back(name);
  }
  named.insert(named.end(), first.begin(), first.end());
  if (const std::size_t again = test.kills.size() - first.size(); again > 0)
    first.push_back(fmt::format("{} from above", again));
  return join(first, ", ");
}

/// The setter's own tests stay, and the limits may have changed since they were written.
Words notices_of_other_tests(const Problem& problem, const Path& folder, const TestLayout& layout,
                             const FolderFiles& ours) {
  Words notices;
  for (const std::string_view below : std::set{layout.samples, layout.others}) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder / below, ignored)) {
      const Path& file = entry.path();
      if (file.extension() != ".in" || ours.contains(std::string(below) + file.filename().string())) continue;
      try {
        read_cases(problem, as_utf8(read_input_file(file)));
      } catch (const BadInput& error) {
        notices.push_back(fmt::format("your test {} is no legal input: {}", file.string(), error.what()));
      }
    }
  }
  return notices;
}

int run_export(const Arguments& arguments) {
  const Program common = program_of_named_problem(arguments);
  const Problem problem = problem_of(common);
  const Path folder = arguments.one("--out");
  if (folder.empty()) throw BadInput("tests needs --out DIR");
  const TestLayout& layout = find_named("layout", test_layouts, arguments.one("--layout", "plain"));
  for (const std::string& path : paths_after_problem(arguments)) {
    if (!std::filesystem::exists(path) && find_program(path))
      throw BadInput("tests takes wrong solutions as source files, and no command");
  }
  const SourceFiles wrong = source_files(paths_after_problem(arguments));
  require_only_our_tests(folder);
  if (layout.is_a_package) {
    require_packageable(problem);
    require_may_replace(folder, package_programs(problem, {}));
  }
  Report report = report_for(arguments, seed_option(arguments));
  adopt_orphans();
  TestSetOptions options{.seed = report.seed, .jobs = jobs_option(arguments)};
  options.seconds = seconds_option(arguments, "--time").value_or(options.seconds);
  TestSet set = choose_tests(common, wrong.runnable, options);
  for (const std::string& file : wrong.in_other_languages) set.not_run.emplace_back(file, "its language is not known");
  if (set.tests.empty()) throw CannotCheck("no test could be made:\n  " + join(set.left_out, "\n  "));

  FolderFiles files;
  Plan plan;
  std::vector<Words> rows{{"test", "size", "purpose", "kills"}};
  Words named;
  for (const ExportedTest& test : set.tests) {
    const std::string stem =
        fmt::format("{}{:02}", rows.size() <= set.samples ? layout.samples : layout.others, rows.size());
    files[stem + ".in"] = judges_input(problem, test.cases);
    files[stem + std::string(layout.answers)] = output_text(problem, test.answers);
    rows.push_back({stem, size_text(test), test.purpose, kills_text(test, named)});
    report.items.push_back({.name = stem, .checked = 1, .facts = {{"purpose", test.purpose}, {"kills", test.kills}}});
    plan.require(stem, "its files", true);
  }
  if (layout.is_a_package) {
    const Path& accepted = problem.oracle.trusted->solution().file;
    if (!accepted.empty()) require_accepted(common, accepted, set);
    files.merge(package_programs(problem, set.killed_programs));
  }
  write_test_folder(folder, files, layout.samples.empty());
  for (const auto& [name, text] : layout.is_a_package ? package_drafts(problem) : PackageFiles{}) {
    if (!exists(symlink_status(folder / name))) {
      write_atomically(folder / name, text);
    } else if (name == "problem.yaml" && read_file(folder / name) != text) {
      report.notices.push_back(fmt::format("{} was left as it is. Ours would be: {}", (folder / name).string(),
                                           join(split(text, "\n"), "; ")));
    }
  }

  for (const std::string& notice : notices_of_other_tests(problem, folder, layout, files))
    report.notices.push_back(notice);
  const std::string short_name = std::filesystem::weakly_canonical(folder).filename().string();
  if (layout.is_a_package && short_name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos)
    report.notices.push_back(fmt::format(
        "problemtools refuses the name '{}'; rename the folder to lower-case letters and digits", short_name));

  std::string summary = table_text(rows, "lrll") + "\n";
  Words survivors;
  for (const Survivor& survivor : set.survivors) {
    summary += fmt::format("Survives: {}{}\n", survivor.name, survivor.note.empty() ? "" : " (" + survivor.note + ")");
    survivors.push_back(survivor.name);
    if (survivor.is_a_file)
      report.items.push_back({.name = survivor.name, .checked = set.tests.size(), .failure = "it passes every test"});
    if (survivor.is_a_file) plan.require(survivor.name, "the tests", true);
  }
  for (const auto& [file, reason] : set.not_run) {
    report.items.push_back({.name = file, .error = reason});
    summary += fmt::format("Not run: {}: {}\n", file, reason);
  }
  for (const std::string& line : set.left_out) report.notices.push_back("left out " + line);
  report.facts = {{"problem", problem.name},
                  {"folder", folder.string()},
                  {"tests", std::uint64_t{set.tests.size()}},
                  {"survivors", survivors}};
  summary += fmt::format("Wrote {} to {}, with seed {}. They kill {} of {}.\n", counted(set.tests.size(), "test"),
                         folder.string(), report.seed, set.wrong_solvers - survivors.size(),
                         counted(set.wrong_solvers, "wrong solver"));
  return conclude(arguments, report, plan, summary);
}

}  // namespace

Command tests_command() {
  return {
      "tests",
      "PROBLEM [WRONG_FILE...]",
      "Write a small set of tests for a judge, on which your wrong solutions and common mistakes fail",
      "tests cses-1097 --out data --seed 1\ntests --rules game.py greedy.cpp slow.py --out data --layout problemtools\n"
      "tests --rules game.py --against model.cpp greedy.cpp --out stones --layout icpc",
      with_shared(with_program_options({{"--out", "DIR", "Where to write them"},
                                        {"--time", "T", "End by then, with the tests that there are (default 50s)"},
                                        {"--layout", "L",
                                         "plain (.in and .ans), oj (.in and .out), problemtools (sample/ and secret/), "
                                         "or icpc (a whole package)"}}),
                  {"--rules", "--seed", "--jobs", "--json"}),
      run_export};
}

}  // namespace stonecheck::cli
