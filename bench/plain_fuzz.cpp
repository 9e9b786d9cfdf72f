// The baseline for the fuzzer's speed: the default solver against a big-integer DP, on up to 16 coins.
#include <boost/multiprecision/cpp_int.hpp>
#include <cstring>
#include <stonecheck/solvers/solvers.hpp>
#include <vector>

using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::vector<std::int64_t> row(std::min<std::size_t>(size / 8, 16));
  if (row.empty()) return 0;
  std::memcpy(row.data(), data, 8 * row.size());
  std::vector<Big> lead(row.size() + 1);
  for (std::size_t length = 1; length <= row.size(); ++length) {
    for (std::size_t i = 0; i + length <= row.size(); ++i)
      lead[i] = std::max(row[i] - lead[i + 1], row[i + length - 1] - lead[i]);
  }
  if (lead[0] != Big(stonecheck::coin_margin(row))) std::abort();
  return 0;
}
