// A row of integers, or one string.

#include <fmt/format.h>
#include "properties/schema/conditions.hpp"
#include "properties/schema/kinds.hpp"
#include "properties/schema/python.hpp"
#include "properties/schema/reader.hpp"

#include <algorithm>

namespace stonecheck {
namespace {

std::string row_text(const Cells& cells) {
  if (cells.empty()) return "(empty)";
  if (cells.size() <= 12) return joined(cells, " ");
  std::vector<std::size_t> starts;
  for (std::size_t at = 0; at <= cells.size(); ++at) {
    if (at == 0 || at == cells.size() || cells[at] != cells[at - 1]) starts.push_back(at);
  }
  const auto run = [&](std::size_t at) {
    const std::size_t count = starts[at + 1] - starts[at];
    return std::to_string(cells[starts[at]]) + (count == 1 ? "" : fmt::format(" x{}", count));
  };
  constexpr std::size_t most = 40;
  const std::size_t runs = starts.size() - 1;
  const std::string text = join_eliding(runs, run, runs == cells.size() ? " " : ", ", most);
  return runs <= most ? text : fmt::format("{} ({} cells)", text, cells.size());
}

/// Calls `edit(cells, slot)` for the field's own list, and for the one that follows it.
template <class Edit>
void edit_together(const Field& field, Position& position, Edit edit) {
  edit(position.list(field.slot), field.slot);
  if (field.slot == 0 && !position.second.empty()) edit(position.second, 1);
}

Position without_cells(const Field& field, Position position, std::size_t begin, std::size_t count) {
  edit_together(field, position, [&](Cells& cells, std::size_t) {
    const auto first = cells.begin() + static_cast<std::ptrdiff_t>(begin);
    cells.erase(first, first + static_cast<std::ptrdiff_t>(count));
  });
  return position;
}

/// Puts a copy of some cells of `source` before the cell `at`. Most often they are few.
void splice(const Field& field, const Position& source, std::size_t at, Dice& dice, Position& position) {
  const std::size_t begin = dice.below(source.list(field.slot).size() + 1);
  const std::size_t most = source.list(field.slot).size() - begin;
  const std::size_t count = dice.below(1 + (dice.one_in(4) ? most : std::min<std::size_t>(most, 2)));
  edit_together(field, position, [&](Cells& cells, std::size_t slot) {
    const Row part = Row(source.list(slot)).subspan(begin, count);
    cells.insert(cells.begin() + static_cast<std::ptrdiff_t>(at), part.begin(), part.end());
  });
}

class RowKind : public InputKind {
 public:
  RowKind(Expression length, Symbols symbols) : InputKind({std::move(length)}), symbols_(std::move(symbols)) {}

  [[nodiscard]] ValueType type() const override { return {symbols_.is_text() ? 0 : 1, symbols_.is_text()}; }
  [[nodiscard]] bool is_array_of_integers() const override { return !symbols_.is_text(); }
  [[nodiscard]] bool has_free_cells() const override { return is_array_of_integers() || symbols_.is_text(); }

  [[nodiscard]] std::optional<Counting> counting(std::size_t /*extent*/) const override { return Counting{}; }
  [[nodiscard]] Interval lengths(const ExtentRanges& ranges) const override { return ranges[0]; }

  [[nodiscard]] bool is_possible(const Field& field, const Scope& scope) const override {
    const Domain limits = limits_in(field, scope);
    return can_meet_conditions(limits, extents_in(scope)[0], symbols_.how_many(limits.values));
  }

  [[nodiscard]] bool allows(const Field& field, const Position& position) const override {
    const Cells& cells = position.list(field.slot);
    return std::ssize(cells) == extents_in(position)[0] && contains(limits_in(field, position), cells) &&
           (!symbols_.is_text() || symbols_.allows(field.limits.values, cells));
  }

  void fit(const Field& field, Position& position) const override {
    position.list(field.slot).resize(extents_in(position)[0]);
    symbols_.fit(limits_in(field, position), position.list(field.slot), meet_conditions);
  }

