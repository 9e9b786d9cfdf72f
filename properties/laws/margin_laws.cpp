// Laws about the margin M. The probe translates each into the answer of whichever row game is being checked.

#include <stonecheck/properties/laws/laws.hpp>

#include <algorithm>

namespace stonecheck {
namespace {

// First can take all the even-indexed coins, or all the odd-indexed ones.
Verdict even_rows_never_lose(const Position& row, Probe& probe) {
  if (row.size() % 2 != 0) return skip();
  return probe.expect_margin(row, magnitude(alternating_sum(row.cells)), weight(row.cells));
}

// After any first move, second faces an even row. Second can then take the odd-indexed coins, and need not lose.
Verdict odd_rows_are_capped(const Position& row, Probe& probe) {
  if (row.size() % 2 == 0) return skip();
  const Wide larger_end = std::max(row.cells.front(), row.cells.back());
  return probe.expect_margin(row, -weight(row.cells), std::min(alternating_sum(row.cells), larger_end));
}

// M is the sum of the coins with some of them negated.
Verdict advantage_bound(const Position& row, Probe& probe) {
  const Wide margin = probe.margin(row);
  if ((margin - sum_of(row.cells)) % 2 != 0) return broken("a margin with the parity of the sum", to_string(margin));
  const Wide bound = weight(row.cells);
  return magnitude(margin) <= bound ? held() : broken("a margin within +-" + to_string(bound), to_string(margin));
}

// Second copies each move at the other end, so M <= 0; and even rows never lose.
Verdict mirror(const Position& row, Probe& probe) {
  Position palindrome = slice(row, 0, (row.size() + 1) / 2);
  const Position back = reversed(palindrome);
  palindrome.cells.insert(palindrome.cells.end(), back.cells.begin(), back.cells.end());
  return probe.expect_margin(palindrome, 0);
}

// After either move the opponent is first on what is left.
Verdict one_step(const Position& row, Probe& probe) {
  if (row.cells.empty()) return probe.expect_margin(row, 0);
  const Wide by_left = row.cells.front() - probe.margin(slice(row, 1, row.size()));
  const Wide by_right = row.cells.back() - probe.margin(slice(row, 0, row.size() - 1));
  return probe.expect_margin(row, std::max(by_left, by_right));
}

// A plan that starts at the other end can start with the best coin instead: where the two differ, it only swaps a
// coin of the opponent's for one that is no larger.
Verdict best_coin_first(const Position& row, Probe& probe) {
  if (row.cells.empty()) return skip();
  const std::int64_t best = *std::max_element(row.cells.begin(), row.cells.end());
  Position crowned = row;
  crowned.cells.insert(probe.choose(2) == 0 ? crowned.cells.begin() : crowned.cells.end(), best);
  return probe.expect_margin(crowned, best - probe.margin(row));
}

// Whoever uncovers a peak loses it at once, and does so only to get the coin behind it: three moves act as one.
Verdict fusion(const Position& row, Probe& probe) {
  const Cells& a = row.cells;
  std::vector<std::size_t> peaks;
  for (std::size_t i = 1; i + 1 < a.size(); ++i) {
    if (a[i - 1] <= a[i] && a[i] >= a[i + 1]) peaks.push_back(i);
  }
  if (peaks.empty()) return skip();
  const std::size_t peak = peaks[probe.choose(peaks.size())];
  Position fused = slice(row, 0, peak - 1);
  fused.cells.push_back(probe.cell(Wide{a[peak - 1]} - a[peak] + a[peak + 1]));
  for (std::size_t i = peak + 2; i < a.size(); ++i) fused.cells.push_back(a[i]);
  if (info(probe.game()).boolean) return probe.expect(fused, probe.solve(row));
  return probe.expect_margin(fused, probe.margin(row));
}

// The best coin is always at an end, so the players take the coins in descending order.
Verdict valley(const Position& row, Probe& probe) {
  Position sloped = row;
  const auto floor = sloped.cells.begin() + static_cast<std::ptrdiff_t>(probe.choose(row.size() + 1));
  std::sort(sloped.cells.begin(), floor, std::greater<>());
  std::sort(floor, sloped.cells.end());
  Cells descending(row.size());
  std::merge(sloped.cells.begin(), floor, sloped.cells.rbegin(), std::make_reverse_iterator(floor), descending.begin(),
             std::greater<>());
  return probe.expect_margin(sloped, alternating_sum(descending));
}

}  // namespace

std::vector<Law> margin_laws() {
  constexpr Games any_length = row_games & ~games_of(Game::stone_game);
  return {
      {"even-rows-never-lose", "On an even row M >= |alternating sum|, so with an odd sum first wins outright",
       row_games, even_rows_never_lose},
      {"odd-rows-are-capped", "On an odd row M is at most the alternating sum, and at most the larger end", any_length,
       odd_rows_are_capped},
      {"advantage-bound", "|M| is at most the sum of |a|, and M has the parity of S", scored_row_games,
       advantage_bound},
      {"mirror", "An even palindrome has M = 0", any_length, mirror},
      {"one-step", "M is the better of each end less the margin of the rest", scored_row_games, one_step},
      {"best-coin-first", "If an end holds the row's maximum, taking it is optimal", scored_row_games, best_coin_first},
      {"fusion", "Replacing a peak l <= m >= r by l - m + r keeps M", row_games, fusion},
      {"valley", "On a row that falls and then rises, M is the alternating sum of the coins in descending order",
       row_games, valley},
  };
}

}  // namespace stonecheck
