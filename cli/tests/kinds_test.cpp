// Text, grids, strings, records, trees and graphs, from the limits of a rules file to a solver and to a finding.
#include "cli/tests/tool.hpp"
#include "properties/programs/problem.hpp"

namespace stonecheck {
namespace {

/// Its letters include those that JSON gives a meaning. The answer depends on the last cell of each argument.
const std::string rules_with_every_type = R"(from stonecheck import game
@game('''s[1..3] of 'a",\\]1'
         h in 1..2; w in 1..3; g[h][w] of ".#"; board[h][w] of "xo"
         n in 2..4; e tree on 1..n
         m in 0..2; q[m] (1, x in -5..5) or (2)''', call="every")
def every(s, g, board, n, e, q):
    return [[len(s), ord(s[-1])], [len(g), ord(g[-1][-1]), ord(board[-1][-1])], [n, e[-1][1], len(q[-1]) if q else 0]]
)";

struct FunctionSample {
  std::string extension;
  std::string text;
};

const std::vector<FunctionSample> functions_of_every_type{
    {"c",
     R"(int** every(char* s, char** g, int gSize, char** board, int boardSize, int* boardColSize, int n, int** e, int eSize,
  int* eColSize, int** q, int qSize, int* qColSize, int* returnSize, int** returnColumnSizes) {
  static int a[8], sizes[] = {2, 3, 3}, *rows[] = {a, a + 2, a + 5};
  int all[] = {strlen(s), s[strlen(s) - 1], gSize, g[gSize - 1][strlen(g[0]) - 1],
               board[boardSize - 1][boardColSize[0] - 1], n, e[eSize - 1][eColSize[0] - 1], qSize ? qColSize[qSize - 1] : 0};
  memcpy(a, all, sizeof a); *returnSize = 3; *returnColumnSizes = sizes; return rows;
})"},
    {"cpp",
     R"(struct Solution { vector<vector<int>> every(string s, vector<string>& g, vector<vector<char>>& board, int n,
  vector<vector<int>>& e, vector<vector<int>>& q) {
  return {{(int)s.size(), s.back()}, {(int)g.size(), g.back().back(), board.back().back()},
          {n, e.back()[1], q.empty() ? 0 : (int)q.back().size()}}; } };)"},
    {"go", R"(func every(s string, g []string, board [][]byte, n int, e [][]int, q [][]int) [][]int {
  last, h, w := 0, len(g), len(g[0])
  if len(q) > 0 { last = len(q[len(q)-1]) }
  return [][]int{{len(s), int(s[len(s)-1])}, {h, int(g[h-1][w-1]), int(board[h-1][w-1])}, {n, e[n-2][1], last}}
})"},
    {"java",
     R"(class Solution { int[][] every(String s, String[] g, char[][] board, int n, List<List<Integer>> e, int[][] q) {
  int h = g.length, w = g[0].length();
  return new int[][] {{s.length(), s.charAt(s.length() - 1)}, {h, g[h - 1].charAt(w - 1), board[h - 1][w - 1]},
                      {n, e.get(n - 2).get(1), q.length == 0 ? 0 : q[q.length - 1].length}}; } })"},
    {"js", R"(/** @param {character[][]} board */
var every = function (s, g, board, n, e, q) {
  const code = (text) => text.charCodeAt(text.length - 1);
  return [[s.length, code(s)], [g.length, code(g.at(-1)), code(board.pop().pop())], [n, e.at(-1)[1], q.at(-1)?.length ?? 0]];
};)"},
    {"py", R"(class Solution:
    def every(self, s: str, g: List[str], board: List[List[str]], n: int, e: List[List[int]], q: List[List[int]]):
        return [[len(s), ord(s[-1])], [len(g), ord(g[-1].strip()[-1]), ord(board.pop().pop())], [n, e[-1].pop(), len(q and q[-1])]])"},
    {"rs", R"(impl Solution { pub fn every(s: String, g: Vec<String>, board: Vec<Vec<char>>, n: i32, e: Vec<Vec<i32>>,
  q: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
  let code = |text: &str| text.bytes().last().unwrap() as i32;
  vec![vec![s.len() as i32, code(&s)], vec![g.len() as i32, code(&g[g.len() - 1]), *board[g.len() - 1].last().unwrap() as i32],
       vec![n, e[e.len() - 1][1], q.last().map_or(0, |last| last.len() as i32)]] } })"},
    {"ts",
     R"(function every(s: string, g: string[], board: string[][], n: number, e: number[][], q: number[][]): number[][] {
  const code = (text: string) => text.charCodeAt(text.length - 1);
  return [[s.length, code(s)], [g.length, code(g[g.length - 1]), code(board.pop()!.pop()!)],
          [n, e[n - 2][1], q.length ? q[q.length - 1].length : 0]];
})"}};

