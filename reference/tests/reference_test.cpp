#include <gtest/gtest.h>
#include <stonecheck/reference/reference.hpp>

#include <random>

namespace stonecheck::reference {
namespace {

using Cells = std::vector<std::int64_t>;

Integer lead(Rules rules, const Cells& cells, std::size_t columns = 0) {
  return exhaustive({rules, cells, columns}).lead();
}

Cells random_cells(std::mt19937_64& random, std::size_t length) {
  const auto shift = std::array{0, 32, 62}[random() % 3];
  Cells cells(length);
  for (auto& cell : cells) cell = static_cast<std::int64_t>(random()) >> shift;
  return cells;
}

TEST(Exhaustive, MatchesWorkedPositions) {
  EXPECT_EQ(lead(Rules::keep_coin, {}), 0);
  EXPECT_EQ(lead(Rules::keep_coin, {10, 80, 90, 30}), 10);
  EXPECT_EQ(lead(Rules::keep_coin, {1, 3, 1}), -1);
  EXPECT_EQ(exhaustive({Rules::keep_coin, Cells{8, 15, 3, 7}}).first, 22);
  EXPECT_EQ(lead(Rules::keep_coin, {INT64_MAX, INT64_MIN}), Integer{UINT64_MAX});
  EXPECT_EQ(lead(Rules::score_rest, {5, 3, 1, 4, 2}), 6);
  EXPECT_EQ(lead(Rules::score_rest, {7, 90, 5, 1, 100, 10, 10, 2}), 122);
  EXPECT_EQ(lead(Rules::nim, {1, 2, 3}), -1);
  EXPECT_EQ(lead(Rules::nim, {4}), 1);
  EXPECT_EQ(lead(Rules::take_three, {4}), -1);
  EXPECT_EQ(lead(Rules::misere_nim, {1}), -1);
  EXPECT_EQ(lead(Rules::misere_nim, {1, 1}), 1);
  EXPECT_EQ(lead(Rules::row_first, {3, 0, 9, 1, 5, 2}, 3), 1);
  EXPECT_EQ(lead(Rules::column_first, {3, 0, 9, 1, 5, 2}, 3), 3);
}

TEST(Memoised, MatchesExhaustiveUnderEveryRuleSet) {
  std::mt19937_64 random(1);
  for (std::size_t round = 0; round < 200; ++round) {
    const Cells row = random_cells(random, round % 10);
    const std::size_t columns = 1 + round % 4;
    const Cells matrix = random_cells(random, columns * (1 + round % 3));
    const Cells heaps{static_cast<std::int64_t>(round % 6), static_cast<std::int64_t>(round / 6 % 3),
                      static_cast<std::int64_t>(round / 18 % 2)};
    for (const Match& match : {Match{Rules::keep_coin, row}, Match{Rules::score_rest, row}, Match{Rules::nim, heaps},
                               Match{Rules::misere_nim, heaps}, Match{Rules::take_three, heaps},
                               Match{Rules::row_first, matrix, columns}, Match{Rules::column_first, matrix, columns}}) {
      ASSERT_EQ(memoised(match).lead(), exhaustive(match).lead()) << round;
    }
  }
}

TEST(Memoised, ReachesFiveThousandCoins) { EXPECT_EQ(memoised({Rules::keep_coin, Cells(5000, 3)}).first, 7500); }

TEST(Memoised, ShowsWhereALineGoesWrong) {
  const std::vector<Integer> expected{1, -1, -1, -1, -1};
  EXPECT_TRUE(leads_along({Rules::keep_coin, Cells{1, 1, 3, 2}}, {false, false, true, true}) == expected);
}

TEST(StrategicForm, HasASaddleAtTheValueOfTheTree) {
  std::mt19937_64 random(2);
  for (std::size_t round = 0; round < 120; ++round) {
    const Cells row = random_cells(random, round % (strategic_form_limit + 1));
    for (const Rules rules : {Rules::keep_coin, Rules::score_rest}) {
      const StrategicValue value = strategic_form({rules, row});
      ASSERT_EQ(value.maximin, lead(rules, row));
      ASSERT_EQ(value.minimax, value.maximin);
    }
  }
}

}  // namespace
}  // namespace stonecheck::reference
