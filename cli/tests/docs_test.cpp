#include <stonecheck/cli/tests/tool.hpp>

namespace stonecheck {
namespace {

using Docs = Tool;

Words lines_of(const std::string& page) { return split(read_file(Path(STONECHECK_SOURCE_DIR) / page), "\n"); }

/// Runs every "$ " line of the README's console blocks. Each line shown below it must be in its output.
TEST_F(Docs, TheReadmesExamplesPrintWhatTheyShow) {
  std::filesystem::copy(STONECHECK_SOURCE_DIR "/example", at("example"));
  std::optional<std::string> output;
  int commands = 0;
  for (const std::string& line : lines_of("README.md")) {
    if (line.starts_with("$ ")) {
      output = shell(line.substr(2)).output;
      ++commands;
    } else if (line.starts_with("```")) {
      output.reset();
    } else if (output && line != "...") {
      EXPECT_TRUE(mentions("\n" + *output, "\n" + line + "\n"));
    }
  }
  EXPECT_GE(commands, 2);
}

TEST_F(Docs, TheListOfLawsIsTheTools) {
  Words listed;
  for (const std::string& line : lines_of("docs/laws.md")) {
    if (line.starts_with("| `") && !line.starts_with("| `false/")) listed.push_back(split(line, "`")[1]);
  }
  Words names;
  for (const nlohmann::json& law : tool("list laws --json").json()) names.push_back(law.at("name"));
  EXPECT_EQ(listed, names);
}

}  // namespace
}  // namespace stonecheck
