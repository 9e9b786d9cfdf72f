#include <fmt/core.h>
#include <stonecheck/properties/drivers/exhaustion.hpp>

namespace stonecheck {
namespace {

std::uint64_t radix_of(const Box& box) { return box.domain.values.high - box.domain.values.low + 1; }

/// The column counts of the positions of one length.
std::vector<std::size_t> layouts(const Box& box, std::size_t length) {
  if (!has_parity(length, box.domain.length_parity)) return {};
  if (!box.matrix) return {0};
  std::vector<std::size_t> columns;
  for (std::size_t divisor = 1; divisor <= length; ++divisor) {
    if (length % divisor == 0) columns.push_back(divisor);
  }
  return columns;
}

/// Saturates far above any budget.
std::uint64_t fillings(const Box& box, std::int64_t length) {
  std::uint64_t count = 1;
  for (std::int64_t i = 0; i < length && count < UINT32_MAX; ++i) count *= radix_of(box);
  return count;
}

Interval nearest_to_zero(Interval allowed, std::int64_t count) {
  const std::int64_t low = allowed.clamp(Wide{allowed.clamp(0)} - (count - 1) / 2);
  const std::int64_t high = allowed.clamp(Wide{low} + count - 1);
  return {allowed.clamp(Wide{high} - count + 1), high};
}

}  // namespace

std::vector<Box> boxes_for(Game game, const Domain& domain, std::uint64_t budget) {
  std::vector<Box> boxes;
  if (domain.values.empty()) return boxes;
  const bool heaps = info(game).board == Board::heaps;
  for (const std::int64_t values : {heaps ? 9 : 5, heaps ? 5 : 3, 2}) {
    Box box{domain, info(game).board == Board::matrix};
    box.domain.values = nearest_to_zero(domain.values, values);
    for (std::int64_t length = domain.length.low; length <= std::min<std::int64_t>(domain.length.high, 32); ++length) {
      const std::uint64_t more = layouts(box, length).size() * fillings(box, length);
      if (box.count + more > budget) break;
      box.count += more;
      if (more > 0) box.domain.length.high = length;
    }
    if (box.count > 0 && (boxes.empty() || boxes.back().domain != box.domain)) boxes.push_back(box);
  }
  return boxes;
}

std::vector<Case> box_cases(const Box& box, std::uint64_t first, std::uint64_t count) {
  std::vector<Case> cases;
  std::uint64_t start = 0;
  for (std::int64_t length = box.domain.length.low; length <= box.domain.length.high; ++length) {
    for (const std::size_t columns : layouts(box, length)) {
      const std::uint64_t end = start + fillings(box, length);
      for (std::uint64_t number = std::max(start, first); number < std::min(end, first + count); ++number) {
        Position position{Cells(length), columns};
        std::uint64_t digits = number - start;
        for (std::int64_t& cell : position.cells) {
          cell = box.domain.values.low + static_cast<std::int64_t>(digits % radix_of(box));
          digits /= radix_of(box);
        }
        if (contains(box.domain, position)) cases.push_back({std::move(position)});
      }
      start = end;
    }
  }
  return cases;
}

std::string to_text(const Box& box) {
  return fmt::format("up to {} cells in {}..{}", box.domain.length.high, box.domain.values.low, box.domain.values.high);
}

}  // namespace stonecheck
