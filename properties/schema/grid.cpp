// A grid of integers or of letters, kept row after row.

#include <fmt/format.h>
#include "properties/schema/conditions.hpp"
#include "properties/schema/kinds.hpp"
#include "properties/schema/python.hpp"
#include "properties/schema/reader.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace stonecheck {
namespace {

/// Up to so many values, cells are more like letters than like amounts.
constexpr Wide most_patterned_values = 8;

class GridKind : public InputKind {
 public:
  GridKind(Expression rows, Expression columns, Symbols symbols, bool has_columns)
      : InputKind({std::move(rows), std::move(columns)}), symbols_(std::move(symbols)), has_columns_(has_columns) {}

  [[nodiscard]] ValueType type() const override { return {symbols_.is_text() ? 1 : 2, symbols_.is_text()}; }
  [[nodiscard]] bool is_array_of_integers() const override { return !symbols_.is_text(); }
  [[nodiscard]] bool has_free_cells() const override { return true; }
  [[nodiscard]] bool has_columns() const override { return has_columns_; }

  [[nodiscard]] std::optional<Counting> counting(std::size_t extent) const override {
    return has_columns_ ? std::optional(Counting{extent == 0 ? Counting::By::rows : Counting::By::columns})
                        : std::nullopt;
  }

  [[nodiscard]] Interval lengths(const ExtentRanges& ranges) const override {
    return {Interval{}.clamp(Wide{ranges[0].low} * ranges[1].low),
            Interval{}.clamp(Wide{ranges[0].high} * ranges[1].high)};
  }

  [[nodiscard]] std::int64_t cells_per_item() const override { return 3; }

  [[nodiscard]] Extents plan(const Field& field, std::int64_t cells, const Recipe& /*recipe*/,
                             Dice& dice) const override {
    const std::int64_t length = std::max<std::int64_t>(cells, 1);
    const auto [heights, widths] = extent_ranges();
    const Words names = names_in(extents()[0]);
    if (!names.empty() && names == names_in(extents()[1])) {
      const auto side = static_cast<std::int64_t>(std::sqrt(length));
      return {side, side};
    }
    const std::int64_t about_the_root = std::int64_t{2} << (std::bit_width(static_cast<std::uint64_t>(length)) / 2);
    const std::int64_t side = dice.one_in(12) ? 1 : std::min(length, dice.between(1, about_the_root));
    const std::int64_t narrowest = widths.clamp((length - 1) / std::max<std::int64_t>(heights.high, 1) + 1);
    std::int64_t columns = std::max({widths.clamp(dice.one_in(2) ? side : length / side), narrowest, std::int64_t{1}});
    // A last row that is not whole is dropped. The largest grid, and some others, must keep all their cells.
    const bool keeps_all = length >= field.limits.length.high || dice.one_in(2);
    while (keeps_all && length % columns != 0 && columns > narrowest) --columns;
    return {cells / columns, columns};
  }

  [[nodiscard]] bool is_possible(const Field& field, const Scope& scope) const override {
    const auto [rows, columns] = extents_in(scope);
    const Domain limits = limits_in(field, scope);
    return can_meet_conditions(limits, Interval{}.clamp(Wide{rows} * columns), symbols_.how_many(limits.values));
  }

  [[nodiscard]] bool allows(const Field& field, const Position& position) const override {
    const auto [rows, columns] = extents_in(position);
    const Cells& cells = position.list(field.slot);
    return Wide{rows} * columns == cells.size() && (!has_columns_ || Wide{position.columns} == columns) &&
           contains(limits_in(field, position), cells) &&
           (!symbols_.is_text() || symbols_.allows(field.limits.values, cells));
  }

  void fit(const Field& field, Position& position) const override {
    const Domain limits = limits_in(field, position);
    take_shape(field, position);
    symbols_.fit(limits, position.list(field.slot), meet_conditions);
  }

  [[nodiscard]] Words shapes(const Field& field) const override {
    if (!symbols_.is_text() && symbols_.how_many(field.limits.values) > most_patterned_values) return {};
    Words all = Symbols::patterns();
    all.insert(all.end(), {"equal rows", "chessboard", "border"});
    return all;
  }

  void draw(const Field& field, const Recipe& recipe, Dice& dice, Position& position) const override {
    const Interval values = limits_in(field, position).values;
    const auto [rows, columns] = take_shape(field, position);
    const bool has_a_pattern = recipe.shape != Recipe::as_given && !shapes(field).empty();
    const std::string shape = has_a_pattern ? shape_for(field, recipe, dice) : "";
    Cells cells = symbols_.draw(field, recipe, shape, dice, rows * columns, values);
    const Cells drawn = has(Words{"chessboard", "border"}, shape) ? cells : Cells{};
    for (std::int64_t at = 0; has_a_pattern && at < rows * columns; ++at) {
      const std::int64_t row = at / columns;
      const std::int64_t column = at % columns;
      const bool is_outer = row == 0 || column == 0 || row + 1 == rows || column + 1 == columns;
      if (shape == "equal rows") cells[at] = cells[column];
      if (shape == "chessboard") cells[at] = (row + column) % 2 == 0 ? drawn.front() : drawn.back();
      if (shape == "border") cells[at] = is_outer ? drawn.front() : drawn.back();
    }
    position.list(field.slot) = std::move(cells);
  }

