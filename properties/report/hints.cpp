#include <stonecheck/properties/catalog/catalog.hpp>
#include <stonecheck/properties/report/explain.hpp>

#include <array>

namespace stonecheck {
namespace {

/// A mistake common enough to suggest, and the mutant that makes it.
struct Mistake {
  std::string_view mutant;
  std::string_view hint;
};

constexpr std::array<Mistake, 12> mistakes{{
    {"mutant/tie-loses", "the scores tie, and a tie goes to first"},
    {"mutant/greedy", "greedy play, always taking the larger end, gives this answer"},
    {"mutant/vii-greedy", "greedy play, always removing the smaller end, gives this answer"},
    {"mutant/total-for-margin", "mixing up first's total and the margin between the players gives this answer"},
    {"mutant/parity-shortcut", "the parity strategy, all the even or all the odd coins, gives this answer"},
    {"mutant/int32", "a table that wraps at 32 bits gives this answer"},
    {"mutant/int32-sum", "a sum that wraps at 32 bits gives this answer"},
    {"mutant/int32-verdict", "a margin that wraps at 32 bits gives this answer"},
    {"mutant/nim-int32", "an XOR cut to 32 bits gives this answer"},
    {"mutant/int64", "a table that wraps at 64 bits gives this answer"},
    {"mutant/misere-as-normal", "normal play, where the last stone wins, gives this answer"},
    {"mutant/swapped-order", "swapping maximin and minimax gives this answer"},
}};

}  // namespace

Words hints(Game game, const Position& position, std::string_view actual) {
  Words found;
  const Wide truth = theorem_answer(game, position);
  if (actual == answer_text(game, truth)) return found;
  if (actual == to_string(static_cast<std::int32_t>(truth)) && !info(game).boolean) {
    return {"this is the right answer wrapped to 32 bits"};
  }
  for (const Mistake& mistake : mistakes) {
    for (const Solver& solver : all_solvers()) {
      if (solver.name != mistake.mutant || solver.game != game || solver.cost(position) > reference_reach) continue;
      if (answer_text(game, solver.solve(position).value) == actual) found.emplace_back(mistake.hint);
    }
  }
  return found;
}

}  // namespace stonecheck
