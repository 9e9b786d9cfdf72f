#include <stonecheck/properties/catalog/entries.hpp>

#include <stdexcept>

namespace stonecheck {

Ask from_margin(Game game, const std::function<Wide(Row)>& margin) {
  return on_row([game, margin](Row row) {
    return answer_from_margin(game, margin(row), game == Game::coin_row ? sum_of(row) : 0);
  });
}

Ask line_from(const std::function<std::vector<End>(Row)>& line) {
  return [line](const Position& row) {
    Reply reply;
    for (const End end : line(row.cells)) reply.advice.push_back(end == End::left ? 0 : 1);
    return reply;
  };
}

Ask move_from(const std::function<std::optional<HeapMove>(Row)>& move) {
  return [move](const Position& heaps) {
    const std::optional<HeapMove> found = move(heaps.cells);
    return found ? Reply{.advice = {static_cast<std::int64_t>(found->heap), found->take}} : Reply{};
  };
}

Ask saddle_from(const std::function<std::optional<SaddlePoint>(Matrix)>& saddle) {
  return [saddle](const Position& matrix) {
    const std::optional<SaddlePoint> found = saddle({matrix.cells, matrix.columns});
    if (!found) return Reply{};
    return Reply{.advice = {static_cast<std::int64_t>(found->row), static_cast<std::int64_t>(found->column)}};
  };
}

Ask refusal_from(const Ask& solve) {
  return answering([solve](const Position& position) {
    try {
      solve(position);
      return false;
    } catch (const std::invalid_argument&) {
      return true;
    }
  });
}

Solver entry(std::string name, Game game, std::string method, Ask solve, Cost cost) {
  return {std::move(name), game,         info(game).domain, std::move(solve), {},
          std::move(cost), Role::solver, std::move(method)};
}

Solver with(Solver solver, Question question, Ask ask) {
  solver.extras[question] = std::move(ask);
  return solver;
}

}  // namespace stonecheck