  void mutate(const Field& field, const Position& /*other*/, Dice& dice, Position& position) const override {
    Cells& cells = position.list(field.slot);
    if (cells.empty()) return;
    const std::size_t at = dice.below(cells.size());
    if (dice.one_in(4)) return std::swap(cells[at], cells[dice.below(cells.size())]);
    if (!dice.one_in(3) || !has_columns_) {
      cells[at] = symbols_.changed(dice, field.limits.values, cells[at], cells);
      return;
    }
    if (dice.one_in(2)) position = transposed(position);
    const std::size_t begin = at - at % position.columns;
    const Cells row = slice(position, begin, begin + position.columns).cells;
    if (dice.one_in(2)) {
      cells.insert(cells.end(), row.begin(), row.end());
    } else if (cells.size() > row.size()) {
      position = without(position, begin, row.size());
    }
  }

  [[nodiscard]] std::uint64_t count(const Field& field, Extents extents, std::int64_t breadth) const override {
    return power_of_count(std::min<Wide>(symbols_.how_many(field.limits.values), breadth), extents[0] * extents[1]);
  }

  [[nodiscard]] Cells nth(const Field& field, Extents extents, std::int64_t breadth,
                          std::uint64_t index) const override {
    return cells_of_index(symbols_.few(field.limits.values, breadth), extents[0] * extents[1], index);
  }

  [[nodiscard]] std::string describe_enumerated(const Field& field, std::int64_t breadth) const override {
    return symbols_.describe_enumerated(field.limits.values, breadth);
  }

  void cut(Extents extents, const Cut& cut, Cells& cells) const override {
    if (cut.extent == 0) return cut_items(extents[1], cut, cells);
    std::int64_t kept = 0;
    for (std::int64_t at = 0; at < std::ssize(cells); ++at) {
      if (!cut.removes(at % extents[1])) cells[kept++] = cells[at];
    }
    cells.resize(kept);
  }

  [[nodiscard]] std::vector<Row> lines(const Field& field, const Position& position) const override {
    const auto [rows, columns] = extents_in(position);
    return columns > 0 ? items_of(position.list(field.slot), columns) : std::vector<Row>(rows);
  }

  [[nodiscard]] std::string python(const Field& field) const override {
    return with_python_conditions(field,
                                  fmt::format("read.grid({}, {}, {})", as_python(extents()[0]), as_python(extents()[1]),
                                              symbols_.python(field, field.limits.values)));
  }

  Extents read(const Field& field, InputReader& reader, Position& position) const override {
    const std::optional<std::int64_t> rows = reader.stated(extents()[0], position);
    const std::optional<std::int64_t> columns = reader.stated(extents()[1], position);
    Cells& cells = position.list(field.slot);
    cells.clear();
    Extents seen{0, columns.value_or(-1)};
    reader.items(field.name, rows, [&] {
      const std::int64_t width = symbols_.read_line(field, reader, columns, cells);
      if (seen[1] >= 0 && width != seen[1])
        reader.refuse_as_outside(fmt::format("each row of {} must have {}", field.name, counted(seen[1], "cell")));
      seen = {seen[0] + 1, width};
    });
    if (has_columns_) position.columns = seen[1] > 0 ? seen[1] : std::max<std::int64_t>(extent_ranges()[1].low, 1);
    return seen;
  }

 private:
  Extents take_shape(const Field& field, Position& position) const {
    const Extents now = extents_in(position);
    position.list(field.slot).resize(now[0] * now[1]);
    if (has_columns_) position.columns = now[1];
    return now;
  }

  Symbols symbols_;
  bool has_columns_;
};

}  // namespace

KindPointer grid_kind(Expression rows, Expression columns, Symbols symbols, bool has_columns) {
  return std::make_shared<GridKind>(std::move(rows), std::move(columns), std::move(symbols), has_columns);
}

Schema grid_schema(const Domain& limits) {
  const Field rows = length_field("rows", 0, {Counting::By::rows}, {1, most_cells});
  const Field columns = length_field("columns", 0, {Counting::By::columns}, {1, most_cells});
  const KindPointer kind = grid_kind(number_named(rows), number_named(columns), Symbols(), true);
  return {{rows, columns, {"a", kind, Storage::list, 0, limits}}};
}

}  // namespace stonecheck
