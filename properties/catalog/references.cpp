// The references as solvers, so that the laws judge them too.

#include <stonecheck/properties/catalog/entries.hpp>
#include <stonecheck/properties/core/oracle.hpp>

#include <array>

namespace stonecheck {
namespace {

Ask by_strategic_form(Game game) {
  return [game](const Position& row) {
    const reference::StrategicValue value = reference::strategic_form(match_of(game, row));
    if (value.maximin != value.minimax)
      return Reply{.fault = Fault{Kind::wrong_answer, "maximin differs from minimax"}};
    if (game == Game::stone_game_vii) return Reply{value.maximin};
    return Reply{answer_from_margin(game, value.maximin, sum_of(row.cells))};
  };
}

}  // namespace

std::vector<Solver> reference_solvers(Game game) {
  Solver memoised = entry("memoised", game, "Reference: minimax with memory",
                          answering([game](const Position& at) { return reference_answer(game, at); }),
                          [game](const Position& at) { return reference_cost(game, at); });
  memoised.role = Role::oracle;
  Solver exhaustive = entry(
      "exhaustive", game, "Reference: minimax over the whole tree",
      answering([game](const Position& at) { return answer_of(game, reference::exhaustive(match_of(game, at))); }),
      [game](const Position& at) { return 400 * reference::exhaustive_work(match_of(game, at)); });
  exhaustive.role = Role::reference;
  if (info(game).board != Board::row) return {memoised, exhaustive};

  memoised.domain.length.high = 20'000;
  exhaustive.domain.length.high = 25;
  Solver strategic = entry("strategic-form", game, "Reference: the payoff matrix of all pure strategies",
                           by_strategic_form(game), [](const Position& at) { return at.size() <= 4 ? 5e3 : 4e5; });
  strategic.role = Role::reference;
  strategic.domain.length.high = reference::strategic_form_limit;
  return {memoised, exhaustive, strategic};
}

}  // namespace stonecheck
