// Trusted solutions: beside rules, and in place of them.
#include "cli/tests/tool.hpp"
#include "properties/cases/full_size.hpp"
#include "properties/core/oracle.hpp"
#include "properties/engine/check/claims.hpp"

namespace stonecheck {
namespace {

const std::string counting_down = R"(from stonecheck import again, game, lead
@game("n in 1..1e12")
def g(n):
    return lead(n, lambda left: [again(left, left - 1)][:left])
)";
const std::string right_sum = "n = int(input())\nprint(n * (n + 1) // 2)\n";
const std::string rounded_sum = "n = int(input())\nprint(int(n * (n + 1) / 2))\n";

class Trusted : public Tool {
 protected:
  void write(const std::string& name, const std::string& text) const { write_atomically(at(name), text); }
};

TEST_F(Trusted, ASolutionJudgesPastTheRulesAndIsNamed) {
  write("model.py", right_sum);
  write("right.py", right_sum);
  write("wrong.py", rounded_sum);
  const std::vector<Words> ways{
      {"", " --against model.py", "model.py"},
      {"g.solution('model.py')\n", "", "model.py"},
      {"@g.solution\ndef fast(n): return n * (n + 1) // 2\n", "", "the solution at game.py, line 5"}};
  for (const Words& way : ways) {
    write("game.py", counting_down + way[0]);
    EXPECT_TRUE(ended(tool("check --rules game.py right.py --cases 60" + way[1]), 0, way[2] + " judged"));
    const nlohmann::json finding =
        tool("check --rules game.py wrong.py --cases 60 --json" + way[1]).json()["findings"][0];
    EXPECT_EQ(finding["oracle"], way[2]);
    EXPECT_TRUE(ended(tool("replay .stonecheck/failures"), 1, "oracle    " + way[2]));
    std::filesystem::remove_all(at(".stonecheck"));
  }
}

TEST_F(Trusted, ItsOwnFaultsAreNeverTheSolvers) {
  write("game.py", counting_down);
  write("right.py", right_sum);
  const std::string start = "import random\nn = int(input())\n";
  const std::vector<Words> faults{
      {"print(n * (n + 1) // 2 + (n == 7))", "the trusted solution model.py contradicts the rules on n=7"},
      {"print(n * (n + 1) // 2 // (n != 7))", "the trusted solution model.py fails on n=7"},
      {"assert n < 1e11\nprint(n * (n + 1) // 2)", "partial (size): model.py does not answer inputs of full size"},
      {"print(n * (n + 1) // 2 + (n > 1e9) * random.randrange(10**9))", "model.py answers differently twice"},
      {"print(", "the trusted solution model.py cannot be run"}};
  for (const Words& fault : faults) {
    write("model.py", start + fault[0] + "\n");
    EXPECT_TRUE(ended(tool("check --rules game.py --against model.py right.py --cases 100"), 3, fault[1]));
    EXPECT_EQ(files_in(at(".stonecheck/failures")), std::vector<Path>{});
  }
}

TEST_F(Trusted, ASolutionOfABuiltInProblemIsHeldToItsRules) {
  write("right.py", "def canWinNim(n): return n % 4 > 0\n");
  write("wrong.py", "def canWinNim(n): return n % 4 > 0 or n == 8\n");
  EXPECT_TRUE(ended(tool("check leetcode-292 --against right.py right.py --cases 50"), 0));
  EXPECT_TRUE(
      ended(tool("check leetcode-292 --against wrong.py right.py --cases 500"), 3, "contradicts the rules on 8"));
  EXPECT_TRUE(ended(tool("check leetcode-292 --against right.py wrong.py --cases 500"), 1, "oracle    the rules"));
  EXPECT_TRUE(ended(tool("replay .stonecheck/failures"), 1));
}

TEST_F(Trusted, EveryShippedProblemIsJudgedAtFullSize) {
  // Each of the others has a recurrence, a checker or a referee, or rules that reach its limits.
  const Words without =
      split("codeforces-1194d codeforces-1844a codeforces-896b leetcode-1728 leetcode-294 leetcode-3222 leetcode-913");
  std::size_t seen = 0;
  for (const Listing& listing : all_listings()) {
    if (listing.rules.empty() || has(without, listing.name)) continue;
    const Problem problem = problem_of({listing.name});
    ASSERT_NE(problem.oracle.trusted, nullptr) << listing.name;
    EXPECT_NO_THROW(try_trusted_solution(problem, 1, 0.1)) << listing.name;
    Dice dice(1);
    EXPECT_TRUE(truth(problem.game, random_full_size_case(problem, dice).value(), full_reach)) << listing.name;
    ++seen;
  }
  EXPECT_EQ(seen, 18U);
}

/// The greatest sum of cells of which no two are neighbours.
const std::string by_subsets = R"(#include <stdio.h>
int a[200000];
int main(void) {
  int n; long long best = 0;
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) scanf("%d", a + i);
  for (int set = 0; set < 1 << n; ++set) {
    long long sum = 0;
    for (int i = 0; i < n; ++i) sum += set >> i & 1 ? a[i] : 0;
    if (!(set & set >> 1) && sum > best) best = sum;
  }
  printf("%lld\n", best);
})";
const std::string by_one_pass = R"(#include <stdio.h>
int main(void) {
  int n, cell; long long before = 0, best = 0;
  for (scanf("%d", &n); n-- && scanf("%d", &cell);) { NUMBER with = before + cell; before = best; best = with > best ? with : best; }
  printf("%lld\n", best);
})";
const std::string limits_of_a_row = "--limits 'n in 1..2e5; a[n] in 1..1e9' ";