class FunctionOfEveryType : public Tool, public testing::WithParamInterface<FunctionSample> {};

TEST_P(FunctionOfEveryType, GetsThemAsLeetCodeGivesThem) {
  write_atomically(at("game.py"), rules_with_every_type);
  write_atomically(at("a." + GetParam().extension), GetParam().text + "\n");
  EXPECT_TRUE(ended(tool("check --rules game.py --cases 200 a." + GetParam().extension), 0, "the rules judged 200"));
}

INSTANTIATE_TEST_SUITE_P(, FunctionOfEveryType, testing::ValuesIn(functions_of_every_type),
                         [](const auto& test) { return test.param.extension; });

class Kinds : public Tool {
 protected:
  /// The rules answer false where the condition holds, and the solver never does.
  [[nodiscard]] Ran finding_where(const std::string& limits, const std::string& arguments, const std::string& condition,
                                  const std::string& more = "", int cases = 2000) const {
    write_atomically(at("game.py"), "from stonecheck import game\n@game(" + limits + ", call='f')\ndef g(" + arguments +
                                        "): return not (" + condition + ")\n" + more);
    write_atomically(at("a.py"), "def f(" + arguments + "): return True\n");
    return tool("check --rules game.py a.py --cases " + std::to_string(cases));
  }
};

TEST_F(Kinds, AReportGivesATreesSizeInVertices) {
  write_atomically(at("game.py"),
                   "from stonecheck import game\n@game('n in 2..9; e tree on 1..n')\ndef g(n, e): return n\n");
  write_atomically(at("a.py"), "print(input())\n");
  EXPECT_TRUE(ended(tool("check --rules game.py a.py --cases 60"), 0, "the rules judged 60 cases, with n up to 9"));
}

TEST_F(Kinds, ATreeShrinksWithItsLabelsAndItsRowsAndPrintsAsATree) {
  const Ran ran = finding_where("'n in 2..1e5; s in 1..n; e tree on 1..n; c[n] of \"BW\"'", "s, e, c",
                                "sum(s in edge for edge in e) > 2 and c[s - 1] == 'W'");
  EXPECT_TRUE(ended(ran, 1, "position  s=4; e=[[1, 4], [2, 4], [3, 4]]; c=\"BBBW\""));
  EXPECT_TRUE(mentions(ran.output, "  e:\n    1\n    `- 4\n       +- 2\n       `- 3\n"));
  EXPECT_EQ(shell("cat .stonecheck/failures/*.in").output, "4\n[[1,4],[2,4],[3,4]]\n\"BBBW\"\n");
}

TEST_F(Kinds, AGridShrinksByRowsAndColumnsAndPrintsAsAGrid) {
  const Ran ran = finding_where("'h in 1..500; w in 1..500; g[h][w] of \".#\"'", "g",
                                "any('..' in a and '..' in b for a, b in zip(g, g[1:]))");
  EXPECT_TRUE(ended(ran, 1, "  g:\n    ..\n    ..\n"));
}

TEST_F(Kinds, AGraphShrinksToItsLeastCycle) {
  const Ran ran = finding_where("'n in 1..1e5; m in 0..1e5; e[m] graph on 1..n directed'", "n, e",
                                "any((b, a) in e[:99] for a, b in e[:99])");
  EXPECT_TRUE(ended(ran, 1, "position  n=2; e=[[1, 2], [2, 1]]"));
}

