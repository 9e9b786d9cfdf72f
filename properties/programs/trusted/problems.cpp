#include "properties/programs/trusted/problems.hpp"
#include <fmt/format.h>
#include <algorithm>
#include "properties/core/oracle.hpp"
#include "properties/findings/explain/explain.hpp"
#include "properties/programs/helpers.hpp"
#include "properties/programs/trusted/oracle.hpp"

namespace stonecheck {

Problem problem_without_rules(const Program& program) {
  InputFormat format = parse_format(program.limits);
  require_checkable_lists(format.schema);
  GameSpec game{.name = free_game_name(name_of_a_problem_without_rules),
                .question = "What the trusted solution answers",
                .schema = format.schema,
                .explain = [](const Position&) { return ""; },
                .matching = {.by = program.checker.empty() ? Matching::By::comparison : Matching::By::checker,
                             .word_by_word = true,
                             .tolerance = program.tolerance}};
  Oracle oracle{.reach = usual_reach_of_rules, .quick_reach = quick_reach_of_rules, .is_slow = true};
  add_trusted_solution(solution_in_file(program.against, program), nullptr, format.schema, game, oracle);
  const Game added = add_game(std::move(game));
  Problem problem{.name = name_of_a_problem_without_rules,
                  .game = added,
                  .judge = {.output_path = true},
                  .oracle = std::move(oracle),
                  .schema = std::move(format.schema),
                  .series = std::move(format.series),
                  .answers_are_any_words = true,
                  .has_rules = false};
  if (!program.checker.empty()) problem.oracle.output_checker = checker_in_file(program.checker, problem);
  return problem;
}

// The laws of a built-in game know it by its handle, so the new game has none of them.
Problem with_trusted_solution(Problem problem, const Program& program) {
  const GameSpec& own = spec_of(problem.game);
  GameSpec game = own;
  game.name = free_game_name(own.name + "-against");
  game.rules = {};
  game.theorem = nullptr;
  game.laws.clear();
  game.partner.clear();
  game.symbolic.reset();
  std::erase_if(game.solvers, [](const Solver& solver) { return solver.role != Role::mutant; });
  game.explain = [&own](const Position& position) { return explain_play(own.game, position); };
  const auto rules = [&own](const Position& position, MoveBudget budget) -> std::optional<Answer> {
    const std::optional<Truth> known = truth(own.game, position, own.theorem ? 0 : budget);
    return known ? std::optional(known->answer) : std::nullopt;
  };
  problem.oracle.extremes = [&own](const Position& position) { return extremes(own.game, position); };
  problem.oracle.vouch_for = [&own](const Position& position) { confirmed_truth(own.game, position); };
  add_trusted_solution(solution_in_file(program.against, program), rules, problem.schema, game, problem.oracle);
  problem.game = add_game(std::move(game));
  return problem;
}

}  // namespace stonecheck
