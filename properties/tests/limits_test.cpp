#include "properties/schema/limits.hpp"
#include <stonecheck/properties/support/errors.hpp>
#include "properties/schema/reader.hpp"
#include "properties/support/names.hpp"
#include "properties/tests/support.hpp"

namespace stonecheck {
namespace {

std::string refusal_of_limits(std::string_view line) {
  try {
    parse_limits(line);
  } catch (const BadInput& error) {
    return error.what();
  }
  return "accepted";
}

TEST(LimitsLine, GivesTheDomain) {
  const auto text = [](std::string_view line) { return to_text(parse_limits(line)); };
  EXPECT_EQ(text("n in 2..1000 step 2; a[n] in -5..1e6"), "2..1000 cells (an even number), values -5..1000000");
  EXPECT_EQ(text("n in 1..1e5; a[n] in 1..100; b[n] in 1..9"),
            "1..100000 cells, values 1..100, and a second row of values 1..9");

  const Schema sticks = parse_limits("n in 1..1e6; k in 1..100; p[k] in 1..n distinct has 1");
  EXPECT_TRUE(contains(sticks, {.cells = {3, 1}, .parameters = {3}}));
  for (const Cells& moves : {Cells{4, 1}, Cells{3, 2}, Cells{1, 1}})
    EXPECT_FALSE(contains(sticks, {.cells = moves, .parameters = {3}}));

  const Schema stones = parse_limits("n in 1..100; k in 1..1e5; a[n] in 1..k ascending");
  EXPECT_EQ(fit(stones, {.cells = {9, 2, 2, 7, 7}, .parameters = {3}}),
            (Position{.cells = {1, 2, 3}, .parameters = {3}}));
}

TEST(LimitsLine, AnyNumberMayHaveAStep) {
  const Schema domain = parse_limits("n in 3..100 step 3; k in -1..99 step 5; a[n] in 1..9");
  EXPECT_EQ(to_text(domain), "k in -1..99 in steps of 5, 3..100 cells in steps of 3, values 1..9");
  EXPECT_EQ(fit(domain, {.cells = Cells(8, 1), .parameters = {13}}),
            (Position{.cells = Cells(6, 1), .parameters = {9}}));
  EXPECT_FALSE(contains(domain, {.cells = Cells(4, 1), .parameters = {9}}));
  EXPECT_FALSE(contains(narrowed(domain, {}), {.cells = Cells(3, 1), .parameters = {10}}));
}

TEST(LimitsLine, AMistakeGetsItsColumnAndItsCause) {
  EXPECT_TRUE(mentions(refusal_of_limits("n in 1..9; a[m] in 1..2"), "column 14: 'm' is not an earlier number"));
  EXPECT_TRUE(mentions(refusal_of_limits("n in 9..1"), "column 6: this range is empty"));
  EXPECT_TRUE(mentions(refusal_of_limits("n in 1...5"), "column 9: expected a whole number"));
  EXPECT_TRUE(mentions(refusal_of_limits("n in 1..1e30"), "does not fit in 64 bits"));
  EXPECT_TRUE(mentions(refusal_of_limits("n in 5..9; a[n] in 1..4 distinct"), "no input satisfies"));
}

TEST(LimitsLine, AMistakeInAKindGetsItsCause) {
  const std::map<std::string, std::string> causes{
      {"n in 1..9; k in 1..n/2", "column 21: write // to divide"},
      {"n in 0..9; k in 1..9//n", "column 23: this divisor may be 0"},
      {"s[9] of \"z-a\"", "column 10: the range z-a runs backwards"},
      {"s[9] of \"ab", "column 9: this quote is not closed"},
      {"s[9] in \"ab\"", "letters follow 'of'"},
      {"s of \"ab\"", "this needs a length, as in s[n]"},
      {"q[1..9] (x in 1..2)", "nothing would say how many lines"},
      {"q[2] (x in 1..2) or (y in 3..4)", "must each start with a different number"},
      {"q[2] (1) or (1, y in 3..4)", "column 13: several forms"},
      {"n in 1..9; e tree on n..9", "the first vertex must be a small constant"},
      {"n in 1..9; e[3] graph on 1..n simple",
       "expected ';', 'directed', 'acyclic', 'connected' or 'by vertex', found 'simple'"},
      {"h in 1..1e5; w in 1..1e5; g[h][w] in 0..1", "column 27: this may have 10,000,000,000 cells"},
      {"n in 1..9 hidden; k in 1..n", "only a number that alone gives the length"},
      {"n in 1..3; m in 4..9; e[m] graph on 1..n", "no input satisfies"},
      {"a in 1..9; b in a+1..a", "no input satisfies"},
      {"n in 3..9; w[n][1..1] of \"ab\" distinct", "no input satisfies"},
      {"a[1..9] in 0..9; k in 1..9\nj in 1..9", "column 18: this must start a line"},
      {"n in 1..9; cases t in 1..9", "the cases must come first"},
      {"n in 1..9\n  a[m] in 1..2", "the limits, line 2 ('a[m] in 1..2'), column 5: 'm' is not an earlier number"},
      {"n in 1..\n9", "expected a whole number, such as 100 or 2e5, found the end of the line"}};
  for (const auto& [limits, cause] : causes) EXPECT_TRUE(mentions(refusal_of_limits(limits), cause));
}

TEST(LimitsLine, HasNumbersAsStatementsWriteThem) {
  for (const char* high :
       {"250000", "2.5e5", "25*10^4", "25 * 10**4", "250_000", "(1e6+3)//4", "min(3e5, 2**18, 25e4)"})
    EXPECT_EQ(parse_limits(std::string("n in -2**63..") + high).number(0).limits.values,
              (Interval{INT64_MIN, 250'000}));
}

TEST(LimitsLine, ABoundOnAProductBoundsTheGrid) {
  EXPECT_EQ(parse_limits("h in 1..1e5; w in 1..1e5//h; g[h][w] in 0..1").cells().length, (Interval{1, 100'000}));
  EXPECT_EQ(parse_limits("h in 1..99; w in 1..100-h; g[h][w] in 0..1").cells().length.high, 2500);
}

TEST(LimitsLine, LengthsAreNotPassedUnlessTheLimitsSaySo) {
  const auto passed = [](std::string_view limits) { return join(names_of(arguments_of(parse_limits(limits))), " "); };
  EXPECT_EQ(passed("n in 1..9; p[n-1] in 0..9; m in 1..9; e[m] graph on 1..n"), "n p e");
  EXPECT_EQ(passed("n in 1..9; e tree on 1..n; a[n] in 0..9"), "e a");
  EXPECT_EQ(passed("n in 1..9 passed; a[n] in 0..9"), "n a");
  EXPECT_EQ(passed("n in 1..9 hidden; e tree on 1..n"), "e");
}

/// The judge's text of these arguments.
std::string as_text(std::string_view limits, std::string_view arguments) {
  const auto [schema, series] = parse_format(limits);
  return input_text(schema, series, read_cases(schema, series, "", arguments, true));
}

TEST(LimitsLine, GivesTheLayout) {
  EXPECT_EQ(as_text("n in 0..9; k in 1..9; a[n] in 1..9; s[1..3] of 'ab'; j in 1..9", "2 [] \"ab\" 3"),
            "0 2\n\nab\n3\n");
  EXPECT_EQ(as_text("n in 2..9 # a comment\n  k in 0..n; a[k] in 1..n\n  j in 0..n; b[j] in 1..n\n", "5 [3,2] []"),
            "5\n2 3 2\n0\n");
  EXPECT_EQ(as_text("cases t in 1..9; h in 1..9; w in 1..9; g[h][w] of '+-'", R"(["+-","--"] [["+"]])"),
            "2\n2 2\n+-\n--\n1 1\n+\n");
  EXPECT_EQ(as_text("cases until 0 0\nn in 1..9; m in 0..9\ne[m] graph on 1..n\ns in 1..n", "3 [] 2"), "3 0\n2\n0 0\n");
  EXPECT_EQ(as_text("n in 1..9; g[n] neighbours", "[[2],[],[0]]"), "3\n1 2\n0\n1 0\n");
  EXPECT_EQ(as_text("n in 1..9; p parents on 1..n; e tree on 1..n (w in 1..9)", "3 [1,2] [[3,1,7],[1,2,9]]"),
            "3\n1 2\n3 1 7\n1 2 9\n");
}

TEST(LimitsLine, AnIllegalInputIsRefused) {
  const std::vector<std::pair<std::string, std::string>> illegal{
      {"n in 1..9; e tree on 1..n", "4 [[1,2],[2,3],[3,1]]"},
      {"n in 1..9; e tree on 1..n", "3 [[1,2]]"},
      {"n in 1..9; p parents on 1..n", "3 [1,3]"},
      {"n in 1..9; m in 0..9; e[m] graph on 1..n", "3 [[1,2],[2,1]]"},
      {"n in 1..9; m in 0..9; e[m] graph on 1..n directed", "3 [[2,2]]"},
      {"n in 1..9; m in 0..9; e[m] graph on 1..n directed acyclic", "3 [[1,2],[2,3],[3,1]]"},
      {"n in 1..9; m in 0..9; e[m] graph on 1..n connected", "4 [[1,2],[2,3],[3,1]]"},
      {"n in 1..9; g[n] neighbours", "[[1],[]]"},
      {"n in 1..9; g[n] neighbours", "[[1,1],[0,0]]"},
      {"n in 1..9; g[n] neighbours connected", "[[1],[0],[]]"},
      {"n in 1..9; w[n][1..3] of 'ab' total 4", R"(["aa","bbb"])"},
      {"n in 1..9; w[n][1..3] of 'ab' distinct", R"(["a","a"])"},
      {"s[1..3] of 'ac'", R"("b")"},
      {"h in 1..9; w in 1..9; g[h][w] of 'ab'", R"(["a","ab"])"},
      {"m in 1..9; q[m] (l in 1..9, r in l..9)", "[[3,2]]"},
      {"m in 1..9; q[m] (l in 1..9) distinct", "[[3],[3]]"},
      {"n in 1..9; a[n] in 1..9 sum in 5..6", "[3,4]"}};
  for (const auto& [limits, arguments] : illegal) EXPECT_THROW(as_text(limits, arguments), OutsideLimits) << limits;
}

TEST(LimitsLine, GivesTheSeriesOfCases) {
  const auto series = [](std::string_view cases) {
    return parse_format("n in 1..9; k in 0..5; a[n] in 0..9", cases).series;
  };
  EXPECT_THROW(parse_format("n in 0..9", "until 0"), BadInput);
  EXPECT_THROW(series("t in 1..9, total n 8"), BadInput);
  EXPECT_THROW(series("until 1"), BadInput);
  EXPECT_EQ(series("").most, 1U);
  EXPECT_EQ(series("until 0").form, CaseSeries::Form::until_zero);
  const CaseSeries counted_cases = series("t in 1..100, total a 10, total k 6");
  EXPECT_EQ(counted_cases.most, 100U);
  const Position five{.cells = Cells(5), .parameters = {3}};
  EXPECT_TRUE(may_share_an_input(counted_cases, {five, five}));
  EXPECT_FALSE(may_share_an_input(counted_cases, {five, {.cells = Cells(6), .parameters = {0}}}));
  EXPECT_FALSE(may_share_an_input(counted_cases, {five, {.cells = Cells(1), .parameters = {4}}}));
}

}  // namespace
}  // namespace stonecheck
