// Faults that random generation cannot be expected to find: they hinge on one arbitrary value, or leave the answer
// right. The fuzzer finds the first kind by tracing comparisons, and the second by its sanitizers.

#include <stonecheck/properties/mutants/mutants.hpp>

namespace stonecheck {
namespace {

template <std::int64_t Marker>
Cells without(Row cells) {
  Cells kept;
  for (const std::int64_t cell : cells) {
    if (cell != Marker) kept.push_back(cell);
  }
  return kept;
}

Wide reads_before_start(Row a) {
  const Cells copy(a.begin(), a.end());
  if (copy.size() == 3) {
    const volatile std::int64_t* start = copy.data();
    const volatile std::ptrdiff_t before = -1;
    [[maybe_unused]] const std::int64_t unused = start[before];
  }
  return coin_margin(copy);
}

Solver needle(const std::string& name, Game game, const std::string& mistake, const Ask& solve) {
  Solver solver = mutant("needle-" + name, game, mistake, solve);
  solver.role = Role::needle;
  return solver;
}

}  // namespace

std::vector<Solver> needles() {
  return {
      needle("coin", Game::coin_margin, "Takes the coin 7340981265019283 for an empty slot",
             on_row([](Row a) { return coin_margin(without<7'340'981'265'019'283>(a)); })),
      needle("stone", Game::stone_game_vii, "Takes the stone -918273645 for an empty slot",
             on_row([](Row a) { return stone_game_vii(without<-918'273'645>(a)); })),
      needle("heap", Game::nim, "Takes the heap 1592653589 for an empty slot",
             on_row([](Row a) { return nim(without<1'592'653'589>(a)); })),
      needle("reads-before-start", Game::coin_margin, "Reads index -1 of three coins, and still answers right",
             on_row(reads_before_start)),
  };
}

}  // namespace stonecheck
