#include <algorithm>
#include <stonecheck/properties/core/game_spec.hpp>
#include <stonecheck/properties/schema/board.hpp>
#include "properties/findings/explain/explain.hpp"
#include "properties/support/text.hpp"

namespace stonecheck {

Words hints(Game game, const Position& position, std::string_view expected, std::string_view actual) {
  Words found;
  if (actual == expected) return found;
  const std::optional<Wide> right = parse_integer(expected);
  if (right && actual == to_string(static_cast<std::int32_t>(*right))) {
    return {"this is the right answer wrapped to 32 bits"};
  }
  for (const Solver& mutant : spec_of(game).solvers) {
    if (mutant.hint.empty() || mutant.cost(position) > reference_reach) continue;
    if (answer_text(game, answer_in(mutant.solve(position))) == actual) found.push_back(mutant.hint);
  }
  if (!found.empty() || !right || !is_reached_by_play(schema_of(game))) return found;
  if (actual == to_string(-*right))
    return {"this has the other sign; an engine's score, and a board's result(), are for the player to move"};
  if (actual == to_string(std::clamp<Wide>(*right, -1, 1)))
    return {"this has the right sign; for an engine that tells only who wins, use winner_subject"};
  return found;
}

}  // namespace stonecheck
