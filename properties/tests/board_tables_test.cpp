// An engine whose large transposition table goes wrong only once it is well filled.

#include <stonecheck/properties/board_game.hpp>
#include <stonecheck/properties/gtest.hpp>
#include "properties/tests/support.hpp"

#include <numeric>
#include <utility>

namespace stonecheck {
namespace {

/// Four pits a side. The mover's come first, then the mover's store, and then the same for the other player.
struct Kalah {
  static constexpr int store = 4;
  static constexpr int other_side = store + 1;
  static constexpr int other_store = other_side + store;

  std::array<int, other_store + 1> seeds{3, 3, 3, 3, 0, 3, 3, 3, 3, 0};

  [[nodiscard]] int sum(int first, int count) const { return std::reduce(&seeds[first], &seeds[first] + count); }
  [[nodiscard]] std::vector<int> moves() const {
    std::vector<int> pits;
    for (int pit = store - 1; pit >= 0 && sum(other_side, store) > 0; --pit) {
      if (seeds[pit] > 0) pits.push_back(pit);
    }
    return pits;
  }
  [[nodiscard]] bool moves_again(int pit) const { return (pit + seeds[pit]) % other_store == store; }
  [[nodiscard]] Kalah after(int pit) const {
    Kalah next = *this;
    for (int left = std::exchange(next.seeds[pit], 0); left > 0; --left) ++next.seeds[pit = (pit + 1) % other_store];
    if (pit == store) return next;
    if (pit < store && next.seeds[pit] == 1 && next.seeds[2 * store - pit] > 0)
      next.seeds[store] += std::exchange(next.seeds[pit], 0) + std::exchange(next.seeds[2 * store - pit], 0);
    std::rotate(next.seeds.begin(), next.seeds.begin() + other_side, next.seeds.end());
    return next;
  }
  [[nodiscard]] int result() const { return sum(0, store + 1) - sum(other_side, store + 1); }
  [[nodiscard]] auto key() const { return seeds; }
};

/// Alpha-beta with a table that tells two boards of one slot apart by only so many bits.
class KalahEngine {
 public:
  explicit KalahEngine(unsigned bits_compared) : bits_compared_(bits_compared) {}

  int operator()(const Kalah& board) {
    table_.resize(slots);
    return value(board, -most, most);
  }

 private:
  static constexpr int most = 99;
  static constexpr std::size_t slots = std::size_t{1} << 18U;

  struct Entry {
    std::uint64_t check = 0;
    int low = -most;
    int high = most;
  };

  int value(const Kalah& board, int alpha, int beta) {
    const std::vector<int> moves = board.moves();
    if (moves.empty()) return board.result();
    std::uint64_t hash = 0;
    for (const int seeds : board.seeds) hash = mix(hash + seeds);
    const std::uint64_t check = hash >> (64 - bits_compared_);
    Entry entry = table_[hash % slots].check == check ? table_[hash % slots] : Entry{check};
    if (entry.low >= beta || entry.low == entry.high) return entry.low;
    if (entry.high <= alpha) return entry.high;
    alpha = std::max(alpha, entry.low);
    beta = std::min(beta, entry.high);
    int best = -most;
    for (const int pit : moves) {
      const int floor = std::max(alpha, best);
      if (floor >= beta) break;
      const Kalah next = board.after(pit);
      best = std::max(best, board.moves_again(pit) ? value(next, floor, beta) : -value(next, -beta, -floor));
    }
    if (best < beta) entry.high = best;
    if (best > alpha) entry.low = best;
    table_[hash % slots] = entry;
    return best;
  }

  unsigned bits_compared_;
  std::vector<Entry> table_;
};

TEST(BoardGames, ALargeTableThatComparesPartOfItsKeyIsCaught) {
  const auto kalah = add_board_game("kalah", Kalah{}, {.played = {12, INT64_MAX}});
  const auto complaint = [&](unsigned bits) {
    return check_laws(kalah.subject("mine", KalahEngine(bits)), {.seed = 1, .store = ""}).value_or("it passes");
  };
  EXPECT_TRUE(mentions(complaint(8), "wrong-answer"));
  EXPECT_EQ(complaint(64), "it passes");
}

}  // namespace
}  // namespace stonecheck
