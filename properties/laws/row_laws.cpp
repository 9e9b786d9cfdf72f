// Laws stated directly on a game's own answer. S is the row's sum, M its margin and V its Stone Game VII value.

#include <fmt/core.h>
#include <stonecheck/properties/laws/laws.hpp>

#include <algorithm>
#include <array>

namespace stonecheck {
namespace {

// Left and right are interchangeable in the rules, so a mirrored game has the same value.
Verdict symmetry(const Position& row, Probe& probe) {
  const Position mirrored = reversed(row);
  return mirrored == row ? skip() : probe.expect(mirrored, probe.solve(row));
}

// Every line of play's payoff is multiplied by k >= 0, which keeps their order.
Verdict scaling(const Position& position, Probe& probe) {
  constexpr std::array<std::int64_t, 6> factors{0, 2, 3, 7, 1'000'003, 4'294'967'297};
  const Wide k = factors.at(probe.choose(factors.size()));
  const Position scaled = probe.mapped(position, [k](Wide cell) { return k * cell; });
  if (scaled == position) return skip();
  const Wide before = probe.solve(position);
  if (info(probe.game()).boolean) return probe.expect(scaled, k == 0 ? 1 : before);
  Wide after = 0;
  return __builtin_mul_overflow(k, before, &after) ? skip() : probe.expect(scaled, after);
}

// Each player makes a fixed number of moves, so every line of play's payoff moves by the same amount.
Verdict shifting(const Position& position, Probe& probe) {
  constexpr std::array<std::int64_t, 5> shifts{1, -1, 5, -1000, 3'000'000'000};
  const Wide c = shifts.at(probe.choose(shifts.size()));
  const Wide n = position.size();
  Wide times = 1;
  if (probe.game() == Game::coin_margin) times = n % 2;
  if (probe.game() == Game::coin_row) times = (n + 1) / 2;
  if (probe.game() == Game::stone_game_vii) times = n / 2;
  if (n == 0) return skip();
  const Position shifted = probe.mapped(position, [c](Wide cell) { return cell + c; });
  return probe.expect(shifted, probe.solve(position) + c * times);
}

// Every line's margin moves by 1 one way or the other, so M moves by at most 1, and its parity changes with S.
// A total, and V, are sums of some of the cells, so they take the extra 1 or they do not.
Verdict sensitivity(const Position& row, Probe& probe) {
  if (row.cells.empty()) return skip();
  Position raised = row;
  std::int64_t& coin = raised.cells[probe.choose(row.size())];
  coin = probe.cell(Wide{coin} + 1);
  const Wide before = probe.solve(row);
  const Wide lower = probe.game() == Game::coin_margin ? before - 1 : before;
  const Wide after = probe.solve(raised);
  if (after == lower || after == before + 1) return held();
  return broken(fmt::format("{} or {}", lower, before + 1), to_string(after));
}

// A move and its reply change the gap by the stone that second removes, and second removes floor(n/2) stones.
Verdict vii_bounds(const Position& row, Probe& probe) {
  Cells sorted = row.cells;
  std::sort(sorted.begin(), sorted.end());
  const Wide least = sum_of(Row(sorted).first(row.size() / 2));
  const Wide most = sum_of(Row(sorted).last(row.size() / 2));
  const Wide value = probe.solve(row);
  return least <= value && value <= most ? held() : broken(fmt::format("from {} to {}", least, most), to_string(value));
}

// The two totals add to S and differ by M. In Stone Game VII, V is the total that second removes, and each player
// wants to remove little, which is the coin game on the negated row.
Verdict duality(const Position& row, Probe& probe) {
  const Wide sign = probe.game() == Game::stone_game_vii ? -1 : 1;
  const Position coins = probe.mapped(row, [sign](Wide cell) { return sign * cell; });
  const Wide margin = probe.inquire(Question::partner, coins).value;
  return equal(sum_of(row.cells) + margin, 2 * probe.solve(row));
}

// An answer to a question that has none would be taken for a right one.
Verdict refuses_illegal(const Position& position, Probe& probe) {
  Position spoilt = position;
  if (position.cells.empty()) return skip();
  std::int64_t& cell = spoilt.cells[probe.choose(position.size())];
  const bool was_odd = cell % 2 != 0;
  switch (probe.choose(6)) {
    case 0: cell = was_odd ? -1 : 0; break;
    case 1: cell = -1; break;
    case 2: cell = was_odd ? 2 : 1; break;
    case 3: spoilt.cells.push_back(2); break;
    case 4: spoilt.cells.clear(); break;
    default: spoilt.columns = 0;
  }
  const GameInfo& game = info(probe.game());
  const bool legal = contains(game.domain, spoilt) && (game.board != Board::matrix || spoilt.columns != 0);
  const bool refused = probe.inquire(Question::refusal, spoilt).value == 1;
  if (refused != legal) return held();
  return legal ? broken("an answer", "a refusal") : broken("a refusal", "an answer");
}

}  // namespace

std::vector<Law> row_laws() {
  return {
      {"symmetry", "Reversing the row keeps the answer", row_games, symmetry},
      {"scaling", "Multiplying every cell by k >= 0 multiplies the score by k", row_games | matrix_games, scaling},
      {"shifting", "Adding c to every cell adds c (n mod 2) to M, c floor(n/2) to V, and c to a matrix's value",
       scored_row_games | matrix_games, shifting},
      {"sensitivity", "Adding 1 to one cell moves M by exactly 1, up or down, and raises a total or V by 0 or 1",
       scored_row_games, sensitivity},
      {"vii-bounds", "V lies between the sums of the floor(n/2) smallest and the floor(n/2) largest stones",
       games_of(Game::stone_game_vii), vii_bounds},
      {"duality", "2 total = S + M, and 2 V(a) = S + M(-a)", games_of(Game::coin_row, Game::stone_game_vii), duality,
       Basis::itself, Question::partner},
      {"refuses-illegal", "A position is refused exactly when it is outside the game's rules",
       games_of(Game::stone_game) | heap_games | matrix_games, refuses_illegal, Basis::itself, Question::refusal},
  };
}

}  // namespace stonecheck
