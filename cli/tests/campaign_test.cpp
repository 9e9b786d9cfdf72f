// These need the fuzz build, which scripts/test makes.
#include <csignal>
#include "cli/tests/tool.hpp"

namespace stonecheck {
namespace {

class Campaign : public Tool {
 protected:
  [[nodiscard]] std::uint64_t status(const char* field, const std::string& flags = "") const {
    return tool("fuzz status --json " + flags).json().at(field);
  }
  /// A worker's command line holds the path of its corpus.
  [[nodiscard]] int workers() const { return processes_naming(at(".stonecheck/fuzz/corpus").string()); }
  bool is_fuzzing(Child& child) const {
    return eventually(child, [&] { return workers() > 0 && !files_in(at(".stonecheck/fuzz/corpus-v1")).empty(); });
  }
};

const std::string fuzz_canary = "fuzz --game coin-margin --solver mutant/greedy --no-seeds --seed 1 --jobs 1";
const std::string until_found = " --stop-at-first --time 2m";

TEST_F(Campaign, TheCanaryIsFoundShrunkAndReplayedInBothForms) {
  const Ran ran = tool(fuzz_canary + until_found + " --junit out.xml");
  EXPECT_TRUE(ended(ran, 1, "position  0 1 0 0"));
  EXPECT_TRUE(ended(shell(ran.last_line()), 1, "still fails"));
  EXPECT_TRUE(ended(tool("replay .stonecheck/failures/*.bin"), 1, "still fails"));
  EXPECT_TRUE(ended(shell("xmllint --xpath 'string(//failure)' out.xml"), 0, "stonecheck replay"));
}

TEST_F(Campaign, EveryTargetRunsClean) {
  const Ran ran = tool("fuzz --time 3s --jobs 2 --seed 1 --json");
  ASSERT_TRUE(ended(ran, 0));
  const nlohmann::json targets = ran.json().at("items");
  EXPECT_EQ(targets.size(), all_games().size() + 3);
  for (const nlohmann::json& target : targets) EXPECT_GT(target.at("checked"), 0) << target.at("name");
}

TEST_F(Campaign, OneSolversFaultInOneGameExcusesNoneInAnother) {
  const nlohmann::json report =
      tool(
          "fuzz --solver mutant/scan-starts-at-zero --solver mutant/greedy --game maximin --game minimax --game "
          "coin-row --game stone-game --no-seeds --seed 1 --jobs 2 --time 3s --json")
          .json();
  std::set<std::string> failing;
  for (const nlohmann::json& finding : report.at("findings")) {
    failing.insert(finding.at("solver").get<std::string>() + " on " + finding.at("game").get<std::string>());
    for (const nlohmann::json& other : finding.value("also", nlohmann::json::array()))
      failing.insert(other.get<std::string>());
  }
  EXPECT_EQ(failing,
            (std::set<std::string>{"mutant/greedy on coin-row", "mutant/greedy on stone-game",
                                   "mutant/scan-starts-at-zero on maximin", "mutant/scan-starts-at-zero on minimax"}));
  for (const nlohmann::json& target : report.at("items")) EXPECT_EQ(target.at("verdict"), "fail") << target.at("name");
}

TEST_F(Campaign, ASolverThatCrashesIsStillFuzzedForOtherFaults) {
  const nlohmann::json report =
      tool("fuzz --solver mutant/aborts-on-a-tie --no-seeds --seed 1 --jobs 1 --time 3s --json").json();
  EXPECT_EQ(report.at("findings").size(), 1U);
  // A worker that the crash had ended would have left a second artifact, and made its lane rest.
  EXPECT_GT(report.at("items").at(0).at("seconds"), 1.2);
}

TEST_F(Campaign, AMagicValueAndASanitizerOnlyFaultAreFound) {
  EXPECT_TRUE(ended(tool("fuzz --solver mutant/needle-heap --seed 1 --jobs 1" + until_found), 1, "1592653589"));
  // Where the tool itself has ASan, naming the frames of each crash would use up the time for shrinking.
  const Ran ran =
      shell("ASAN_OPTIONS=symbolize=0 stonecheck fuzz --solver mutant/needle-reads-before-start --seed 1 --jobs 1" +
            until_found);
  EXPECT_TRUE(ended(ran, 1, "position  0 0 0"));
  EXPECT_TRUE(ended(shell(ran.last_line()), 1, "heap-buffer-overflow"));
}

TEST_F(Campaign, CarriesOnAfterAFindingAndKeepsToItsTime) {
  const double start = now();
  const nlohmann::json report = tool(fuzz_canary + " --time 2s --json").json();
  EXPECT_NEAR(now() - start, 4, 2);
  EXPECT_EQ(report.at("findings").size(), 1U);
  EXPECT_GT(report.at("checked"), 1000);
}

TEST_F(Campaign, EverySignalLeavesNoWorkerAndACampaignThatResumes) {
  for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
    Child child(launch("exec stonecheck fuzz --game nim --jobs 2"));
    ASSERT_TRUE(is_fuzzing(child));
    EXPECT_TRUE(ended(tool("fuzz --time 1s"), 3, "another"));
    child.signal(signal);
    EXPECT_EQ(finish(child).code, signal == SIGKILL ? -1 : 128 + signal);
    EXPECT_TRUE(eventually(child, [&] { return workers() == 0; }));
  }
  const std::uint64_t before = status("executions");
  const std::uint64_t more = tool("fuzz --game nim --time 0.3 --json").json().at("checked");
  EXPECT_GT(more, 0U);
  EXPECT_EQ(status("executions"), before + more);
  EXPECT_EQ(status("runs"), 4U);
}

TEST_F(Campaign, AnArtifactLeftByAKilledRunIsTriagedByTheNext) {
  const Path pending = at(".stonecheck/fuzz/pending-v1/left");
  write_atomically(pending / ".target", "coin-margin\nmutant/greedy\n");
  write_atomically(pending / "crash-1", read_file(STONECHECK_SOURCE_DIR "/fuzz/corpus/v1/games/greedy-trap"));
  EXPECT_TRUE(ended(tool("fuzz --game nim --time 0.3"), 1, "position  0 1 0 0"));
  EXPECT_EQ(status("pending"), 0U);
}

TEST_F(Campaign, AFullDiskAMissingBuildAndANewerFormatAreClearErrors) {
  ASSERT_TRUE(ended(tool("fuzz --game nim --time 0.3"), 0));
  const std::string state = read_file(at(".stonecheck/fuzz/campaign.json"));
  // A limit on the size of files fails writes just as a full disk does.
  EXPECT_TRUE(ended(shell("ulimit -f 0; stonecheck fuzz --game nim --time 5s"), 3, "cannot save"));
  EXPECT_EQ(read_file(at(".stonecheck/fuzz/campaign.json")), state);
  EXPECT_TRUE(ended(shell("STONECHECK_FUZZ_DIR=. stonecheck fuzz"), 3, "scripts/run fuzz"));
  write_atomically(at(".stonecheck/fuzz/campaign.json"), R"({"format": 2})");
  EXPECT_TRUE(ended(tool("fuzz --time 1s"), 2, "upgrade"));
}

TEST_F(Campaign, TheSlurmScriptGivesEachTaskItsShardAndFolder) {
  EXPECT_TRUE(
      ended(shell("for id in 1 2; do SLURM_ARRAY_TASK_ID=$id SLURM_ARRAY_TASK_MAX=2 SLURM_CPUS_PER_TASK=1 "
                  "bash " STONECHECK_SOURCE_DIR "/example/campaign.slurm --game nim --time 1s --seed 7 || exit; done"),
            0, "worker-2"));
  EXPECT_TRUE(ended(shell("diff -q worker-{1,2}/fuzz/corpus-v1/nim"), 1));
}

TEST_F(Campaign, ParallelWorkersMergePruneAndReport) {
  EXPECT_TRUE(ended(shell("HOME=$PWD parallel --will-cite stonecheck fuzz --game nim --time 1s --jobs 1 --seed 7 "
                          "--shard {}/2 --dir w{} ::: 1 2"),
                    0));
  EXPECT_TRUE(ended(shell("diff -q w{1,2}/fuzz/corpus-v1/nim"), 1));
  ASSERT_TRUE(ended(tool(fuzz_canary + until_found + " --dir w1"), 1));
  EXPECT_TRUE(ended(tool("fuzz merge w1 w2"), 0, "1 finding"));
  EXPECT_TRUE(ended(tool("fuzz merge w1 w2"), 0, "Added 0 inputs"));
  EXPECT_EQ(status("executions"), status("executions", "--dir w1") + status("executions", "--dir w2"));
  EXPECT_TRUE(ended(shell("stonecheck fuzz status | tr -s ' '"), 0, "nim - - - "));
  const nlohmann::json pruned = tool("fuzz prune --json").json();
  EXPECT_LT(pruned.at("after"), pruned.at("before"));
  EXPECT_GT(pruned.at("after"), 0);

  ASSERT_TRUE(ended(tool("fuzz --game nim --time 2s"), 0));
  ASSERT_TRUE(ended(
      shell(R"(sed -i 's/"actual": "-1"/"actual": "<script>"/' .stonecheck/failures/*.json; stonecheck fuzz report)"),
      0));
  const std::string page = read_file(at(".stonecheck/fuzz/report.html"));
  for (const char* part : {"<svg", "bouton.cpp", "&#60;script&#62;"}) EXPECT_TRUE(mentions(page, part));
  EXPECT_FALSE(mentions(page, "<script"));
}

}  // namespace
}  // namespace stonecheck
