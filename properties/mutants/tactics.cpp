// Rules of thumb in place of search, and wrong advice beside a right answer.

#include <stonecheck/properties/laws/laws.hpp>
#include <stonecheck/properties/mutants/mutants.hpp>
#include <stonecheck/solvers/parity.hpp>

namespace stonecheck {
namespace {

template <class PrefersLeft>
std::vector<End> line_by(Row row, PrefersLeft prefers_left) {
  std::vector<End> line;
  while (!row.empty()) {
    const bool left = prefers_left(row);
    line.push_back(left ? End::left : End::right);
    row = left ? row.subspan(1) : row.first(row.size() - 1);
  }
  return line;
}

Wide greedy(Row row) { return margin_after(row, greedy_line(row)); }

Wide look_ahead(Row row) {
  return margin_after(row, line_by(row, [](Row a) {
                        const std::size_t j = a.size() - 1;
                        return j == 0 || Wide{a[0]} - std::max(a[1], a[j]) >= Wide{a[j]} - std::max(a[0], a[j - 1]);
                      }));
}

Wide against_greedy(Row a) {
  return by_intervals<Wide>(a.size(), [a](std::size_t i, std::size_t j, Wide without_i, Wide without_j) {
    const bool first_moves = (a.size() - (j - i + 1)) % 2 == 0;
    if (first_moves) return std::max(a[i] + without_i, a[j] + without_j);
    return a[i] >= a[j] ? without_i : without_j;
  });
}

Wide remove_smaller(Row row) {
  return (sum_of(row) - margin_after(row, line_by(row, [](Row a) { return a.front() <= a.back(); }))) / 2;
}

}  // namespace

std::vector<End> greedy_line(Row row) {
  return line_by(row, [](Row a) { return a.front() >= a.back(); });
}

Wide margin_after(Row row, const std::vector<End>& line) {
  Wide margin = 0;
  for (std::size_t move = 0, begin = 0, end = row.size(); move < line.size(); ++move) {
    const Wide coin = row[line[move] == End::left ? begin++ : --end];
    margin += move % 2 == 0 ? coin : -coin;
  }
  return margin;
}

std::vector<Solver> tactic_mutants() {
  std::vector<Solver> mutants;
  for (const Game game : {Game::coin_margin, Game::coin_row, Game::predict_winner, Game::stone_game}) {
    mutants.push_back(mutant("greedy", game, "Takes the larger end", from_margin(game, greedy)));
  }
  const Solver says_true = mutant("accepts-any-piles", Game::stone_game, "Answers true without validating the row",
                                  on_row([](Row) { return true; }));
  mutants.insert(
      mutants.end(),
      {mutant("look-ahead", Game::coin_margin, "Looks only one reply ahead", on_row(look_ahead)),
       mutant("greedy-opponent", Game::coin_row, "Assumes that second is greedy", on_row(against_greedy), quadratic(2)),
       mutant("vii-greedy", Game::stone_game_vii, "Removes the smaller end", on_row(remove_smaller)),
       mutant("parity-shortcut", Game::coin_margin, "Takes the parity strategy for optimal on even rows",
              on_row([](Row a) { return a.size() % 2 == 0 ? magnitude(alternating_sum(a)) : coin_margin(a); })),
       mutant("parity-on-odd-rows", Game::predict_winner, "Uses the parity argument on odd rows too",
              on_row([](Row a) { return a.size() % 2 == 0 || alternating_sum(a) >= 0; })),
       mutant("always-true", Game::predict_winner, "Carries Stone Game's `return true` outside its domain",
              on_row([](Row) { return true; })),
       mutant("tie-loses", Game::predict_winner, "Gives a tie to second",
              on_row([](Row a) { return coin_margin(a) > 0; })),
       with(mutant("greedy-line", Game::coin_margin, "Finds the margin, but rebuilds the moves greedily",
                   on_row(coin_margin)),
            Question::line, line_from(greedy_line)),
       with(mutant("wrong-half", Game::stone_game, "Counts piles from 1 when it names the half to take",
                   on_row(parity_wins)),
            Question::half, on_row([](Row a) { return 1 - parity_strategy(a); })),
       with(says_true, Question::refusal, refusal_from(says_true.solve))});
  return mutants;
}

}  // namespace stonecheck
