#include "properties/cases/full_size.hpp"
#include <algorithm>
#include <bit>
#include "properties/cases/crafted.hpp"
#include "properties/schema/played.hpp"
#include "properties/schema/positions.hpp"

namespace stonecheck {
namespace {

std::int64_t near_the_top(Dice& dice, Interval values) {
  return dice.between(values.clamp(values.high - (values.width() - 1) / 16), values.high);
}

Position drawn_at_full_size(const Problem& problem, Dice& dice, Style style, const decltype(Recipe::number)& number,
                            const decltype(Recipe::length)& length, std::string_view shape = {}) {
  // The earliest positions of a board game are its hardest.
  if (is_reached_by_play(problem.schema))
    return played_to(problem.schema, problem.schema.cells().length.low, dice).value_or(Position{});
  Recipe recipe = styled(problem, dice, style, number, length);
  recipe.shape = shape;
  recipe.is_full_size = true;
  return draw(problem.schema, recipe, dice);
}

Position drawn_near_the_top(const Problem& problem, Dice& dice, Style style, std::string_view shape = {}) {
  const auto near = [&](const Field&, Interval values) { return near_the_top(dice, values); };
  return drawn_at_full_size(problem, dice, style, near, near, shape);
}

std::optional<Position> heaviest_case(const Problem& problem, Dice& dice) {
  // A solver's work is not always greatest where every number is, so a few others are weighed.
  constexpr int candidates = 64;
  constexpr std::size_t most_cells_weighed = 1'000'000;
  std::optional<Position> best;
  std::size_t cells = 0;
  const int turns = problem.schema.count(Storage::number) > 1 ? candidates : 1;
  for (int turn = 0; turn < turns && (!best || cells < most_cells_weighed); ++turn) {
    const auto number = [&](const Field&, Interval values) {
      return turn == 0 || dice.one_in(2) ? values.high : dice.between(values.low, values.high);
    };
    Position position = drawn_at_full_size(problem, dice, Style::large, number, highest);
    cells += total_cells(position);
    // Where the position is one cell, that cell is its size.
    if (position.size() == 1) position.cells = {INT64_MAX};
    const std::optional<Position> candidate = fit(problem.schema, std::move(position));
    if (candidate && (!best || problem.steps(*candidate) > problem.steps(*best))) best = candidate;
  }
  return best;
}

/// First with every number large, and then with only some. A number is large if it is in the top quarter of what the
/// limits alone let it be.
FullSize searched_for(const Problem& problem, Dice& dice) {
  constexpr int draws_with_all_large = 60;
  constexpr int most_draws = 20'000;
  constexpr std::size_t most_cells_drawn = 10'000'000;
  const Schema& schema = problem.schema;
  const Words shapes = kind_shapes(schema);
  const auto any_size = [&](const Field&, Interval values) {
    const auto whole = static_cast<std::uint64_t>(values.width() - 1);
    const Wide range = whole >> dice.below(std::bit_width(whole | 1U) + 1);
    return dice.one_in(2) ? near_the_top(dice, values) : dice.between(values.low, values.clamp(values.low + range));
  };
  std::map<const Field*, std::int64_t> greatest;
  std::map<const Field*, Position> greatest_legal;
  const auto is_large = [&](const Field& number) {
    const Wide least = std::min(number.limits.values.low, greatest[&number]);
    return greatest_legal.contains(&number) &&
           4 * (number_in(number, greatest_legal[&number]) - least) >= 3 * (greatest[&number] - least);
  };
  const auto never_large = [&] {
    return std::find_if(schema.fields.begin(), schema.fields.end(),
                        [&](const Field& field) { return !field.kind && !is_large(field); });
  };
  std::size_t cells = 0;
  for (int turn = 0; turn < most_draws && cells < most_cells_drawn; ++turn) {
    const bool all_large = turn < draws_with_all_large && cells < most_cells_drawn / 2;
    const Style style = turn % 3 == 0 ? Style::large : Style::any;
    const std::string shape = turn % 2 == 0 || shapes.empty() ? "" : dice.pick(shapes);
    Position drawn = all_large ? drawn_near_the_top(problem, dice, style, shape)
                               : drawn_at_full_size(problem, dice, style, any_size, any_size, shape);
    cells += total_cells(drawn);
    const std::optional<Position> position = fit_fields(schema, std::move(drawn));
    if (!position) continue;
    const bool is_legal = !schema.where || schema.where(*position);
    if (is_legal && all_large) return {{*position}};
    for (const Field& field : schema.fields) {
      if (field.kind) continue;
      const std::int64_t value = number_in(field, *position);
      greatest[&field] = std::max(greatest.try_emplace(&field, value).first->second, value);
      if (is_legal && (!greatest_legal.contains(&field) || value > number_in(field, greatest_legal[&field])))
        greatest_legal[&field] = *position;
    }
    if (!greatest_legal.empty() && never_large() == schema.fields.end()) break;
  }
  FullSize found{.never_large = never_large() == schema.fields.end() ? "" : never_large()->name};
  for (const auto& [number, position] : greatest_legal) {
    if (!has(found.cases, position)) found.cases.push_back(position);
  }
  return found;
}

Position generated_at_full_size(const Schema& schema, Dice& dice) {
  return schema.generator(dice.next(), schema.has_cells() ? schema.cells().length.high : most_cells);
}

}  // namespace

FullSize full_size_cases(const Problem& problem, Dice& dice) {
  FullSize full;
  if (std::optional<Position> heaviest = heaviest_case(problem, dice)) full.cases.push_back(std::move(*heaviest));
  // Narrower limits on this run may leave out what the generator makes.
  const Schema& schema = problem.schema;
  if (schema.generator) {
    if (Position made = generated_at_full_size(schema, dice); contains(schema, made))
      full.cases.push_back(std::move(made));
  }
  // With a condition, the heaviest case that meets it need not be a large one.
  const bool may_be_small = schema.where && !schema.generator;
  return full.cases.empty() || may_be_small ? searched_for(problem, dice) : full;
}

std::optional<Position> random_full_size_case(const Problem& problem, Dice& dice) {
  if (std::optional<Position> drawn = fit(problem.schema, drawn_near_the_top(problem, dice, Style::large)))
    return drawn;
  const Sequence others = full_size_cases(problem, dice).cases;
  return others.empty() ? std::nullopt : std::optional(dice.pick(others));
}

Words kind_shapes(const Schema& schema) {
  Words shapes;
  for (const Field& field : schema.fields) {
    const Words own = field.kind ? field.kind->shapes(field) : Words{};
    for (std::size_t at = 1; at < own.size(); ++at) add_once(shapes, own[at]);
  }
  return shapes;
}

std::optional<Position> full_size_case_in_shape(const Problem& problem, Dice& dice, std::string_view shape) {
  // A condition such as `u != v` refuses every number at its highest.
  constexpr int most_draws = 4;
  std::optional<Position> position =
      fit(problem.schema, drawn_at_full_size(problem, dice, Style::uniform, highest, highest, shape));
  for (int draw = 1; draw < most_draws && !position; ++draw)
    position = fit(problem.schema, drawn_near_the_top(problem, dice, Style::uniform, shape));
  return position;
}

}  // namespace stonecheck
