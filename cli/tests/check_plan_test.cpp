// What `check` must have done before it passes, and what it may never drop.
#include <fmt/format.h>
#include <csignal>
#include "cli/tests/tool.hpp"
#include "properties/support/signals.hpp"

namespace stonecheck {
namespace {

const std::string right_function = "def canWinNim(n):\n    return n % 4 != 0\n";

class CheckPlan : public Tool {
 protected:
  /// Python that counts its starts in a file of ours, as `start`.
  [[nodiscard]] std::string counting_starts() const {
    return "import os\nwith open('" + at("starts").string() +
           "', 'a') as log:\n    start = log.tell()\n    log.write('.')\n";
  }
  [[nodiscard]] nlohmann::json first_finding(const Ran& ran) const {
    EXPECT_TRUE(ended(ran, 1));
    return ran.json().at("findings").at(0);
  }
};

TEST_F(CheckPlan, ARunThatIsTooShortIsNoPass) {
  write_atomically(at("a.py"), "def canWinNim(n):\n    return n % 4 != 0 and n < 10**9\n");
  EXPECT_TRUE(ended(tool("check leetcode-292 a.py --time 1ms"), 3, "too short for"));
  EXPECT_TRUE(ended(tool("check leetcode-292 a.py --cases 3"), 3, "an input of full size"));
  EXPECT_TRUE(ended(tool("check leetcode-292 a.py --cases 8"), 1, "wrong-answer"));
}

TEST_F(CheckPlan, ANumberOfCasesGivesTheSameOnesAndNoRepeats) {
  write_atomically(at("a.py"),
                   "import random, time\ndef stoneGame(piles):\n    time.sleep(random.random() / 1000)\n"
                   "    print(piles, file=open('" +
                       at("log").string() + "', 'a'))\n    return True\n");
  std::vector<Words> logs;
  for (const char* seed : {"1", "1", "2"}) {
    const nlohmann::json report = tool(std::string("check leetcode-877 a.py --cases 300 --json --seed ") + seed).json();
    EXPECT_EQ(report.at("checked"), 300);
    EXPECT_EQ(report.at("distinct"), 300);
    logs.push_back(split(read_file(at("log")), "\n"));
    std::filesystem::remove(at("log"));
  }
  EXPECT_EQ(logs[0], logs[1]);
  EXPECT_NE(logs[0], logs[2]);
  EXPECT_GE(std::set(logs[0].begin(), logs[0].end()).size(), 300U);
}

TEST_F(CheckPlan, ADomainThatIsUsedUpEndsTheRun) {
  write_atomically(at("a.py"), right_function);
  const Ran ran = tool("check leetcode-292 a.py --values 1..9 --time 10m --json");
  EXPECT_TRUE(ended(ran, 0));
  EXPECT_EQ(ran.json().at("distinct"), 9);
}

TEST_F(CheckPlan, ASmallDomainIsCoveredAcrossItsRange) {
  write_atomically(at("a.py"), "def divisorGame(n): return n % 2 == 0\n");
  EXPECT_TRUE(ended(tool("check leetcode-1025 a.py --cases 100"), 0, "of the 1,000 legal inputs"));
  const Ran whole = tool("check leetcode-1025 a.py --cases 5000");
  EXPECT_TRUE(ended(whole, 0, "all of the 1,000 legal inputs"));
  EXPECT_TRUE(mentions(whole.output, "the answer was false in 50"));
}

TEST_F(CheckPlan, StoredFindingsRunFirstAndStaleOnesAreNamed) {
  write_atomically(at("a.py"), "def canWinNim(n):\n    return n % 4 != 0 or n == 777776\n");
  ASSERT_TRUE(ended(tool("check leetcode-292 a.py --seed 1"), 1, "777776"));
  write_atomically(at("a.py"), "def canWinNim(n):\n    return n % 4 != 0 or str(n) == '777776'\n");
  EXPECT_TRUE(ended(tool("check leetcode-292 a.py --seed 2 --cases 20"), 1, "777776"));
  EXPECT_TRUE(ended(tool("check leetcode-292 a.py --values 1..99 --cases 20"), 0, "outside the limits of this run"));
  std::filesystem::rename(at("a.py"), at("b.py"));
  EXPECT_TRUE(ended(tool("check leetcode-292 b.py --cases 20"), 0, "is gone. To retire it: stonecheck retire"));
}

TEST_F(CheckPlan, AHangOnOneStartInTenIsReported) {
  write_atomically(at("a.py"), counting_starts() + "while start % 10 == 9:\n    pass\nprint('first')\n");
  const std::string check = "check nim a.py --length 1..1 --time-limit 0.1 --cases 100 --json";
  EXPECT_EQ(first_finding(tool(check)).at("kind"), "flaky");
}

TEST_F(CheckPlan, ARareFailureIsNotFixedByAFewCleanStarts) {
  const std::string command =
      " -- sh -c " + shell_line({"echo >>" + at("starts").string() + "; if [ $(($(wc -l <" + at("starts").string() +
                                 ") % 200)) = 50 ]; then echo no; else echo yes; fi"});
  EXPECT_EQ(first_finding(tool("check nim --length 1..1 --cases 99 --json" + command)).at("kind"), "flaky");
  EXPECT_TRUE(ended(tool("replay .stonecheck" + command), 1, "still fails"));
  std::filesystem::remove(at("starts"));
  EXPECT_TRUE(ended(tool("check nim --length 1..1 --cases 9" + command), 1, "flaky"));
  // The search ends where the stored failure comes back, and does not go on to further starts of its own.
  std::filesystem::remove(at("starts"));
  const Ran again = tool("check nim --length 1..1 --cases 99 --json" + command);
  EXPECT_EQ(first_finding(again).at("kind"), "flaky");
  EXPECT_LT(again.json().at("checked"), 50);
}

TEST_F(CheckPlan, AnUnchangedSourceThatFailedOnceIsNotFixedByASecondOfCleanStarts) {
  write_atomically(at("a.py"),
                   counting_starts() + "import time\nis_rare = os.path.exists('" + at("rare").string() +
                       "')\ntime.sleep(0.3 * is_rare)\nprint('no' if start == 7 or not is_rare else 'yes')\n");
  ASSERT_EQ(first_finding(tool("check nim a.py --length 1..1 --values 1..1 --json")).at("kind"), "wrong-answer");
  std::filesystem::remove(at("starts"));
  write_atomically(at("rare"), "");
  EXPECT_TRUE(ended(tool("replay .stonecheck"), 1, "flaky"));
}

TEST_F(CheckPlan, AStoredFindingIsOfOneRulesFileOnly) {
  const std::string head = "from stonecheck import game\n@game(";
  write_atomically(at("large.py"), head + "'n in 50..59')\ndef g(n): return 0\n");
  write_atomically(at("small.py"), head + "'n in 1..9')\ndef g(n): return n\n");
  write_atomically(at("a.py"), "print(input())\n");
  ASSERT_TRUE(ended(tool("check --rules large.py a.py"), 1));
  const Ran ran = tool("check --rules small.py a.py --json");
  ASSERT_TRUE(ended(ran, 0));
  EXPECT_FALSE(ran.json().contains("notices")) << ran.output;
}

TEST_F(CheckPlan, AHangThatNeedsEarlierCasesKeepsThem) {
  write_atomically(at("a.py"),
                   "calls = []\ndef canWinNim(n):\n    calls.append(n)\n    while len(calls) > 1:\n        pass\n    "
                   "return n % 4\n");
  const nlohmann::json second_call = first_finding(tool("check leetcode-292 a.py --time-limit 0.2 --json"));
  EXPECT_EQ(second_call.at("kind"), "timeout");
  EXPECT_EQ(second_call.at("earlier").size(), 1U);

  write_atomically(at("b.py"),
                   "for case in range(int(input())):\n    input()\n    while case == 2:\n        pass\n"
                   "    print('first' if eval(input().replace(' ', '^')) else 'second')\n");
  const nlohmann::json third_case = first_finding(tool("check cses-1730 b.py --time-limit 0.2 --json"));
  EXPECT_EQ(third_case.at("kind"), "timeout");
  EXPECT_EQ(third_case.at("earlier").size(), 2U);
}

TEST_F(CheckPlan, EveryFileOfAFolderIsRunOrNamed) {
  write_atomically(at("class/a.py"), right_function);
  write_atomically(at("class/notes.txt"), "");
  EXPECT_TRUE(ended(tool("check leetcode-292 class --cases 9"), 0, "class/notes.txt"));
  write_atomically(at("class/b.kt"), "");
  EXPECT_TRUE(ended(tool("check leetcode-292 class --cases 9"), 3, "class/b.kt"));
  write_atomically(at("elsewhere/c.mjs"), "export const canWinNim = (n) => n > 1;\n");
  std::filesystem::create_directory_symlink("../elsewhere", at("class/linked"));
  std::filesystem::create_directory_symlink("..", at("elsewhere/loop"));
  EXPECT_TRUE(ended(tool("check leetcode-292 class --cases 9"), 1, "class/linked/c.mjs"));
}

TEST_F(CheckPlan, AnAnswerWithinTheMarginForNoiseSaysSo) {
  write_atomically(
      at("a.py"),
      "import time\nn = int(input())\nwhile n == 5000 and time.process_time() < 1.3:\n    pass\nprint(0)\n");
  EXPECT_TRUE(ended(tool("check cses-1097 a.py --values 0..0 --cases 6"), 0, "and the limit is 1 s"));
}

TEST_F(CheckPlan, TheSamplesShareAnInput) {
  write_atomically(at("a.py"),
                   "total = 0\nfor _ in range(int(input())):\n    input()\n    for heap in input().split():\n"
                   "        total ^= int(heap)\n    print('first' if total else 'second')\n");
  const Ran ran = tool("check cses-1730 a.py --cases 10 --json");
  EXPECT_EQ(first_finding(ran).at("kind"), "wrong-answer");
  EXPECT_EQ(ran.json().at("checked"), 1);
  write_atomically(at("b.c"),
                   "#include <stdio.h>\nint main(void) { int t, n, x; scanf(\"%d\", &t);\n"
                   "  while (t--) { int s = 0; scanf(\"%d\", &n); while (n--) { scanf(\"%d\", &x); s ^= x; }\n"
                   "    puts(s ? \"first\" : \"second\"); } }\n");
  EXPECT_TRUE(ended(tool("check cses-1730 b.c --cases 10"), 0));
}

TEST_F(CheckPlan, AFindingOfTheSanitizersStandsInARunWithoutThem) {
  const std::string start = "#include <stdio.h>\nint main(void) { volatile int big = 2147483647; getchar(); ";
  const std::string check = "check nim a.c --length 1..1 --cases 9";
  write_atomically(at("a.c"), start + "big += 1; puts(\"first\"); }\n");
  ASSERT_TRUE(ended(tool(check + " --sanitize"), 1));
  EXPECT_TRUE(ended(tool(check), 1, "signed integer overflow"));
  write_atomically(at("a.c"), start + "puts(\"first\"); }\n");
  EXPECT_TRUE(ended(tool(check), 0));
}

TEST_F(CheckPlan, AHangEndsWithinTheStatedTimeAndIsNoPass) {
  const double start = now();
  EXPECT_TRUE(ended(tool("check nim --time 0.1 --time-limit 10m -- sleep 1000"), 3,
                    "the time ran out; give the run a longer --time"));
  EXPECT_LT(now() - start, 2 * longest_run(0.1));
}

TEST_F(CheckPlan, ASolversChildDiesWithUs) {
  for (const int signal : {SIGKILL, SIGQUIT}) {
    const std::string mark = "654." + std::to_string(getpid());
    write_atomically(at("run.sh"), "setsid sleep " + mark + " &\nsleep 100\n");
    Child child(launch("exec stonecheck check nim -- sh run.sh"));
    ASSERT_TRUE(eventually(child, [&] { return processes_naming(mark) > 0; }));
    child.signal(signal);
    EXPECT_TRUE(eventually(child, [&] { return processes_naming(mark) == 0; }));
  }
}

TEST_F(CheckPlan, ALeakShowsAmongLargeCasesToo) {
  write_atomically(at("a.py"), "kept = []\ndef best(a):\n    kept.append(b'x' * 2**21)\n    return 0\n");
  EXPECT_TRUE(ended(tool("check cses-1097 a.py --length 1..1000 --values 0..0 --memory-limit 150 --cases 400 --seed 1"),
                    1, "memory builds up"));
}

TEST_F(CheckPlan, LoadingAFunctionCountsAsItsTime) {
  write_atomically(at("a.py"), "import time\nwhile time.process_time() < 2:\n    pass\n" + right_function);
  EXPECT_TRUE(ended(tool("check leetcode-292 a.py --time-limit 0.1 --values 1..1"), 1, "timeout"));
}

TEST_F(CheckPlan, EveryCaseOfALongInputIsJudged) {
  write_atomically(at("game.py"),
                   "from stonecheck import game\n@game('n in 1..9', cases='t in 1..3000')\ndef g(n): return n\n");
  const Ran ran = tool("check --rules game.py --cases 9 --time 2s --json -- awk " +
                       shell_line({"NR > 1 { print $1 + (NR == 3001) }"}));
  EXPECT_EQ(first_finding(ran).at("kind"), "wrong-answer");
  EXPECT_EQ(first_finding(ran).at("earlier").size(), 2999U);
}

TEST_F(CheckPlan, TheFirstVariantLeavesTimeForTheOthers) {
  std::string variants = "import time\ndef canWinNim(n):\n    with open('" + at("calls").string() +
                         "', 'a') as log: print(time.time(), file=log)\n    return n % 4 != 0\n";
  for (const std::string number : {"2", "3", "4"}) variants += "def canWinNim" + number + "(n): return n % 4 != 0\n";
  write_atomically(at("a.py"), variants);
  ASSERT_TRUE(ended(tool("check leetcode-292 a.py --time 3s"), 0, "canWinNim4"));
  const Words calls = split(read_file(at("calls")));
  EXPECT_LT(std::stod(calls.back()) - std::stod(calls.front()), 3);
}

TEST_F(CheckPlan, AProgramThatHangsOnlyOnTwoCasesKeepsBoth) {
  write_atomically(at("game.py"),
                   "from stonecheck import game\n@game('n in 1..1', cases='t in 1..2')\ndef g(n): return n\n");
  write_atomically(at("a.py"), "t = int(input())\nwhile t > 1: pass\nprint(1)\n");
  const nlohmann::json finding = first_finding(tool("check --rules game.py a.py --time-limit 0.2 --json"));
  EXPECT_EQ(finding.at("kind"), "timeout");
  EXPECT_EQ(finding.at("earlier").size(), 1U);
}

TEST_F(CheckPlan, LongRowsShareAnInput) {
  write_atomically(
      at("a.py"),
      "long_rows = 0\nfor case in range(int(input())):\n    long_rows += int(input()) > 1000\n    total = 0\n"
      "    for heap in input().split():\n        total ^= int(heap)\n"
      "    print('first' if total and long_rows < 2 else 'second')\n");
  EXPECT_TRUE(ended(tool("check cses-1730 a.py --length 1..9000 --cases 2000 --seed 1"), 1, "after"));
}

TEST_F(CheckPlan, EachShapeIsTriedAtFullSize) {
  write_atomically(at("game.py"), R"(from stonecheck import game
@game("n in 2..3000; u in 1..n; v in 1..n; e tree on 1..n", judge="atcoder", where=lambda n, u, v, e: u != v)
def g(n, u, v, e): return n
)");
  write_atomically(at("deep.py"), R"(import sys
n, u, v, *ends = map(int, sys.stdin.read().split())
near = [[] for _ in range(n + 1)]
for a, b in zip(ends[::2], ends[1::2]):
    near[a].append(b)
    near[b].append(a)
def size(at, above):
    count = 1
    for below in near[at]:
        count += size(below, at) if below != above else 0
    return count
print(size(u, 0))
)");
  for (const char* seed : {"1", "2", "3"}) {
    const Ran ran = tool(fmt::format("check --rules game.py deep.py --cases 16 --time 1s --dir {0} --seed {0}", seed));
    EXPECT_TRUE(ended(ran, 1, "RecursionError")) << seed;
  }
}

TEST_F(CheckPlan, AFewCasesAreNoPass) {
  const std::string slowly = "import time\ndef canWinNim(n):\n    time.sleep(";
  write_atomically(at("slow.py"), slowly + "0.02)\n    return n % 4 != 0\n");
  EXPECT_GT(tool("check leetcode-292 slow.py --time 1s --jobs 1 --json").json().at("checked"), 60);
  write_atomically(at("slower.py"), slowly + "0.2)\n    return n % 4 != 0\n");
  EXPECT_TRUE(ended(tool("check leetcode-292 slower.py --time 0.6s --jobs 1"), 3, "enough small cases"));
}

}  // namespace
}  // namespace stonecheck
