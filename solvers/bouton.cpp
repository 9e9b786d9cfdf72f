// Bouton's theorem: the mover loses exactly when the heaps' XOR is zero. Where at most three may be taken, a heap
// counts as its size mod 4. Misere play differs only once no heap exceeds 1, where the outcome flips.

#include <stonecheck/solvers/bouton.hpp>

#include <stdexcept>

namespace stonecheck {
namespace {

std::int64_t worth(HeapRules rules, std::int64_t heap) { return rules == HeapRules::take_three ? heap % 4 : heap; }

struct Heaps {
  std::int64_t nim_sum = 0;
  std::size_t above_one = 0;
};

Heaps summarise(HeapRules rules, Row heaps) {
  Heaps summary;
  for (const std::int64_t heap : heaps) {
    if (heap < 0) throw std::invalid_argument("a heap cannot be negative");
    summary.nim_sum ^= worth(rules, heap);
    if (heap > 1) ++summary.above_one;
  }
  return summary;
}

}  // namespace

bool first_wins(HeapRules rules, Row heaps) {
  const Heaps summary = summarise(rules, heaps);
  const bool flipped = rules == HeapRules::misere_nim && summary.above_one == 0;
  return (summary.nim_sum != 0) != flipped;
}

std::optional<HeapMove> winning_move(HeapRules rules, Row heaps) {
  const Heaps summary = summarise(rules, heaps);
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    const std::int64_t before = worth(rules, heaps[i]);
    std::int64_t after = before ^ summary.nim_sum;
    const bool others_are_small = summary.above_one == (before > 1 ? 1 : 0);
    if (rules == HeapRules::misere_nim && others_are_small) after ^= 1;
    if (after < before) return HeapMove{i, before - after};
  }
  return std::nullopt;
}

}  // namespace stonecheck
