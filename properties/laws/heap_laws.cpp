#include <stonecheck/properties/laws/laws.hpp>

#include <algorithm>

namespace stonecheck {
namespace {

Position with_heap(Position heaps, std::size_t at, std::int64_t size) {
  heaps.cells.insert(heaps.cells.begin() + static_cast<std::ptrdiff_t>(at), size);
  return heaps;
}

// The rules never mention where a heap stands.
Verdict heap_order(const Position& heaps, Probe& probe) {
  if (heaps.size() < 2) return skip();
  Position moved = heaps;
  std::swap(moved.cells.front(), moved.cells[1 + probe.choose(heaps.size() - 1)]);
  return moved == heaps ? skip() : probe.expect(moved, probe.solve(heaps));
}

// An empty heap offers no move.
Verdict empty_heap(const Position& heaps, Probe& probe) {
  return probe.expect(with_heap(heaps, probe.choose(heaps.size() + 1), 0), probe.solve(heaps));
}

// The winner of the other heaps answers each move in one of the pair by the same move in the other.
Verdict equal_pair(const Position& heaps, Probe& probe) {
  const auto size = static_cast<std::int64_t>(1 + probe.choose(std::size_t{1} << (1 + probe.choose(40))));
  return probe.expect(with_heap(with_heap(heaps, heaps.size(), size), 0, size), probe.solve(heaps));
}

// The definition of a won position. With no move left, the mover has won only in misere play.
Verdict won_by_a_move(const Position& heaps, Probe& probe) {
  const auto moves_in = [&](std::int64_t heap) {
    return probe.game() == Game::take_three ? std::min<std::int64_t>(heap, 3) : heap;
  };
  Wide moves = 0;
  for (const std::int64_t heap : heaps.cells) moves += moves_in(heap);
  if (moves > 64 || heaps.size() > 64) return skip();
  bool won = moves == 0 && probe.game() == Game::misere_nim;
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    Position after = heaps;
    for (std::int64_t take = 1; take <= moves_in(heaps.cells[i]) && !won; ++take) {
      after.cells[i] = heaps.cells[i] - take;
      won = probe.solve(after) == 0;
    }
  }
  return probe.expect(heaps, won ? 1 : 0);
}

}  // namespace

std::vector<Law> heap_laws() {
  return {
      {"heap-order", "The order of the heaps is irrelevant", heap_games, heap_order},
      {"empty-heap", "An empty heap changes nothing", heap_games, empty_heap},
      {"equal-pair", "In normal play, two more equal heaps change nothing", games_of(Game::nim, Game::take_three),
       equal_pair},
      {"won-by-a-move", "A position is won exactly when some move leads to a lost one", heap_games, won_by_a_move},
  };
}

}  // namespace stonecheck