class NoRules : public Trusted {
 protected:
  void SetUp() override {
    write("brute.c", by_subsets);
    write("right.c", "#define NUMBER long long\n" + by_one_pass);
    write("wrong.c", "#define NUMBER int\n" + by_one_pass);
  }
};

TEST_F(NoRules, AFaultIsShrunkReplayedAndFuzzedAndBecomesATest) {
  EXPECT_TRUE(ended(tool("check " + limits_of_a_row + "--against brute.c wrong.c"), 1, "expected  2147483648"));
  EXPECT_TRUE(ended(tool("replay .stonecheck/failures"), 1, "The answer equals that of brute.c"));
  EXPECT_TRUE(ended(tool("replay .stonecheck/failures --as-test"), 0, "2147483648"));
  EXPECT_TRUE(ended(tool("fuzz " + limits_of_a_row + "--against brute.c wrong.c --time 20s --jobs 1 --dir night"), 1));
  EXPECT_TRUE(ended(tool("tests " + limits_of_a_row + "--narrow 'n in 1..12' --against brute.c wrong.c --out data"), 0,
                    "They kill 1 of 1"));
}

TEST_F(NoRules, ABruteForceThatFallsShortMakesARunPartialUnlessItIsNarrowed) {
  const Ran ran = tool("check " + limits_of_a_row + "--against brute.c right.c --time 3s");
  EXPECT_TRUE(ended(ran, 3, "brute.c does not answer inputs of full size"));
  EXPECT_TRUE(mentions(ran.output, "It judged cases with n up to "));
  EXPECT_TRUE(ended(tool("check " + limits_of_a_row + "--against brute.c right.c --cases 200 --narrow n=1..12"), 0,
                    "with n up to 12"));
}

// In C++, 1 << 31 is negative and no sanitizer minds, so the brute force tries no subset at all.
TEST_F(NoRules, NonsensePastABruteForcesReachAccusesNobody) {
  write("brute.cpp", by_subsets);
  write("31.in", "31\n" + join(Words(31, "5"), " ") + "\n");
  EXPECT_TRUE(ended(tool("check " + limits_of_a_row + "--against brute.cpp right.c --cases 10 --case 31.in"), 3,
                    "out of reach"));
}

TEST_F(NoRules, CasesMayBeNumberedAndMustEachStandAlone) {
  const std::string each = "seen = 0\nfor t in range(int(input())):\n    n = int(input())\n    seen += n\n    print(";
  const std::string check = "check --limits 'cases t in 1..50; n in 1..999' --cases 300 --against ";
  write("model.py", each + "f'Case #{t + 1}:', *range(n % 3))\n");
  write("same.py", each + "f'Case #{t + 1}:', *range(n % 3), sep='\\n')\n");
  write("first.py", each + "'Case #1:', *range(n % 3))\n");
  write("sums.py", each + "seen)\n");
  EXPECT_TRUE(ended(tool(check + "model.py same.py"), 0));
  EXPECT_TRUE(ended(tool(check + "model.py first.py"), 1));
  EXPECT_TRUE(ended(tool(check + "sums.py sums.py"), 3, "for that case twice in one input"));
}

TEST_F(NoRules, AnswersAreComparedAsTextOrWithinATolerance) {
  const std::string check = "check --limits 'n in 1..99' --cases 30 --against model.py a.py";
  write("model.py", "print(int(input()) / 7, 'true')\n");
  write("a.py", "print(f'{int(input()) / 7:.4f}', 'true')\n");
  EXPECT_TRUE(ended(tool(check), 1));
  EXPECT_TRUE(ended(tool(check + " --tolerance 1e-3"), 0));
  write("a.py", "print(int(input()) / 7, 'True')\n");
  EXPECT_TRUE(ended(tool(check), 1));
  for (const char* file : {"model.py", "a.py"}) write(file, "input()\n");
  EXPECT_TRUE(ended(tool(check), 3, "ever printed anything"));
}

