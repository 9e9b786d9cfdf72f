#include "properties/schema/symbols.hpp"

#include <fmt/format.h>
#include "properties/schema/python.hpp"
#include "properties/schema/reader.hpp"

#include <algorithm>

namespace stonecheck {
namespace {

/// Each of these values comes up as often as it is listed.
Cells weighted_values(Dice& dice, std::string_view pattern, Interval values) {
  Cells listed;
  const bool has_few = pattern == "few letters" || (pattern != "random" && dice.one_in(2));
  for (std::size_t left = has_few ? 2 + dice.below(2) : 0; left > 0; --left)
    listed.push_back(dice.between(values.low, values.high));
  for (std::int64_t value = values.low; !has_few && value <= values.high; ++value) listed.push_back(value);
  if (pattern == "one common letter") listed.resize(listed.size() << (1 + dice.below(4)), dice.pick(listed));
  return listed;
}

Cells patterned(Dice& dice, std::string_view pattern, std::size_t count, Interval values) {
  const Cells listed = weighted_values(dice, pattern, values);
  const std::size_t period = 2 + dice.below(dice.one_in(2) ? 2 : 6);
  const std::size_t run = 2 + dice.below(1 + count / (1 + dice.below(8)));
  Cells cells(count);
  for (std::size_t at = 0; at < count; ++at) {
    cells[at] = dice.pick(listed);
    if (at > 0 && (pattern == "constant" || pattern == "nearly constant" || (pattern == "runs" && !dice.one_in(run))))
      cells[at] = cells[at - 1];
    if (pattern == "period" && at >= period) cells[at] = cells[at - period];
    if (pattern == "palindrome" && 2 * at >= count) cells[at] = cells[count - 1 - at];
  }
  for (std::size_t left = pattern == "nearly constant" && count > 0 ? 1 + dice.below(3) : 0; left > 0; --left)
    cells[dice.below(count)] = dice.between(values.low, values.high);
  return cells;
}

/// The index of the nearest letter that is not above this cell. Large cells go round the alphabet, so that a fuzzer's
/// numbers do not all give its last letter.
std::int64_t index_of(std::string_view letters, std::int64_t cell) {
  if (cell > INT8_MAX) return cell % std::ssize(letters);
  return std::max<std::int64_t>(std::upper_bound(letters.begin(), letters.end(), cell) - letters.begin() - 1, 0);
}

}  // namespace

Symbols::Symbols(std::string letters) : letters_(std::move(letters)) {
  std::sort(letters_.begin(), letters_.end());
  letters_.erase(std::unique(letters_.begin(), letters_.end()), letters_.end());
}

std::string_view Symbols::letters_within(Interval values) const {
  const auto begin = std::lower_bound(letters_.begin(), letters_.end(), values.low);
  return {begin, std::upper_bound(begin, letters_.end(), values.high)};
}

std::string Symbols::python(const Field& field, Interval values) const {
  return is_text() ? "Letters(" + quoted_text(letters_within(values)) + ")"
                   : python_range(field, &Domain::values, values);
}

Wide Symbols::how_many(Interval values) const {
  return is_text() ? letters_within(values).size() : std::max<Wide>(values.width(), 0);
}

bool Symbols::allows(Interval values, Row cells) const {
  return std::all_of(cells.begin(), cells.end(), [&](std::int64_t cell) {
    return values.contains(cell) && (!is_text() || std::binary_search(letters_.begin(), letters_.end(), cell));
  });
}

void Symbols::fit(const Domain& limits, Cells& cells, void (*mend)(const Domain&, Cells&)) const {
  if (!is_text()) {
    for (std::int64_t& cell : cells) cell = limits.values.clamp(cell);
    if (mend != nullptr) mend(limits, cells);
    return;
  }
  const std::string_view letters = letters_within(limits.values);
  Domain of_indices = limits;
  of_indices.values = {0, std::ssize(letters) - 1};
  if (limits.holds) of_indices.holds = index_of(letters, *limits.holds);
  for (std::int64_t& cell : cells) cell = index_of(letters, cell);
  if (mend != nullptr) mend(of_indices, cells);
  for (std::int64_t& cell : cells) cell = static_cast<unsigned char>(letters[cell]);
}

Words Symbols::patterns() {
  return {"random", "few letters", "one common letter", "runs", "period", "palindrome", "nearly constant", "constant"};
}

Cells Symbols::draw(const Field& field, const Recipe& recipe, std::string_view pattern, Dice& dice, std::size_t count,
                    Interval values) const {
  if (count == 0) return {};
  if (pattern.empty()) return recipe.cells(field, count, values);
  if (!is_text()) return patterned(dice, pattern, count, values);
  const std::string_view letters = letters_within(values);
  Cells cells = patterned(dice, pattern, count, {0, std::ssize(letters) - 1});
  for (std::int64_t& cell : cells) cell = static_cast<unsigned char>(letters[cell]);
  return cells;
}

std::int64_t Symbols::changed(Dice& dice, Interval values, std::int64_t cell, Row others) const {
  if (!is_text()) return changed_number(dice, values, cell, others);
  return dice.one_in(3) ? dice.pick(others) : dice.pick(letters_);
}

Cells Symbols::few(Interval values, std::int64_t breadth) const {
  const auto count = static_cast<std::int64_t>(std::min<Wide>(how_many(values), breadth));
  const std::string_view letters = letters_within(values);
  Cells chosen;
  for (std::int64_t at = 0; at < count; ++at) {
    chosen.push_back(is_text() ? letters[at * (std::ssize(letters) - 1) / std::max<std::int64_t>(count - 1, 1)]
                               : nearest_to_zero(values, count).low + at);
  }
  return chosen;
}

std::string Symbols::describe_enumerated(Interval values, std::int64_t breadth) const {
  const Cells chosen = few(values, breadth);
  if (is_text()) return '"' + std::string(chosen.begin(), chosen.end()) + '"';
  return chosen.empty() ? "nothing" : fmt::format("{}..{}", chosen.front(), chosen.back());
}

std::int64_t Symbols::read_line(const Field& field, InputReader& reader, std::optional<std::int64_t> length,
                                Cells& cells) const {
  if (length == 0) {
    reader.pass_an_empty_line();
    return 0;
  }
  const std::int64_t before = std::ssize(cells);
  const auto add = [&](std::int64_t cell) {
    if (std::ssize(cells) >= field.limits.length.high)
      reader.refuse_as_outside(fmt::format("{} may have at most {}", field.name, counted(cells.size(), "cell")));
    cells.push_back(cell);
  };
  if (!is_text()) {
    const std::string what = "a cell of " + field.name;
    reader.items(field.name, length, [&] { add(reader.number(what, field.limits.values)); });
    return std::ssize(cells) - before;
  }
  for (const char letter : reader.text(field.name, length, has(letters_, ' '))) {
    if (!has(letters_, letter)) {
      reader.refuse_as_outside(fmt::format("{} has the letter '{}', which is not among \"{}\"", field.name,
                                           excerpt({&letter, 1}), letters_));
    }
    add(letter);
  }
  return std::ssize(cells) - before;
}

Cells cells_of_index(Row values, std::int64_t length, std::uint64_t& index) {
  Cells cells(length);
  for (std::int64_t& cell : cells) cell = values[take_digit(index, values.size())];
  return cells;
}

}  // namespace stonecheck
