// Strings, or rows, each of its own length. In a position, a mark follows each.

#include <fmt/format.h>
#include "properties/schema/kinds.hpp"
#include "properties/schema/marked.hpp"
#include "properties/schema/python.hpp"
#include "properties/schema/reader.hpp"

#include <algorithm>
#include <unordered_set>

namespace stonecheck {
namespace {

/// How many lengths the enumerated items have: the shortest, and one or two more.
std::int64_t enumerated_lengths(std::int64_t breadth) { return std::min<std::int64_t>(breadth, 3); }

class RaggedKind : public InputKind {
 public:
  RaggedKind(RaggedLimits limits) : InputKind({limits.count}), limits_(std::move(limits)), symbols_(limits_.symbols) {}

  [[nodiscard]] ValueType type() const override { return {symbols_.is_text() ? 1 : 2, symbols_.is_text()}; }

  [[nodiscard]] bool has_free_cells() const override { return true; }

  [[nodiscard]] std::optional<Counting> counting(std::size_t /*extent*/) const override {
    return Counting{Counting::By::marks, limits_.mark};
  }

  [[nodiscard]] Interval lengths(const ExtentRanges& ranges) const override {
    const auto [fewest, most] = ranges[0];
    const Wide cells = std::min<Wide>(Wide{most} * widest_lengths().high, range_of(limits_.total).high);
    return {Interval{}.clamp(fewest * (Wide{widest_lengths().low} + 1)), Interval{}.clamp(most + cells)};
  }

  [[nodiscard]] std::int64_t cells_per_item() const override { return 4; }

  /// Many short ones, a few long ones, or anything between.
  [[nodiscard]] Extents plan(const Field& field, std::int64_t cells, const Recipe& recipe, Dice& dice) const override {
    if (recipe.is_full_size) return {recipe.length(field, extent_ranges()[0])};
    const std::int64_t most = cells / (std::max<std::int64_t>(widest_lengths().low, 1) + 1);
    const auto fewest = static_cast<std::int64_t>(std::min<Wide>(cells / (Wide{widest_lengths().high} + 1), most));
    return {fewest + (dice.between(0, most - fewest) >> (dice.one_in(2) ? 0 : dice.below(12)))};
  }

  void add_other_names(Words& names) const override {
    for (const Expression* each : {&limits_.total, &limits_.lengths.low, &limits_.lengths.high})
      add_names(*each, names);
  }

  [[nodiscard]] bool is_possible(const Field& field, const Scope& scope) const override {
    const Wide choices = symbols_.how_many(values_in(field, scope));
    const Interval lengths = lengths_in(scope);
    // The least total is that of the shortest items that there are.
    Wide left = extents_in(scope)[0];
    Wide total = 0;
    for (std::int64_t length = lengths.low; left > 0; ++length) {
      if (length > lengths.high || (length > 0 && choices == 0)) return false;
      const Wide taken = limits_.order.distinct ? std::min<Wide>(left, power_of_count(choices, length)) : left;
      total += taken * length;
      left -= taken;
    }
    return total <= value_of(limits_.total, scope);
  }

  void fit(const Field& field, Position& position) const override {
    const Interval values = values_in(field, position);
    const Interval lengths = lengths_in(position);
    const std::int64_t count = extents_in(position)[0];
    const std::int64_t total = std::min(value_of(limits_.total, position), field.limits.length.high - count);
    std::vector<Cells> items = items_in(field, position);
    items.resize(count);
    for (Cells& item : items) {
      item.resize(lengths.clamp(item.size()));
      symbols_.fit({.values = values}, item);
    }
    const auto total_within = [&](std::int64_t longest) {
      std::int64_t sum = 0;
      for (const Cells& item : items) sum += std::min(std::ssize(item), longest);
      return sum;
    };
    const Interval tried{lengths.low, std::min(lengths.high, total_within(INT64_MAX))};
    std::int64_t longest =
        lengths.clamp(first_where(tried, [&](std::int64_t length) { return total_within(length) > total; }) - 1);
    // What replaces a repeat may be longer than it, and then the others must give way.
    for (bool is_last = false; !is_last; longest = lengths.clamp(longest / 2)) {
      for (Cells& item : items) item.resize(std::min(std::ssize(item), longest));
      if (limits_.order.distinct) separate(items, values, lengths.low);
      is_last = longest == lengths.low || total_within(INT64_MAX) <= total;
    }
    if (limits_.order.sorted && !std::is_sorted(items.begin(), items.end())) std::sort(items.begin(), items.end());
    position.list(field.slot) = with_marks(items, limits_.mark);
  }