TEST_F(NoRules, ACheckerProgramDecidesWhereManyAnswersAreRight) {
  const std::string check = "check --limits 'n in 2..99' --cases 20 --against model.py --checker judge.py a.py";
  const std::string judge = "import sys\nn, got, right = (open(f).read().split() for f in sys.argv[1:])\n";
  write("model.py", "print(1, int(input()) - 1)\n");
  write("judge.py", judge + "sys.exit(0 if sum(map(int, got)) == int(n[0]) else 'a wrong sum')\n");
  write("a.py", "n = int(input())\nprint(n // 2, n - n // 2)\n");
  EXPECT_TRUE(ended(tool(check), 0));
  write("a.py", "n = int(input())\nprint(n // 2, n // 2)\n");
  EXPECT_TRUE(ended(tool(check), 1, "1 1 (a wrong sum)"));
  write("judge.py", judge + "sys.exit(1)\n");
  EXPECT_TRUE(ended(tool(check), 3, "does not accept the trusted solution's own answer"));
  write("judge.py", judge + "1 / 0\n");
  EXPECT_TRUE(ended(tool(check), 3, "ZeroDivisionError"));
}

TEST_F(NoRules, AGeneratorsInputsAreUsedAndValidated) {
  const std::string check = "check --limits 'n in 1..1e18' --cases 300 --against model.py --generator make.py a.py";
  write("model.py", "print(int(input()) > 0)\n");
  write("a.py", "print(pow(int(input()), 2, 10**9 + 7) != 144 * 10**6)\n");
  write("make.py", "import sys\nprint(12000 + int(sys.argv[1]) // 4 * (10**9 + 7))\n");
  EXPECT_TRUE(ended(tool(check), 1, "from your generator"));
  write("make.py", "print(0)\n");
  EXPECT_TRUE(ended(tool(check), 3, "the generator make.py prints no legal input for the seed"));
}

TEST_F(NoRules, AllOfItGoesInTheConfiguration) {
  write("stonecheck.toml", R"([[solutions]]
files = "*.c"
limits = "n in 1..2e5; a[n] in 1..1e9"
against = "brute.c"
narrow = "n in 1..10"
cases = 100
[[solutions]]
files = "wrong.c"
expect = "wrong-answer"
)");
  EXPECT_TRUE(ended(tool("check ."), 0, "2 solutions found"));
  ASSERT_EQ(
      shell("git init -q && git add *.c *.toml && git -c user.name=t -c user.email=t@example.invalid commit -qm all")
          .code,
      0);
  write("brute.c", by_subsets + "\n");
  EXPECT_EQ(tool("check . --since HEAD --list --json").json()["solutions"].size(), 2U);
}

TEST_F(NoRules, MistakesNameTheirCause) {
  const std::vector<Words> mistakes{
      {limits_of_a_row + "right.c", "--limits needs --against"},
      {"--against brute.c right.c", "needs a problem, --rules or --limits"},
      {limits_of_a_row + "--against gone.c right.c", "there is no trusted solution gone.c"},
      {"--limits 'n in 1..' --against brute.c right.c", "column 9"},
      {limits_of_a_row + "--against brute.c --narrow 'k in 1..2' right.c", "the fields are n, a"},
      {limits_of_a_row + "--against brute.c --tolerance x right.c", "--tolerance takes a number"},
      {"nim --tolerance 0.1 right.c", "go with --limits"}};
  for (const Words& mistake : mistakes) EXPECT_TRUE(ended(tool("check " + mistake[0]), 2, mistake[1]));
}

TEST_F(Trusted, OneThatAlwaysCrashesHasItsErrorShown) {
  write("brute.py", "input()\nprint(false)\n");
  write("a.py", "print(0)\n");
  const Ran on_text = tool(R"(check --limits 'n in 1..9; s[n] of "xy"' --against brute.py a.py --cases 30)");
  EXPECT_TRUE(ended(on_text, 3, "NameError"));
  EXPECT_TRUE(ended(on_text, 3, R"(its input was "1\nx\n")"));
  EXPECT_TRUE(ended(tool("check --limits 'n in 100..200' --against brute.py a.py --cases 30"), 3, "NameError"));
}

TEST_F(Trusted, ACheckerThatSearchesKeepsToTheTimeAndIsNamed) {
  write("game.py", R"(from stonecheck import game, wins
def is_won(n): return bool(wins(n, lambda left: [left - 1][:left]))
@game("n in 0..1e18")
def g(n): return int(is_won(n))
@g.checker
def agrees(n, output): return output.int(0, 1) == is_won(n)
)");
  write("model.py", "print(int(input()) % 2)\n");
  EXPECT_TRUE(
      ended(tool("check --rules game.py --against model.py model.py --time 2s"), 3, "The checker does not finish"));
}

TEST_F(Trusted, AnExportLeavesOutWhatItsCheckerCannotFinish) {
  write("game.py", R"(from stonecheck import game
@game("n in 0..1e18")
def g(n): return n % 2
@g.checker
def agrees(n, output):
    if n > 1000: raise MemoryError
    return output.int(0, 1) == n % 2
)");
  EXPECT_TRUE(ended(tool("tests --rules game.py --out set"), 0, "the largest input: the checker does not finish"));
}

}  // namespace
}  // namespace stonecheck
