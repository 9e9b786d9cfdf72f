// Fusion that remembers how many coins stand behind each fused one. Taking a fused coin from the valley means that
// many moves from that end: whoever uncovers a peak sees it taken, and then takes the coin behind it.

#include <stonecheck/solvers/line_of_play.hpp>

namespace stonecheck {
namespace {

template <class Value>
struct FusedCoin {
  Value value;
  std::size_t moves;
};

template <class Value>
std::vector<End> line_with(Row row, Value sign) {
  std::vector<FusedCoin<Value>> valley;
  valley.reserve(row.size());
  for (const std::int64_t cell : row) {
    FusedCoin<Value> coin{sign * cell, 1};
    while (valley.size() >= 2) {
      const FusedCoin<Value> middle = valley.back();
      const FusedCoin<Value> left = valley[valley.size() - 2];
      if (middle.value < left.value || middle.value < coin.value) break;
      coin = {left.value - middle.value + coin.value, left.moves + middle.moves + coin.moves};
      valley.pop_back();
      valley.pop_back();
    }
    valley.push_back(coin);
  }

  std::vector<End> line;
  line.reserve(row.size());
  for (std::size_t begin = 0, end = valley.size(); begin < end;) {
    const bool left = valley[begin].value >= valley[end - 1].value;
    line.insert(line.end(), valley[left ? begin++ : --end].moves, left ? End::left : End::right);
  }
  return line;
}

std::vector<End> line_on(Row row, int sign) {
  return bits_for_any_sum(row) <= 64 ? line_with<std::int64_t>(row, sign) : line_with<Wide>(row, sign);
}

}  // namespace

std::vector<End> coin_line(Row row) { return line_on(row, 1); }

// The score gap is the sum of the stones that second removes, so each player tries to remove as little as possible.
std::vector<End> stone_game_vii_line(Row row) { return line_on(row, -1); }

}  // namespace stonecheck
