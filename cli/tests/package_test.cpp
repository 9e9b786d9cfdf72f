// `tests --layout icpc`. The package's programs are run as a judge runs them, with nothing of ours on their path.
#include "cli/tests/tool.hpp"

namespace stonecheck {
namespace {

class Package : public Tool {
 protected:
  void write(const std::string& name, const std::string& text) const { write_atomically(at(name), text); }
  [[nodiscard]] Ran make(const std::string& more) const {
    return tool("tests --rules game.py --out made --layout icpc --against model.py " + more);
  }
  [[nodiscard]] int validity_of(const std::string& input) const {
    return shell("printf '" + input + "' | python3 -B made/input_validators/limits/main.py").code;
  }
};

TEST_F(Package, HasItsValidatorsAndItsSubmissionsByVerdict) {
  write("parts.py", "def is_even(n): return n % 2 == 0\n");
  write("game.py", R"(from stonecheck import game
from parts import is_even
@game("n in 2..50", cases="t in 1..3, total n 60", where=is_even)
def g(n): return 1, n - 1
@g.checker
def adds_up(n, output): return output.int(1, n) + output.int(1, n) == n
g.example(4, answer="2 2")
g.example(6, answer="3 3")
)");
  const std::string each = "for _ in range(int(input())):\n    n = int(input())\n    print(";
  write("model.py", each + "n // 2, n // 2)\n");
  write("wrong one.py", each + "1, 1)\n");
  write("crash.py", each + "n // 0)\n");
  ASSERT_TRUE(ended(make("'wrong one.py' crash.py"), 0));
  EXPECT_EQ(shell("cd made/submissions; ls */*").output,
            "accepted/model.py\nrun_time_error/crash.py\nwrong_answer/wrong_one.py\n");
  EXPECT_TRUE(mentions(read_file(at("made/problem.yaml")), "validation: custom\n"));
  for (const char* limit : {"{cases t in 1..3, total n 60}", "{n in 2..50}"})
    EXPECT_TRUE(mentions(read_file(at("made/problem_statement/problem.en.tex")), limit));
  EXPECT_EQ(shell("cat made/data/sample/*.in").output, "2\n4\n6\n");
  std::filesystem::remove(at("parts.py"));
  EXPECT_EQ(
      shell(
          "for f in made/data/*/*.in; do python3 -B made/input_validators/limits/main.py <$f; echo $?; done | sort -u")
          .output,
      "42\n");
  for (const char* illegal : {R"(1\n3\n)", R"(1\n4 \n)", R"(1\n04\n)", R"(2\n40\n40\n)", R"(1\n4\n4\n)", ""})
    EXPECT_EQ(validity_of(illegal), 43) << illegal;
  write("four.in", "1\n4\n");
  for (const auto& [output, code] : {std::pair("3 1", 42), {"3 2", 43}, {"3", 43}, {"3 1 0", 43}, {"x", 43}}) {
    EXPECT_EQ(shell(std::string("echo ") + output +
                    " | python3 -B made/output_validators/checker/main.py four.in /dev/null .")
                  .code,
              code)
        << output;
  }
}

TEST_F(Package, HasAnInteractorThatMakesTheStoredChoices) {
  write("game.py", R"(from stonecheck import game
@game("n in 1..9")
def g(n): return None
@g.referee
def echo(n, talk):
    talk.say(number := talk.choose(range(n)))
    return talk.int() == number
)");
  write("model.py", "input()\nprint(input())\n");
  write("wrong.py", "input()\ninput()\nprint(0)\n");
  ASSERT_TRUE(ended(make("wrong.py"), 0));
  write("one.in", "5\nchoices 3\n");
  EXPECT_EQ(validity_of(R"(5\nchoices 3\n)"), 42);
  const std::string judge = " <pipe | python3 -B made/output_validators/referee/main.py one.in /dev/null . >pipe";
  EXPECT_EQ(shell("mkfifo pipe; python3 model.py" + judge).code, 42);
  EXPECT_EQ(shell("python3 wrong.py" + judge).code, 43);
}

TEST_F(Package, KeepsWhatItsOwnerHasChangedAndNeedsAnAcceptedSubmission) {
  write("game.py", "from stonecheck import game\n@game('n in 1..9', tolerance=1e-6)\ndef g(n): return n / 2\n");
  write("model.py", "print(int(input()) / 2)\n");
  EXPECT_TRUE(ended(tool("tests --rules game.py --out made --layout icpc"), 2, "needs an accepted submission"));
  ASSERT_TRUE(ended(make(""), 0));
  EXPECT_TRUE(mentions(read_file(at("made/problem.yaml")), "validator_flags: case_sensitive float_tolerance 1e-06\n"));
  write("made/problem.yaml", "name: Mine\n");
  EXPECT_TRUE(ended(make(""), 0, "problem.yaml was left as it is"));
  EXPECT_EQ(read_file(at("made/problem.yaml")), "name: Mine\n");
  write("made/submissions/accepted/model.py", "# Mine\n");
  EXPECT_TRUE(ended(make(""), 2, "has been changed since"));
}

TEST_F(Package, NamesTheSettersOwnTestThatTheLimitsRefuse) {
  write("game.py",
        "from stonecheck import game\n@game('k in 1..9; n in 1..3; a[n] in 1..9', cases='t in 1..2')\ndef g(k, a): "
        "return k\n");
  write("model.py", "t, *rest = open(0).read().splitlines()\nfor line in rest[::2]: print(line.split()[0])\n");
  write("made/data/secret/legal.in", "1\n9 1\n9\n");
  write("made/data/secret/mine.in", "1\n10 1\n9\n");
  const Ran ran = make("");
  EXPECT_TRUE(ended(ran, 0, "mine.in is no legal input"));
  EXPECT_FALSE(mentions(ran.output + ran.errors, "legal.in"));
  EXPECT_EQ(read_file(at("made/data/secret/mine.in")), "1\n10 1\n9\n");
}

}  // namespace
}  // namespace stonecheck
