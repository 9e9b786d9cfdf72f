#pragma once

#include <stonecheck/solvers/number.hpp>

#include <vector>

namespace stonecheck {

using Cells = std::vector<std::int64_t>;

/// The only kind of test input: a row, some heaps, or a matrix row after row.
struct Position {
  Cells cells;
  std::size_t columns = 0;  ///< 0 unless this is a matrix.

  [[nodiscard]] std::size_t size() const { return cells.size(); }
  bool operator==(const Position&) const = default;
};

inline Wide magnitude(Wide value) { return value < 0 ? -value : value; }
inline bool fits_a_cell(Wide value) { return value >= INT64_MIN && value <= INT64_MAX; }

/// The sum of the cells' absolute values.
Wide weight(Row cells);

/// The order in which counterexamples shrink: fewer cells, then less weight, then cell by cell from the left in the
/// order 0, 1, -1, 2, -2, ... Last, for matrices, fewer columns.
bool smaller(const Position& a, const Position& b);

/// A hash that is stable across releases. Laws draw their arbitrary choices from it, and so stay pure.
std::uint64_t digest(const Position& position);

/// The cells from `begin` up to `end`, as a row.
Position slice(const Position& row, std::size_t begin, std::size_t end);

Position reversed(Position position);
Position transposed(const Position& matrix);

/// For people: "0 1 0 0", "0 x15, -1 x2, 0 x15" or "[[1, 2], [3, 4]]". The middle of a very long one is left out.
std::string compact_text(const Position& position);

/// Every cell, in decimal.
std::string joined(Row cells, std::string_view separator);

}  // namespace stonecheck
