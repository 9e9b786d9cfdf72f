// Games from rules files in Python.
#include "cli/tests/tool.hpp"

namespace stonecheck {
namespace {

const std::string header = "from stonecheck import again, game, lead, wins, LOSS, WIN\n";

/// Take any one stone. The state is the set of those left, so the rules reach only short rows.
const std::string any_stone = R"(@game("n in 1..2000; a[n] in 1..1000", call="best")
def any_stone(a):
    return lead(frozenset(range(len(a))), lambda left: ((a[i], left - {i}) for i in left))
any_stone.example([3, 1, 5], answer=3)
any_stone.claim("order", lambda f, a: f(a[::-1]) == f(a))
)";
const std::string right_on_any_stone = "def best(a):\n    a = sorted(a)[::-1]\n    return sum(a[::2]) - sum(a[1::2])\n";

class RulesFile : public Tool {
 protected:
  void write_rules(const std::string& text) const { write_atomically(at("game.py"), header + text); }

  [[nodiscard]] Ran check(const std::string& rules, const std::string& solver,
                          const std::string& flags = "--cases 150") const {
    write_rules(rules);
    write_atomically(at("a.py"), solver);
    return tool("check --rules game.py a.py --seed 1 " + flags);
  }

  [[nodiscard]] Ran solve(const std::string& rules, const std::string& input) const {
    write_rules(rules);
    write_atomically(at("input"), input);
    return tool("solve --rules game.py --file input");
  }
};

TEST_F(RulesFile, AFindingShowsPlayAndReplaysInACopy) {
  std::filesystem::copy(STONECHECK_SOURCE_DIR "/example", at("project"));
  const Ran ran = shell("cd project; stonecheck check --rules stones_game.py stones_greedy.py --seed 1");
  ASSERT_TRUE(ended(ran, 1, "position  n="));
  EXPECT_TRUE(mentions(ran.output, "Optimal play (first's final lead is"));
  EXPECT_TRUE(ended(shell("mv project moved; stonecheck replay moved/.stonecheck"), 1, "Optimal play"));
  const nlohmann::json finding = tool("replay moved/.stonecheck --json").json().at("findings").at(0);
  write_atomically(at("moved/stones_greedy.py"), "input()\nprint(" + finding.at("expected").get<std::string>() + ")\n");
  EXPECT_TRUE(ended(tool("replay moved/.stonecheck"), 0, "fixed"));
  EXPECT_TRUE(ended(shell("rm moved/stones_game.py; stonecheck replay moved/.stonecheck"), 3, "is gone"));
}

TEST_F(RulesFile, ConfirmedClaimsCheckASolverPastTheRulesReach) {
  const Ran right = check(any_stone, right_on_any_stone, "--cases 400 --partial=size");
  EXPECT_TRUE(ended(right, 0, "the rules confirmed the claims order"));
  EXPECT_TRUE(mentions(right.output, "of those claims, up to 2,000 cells"));
  const Words before = split(right.output.substr(0, right.output.find(" checks of those claims")));
  EXPECT_LE(parse_integer(before.back()).value_or(401), 400) << right.output;
  const Ran wrong =
      check(any_stone, "def best(a):\n    a = sorted(a[:500])[::-1]\n    return sum(a[::2]) - sum(a[1::2])\n",
            "--cases 400 --json");
  ASSERT_TRUE(ended(wrong, 1));
  EXPECT_EQ(wrong.json().at("findings").at(0).at("law"), "order");
  EXPECT_TRUE(ended(tool("replay .stonecheck"), 1, "still fails"));
}

TEST_F(RulesFile, ACrashPastTheRulesReachIsAFindingUntilItIsFixed) {
  std::string crashing = right_on_any_stone;
  crashing.insert(crashing.find('\n'), "\n    assert len(a) < 900");
  ASSERT_TRUE(ended(check(any_stone, crashing), 1, "crash: a.py"));
  EXPECT_TRUE(ended(tool("replay .stonecheck"), 1, "still fails"));
  write_atomically(at("a.py"), right_on_any_stone);
  EXPECT_TRUE(ended(tool("replay .stonecheck"), 0, "fixed"));
}

TEST_F(RulesFile, AFalseClaimIsRefutedByVerifyAndNeverBlamesASolver) {
  const std::string rules = any_stone + "any_stone.claim('ahead', lambda f, a: f(a) > 0)\n";
  EXPECT_TRUE(ended(check(rules, right_on_any_stone), 3, "The claim ahead was not used"));
  const Ran ran = tool("verify --rules game.py --profile quick --json");
  ASSERT_TRUE(ended(ran, 1));
  const nlohmann::json finding = ran.json().at("findings").at(0);
  EXPECT_EQ(finding.at("law"), "ahead");
  EXPECT_EQ(finding.at("position"), (Words{"1", "1"}));
  EXPECT_TRUE(ended(shell(finding.at("replay")), 1));
  write_rules(any_stone + "any_stone.claim('ahead', lambda f, a: f(a) >= 0)\n");
  EXPECT_TRUE(ended(shell(finding.at("replay")), 0, "fixed"));
  EXPECT_TRUE(ended(tool("verify --rules game.py --profile quick"), 0, "claim ahead  held on"));
  write_rules(any_stone + "any_stone.claim('outside', lambda f, a: f(a + [0]) == f(a))\n");
  EXPECT_TRUE(ended(tool("verify --rules game.py --profile quick"), 3, "outside the limits"));
}

TEST_F(RulesFile, DearAnswersAreKeptUntilTheRulesChange) {
  const std::string rules = "import time\n@game('n in 1..5', call='f')\ndef slow(n):\n    open('" +
                            at("asked").string() + "', 'a').write(str(n))\n    time.sleep(0.03)\n    return n\n";
  ASSERT_TRUE(ended(check(rules, "def f(n): return n\n"), 0, "all of the 5 legal inputs"));
  std::filesystem::remove(at("asked"));
  ASSERT_TRUE(ended(check(rules, "def f(n): return n\n"), 0));
  EXPECT_EQ(read_file(at("asked")), "1");
  EXPECT_TRUE(ended(check(rules.substr(0, rules.size() - 1) + " % 5\n", "def f(n): return n\n"), 1, "expected  0"));
}

TEST_F(RulesFile, KeptAnswersEndWithAnyFileThatTheRulesRead) {
  const std::string game = "import time\n@game('n in 1..3', call='f')\ndef slow(n):\n    time.sleep(0.03)\n";
  for (const std::string& rules :
       {"from lib.takes import extra\n" + game + "    return n + extra * (n == 3)\n",
        game + "    from lib.takes import extra\n    return n + extra * (n == 3)\n",
        "extra = int(open('lib/takes.py').read()[-1])\n" + game + "    return n + extra * (n == 3)\n"}) {
    write_atomically(at("lib/takes.py"), "extra = 0");
    ASSERT_TRUE(ended(check(rules, "def f(n): return n\n"), 0));
    write_atomically(at("lib/takes.py"), "extra = 1");
    EXPECT_TRUE(ended(check(rules, "def f(n): return n\n"), 1)) << rules;
    std::filesystem::remove_all(at(".stonecheck"));
  }
}

TEST_F(RulesFile, BadRulesGetTheirLineAndTheInput) {
  const std::string start = "@game('n in 1..50', call='f')\ndef g(n):\n";
  const std::vector<Words> mistakes{
      {"    return n // (n != 7)\n", "n=7: game.py, line 4: ZeroDivisionError"},
      {"    while n == 7:\n        pass\n    return n\n", "n=7: game.py, line"},
      {"    return lead(n, lambda k: [(1, k + 1)])\n", "game.py, line 4: the rules do not end"},
      {"    return lead(n, lambda k: [(1, (k - 1) % 7)] if n == 7 else [(n, 0)] * (k > 0))\n",
       "line 4: play comes back to the state 6"},
      {"    return lead([n], lambda k: [])\n", "line 4: a state must be hashable"},
      {"    return lead(n, lambda k: range(k))\n", "line 4: lead needs moves as (gain, next state)"},
      {"    if n == 7: print(n)\n    return n\n", "n=7: game.py, line 4: rules must not print"},
      {"    if n != 7: return n\n", "n=7: game.py, line 2: an answer is a number"},
      {"    import random\n    return n + (n == 7) * random.randrange(1, 99)\n",
       "n=7: game.py, line 2: the rules answer differently twice"},
      {"    g.seen = getattr(g, 'seen', 0) + 1\n    return n + (g.seen > 9)\n", "the rules answer differently twice"},
      {"    return n\ng.example(4, answer=5)\n",
       "game.py, line 5: the rules contradict this example: n=4 is 5, and they give 4"},
      {"    return n\ng.claim('c', lambda f, n: f(n) / (n - 7) != 0)\n", "n=7: game.py, line 5: ZeroDivisionError"},
      {"    return n +\n", "game.py, line 4: SyntaxError"}};
  for (const Words& mistake : mistakes) {
    EXPECT_TRUE(ended(check(start + mistake[0], "def f(n): return n\n"), 3, mistake[1])) << mistake[0];
    EXPECT_TRUE(files_in(at(".stonecheck/failures")).empty()) << mistake[0];
  }
}

TEST_F(RulesFile, AMistakeInItsDeclarationIsBadInput) {
  EXPECT_TRUE(ended(solve("@game('n in 1..9; a[m] in 1..2')\ndef g(a): return 0\n", ""), 2,
                    "line 2: the limits 'n in 1..9; a[m] in 1..2', column 14"));
  EXPECT_TRUE(
      ended(solve("@game('n in 1..9; a[n] in 1..2')\ndef g(n, a): return 0\n", ""), 2, "lengths are not passed"));
  EXPECT_TRUE(ended(solve("@game('n in 1..9')\ndef g(n): return 0\ng.example(10, answer=0)\n", ""), 2,
                    "line 4: the example [10] is outside"));
  EXPECT_TRUE(ended(solve("def g(n): return 0\n", ""), 3, "marks one function"));
}

TEST_F(RulesFile, AnswersMayBeVerdictsWordsOrTuples) {
  const std::string take = "lambda k: [k - t for t in (1, 2) if t <= k]";
  EXPECT_EQ(
      solve("@game('n in 1..1e5', cases='t in 1..9')\ndef nim(n): return wins(n, " + take + ")\n", "3\n3\n4\n99999\n")
          .output,
      "false\ntrue\nfalse\n");
  EXPECT_EQ(solve("@game('n in 1..9', cases='until 0')\ndef g(n): return 'A' if wins(n, " + take + ", WIN) else 'B'\n",
                  "1 2 0")
                .output,
            "B\nA\n");
  EXPECT_EQ(
      solve("@game('n in 1..9')\ndef g(n): return lead(n, lambda k: [again(2, k - 1)] * (k > 0), lambda k: 1)\n", "3")
          .output,
      "7\n");

  const std::string pairs =
      "@game('n in 1..9; a[n] in 0..9', cases='t in 1..5')\ndef g(a): return ('odd' if len(a) % 2 else 0, sum(a))\n";
  const std::string reads =
      "for _ in range(int(input())):\n    n, total = int(input()), sum(map(int, input().split()))\n";
  EXPECT_TRUE(ended(check(pairs, reads + "    print(['0', 'odd'][n % 2], total)\n"), 0));
  EXPECT_TRUE(ended(check(pairs, reads + "    print('odd', total)\n"), 1, "expected  (0, 0)"));
}

TEST_F(RulesFile, ARareVerdictIsSoughtOutAndOneAloneIsAWarning) {
  const std::string start = "@game('n in 1..40; a[n] in 1..1e6', call='f')\ndef g(a): return ";
  EXPECT_TRUE(ended(check(start + "True\n", "def f(a): return True\n"), 0, "Every case had the answer true"));
  EXPECT_TRUE(ended(check(start + "max(a.count(x) % 2 for x in a) > 0\n",
                          "def f(a): return max(a.count(x) % 2 for x in a) > 0 or (len(set(a)) > 4 and a != a[::-1])\n",
                          "--cases 3000"),
                    1));
}

TEST_F(RulesFile, AnswersMayDifferInTheirNumberOfLines) {
  const std::string rules = "@game('n in 1..99', cases='t in 1..9')\ndef g(n): return ('YES', n) if n % 3 else 'NO'\n";
  const std::string reads = "for _ in range(int(input())):\n    n = int(input())\n";
  EXPECT_TRUE(ended(check(rules, reads + "    print(f'YES\\n{n}' if n % 3 else 'NO')\n"), 0));
  EXPECT_TRUE(ended(check(rules, reads + "    print(f'YES\\n{n}' if n % 3 or n == 51 else 'NO')\n"), 1, "n=51"));
}

TEST_F(RulesFile, ALongBruteForceIsOutOfReachAndNoLoop) {
  const std::string rules =
      "import itertools\n@game('n in 1..30; a[n] in 1..1', call='f')\n"
      "def g(a): return max(sum(p) for p in itertools.permutations(a))\n";
  EXPECT_TRUE(ended(check(rules, "def f(a): return len(a)\n"), 3, "past their reach"));
}

TEST_F(RulesFile, ANewcomersMistakesNameTheWayOn) {
  write_atomically(at("game.py"),
                   "from stonecheck import game\n@game('n in 1..9', says=('A', 'B'))\ndef g(n): return n > 1\n");
  write_atomically(at("a.py"), "print(input())\n");
  write_atomically(at("b.py"), "def g(n): return n > 1\n");
  EXPECT_TRUE(ended(tool("check codeforces-1527b2 a.py"), 2, "--against and --limits"));
  EXPECT_TRUE(ended(tool("check game.py a.py"), 3, "--rules GAME.py"));
  write_atomically(at("c.py"), "import sys\ngames = int(sys.stdin.buffer.readline())\n");
  for (const std::string solution : {"a.py", "b.py", "c.py"})
    EXPECT_TRUE(ended(tool("check --rules " + solution + " game.py"), 3, "give the rules after --rules"));
  EXPECT_TRUE(ended(tool("check --limits '1 <= n <= 9' --against a.py a.py"), 2, "as in 'n in 1..1000'"));
  EXPECT_TRUE(ended(tool("check --rules game.py b.py --cases 9"), 1, "such as A or B"));
}

}  // namespace
}  // namespace stonecheck
