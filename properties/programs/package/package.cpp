#include "properties/programs/package/package.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <stonecheck/properties/support/errors.hpp>
#include "properties/findings/json.hpp"
#include "properties/programs/build.hpp"
#include "properties/programs/trusted/oracle.hpp"
#include "properties/schema/python.hpp"

namespace stonecheck {
namespace {

/// The format allows few characters in a name.
std::string name_in_a_package(std::string name) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '.' || letter == '_' || letter == '-';
  };
  std::replace_if(name.begin(), name.end(), std::not_fn(is_plain), '_');
  return std::isalnum(static_cast<unsigned char>(name.front())) != 0 ? name : "a" + name;
}

std::string rules_text_of(const Problem& problem) {
  if (!problem.rules.empty()) return read_file(problem.rules);
  const auto is_it = [&](const Listing& listing) { return listing.name == problem.name; };
  return std::string(std::find_if(all_listings().begin(), all_listings().end(), is_it)->rules);
}

/// A folder whose main.py calls this function of judging.py.
void add_python_program(const Problem& problem, const std::string& folder, const std::string& function, bool with_rules,
                        PackageFiles& files) {
  constexpr std::string_view ours = "rules/";
  files[folder + "main.py"] = fmt::format(
      "\"\"\"Written by `stonecheck tests`, from the problem's limits.\"\"\"\nfrom judging import Format, {0}\n"
      "from reading import *\n\n\n{1}\n\n{0}(FORMAT)\n",
      function, python_format(problem.schema, problem.series));
  for (const auto& [name, text] : host_files()) {
    const bool is_needed = name == "rules/judging.py" || name == "rules/reading.py" ||
                           (with_rules && name.starts_with("rules/stonecheck/"));
    if (is_needed) files[folder + std::string(name.substr(ours.size()))] = text;
  }
  if (!with_rules) return;
  files[folder + "rules.py"] = rules_text_of(problem);
  for (const Path& file : problem.files_of_the_rules) {
    const std::string name = file.lexically_relative(problem.rules.parent_path()).string();
    if (name.starts_with("..") || has(name, ' ') || !files.emplace(folder + name, read_file(file)).second) {
      throw BadInput(fmt::format(
          "the rules use {}, which a package cannot hold; put it below the rules file, under a name with no space that "
          "is not main, rules, judging or reading",
          file.string()));
    }
  }
}

void add_submission(const std::string& verdict, const Path& file, PackageFiles& files) {
  const std::string name = name_in_a_package(file.filename().string());
  std::string path = fmt::format("submissions/{}/{}", verdict, name);
  // Java needs its file's name, so a second file of a name gets a folder.
  for (int count = 2; files.contains(path); ++count)
    path = fmt::format("submissions/{}/other{}/{}", verdict, count, name);
  files[path] = read_file(file);
}

std::string verdict_for(Kind kind) {
  if (kind == Kind::timeout) return "time_limit_exceeded";
  return kind == Kind::crash || kind == Kind::memory ? "run_time_error" : "wrong_answer";
}

std::string as_tex(std::string_view text) {
  std::string tex;
  for (const unsigned char letter : text)
    tex += std::isalnum(letter) != 0 || has(std::string_view(" .,;:()[]+-*/="), static_cast<char>(letter))
               ? std::string(1, static_cast<char>(letter))
               : fmt::format("\\symbol{{{}}}", letter);
  return tex;
}

}  // namespace

void require_packageable(const Problem& problem) {
  const auto refuse = [](const std::string& cause) { throw BadInput("--layout icpc: " + cause); };
  const std::shared_ptr<TrustedOracle>& trusted = problem.oracle.trusted;
  if (problem.judge.runs == Judge::Runs::function)
    refuse("a package is for programs, and this problem calls a function");
  if (!trusted) refuse("a package needs an accepted submission; give one with --against FILE");
  const Path& file = trusted->solution().file;
  if (file.empty() ? is_interactive(problem) : language_of(file) == nullptr)
    refuse("the accepted submission must be a source file; give one with --against FILE");
  if (problem.oracle.output_checker) refuse("a package takes its checker from a rules file, and not from --checker");
  if (spec_of(problem.game).boolean && problem.verdicts.empty())
    refuse(R"(a judge needs one word for each answer; give the rules those, as in says=("First", "Second"))");
}

PackageFiles package_drafts(const Problem& problem) {
  const Matching& matching = spec_of(problem.game).matching;
  std::string yaml = fmt::format("name: {}\nlimits:\n  memory: {}\n", json_line(problem.name), problem.judge.megabytes);
  Words flags;
  if (!matching.any_case) flags.emplace_back("case_sensitive");
  if (matching.tolerance > 0) flags.push_back(fmt::format("float_tolerance {}", matching.tolerance));
  if (problem.oracle.umpire) {
    yaml += is_interactive(problem) ? "validation: custom interactive\n" : "validation: custom\n";
  } else if (!flags.empty()) {
    yaml += "validator_flags: " + join(flags, " ") + "\n";
  }
  Words limits = problem.schema.written.empty() ? Words{to_text(problem.schema)} : problem.schema.written;
  if (!problem.series.written.empty()) limits.insert(limits.begin(), problem.series.written);
  for (std::string& line : limits) line = fmt::format("  \\item \\texttt{{{}}}\n", as_tex(line));
  return {{"problem.yaml", yaml},
          {"problem_statement/problem.en.tex",
           fmt::format("\\problemname{{{}}}\n\n\\section*{{Input}}\n\n\\begin{{itemize}}\n{}\\end{{itemize}}\n\n"
                       "\\section*{{Output}}\n",
                       as_tex(problem.name), join(limits, ""))}};
}

PackageFiles package_programs(const Problem& problem, const std::vector<std::pair<Path, Kind>>& wrong) {
  PackageFiles files;
  add_python_program(problem, "input_validators/limits/", "validate_input", problem.schema.where != nullptr, files);
  if (problem.oracle.umpire) {
    add_python_program(problem, is_interactive(problem) ? "output_validators/referee/" : "output_validators/checker/",
                       "validate_output", true, files);
  }
  if (const Path& accepted = problem.oracle.trusted->solution().file; accepted.empty()) {
    add_python_program(problem, "submissions/accepted/solution/", "solve", true, files);
  } else {
    add_submission("accepted", accepted, files);
  }
  for (const auto& [file, kind] : wrong) add_submission(verdict_for(kind), file, files);
  return files;
}

}  // namespace stonecheck
