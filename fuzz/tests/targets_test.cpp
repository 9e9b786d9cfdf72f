#include <stonecheck/fuzz/format.hpp>
#include <stonecheck/fuzz/mutator.hpp>
#include <stonecheck/fuzz/target.hpp>
#include <stonecheck/properties/core/dice.hpp>
#include <stonecheck/properties/tests/support.hpp>

namespace stonecheck::fuzz {
namespace {

std::vector<Path> seeds_of(const Target& target) {
  return files_in(Path(STONECHECK_SOURCE_DIR) / "fuzz/corpus/v1" / seed_folder_of(target));
}

TEST(SeedCorpus, PassesEverySolverWithNoLibFuzzer) {
  for (const std::string& name : target_names()) {
    const Target target = target_named(name);
    ASSERT_FALSE(seeds_of(target).empty()) << name;
    for (const Path& seed : seeds_of(target)) {
      std::string bytes = read_file(seed);
      for (std::size_t solver = 0; solver < target.solvers.size(); ++solver) {
        if (!target.is_parser) bytes[0] = static_cast<char>(solver);
        if (const std::optional<Finding> finding = run_input(target, bytes))
          ADD_FAILURE() << seed << describe(*finding);
      }
    }
  }
}

TEST(SeedCorpus, CatchesTheCanary) {
  const std::string bytes = read_file(STONECHECK_SOURCE_DIR "/fuzz/corpus/v1/games/greedy-trap");
  EXPECT_TRUE(run_input(target_named("coin-margin", {"mutant/greedy"}), bytes));
}

// Stored corpora depend on this.
TEST(ByteFormat, VersionOneKeepsItsMeaning) {
  const auto piece = [](char operation, char count, char value) {
    return std::string{operation, count, 0, 0, value} + std::string(7, 0);
  };
  const std::string bytes = std::string(3, 0) + piece(0, 9, 5) + piece(1, 2, 7) + piece(2, 2, 10) + piece(4, 0, 0) +
                            piece(5, 2, 0) + piece(3, 2, 56);
  EXPECT_EQ(joined(decode(parse_input(bytes), Board::row, {}).cells, " "), "5 7 7 17 27 27 17 7 7 5 5 7 95 -106");
  EXPECT_EQ(to_bytes(parse_input(bytes)), bytes);
}

TEST(ByteFormat, EveryStringIsALegalPosition) {
  Dice dice(1);
  for (const GameInfo& game : all_games()) {
    for (std::size_t size = 0; size < 30; ++size) {
      std::string bytes;
      while (bytes.size() < size) bytes += static_cast<char>(dice.one_in(2) ? dice.below(6) : dice.next());
      EXPECT_TRUE(contains(game.domain, decode(parse_input(bytes), game.board, game.domain))) << game.name << size;
    }
  }
}

TEST(Mutator, ReachesLongRowsAndEdgesFromNothingWithinItsBuffer) {
  std::vector<std::uint8_t> buffer(100);
  std::size_t size = 0;
  std::size_t longest = 0;
  bool edge = false;
  for (unsigned seed = 0; seed < 1500; ++seed) {
    size = mutate(buffer.data(), seed % 10 == 0 ? 0 : size, buffer.size(), seed,
                  [](std::uint8_t*, std::size_t same, std::size_t) { return same; });
    ASSERT_LE(size, buffer.size());
    const Position row = decode(parse_input({reinterpret_cast<const char*>(buffer.data()), size}), Board::row, {});
    longest = std::max(longest, row.size());
    edge = edge || has(row.cells, INT64_MIN);
  }
  EXPECT_GT(longest, 1000U);
  EXPECT_TRUE(edge);
}

}  // namespace
}  // namespace stonecheck::fuzz
