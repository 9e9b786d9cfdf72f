#include "properties/cases/climb.hpp"
#include <numeric>
#include "properties/engine/check/cost_climb.hpp"
#include "properties/programs/prepare.hpp"
#include "properties/programs/problem.hpp"
#include "properties/tests/support.hpp"

namespace stonecheck {
namespace {

TEST(Climb, ReachesAnExtremeThatSamplingDoesNot) {
  const Problem problem{.game = game_named("nim"), .schema = parse_limits("n in 1..30; a[n] in 0..1000")};
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    Climber climber(problem, seed);
    double best = 0;
    for (int turn = 0; turn < 6000; ++turn) {
      const Position position = climber.next().value();
      double height = 0;
      for (std::size_t at = 0; at < position.size(); ++at)
        height += static_cast<double>(at % 7 < 3 ? position.cells[at] : 1000 - position.cells[at]);
      climber.charge(1);
      climber.offer(position, {height});
      best = std::max(best, height);
    }
    // A random row of 30 comes to 15,000, give or take 1,600.
    EXPECT_GT(best, 27'000) << seed;
  }
}

TEST(Climb, StaysInsideTheLimitsOfEveryKind) {
  for (const char* limits : {"n in 0..9; k in 1..n", "n in 2..500 step 2; a[n] in 1..500 sum odd",
                             "n in 1..200; s[n] of \"ab\"", "n in 1..20; m in 1..20; g[n][m] in -5..5",
                             "n in 2..99; e tree on 1..n", "n in 1..99; q[n] (l in 0..n, r in l..n)"}) {
    const Problem problem{.game = game_named("nim"), .schema = parse_limits(limits)};
    Climber climber(problem, 1);
    std::set<std::uint64_t> made;
    for (int turn = 0; turn < 500; ++turn) {
      const std::optional<Position> position = climber.next();
      climber.charge(1);
      if (!position) continue;
      ASSERT_TRUE(contains(problem.schema, *position)) << limits << compact_text(*position);
      const Cells numbers = numbers_of(*position);
      climber.offer(*position, {std::accumulate(numbers.begin(), numbers.end(), 0.0), -1.0 * turn});
      made.insert(digest(*position));
    }
    EXPECT_GT(made.size(), 20U) << limits;
  }
}

TEST(Climb, GoesOnWhileASolverIsSlowOnACaseThatShouldBeQuick) {
  Problem problem{.game = game_named("nim"), .schema = parse_limits("n in 1..30; a[n] in 0..1000")};
  problem.steps = [](const Position& position) { return static_cast<double>(position.size()); };
  problem.judge.seconds = 2;
  const Position light{{1}};
  const Position heavy{{1, 2}};
  const Position heaviest{{1, 2, 3}};
  const auto goes_on_after = [&](const std::vector<std::pair<Sequence, Cost>>& inputs) {
    SearchNotes notes;
    CostClimb climb({.problem = problem, .notes = notes});
    for (const auto& [cases, cost] : inputs) climb.saw(cases, Start::warm, cost);
    return climb.is_close_to_a_timeout();
  };
  EXPECT_FALSE(goes_on_after({{{light}, {0.1}}, {{heavy}, {1.5}}}));
  EXPECT_TRUE(goes_on_after({{{heavy}, {0.1}}, {{light}, {1.5}}}));
  EXPECT_TRUE(goes_on_after({{{heavy}, {0.1}}, {{light}, {1.5}}, {{heaviest}, {1.5}}}));
  const Cost batch{.seconds = 1.6, .slowest_call = 1, .seconds_of_slowest_call = 1.5};
  EXPECT_TRUE(goes_on_after({{{heavy}, {0.1}}, {{heaviest, light}, batch}}));
  EXPECT_FALSE(goes_on_after({{{heavy}, {0.1}}, {{light, heaviest}, batch}}));
}

TEST(Climb, ARunnerTellsWhichCallOfABatchWasTheSlowest) {
  const ScratchFolder scratch;
  const Program program{.problem = "leetcode-292", .source = (scratch.path() / "nim.py").string()};
  write_atomically(program.source,
                   "import time\ndef canWinNim(n):\n    time.sleep(0.4 * (n == 7))\n    return n % 4 > 0\n");
  const Candidate solver = prepare(program, scratch.path()).candidates.at(0);
  const std::unique_ptr<Runner> runner = runner_for(solver.build(Instrument::none), program);
  const Position quick{{5}};
  const Position slow{{7}};
  runner->run({quick, quick, slow, quick}, Start::warm, TimeLimit::full);
  EXPECT_EQ(runner->cost().slowest_call, 2U);
  runner->run({slow, quick}, Start::warm, TimeLimit::full);
  EXPECT_EQ(runner->cost().slowest_call, 0U);
}

}  // namespace
}  // namespace stonecheck
