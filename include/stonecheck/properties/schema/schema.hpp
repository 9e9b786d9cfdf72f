#pragma once

// What an input is. A schema is a list of fields, in the judge's order. Each has a kind, such as a number or a row,
// and limits. Everything here works for any kinds, by asking them.

#include <stonecheck/properties/schema/position.hpp>

#include <functional>
#include <memory>
#include <optional>

namespace stonecheck {

inline constexpr std::int64_t most_cells = 100'000'000;

/// Both ends are included.
struct Interval {
  std::int64_t low = INT64_MIN;
  std::int64_t high = INT64_MAX;

  [[nodiscard]] bool empty() const { return low > high; }
  [[nodiscard]] Wide width() const { return Wide{high} - low + 1; }
  [[nodiscard]] bool contains(Wide value) const { return low <= value && value <= high; }
  [[nodiscard]] std::int64_t clamp(Wide value) const {
    if (value < low) return low;
    return value > high ? high : static_cast<std::int64_t>(value);
  }
  bool operator==(const Interval&) const = default;
};

enum class Parity { any, even, odd };

/// The numbers that lie a whole number of steps from `from`.
struct Stride {
  std::int64_t step = 1;
  std::int64_t from = 0;

  [[nodiscard]] bool contains(std::int64_t value) const { return step == 1 || (Wide{value} - from) % step == 0; }
  /// The nearest at or below `value`, or the one above if that is outside the interval.
  [[nodiscard]] std::int64_t round(std::int64_t value, Interval within) const;
  bool operator==(const Stride&) const = default;
};

/// The limits on one list of integers. Given for a whole position, they are those on its `cells`.
/// They are data, not a predicate, so that members can be constructed instead of being filtered for.
struct Domain {
  Interval length{0, most_cells};  ///< For a matrix, the number of cells.
  Interval values;
  Parity length_parity = Parity::any;
  Parity sum_parity = Parity::any;
  bool distinct = false;                   ///< No two cells are equal.
  bool ascending = false;                  ///< No cell is less than the one before.
  std::optional<std::int64_t> holds = {};  ///< A value that some cell has.
  Stride length_stride = {};
  Stride value_stride = {};  ///< Only for a lone number.
  Interval sum = {};

  bool operator==(const Domain&) const = default;
};

bool has_parity(Wide value, Parity parity);
bool contains(const Domain& domain, Row cells);
Interval intersect(Interval a, Interval b);
Domain intersect(const Domain& a, const Domain& b);

struct Expression;
class InputKind;

/// A limit that depends on earlier fields, as the `n` in `k in 1..n` does.
struct Bound {
  Interval Domain::*limited = &Domain::values;
  bool from_above = true;
  std::shared_ptr<const Expression> value;
};

/// Where a position keeps a field.
enum class Storage {
  number,  ///< `parameters[slot]`.
  list,    ///< `list(slot)`, as flat integers.
  none,    ///< It is a length, which `list(slot)` shows.
};

/// How a list shows one of its lengths.
struct Counting {
  enum class By { items, marks, rows, columns };

  By by = By::items;
  std::int64_t unit = 1;   ///< The cells of an item, or the mark that ends one.
  std::int64_t extra = 0;  ///< What is added, as a tree has one vertex more than it has edges.

  bool operator==(const Counting&) const = default;
};

/// Where a program's input has a field.
enum class Placement {
  usual,  ///< Numbers that follow each other share a line, and anything else starts one.
  same_line,
  new_line,
  nowhere,
};

struct Field {
  std::string name;
  std::shared_ptr<const InputKind> kind;  ///< Of a list. A lone number has none.
  Storage storage = Storage::list;
  std::size_t slot = 0;
  Domain limits = {};  ///< The widest, whatever the other fields are.
  std::vector<Bound> bounds = {};
  Counting counting = {};  ///< Of a length.
  Placement placement = Placement::usual;
  bool is_passed = true;   ///< To a function.
  bool is_a_size = false;  ///< A number on which the length of some list depends.

  /// Its integers, of which a length has none.
  [[nodiscard]] std::span<std::int64_t> in(Position& position) const;

  bool operator==(const Field& other) const { return name == other.name && limits == other.limits; }
};

struct Schema {
  std::vector<Field> fields;
  /// Optional: any other condition on a position whose fields are legal.
  std::function<bool(const Position&)> where = {};
  /// Optional, for a condition that drawing rarely meets: a legal position with about so many cells, or the most that
  /// are legal.
  std::function<Position(std::uint64_t seed, std::size_t cells)> generator = {};

  /// Its fields as they were written, and any narrower limits since. Empty if it was not made from text.
  std::vector<std::string> written = {};

  /// Null if there is none.
  [[nodiscard]] const Field* named(std::string_view name) const;
  /// Null if there is none. Numbers and lists each count their slots from 0.
  [[nodiscard]] const Field* find(Storage storage, std::size_t slot) const;
  [[nodiscard]] Field* find(Storage storage, std::size_t slot);
  [[nodiscard]] std::size_t count(Storage storage) const;

  /// The limits on `Position::cells`, whose length is the size of a position. Without a list, that is 0.
  [[nodiscard]] const Domain& cells() const;
  [[nodiscard]] bool has_cells() const { return find(Storage::list, 0) != nullptr; }

  /// The limits on one of `Position::parameters`.
  [[nodiscard]] const Field& number(std::size_t slot) const { return *find(Storage::number, slot); }
  [[nodiscard]] Field& number(std::size_t slot) { return *find(Storage::number, slot); }

  bool operator==(const Schema& other) const { return fields == other.fields; }
};

/// Its length, and then one row.
Schema row_schema(const Domain& domain);

/// Whether the position has these fields and no others, and each is legal.
bool contains(const Schema& schema, const Position& position);

/// A legal position near this one: cut or padded, clamped, and so on. Nothing if that fails.
std::optional<Position> fit(const Schema& schema, Position position);

/// A small legal position, most often the smallest. Nothing if a search finds none.
std::optional<Position> simplest_member(const Schema& schema);

/// Whether some limit allows nothing at all. Others may still contradict each other.
bool has_an_empty_range(const Schema& schema);

/// The same fields, with other limits on the cells. A schema without cells stays as it is.
Schema with_cells(Schema schema, const Domain& limits);
Schema with_length(Schema schema, Interval length);
Schema narrowed(const Schema& schema, const Domain& limits);

/// The fields of `schema`, each also within the limits of the field that `other` keeps in its place.
Schema intersect(Schema schema, const Schema& other);

/// Limits that hold both, which must have the same fields.
Schema hull(Schema schema, const Schema& other);

/// "k in 1..9, 2..500 cells (an even number), values 1..500, an odd sum".
std::string to_text(const Schema& schema);

/// `compact_text`, with the names of the numbers.
std::string compact_text(const Schema& schema, const Position& position);

/// Its grids as grids, its trees as trees, and so on, each under its name. Empty if one line shows it well enough.
std::string picture_of(const Schema& schema, const Position& position);

}  // namespace stonecheck
