// Claims about positive coins that readers find plausible. Refuting them shows that the engine can refute.

#include <stonecheck/properties/laws/laws.hpp>

#include <algorithm>

namespace stonecheck {
namespace {

Verdict at_least(Wide least, Wide actual) {
  return actual >= least ? held() : broken("at least " + to_string(least), to_string(actual));
}

Verdict first_never_loses(const Position& row, Probe& probe) { return at_least(0, probe.margin(row)); }

Verdict even_rows_are_won(const Position& row, Probe& probe) {
  return row.size() % 2 == 0 ? at_least(1, probe.margin(row)) : skip();
}

Verdict parity_is_optimal(const Position& row, Probe& probe) {
  return row.size() % 2 == 0 ? probe.expect_margin(row, magnitude(alternating_sum(row.cells))) : skip();
}

Verdict larger_end_is_optimal(const Position& row, Probe& probe) {
  if (row.cells.front() == row.cells.back()) return skip();
  const Position larger_first = row.cells.front() > row.cells.back() ? row : reversed(row);
  return probe.expect_margin(row, larger_first.cells.front() - probe.margin(slice(larger_first, 1, row.size())));
}

Verdict rotation_keeps_margin(const Position& row, Probe& probe) {
  Position rotated = row;
  std::rotate(rotated.cells.begin(), rotated.cells.begin() + 1, rotated.cells.end());
  return probe.expect_margin(rotated, probe.margin(row));
}

Verdict larger_coin_never_hurts(const Position& row, Probe& probe) {
  Verdict verdict;
  for (std::size_t i = 0; i < std::min<std::size_t>(row.size(), 64) && verdict.status == Verdict::Status::held; ++i) {
    Position raised = row;
    raised.cells[i] = probe.cell(Wide{row.cells[i]} + 1);
    const Wide before = probe.margin(row);
    verdict = at_least(before, probe.margin(raised));
  }
  return verdict;
}

Law claim(const std::string& name, const std::string& statement, Verdict (*check)(const Position&, Probe&)) {
  const Domain positive_coins{{1, most_cells}, {1, INT64_MAX}};
  return {"false/" + name,  statement,     games_of(Game::coin_margin), check, Basis::claim,
          Question::answer, positive_coins};
}

}  // namespace

const std::vector<Law>& false_claims() {
  static const std::vector<Law> claims{
      claim("first-never-loses", "First never loses", first_never_loses),
      claim("even-rows-are-won", "An even row is won outright", even_rows_are_won),
      claim("parity-is-optimal", "The parity strategy is optimal on even rows", parity_is_optimal),
      claim("larger-end-is-optimal", "When the ends differ, the larger is an optimal move", larger_end_is_optimal),
      claim("rotation-keeps-margin", "Rotating the row keeps M", rotation_keeps_margin),
      claim("larger-coin-never-hurts", "A larger coin never hurts first", larger_coin_never_hurts),
  };
  return claims;
}

}  // namespace stonecheck
