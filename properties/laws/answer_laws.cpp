// Laws that know the exact answer.

#include <stonecheck/properties/laws/laws.hpp>

namespace stonecheck {
namespace {

// The reference plays the game by its rules, which is the definition of the answer.
Verdict agrees_with_reference(const Position& position, Probe& probe) {
  return probe.expect(position, probe.by_reference());
}

// For rows: growth is fusion backwards, so the fusion and valley laws give the margin.
// For heaps, Bouton: every move unbalances balanced columns, and some move balances unbalanced ones.
Verdict agrees_with_theorem(const Position& position, Probe& probe) {
  return probe.expect(position, probe.by_theorem());
}

}  // namespace

std::vector<Law> answer_laws() {
  return {
      {"agrees-with-reference", "The answer equals that of minimax over the literal rules", every_game,
       agrees_with_reference, Basis::reference},
      {"planted-answer",
       "A row grown from a valley, by replacing any x with x+p, x+p+q, x+q, keeps the valley's margin", row_games,
       agrees_with_theorem, Basis::theorem},
      {"binary-columns", "First loses exactly when each binary column of the heaps has an even number of ones",
       heap_games, agrees_with_theorem, Basis::theorem},
  };
}

}  // namespace stonecheck
