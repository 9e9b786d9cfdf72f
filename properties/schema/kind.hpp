#pragma once

// The interface of a kind of list, such as a row or a tree. Each kind is one file in this folder, and nothing outside
// it knows which kinds there are. schema_test.cpp holds every kind to the same laws.
//
// A position keeps every field as plain integers: text is its letters' codes, and a tree the ends of its edges. So
// comparing, hashing, storing, and making numbers smaller need no help from the kind. They may spoil a value, and then
// `fit` mends it.
//
// A list has one or two extents, such as the rows and the columns of a grid. Earlier numbers give them, so the code
// that chooses and changes sizes is in sizes.cpp, and a kind only says what follows for its own cells.

#include <stonecheck/properties/support/dice.hpp>
#include "properties/schema/number.hpp"

#include <array>

namespace stonecheck {

class InputReader;

/// What sort of position a source of cases wants. A kind follows it as far as it makes sense, and adds shapes of its
/// own.
struct Recipe {
  /// As a `shape`: no shape of the kind's own, but just what `cells` gives.
  static constexpr std::string_view as_given = "as given";

  std::function<std::int64_t(const Field&, Interval allowed)> number;
  /// How many cells a list is to have, about.
  std::function<std::int64_t(const Field&, Interval allowed)> length;
  std::function<Cells(const Field&, std::size_t length, Interval allowed)> cells;
  /// One of `InputKind::shapes`, for the kinds that have it. Otherwise they choose.
  std::string_view shape = {};
  /// Every extent is to be as large as `length` makes it, and none is traded for another.
  bool is_full_size = false;

  /// A case of full size in no shape shows whether an oracle reaches that far, so nothing may make it an easy one.
  [[nodiscard]] bool wants_no_pattern() const { return is_full_size && shape.empty(); }
};

/// Offers the shrinker a candidate. If that still fails, it becomes the best position, and this returns true.
using Offer = std::function<bool(Position)>;

enum class Notation {
  judges,  ///< As a program reads it.
  json,    ///< As a function gets it, and as LeetCode shows it.
  people,  ///< Short, and without the middle of a long value.
};

/// What a function gets.
struct ValueType {
  int depth = 0;  ///< How deeply lists are nested: 0 for a number or a string, and 1 for a row or a list of strings.
  bool is_text = false;
  bool has_tuples = false;  ///< Its items are records or edges, which rules in Python get as tuples.

  /// Whether a program reads it from lines of its own, as it does a grid or a tree.
  [[nodiscard]] bool takes_several_lines() const { return depth > (is_text ? 0 : 1); }
};

using Extents = std::array<std::int64_t, 2>;
using ExtentRanges = std::array<Interval, 2>;

/// Some units along one extent, such as the vertices 3 to 5.
struct Cut {
  std::size_t extent = 0;
  std::int64_t begin = 0;
  std::int64_t count = 0;

  [[nodiscard]] bool removes(std::int64_t unit) const { return unit >= begin && unit - begin < count; }
  /// The index that a unit has afterwards. One that is removed gets that of the next.
  [[nodiscard]] std::int64_t moved(std::int64_t unit) const {
    return unit < begin ? unit : std::max(unit - count, begin);
  }
};

/// Each method is about one field of a position. The earlier fields are legal already.
class InputKind {
 public:
  explicit InputKind(std::vector<Expression> extents) : extents_(std::move(extents)) {}
  virtual ~InputKind() = default;

  // What it is.

  [[nodiscard]] virtual ValueType type() const = 0;
  /// Whether it is a row or a grid of integers, which needs no name to be recognised.
  [[nodiscard]] virtual bool is_array_of_integers() const { return false; }
  /// Whether it keeps its width in `Position::columns`.
  [[nodiscard]] virtual bool has_columns() const { return false; }