TEST_F(Kinds, LargeNumbersOfRecordsAreOftenEqual) {
  const Ran ran = finding_where("'m in 1..18; q[m] (a in 1e6..1e9, b in a+1..2e9) distinct'", "q",
                                "any(x[1] == y[0] for x in q for y in q)");
  EXPECT_TRUE(ended(ran, 1, "position  q=[[1000000, 1000001], [1000001, 1000002]]"));
}

TEST_F(Kinds, NoInputBreaksTheConditionWhileDrawingOrShrinking) {
  const Ran ran = finding_where("'s[1..50] of \"ab\"', where=lambda s: s.count('b') % 3 == 2", "s",
                                "1 / (s.count('b') % 3 == 2) and len(s) > 3");
  EXPECT_TRUE(ended(ran, 1, "position  s=\"aabb\""));
}

TEST_F(Kinds, AConditionThatIsNeverOrOnlySeldomMetIsNoPass) {
  const std::string limits = "'n in 1..1000; a[n] in 1..1e9', where=lambda a: ";
  EXPECT_TRUE(ended(finding_where(limits + "sum(a) < 0", "a", "0"), 3, "line 2: `where` holds for none"));
  const std::string steps_of_7 = limits + "all(y - x == 7 for x, y in zip(a, a[1:]))";
  EXPECT_TRUE(ended(finding_where(steps_of_7, "a", "0", "", 20), 3, "has n near its limit"));
  const std::string generator = "@g.generator\ndef make(random, size): return (list(range(1, 7 * size, STEP)),)\n";
  EXPECT_TRUE(ended(finding_where(steps_of_7, "a", "len(a) > 900", "STEP = 7\n" + generator), 1, "(901 cells)"));
  EXPECT_TRUE(ended(finding_where(steps_of_7, "a", "0", "STEP = 6\n" + generator), 3, "line 5: [[1,7"));
}

TEST_F(Kinds, AMistakeInTheLimitsGetsItsLineInTheFile) {
  EXPECT_TRUE(ended(finding_where("'''n in 1..9\n   e tree in 1..n'''", "n, e", "0"), 2,
                    "game.py, line 3: the limits, line 2 ('e tree in 1..n'), column 11: expected 'on'"));
}

TEST_F(Kinds, VerifyFindsWhereRulesWithNoClaimRaise) {
  write_atomically(at("game.py"),
                   "from stonecheck import game\n@game('s[1..9] of \"ab\"')\ndef g(s): return 1 // (s != 'abba')\n");
  EXPECT_TRUE(ended(tool("verify --rules game.py --profile quick"), 3, "line 3: ZeroDivisionError"));
}

TEST_F(Kinds, NewWritesRulesThatRunAndOverwritesNothing) {
  ASSERT_TRUE(ended(tool("new"), 0, "game.py"));
  EXPECT_TRUE(ended(tool("verify --rules game.py --profile quick"), 0, "2 of 2 hold"));
  EXPECT_TRUE(ended(tool("new game.py"), 2, "is there already"));
  ASSERT_TRUE(ended(tool("new codeforces-786a"), 0));
  EXPECT_EQ(tool("solve --rules codeforces-786a.py 5 2 3 2 3 1 2 3").output, "Lose Win Win Loop\nLoop Win Win Win\n");
}

// Loading holds the rules to their samples.
TEST(ShippedRules, LoadAndAreListedAsTheyAre) {
  std::size_t seen = 0;
  for (const Listing& listing : all_listings()) {
    if (listing.rules.empty()) continue;
    const Problem problem = problem_of({listing.name});
    const InputFormat listed = parse_grammar(listing.limits, listing.cases);
    EXPECT_FALSE(problem.samples.empty()) << listing.name;
    EXPECT_EQ(problem.entries, listing.entries);
    EXPECT_EQ(problem.judge.name, listing.judge.name);
    EXPECT_EQ(problem.series.most, listed.series.most);
    EXPECT_EQ(arguments_of(problem.schema), arguments_of(intersect(listed.schema, listed.schema))) << listing.name;
    ++seen;
  }
  EXPECT_GE(seen, 25U);
}

}  // namespace
}  // namespace stonecheck
