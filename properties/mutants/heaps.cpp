#include <stonecheck/properties/mutants/mutants.hpp>

#include <numeric>

namespace stonecheck {
namespace {

std::int64_t nim_sum(Row heaps) {
  return std::accumulate(heaps.begin(), heaps.end(), std::int64_t{0}, std::bit_xor<>());
}

bool counts_empty_heaps(Row heaps) {
  const bool all_small = std::all_of(heaps.begin(), heaps.end(), [](std::int64_t heap) { return heap <= 1; });
  return all_small ? heaps.size() % 2 == 0 : nim(heaps);
}

bool modulo_three(Row heaps) {
  std::int64_t sum = 0;
  for (const std::int64_t heap : heaps) sum ^= heap % 3;
  return sum != 0;
}

std::optional<HeapMove> from_largest_heap(Row heaps) {
  if (!nim(heaps)) return std::nullopt;
  const auto largest = std::max_element(heaps.begin(), heaps.end());
  return HeapMove{static_cast<std::size_t>(largest - heaps.begin()), *largest - (*largest ^ nim_sum(heaps))};
}

}  // namespace

std::vector<Solver> heap_mutants() {
  return {
      mutant("nim-by-sum", Game::nim, "Looks at the parity of the sum",
             on_row([](Row a) { return sum_of(a) % 2 == 1; })),
      mutant("nim-or", Game::nim, "Uses OR for XOR", on_row([](Row a) { return weight(a) != 0; })),
      mutant("nim-int32", Game::nim, "Keeps the XOR in 32 bits",
             on_row([](Row a) { return static_cast<std::int32_t>(nim_sum(a)) != 0; })),
      mutant("nim-skips-first-heap", Game::nim, "Starts its loop at 1",
             on_row([](Row a) { return !a.empty() && nim(a.subspan(1)); })),
      with(mutant("nim-largest-heap", Game::nim, "Always moves in the largest heap", on_row(nim)), Question::move,
           move_from(from_largest_heap)),
      mutant("misere-as-normal", Game::misere_nim, "Ignores the misere rule", on_row(nim)),
      mutant("misere-reversed", Game::misere_nim, "Flips every outcome", on_row([](Row a) { return !nim(a); })),
      mutant("misere-counts-empty-heaps", Game::misere_nim, "Counts empty heaps as ones", on_row(counts_empty_heaps)),
      mutant("take-three-modulo-3", Game::take_three, "Reduces heaps modulo 3", on_row(modulo_three)),
      mutant("take-three-pooled", Game::take_three, "Pools the heaps",
             on_row([](Row a) { return sum_of(a) % 4 != 0; })),
  };
}

}  // namespace stonecheck
