// Engines for board games, in any language.
#include "cli/tests/tool.hpp"

namespace stonecheck {
namespace {

const std::string three = "--rules " STONECHECK_SOURCE_DIR "/example/tic_tac_toe_game.py";

/// `key` is what it remembers a value by, of the mover's squares and the other's.
std::string engine_of_three(const std::string& key, const std::string& loop) {
  return R"(import sys
LINES = "123 456 789 147 258 369 159 357".split()
known = {}
def value(mover, other):
    key = )" +
         key + R"(
    if key not in known:
        free = set("123456789") - mover - other
        known[key] = -1 if any(set(line) <= other for line in LINES) else max(
            (-value(other, mover | {square}) for square in sorted(free)), default=0)
    return known[key]
def score(moves):
    return value(frozenset(moves[len(moves) % 2::2]), frozenset(moves[1 - len(moves) % 2::2]))
)" + loop +
         "\n";
}

const std::string echoing = "for line in sys.stdin: print(line.strip(), score(line.strip()))";

class Engines : public Tool {};

TEST_F(Engines, MayEchoTheMovesOrAnswerOneLineOnly) {
  for (const std::string& loop : {echoing, std::string("print(score(input()))")}) {
    write_atomically(at("a.py"), engine_of_three("mover, other", loop));
    EXPECT_TRUE(ended(tool("check tic-tac-toe a.py --cases 150"), 0, "the longest had 9 moves"));
  }
}

TEST_F(Engines, AreHeldToARulesFileAndTheirFindingShowsTheBoard) {
  write_atomically(at("a.py"), engine_of_three("mover, other", echoing));
  EXPECT_TRUE(ended(tool("check " + three + " a.py --cases 150"), 0));
  write_atomically(at("a.py"), engine_of_three("mover, other - {'9'}", echoing));
  EXPECT_TRUE(ended(tool("check " + three + " a.py --cases 1000"), 1, "The board:"));
  EXPECT_TRUE(ended(tool("replay .stonecheck/failures"), 1, "The board:"));
  EXPECT_TRUE(ended(tool("fuzz tic-tac-toe a.py --time 60s --jobs 1 --dir other"), 1, "The board:"));
}

TEST_F(Engines, AFaultThatNeedsAnEarlierLineKeepsThatLine) {
  write_atomically(at("a.py"), engine_of_three("mover, other",
                                               "seen = {}\nfor line in sys.stdin:\n"
                                               "    print(seen.setdefault(frozenset(line), score(line.strip())))"));
  const Ran ran = tool("check tic-tac-toe a.py --cases 3000 --json");
  ASSERT_TRUE(ended(ran, 1));
  EXPECT_EQ(ran.json().at("findings").at(0).at("earlier").size(), 1U);
}

TEST_F(Engines, HaveTheirTimeForEachPositionButMayNotHangAfterOthers) {
  write_atomically(at("a.py"),
                   engine_of_three("mover, other",
                                   "import time\nfor line in sys.stdin:\n"
                                   "    end = time.process_time() + 0.025\n    while time.process_time() < end: pass\n"
                                   "    print(score(line.strip()))"));
  EXPECT_TRUE(ended(tool("check tic-tac-toe a.py --cases 30 --time 60s --time-limit 0.25s --length 4..9"), 0,
                    "narrowed to moves[4..9]\n"));
  write_atomically(at("a.py"), engine_of_three("mover, other",
                                               "for at, line in enumerate(sys.stdin):\n"
                                               "    while at == 2: pass\n    print(score(line.strip()))"));
  EXPECT_TRUE(ended(tool("check tic-tac-toe a.py --cases 40 --time 60s --time-limit 1s --length 4..9"), 1, "timeout"));
}

TEST_F(Engines, MovesMayBeWordsAndAPlayerMayMoveAgain) {
  const std::string rules = R"(from dataclasses import dataclass
from stonecheck import board_game
@dataclass(frozen=True)
class Heap:
    stones: int = 7
    def moves(self): return ["one", "two"][:self.stones]
    def after(self, move): return Heap(self.stones - 1 - (move == "two"))
    def moves_again(self, move): return move == "two" and self.stones > 2
    def result(self): return -1
)";
  write_atomically(at("heap.py"), rules + "board_game(Heap(), separator='').example('two one', answer=1)\n");
  EXPECT_TRUE(ended(shell("printf 'twoone\\r\\n\\r\\ntwo\\rtwo two two one\\n' | stonecheck solve --rules heap.py"), 0,
                    "1\n1\n-1\n"));
  EXPECT_TRUE(ended(tool("solve --rules heap.py onethree"), 2, "the choices are one, two"));
  write_atomically(at("a.py"),
                   "import sys\nfor line in sys.stdin: print(-1 if line.count('o') + line.count('w') == 7 else 1)\n");
  EXPECT_TRUE(ended(tool("check --rules heap.py a.py --cases 100"), 0));
  write_atomically(at("heap.py"), rules + "board_game(Heap)\n");
  EXPECT_TRUE(ended(tool("check --rules heap.py a.py"), 3, "takes the first board"));
}

TEST_F(Engines, SolveShowsWhatEachMoveIsWorth) {
  EXPECT_TRUE(ended(tool("solve tic-tac-toe 52 --explain"), 0, "by minimax"));
  EXPECT_EQ(tool("solve tic-tac-toe 52").output, "1\n");
}

TEST_F(Engines, AMethodThatWouldBePassedOverDoesNotCompile) {
  write_atomically(at("board.cpp"), R"(#include <stonecheck/properties/board_game.hpp>
struct Board {
  std::vector<int> moves() const;
  Board after(int move) const;
  int result() const;
  int key() const;
  bool moves_again(int move);
};
const auto game = stonecheck::add_board_game("mine", Board{});
)");
  const std::string headers = shell_line({"-I" STONECHECK_SOURCE_DIR "/include"});
  EXPECT_TRUE(ended(shell("c++ -std=c++20 -fsyntax-only board.cpp " + headers), 1, "moves_again(int move) const"));
}

}  // namespace
}  // namespace stonecheck
