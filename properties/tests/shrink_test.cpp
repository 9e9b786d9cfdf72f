#include <stonecheck/properties/drivers/random.hpp>
#include <stonecheck/properties/shrink/shrink.hpp>
#include <stonecheck/properties/tests/support.hpp>

namespace stonecheck {
namespace {

TEST(Order, IsLengthThenWeightThenCellByCell) {
  const std::vector<Position> rising{{{9}},    {{0, 0}},  {{0, 1}}, {{0, -1}},
                                     {{1, 0}}, {{-1, 0}}, {{0, 2}}, {{0, INT64_MIN}}};
  for (std::size_t i = 0; i < rising.size(); ++i) {
    for (std::size_t j = 0; j < rising.size(); ++j) EXPECT_EQ(smaller(rising[i], rising[j]), i < j) << i << ", " << j;
  }
}

TEST(Shrink, StaysInsideTheDomain) {
  const Domain domain{{2, 500}, {3, 500}, Parity::even, Parity::odd};
  const auto fails = [&](const Position& row) {
    EXPECT_TRUE(contains(domain, row)) << compact_text(row);
    return row.size() > 2;
  };
  EXPECT_EQ(shrink({{400, 7, 90, 33, 12, 5}}, domain, fails).position.cells, (Cells{3, 3, 3, 4}));
}

TEST(Shrink, FindsTheLengthAtWhichAFaultStartsInFewTries) {
  const Position start = random_cases(Game::coin_margin, {{200'000, 200'000}}, 1, 1).front().position;
  const Shrunk shrunk = shrink(start, {}, [](const Position& row) { return row.size() >= 70'001; });
  EXPECT_TRUE(shrunk.position.cells == Cells(70'001)) << compact_text(shrunk.position);
  EXPECT_LT(shrunk.tries, 60 * std::bit_width(start.size()));
}

TEST(Shrink, KeepsTheBestSoFarWhenStopped) {
  const Position start{Cells(100, 77)};
  Position last;
  const auto fails = [&](const Position& row) {
    if (last.size() > 0) throw Interrupted();
    if (row.size() >= 40) last = row;
    return row.size() >= 40;
  };
  const Shrunk interrupted = shrink(start, {}, fails);
  EXPECT_EQ(interrupted.position, last);
  EXPECT_FALSE(interrupted.finished);

  const Shrunk cut_short = shrink(start, {}, [](const Position& row) { return row.size() >= 40; }, {.tries = 3});
  EXPECT_EQ(cut_short.tries, 3U);
  EXPECT_FALSE(cut_short.finished);
}

TEST(Shrink, EndsOnOneRowFromAnyRandomStart) {
  Verification verification = verification_of({solver_named(Game::coin_margin, "mutant/greedy")});
  verification.profile = {"random", 0, {1, 0, 0, 0}};
  for (verification.seed = 1; verification.seed <= 20; ++verification.seed) {
    EXPECT_EQ(verify(verification).findings.at(0).position.cells, (Cells{0, 1, 0, 0})) << verification.seed;
  }
}

}  // namespace
}  // namespace stonecheck
