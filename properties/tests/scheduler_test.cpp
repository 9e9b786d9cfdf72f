#include "properties/cases/crafted.hpp"
#include "properties/cases/full_size.hpp"
#include "properties/cases/sources.hpp"
#include "properties/engine/case_feed.hpp"
#include "properties/engine/check/tracing_budget.hpp"
#include "properties/programs/problem.hpp"
#include "properties/schema/kind.hpp"
#include "properties/support/names.hpp"
#include "properties/tests/support.hpp"

namespace stonecheck {
namespace {

/// A solver that takes a millisecond to start and a microsecond a step, on a clock that only it moves.
struct FakeSolver {
  double time = 0;
  Sequence asked;
  std::size_t fails_at = SIZE_MAX;

  CaseFeed feed(std::vector<CaseSource> sources, const FeedOptions& options = {}) {
    return {std::move(sources), steps_for_each_sub_row, [this] { return time; },
            [this](const Sequence& cases, Start) {
              time += 1e-3;
              for (const Position& position : cases) time += 1e-6 * steps_for_each_sub_row(position);
              asked.insert(asked.end(), cases.begin(), cases.end());
              return asked.size() < fails_at;
            },
            options};
  }
};

/// Rows of this length, of which `count` differ.
CaseSource rows(const std::string& name, double share, std::size_t length, std::int64_t count = INT64_MAX) {
  return {name, share, [=, next = std::int64_t{0}]() mutable { return Sequence{{Cells(length, next++ % count)}}; }};
}

TEST(Scheduler, SharesTimeAndNotCases) {
  FakeSolver solver;
  CaseFeed feed = solver.feed({rows("quick", 3, 1), rows("slow", 1, 134)});
  feed.run_until(4, UINT64_MAX);
  EXPECT_NEAR(solver.time, 4, 0.02);
  EXPECT_NEAR(static_cast<double>(feed.tally().by_source.at("quick")), 3000, 30);
  EXPECT_NEAR(static_cast<double>(feed.tally().by_source.at("slow")), 100, 3);
}

TEST(Scheduler, StartsNoCaseThatWouldEndLate) {
  FakeSolver solver;
  CaseFeed feed = solver.feed({rows("long", 100, 2000), rows("short", 1, 1)});
  feed.run_until(5, UINT64_MAX);
  EXPECT_EQ(feed.tally().by_source.at("long"), 2U);
  EXPECT_NEAR(solver.time, 5, 0.01);
}

TEST(Scheduler, SpendsNothingOnRepeatsAndEndsWhenAllIsTried) {
  FakeSolver solver;
  CaseFeed feed = solver.feed({rows("some", 1, 1, 5), rows("more", 1, 1, 7)});
  feed.run_until(1000, UINT64_MAX);
  EXPECT_EQ(solver.asked.size(), 7U);
  feed.run_whole("stored", {{{3}}}, Start::cold);
  EXPECT_EQ(feed.tally().checked, 8U);
  EXPECT_EQ(feed.tally().distinct, 7U);
}

TEST(Scheduler, DropsNoCaseOfASystematicSource) {
  FakeSolver solver;
  const auto pairs = [next = std::int64_t{0}]() mutable {
    next += 2;
    if (next > 6) return Sequence{};
    return Sequence{{{next}}, {{next + 1}}};
  };
  CaseFeed feed = solver.feed({{"all", 1, pairs, Start::warm, true}});
  feed.run_until(1000, 3);
  feed.run_until(1000, UINT64_MAX);
  EXPECT_EQ(solver.asked.size(), 6U);
}

TEST(Scheduler, StopsAtTheCountOrAtAFailure) {
  FakeSolver solver{.fails_at = 30};
  CaseFeed feed = solver.feed({rows("any", 1, 1)});
  feed.run_until(1000, 20);
  EXPECT_EQ(solver.asked.size(), 20U);
  feed.run_until(1000, UINT64_MAX);
  feed.run_new("any", {{{-1}}}, Start::warm);
  EXPECT_EQ(solver.asked.size(), 30U);
  EXPECT_TRUE(feed.stopped());
}

TEST(Scheduler, AThoroughSourceCanBeHeldBack) {
  FakeSolver solver;
  CaseSource thorough = rows("thorough", 1, 2);
  thorough.is_thorough = true;
  CaseFeed feed = solver.feed({rows("plain", 1, 1), thorough});
  feed.run_until(1000, 10, CaseFeed::Sources::quick);
  EXPECT_EQ(feed.tally().by_source, (std::map<std::string, std::uint64_t>{{"plain", 10}}));
  feed.run_until(1000, 20);
  EXPECT_GT(feed.tally().by_source.at("thorough"), 0U);
}

TEST(Scheduler, ACaseWithNoTrueAnswerComesBackOnce) {
  FakeSolver solver;
  CaseFeed feed = solver.feed({});
  const Position unjudged{{3}};
  for (int turn = 0; turn < 4; ++turn) {
    feed.run_new("any", {unjudged}, Start::warm);
    feed.allow_again(unjudged);
  }
  EXPECT_EQ(solver.asked.size(), 2U);
}

TEST(Scheduler, GathersQuickCallsIntoBatches) {
  FakeSolver solver;
  CaseFeed feed = solver.feed({rows("any", 1, 1)}, {.gathers_batches = true});
  feed.run_until(1000, 50'000);
  EXPECT_EQ(solver.asked.size(), 50'000U);
  EXPECT_LT(solver.time, 1);
}

TEST(Scheduler, ALightFeedLeavesHeavyCasesAndWhatAnotherHasRun) {
  FakeSolver light;
  FakeSolver other;
  const DigestSet seen;
  light.feed({rows("short", 1, 1, 5), rows("long", 1, 500, 3)}, {.most_steps = 100, .seen = seen}).run_until(9, 99);
  other.feed({rows("short", 1, 1, 7), rows("long", 1, 500, 3)}, {.seen = seen}).run_until(9, 99);
  EXPECT_EQ(light.asked.size(), 5U);
  EXPECT_EQ(other.asked.size(), 2U + 3U);
}

TEST(DigestSet, HoldsAllThatItIsGivenAsItGrows) {
  DigestSet set;
  constexpr std::uint64_t count = 300'000;
  for (std::uint64_t at = 0; at < count; ++at) ASSERT_EQ(set.insert(mix(2 * at)), DigestSet::Was::absent);
  for (std::uint64_t at = 0; at < 2 * count; ++at) ASSERT_EQ(set.contains(mix(at)), at % 2 == 0);
  EXPECT_EQ(set.insert(mix(0)), DigestSet::Was::there);
}

TEST(TracingBudget, PutsOffALongInputUntilTheCampaignCanAffordIt) {
  constexpr double full_size = 12.5e6;
  TracingBudget budget;
  budget.grant(20);
  EXPECT_TRUE(budget.allows(1e6));
  EXPECT_FALSE(budget.allows(full_size));
  budget.charge(1e6, 1);
  budget.grant(40);
  EXPECT_TRUE(budget.allows(full_size));
  budget.charge(full_size, 20);
  EXPECT_FALSE(budget.allows(1e6));
  EXPECT_TRUE(budget.allows(100));
  budget.grant(28);
  EXPECT_TRUE(budget.allows(full_size));
}

TEST(CaseSources, TheFullSizeOfOneNumberIsItsLimit) {
  Dice dice(1);
  EXPECT_EQ(full_size_cases(problem_of({"leetcode-292"}), dice).cases.at(0).cells, Cells{INT32_MAX});
  EXPECT_EQ(full_size_cases(problem_of({"leetcode-1510"}), dice).cases.at(0).parameters, Cells{100'000});
}

TEST(CaseSources, ARandomCaseOfFullSizeIsNeverAnEasyOne) {
  const Problem problem{
      .game = game_named("nim"),
      .schema = parse_limits("n in 1..4000; m in 1..4000; q[m] (0, p in 0..n-1) or (1, l in 0..n-1, r in l+1..n)")};
  Dice dice(1);
  for (int turn = 0; turn < 40; ++turn) {
    const Position position = random_full_size_case(problem, dice).value();
    const Field& queries = problem.schema.fields.back();
    std::int64_t cells_in_ranges = 0;
    for (const Row query : queries.kind->lines(queries, position))
      cells_in_ranges += query[0] == 1 ? query[2] - query[1] : 0;
    // Half of the queries are ranges, and a random range holds a quarter of the row.
    EXPECT_GT(cells_in_ranges, 4000 * 4000 / 12) << turn;
  }
}

TEST(CaseSources, StayInsideEveryProblemsLimits) {
  const Cells constants{INT64_MIN, INT32_MIN, 1'000'000'007, 2010, 501, 21, -5, 0};
  Words names = names_of(built_in_problems());
  for (const std::string& game : names_of(all_games())) names.push_back(game);
  for (const std::string& name : names) {
    const Problem problem = problem_of({name});
    SearchNotes notes;
    Dice dice(1);
    const Position full = full_size_cases(problem, dice).cases.at(0);
    const Interval lengths = problem.schema.cells().length;
    EXPECT_EQ(full.size(), is_reached_by_play(problem.schema) ? lengths.low : lengths.high) << name;
    std::vector<Sequence> inputs{{full}};
    for (const CaseSource& source : case_sources({problem, true, constants, 1, notes})) {
      for (int turn = 0; turn < 12; ++turn) inputs.push_back(source.next());
    }
    std::size_t count = 0;
    for (const Sequence& cases : inputs) {
      for (const Position& position : cases) {
        ASSERT_TRUE(contains(problem.schema, position) && is_legal(problem.game, position))
            << name << compact_text(position);
      }
      EXPECT_TRUE(may_share_an_input(problem.series, cases)) << name;
      count += cases.size();
    }
    EXPECT_GT(count, 30U) << name;
  }
}

TEST(CaseSources, ReachRepeatedBlocksAndCascades) {
  const Problem problem = problem_of({"cses-1097"});
  Dice dice(1);
  int blocks = 0;
  int cascades = 0;
  for (int turn = 0; turn < 600; ++turn) {
    const Cells cells = styled_case(problem, dice, 1000, Style::far_reaching).value().cells;
    // 420 is a multiple of every block's length.
    const bool varied = std::set(cells.begin(), cells.end()).size() > 100;
    blocks += cells[0] != cells[1] && std::equal(cells.begin() + 420, cells.end(), cells.begin()) ? 1 : 0;
    cascades += varied && std::is_sorted(cells.begin(), cells.end() - 1) && cells[999] < cells[0] ? 1 : 0;
  }
  EXPECT_GT(blocks, 60);
  EXPECT_GT(cascades, 0);
}

}  // namespace
}  // namespace stonecheck
