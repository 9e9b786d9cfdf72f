#include "properties/schema/kind.hpp"

#include <fmt/format.h>
#include "properties/schema/reader.hpp"

#include <algorithm>
#include <bit>

namespace stonecheck {
namespace {

constexpr std::size_t most_lines_pictured = 24;
constexpr std::size_t most_items_in_a_line = 8;
constexpr std::size_t most_letters_in_a_line = 64;

}  // namespace

Extents InputKind::extents_in(const Scope& scope) const {
  Extents now{};
  for (std::size_t at = 0; at < extents_.size(); ++at) now.at(at) = value_of(extents_[at], scope);
  return now;
}

ExtentRanges InputKind::extent_ranges(const Ranges& ranges) const {
  ExtentRanges each{};
  for (std::size_t at = 0; at < extents_.size(); ++at)
    each.at(at) = intersect(range_of(extents_[at], ranges), {.low = 0});
  return each;
}

Extents InputKind::plan(const Field& /*field*/, std::int64_t cells, const Recipe& /*recipe*/, Dice& /*dice*/) const {
  const Counting items = counting(0).value();
  return {cells / items.unit + items.extra};
}

bool InputKind::allows(const Field& field, const Position& position) const {
  Position mended = position;
  fit(field, mended);
  return mended.list(field.slot) == position.list(field.slot);
}

void InputKind::relabel(const Field& field, const std::string& size, const Cut& cut, Cells& cells) const {
  if (!is_bounded_by(field, size)) return;
  for (std::int64_t& cell : cells) cell = relabelled(cell, field.limits.values, cut);
}

std::string InputKind::shape_for(const Field& field, const Recipe& recipe, Dice& dice) const {
  const Words all = shapes(field);
  if (has(all, recipe.shape)) return std::string(recipe.shape);
  return recipe.is_full_size || dice.one_in(4) ? all.front() : dice.pick(all);
}

std::string InputKind::write_line(Row line, Notation notation) const {
  if (!type().is_text) {
    if (notation == Notation::judges) return joined(line, " ");
    if (notation == Notation::json) return "[" + joined(line, ",") + "]";
    const auto cell = [&](std::size_t at) { return std::to_string(line[at]); };
    return "[" + join_eliding(line.size(), cell, ", ", most_items_in_a_line) + "]";
  }
  if (notation == Notation::judges) return {line.begin(), line.end()};
  if (notation == Notation::people && line.size() > most_letters_in_a_line) {
    return fmt::format("{}...{} ({} letters)", write_line(line.first(most_letters_in_a_line / 2), notation),
                       write_line(line.last(most_letters_in_a_line / 4), notation), line.size());
  }
  return quoted_text(std::string(line.begin(), line.end()));
}

std::string InputKind::write(const Field& field, const Position& position, Notation notation) const {
  const std::vector<Row> all = lines(field, position);
  const auto line = [&](std::size_t at) { return write_line(all[at], notation); };
  if (!type().takes_several_lines()) return line(0);
  if (notation == Notation::people) return "[" + join_eliding(all.size(), line, ", ", most_items_in_a_line) + "]";
  if (notation == Notation::json) return "[" + join_eliding(all.size(), line, ",", SIZE_MAX) + "]";
  return join_eliding(all.size(), line, "\n", SIZE_MAX);
}

Words InputKind::picture(const Field& field, const Position& position) const {
  const std::vector<Row> all = lines(field, position);
  if (all.size() < 2) return {};
  std::vector<Words> table;
  std::size_t widest = 1;
  for (const Row line : std::span(all).first(std::min(all.size(), most_lines_pictured))) {
    const std::size_t most = type().is_text ? most_letters_in_a_line : most_lines_pictured;
    const std::string text = write_line(line.first(std::min(line.size(), most)), Notation::judges);
    table.push_back(type().is_text ? Words{text.empty() ? "(empty)" : text} : split(text));
    if (line.size() > most) table.back().emplace_back("...");
    widest = std::max(widest, table.back().size());
  }
  Words picture = split(table_text(table, std::string(widest, type().is_text ? 'l' : 'r')), "\n");
  if (all.size() > table.size()) picture.push_back(fmt::format("and {} more", grouped(all.size() - table.size())));
  return picture;
}

void cut_runs(const std::function<std::size_t()>& units, const std::function<void(std::size_t, std::size_t)>& cut) {
  for (std::size_t run = std::bit_floor(units()); run > 0; run /= 2) {
    const std::size_t places = units() <= short_length ? units() : 4;
    for (std::size_t place = 0; place <= places && run <= units(); ++place)
      cut((units() - run) * (places - place) / places, run);
  }
}

void cut_items(std::int64_t width, const Cut& cut, Cells& cells) {
  cells.erase(cells.begin() + cut.begin * width, cells.begin() + (cut.begin + cut.count) * width);
}

std::uint64_t hash_of(Row item) {
  std::uint64_t hash = item.size();
  for (const std::int64_t cell : item) hash = mix(mix(hash) ^ static_cast<std::uint64_t>(cell));
  return hash;
}

std::vector<Row> items_of(Row cells, std::size_t width) {
  std::vector<Row> items;
  items.reserve(cells.size() / width);
  for (std::size_t at = 0; at + width <= cells.size(); at += width) items.push_back(cells.subspan(at, width));
  return items;
}

std::int64_t relabelled(std::int64_t label, Interval limits, const Cut& cut) {
  const std::int64_t first = limits.low > 0 ? 1 : 0;
  return label < first ? label : first + cut.moved(label - first);
}

bool is_bounded_by(const Field& field, const std::string& size) {
  return std::any_of(field.bounds.begin(), field.bounds.end(), [&](const Bound& bound) {
    return bound.limited == &Domain::values && bound.from_above && has(names_in(*bound.value), size);
  });
}

std::int64_t changed_number(Dice& dice, Interval limits, std::int64_t number, Row others) {
  switch (dice.below(7)) {
    case 0: return dice.one_in(2) ? limits.low : limits.high;
    case 1: return dice.between(limits.low, limits.high);
    case 2: return limits.clamp(Wide{number} * dice.between(-2, 4));
    case 3: return limits.clamp(number / 2);
    case 4: return limits.clamp(dice.pick(others));
    default: return limits.clamp(Wide{number} + dice.between(-4, 4));
  }
}

Interval nearest_to_zero(Interval allowed, std::int64_t count) {
  const std::int64_t low = allowed.clamp(Wide{allowed.clamp(0)} - (count - 1) / 2);
  const std::int64_t high = allowed.clamp(Wide{low} + count - 1);
  return {allowed.clamp(Wide{high} - count + 1), high};
}

std::uint64_t product_of_counts(std::uint64_t a, Wide b) {
  constexpr Wide saturated = Wide{1} << 48;
  return static_cast<std::uint64_t>(std::min(saturated, a * std::clamp<Wide>(b, 0, saturated)));
}

std::uint64_t power_of_count(Wide base, std::int64_t exponent) {
  std::uint64_t power = 1;
  for (std::int64_t left = std::min<std::int64_t>(exponent, 64); left > 0; --left)
    power = product_of_counts(power, base);
  return power;
}

Wide first_where(Interval values, const std::function<bool(std::int64_t)>& holds) {
  Wide low = values.low;
  for (Wide end = Wide{values.high} + 1; low < end;) {
    const Wide middle = low + (end - low) / 2;
    if (holds(static_cast<std::int64_t>(middle))) {
      end = middle;
    } else {
      low = middle + 1;
    }
  }
  return low;
}

std::string join_eliding(std::size_t count, const std::function<std::string(std::size_t)>& text,
                         std::string_view separator, std::size_t most) {
  std::string all;
  for (std::size_t at = 0; at < count; ++at) {
    if (at > 0) all += separator;
    const bool is_the_gap = count > most && at == most / 2;
    all += is_the_gap ? "..." : text(at);
    if (is_the_gap) at = count - most / 2 - 1;
  }
  return all;
}

}  // namespace stonecheck