  [[nodiscard]] Words shapes(const Field& /*field*/) const override {
    return {"random", "shared beginnings", "shared endings", "equal items", "one long item"};
  }

  void draw(const Field& field, const Recipe& recipe, Dice& dice, Position& position) const override {
    const std::string shape = shape_for(field, recipe, dice);
    const std::int64_t count = extents_in(position)[0];
    const Interval lengths = lengths_in(position);
    const std::int64_t total =
        std::min(recipe.length(field, field.limits.length) - count, value_of(limits_.total, position));
    const std::int64_t mean = lengths.clamp(total / std::max<std::int64_t>(count, 1));
    const std::int64_t spread = recipe.is_full_size ? std::min(mean - lengths.low, lengths.high - mean) : mean / 2 + 1;
    Cells sizes(count);
    for (std::int64_t& size : sizes)
      size = shape == "one long item" ? lengths.low : lengths.clamp(mean + dice.between(-spread, spread));
    if (shape == "one long item" && count > 0)
      sizes[dice.below(count)] = lengths.clamp(total - (count - 1) * lengths.low);

    const bool has_a_pattern = symbols_.is_text() && recipe.shape != Recipe::as_given;
    const std::string pattern = recipe.is_full_size || dice.one_in(2) ? "random" : dice.pick(Symbols::patterns());
    const Cells cells = symbols_.draw(field, recipe, has_a_pattern ? pattern : "", dice,
                                      static_cast<std::size_t>(sum_of(sizes)), values_in(field, position));
    std::vector<Cells> items;
    auto next = cells.begin();
    for (const std::int64_t size : sizes) {
      Cells item(next, next + size);
      next += size;
      if (!items.empty()) share(shape, items[dice.below(items.size())], dice, item);
      items.push_back(std::move(item));
    }
    position.list(field.slot) = with_marks(items, limits_.mark);
  }

  void mutate(const Field& field, const Position& /*other*/, Dice& dice, Position& position) const override {
    std::vector<Cells> items = items_in(field, position);
    if (items.empty()) return;
    const Cells another = dice.pick(items);
    Cells& item = items[dice.below(items.size())];
    const auto at = item.begin() + dice.between(0, std::ssize(item));
    const auto any_cell = [&](std::int64_t old) {
      return symbols_.changed(dice, values_in(field, position), old, another.empty() ? Row(&old, 1) : Row(another));
    };
    switch (at == item.end() ? dice.below(3) : dice.below(6)) {
      case 0: item.insert(at, any_cell(0)); break;
      case 1: item = another; break;
      case 2: items.push_back(another); break;
      case 3: item.erase(at); break;
      default: *at = any_cell(*at);
    }
    position.list(field.slot) = with_marks(items, limits_.mark);
  }

  [[nodiscard]] std::uint64_t count(const Field& field, Extents extents, std::int64_t breadth) const override {
    return power_of_count(count_of_items(field, breadth), extents[0]);
  }

  [[nodiscard]] Cells nth(const Field& field, Extents extents, std::int64_t breadth,
                          std::uint64_t index) const override {
    const Cells values = symbols_.few(widest_values(field), breadth);
    std::vector<Cells> items(extents[0]);
    for (Cells& item : items)
      item = nth_item(values, widest_lengths().low, take_digit(index, count_of_items(field, breadth)));
    return with_marks(items, limits_.mark);
  }

  [[nodiscard]] std::string describe_enumerated(const Field& field, std::int64_t breadth) const override {
    return fmt::format("{} (items of up to {})", symbols_.describe_enumerated(widest_values(field), breadth),
                       nearest_to_zero(widest_lengths(), enumerated_lengths(breadth)).high);
  }

  void cut(Extents /*extents*/, const Cut& cut, Cells& cells) const override { cut_marked(limits_.mark, cut, cells); }

  /// Takes runs of cells out of each item, and then the first or last cell out of them all.
  void try_own_shrinks(const Field& field, const Position& best, const Offer& attempt) const override {
    const auto attempt_edit = [&](const auto& edit) {
      std::vector<Cells> items = items_in(field, best);
      edit(items);
      Position candidate = best;
      candidate.list(field.slot) = with_marks(items, limits_.mark);
      attempt(std::move(candidate));
    };
    for (const bool first : {true, false}) {
      attempt_edit([&](std::vector<Cells>& items) {
        for (Cells& item : items) {
          if (!item.empty()) item.erase(first ? item.begin() : item.end() - 1);
        }
      });
    }
    for (std::size_t at = 0; at < std::min(lines(field, best).size(), short_length); ++at) {
      cut_runs([&] { return lines(field, best).size() > at ? lines(field, best)[at].size() : 0; },
               [&](std::int64_t begin, std::int64_t count) {
                 attempt_edit([&](std::vector<Cells>& items) { cut_items(1, {0, begin, count}, items[at]); });
               });
    }
  }

