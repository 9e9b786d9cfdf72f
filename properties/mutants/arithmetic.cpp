// The right algorithm in the wrong numbers. Wrapping is spelt out as a conversion, so none of it is undefined.

#include <stonecheck/properties/mutants/mutants.hpp>

namespace stonecheck {
namespace {

template <class Narrow>
Wide margin_in(Row a) {
  using Exact = std::conditional_t<std::is_floating_point_v<Narrow>, Narrow, Wide>;
  const auto less = [](std::int64_t coin, Narrow lead) { return static_cast<Narrow>(static_cast<Exact>(coin) - lead); };
  return static_cast<Wide>(by_intervals<Narrow>(a.size(), [&](std::size_t i, std::size_t j, Narrow x, Narrow y) {
    return std::max(less(a[i], x), less(a[j], y));
  }));
}

Wide narrows_by_largest_cell(Row a) {
  const bool cells_fit = std::all_of(a.begin(), a.end(), [](Wide cell) { return magnitude(cell) <= INT32_MAX; });
  return cells_fit ? margin_in<std::int32_t>(a) : coin_margin(a);
}

Wide negates_in_64_bits(Row a) {
  Cells negated;
  for (const Wide cell : a) negated.push_back(static_cast<std::int64_t>(-cell));
  return (sum_of(a) + coin_margin(negated)) / 2;
}

Wide stops_at(std::int64_t marker, Row a) { return coin_margin(Row(a.begin(), std::find(a.begin(), a.end(), marker))); }

}  // namespace

std::vector<Solver> arithmetic_mutants() {
  constexpr Game margin = Game::coin_margin;
  const Cost table = quadratic(2);
  return {
      mutant("int16", margin, "Keeps its table in 16 bits", on_row(margin_in<std::int16_t>), table),
      mutant("int32", margin, "Keeps its table in 32 bits", on_row(margin_in<std::int32_t>), table),
      mutant("int64", margin, "Keeps its table in 64 bits", on_row(margin_in<std::int64_t>), table),
      mutant("unsigned", margin, "Keeps its table unsigned", on_row(margin_in<std::uint64_t>), table),
      mutant("float", margin, "Keeps its table in floats", on_row(margin_in<float>), table),
      mutant("double", margin, "Keeps its table in doubles", on_row(margin_in<double>), table),
      mutant("narrow-by-largest-cell", margin, "Uses 32 bits whenever each cell fits", on_row(narrows_by_largest_cell),
             table),
      mutant("int32-sum", Game::coin_row, "Sums the row in 32 bits",
             on_row([](Row a) { return (static_cast<std::int32_t>(sum_of(a)) + coin_margin(a)) / 2; })),
      mutant("int32-verdict", Game::predict_winner, "Tests the sign of a 32-bit margin",
             on_row([](Row a) { return static_cast<std::int32_t>(coin_margin(a)) >= 0; })),
      mutant("halves-separately", Game::coin_row, "Computes S / 2 + M / 2",
             on_row([](Row a) { return sum_of(a) / 2 + coin_margin(a) / 2; })),
      mutant("modulo", Game::coin_row, "Reduces the total modulo 10^9 + 7",
             on_row([](Row a) { return coin_row(a) % 1'000'000'007; })),
      mutant("vii-negates-minimum", Game::stone_game_vii, "Negates the lowest 64-bit value",
             on_row(negates_in_64_bits)),
      mutant("int-min-marker", margin, "Takes INT_MIN for the end of the row",
             on_row([](Row a) { return stops_at(INT32_MIN, a); })),
      mutant("infinity-marker", margin, "Takes 0x3f3f3f3f for the end of the row",
             on_row([](Row a) { return stops_at(0x3f3f3f3f, a); })),
  };
}

}  // namespace stonecheck
