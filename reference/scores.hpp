#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <stonecheck/reference/reference.hpp>

namespace stonecheck::reference {

/// Unbounded. Expression templates are off because `auto` on one dangles.
using BigInt = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

/// 128 bits and a sign, and throws instead of wrapping. Several times as fast, for the searches with many states.
using CheckedInt = boost::multiprecision::checked_int128_t;

/// Boost's own conversion saturates silently.
template <class Score>
Integer narrow(const Score& score) {
  const Score size = abs(score);
  if ((size >> 126) != 0) throw std::overflow_error("a reference score does not fit in 128 bits");
  const auto high = static_cast<std::uint64_t>(size >> 64);
  const auto low = static_cast<std::uint64_t>(size & Score(UINT64_MAX));
  const Integer magnitude = (Integer{high} << 64) + low;
  return score < 0 ? -magnitude : magnitude;
}

enum class Player { first, second };

inline Player other(Player player) { return player == Player::first ? Player::second : Player::first; }

template <class Score>
struct Scores {
  Score first = 0;
  Score second = 0;

  void award(Player player, const Score& points) { (player == Player::first ? first : second) += points; }

  /// First maximises the difference, and second minimises it.
  [[nodiscard]] bool better_for(Player player, const Scores& rival) const {
    const Score lead = first - second;
    const Score rival_lead = rival.first - rival.second;
    return player == Player::first ? lead > rival_lead : lead < rival_lead;
  }

  [[nodiscard]] Outcome outcome() const { return {narrow(first), narrow(second)}; }
};

}  // namespace stonecheck::reference
