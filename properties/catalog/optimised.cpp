// The table of our own solvers. Every fast path has a row, so that `verify` and the fuzzer reach it.

#include <fmt/core.h>

#include <stonecheck/properties/catalog/entries.hpp>
#include <stonecheck/solvers/fusion.hpp>
#include <stonecheck/solvers/parity.hpp>
#include <stonecheck/solvers/rolling.hpp>
#include <stonecheck/solvers/table.hpp>

namespace stonecheck {
namespace {

Sign sign_for(Game game) { return game == Game::stone_game_vii ? Sign::minus : Sign::plus; }

Ask fused(Game game, FusionPlan plan) {
  return on_row([game, plan](Row row) {
    const RowValue value = fuse(row, sign_for(game), plan);
    return answer_from_margin(game, value.margin, value.sum);
  });
}

Ask streamed(Game game) {
  return on_row([game](Row row) {
    FusionStream stream(sign_for(game), {.tile = 4});
    for (std::size_t piece = 1; !row.empty(); piece = 2 * piece + 1) {
      const std::size_t count = std::min(piece, row.size());
      stream.append(row.first(count));
      row = row.subspan(count);
    }
    const RowValue value = stream.value();
    return answer_from_margin(game, value.margin, value.sum);
  });
}

/// Also checks the decimal text that `solve` prints.
Ask printed(const Ask& solve) {
  return [solve](const Position& row) {
    Reply reply = solve(row);
    const std::string text = to_string(reply.value);
    if (text != fmt::format("{}", reply.value)) reply.fault = Fault{Kind::bad_output, "printed as " + text};
    return reply;
  };
}

Ask rolled(Game game, RollingPlan plan) {
  if (game == Game::stone_game_vii) return on_row([plan](Row row) { return rolling_stone_game_vii(row, plan); });
  return from_margin(game, [plan](Row row) { return rolling_margin(row, plan); });
}

Solver up_to(std::int64_t cells, Solver solver) {
  solver.domain.length.high = cells;
  return solver;
}

Solver validating(Solver solver) {
  solver.extras[Question::refusal] = refusal_from(solver.solve);
  return solver;
}

std::vector<Solver> row_solvers(Game game, const Ask& by_default) {
  const bool vii = game == Game::stone_game_vii;
  const auto rolling = [game](const std::string& name, const std::string& method, RollingPlan plan, double cost) {
    return up_to(1'000'000, entry(name, game, method, rolled(game, plan), quadratic(cost)));
  };
  std::vector<Solver> solvers{
      with(entry("fusion", game, "Fuses peaks after a vectorised pass, O(n)", by_default), Question::line,
           line_from(vii ? stone_game_vii_line : coin_line)),
      up_to(table_limit, entry("table", game, "The textbook table, O(n^2) time and memory",
                               vii ? on_row(table_stone_game_vii) : from_margin(game, table_margin), quadratic(6))),
      rolling("rolling", "One diagonal at a time, vectorised, O(n^2)", {}, 1),
  };
  if (game == Game::coin_row) {
    solvers.push_back(up_to(table_limit, entry("two-ply", game, "The textbook table of a move and its reply",
                                               on_row(two_ply_total), quadratic(6))));
  }
  if (game == Game::stone_game) {
    solvers.front() = validating(solvers.front());
    solvers.push_back(
        validating(with(entry("parity", game, "Validates the row; first always wins", on_row(parity_wins)),
                        Question::half, on_row(parity_strategy))));
  }
  // The other row games are arithmetic on the margin, and have no fast path of their own.
  if (game != Game::coin_margin && !vii) return solvers;

  // Tiles of 4 bring thinning, block seams and threads within reach of rows short enough for the references.
  const Cost with_threads = [](const Position& at) { return (at.size() < 24 ? 0 : 2e5) + linear(50)(at); };
  solvers.push_back(entry("fusion@seams", game, "Fusion in blocks of 20 coins",
                          fused(game, {.tile = 4, .tiles_per_block = 5}), linear(50)));
  solvers.push_back(entry("fusion@threads", game, "Fusion on three threads",
                          fused(game, {.tile = 4, .tiles_per_block = 3, .threads = 3}), with_threads));
  solvers.push_back(entry("fusion@stream", game, "Fusion of a row that arrives in pieces", streamed(game), linear(50)));
  if (!vii) solvers.push_back(entry("fusion@printed", game, "Fusion, and its answer in decimal", printed(by_default)));
  solvers.push_back(rolling("rolling@128", "Rolling with no vectors", {.narrowest_lane = 128}, 2));
  for (const VectorTarget target : vector_targets()) {
    const std::string name = target_name(target);
    solvers.push_back(entry("fusion@" + name, game, "Fusion on this instruction set, in tiles of 4 coins",
                            fused(game, {.target = target, .tile = 4}), linear(50)));
    solvers.push_back(rolling("rolling@" + name, "Rolling on this instruction set", {target, 32}, 2));
    solvers.push_back(rolling("rolling@" + name + "-64", "The same, never on 32-bit lanes", {target, 64}, 2));
  }
  return solvers;
}

Solver bouton(Game game, HeapRules rules, bool (*wins)(Row)) {
  return validating(with(entry("bouton", game, "The XOR of the heaps, O(n)", on_row(wins)), Question::move,
                         move_from([rules](Row heaps) { return winning_move(rules, heaps); })));
}

Solver scan(Game game, std::int64_t (*value)(Matrix)) {
  return validating(with(entry("scan", game, "One pass over the cells", on_matrix(value)), Question::saddle,
                         saddle_from(saddle_point)));
}

}  // namespace

std::vector<Solver> optimised_solvers(Game game) {
  switch (game) {
    case Game::coin_margin: return row_solvers(game, on_row(coin_margin));
    case Game::coin_row: return row_solvers(game, on_row(coin_row));
    case Game::predict_winner: return row_solvers(game, on_row(predict_winner));
    case Game::stone_game: return row_solvers(game, on_row(stone_game));
    case Game::stone_game_vii: return row_solvers(game, on_row(stone_game_vii));
    case Game::nim: return {bouton(game, HeapRules::nim, nim)};
    case Game::misere_nim: return {bouton(game, HeapRules::misere_nim, misere_nim)};
    case Game::take_three: return {bouton(game, HeapRules::take_three, take_three)};
    case Game::maximin: return {scan(game, maximin)};
    case Game::minimax: return {scan(game, minimax)};
  }
  return {};
}

}  // namespace stonecheck
