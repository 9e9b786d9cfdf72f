#include "properties/core/board_laws.hpp"
#include <fmt/format.h>
#include <stonecheck/properties/core/probe.hpp>
#include "properties/core/oracle.hpp"
#include "properties/core/problem.hpp"
#include "properties/schema/played.hpp"
#include "properties/support/text.hpp"

namespace stonecheck {
namespace {

constexpr MoveBudget reach_of_an_explanation = full_reach / 16;

std::string solvers_value(const Solver& solver, const Successor& next) {
  if (!contains(solver.schema, next.position)) return "not asked";
  solver.restart();
  const Reply reply = ask(solver, Question::answer, next.position);
  if (reply.fault) return std::string(kind_name(reply.fault->kind));
  return reply.declined || reply.other ? "none" : to_string(next.sign * reply.value);
}

}  // namespace

Law one_move_on_law(bool signs_only) {
  const auto check = [signs_only](const Position& position, Probe& probe) {
    const Schema& schema = schema_of(probe.game());
    const auto scored = [&](Wide result) { return signs_only ? std::clamp<Wide>(result, -1, 1) : result; };
    const Wide own = probe.solve(position);
    std::optional<Wide> best;
    for (const Successor& next : successors_of(schema, position)) {
      const Wide value = next.sign * (next.result ? scored(*next.result) : probe.solve(next.position));
      best = std::max(best.value_or(value), value);
    }
    if (!best) return equal(scored(result_of(schema, position).value()), own);
    return own == *best ? held() : broken(to_string(*best) + ", by its own answers one move on", to_string(own));
  };
  return {.name = std::string(recurrence_law),
          .statement = "The answer is the best that its own answers one move on allow",
          .check = check};
}

std::string explain_moves(Game game, const Position& position, const Solver* solver) {
  const Schema& schema = schema_of(game);
  std::vector<Words> table{{"move", "by minimax", "by the solver"}};
  bool all_agree = solver != nullptr;
  for (const Successor& next : successors_of(schema, position)) {
    const std::optional<Answer> value = search(game, next.position, Method::memoised, reach_of_an_explanation);
    table.push_back({next.move, value ? to_string(next.sign * value->number) : "out of reach"});
    if (solver != nullptr) table.back().push_back(solvers_value(*solver, next));
    all_agree = all_agree && table.back()[1] == table.back()[2];
  }
  table.front().resize(table.back().size());
  if (table.size() == 1) return "The game is over.\n";
  return "What each move is worth to the player who makes it:\n" + table_text(table, "rrr", "  ") +
         (all_agree ? "Asked about each move on its own, the solver is right. So the fault begins at this position.\n"
                    : "");
}

std::string board_of_a_finding(const Solver& solver, const Position& position, Kind kind) {
  if (!is_reached_by_play(schema_of(solver.game))) return "";
  std::string picture = picture_of(schema_of(solver.game), position);
  try {
    return picture + explain_moves(solver.game, position, kind == Kind::timeout ? nullptr : &solver);
  } catch (const Interrupted&) {
    return picture;
  }
}

}  // namespace stonecheck
