#include "properties/programs/rules/game.hpp"
#include <fmt/format.h>
#include <stonecheck/properties/core/game_spec.hpp>
#include "properties/core/board_laws.hpp"
#include "properties/findings/store.hpp"
#include "properties/programs/language.hpp"
#include "properties/programs/problem_output.hpp"
#include "properties/programs/rules/board.hpp"
#include "properties/programs/rules/claim.hpp"
#include "properties/programs/rules/play.hpp"
#include "properties/programs/rules/recurrence.hpp"
#include "properties/programs/rules/solution.hpp"
#include "properties/schema/reader.hpp"
#include "properties/support/names.hpp"

namespace stonecheck {
namespace {

constexpr RulesBudget describing{.moves = 400'000};
constexpr double nominal_seconds_a_move = 1.5e-6;

/// Runs a step that may refuse a line of the file.
template <class Step>
auto at_line(const RulesServer& server, const Json& item, Step step) {
  try {
    return step();
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", server.place(item.value("line", 0)), error.what()));
  }
}

/// Each of the file's functions takes the game's arguments, and some take one more.
void require_right_parameters(const RulesServer& server, const Schema& schema, const Json& functions) {
  const std::map<std::string, std::string> last_parameters{{"checker", "output"}, {"referee", "talk"}};
  for (const auto& [role, function] : functions.items()) {
    Words wanted = role == "generator" ? Words{"random", "size"} : names_of(arguments_of(schema));
    if (last_parameters.contains(role)) wanted.push_back(last_parameters.at(role));
    if (wanted.size() >= function["takes"][0] && wanted.size() <= function["takes"][1]) continue;
    throw BadInput(fmt::format(
        "{}: {} must take ({}){}", server.place(function["line"]),
        role == "game" ? "the function" : (role == "where" ? "`where`" : "the " + role), join(wanted, ", "),
        role == "generator" ? ""
                            : ", as the limits say; lengths are not passed, unless the limits mark them `passed`"));
  }
}

InputFormat format_of(const std::shared_ptr<RulesServer>& server, const Json& described) {
  if (described.contains("board"))
    return {at_line(*server, described, [&] { return schema_of_a_board(server, described["board"]); }),
            positions_a_line_each()};
  InputFormat format;
  try {
    format = parse_format(described.value("limits", ""), described.value("cases", ""));
  } catch (const MistakeInLimits& mistake) {
    throw BadInput(
        fmt::format("{}: {}", server->place(described.value("limits_line", 0) + mistake.lines_before), mistake.what()));
  }
  at_line(*server, {{"line", described["limits_line"]}}, [&] { require_checkable_lists(format.schema); });
  const Json& functions = described["functions"];
  require_right_parameters(*server, format.schema, functions);
  if (functions.contains("referee")) format.schema = with_choices(std::move(format.schema));
  format.schema = with_files_conditions(std::move(format.schema), server, functions);
  if (!simplest_member(format.schema)) {
    throw CannotCheck(
        fmt::format("{}: `where` holds for none of the thousands of inputs that were drawn. If there are "
                    "some, add a generator that makes them",
                    server->place(functions["where"]["line"])));
  }
  return format;
}

Matching matching_of(const Json& described) {
  Matching matching{.word_by_word = true, .any_case = described["any_case"], .tolerance = described["tolerance"]};
  if (described["functions"].contains("checker")) matching.by = Matching::By::checker;
  if (described["functions"].contains("referee")) matching.by = Matching::By::referee;
  return matching;
}

Judge judge_of_rules(const Json& described) {
  const std::string name = described["judge"];
  Judge judge = name.empty() ? no_judge() : judge_named(name);
  if (const double seconds = described["time_limit"]; seconds > 0) {
    judge.seconds = seconds;
    judge.states_its_limits = true;
  }
  if (const std::uint64_t megabytes = described["memory_limit"]; megabytes > 0) judge.megabytes = megabytes;
  const bool has_a_call = !described["calls"].empty();
  if (judge.runs == Judge::Runs::function && !has_a_call)
    throw BadInput(fmt::format("{} calls a function, so the game needs its name, as in call=\"canWin\"", judge.name));
  if (has_a_call && described["functions"].contains("referee"))
    throw BadInput("a referee talks to a whole program, so the game can have no `call`");
  if (has_a_call) judge.runs = Judge::Runs::function;
  return judge;
}

Example example_of(RulesOracle& oracle, const Json& example) {
  try {
    return {oracle.inputs().position_of(example["arguments"]), oracle.answer_from(example["answer"])};
  } catch (const OutsideLimits& error) {
    throw BadInput(fmt::format("the example {}", error.what()));
  }
}

/// A published answer must be as good as that of the rules, or pass their checker.
void require_example_holds(RulesOracle& oracle, const GameSpec& spec, const Example& example, const Answer& own,
                           std::int64_t line) {
  const auto text = [&](const Answer& of) {
    return oracle.is_boolean() ? (of.number != 0 ? "true" : "false") : excerpt(to_text(of));
  };
  const std::string said = fmt::format("{} is {}", compact_text(spec.schema, example.position), text(example.answer));
  const std::string place = oracle.server().place(line);
  if (!spec.matching.accepts(own, example.answer))
    throw CannotCheck(
        fmt::format("{}: the rules contradict this example: {}, and they give {}", place, said, text(own)));
  if (spec.matching.by != Matching::By::checker) return;
  if (const std::optional<std::string> objection = objection_to(oracle.umpire(), example.position, example.answer))
    throw CannotCheck(fmt::format("{}: the checker contradicts this example: {}, but {}", place, said, *objection));
}

/// Also asks about the smallest position, which shows what sort of answer the game has.
void require_sound(RulesOracle& oracle, const GameSpec& spec, const Json& described) {
  const auto answer_to = [&](const Position& position) {
    const std::string shown = compact_text(spec.schema, position);
    try {
      return oracle.answer(position, full_reach);
    } catch (const reference::OutOfReach&) {
      throw CannotCheck(fmt::format("{}: the rules do not end within their budget on {}",
                                    oracle.server().place(oracle.last_line()), shown));
    } catch (const CannotCheck& error) {
      throw CannotCheck(fmt::format("the rules fail on {}: {}", shown, error.what()));
    }
  };
  for (std::size_t at = 0; at < spec.examples.size(); ++at) {
    const Example& example = spec.examples[at];
    require_example_holds(oracle, spec, example, answer_to(example.position), described["examples"][at]["line"]);
  }
  answer_to(simplest_member(spec.schema).value());
}

Oracle as_oracle(const std::shared_ptr<RulesOracle>& rules) {
  const auto vouch_for = [rules](const Position& position) {
    try {
      rules->vouch_for(position);
    } catch (const CannotCheck& error) {
      throw CannotCheck(
          fmt::format("the rules fail on {}: {}", compact_text(rules->inputs().schema(), position), error.what()));
    }
  };
  const auto limit_memory = [rules](std::uint64_t megabytes) {
    rules->server().renew();
    rules->server().limit_memory(megabytes);
  };
  return {.reach = usual_reach_of_rules,
          .quick_reach = quick_reach_of_rules,
          .is_slow = true,
          .laws_are_claims = true,
          .umpire = rules->umpire(),
          .extremes = [rules](const Position& position) { return rules->extremes(position); },
          .vouch_for = vouch_for,
          .keep_answers_in = [rules](const Path& store) { rules->keep_answers_in(store); },
          .limit_memory = limit_memory,
          .nominal_seconds = [rules] { return nominal_seconds_a_move * static_cast<double>(rules->server().work()); }};
}

/// Without a name, the game gets that of its function.
Problem load_rules(const std::shared_ptr<RulesServer>& server, const std::string& name, const Program& program) {
  const Json described = server->ask({{"ask", "describe"}}, describing);
  const auto [schema, series] = format_of(server, described);
  const Judge judge = at_line(*server, described, [&] { return judge_of_rules(described); });
  GameSpec spec{.name = free_game_name(name.empty() ? described.value("name", "") : name),
                .question = "The game of " + server->place(0),
                .schema = schema,
                .matching = matching_of(described)};
  const auto oracle =
      std::make_shared<RulesOracle>(server, schema, spec.matching, described["fingerprint"], described["line"]);
  spec.rules.answer = [oracle](const Position& position, Method, MoveBudget budget) {
    return oracle->answer(position, budget);
  };
  spec.explain = [oracle](const Position& position) { return explain_by_rules(*oracle, position); };
  for (const Json& example : described["examples"])
    spec.examples.push_back(at_line(*server, example, [&] { return example_of(*oracle, example); }));
  for (const Json& claim : described["claims"]) spec.laws.push_back(claim_as_law(oracle, spec.laws.size(), claim));
  require_sound(*oracle, spec, described);
  spec.boolean = oracle->is_boolean() && !oracle->has_an_umpire();
  for (const Json& word : described["says"]) {
    if (!oracle->is_listed() && !oracle->has_an_umpire())
      spec.verdicts.push_back(answer_in_lines(word.get<std::string>()));
  }

  if (described["calls_itself"] && spec.matching.by == Matching::By::comparison && spec.matching.tolerance == 0)
    spec.laws.push_back(recurrence_as_law(oracle, described["line"]));
  if (described.contains("board")) spec.laws.push_back(one_move_on_law());
  Oracle whole_oracle = as_oracle(oracle);
  add_solution_of_rules(oracle, described, program, spec, whole_oracle);

  Problem problem{.name = name.empty() ? spec.name : name,
                  .game = add_game(spec),
                  .judge = judge,
                  .oracle = whole_oracle,
                  .schema = schema,
                  .series = series,
                  .entries = described["calls"],
                  .answers_are_any_words = !spec.boolean && !described.contains("board"),
                  .steps = steps_for_each_sub_row};
  for (const std::string file : described["files"]) problem.files_of_the_rules.emplace_back(file);
  problem.samples = examples_as_samples(problem);
  return problem;
}

}  // namespace

Problem problem_of_rules_file(const Program& program) {
  const Path path = source_path(program.rules);
  read_file(path, largest_source_megabytes);  // It refuses a file that is missing or too large.
  if (const Language* language = language_of(path); language != nullptr && language->syntax != Syntax::python) {
    throw BadInput(
        fmt::format("{} is {}, and a rules file is Python: a function that is marked with @game(LIMITS). "
                    "See docs/how-to/own-games.md. To check against a brute force, give --limits and --against",
                    path.filename().string(), language->name));
  }
  Problem problem = load_rules(std::make_shared<RulesServer>(path), "", program);
  problem.rules = path;
  return problem;
}

Problem problem_of_listed_rules(const Listing& listing, const Program& program) {
  return load_rules(std::make_shared<RulesServer>(listing.name + ".py", listing.rules), listing.name, program);
}

}  // namespace stonecheck
