// Slips in the dynamic program.

#include <stonecheck/properties/mutants/mutants.hpp>

#include <cstdlib>
#include <unordered_map>

namespace stonecheck {
namespace {

using Index = std::size_t;

/// A mutant of the textbook recurrence, where `step(a, i, j, without_i, without_j)` holds the slip.
template <class Step>
Solver slip(const std::string& name, Game game, const std::string& mistake, Step step) {
  const auto solve = [step](Row a) {
    return by_intervals<Wide>(a.size(), [&](Index i, Index j, Wide x, Wide y) { return step(a, i, j, x, y); });
  };
  // Those for Stone Game VII sum a sub-row at each step.
  const Cost cubic = [](const Position& at) { return quadratic(1)(at) * static_cast<double>(at.size()); };
  return mutant(name, game, mistake, on_row(solve), game == Game::stone_game_vii ? cubic : quadratic(2));
}

Wide sum(Row a, Index i, Index j) { return sum_of(a.subspan(i, j - i + 1)); }

using Memo = std::unordered_map<Index, Wide>;

Wide with_colliding_keys(Row a, Index begin, Index end, Memo& memo) {
  if (begin == end) return 0;
  const Index key = 10 * begin + end;
  if (const auto known = memo.find(key); known != memo.end()) return known->second;
  const Wide by_left = a[begin] - with_colliding_keys(a, begin + 1, end, memo);
  return memo[key] = std::max(by_left, a[end - 1] - with_colliding_keys(a, begin, end - 1, memo));
}

Wide without_score_in_key(Row a, Index begin, Index end, Wide score, Memo& memo) {
  if (begin == end) return score;
  const Index key = begin * (a.size() + 1) + end;
  if (const auto known = memo.find(key); known != memo.end()) return known->second;
  const bool first = (a.size() - (end - begin)) % 2 == 0;
  const Wide left = without_score_in_key(a, begin + 1, end, score + (first ? a[begin] : 0), memo);
  const Wide right = without_score_in_key(a, begin, end - 1, score + (first ? a[end - 1] : 0), memo);
  return memo[key] = first ? std::max(left, right) : std::min(left, right);
}

Wide asserts_distinct_ends(Row a) {
  if (a.size() > 1 && a.front() == a.back()) std::abort();
  return coin_margin(a);
}

Wide stalls_on_a_tie(Row a) {
  // Moves one pointer if the left end is larger and the other if the right is; volatile keeps the loop in the program.
  for (volatile bool stuck = a.size() > 2 && a.front() == a.back(); stuck;) {
  }
  return coin_margin(a);
}

}  // namespace

std::vector<Solver> recurrence_mutants() {
  constexpr Game margin = Game::coin_margin;
  constexpr Game vii = Game::stone_game_vii;
  return {
      slip("min-for-max", margin, "Picks the worse move",
           [](Row a, Index i, Index j, Wide x, Wide y) { return std::min(a[i] - x, a[j] - y); }),
      slip("plus-for-minus", margin, "Adds the opponent's lead",
           [](Row a, Index i, Index j, Wide x, Wide y) { return std::max(a[i] + x, a[j] + y); }),
      slip("crossed-indices", margin, "Pairs each end with the other's remainder",
           [](Row a, Index i, Index j, Wide x, Wide y) { return std::max(a[i] - y, a[j] - x); }),
      slip("zero-base-case", margin, "Scores the last coin as 0",
           [](Row a, Index i, Index j, Wide x, Wide y) { return i == j ? 0 : std::max(a[i] - x, a[j] - y); }),
      slip("best-starts-at-zero", margin, "Starts its maximum at 0",
           [](Row a, Index i, Index j, Wide x, Wide y) {
             return std::max({Wide{0}, a[i] - x, a[j] - y});
           }),
      slip("small-infinity", margin, "Starts its maximum at -10^9",
           [](Row a, Index i, Index j, Wide x, Wide y) {
             return std::max({Wide{-1'000'000'000}, a[i] - x, a[j] - y});
           }),
      slip("helpful-opponent", Game::coin_row, "Lets second maximise first's total",
           [](Row a, Index i, Index j, Wide x, Wide y) {
             return (a.size() - (j - i)) % 2 == 1 ? std::max(a[i] + x, a[j] + y) : std::max(x, y);
           }),
      slip("vii-base-case", vii, "Scores the last stone",
           [](Row a, Index i, Index j, Wide x, Wide y) {
             return i == j ? a[i] : std::max(sum(a, i + 1, j) - x, sum(a, i, j - 1) - y);
           }),
      slip("vii-prefix-off-by-one", vii, "Counts a stone removed from the right as still there",
           [](Row a, Index i, Index j, Wide x, Wide y) {
             return i == j ? 0 : std::max(sum(a, i + 1, j) - x, sum(a, i, j) - y);
           }),
      slip("vii-stale-sum", vii, "Never updates the remaining sum",
           [](Row a, Index i, Index j, Wide x, Wide y) {
             return i == j ? 0 : sum_of(a) - std::min(a[i] + x, a[j] + y);
           }),
      mutant("vii-unnegated", vii, "Reduces to the coin game without negating the row", on_row(coin_row)),
      mutant("total-for-margin", margin, "Mixes up first's total and the margin", on_row(coin_row)),
      mutant("total-for-margin", Game::coin_row, "Mixes up first's total and the margin", on_row(coin_margin)),
      mutant("memo-key-collision", margin, "Keys its memo by 10 i + j", on_row([](Row a) {
               Memo memo;
               return with_colliding_keys(a, 0, a.size(), memo);
             }),
             quadratic(100)),
      mutant("memo-without-score", Game::coin_row, "Leaves the running score out of the memo key", on_row([](Row a) {
               Memo memo;
               return without_score_in_key(a, 0, a.size(), 0, memo);
             }),
             quadratic(100)),
      mutant("aborts-on-a-tie", margin, "Asserts that one end is the larger", on_row(asserts_distinct_ends)),
      mutant("stalls-on-a-tie", margin, "Moves neither pointer when the ends are equal", on_row(stalls_on_a_tie)),
  };
}

}  // namespace stonecheck
