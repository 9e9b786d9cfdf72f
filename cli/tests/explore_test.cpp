// `explore`, end to end. properties/tests/exploring_test.py has the tests of its parts.
#include <fmt/format.h>
#include <stonecheck/properties/support/dice.hpp>
#include "cli/tests/tool.hpp"

namespace stonecheck {
namespace {

const Path explored_games = Path(STONECHECK_SOURCE_DIR) / "cli/tests/explored";

class Explore : public Tool {
 protected:
  /// A game with a quick proof ends long before its time.
  [[nodiscard]] nlohmann::json explored(const std::string& rules, const std::string& time = "100s") const {
    write_atomically(at("game.py"), "from stonecheck import *\n" + rules + "\n");
    const Ran ran = tool("explore --rules game.py --json --time " + time);
    EXPECT_TRUE(ended(ran, 0));
    return ran.json();
  }

  static std::string game_file(const std::string& name) { return read_file(explored_games / (name + ".py")); }

  static std::string status_of(const nlohmann::json& found) {
    return found.contains("formula") ? found["formula"]["status"] : "none";
  }

  static nlohmann::json law(const nlohmann::json& found, const std::string& name) {
    for (const nlohmann::json& each : found["laws"]) {
      if (each["name"] == name) return each;
    }
    return {{"status", "none"}, {"statement", ""}};
  }
};

struct KnownFormula {
  std::string game;
  std::string python;
};

class ExploreProves : public Explore, public testing::WithParamInterface<KnownFormula> {};

TEST_P(ExploreProves, TheKnownFormula) {
  const nlohmann::json found = explored(game_file(GetParam().game), "60s");
  ASSERT_EQ(status_of(found), "proved") << found;
  EXPECT_TRUE(mentions(found["formula"]["python"].get<std::string>(), GetParam().python));
}

INSTANTIATE_TEST_SUITE_P(
    , ExploreProves,
    testing::Values(KnownFormula{"take_three", "n % 4 != 0"}, KnownFormula{"divisors", "n % 2 == 0"},
                    KnownFormula{"subtraction_set", "n % 3 != 0"}, KnownFormula{"nim", "xor(heaps) != 0"},
                    KnownFormula{"one_two_k", "n % (k + 1) % 3"},
                    KnownFormula{"rows_of_pins", "(0, 0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5,"}),
    [](const auto& test) { return test.param.game; });

TEST_F(Explore, ProvesThePeriodOfKayles) {
  const nlohmann::json period = law(explored(game_file("kayles"), "40s"), "grundy-period");
  EXPECT_EQ(period["status"], "proved");
  EXPECT_TRUE(mentions(period["statement"].get<std::string>(), "period 12, from heap 71"));
}

TEST_F(Explore, ProvesNothingOfGamesWithoutAnEarlyPattern) {
  for (const char* game : {"unequal_split", "random_moves", "octal_127"}) {
    const nlohmann::json found = explored(game_file(game), "3s");
    EXPECT_GT(found["checked"], 50) << game;
    EXPECT_FALSE(mentions(found.dump(), "\"proved\"")) << found;
  }
}

/// Each is take-one-to-three up to a threshold that no table reaches, and another game from there.
TEST_F(Explore, RulesThatChangeBeyondTheTableLoseTheirProof) {
  const Words bodies{
      "return wins(n, lambda s: [s - t for t in (1, 2, 3, 4) if t <= s and (t < 4 or s > {})])",
      "return wins(n, lambda s: [s - t for t in (1, 2, 3) if t <= s] + ([0] if s == 4 * ({} // 4) else []))",
      "return any(not g(n - t) for t in range(1, 4 + n // {}) if t <= n)",
      "return wins(n, lambda s: [s - t for t in (1, 2, 3) if t <= s]) and n % {} != 0 or n == 0 < n",
      "return grundy(n, lambda s: [s - t for t in (1, 2, 3) if t <= s and s // {} != 1]) != 0"};
  Dice dice(1);
  for (const std::string& body : bodies) {
    const auto with_threshold = [&](std::int64_t threshold) {
      return "@game('n in 1..1e15')\ndef g(n): " + fmt::format(fmt::runtime(body), threshold);
    };
    ASSERT_EQ(status_of(explored(with_threshold(2'000'000'000'000'001))), "proved") << body;
    const nlohmann::json found = explored(with_threshold(dice.between(100'000'000, 100'000'000'000'000) | 1), "6s");
    EXPECT_FALSE(mentions(found.dump(), "\"proved\"")) << body << found;
  }
}

/// Each follows a simple formula on all small inputs, and leaves it by a corner of Python that a model could miss.
TEST_F(Explore, SubtlePythonIsNotProvedWrongly) {
  const std::string of_a_number = R"(def moves(s): return [s - t for t in (1, 2, 3) if t <= s]
@game("n in 3..1e15")
def g(n):
    )";
  const std::string of_heaps = R"(@game("n in 1..100; a[n] in 1..1e9")
def g(a):
    def moves(s):
        for at, heap in enumerate(s):
            if heap < 1000 or xor(h for h in s if h > heap) < 2:
                for left in range(heap): yield s[:at] + (left,) + s[at + 1:]
    return wins(tuple(a), moves))";
  for (const std::string& rules :
       {of_a_number + "return 3 if n == 3 else 7 if n > 10**12 and g(3) > 1 else (g(n - 1) + 1) % 4",
        of_a_number + "return bool(wins(n, moves)) if n < 10**12 else False != wins(n, moves)",
        of_a_number + "r = [wins(n - t, moves) for t in (1, 2, 3)]\n    return False in (set(r) if n > 10**12 else r)",
        of_a_number + "return wins(n, moves) or '12' in ('1 2 12' if n > 10**12 else '1 2')",
        of_a_number + "e = [x for x in range(n if n > 10**12 else 0) if any(x == 2 * y for y in range(n))]\n"
                      "    return any(a > n or any(b > a for b in e) for a in e) or n % 4 != 0",
        of_heaps}) {
    const nlohmann::json found = explored(rules, "8s");
    EXPECT_FALSE(mentions(found.dump(), "\"proved\"")) << rules << found;
  }
}

TEST_F(Explore, ASumOfHeapsIsProvedOnlyIfTheXorDecides) {
  const std::string rules = R"(@game("k in 0..1e9; n in 1..100; a[n] in 1..1e9")
def g(k, a):
    total = 0
    for heap in a: total ^= grundy(heap, lambda left: range(left))
    return total != 0)";
  EXPECT_EQ(status_of(explored(rules)), "proved");
  EXPECT_EQ(law(explored(game_file("nim"), "60s"), "sum-of-heaps")["status"], "proved");
  const std::string with_an_exception = R"(@game("k in 0..1e9; n in 1..100; a[n] in 1..1e9")
def g(k, a): return grundy(split(*a), lambda left: range(left)) != 0 or k > 11)";
  const nlohmann::json found = explored(with_an_exception);
  EXPECT_EQ(status_of(found), "proved");
  EXPECT_NE(law(found, "sum-of-heaps")["status"], "proved");
}

TEST_F(Explore, AFormulaThatALargeInputRefutesIsDropped) {
  write_atomically(at("game.py"), R"(from stonecheck import game
@game("n in 1..1e9")
def g(n): return len(str(n)) > 0 and (n % 4 == 0) == (n > 123456789)
)");
  EXPECT_TRUE(ended(tool("explore --rules game.py --time 100s"), 0, "No formula was found"));
}

TEST_F(Explore, SmallLimitsAreProvedByTryingAll) {
  const std::string body = "\ndef g(n): return int(str(n)[-1]) % 5 != 0";
  const nlohmann::json found = explored("@game('n in 1..3000')" + body);
  EXPECT_EQ(found["formula"]["reason"], "by trying all 3,000 inputs");
  EXPECT_EQ(law(found, "period-n")["status"], "proved");
  EXPECT_EQ(status_of(explored("@game('n in 1..1e9')" + body)), "conjecture");
}

TEST_F(Explore, AnEvenRowNeverLoses) {
  const nlohmann::json found = explored(game_file("coins"), "30s");
  EXPECT_EQ(law(found, "even-length-never-loses")["status"], "conjecture");
  EXPECT_EQ(law(found, "coins-reversal")["status"], "conjecture");
  EXPECT_EQ(law(found, "coins-permutation")["status"], "none");
  EXPECT_EQ(status_of(found), "none");
}

TEST_F(Explore, ALawThatCouldNotFailIsNotReported) {
  EXPECT_EQ(explored("@game('n in 1..5; a[n] in 1..50')\ndef g(a): return 7", "30s")["laws"].size(), 0U);
}

TEST_F(Explore, WhatItPrintsCanBePastedAndOnlyAProofJudges) {
  const std::string paste = "cp " + (explored_games / "{}.py").string() +
                            " game.py; stonecheck explore --rules game.py --seed 1 --time {} >out; "
                            "sed -n '/^Laws$/,$ p' out | grep -vx -e Laws -e Formula >>game.py";
  ASSERT_TRUE(ended(shell(fmt::format(fmt::runtime(paste), "subtraction_set", "100s")), 0));
  EXPECT_TRUE(ended(tool("verify --rules game.py --profile quick"), 0, "claim period-n"));
  const std::string solver = "n = int(input())\nprint('First' if n % 3 and n != 1 or n == 3{} else 'Second')\n";
  write_atomically(at("a.py"), fmt::format(fmt::runtime(solver), ""));
  EXPECT_TRUE(ended(tool("check --rules game.py a.py --cases 100"), 0));
  write_atomically(at("a.py"), fmt::format(fmt::runtime(solver), " or n > 10**12"));
  EXPECT_TRUE(ended(tool("check --rules game.py a.py --cases 300"), 1, "the solution at"));

  ASSERT_TRUE(ended(shell(fmt::format(fmt::runtime(paste), "wythoff", "20s")), 0));
  EXPECT_TRUE(mentions(read_file(at("game.py")), "\n# wythoff.claim(\"swap-a-b\""));
  EXPECT_FALSE(mentions(read_file(at("game.py")), "solution"));
  EXPECT_TRUE(ended(tool("verify --rules game.py --profile quick"), 0));
}

TEST_F(Explore, ItsTablesFitATerminal) {
  const Words lines{"Grundy values  1  2  3  0  1", "Remoteness     1  1  1  2  3"};
  for (const std::string& game :
       {"--rules " + (explored_games / "take_three.py").string(), std::string("leetcode-292")}) {
    const Ran ran = tool("explore --time 4s " + game);
    for (const std::string& line : lines) EXPECT_TRUE(ended(ran, 0, line));
  }
  const Ran map = tool("explore codeforces-1194d --time 100s");
  EXPECT_TRUE(ended(map, 0, "\n  3  W  L  L  L"));
  for (const std::string& line : split(map.output, "\n")) EXPECT_LE(line.size(), 80U) << line;
}

TEST_F(Explore, ThePageIsWholeAndTheUsersTextStaysText) {
  write_atomically(at("game.py"), R"(from stonecheck import game
@game("a in 0..30; b in 0..30")
def g(a, b): return "<script>" if a == b else "&"
)");
  ASSERT_TRUE(ended(tool("explore --rules game.py --html page.html"), 0));
  const std::string page = read_file(at("page.html"));
  EXPECT_TRUE(mentions(page, "<rect "));
  EXPECT_TRUE(mentions(page, "&lt;script&gt;"));
  for (const char* mark : {"<script", "http", "src="}) EXPECT_FALSE(mentions(page, mark));
  EXPECT_TRUE(ended(tool("explore --rules game.py --html page.html"), 0));
  EXPECT_TRUE(ended(tool("explore --rules game.py --html game.py"), 2, "would overwrite"));
}

TEST_F(Explore, BadRulesEndAsInVerify) {
  const std::map<std::string, std::pair<int, std::string>> cases{
      {"@game('n in 9..1')\ndef g(n): return n", {2, "line 2"}},
      {"@game('n in 1..99')\ndef g(n): return 1 // (n - 40)", {3, "line 3: ZeroDivisionError"}},
      {"@game('n in 1..99')\ndef g(n): return n\ng.example(2, answer=3)", {3, "contradict this example"}},
      {"seen = []\n@game('n in 1..99')\ndef g(n): return seen.append(n) or len(seen) // 30", {3, "differently twice"}}};
  for (const auto& [rules, ending] : cases) {
    write_atomically(at("game.py"), "from stonecheck import game\n" + rules + "\n");
    EXPECT_TRUE(ended(tool("explore --rules game.py"), ending.first, ending.second)) << rules;
  }
  EXPECT_TRUE(ended(tool("explore"), 2, "one problem"));
  EXPECT_TRUE(ended(tool("explore game.py"), 2, "--rules game.py"));
}

TEST_F(Explore, StopsAtItsTime) {
  const double start = now();
  EXPECT_EQ(status_of(explored(game_file("octal_127"), "2s")), "none");
  EXPECT_LT(now() - start, 12);
}

TEST_F(Explore, ShowsNoGrundyValuesOfAnotherPosition) {
  const auto shown = [&](const std::string& result) {
    write_atomically(at("game.py"),
                     "from stonecheck import *\ndef moves(n): return [n - d for d in (1, 2) if d <= n]\n"
                     "@game('n in 1..30')\ndef g(n): return " +
                         result + "\n");
    return tool("explore --rules game.py --time 3s").output;
  };
  EXPECT_TRUE(mentions(shown("wins(n, moves)"), "Grundy values"));
  for (const char* result : {"not wins(n - 1, moves)", "next((n - m for m in moves(n) if not wins(m, moves)), 0)"}) {
    const std::string text = shown(result);
    EXPECT_TRUE(mentions(text, "Formula")) << result;
    EXPECT_FALSE(mentions(text, "Grundy values  ")) << result;
    EXPECT_FALSE(mentions(text, "Remoteness")) << result;
  }
}

}  // namespace
}  // namespace stonecheck
