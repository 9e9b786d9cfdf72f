// Reads the judges' problems from the files in problems/, which are built into the program.

#include <stonecheck/properties/core/game_spec.hpp>
#include "properties/findings/json.hpp"
#include "properties/programs/problem_input.hpp"
#include "properties/programs/rules/heading.hpp"
#include "properties/schema/kind.hpp"
#include "properties/support/embedded.hpp"
#include "properties/support/names.hpp"

namespace stonecheck {

EmbeddedFiles problem_files();

namespace {

Judge judge_from(const Json& json) {
  const std::map<std::string, Judge::Runs> runs{
      {"function", Judge::Runs::function}, {"main", Judge::Runs::main}, {"either", Judge::Runs::either}};
  const Judge usual;
  return {.name = json.at("name"),
          .runs = runs.at(json.at("runs")),
          .has_sanitizers = json.value("has_sanitizers", false),
          .truthy_answers = json.value("truthy_answers", false),
          .output_path = json.value("output_path", false),
          .seconds = json.value("seconds", usual.seconds),
          .megabytes = json.value("megabytes", usual.megabytes),
          .states_its_limits = json.value("states_its_limits", false),
          .java_class = json.value("java_class", ""),
          .seconds_by_language = json.value("seconds_by_language", usual.seconds_by_language)};
}

Problem problem_from(const Json& json, const Judge& judge) {
  const InputFormat format = parse_grammar(json.value("limits", ""), json.value("cases", ""));
  Problem problem{.name = json.at("name"),
                  .game = game_named(json.value("game", "")),
                  .judge = judge,
                  .schema = format.schema,
                  .series = format.series,
                  .entries = json.value("entries", Words{}),
                  .verdicts = json.value("verdicts", Words{}),
                  .steps = steps_named(json.value("steps", "each cell")),
                  .setup_steps = json.value("setup_steps", 0.0),
                  .caveat = json.value("caveat", ""),
                  .limits_are_ours = json.value("limits_are_ours", false)};
  Schema& schema = problem.schema;
  // A judge's lone number may be the one cell of a game of rows.
  if (spec_of(problem.game).schema.has_cells() && !schema.has_cells())
    schema = {{lone_cell_field(schema.number(0).name, schema.number(0).limits.values)}};
  for (const Json& sample : json.at("samples"))
    problem.samples.push_back(read_cases(problem, sample.value("input", "")));
  return problem;
}

std::string answer_words(const Problem& problem) {
  const GameSpec& game = spec_of(problem.game);
  Words words = game.boolean && problem.verdicts.empty() ? Words{"true", "false"} : problem.verdicts;
  for (const Answer& verdict : game.boolean ? std::vector<Answer>{} : game.verdicts) words.push_back(to_text(verdict));
  if (!words.empty()) return join(words, ", ");
  return game.examples.front().answer.is_number() ? "an integer" : "a word";
}

struct ProblemFiles {
  std::map<std::string, Judge> judges;
  std::vector<Problem> built_in;
  std::vector<Listing> listings;
};

ProblemFiles read_problem_files() {
  ProblemFiles files;
  for (const auto& [name, text] : problem_files()) {
    if (!name.ends_with(".json")) continue;
    const Json file = Json::parse(text);
    const Judge& judge = files.judges[Path(name).stem()] = judge_from(file.at("judge"));
    for (const Json& json : file.at("problems")) {
      const Problem& problem = files.built_in.emplace_back(problem_from(json, judge));
      files.listings.push_back({.name = problem.name,
                                .judge = judge,
                                .titles = json.value("titles", Words{}),
                                .page = json.value("page", ""),
                                .entries = problem.entries,
                                .limits = json.at("limits"),
                                .cases = json.value("cases", ""),
                                .answer = answer_words(problem),
                                .game = problem.game});
    }
  }
  for (const auto& [name, text] : problem_files()) {
    if (!name.ends_with(".py")) continue;
    files.listings.push_back(listing_of_rules(Path(name).stem(), text));
    files.listings.back().judge = files.judges.at(std::string(name.substr(0, name.find('-'))));
  }
  return files;
}

const ProblemFiles& files_of_problems() {
  static const ProblemFiles files = read_problem_files();
  return files;
}

}  // namespace

const std::vector<Listing>& all_listings() { return files_of_problems().listings; }

const std::vector<Problem>& built_in_problems() { return files_of_problems().built_in; }

Judge judge_named(const std::string& name) {
  Words names;
  for (const auto& [key, judge] : files_of_problems().judges) {
    if (key == lower_case(name)) return judge;
    names.push_back(key);
  }
  refuse_name("judge", name, names);
}

}  // namespace stonecheck
