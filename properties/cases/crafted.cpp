#include "properties/cases/crafted.hpp"
#include <algorithm>
#include <bit>
#include <cmath>
#include <stonecheck/properties/core/game_spec.hpp>
#include "properties/cases/shapes.hpp"
#include "properties/schema/positions.hpp"

namespace stonecheck {
namespace {

Cells styled_cells(const Problem& problem, Dice& dice, std::size_t length, Interval values, Style style) {
  if (style == Style::large) values.low = values.clamp(values.high - (Wide{values.high} - values.low) / 8);
  // Laws that scale or shift a position need room above its cells.
  if (style >= Style::far_reaching && dice.one_in(4))
    values = {values.clamp(values.low / 16), values.clamp(values.high / 16)};
  if (style >= Style::far_reaching && dice.one_in(3))
    values = {values.clamp(-2), values.clamp(Wide{values.clamp(0)} + 2)};
  if (style == Style::any) return all_shapes()[dice.pick(shapes_of(problem.game))].build(dice, length, values);
  if (style == Style::far_reaching) return dice.pick(far_reaching_shapes()).build(dice, length, values);
  Cells cells = uniform_cells(dice, length, values);
  for (std::size_t at = 0; style == Style::zigzag && at < length; ++at)
    cells[at] = at % 2 == 0 ? values.high : values.low;
  return cells;
}

/// Lone numbers start small, and grow from case to case.
void add(Sequence& cases, const Problem& problem, const Cells& cells) {
  const auto small = [&](const Field& field, Interval) {
    return field.limits.values.clamp(Wide{field.limits.values.clamp(0)} + std::ssize(cases));
  };
  const std::optional<Position> position = position_with(problem.schema, cells, small);
  if (position && !has(cases, *position)) cases.push_back(*position);
}

/// Each player gets half of an even palindrome.
Cells mirrored(const Cells& half) {
  Cells cells = half;
  cells.insert(cells.end(), half.rbegin(), half.rend());
  return cells;
}

}  // namespace

Recipe styled(const Problem& problem, Dice& dice, Style style, decltype(Recipe::number) number,
              decltype(Recipe::length) length) {
  return {std::move(number), std::move(length),
          [&problem, &dice, style](const Field& field, std::size_t count, Interval values) {
            // Large cells that must all differ would not fit.
            return styled_cells(problem, dice, count, values,
                                style == Style::large && field.limits.distinct ? Style::uniform : style);
          }};
}

Sequence sample_cases(const Problem& problem) {
  Sequence cases;
  for (const Sequence& sample : problem.samples) {
    std::copy_if(sample.begin(), sample.end(), std::back_inserter(cases),
                 [&](const Position& position) { return !has(cases, position); });
  }
  return cases;
}

Sequence opening_cases(const Problem& problem) {
  const Interval values = problem.schema.cells().values;
  const std::int64_t least = values.clamp(0);
  Sequence cases;
  add(cases, problem, Cells(problem.schema.cells().length.low, least));
  if (cases.empty()) cases.push_back(simplest_member(problem.schema).value());
  for (Cells cells :
       std::vector<Cells>{{0, 2, 0}, {3, 4, 0, 2}, {0, 4, 1, 3, 5}, {1, 0, 0}, {0, 0, 2, 1}, {0, 0}, {1}}) {
    for (std::int64_t& cell : cells) cell = values.clamp(Wide{least} + cell);
    add(cases, problem, cells);
  }
  add(cases, problem, Cells(11, values.high));
  add(cases, problem, Cells(11, values.low));
  // The widest margins, for first and then for second, are what outgrow a small "infinity".
  for (const std::size_t length : {12, 300, 301}) {
    Cells zigzag(problem.schema.cells().length.high < 300 ? 12 + length % 2 : length, values.low);
    for (std::size_t at = length % 2; at < zigzag.size(); at += 2) zigzag[at] = values.high;
    add(cases, problem, zigzag);
  }
  return cases;
}

Sequence marker_cases(const Problem& problem, const Cells& constants) {
  Sequence cases;
  const auto& rows_worth = spec_of(problem.game).rows_worth;
  if (!rows_worth) return cases;
  // Small positive constants are mostly sizes and indices, so they wait.
  Cells likely{-1};
  Cells others{INT32_MIN, INT32_MAX};
  for (const std::int64_t constant : Row(constants).first(std::min<std::size_t>(constants.size(), 30))) {
    (constant < 0 || constant > 100'000 ? likely : others).push_back(constant);
  }
  for (const Cells& markers : {Cells{0}, likely, others}) {
    // Each marker's most telling row comes before any marker's second.
    for (const std::size_t most : {std::size_t{1}, SIZE_MAX}) {
      for (const Wide marker : markers) {
        std::vector<Cells> rows = rows_worth(problem.schema.cells(), marker);
        rows.resize(std::min(rows.size(), most));
        for (const Cells& row : rows) add(cases, problem, row);
      }
    }
  }
  return cases;
}

std::optional<Position> case_with_constant(const Problem& problem, Dice& dice, std::int64_t constant,
                                           std::size_t longest) {
  const Interval values = problem.schema.cells().values;
  const Wide value = Wide{constant} + (dice.one_in(3) ? dice.between(-1, 1) : 0);
  const std::size_t numbers = problem.schema.count(Storage::number);
  if (numbers > 0 && (!problem.schema.has_cells() || dice.one_in(2))) {
    std::optional<Position> position = styled_case(problem, dice, dice.below(8), Style::any);
    if (position) position->parameters[dice.below(numbers)] = Interval{}.clamp(value);
    return position ? fit(problem.schema, *position) : std::nullopt;
  }
  const bool may_be_length = value > 2 && value <= longest && value <= problem.schema.cells().length.high;
  if (may_be_length && (!values.contains(value) || dice.one_in(3))) {
    return styled_case(problem, dice, static_cast<std::size_t>(value), dice.one_in(2) ? Style::large : Style::any);
  }

  const Cells core = parts_of(value, values, 50);
  if (core.empty()) return std::nullopt;
  const Interval others =
      dice.one_in(3) ? values : Interval{values.clamp(0), values.clamp(dice.one_in(2) ? 3 : magnitude(value))};
  Cells cells = dice.one_in(4) ? mirrored(core) : core;
  for (std::size_t more = dice.below(7); more > 0; --more) {
    cells.insert(dice.one_in(2) ? cells.begin() : cells.end(), dice.between(others.low, others.high));
  }
  if (dice.one_in(6) && cells.size() > 1) cells.front() = values.clamp(value - sum_of(Row(cells).subspan(1)));
  return position_with(problem.schema, cells, highest);
}

std::optional<Position> styled_case(const Problem& problem, Dice& dice, std::size_t length, Style style) {
  // A short row gets numbers of any order of magnitude, and a long one large ones.
  const bool is_long = 2 * static_cast<std::int64_t>(length) >= problem.schema.cells().length.high;
  const auto number = [&](const Field&, Interval values) {
    const auto whole = static_cast<std::uint64_t>(values.width() - 1);
    const Wide range = whole >> (is_long ? 0 : dice.below(std::bit_width(whole | 1U)));
    return dice.between(values.low, values.clamp(values.low + range));
  };
  const auto this_length = [length](const Field&, Interval) { return length; };
  Position position = draw(problem.schema, styled(problem, dice, style, number, this_length), dice);
  if (style == Style::balanced || (style == Style::any && dice.one_in(2))) balance(dice, problem.game, position);
  return fit(problem.schema, std::move(position));
}

std::optional<Position> case_at_a_boundary(const Problem& problem, Dice& dice, const Cells& constants) {
  std::optional<Position> position = small_case(problem, dice, 2 + dice.below(5));
  const std::vector<NumberPlace> places = position ? places_in(problem.schema, *position) : std::vector<NumberPlace>{};
  if (places.empty()) return std::nullopt;
  for (const NumberPlace& place : places) {
    if (!place.field->is_a_size && dice.one_in(4))
      place.in(*position) = dice.between(place.limits().low, place.limits().high) >> dice.below(32);
  }
  const NumberPlace& place = dice.pick(places);
  if (place.field->is_a_size) return std::nullopt;
  // A square overflows at half of a power.
  const auto bits = std::bit_width(
      static_cast<std::uint64_t>(std::max(magnitude(place.limits().low), magnitude(place.limits().high))));
  const auto power = static_cast<Wide>(std::ceil(std::exp2(static_cast<long double>(dice.below(2 * bits + 1)) / 2)));
  const Wide boundary = !constants.empty() && dice.one_in(2) ? dice.pick(constants) : power;
  const Wide sign = place.limits().low < 0 && dice.one_in(2) ? -1 : 1;
  place.in(*position) = place.limits().clamp(sign * (boundary + dice.between(-2, 3)));
  return fit(problem.schema, std::move(*position));
}

std::optional<Position> case_with_tied_numbers(const Problem& problem, Dice& dice, std::size_t length) {
  Domain cells = problem.schema.cells();
  const Field& list = *problem.schema.find(Storage::list, 0);
  Problem narrower = problem;
  if (list.kind->is_array_of_integers() && dice.one_in(2)) {
    cells.values = nearest_to_zero(cells.values, dice.between(2, 9));
    narrower.schema = with_cells(problem.schema, cells);
  }
  std::optional<Position> position = styled_case(narrower, dice, length, dice.one_in(4) ? Style::large : Style::any);
  if (!position || position->cells.empty() || !list.kind->is_array_of_integers()) return position;
  for (const Field& field : problem.schema.fields) {
    if (field.storage != Storage::number || field.is_a_size || dice.one_in(3)) continue;
    const Row rest = Row(position->cells).subspan(dice.below(position->size()));
    const std::size_t count = 1 + dice.below(dice.one_in(2) ? rest.size() : std::min<std::size_t>(rest.size(), 3));
    set_number(field, field.limits.values.clamp(sum_of(rest.first(count))), *position);
  }
  return fit(problem.schema, std::move(*position));
}

std::optional<Position> small_case(const Problem& problem, Dice& dice, std::size_t bits) {
  // A narrow range may be the side of a board, whose far corner is as special as its near one.
  constexpr Wide widest_board = 100;
  const bool is_in_the_far_corner = dice.one_in(8);
  const auto small_part = [&](Interval values) {
    const Wide size = Wide{2} << (dice.one_in(2) ? bits - 1 : dice.below(bits));
    const Wide middle = is_in_the_far_corner && values.width() <= widest_board ? values.high : values.clamp(0);
    return Interval{values.clamp(middle - size), values.clamp(middle + size)};
  };
  const auto number = [&](const Field&, Interval allowed) {
    // One large number may cost as much as a hundred of the very smallest cases.
    constexpr std::size_t bits_of_the_smallest = 4;
    const Interval values = bits > bits_of_the_smallest && dice.one_in(8) ? allowed : small_part(allowed);
    return dice.between(values.low, values.high);
  };
  const Recipe recipe{number,
                      [&](const Field& list, Interval lengths) {
                        return lengths.clamp(lengths.low + Wide{list.kind->cells_per_item()} * dice.below(bits + 1));
                      },
                      [&](const Field&, std::size_t length, Interval values) {
                        return uniform_cells(dice, length, small_part(values));
                      }};
  return fit(problem.schema, draw(problem.schema, recipe, dice));
}

}  // namespace stonecheck