  /// Whether its cells may be any within the field's limits on them, as the vertices of a tree may not.
  [[nodiscard]] virtual bool has_free_cells() const { return false; }
  /// A copy in which the items of that name have narrower limits. Null if it has none.
  [[nodiscard]] virtual std::shared_ptr<const InputKind> with_item_within(const std::string& /*name*/,
                                                                          Interval /*values*/) const {
    return nullptr;
  }

  // Its size.

  [[nodiscard]] const std::vector<Expression>& extents() const { return extents_; }
  [[nodiscard]] Extents extents_in(const Scope& scope) const;
  /// What they may be, where the earlier numbers have these ranges, or else their widest.
  [[nodiscard]] ExtentRanges extent_ranges(const Ranges& ranges = {}) const;
  /// How to work out this extent from the number of its cells, if that can be done.
  [[nodiscard]] virtual std::optional<Counting> counting(std::size_t extent) const = 0;
  /// How many cells it may have.
  [[nodiscard]] virtual Interval lengths(const ExtentRanges& ranges) const = 0;
  /// About how many cells one more item adds, such as two for an edge of a tree.
  [[nodiscard]] virtual std::int64_t cells_per_item() const { return 1; }
  /// Extents that give it about so many cells.
  [[nodiscard]] virtual Extents plan(const Field& field, std::int64_t cells, const Recipe& recipe, Dice& dice) const;

  // Which values are legal.

  /// Adds the numbers that it depends on, apart from its extents and the field's bounds.
  virtual void add_other_names(Words& /*names*/) const {}
  /// Whether the earlier numbers leave it any legal value. The methods below may rely on that.
  [[nodiscard]] virtual bool is_possible(const Field& field, const Scope& scope) const = 0;
  /// By default, whatever `fit` leaves alone.
  [[nodiscard]] virtual bool allows(const Field& field, const Position& position) const;
  /// Makes any integers a legal value, as near to them as it can. A legal value stays as it is.
  virtual void fit(const Field& field, Position& position) const = 0;
  /// The same within its widest limits, before any number is fitted. Stored fuzz inputs of rows and grids depend
  /// on this step, and a new kind does without it.
  virtual void fit_loosely(const Field& /*field*/, Position& /*position*/) const {}

  // Making values. Those that are drawn or mutated have yet to be fitted.

  /// The forms of it that tend to break solvers. The first is the one that has no pattern.
  [[nodiscard]] virtual Words shapes(const Field& /*field*/) const { return {}; }
  virtual void draw(const Field& field, const Recipe& recipe, Dice& dice, Position& position) const = 0;
  /// `other` is a legal position to take parts from.
  virtual void mutate(const Field& field, const Position& other, Dice& dice, Position& position) const = 0;

  /// Numbers its values that have these extents, and at most `breadth` choices for each cell. Each legal one has
  /// exactly one index below the count, and the caller skips the others. The count saturates, far above any budget.
  [[nodiscard]] virtual std::uint64_t count(const Field& field, Extents extents, std::int64_t breadth) const = 0;
  [[nodiscard]] virtual Cells nth(const Field& field, Extents extents, std::int64_t breadth,
                                  std::uint64_t index) const = 0;
  /// What those values are, such as "-1..1".
  [[nodiscard]] virtual std::string describe_enumerated(const Field& field, std::int64_t breadth) const = 0;

  // Shrinking.

  /// Removes units from a legal value that has these extents.
  virtual void cut(Extents extents, const Cut& cut, Cells& cells) const = 0;
  /// Follows a cut along `size` with those of its numbers that stand for its units, as the `l` in `l in 1..n` may.
  virtual void relabel(const Field& field, const std::string& size, const Cut& cut, Cells& cells) const;
  /// Attempts moves of its own on `best`, which changes with each success. They are tried once the numbers are simple.
  virtual void try_own_shrinks(const Field& /*field*/, const Position& /*best*/, const Offer& /*attempt*/) const {}

  // Text.

