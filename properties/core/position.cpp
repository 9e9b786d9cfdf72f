#include <fmt/core.h>
#include <stonecheck/properties/core/dice.hpp>
#include <stonecheck/properties/core/position.hpp>

#include <algorithm>

namespace stonecheck {
namespace {

Wide rank(std::int64_t cell) { return 2 * magnitude(cell) - (cell > 0 ? 1 : 0); }

std::string join_eliding(const std::vector<std::string>& parts, std::string_view separator, std::size_t most) {
  std::string text;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const bool shown = parts.size() <= most || i < most / 2 || i >= parts.size() - most / 2;
    if (!shown && i != most / 2) continue;
    if (i > 0) text += separator;
    text += shown ? parts[i] : "...";
  }
  return text;
}

std::string matrix_text(const Position& matrix) {
  std::vector<std::string> rows;
  for (std::size_t begin = 0; begin < matrix.size(); begin += matrix.columns) {
    std::vector<std::string> cells;
    for (std::size_t c = 0; c < matrix.columns; ++c) cells.push_back(std::to_string(matrix.cells[begin + c]));
    rows.push_back("[" + join_eliding(cells, ", ", 8) + "]");
  }
  return fmt::format("[{}]", join_eliding(rows, ", ", 8));
}

}  // namespace

Wide weight(Row cells) {
  Wide total = 0;
  for (const std::int64_t cell : cells) total += magnitude(cell);
  return total;
}

bool smaller(const Position& a, const Position& b) {
  if (a.size() != b.size()) return a.size() < b.size();
  if (const Wide gap = weight(a.cells) - weight(b.cells); gap != 0) return gap < 0;
  const auto [in_a, in_b] = std::mismatch(a.cells.begin(), a.cells.end(), b.cells.begin());
  return in_a == a.cells.end() ? a.columns < b.columns : rank(*in_a) < rank(*in_b);
}

std::uint64_t digest(const Position& position) {
  std::uint64_t hash = mix(position.columns);
  for (const std::int64_t cell : position.cells) hash = mix(hash ^ static_cast<std::uint64_t>(cell));
  return hash;
}

Position slice(const Position& row, std::size_t begin, std::size_t end) {
  const Row part = Row(row.cells).subspan(begin, end - begin);
  return {Cells(part.begin(), part.end())};
}

Position reversed(Position position) {
  std::reverse(position.cells.begin(), position.cells.end());
  return position;
}

Position transposed(const Position& matrix) {
  Position result{{}, matrix.size() / matrix.columns};
  for (std::size_t c = 0; c < matrix.columns; ++c) {
    for (std::size_t i = c; i < matrix.size(); i += matrix.columns) result.cells.push_back(matrix.cells[i]);
  }
  return result;
}

std::string compact_text(const Position& position) {
  const Cells& cells = position.cells;
  if (cells.empty()) return "(empty)";
  if (position.columns != 0) return matrix_text(position);
  if (cells.size() <= 12) return joined(cells, " ");
  std::vector<std::string> runs;
  for (std::size_t begin = 0, end = 0; begin < cells.size(); begin = end) {
    while (end < cells.size() && cells[end] == cells[begin]) ++end;
    runs.push_back(end - begin == 1 ? std::to_string(cells[begin]) : fmt::format("{} x{}", cells[begin], end - begin));
  }
  constexpr std::size_t most = 40;
  const std::string text = join_eliding(runs, runs.size() == cells.size() ? " " : ", ", most);
  return runs.size() <= most ? text : fmt::format("{} ({} cells)", text, cells.size());
}

std::string joined(Row cells, std::string_view separator) {
  std::string text;
  for (const std::int64_t cell : cells) {
    if (!text.empty()) text += separator;
    text += std::to_string(cell);
  }
  return text;
}

}  // namespace stonecheck
