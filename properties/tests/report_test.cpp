#include "properties/findings/report/report.hpp"
#include "properties/tests/support.hpp"

namespace stonecheck {
namespace {

TEST(Play, OfCoinsShowsEachMoveAndItsAlternative) {
  EXPECT_EQ(explain_play(Game::coin_row, {{1, 3, 1}}),
            R"(Optimal play ("if left" and "if right" are first's final lead after that move):
  move  player  row    takes    first  second  if left  if right
     1  first   1 3 1  left  1      1       0       -1        -1
     2  second  . 3 1  left  3      1       3       -1         3
     3  first   . . 1  left  1      2       3       -1        -1
)");
  EXPECT_TRUE(mentions(explain_play(Game::stone_game_vii, {{5, 3, 1, 4, 2}}),
                       "5  first   . . . 4 .  left  4     18      12        6         6\n"));
}

TEST(Play, OfHeapsNamesTheWinnerAndTheWinningMoves) {
  EXPECT_EQ(explain_play(Game::nim, {{1, 2}}), R"(Optimal play (first wins):
  move  player  heaps  takes
     1  first   1 2    1 from heap 2
     2  second  1 1    1 from heap 1
     3  first   0 1    1 from heap 2
First's choices (every winning one comes first):
  take 1 from heap 2  wins
  take 1 from heap 1  loses
  take 2 from heap 2  loses
)");
  EXPECT_TRUE(mentions(explain_play(Game::take_three, {{4}}), "Optimal play (second wins)"));
  EXPECT_FALSE(mentions(explain_play(Game::take_three, {{4}}), "take 4"));
  EXPECT_EQ(explain_play(Game::misere_nim, {{0}}), "No stone is left, so first wins.\n");
  EXPECT_EQ(explain_play(Game::nim, {Cells(30, 1)}), "With optimal play, second wins.\n");
}

TEST(Play, OfAMatrixShowsBothValues) {
  EXPECT_EQ(explain_play(Game::maximin, {{3, 0, 1, 2}, 2}),
            R"(The largest row minimum is 1 and the smallest column maximum 2: there is no saddle point.
                    row min
  row 1       3  0        0
  row 2       1  2        1
  column max  3  2
)");
  EXPECT_TRUE(mentions(explain_play(Game::minimax, {{3, 2, 1, 0}, 2}), "there is a saddle point"));
}

TEST(Play, OfAnyOtherGameComesFromItsRules) {
  EXPECT_EQ(explain_play(game_named("stone-game-ii"), {{2, 7, 9, 4, 4}}), R"(Optimal play (first's final lead is -6):
  move  player  plays              first  second
     1  first   1 pile, so M = 1       2       0
     2  second  2 piles, so M = 2      2      16
     3  first   2 piles, so M = 2     10      16
First's choices:
  1 pile, so M = 1   first's final lead is -6
  2 piles, so M = 2  first's final lead is -8
)");
  EXPECT_EQ(explain_play(game_named("subtraction"), {{1, 2}, 0, {}, {2}}), R"(Optimal play (first wins):
  move  player  plays
     1  first   2, leaving 0
First's choices:
  1, leaving 1  second wins
  2, leaving 0  first wins
)");
  const Game two_rows = game_named("stone-game-vi");
  EXPECT_TRUE(mentions(explain_play(two_rows, {{1, 3}, 0, {2, 1}}), "1  first   stone 2 (3 / 1)      3       0\n"));
  EXPECT_TRUE(mentions(explain_play(two_rows, {Cells(40), 0, Cells(40)}), "first ends with a lead of 0"));
  EXPECT_TRUE(mentions(explain_play(game_named("game-of-sum"), {Cells(1000)}), "too large"));
}

TEST(Description, ShowsEveryPartOfAFinding) {
  Finding finding{.game = "coin-margin",
                  .solver = "mine",
                  .law = "symmetry",
                  .position = {{0, 1, 0, 0}},
                  .expected = "1",
                  .actual = "-1",
                  .earlier = {{{7, 7}}, {{8}}},
                  .note = "A note.",
                  .also = {"mine on coin-row"}};
  EXPECT_TRUE(mentions(describe(finding), R"(wrong-answer: mine on coin-margin
  law       symmetry: Reversing the row keeps the answer
  after     7 7
            8
  position  0 1 0 0
  expected  1
  actual    -1
  hint      greedy play, always taking the larger end, gives this answer
  hint      the same process answered what is under `after` first; look for what that leaves behind
  also      mine on coin-row
  note      A note.

  Optimal play)"));
  finding.calls = {{Question::answer, {{1, 2}}, {5}}, {Question::line, {{3}}, {0, {1}}}};
  EXPECT_TRUE(mentions(describe(finding), "  asked     1 2 -> 5\n            3 -> the line R\n"));
  EXPECT_TRUE(mentions(to_json(Report{.findings = {finding}}), R"("also":["mine on coin-row"])"));
}

TEST(Description, ShowsWhereTwoLongWordsPart) {
  const std::string start(5000, 'W');
  const std::string text = describe(
      {.game = "subtraction", .position = {{1}, 0, {}, {9}}, .expected = start + "WL", .actual = start + "LL"});
  EXPECT_TRUE(mentions(text, "position  heap=9; 1\n"));
  EXPECT_TRUE(mentions(text, "actual    ..." + std::string(30, 'W') + "LL (from letter 4,971 of 5,002)\n"));
}

TEST(AsTest, AssertsTheFindingOfEachOrigin) {
  Finding finding{
      .game = "stone-game-vi", .solver = "mutant/\"x", .law = "stone-order", .position = {{1, 2}, 0, {3, 4}}};
  EXPECT_TRUE(mentions(to_gtest(finding), R"() {
  const stonecheck::Position position{stonecheck::Cells{1, 2}, 0, stonecheck::Cells{3, 4}, stonecheck::Cells{}};
  EXPECT_TRUE(stonecheck::holds("stone-game-vi", "mutant/\"x", "stone-order", position));
}
)"));
  finding.origin = Origin::library;
  EXPECT_TRUE(mentions(to_gtest(finding), "EXPECT_TRUE(stonecheck::holds(subject, \"stone-order\", position));"));
  finding.origin = Origin::program;
  finding.program = {"some-problem", "a.py"};
  EXPECT_TRUE(mentions(to_gtest(finding), "EXPECT_TRUE(stonecheck::stays_fixed(\n      \"{\""));
  EXPECT_TRUE(mentions(to_gtest(finding), "some-problem"));
}

}  // namespace
}  // namespace stonecheck
