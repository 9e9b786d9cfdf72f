#include "properties/programs/problem.hpp"
#include <fmt/format.h>
#include <stonecheck/properties/core/game_spec.hpp>
#include <stonecheck/properties/schema/board.hpp>
#include <stonecheck/properties/support/errors.hpp>
#include "properties/findings/json.hpp"
#include "properties/findings/store.hpp"
#include "properties/programs/helpers.hpp"
#include "properties/programs/language.hpp"
#include "properties/programs/rules/game.hpp"
#include "properties/programs/trusted/oracle.hpp"
#include "properties/programs/trusted/problems.hpp"
#include "properties/schema/narrowing.hpp"
#include "properties/schema/positions.hpp"
#include "properties/support/names.hpp"

namespace stonecheck {
namespace {

/// Modest limits, which a quadratic solver with 32-bit sums meets. Users state their own.
constexpr Interval plain_lengths{1, 100};
constexpr Interval plain_values{1, 1000};

Problem plain_problem(const GameSpec& game) {
  const auto modest = [](Interval own, Interval wanted) {
    return intersect(own, wanted).empty() ? own : intersect(own, wanted);
  };
  Problem problem{.name = std::string(game.name),
                  .game = game.game,
                  .judge = no_judge(),
                  .schema = game.schema,
                  .steps = is_a_game_on_a_row(game) ? steps_for_each_sub_row : steps_for_each_cell};
  const bool is_a_board_game = is_reached_by_play(game.schema);
  if (is_a_board_game) problem.series = positions_a_line_each();
  for (Field& field : problem.schema.fields) {
    if (field.storage == Storage::none || is_a_board_game) continue;
    Domain& limits = field.limits;
    limits.length = modest(limits.length, plain_lengths);
    limits.values =
        modest(limits.values, field.storage == Storage::number ? Interval{0, plain_values.high} : plain_values);
  }
  for (const Problem& known : built_in_problems()) {
    if (known.game != game.game) continue;
    problem.entries.insert(problem.entries.end(), known.entries.begin(), known.entries.end());
    if (!game.has_heaps) problem.steps = known.steps;
  }
  problem.samples = examples_as_samples(problem);
  return problem;
}

Problem loaded_problem(const Program& program) {
  if (!program.limits.empty()) return problem_without_rules(program);
  if (!program.rules.empty()) return problem_of_rules_file(program);
  const std::string& name = program.problem;
  const auto as_asked = [&](const Problem& own) {
    return program.against.empty() ? own : with_trusted_solution(own, program);
  };
  for (const Problem& problem : built_in_problems()) {
    if (problem.name == name) return as_asked(problem);
  }
  Words names = names_of(all_games());
  for (const Listing& listing : all_listings()) {
    if (listing.name == name) return problem_of_listed_rules(listing, program);
    names.push_back(listing.name);
  }
  if (const std::optional<Game> game = find_game(name)) return as_asked(plain_problem(spec_of(*game)));
  const std::string nearest = nearest_slip(name, names);
  throw BadInput(fmt::format(
      "unknown problem '{}'; {}`stonecheck list problems` has those that are built in. For any other, give a brute "
      "force with --against and --limits, or its rules with --rules",
      excerpt(name), nearest.empty() ? "" : fmt::format("did you mean '{}'? ", nearest)));
}

/// Each is loaded once, since that adds its game.
const Problem& whole_problem(const Program& program) {
  static std::map<std::string, Problem> loaded;
  const Program part = problem_part_of(program);
  const std::string key = json_line(program_json(part));
  const auto known = loaded.find(key);
  return known != loaded.end() ? known->second : loaded.emplace(key, loaded_problem(part)).first->second;
}

Schema narrowed_as_asked(const Schema& schema, const std::string& text) {
  try {
    return narrowed_by_name(schema, text);
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("--narrow: {}", error.what()));
  }
}

/// What --length and --values have left of the first list, in the words of --narrow.
std::string narrowed_list_text(const Schema& schema, const Program& program) {
  const Domain cells = schema.cells();
  std::string text = "narrowed to " + schema.find(Storage::list, 0)->name;
  if (program.length) text += fmt::format("[{}..{}]", cells.length.low, cells.length.high);
  if (program.values) text += fmt::format(" in {}..{}", cells.values.low, cells.values.high);
  return text;
}

/// A generator is held to the problem's own limits. What lies outside the narrower ones of a run is only left out.
std::function<Sequence(std::uint64_t)> generator_of(const Program& program, const Schema& narrower) {
  static std::map<std::pair<std::string, const Problem*>, std::function<Sequence(std::uint64_t)>> loaded;
  const Problem& whole = whole_problem(program);
  auto& generator = loaded[{source_path(program.generator), &whole}];
  if (!generator) generator = generator_in_file(source_path(program.generator), whole);
  return [generator, narrower](std::uint64_t seed) {
    Sequence cases = generator(seed);
    std::erase_if(cases, [&](const Position& position) { return !contains(narrower, position); });
    return cases;
  };
}

}  // namespace

