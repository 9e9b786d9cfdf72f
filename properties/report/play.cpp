#include <fmt/core.h>
#include <stonecheck/properties/report/explain.hpp>

#include <algorithm>
#include <array>

namespace stonecheck {
namespace {

constexpr std::size_t longest_drawn = 24;
constexpr std::size_t most_listed = 12;
constexpr std::string_view indent = "  ";

std::string player(std::size_t move) { return move % 2 == 0 ? "first" : "second"; }

std::string drawn(const Position& row, std::size_t begin, std::size_t end) {
  Words cells;
  for (std::size_t i = 0; i < row.size(); ++i) {
    const std::string cell = std::to_string(row.cells[i]);
    cells.push_back(i >= begin && i < end ? cell : std::string(cell.size() - 1, ' ') + ".");
  }
  return join(cells, " ");
}

std::string row_play(Game game, const Position& row) {
  if (row.cells.empty()) return "No move is left, and the scores are 0 and 0.\n";
  const bool vii = game == Game::stone_game_vii;
  const bool whole = row.size() <= longest_drawn;
  std::vector<Words> table{{"move", "player", whole ? "row" : "", "takes", "first", "second", "if left", "if right"}};
  std::array<Wide, 2> scores{};
  for (std::size_t move = 0, begin = 0, end = row.size(); move < (whole ? row.size() : 1); ++move) {
    const std::array<Position, 2> rests{slice(row, begin + 1, end), slice(row, begin, end - 1)};
    const std::array<Wide, 2> taken{row.cells[begin], row.cells[end - 1]};
    const auto points = [&](std::size_t side) { return vii ? sum_of(rests.at(side).cells) : taken.at(side); };
    const auto gain = [&](std::size_t side) {
      return points(side) - theorem_answer(vii ? game : Game::coin_margin, rests.at(side));
    };
    const std::array<Wide, 2> gains{gain(0), gain(1)};
    const auto lead = [&](std::size_t side) {
      return to_string(scores[0] - scores[1] + (move % 2 == 0 ? gains.at(side) : -gains.at(side)));
    };
    const std::size_t side = gains[0] >= gains[1] ? 0 : 1;
    const Words leads{lead(0), lead(1)};
    scores.at(move % 2) += points(side);
    table.push_back({std::to_string(move + 1), player(move), whole ? drawn(row, begin, end) : "",
                     fmt::format("{} {}", side == 0 ? "left " : "right", taken.at(side)), to_string(scores[0]),
                     to_string(scores[1]), leads[0], leads[1]});
    begin += 1 - side;
    end -= side;
  }
  return fmt::format("{} (\"if left\" and \"if right\" are first's final lead after that move):\n{}",
                     whole ? "Optimal play" : "The optimal first move", table_text(table, "rlllrrrr", indent));
}

struct HeapOption {
  std::size_t heap;
  std::int64_t take;
  bool wins;
};

/// Every move if there are few. Otherwise the smallest in each of the first heaps, and those that could win.
std::vector<HeapOption> heap_options(Game game, const Position& heaps) {
  std::int64_t nim_sum = 0;
  for (const std::int64_t heap : heaps.cells) nim_sum ^= heap;
  std::vector<HeapOption> options;
  for (std::size_t i = 0; i < std::min(heaps.size(), longest_drawn); ++i) {
    const std::int64_t heap = heaps.cells[i];
    Cells takes{1, 2, 3};
    if (game != Game::take_three) takes.insert(takes.end(), {heap - (heap ^ nim_sum), heap - 1, heap});
    for (std::int64_t take = 4; game != Game::take_three && take <= 8; ++take) takes.push_back(take);
    std::sort(takes.begin(), takes.end());
    takes.erase(std::unique(takes.begin(), takes.end()), takes.end());
    for (const std::int64_t take : takes) {
      if (take < 1 || take > heap) continue;
      Position after = heaps;
      after.cells[i] -= take;
      options.push_back({i, take, theorem_answer(game, after) == 0});
    }
  }
  std::stable_partition(options.begin(), options.end(), [](const HeapOption& option) { return option.wins; });
  return options;
}

std::string heap_play(Game game, Position heaps) {
  const std::string verdict = theorem_answer(game, heaps) == 1 ? "first wins" : "second wins";
  if (weight(heaps.cells) == 0) return fmt::format("No stone is left, so {}.\n", verdict);
  if (heaps.size() > longest_drawn) return fmt::format("With optimal play, {}.\n", verdict);
  const auto move_text = [](const HeapOption& option) {
    return fmt::format("{} from heap {}", option.take, option.heap + 1);
  };
  std::vector<Words> choices;
  for (const HeapOption& option : heap_options(game, heaps)) {
    if (choices.size() < longest_drawn)
      choices.push_back({"take " + move_text(option), option.wins ? "wins" : "loses"});
  }
  std::vector<Words> line{{"move", "player", "heaps", "takes"}};
  for (std::size_t move = 0; weight(heaps.cells) > 0 && move < most_listed; ++move) {
    const HeapOption best = heap_options(game, heaps).front();
    line.push_back({std::to_string(move + 1), player(move), joined(heaps.cells, " "), move_text(best)});
    heaps.cells[best.heap] -= best.take;
  }
  if (weight(heaps.cells) > 0) line.push_back({"..."});
  return fmt::format("Optimal play ({}):\n{}First's choices (every winning one comes first):\n{}", verdict,
                     table_text(line, "rlll", indent), table_text(choices, "ll", indent));
}

std::string matrix_play(const Position& matrix) {
  const Wide maximin = theorem_answer(Game::maximin, matrix);
  const Wide minimax = theorem_answer(Game::minimax, matrix);
  std::string summary =
      fmt::format("The largest row minimum is {} and the smallest column maximum {}: {} saddle point.\n", maximin,
                  minimax, maximin == minimax ? "there is a" : "there is no");
  if (matrix.columns > most_listed || matrix.size() / matrix.columns > longest_drawn) return summary;
  std::vector<Words> table{Words(matrix.columns + 2)};
  table[0].back() = "row min";
  Cells highest(matrix.columns, INT64_MIN);
  for (std::size_t begin = 0; begin < matrix.size(); begin += matrix.columns) {
    const Row row = Row(matrix.cells).subspan(begin, matrix.columns);
    table.push_back({fmt::format("row {}", table.size())});
    for (std::size_t c = 0; c < row.size(); ++c) {
      table.back().push_back(std::to_string(row[c]));
      highest[c] = std::max(highest[c], row[c]);
    }
    table.back().push_back(std::to_string(*std::min_element(row.begin(), row.end())));
  }
  table.push_back({"column max"});
  for (const std::int64_t cell : highest) table.back().push_back(std::to_string(cell));
  return summary + table_text(table, "l" + std::string(matrix.columns + 1, 'r'), indent);
}

}  // namespace

std::string explain_play(Game game, const Position& position) {
  if (info(game).board == Board::row) return row_play(game, position);
  return info(game).board == Board::heaps ? heap_play(game, position) : matrix_play(position);
}

}  // namespace stonecheck
