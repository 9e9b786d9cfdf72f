#pragma once

// What the cells of a row, a grid or a list of strings are: integers, or the letters of an alphabet.

#include "properties/schema/kind.hpp"

namespace stonecheck {

/// A letter is kept as its code. `values` may narrow the alphabet, as it does the integers.
class Symbols {
 public:
  /// With no letters, they are integers.
  explicit Symbols(std::string letters = "");

  [[nodiscard]] bool is_text() const { return !letters_.empty(); }
  [[nodiscard]] Wide how_many(Interval values) const;
  [[nodiscard]] bool allows(Interval values, Row cells) const;

  /// Brings each cell among them, and then has `mend` meet the other conditions. It sees letters as 0, 1, 2 and so on.
  void fit(const Domain& limits, Cells& cells, void (*mend)(const Domain&, Cells&) = nullptr) const;

  /// Shapes for cells that have few values, where the recipe's shapes, which are about magnitudes, say little.
  static Words patterns();
  /// In one of the `patterns`, or as the recipe says if that is empty.
  [[nodiscard]] Cells draw(const Field& field, const Recipe& recipe, std::string_view pattern, Dice& dice,
                           std::size_t count, Interval values) const;
  [[nodiscard]] std::int64_t changed(Dice& dice, Interval values, std::int64_t cell, Row others) const;

  /// At most `breadth` of them: the integers nearest to zero, or letters from the whole alphabet.
  [[nodiscard]] Cells few(Interval values, std::int64_t breadth) const;
  [[nodiscard]] std::string describe_enumerated(Interval values, std::int64_t breadth) const;

  /// As reading.py takes them.
  [[nodiscard]] std::string python(const Field& field, Interval values) const;

  /// Adds one line to `cells`, of this length if it is known. Returns its length.
  std::int64_t read_line(const Field& field, InputReader& reader, std::optional<std::int64_t> length,
                         Cells& cells) const;

 private:
  [[nodiscard]] std::string_view letters_within(Interval values) const;

  std::string letters_;  ///< In order.
};

/// Cells whose values are the digits of the index.
Cells cells_of_index(Row values, std::int64_t length, std::uint64_t& index);

}  // namespace stonecheck
