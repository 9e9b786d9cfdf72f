#include <stonecheck/properties/tests/support.hpp>

namespace stonecheck {
namespace {

/// The start of what each folder may include, besides the standard library and itself.
const std::map<std::string, Words> allowed{
    {"solvers", {"hwy/"}},
    {"reference", {"boost/"}},
    {"properties",
     {"stonecheck/solvers/", "stonecheck/reference/", "fmt/", "nlohmann/", "rapidcheck", "sys/", "bits/"}},
    {"fuzz", {"stonecheck/properties/", "stonecheck/solvers/", "fmt/", "nlohmann/", "sys/"}},
    {"cli", {"stonecheck/fuzz/", "stonecheck/properties/", "stonecheck/solvers/", "fmt/", "nlohmann/", "CLI/", "sys/"}},
};

bool may_include(const std::string& folder, const std::string& line) {
  const std::size_t open = line.find('<');
  if (open == std::string::npos || line.find("..") != std::string::npos) return false;
  const std::string header = line.substr(open + 1, line.find('>') - open - 1);
  if (header.starts_with("stonecheck/" + folder + "/") || header.starts_with("gtest/")) return true;
  for (const std::string& start : allowed.at(folder)) {
    if (header.starts_with(start)) return true;
  }
  return header.find('/') == std::string::npos && !header.starts_with("rapidcheck");
}

TEST(Includes, PointOneWay) {
  ASSERT_FALSE(may_include("solvers", "#include <stonecheck/reference/rules.hpp>"));
  ASSERT_FALSE(may_include("reference", "#include \"number.hpp\""));
  for (const auto& layer : allowed) {
    std::size_t seen = 0;
    for (const Path& file : files_in(Path(STONECHECK_SOURCE_DIR) / layer.first)) {
      if (!file.string().ends_with("pp") || file.parent_path().parent_path().filename() == "fixtures") continue;
      for (const std::string& line : split(read_file(file), "\n")) {
        if (!line.starts_with("#include")) continue;
        EXPECT_TRUE(may_include(layer.first, line)) << file << ": " << line;
        ++seen;
      }
    }
    EXPECT_GT(seen, 0U) << layer.first;
  }
}

}  // namespace
}  // namespace stonecheck
