// The laws that every kind of input obeys. A new kind adds a line to `schemas`.

#include "properties/cases/exhaustion.hpp"
#include "properties/cases/full_size.hpp"
#include "properties/engine/shrink/shrink.hpp"
#include "properties/schema/narrowing.hpp"
#include "properties/schema/python.hpp"
#include "properties/schema/reader.hpp"
#include "properties/schema/sizes.hpp"
#include "properties/support/names.hpp"
#include "properties/support/watch.hpp"
#include "properties/tests/support.hpp"

namespace stonecheck {
namespace {

struct Sample {
  std::string name;
  Schema schema;
  Schema tiny;               ///< The same kinds, with so few positions that they can be listed.
  std::size_t tiny_members;  ///< Counted without the code under test.
};

Sample sample(std::string name, std::string_view limits, std::string_view tiny, std::size_t tiny_members) {
  return {std::move(name), parse_limits(limits), parse_limits(tiny), tiny_members};
}

const std::vector<Sample>& schemas() {
  static const std::vector<Sample> samples{
      {"numbers", parse_limits("a in -1e18..1e18; b in 3..999 step 4; c in b..1000"),
       parse_limits("a in 1..3; b in a..4"), 4 + 3 + 2},
      {"row", parse_limits("n in 0..70; a[n] in -1e9..1e9"), parse_limits("n in 0..3; a[n] in 0..1"), 1 + 2 + 4 + 8},
      {"conditions", parse_limits("k in 1..1e4; n in 1..40; a[n] in 1..k ascending has 1"),
       parse_limits("n in 1..3; a[n] in 1..4 ascending has 1"), 1 + 3 + 3},
      {"parities", parse_limits("n in 2..50 step 2; a[n] in 1..500 sum odd"),
       parse_limits("n in 2..4 step 2; a[n] in 0..1 sum odd"), 2 + 8},
      {"two_rows", parse_limits("n in 1..30; k in 1..n; a[n] in 1..9; b[n] in k..99"),
       parse_limits("n in 1..2; a[n] in 0..1; b[n] in 5..7"), 6 + 36},
      {"lone_cell", {{lone_cell_field("n", {1, INT32_MAX})}}, {{lone_cell_field("n", {1, 5})}}, 5},
      {"grid", grid_schema({{1, 60}, {-9, 9}}), grid_schema({{1, 4}, {0, 1}}), 2 + 2 * 4 + 2 * 8 + 3 * 16},
      sample("own_lengths", "n in 0..20; a[n] in 0..20; m in 1..20; b[m] in -1..20",
             "n in 0..1; a[n] in 0..1; m in 1..1; b[m] in -1..1", 3 * 3),
      sample("expressions", "a in 1..100; b in a+1..100; c in 1..min(a*b, 500)//2; p[a-1] in 0..c; q[2*a] in b..b+1",
             "a in 1..3; b in a+1..3; p[a-1] in 0..1", 2 + 2),
      sample("three_rows", "n in 1..30; a[n] in 1..9; b[n] in 1..n distinct; c[n] in -5..5 sorted",
             "n in 2..2; a[n] in 1..1; b[n] in 1..n distinct; c[n] in 0..1 sorted", 2 * 3),
      sample("sums", "k in 1..500; n in 1..40; a[n] in 1..1e9 sum in k..k; b[n] in 1..99 distinct sum in 1..900",
             "n in 1..3; a[n] in 1..3 sum in 3..3", 1 + 2 + 1),
      sample("text", "n in 0..40; s[n] of \"a-z?\"\nt[0..9] of '\" \\'\nu[1..26] of \"a-z\" distinct has \"q\"",
             "s[0..2] of \"+-\"", 1 + 2 + 4),
      sample("lines",
             "t[0..5] of \"ab\"\n n in 0..3; a[n] in 0..9\n b[0..4] in 1..9\n m in 0..2\n c[m] in 1..2\n u[0..3] of "
             "\"xy\"",
             "b[0..2] in 1..2\n k in 1..2", 7 * 2),
      sample("letter_grid", "h in 1..9; w in 1..9; g[h][w] of \".#\"; r in 1..h; k in 1..9",
             "h in 1..2; w in 1..2; g[h][w] of \".#\"", 2 + 4 + 4 + 16),
      sample("two_grids", "n in 1..6; m in 0..5; a[n][n] in 1..99 distinct; b[n][m] in 0..1; c[2][3] of \"ox\"",
             "n in 1..2; m in 0..1; b[n][m] in 0..1", 1 + 2 + 1 + 4),
      sample("strings", "n in 1..30; k in 1..1e9; w[n][1..10] of \"a-c\" total 60 distinct sorted; v[n][0..3] of \"x\"",
             "n in 1..2; w[n][1..2] of \"ab\" total 3", 6 + 4 + 8 + 8),
      sample("ragged_rows", "n in 0..9; r[n][0..n] in 1..n", "n in 1..2; r[n][0..1] in 1..2", 3 + 9),
      sample("records", "n in 2..1e9; m in 0..30; q[m] (l in 1..n, r in l+1..n, x in -9..9) distinct",
             "n in 2..3; m in 1..2; q[m] (l in 1..n, r in l+1..n) distinct", 1 + 3 + 6),
      sample("long_distinct_list", "m in 1..90; q[m] (x in 0..9, y in 0..9) distinct sorted",
             "q[2] (x in 0..2) ascending", 3),
      sample("forms", "n in 1..9; a[n] in 0..9; m in 1..30; q[m] (1, x in 0..9) or (2, l in 1..n, r in l..n) or (7)",
             "m in 1..2; q[m] (1, x in 0..1) or (2)", 3 + 9),
      sample("words", "m in 1..30; q[m] (\"add\", x in 0..9) or (\"turn\", way of \"LR\")",
             "m in 1..1; q[m] (\"add\", x in 0..2) or (\"turn\", way of \"LR\")", 3 + 2),
      // Cayley's formula. Each set of edges is enumerated in one order.
      sample("tree", "n in 1..40; e tree on 1..n", "n in 1..5; e tree on 1..n", 1 + 1 + 3 + 16 + 125),
      sample("tree_with_more", "n in 2..40; s in 1..n; e tree on 1..n (w in 1..1e9); c[n] of \"BW\"",
             "n in 2..3; e tree on 0..n-1 (w in 1..2)", 2 + 3 * 4),
      sample("parents", "n in 1..40; p parents on 1..n; a[n] in 0..9", "n in 1..5 hidden; p parents on 1..n",
             1 + 1 + 2 + 6 + 24),
      sample("graph", "n in 1..30; m in 0..100; e[m] graph on 1..n", "n in 1..4; m in 0..6; e[m] graph on 1..n",
             1 + 2 + 8 + 64),
      sample("by_vertex", "n in 1..30; m in 0..60; e[m] graph on 1..n directed by vertex; s in 1..n",
             "n in 1..3; m in 0..6; e[m] graph on 1..n directed by vertex", 1 + 4 + 64),
      sample("connected", "n in 1..30; m in 0..60; e[m] graph on 1..n connected (w in -5..5)",
             "n in 1..4; m in 0..6; e[m] graph on 1..n connected", 1 + 1 + 4 + 38),
      sample("dag", "n in 1..30; m in 0..n*(n-1)//2; e[m] graph directed acyclic on 0..n-1",
             "n in 1..3; m in 0..6; e[m] graph on 1..n directed acyclic", 1 + 3 + 25),
      sample("forest", "n in 1..30; m in 0..30; e[m] graph on 1..n acyclic",
             "n in 1..4; m in 0..6; e[m] graph on 1..n acyclic", 1 + 2 + 7 + 38),
      sample("directed", "n in 2..9; m in 1..72; e[m] graph on 1..n directed connected",
             "n in 1..3; m in 0..6; e[m] graph on 1..n directed", 1 + 4 + 64),
      sample("neighbours", "n in 3..30; g[n] neighbours", "n in 0..4; g[n] neighbours", 1 + 1 + 2 + 8 + 64),
      sample("connected_neighbours", "n in 1..30; g[n] neighbours connected total 80",
             "n in 1..4; g[n] neighbours connected", 1 + 1 + 4 + 38)};
  return samples;
}

class EachKind : public testing::TestWithParam<std::string> {
 protected:
  const Sample& own = find_named("sample", schemas(), GetParam());
  const Schema& schema = own.schema;

