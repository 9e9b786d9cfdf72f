#include "properties/engine/check/gaps.hpp"
#include <fmt/format.h>
#include "properties/engine/check/summary.hpp"
#include "properties/programs/adapters.hpp"
#include "properties/programs/trusted/oracle.hpp"

namespace stonecheck {
namespace {

std::string size_cause(const Problem& problem, const SearchResult& result) {
  if (!result.never_large.empty()) {
    return fmt::format(
        "No input was found that meets `where` and has {} near its limit, so a fault there would go unseen. Add a "
        "generator that makes large ones, or lower that limit.",
        result.never_large);
  }
  const std::shared_ptr<TrustedOracle>& trusted = problem.oracle.trusted;
  const std::string unseen = "so a wrong answer there, such as an overflow, would go unseen";
  if (trusted && !trusted->failure().empty() && !result.full_size_is_out_of_reach) {
    return fmt::format("{}. It judged no such case, {}. Mend it, or leave those cases out with --narrow.",
                       trusted->failure(), unseen);
  }
  if (!result.full_size_is_out_of_reach) return "";
  if (problem.oracle.umpire && !is_interactive(problem)) {
    return fmt::format(
        "The checker does not finish on inputs of full size, {}. Have it use a fast solution in place of a search, or "
        "keep to what it reaches with --narrow.",
        unseen);
  }
  if (!trusted) {
    return fmt::format(
        "The rules do not reach inputs of full size, {}. Give a trusted solution with --against, or keep to what they "
        "reach with --narrow.",
        unseen);
  }
  return fmt::format(
      "{} does not answer inputs of full size, {}.{} Give one that does with --against, or keep to what it reaches "
      "with --narrow.",
      trusted->solution().name, unseen,
      result.by_solution.count > 0 ? " It judged cases " + extent_text(problem, result.by_solution) +
                                         (result.by_solution.largest.size() > 1 ? ", if not all in one case." : ".")
                                   : "");
}

std::string limits_cause(Runner& runner) {
  const std::string excess = runner.allowance().excess_text();
  if (excess.empty()) return "";
  const bool is_sanitized = runner.runnable().sanitizers != Sanitizers::none;
  const bool is_slow = excess.find(" s, ") != std::string::npos;
  return fmt::format("Its answers are right, but {}. Make it leaner, {}or give the {} that you mean it to keep.",
                     excess, is_sanitized ? "leave out --sanitize, " : "", is_slow ? "--time-limit" : "--memory-limit");
}

std::string form_cause(const Runner& runner, const Program& program) {
  const Judge& judge = runner.problem().judge;
  const Language* language = runner.runnable().language;
  // A command, or a function that is named, is how the user has chosen to run it.
  if (language == nullptr || !program.entry.empty() || judge.name.empty()) return "";
  if (runner.is_function() && judge.runs == Judge::Runs::main) {
    return fmt::format(
        "{} runs a whole program, and this file has only a function. Give it a main that reads the input, "
        "or name the function with --entry.",
        judge.name);
  }
  if (!runner.is_function() && judge.runs == Judge::Runs::function)
    return fmt::format("{} calls {}, and this file is a program without it. Define that function.", judge.name,
                       runner.problem().entries.at(0));
  if (runner.is_function() || language->syntax != Syntax::java || judge.java_class.empty()) return "";
  const std::string mismatch = java_form_mismatch(load_source(program.source), judge.java_class);
  if (mismatch.empty()) return "";
  if (judge.java_class == any_java_class)
    return fmt::format("{} runs no class in a package, and this file {}. Remove that line.", judge.name, mismatch);
  return fmt::format(
      "{0} starts the class {1}, in no package, and this file {2}. Put its main in a class {1}, with no "
      "package.",
      judge.name, judge.java_class, mismatch);
}

}  // namespace

std::vector<Gap> gaps_of_a_clean_run(Runner& runner, const Program& program, const SearchResult& result) {
  std::vector<Gap> gaps{{"size", size_cause(runner.problem(), result)},
                        {"limits", limits_cause(runner)},
                        {"form", form_cause(runner, program)}};
  std::erase_if(gaps, [](const Gap& gap) { return gap.cause.empty(); });
  return gaps;
}

}  // namespace stonecheck
