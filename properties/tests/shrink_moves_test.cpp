// Each move of the shrinker, alone. In a whole shrink another move often makes up for a broken one, at a cost in tries
// that a slow solver cannot pay.

#include "properties/engine/shrink/search.hpp"
#include "properties/engine/shrink/sequence.hpp"
#include "properties/tests/support.hpp"

namespace stonecheck {
namespace {

using Offers = std::vector<std::pair<Cells, Cells>>;

/// That from each first row, the move offers the second. Nothing else fails, so there is no way round.
void expect_offers(void (*move)(Search&), const Offers& offers) {
  for (const auto& offer : offers) {
    const Fails only_the_second = [&](const Position& at) { return at.cells == offer.second; };
    Search search({offer.first}, row_schema({{0, 100}, {-1000, 1000}}), only_the_second, {});
    search.run({move});
    EXPECT_EQ(search.best().cells, offer.second) << "from " << joined(offer.first, " ");
  }
}

TEST(ShrinkMoves, FlattenARange) {
  expect_offers(
      flatten_ranges,
      {{{5, 6, 7, 8}, {0, 0, 0, 0}}, {{5, 6, 7, 8}, {5, 6, 0, 0}}, {{5, 6, 7}, {0, 6, 7}}, {{5, 6, 7}, {5, 6, 0}}});
}

TEST(ShrinkMoves, RescaleAllCells) {
  const Cells start{40, -8, 100};
  expect_offers(rescale, {{start, {1, 0, 2}},
                          {start, {0, -1, 1}},
                          {start, {1, 1, 1}},
                          {start, {0, -48, 60}},
                          {{90, 80, 100}, {10, 0, 20}},
                          {{90, 80, 100}, {-10, -20, 0}},
                          {start, {20, -4, 50}},
                          {start, {2, 0, 6}},
                          {{-7, 90}, {7, -90}}});
}

TEST(ShrinkMoves, LowerOneCellOrEqualOnes) {
  expect_offers(
      lower_cells,
      {{{77, 9, 77}, {0, 9, 0}}, {{77, 9, 77}, {1, 9, 1}}, {{77, 9, 77}, {77, 9, 45}}, {{-77}, {-73}}, {{-77}, {77}}});
  for (const std::int64_t beside_a_power : {31, -31, 32, -32, 33, -33}) {
    expect_offers(lower_cells, {{{5, 900}, {5, beside_a_power}}});
  }
}

TEST(ShrinkMoves, MoveACellToTheRight) {
  expect_offers(move_cells, {{{9, 8, 7, 6}, {6, 7, 8, 9}}, {{9, 0, 0, 5, 0}, {5, 0, 0, 9, 0}}, {{9, 5, 0}, {5, 9, 0}}});
}

TEST(ShrinkMoves, TradeBetweenTwoCells) {
  expect_offers(
      trade_between_cells,
      {{{50, 7, 20}, {34, 7, 36}}, {{50, 7, 20}, {42, 7, 12}}, {{-50, 0}, {-18, 32}}, {{9, 50, 0}, {9, 49, 1}}});
}

TEST(ShrinkMoves, MergeNeighboursOrDropAnyTwoCells) {
  const Cells start{10, 200, 3, 40, 500};
  expect_offers(try_own_shrinks, {{start, {-187, 40, 500}},
                                  {start, {10, 200, 463}},
                                  {start, {210, 3, 40, 500}},
                                  {start, {10, 200, 3, -460}},
                                  {start, {200, 40, 500}},
                                  {start, {200, 3, 40}},
                                  {start, {10, 200, 40}}});
}

TEST(ShrinkMoves, StartAfreshFromExtremeOrLightCells) {
  const Cells start{17, 400, -30, 5, 6};
  expect_offers(try_extremes, {{start, {-1000}}, {start, {400, -30}}, {start, {1, 0, 1000, -1000}}});
  expect_offers(try_few_lightest, {{start, {}}, {start, {-3}}, {start, {0, 0, 0, 1, 0}}});
  expect_offers(try_lightest, {{start, {999}}, {start, {3, -4, 2}}, {start, {1, 0, 2, 0, 1}}});
}

TEST(ShrinkMoves, KeepTheCellsOfTwoRowsPaired) {
  const auto has_the_pair = [](const Position& at) {
    const auto found = std::find(at.cells.begin(), at.cells.end(), 701);
    return found != at.cells.end() && at.second[found - at.cells.begin()] == 902;
  };
  const Position start{{30, 1, 701, 7}, 0, {1, 2, 902, 4}};
  const Schema schema = parse_limits("n in 0..9; a[n] in 0..1000; b[n] in 0..1000");
  EXPECT_EQ(compact_text(shrink(start, schema, has_the_pair).position), "701 / 902");
}

TEST(ShrinkMoves, DropEveryNeedlessCaseButNeverAll) {
  const Position culprit{{4}};
  Sequence best{{{1}}, {{2}}, {{3}}, culprit, {{5}}, {{6}}};
  const auto fails = [&](const Sequence& cases) {
    EXPECT_FALSE(cases.empty());
    if (has(cases, culprit)) best = cases;
    return has(cases, culprit);
  };
  drop_cases(best, fails, 60);
  EXPECT_EQ(best, Sequence{culprit});
}

}  // namespace
}  // namespace stonecheck
