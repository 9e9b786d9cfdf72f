#include <stonecheck/solvers/number.hpp>

#include <algorithm>
#include <limits>
#include <numeric>

namespace stonecheck {

std::string to_string(Wide value) {
  std::string text;
  // Digits are taken with their sign, because the lowest value cannot be negated.
  for (Wide rest = value; rest != 0 || text.empty(); rest /= 10) {
    text += static_cast<char>('0' + std::abs(static_cast<int>(rest % 10)));
  }
  if (value < 0) text += '-';
  std::reverse(text.begin(), text.end());
  return text;
}

Wide sum_of(Row row) { return std::accumulate(row.begin(), row.end(), Wide{0}); }

int bits_for_any_sum(Row row) {
  Wide bound = 0;
  for (const Wide cell : row) bound += std::max(cell, -cell);
  if (bound <= std::numeric_limits<std::int32_t>::max()) return 32;
  return bound <= std::numeric_limits<std::int64_t>::max() ? 64 : 128;
}

}  // namespace stonecheck
