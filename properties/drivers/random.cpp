// RapidCheck draws the recipe (a shape, a length, a range of values and a seed), and the shape writes the cells.
// Drawing each cell would allocate a shrink tree that the common shrinker never uses.

#include <rapidcheck.h>
#include <stonecheck/properties/drivers/random.hpp>
#include <stonecheck/properties/drivers/shapes.hpp>

#include <array>
#include <bit>

namespace stonecheck {
namespace {

namespace gen = rc::gen;

/// Both ends are included. At the nominal size, which is all that is used here, inRange is uniform.
rc::Gen<std::int64_t> between(std::int64_t low, std::int64_t high) { return gen::inRange(low, high + 1); }

/// Any length, with more of the short, of the longest, and of those beside a vector width or a block size.
rc::Gen<std::int64_t> lengths(Interval range) {
  std::vector<std::int64_t> seams{range.high};
  for (std::int64_t power = 2; power <= range.high; power *= 2) {
    for (const std::int64_t seam : {power, 3 * power}) {
      for (std::int64_t length = seam - 1; length <= seam + 1; ++length) {
        if (range.contains(length)) seams.push_back(length);
      }
    }
  }
  return gen::weightedOneOf<std::int64_t>({{3, between(range.low, range.low + (range.high - range.low) / 6)},
                                           {2, between(range.low, range.high)},
                                           {2, gen::elementOf(seams)},
                                           {1, gen::just(range.high)}});
}

/// Values of up to some number of bits, with or without negative ones. arbitrary<int64_t> never gives an extreme.
rc::Gen<Interval> palettes(Interval allowed) {
  const Wide base = allowed.clamp(0);
  const auto widest = static_cast<std::uint64_t>(std::max(allowed.high - base, base - allowed.low));
  const std::int64_t most_bits = std::clamp<std::int64_t>(std::bit_width(widest), 1, 63);
  const auto bits =
      gen::weightedOneOf<std::int64_t>({{3, between(1, 3)},
                                        {3, between(1, most_bits)},
                                        {1, between(std::max<std::int64_t>(1, most_bits - 12), most_bits)},
                                        {1, gen::just(most_bits)}});
  return gen::apply(
      [allowed, base](std::int64_t width, std::int64_t signs) {
        const Wide size = Wide{1} << width;
        return Interval{allowed.clamp(signs < 2 ? base : base - size),
                        allowed.clamp(signs == 5 ? base : base + size - 1)};
      },
      bits, between(0, 5));
}

}  // namespace

std::vector<Case> random_cases(Game game, const Domain& domain, std::uint64_t seed, std::size_t count) {
  std::vector<Case> cases;
  if (domain.length.empty() || domain.values.empty()) return cases;
  const auto build = [&](std::int64_t shape, std::int64_t length, Interval values, std::int64_t cell_seed) {
    Dice dice(cell_seed);
    Position position{all_shapes()[shape].build(dice, length, values)};
    if (info(game).boolean && dice.one_in(3)) balance(dice, game, position.cells);
    if (info(game).board == Board::matrix) {
      const std::size_t side = 1 + dice.below(std::size_t{2} << (std::bit_width(position.size()) / 2));
      position.columns = dice.one_in(2) ? side : std::max<std::size_t>(position.size() / side, 1);
    }
    return std::pair(fit(domain, std::move(position)), shape);
  };
  const auto generator = gen::apply(build, between(0, std::ssize(all_shapes()) - 1), lengths(domain.length),
                                    palettes(domain.values), between(0, INT64_MAX - 1));
  rc::Random random(seed);
  for (std::size_t tries = 0; cases.size() < count && tries < 20 * count; ++tries) {
    auto [position, shape] = generator(random.split(), rc::kNominalSize).value();
    if (position) cases.push_back({std::move(*position), shape});
  }
  return cases;
}

}  // namespace stonecheck