  void fit_loosely(const Field& field, Position& position) const override {
    const Domain& limits = field.limits;
    if (field.slot > 0 || symbols_.is_text()) return;
    std::int64_t length =
        limits.length.clamp(std::min<Wide>(position.size(), limits.distinct ? limits.values.width() : INT64_MAX));
    if (!has_parity(length, limits.length_parity)) length += length > limits.length.low ? -1 : 1;
    position.cells.resize(limits.length_stride.round(length, limits.length));
    symbols_.fit(limits, position.cells, meet_conditions);
  }

  [[nodiscard]] Words shapes(const Field& /*field*/) const override {
    return symbols_.is_text() ? Symbols::patterns() : Words{};
  }

  void draw(const Field& field, const Recipe& recipe, Dice& dice, Position& position) const override {
    const bool has_a_pattern = symbols_.is_text() && recipe.shape != Recipe::as_given;
    position.list(field.slot) = symbols_.draw(field, recipe, has_a_pattern ? shape_for(field, recipe, dice) : "", dice,
                                              extents_in(position)[0], limits_in(field, position).values);
  }

  void mutate(const Field& field, const Position& other, Dice& dice, Position& position) const override {
    if (follows_the_first(field) || dice.one_in(2)) return change_cells(field, dice, position);
    const std::size_t length = position.list(field.slot).size();
    const std::size_t at = dice.below(length + 1);
    switch (dice.below(5)) {
      case 0: position = without_cells(field, position, at, std::min<std::size_t>(1, length - at)); break;
      case 1: splice(field, Position(position), at, dice, position); break;
      case 2: splice(field, other, at, dice, position); break;
      case 3:
        edit_together(field, position, [](Cells& cells, std::size_t) { std::reverse(cells.begin(), cells.end()); });
        break;
      default: {
        // Two equal cells keep the parity of the length, and often the outcome.
        const std::size_t copies = 1 + dice.below(2);
        const Cells& row = position.list(field.slot);
        const std::int64_t cell =
            at < length && dice.one_in(2) ? row[at] : dice.between(field.limits.values.low, field.limits.values.high);
        edit_together(field, position, [&](Cells& cells, std::size_t) {
          cells.insert(cells.begin() + static_cast<std::ptrdiff_t>(at), copies, cell);
        });
      }
    }
  }

  [[nodiscard]] std::uint64_t count(const Field& field, Extents extents, std::int64_t breadth) const override {
    const Wide choices = std::min<Wide>(symbols_.how_many(field.limits.values), breadth);
    return field.limits.distinct && extents[0] > choices ? 0 : power_of_count(choices, extents[0]);
  }

  [[nodiscard]] Cells nth(const Field& field, Extents extents, std::int64_t breadth,
                          std::uint64_t index) const override {
    return cells_of_index(symbols_.few(field.limits.values, breadth), extents[0], index);
  }

  [[nodiscard]] std::string describe_enumerated(const Field& field, std::int64_t breadth) const override {
    return symbols_.describe_enumerated(field.limits.values, breadth);
  }

  void cut(Extents /*extents*/, const Cut& cut, Cells& cells) const override { cut_items(1, cut, cells); }

  void try_own_shrinks(const Field& field, const Position& best, const Offer& attempt) const override {
    const Cells& cells = best.list(field.slot);
    if (follows_the_first(field) || cells.size() > short_length) return;
    const auto replace = [&](std::size_t begin, std::size_t count, Wide value) {
      Position merged = without_cells(field, best, begin + 1, count - 1);
      merged.list(field.slot)[begin] = field.limits.values.clamp(value);
      return attempt(std::move(merged));
    };
    for (std::size_t i = 0; i + 1 < cells.size(); ++i) {
      const Wide left = cells[i];
      const Wide middle = cells[i + 1];
      if (i + 2 < cells.size() && replace(i, 3, left - middle + cells[i + 2])) return;
      if (replace(i, 2, left + middle) || replace(i, 2, left - middle)) return;
      // Removing two cells keeps the parity of the length, on which most faults depend.
      for (std::size_t j = i + 2; j < cells.size(); ++j) {
        if (attempt(without_cells(field, without_cells(field, best, j, 1), i, 1))) return;
      }
    }
  }

  [[nodiscard]] std::vector<Row> lines(const Field& field, const Position& position) const override {
    return {position.list(field.slot)};
  }