std::vector<Sequence> examples_as_samples(const Problem& problem) {
  std::vector<Sequence> inputs;
  for (const Example& example : spec_of(problem.game).examples) {
    for (Sequence& input : inputs) {
      input.push_back(example.position);
      if (!may_share_an_input(problem.series, input)) input.pop_back();
    }
    inputs.push_back({example.position});
  }
  return inputs;
}

bool is_a_problem(const std::string& name) { return find_game(name) || has(names_of(all_listings()), name); }

Program problem_part_of(const Program& program) {
  const bool is_by_name = program.rules.empty() && program.limits.empty();
  Program part{.problem = is_by_name ? program.problem : "",
               .rules = program.rules,
               .limits = program.limits,
               .against = program.against,
               .checker = program.checker,
               .tolerance = program.tolerance};
  // A judge's lone cell becomes a row with --length, for the trusted solution too.
  if (is_by_name && !program.against.empty()) part.length = program.length;
  return with_problem_files(part, source_path);
}

std::vector<Path> files_of_the_problem(const Program& program) {
  const Words named = problem_files_of(with_problem_files(program, source_path));
  std::vector<Path> files(named.begin(), named.end());
  const auto trusted = program.rules.empty() ? nullptr : whole_problem(program).oracle.trusted;
  if (trusted && !trusted->solution().file.empty()) files.push_back(source_path(trusted->solution().file));
  return files;
}

std::string free_game_name(const std::string& wanted) {
  std::string stem = lower_case(wanted);
  for (char& letter : stem)
    letter = std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-' ? letter : '_';
  std::string name = stem;
  for (int count = 1; find_game(name); ++count) name = stem + "_rules" + (count > 1 ? std::to_string(count) : "");
  return name;
}

void require_checkable_lists(const Schema& schema) {
  for (const Field& field : schema.fields) {
    if (!field.kind || field.slot == 1 || field.limits.length.high <= longest_checked_list) continue;
    throw BadInput(fmt::format("a list may have at most {} cells, and {} may have {}", grouped(longest_checked_list),
                               field.name, grouped(field.limits.length.high)));
  }
}

Problem problem_of(const Program& program) {
  Problem problem = whole_problem(program);
  Schema& schema = problem.schema;
  if (!schema.has_cells() && (program.length || program.values)) {
    throw BadInput(problem.name + " has no row, so --length and --values do not apply");
  }
  if (is_reached_by_play(schema) && program.values)
    throw BadInput(problem.name + " has moves, so --values does not apply; --length sets how many are played");
  Domain cells = schema.cells();
  cells.length = program.length.value_or(cells.length);
  cells.values = program.values.value_or(cells.values);
  if (cells.length.low < 0 || cells.length.high > longest_checked_list) {
    throw BadInput(fmt::format("--length must lie within 0..{}", longest_checked_list));
  }
  // A judge's lone cell has become a row.
  if (has_a_lone_cell(problem) && cells.length != Interval{1, 1}) schema = row_schema(cells);
  schema = intersect(with_cells(schema, cells), spec_of(problem.game).schema);
  if (!schema.written.empty() && (program.length || program.values))
    schema.written.push_back(narrowed_list_text(schema, program));
  if (!program.narrow.empty()) schema = narrowed_as_asked(schema, program.narrow);
  if (!simplest_member(schema)) throw BadInput(fmt::format("no position of {} has {}", problem.name, to_text(schema)));
  for (Sequence& sample : problem.samples)
    std::erase_if(sample, [&](const Position& position) { return !contains(schema, position); });
  std::erase(problem.samples, Sequence{});
  const Language* language = language_of(program.source);
  for (const auto& [name, seconds] : problem.judge.seconds_by_language) {
    if (language != nullptr && language->name == name) problem.judge.seconds = seconds;
  }
  if (program.time_limit > 0) problem.judge.seconds = program.time_limit;
  if (program.memory_limit > 0) problem.judge.megabytes = program.memory_limit;
  if (!program.generator.empty()) problem.generator = generator_of(program, schema);
  // Its answers are taken as they are, and only then held to a checker.
  if (program.is_trusted) problem.oracle = {};
  return problem;
}

bool is_interactive(const Problem& problem) { return spec_of(problem.game).matching.by == Matching::By::referee; }

bool has_a_lone_cell(const Problem& problem) {
  return spec_of(problem.game).has_heaps && problem.schema.cells().length == Interval{1, 1};
}

}  // namespace stonecheck
