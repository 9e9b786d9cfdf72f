// Laws about the moves that a solver recommends.

#include <fmt/core.h>
#include <stonecheck/properties/laws/laws.hpp>

#include <algorithm>

namespace stonecheck {
namespace {

Verdict incomplete(const Position& row, const Cells& line) {
  return broken(fmt::format("a line of {} moves", row.size()), fmt::format("{} moves", line.size()));
}

// A move is optimal exactly when perfect play after it ends as perfect play before it would have.
Verdict strategy(const Position& row, Probe& probe) {
  if (!probe.reference_reaches()) return skip();
  const Cells line = probe.inquire(Question::line, row).advice;
  if (line.size() != row.size()) return incomplete(row, line);
  std::vector<bool> takes_left;
  for (const std::int64_t end : line) takes_left.push_back(end == 0);
  const std::vector<Wide> leads = reference::leads_along(match_of(probe.game(), row), takes_left);
  for (std::size_t move = 1; move < leads.size(); ++move) {
    if (leads[move] == leads[0]) continue;
    return broken(fmt::format("first's lead stays {}", leads[0]),
                  fmt::format("move {} makes it {}", move, leads[move]));
  }
  return held();
}

// An optimal line is one way for perfect play to go, so playing it out must give the answer.
Verdict line_earns_answer(const Position& row, Probe& probe) {
  const Cells line = probe.inquire(Question::line, row).advice;
  if (line.size() != row.size()) return incomplete(row, line);
  Wide rest = sum_of(row.cells);
  reference::Outcome scores;
  for (std::size_t move = 0, begin = 0, end = row.size(); move < line.size(); ++move) {
    const std::int64_t taken = row.cells[line[move] == 0 ? begin++ : --end];
    rest -= taken;
    (move % 2 == 0 ? scores.first : scores.second) += probe.game() == Game::stone_game_vii ? rest : taken;
  }
  return probe.expect(row, answer_of(probe.game(), scores));
}

// First can always take the named half, so it wins if that half is the larger.
Verdict parity_strategy_wins(const Position& piles, Probe& probe) {
  return equal(alternating_sum(piles.cells) > 0 ? 0 : 1, probe.inquire(Question::half, piles).value);
}

// A won position with a stone left has a move to a lost one, and a lost position has none.
Verdict winning_move(const Position& heaps, Probe& probe) {
  const Cells move = probe.inquire(Question::move, heaps).advice;
  const bool due = probe.solve(heaps) == 1 && weight(heaps.cells) > 0;
  if (move.empty()) return due ? broken("a winning move", "none") : held();
  const auto heap = static_cast<std::size_t>(move[0]);
  const std::int64_t take = move[1];
  const bool legal =
      heap < heaps.size() && take >= 1 && take <= heaps.cells[heap] && (probe.game() != Game::take_three || take <= 3);
  if (due && legal) {
    Position after = heaps;
    after.cells[heap] -= take;
    if (probe.solve(after) == 0) return held();
  }
  return broken(due ? "a legal move to a lost position" : "no move",
                fmt::format("take {} from heap {}", take, heap + 1));
}

// By definition, a saddle point is lowest in its row and highest in its column.
Verdict saddle_point(const Position& matrix, Probe& probe) {
  const Cells point = probe.inquire(Question::saddle, matrix).advice;
  if (point.empty()) {
    const bool meet = probe.solve(matrix) == probe.inquire(Question::partner, matrix).value;
    return meet ? broken("a saddle point", "none") : held();
  }
  const auto row = static_cast<std::size_t>(point[0]);
  const auto column = static_cast<std::size_t>(point[1]);
  bool saddle = row < matrix.size() / matrix.columns && column < matrix.columns;
  for (std::size_t i = 0; saddle && i < matrix.size(); ++i) {
    const std::int64_t value = matrix.cells[row * matrix.columns + column];
    if (i / matrix.columns == row && matrix.cells[i] < value) saddle = false;
    if (i % matrix.columns == column && matrix.cells[i] > value) saddle = false;
  }
  return saddle ? held() : broken("a saddle point, or none", fmt::format("row {}, column {}", row + 1, column + 1));
}

}  // namespace

std::vector<Law> advice_laws() {
  return {
      {"strategy", "Every move of a returned line keeps the reference's value", row_games, strategy, Basis::reference,
       Question::line},
      {"line-earns-answer", "Playing out a returned line gives the answer", row_games, line_earns_answer, Basis::itself,
       Question::line},
      {"parity-strategy", "The recommended half of the piles, even- or odd-indexed, is the larger",
       games_of(Game::stone_game), parity_strategy_wins, Basis::itself, Question::half},
      {"winning-move", "A move is returned exactly when one wins, and it is legal and leaves the opponent lost",
       heap_games, winning_move, Basis::itself, Question::move},
      {"saddle-point", "A returned cell is a saddle point, and one is returned whenever maximin equals minimax",
       matrix_games, saddle_point, Basis::itself, Question::saddle},
  };
}

}  // namespace stonecheck