  [[nodiscard]] std::string write(const Field& field, const Position& position, Notation notation) const override {
    if (notation == Notation::people && is_array_of_integers()) return row_text(position.list(field.slot));
    return InputKind::write(field, position, notation);
  }

  [[nodiscard]] std::string python(const Field& field) const override {
    return with_python_conditions(
        field, fmt::format("read.row({}, {})", as_python(extents()[0]), symbols_.python(field, field.limits.values)));
  }

  Extents read(const Field& field, InputReader& reader, Position& position) const override {
    const std::optional<std::int64_t> length = reader.stated(extents()[0], position);
    position.list(field.slot).clear();
    return {symbols_.read_line(field, reader, length, position.list(field.slot)), -1};
  }

 private:
  void change_cells(const Field& field, Dice& dice, Position& position) const {
    Cells& row = position.list(field.slot);
    if (row.empty()) return;
    const std::size_t at = dice.below(row.size());
    if (dice.one_in(4)) {
      const std::size_t other = dice.below(row.size());
      edit_together(field, position, [&](Cells& cells, std::size_t) { std::swap(cells[at], cells[other]); });
    } else {
      row[at] = symbols_.changed(dice, field.limits.values, row[at], row);
    }
  }

  Symbols symbols_;
};

class LoneCellKind : public RowKind {
 public:
  LoneCellKind() : RowKind(constant_of(1), Symbols()) {}

  [[nodiscard]] ValueType type() const override { return {}; }

  [[nodiscard]] std::string write(const Field& /*field*/, const Position& position,
                                  Notation /*notation*/) const override {
    return std::to_string(position.cells.at(0));
  }

  [[nodiscard]] std::string python(const Field& field) const override {
    return "read.number(*" + python_range(field, &Domain::values, field.limits.values) + ")";
  }

  Extents read(const Field& field, InputReader& reader, Position& position) const override {
    position.cells = {reader.number(field.name, field.limits.values)};
    return {1, -1};
  }
};

/// A saved input has them on a line that starts with their name, unless there are none.
class ChoicesKind : public RowKind {
 public:
  explicit ChoicesKind(const Field& length) : RowKind(number_named(length), Symbols()) {}

  [[nodiscard]] bool is_array_of_integers() const override { return false; }

  [[nodiscard]] std::string write(const Field& field, const Position& position, Notation notation) const override {
    const Cells& choices = position.list(field.slot);
    if (notation == Notation::people) return row_text(choices);
    return choices.empty() ? "" : field.name + " " + joined(choices, " ");
  }

  Extents read(const Field& field, InputReader& reader, Position& position) const override {
    return reader.take(field.name) ? RowKind::read(field, reader, position) : Extents{0, -1};
  }
};

}  // namespace

KindPointer row_kind(Expression length, Symbols symbols) {
  return std::make_shared<RowKind>(std::move(length), std::move(symbols));
}

Field row_field(std::string name, std::size_t slot, const Domain& limits, const Field& length) {
  return {std::move(name), row_kind(number_named(length), Symbols()), Storage::list, slot, limits};
}

Field lone_cell_field(std::string name, Interval values) {
  return {std::move(name), std::make_shared<LoneCellKind>(), Storage::list, 0, {{1, 1}, values}};
}

Schema row_schema(const Domain& domain) {
  const Field length = length_field("n", 0);
  return {{length, row_field("a", 0, domain, length)}};
}

Schema with_choices(Schema schema) {
  // A choice is an index among the options, modulo their number. So 0 is the first, and -1 the last.
  constexpr Domain any_choices{.length = {0, 2000}, .values = {-INT64_MAX, INT64_MAX}};
  std::size_t slot = 0;
  for (const Field& field : schema.fields)
    slot = field.storage == Storage::list ? std::max<std::size_t>({slot, field.slot + 1, 2}) : slot;
  Field length = length_field("the number of choices", slot, {}, any_choices.length);
  length.placement = Placement::nowhere;
  schema.fields.push_back(length);
  schema.fields.push_back({.name = "choices",
                           .kind = std::make_shared<ChoicesKind>(length),
                           .slot = slot,
                           .limits = any_choices,
                           .is_passed = false});
  return schema;
}

}  // namespace stonecheck