  /// Its rows, strings, records or edges. A row or a string is its own only line.
  [[nodiscard]] virtual std::vector<Row> lines(const Field& field, const Position& position) const = 0;
  /// With no newline at its end.
  [[nodiscard]] virtual std::string write(const Field& field, const Position& position, Notation notation) const;
  /// For people. By default its lines, in columns, unless it is one line.
  [[nodiscard]] virtual Words picture(const Field& field, const Position& position) const;
  /// An expression that reads it from a program's input and validates it: see python.hpp.
  [[nodiscard]] virtual std::string python(const Field& field) const = 0;
  /// From a program's input, the extents are known. From JSON it returns those that it saw, and -1 for the others.
  /// Throws BadInput, through the reader.
  virtual Extents read(const Field& field, InputReader& reader, Position& position) const = 0;

 protected:
  /// One of its lines. For people, without the middle of a long one.
  [[nodiscard]] virtual std::string write_line(Row line, Notation notation) const;
  /// The recipe's shape if this kind has it, or else one at random.
  [[nodiscard]] std::string shape_for(const Field& field, const Recipe& recipe, Dice& dice) const;

 private:
  std::vector<Expression> extents_;
};

// The fields that are made in code, and not from the text of limits.

/// A row that has the length of this number.
Field row_field(std::string name, std::size_t slot, const Domain& limits, const Field& length);
/// A row of exactly one cell, which is written and passed as a bare number.
Field lone_cell_field(std::string name, Interval values);
/// The numbers of rows and of columns, and then the cells.
Schema grid_schema(const Domain& limits);
/// Adds the choices that the referee of an interactive problem makes, as a last list. No solver is given them.
Schema with_choices(Schema schema);

// For kinds to build on.

/// The second row has the first one's length, so it is the first that adds, removes and moves the cells of both.
inline bool follows_the_first(const Field& list) { return list.slot == 1; }

/// Up to this length, moves of the shrinker visit every cell. Past it they visit a bounded number.
inline constexpr std::size_t short_length = 48;

/// Calls `cut(begin, count)` for runs of units, halving the run each time. `units` says how many there are now.
void cut_runs(const std::function<std::size_t()>& units, const std::function<void(std::size_t, std::size_t)>& cut);

/// Of a list whose items have `width` cells each.
void cut_items(std::int64_t width, const Cut& cut, Cells& cells);
std::vector<Row> items_of(Row cells, std::size_t width);

/// To tell items apart. Two different ones among a million have the same once in ten million lists.
std::uint64_t hash_of(Row item);

/// Where a cut takes a number that stands for a unit. Such numbers start at 1, unless their limits allow 0.
std::int64_t relabelled(std::int64_t label, Interval limits, const Cut& cut);
/// Whether the field's values have an upper bound that uses this number.
bool is_bounded_by(const Field& field, const std::string& size);

/// A number near this one, at a limit, or equal to one of the others.
std::int64_t changed_number(Dice& dice, Interval limits, std::int64_t number, Row others);

/// The `count` values of the interval that are nearest to zero.
Interval nearest_to_zero(Interval allowed, std::int64_t count);

/// These saturate, far above any budget.
std::uint64_t product_of_counts(std::uint64_t a, Wide b);
std::uint64_t power_of_count(Wide base, std::int64_t exponent);

/// Takes the next digit from an index.
inline std::uint64_t take_digit(std::uint64_t& index, std::uint64_t radix) {
  const std::uint64_t digit = index % radix;
  index /= radix;
  return digit;
}

/// The least value for which `holds` is true, where it is false before that and true after. One past the interval if
/// there is none.
Wide first_where(Interval values, const std::function<bool(std::int64_t)>& holds);

/// The same on every platform, as std::shuffle is not.
template <class Item>
void shuffle_with(Dice& dice, std::vector<Item>& items) {
  for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[dice.below(left)]);
}

/// `text(0)` to `text(count - 1)` between separators, without the middle ones if there are more than `most`.
std::string join_eliding(std::size_t count, const std::function<std::string(std::size_t)>& text,
                         std::string_view separator, std::size_t most);

}  // namespace stonecheck