  [[nodiscard]] std::vector<Row> lines(const Field& field, const Position& position) const override {
    return marked_items(position.list(field.slot), limits_.mark);
  }

  [[nodiscard]] std::string python(const Field& field) const override {
    return fmt::format("ordered(read.ragged({}, Numbers({}, {}), {}, {}), {}, {})", as_python(limits_.count),
                       as_python(limits_.lengths.low), as_python(limits_.lengths.high),
                       symbols_.python(field, widest_values(field)), as_python(limits_.total),
                       as_python(limits_.order.distinct), as_python(limits_.order.sorted));
  }

  Extents read(const Field& field, InputReader& reader, Position& position) const override {
    Field unmarked = field;
    unmarked.limits.values = widest_values(field);
    return read_marked(unmarked, symbols_, limits_.mark, widest_lengths(), reader, position);
  }

 private:
  [[nodiscard]] std::string write_line(Row line, Notation notation) const override {
    const bool is_counted = notation == Notation::judges && !symbols_.is_text();
    return is_counted ? counted_line(line) : InputKind::write_line(line, notation);
  }

  /// The field's own limits hold the mark too.
  [[nodiscard]] Interval widest_values(const Field& field) const {
    return intersect(field.limits.values, {.low = limits_.mark + 1});
  }
  [[nodiscard]] Interval values_in(const Field& field, const Scope& scope) const {
    return intersect(limits_in(field, scope).values, widest_values(field));
  }
  [[nodiscard]] Interval widest_lengths() const { return intersect(limits_.lengths.widest(), {0, most_cells}); }
  [[nodiscard]] Interval lengths_in(const Scope& scope) const {
    return intersect(limits_.lengths.in(scope), {0, most_cells});
  }

  [[nodiscard]] std::vector<Cells> items_in(const Field& field, const Position& position) const {
    std::vector<Cells> items;
    for (const Row line : lines(field, position)) items.emplace_back(line.begin(), line.end());
    return items;
  }

  [[nodiscard]] std::uint64_t count_of_items(const Field& field, std::int64_t breadth) const {
    const Interval lengths = nearest_to_zero(widest_lengths(), enumerated_lengths(breadth));
    std::uint64_t count = 0;
    for (std::int64_t length = lengths.low; length <= lengths.high; ++length)
      count += power_of_count(std::min<Wide>(symbols_.how_many(widest_values(field)), breadth), length);
    return count;
  }

  /// Shorter ones come first.
  static Cells nth_item(Row values, std::int64_t length, std::uint64_t index) {
    for (; index >= power_of_count(values.size(), length); ++length) index -= power_of_count(values.size(), length);
    return cells_of_index(values, length, index);
  }

  /// Replaces each repeat by the shortest item that is not there.
  void separate(std::vector<Cells>& items, Interval values, std::int64_t shortest) const {
    std::unordered_set<std::uint64_t> used;
    std::vector<Cells*> repeats;
    for (Cells& item : items) {
      if (!used.insert(hash_of(item)).second) repeats.push_back(&item);
    }
    if (repeats.empty()) return;
    const Cells few = symbols_.few(values, std::max<std::int64_t>(std::ssize(items), 2));
    std::uint64_t index = 0;
    for (Cells* item : repeats) {
      while (!used.insert(hash_of(*item)).second) *item = nth_item(few, shortest, index++);
    }
  }

  static void share(std::string_view shape, const Cells& earlier, Dice& dice, Cells& item) {
    const std::int64_t most = std::min(std::ssize(earlier), std::ssize(item));
    const std::int64_t shared = dice.one_in(2) ? most : dice.between(0, most);
    if (shape == "shared beginnings") std::copy_n(earlier.begin(), shared, item.begin());
    if (shape == "shared endings") std::copy_n(earlier.rbegin(), shared, item.rbegin());
    if (shape == "equal items") item = earlier;
  }

  RaggedLimits limits_;
  const Symbols& symbols_;
};

}  // namespace

KindPointer ragged_kind(RaggedLimits limits) { return std::make_shared<RaggedKind>(std::move(limits)); }

}  // namespace stonecheck