  [[nodiscard]] Sequence drawn(std::size_t count) const {
    Sequence positions;
    for (const Case& each : random_cases(Game::coin_margin, schema, 1, count)) positions.push_back(each.position);
    EXPECT_EQ(positions.size(), count);
    return positions;
  }
};

INSTANTIATE_TEST_SUITE_P(, EachKind, testing::ValuesIn(names_of(schemas())),
                         [](const auto& each) { return each.param; });

TEST_P(EachKind, DrawsAndMutatesLegalPositionsWhichFittingLeavesAlone) {
  const Sequence positions = drawn(200);
  Dice dice(1);
  std::size_t changed = 0;
  for (const Position& position : positions) {
    ASSERT_TRUE(contains(schema, position)) << compact_text(position);
    ASSERT_EQ(fit(schema, position), position);
    const std::optional<Position> child = mutated(schema, dice, position, dice.pick(positions));
    ASSERT_TRUE(!child || contains(schema, *child)) << compact_text(*child);
    changed += child && child != position ? 1 : 0;
  }
  EXPECT_GT(changed, positions.size() / 3);
}

TEST_P(EachKind, FitsAnyNumbers) {
  Dice dice(1);
  for (int turn = 0; turn < 300; ++turn) {
    Cells numbers(dice.below(20));
    for (std::int64_t& number : numbers) number = static_cast<std::int64_t>(dice.next()) >> dice.below(64);
    const std::optional<Position> position = fit(schema, from_numbers(schema, numbers, dice.below(4), wrapped));
    ASSERT_TRUE(position && contains(schema, *position)) << joined(numbers, " ");
  }
}

TEST_P(EachKind, ShrinksThroughLegalPositionsToTheLeast) {
  const Position least = shrink(simplest_member(schema).value(), schema, [](const Position&) { return true; }).position;
  for (const Position& start : drawn(10)) {
    Position best = start;
    const Shrunk shrunk = shrink(start, schema, [&](const Position& candidate) {
      EXPECT_TRUE(contains(schema, candidate) && smaller(candidate, best)) << compact_text(candidate);
      best = candidate;
      return true;
    });
    EXPECT_TRUE(shrunk.finished);
    EXPECT_EQ(compact_text(shrunk.position), compact_text(least));
  }
}

TEST_P(EachKind, ReadsBackWhatItWrites) {
  const Sequence cases = drawn(50);
  const CaseSeries series{CaseSeries::Form::counted, cases.size()};
  EXPECT_EQ(read_cases(schema, series, "", input_text(schema, series, cases), false), cases);
  EXPECT_EQ(read_cases(schema, series, "", arguments_text(schema, cases), true), cases);
  for (const Position& position : cases) {
    ASSERT_EQ(from_numbers(schema, numbers_of(position), position.columns, wrapped), position);
    ASSERT_EQ(parse_finding(to_json({.position = position})).position, position);
  }
}

/// For each text: its arguments, as the validator of a problem package reads them, or "illegal".
Words read_by_python(const Schema& schema, const Words& texts) {
  const ScratchFolder scratch;
  write_atomically(scratch.path() / "texts", join(texts, "\f"));
  write_atomically(scratch.path() / "main.py",
                   "import json\nfrom judging import *\nfrom reading import *\n" + python_format(schema, {}) + R"(
for text in open("texts").read().split("\f"):
    try:
        print(json.dumps(read_cases(FORMAT, Reader(text))[0].arguments, separators=(",", ":")))
    except Illegal:
        print("illegal")
)");
  const Finished finished =
      run_tool({.command = {"python3", "-B", "main.py"},
                .folder = scratch.path(),
                .environment = {"PYTHONPATH=" STONECHECK_SOURCE_DIR "/properties/programs/hosts/rules"}});
  EXPECT_EQ(finished.errors, "");
  return split(finished.output, "\n");
}

TEST_P(EachKind, IsValidatedAlikeByAProblemPackage) {
  Dice dice(1);
  Words texts;
  for (const Position& position : drawn(60)) {
    const std::string text = input_text(schema, {}, {position});
    texts.push_back(text);
    for (int turn = 0; turn < 8; ++turn) {
      std::string& spoilt = texts.emplace_back(text);
      spoilt.replace(dice.below(text.size()), dice.below(2), text.substr(dice.below(text.size()), dice.below(2)));
    }
  }
  const Words verdicts = read_by_python(schema, texts);
  ASSERT_EQ(verdicts.size(), texts.size());
  for (std::size_t at = 0; at < texts.size(); ++at) {
    std::string expected = "illegal";
    try {
      const Sequence cases = read_cases(schema, {}, "", texts[at], false);
      if (input_text(schema, {}, cases) == texts[at]) expected = call_text(arguments_of(schema), cases.front());
    } catch (const BadInput&) {
      ASSERT_NE(at % 9, 0U) << texts[at];
    }
    ASSERT_EQ(verdicts[at], expected) << texts[at];
  }
  EXPECT_TRUE(has(verdicts, "illegal"));
}

TEST(InputText, GivesNumbersALineEachAroundAListWithNoLines) {
  const Schema schema = parse_limits("n in 1..5; m in 0..0; e[m] graph on 1..n; s in 1..n");
  EXPECT_EQ(input_text(schema, {}, {simplest_member(schema).value()}), "1 0\n1\n");
}

TEST(Narrowing, ReachesEveryFieldByItsName) {
  const std::vector<Words> all{
      {"n in 1..99; k in 0..1e9; a[n] in 1..1e9", "n in 3..4; k=7, a in 5..6", "n in 3..4; k in 7..7; a[n] in 5..6"},
      {"h in 1..99; w in 1..99; g[h][w] of \"a-z\"", "h in 2..3; w=2; g of \"b-c\"",
       "h in 2..3; w in 2..2; g[h][w] of \"bc\""},
      {"s[1..99] of \"01\"", "s[2..3]", "s[2..3] of \"01\""},
      {"n in 1..99; e tree on 1..n (w in 1..1e9)", "n in 1..4; w in 8..9", "n in 1..4; e tree on 1..n (w in 8..9)"},
      {"n in 9..99; m in 1..99; q[m] (l in 1..n, r in l..n)", "q[1..2]; r in 1..3",
       "n in 9..99; m in 1..2; q[m] (l in 1..3, r in l..3)"},
      {"n in 1..99; r[n][0..3] in 1..99", "n in 1..2; r in 4..5", "n in 1..2; r[n][0..3] in 4..5"}};
  for (const Words& texts : all) {
    const Schema narrower = narrowed_by_name(parse_limits(texts[0]), texts[1]);
    const Schema same = parse_limits(texts[2]);
    for (const auto& [from, to] : {std::pair(&narrower, &same), {&same, &narrower}}) {
      const std::vector<Case> cases = random_cases(Game::coin_margin, *from, 1, 100);
      EXPECT_EQ(cases.size(), 100U) << texts[1];
      for (const Case& each : cases)
        EXPECT_NO_THROW(read_cases(*to, {}, "", input_text(*from, {}, {each.position}), false)) << texts[1];
    }
  }
  for (const char* mistake : {"x in 1..2", "n in 100..200", "e in 1..2", "n 1..2", "n[1..2]"})
    EXPECT_THROW(narrowed_by_name(parse_limits(all[3][0]), mistake), BadInput) << mistake;
  const std::string unknown = refusal_of([] { narrowed_by_name(parse_limits("s[1..9] of \"01\""), "x in 1..2"); });
  EXPECT_TRUE(unknown.ends_with("the fields are s")) << unknown;
}

TEST_P(EachKind, EnumeratesWithNoGapAndNoRepeat) {
  std::set<std::uint64_t> digests;
  const std::vector<Case> cases = box_cases(box_of(own.tiny, 9, 20, UINT32_MAX), 0, UINT32_MAX);
  for (const Case& each : cases) digests.insert(digest(each.position));
  EXPECT_EQ(cases.size(), own.tiny_members);
  EXPECT_EQ(digests.size(), own.tiny_members);
}

TEST_P(EachKind, StaysLegalWithoutAnyUnitOfASize) {
  Dice dice(1);
  for (const Position& position : drawn(50)) {
    for (const Field& size : schema.fields) {
      const std::int64_t units = size.is_a_size ? number_in(size, position) : 0;
      if (units == 0) continue;
      const std::int64_t begin = dice.between(0, units - 1);
      const std::int64_t count = dice.between(1, units - begin);
      const std::optional<Position> smaller = fit(schema, without_units(schema, size, position, begin, count, true));
      ASSERT_TRUE(smaller && contains(schema, *smaller)) << compact_text(schema, position);
    }
  }
}

TEST_P(EachKind, LosesNoPositionByBeingNarrowedToItself) {
  const Schema same = intersect(narrowed(schema, {}), schema);
  for (const Position& position : drawn(100)) ASSERT_TRUE(contains(same, position)) << compact_text(schema, position);
}

TEST_P(EachKind, DrawsEachOfItsShapesAtFullSize) {
  const Problem problem{.game = Game::coin_margin, .schema = schema};
  Dice dice(1);
  EXPECT_FALSE(full_size_cases(problem, dice).cases.empty());
  for (const std::string& shape : kind_shapes(schema))
    EXPECT_TRUE(full_size_case_in_shape(problem, dice, shape)) << shape;
}

TEST(TextShapes, AreWhatTheirNamesSay) {
  Dice dice(1);
  const auto words_of = [&](const char* limits, const char* shape) {
    const Problem problem{.game = Game::coin_margin, .schema = parse_limits(limits)};
    return split(input_text(problem.schema, {}, {full_size_case_in_shape(problem, dice, shape).value()}));
  };
  int alike_at_the_start = 0;
  int alike_at_the_end = 0;
  for (int turn = 0; turn < 50; ++turn) {
    const std::string constant = words_of("s[9] of \"a-z\"", "constant").at(0);
    EXPECT_EQ(constant, std::string(9, constant[0]));
    const Words beginnings = words_of("w[2][9..9] of \"a-z\"", "shared beginnings");
    alike_at_the_start += beginnings.at(0).starts_with(beginnings.at(1).substr(0, 3)) ? 1 : 0;
    const Words endings = words_of("w[2][9..9] of \"a-z\"", "shared endings");
    alike_at_the_end += endings.at(0).ends_with(endings.at(1).substr(6)) ? 1 : 0;
  }
  EXPECT_GT(alike_at_the_start, 30);
  EXPECT_GT(alike_at_the_end, 30);
}

}  // namespace
}  // namespace stonecheck
