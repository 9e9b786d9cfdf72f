#include "properties/cases/drawing.hpp"
#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include "properties/cases/crafted.hpp"
#include "properties/cases/full_size.hpp"
#include "properties/cases/random.hpp"
#include "properties/schema/positions.hpp"

namespace stonecheck {
namespace {

constexpr std::size_t drawn_at_once = 64;
/// How far above the shortest length small cases reach. The very shortest are the exhaustive source's.
constexpr std::array<std::int64_t, 6> small_lengths{4, 6, 8, 10, 14, 30};
constexpr std::size_t first_long_length = 24;
constexpr std::size_t long_length_growth = 3;

std::size_t different_numbers(const Position& position) {
  const Cells numbers = numbers_of(position);
  return std::set(numbers.begin(), numbers.end()).size();
}

std::size_t any_long_length(Dice& dice, std::size_t full) {
  switch (dice.below(4)) {
    case 0: return full - dice.below(2);
    case 1: return dice.below(full + 1);
    case 2: return dice.below((std::size_t{2} << dice.below(std::bit_width(full))) + 1);
    default: return (std::size_t{1} << dice.below(std::bit_width(full))) + dice.below(3) - 1;
  }
}

std::size_t most_cells_of(const Schema& schema) {
  return schema.has_cells() ? std::max<std::int64_t>(schema.cells().length.high, 1) : most_cells;
}

}  // namespace

Schema of_short_rows(const Schema& schema, std::int64_t more_steps) {
  if (!schema.has_cells()) return schema;
  const Interval whole = schema.cells().length;
  const std::int64_t more_cells = more_steps * schema.find(Storage::list, 0)->kind->cells_per_item();
  const std::int64_t longest = std::min(whole.high, whole.low + more_cells);
  return with_length(schema, {std::max(whole.low, std::min(more_cells / 2, longest - longest % 2)), longest});
}

Refill small_cases(const Problem& problem) {
  return [&problem](Dice& dice, std::deque<Position>& cases) {
    for (const std::int64_t more_cells : small_lengths) {
      const Schema schema = of_short_rows(problem.schema, more_cells);
      for (Case& drawn : random_cases(problem.game, schema, dice.next(), drawn_at_once / small_lengths.size())) {
        // Plain uniform rows break wrong tactics most often, and a verdict hides them unless the game is close.
        const std::size_t length = drawn.position.size();
        const Style style = dice.pick(std::array{Style::balanced, Style::uniform, Style::far_reaching});
        const auto other = length > 0 && dice.one_in(2) ? styled_case(problem, dice, length, style) : std::nullopt;
        cases.insert(cases.begin() + static_cast<std::ptrdiff_t>(dice.below(cases.size() + 1)),
                     other.value_or(drawn.position));
      }
    }
  };
}

Refill growing_cases(const Problem& problem, std::size_t most_bits) {
  return [&problem, most_bits, turn = std::size_t{0}](Dice& dice, std::deque<Position>& cases) mutable {
    const std::size_t bits = std::min<std::size_t>(2 + dice.below(std::bit_width(++turn)), most_bits);
    if (std::optional<Position> position = small_case(problem, dice, bits)) cases.push_back(std::move(*position));
  };
}

Refill crafted_cases(const SourcePlan& plan) {
  constexpr std::size_t longest_among_others = 64;
  const std::size_t longest = plan.several_cases_an_input ? longest_among_others : SIZE_MAX;
  Sequence fixed = opening_cases(plan.problem);
  for (const Position& row : marker_cases(plan.problem, plan.constants)) fixed.push_back(row);
  return [&problem = plan.problem, constants = plan.constants, fixed, longest, next = std::size_t{0},
          turn = std::size_t{0}](Dice& dice, std::deque<Position>& cases) mutable {
    for (int twice = 0; twice < 2 && next < fixed.size(); ++twice) cases.push_back(fixed[next++]);
    if (constants.empty()) return;
    // The large constants come first, and more often.
    const std::size_t known = constants.size();
    const std::int64_t constant = constants[turn < 2 * known ? turn % known : dice.below(1 + dice.below(known))];
    ++turn;
    if (auto position = case_with_constant(problem, dice, constant, cases.empty() ? SIZE_MAX : longest))
      cases.push_back(*position);
  };
}

Refill boundary_cases(const SourcePlan& plan) {
  return [&problem = plan.problem, constants = plan.constants](Dice& dice, std::deque<Position>& cases) {
    if (std::optional<Position> position = case_at_a_boundary(problem, dice, constants)) cases.push_back(*position);
  };
}

std::function<Sequence()> generated_cases(const SourcePlan& plan) {
  return [&problem = plan.problem, seed = mix(plan.seed)]() mutable { return problem.generator(seed++); };
}

Refill near_rare_verdicts(const SourcePlan& plan) {
  return [&problem = plan.problem, &notes = plan.notes](Dice& dice, std::deque<Position>& cases) {
    if (notes.verdicts.size() < 2 || !notes.has_few_verdicts()) return;
    const auto rarer = [](const auto& a, const auto& b) { return a.second < b.second; };
    const Sequence& rare =
        notes.by_verdict.at(std::min_element(notes.verdicts.begin(), notes.verdicts.end(), rarer)->first);
    // A rare verdict is first met on plain cases, such as equal cells, and the faults are in the varied ones.
    const auto is_plainer = [](const Position& a, const Position& b) {
      return different_numbers(a) < different_numbers(b);
    };
    const Position parent = std::max({dice.pick(rare), dice.pick(rare), dice.pick(rare)}, is_plainer);
    if (std::optional<Position> child = mutated(problem.schema, dice, parent, parent))
      cases.push_back(std::move(*child));
  };
}

Refill cases_that_meet_the_condition(const Problem& problem) {
  constexpr std::size_t most_parents = 256;
  constexpr std::size_t largest_parent = 200;
  Sequence known = sample_cases(problem);
  known.push_back(simplest_member(problem.schema).value());
  return [&schema = problem.schema, known, turn = std::size_t{0}](Dice& dice, std::deque<Position>& cases) mutable {
    const bool generates = schema.generator && dice.one_in(2);
    const std::size_t size = 1 + dice.below(std::size_t{4} << dice.below(std::bit_width(++turn) / 3 + 2));
    const std::optional<Position> position =
        generates ? fit(schema, schema.generator(dice.next(), std::min(size, most_cells_of(schema))))
                  : mutated(schema, dice, dice.pick(known), dice.pick(known));
    if (!position) return;
    cases.push_back(*position);
    if (total_cells(*position) > largest_parent) return;
    (known.size() < most_parents ? known.emplace_back() : known[dice.below(most_parents)]) = *position;
  };
}

std::function<Sequence()> long_cases(const SourcePlan& plan) {
  const auto full = static_cast<std::size_t>(std::max<std::int64_t>(plan.problem.schema.cells().length.high, 1));
  return [&problem = plan.problem, full, dice = Dice(mix_text(plan.seed, long_source)), length = first_long_length,
          turn = 0, shapes = kind_shapes(plan.problem.schema)]() mutable {
    std::optional<Position> position;
    if (length < full) {
      position = styled_case(problem, dice, length, Style::large);
      length *= long_length_growth;
    } else if (!shapes.empty()) {
      position = full_size_case_in_shape(problem, dice, shapes.front());
      shapes.erase(shapes.begin());
    } else if (turn < 4) {
      position = styled_case(problem, dice, full - turn % 2, turn < 2 ? Style::zigzag : Style::balanced);
      ++turn;
    } else {
      position =
          styled_case(problem, dice, any_long_length(dice, full), dice.one_in(3) ? Style::far_reaching : Style::any);
    }
    if (const auto& generator = problem.schema.generator; generator && (!position || dice.one_in(4)))
      position = fit(problem.schema,
                     generator(dice.next(),
                               length < full ? length : std::clamp<std::size_t>(any_long_length(dice, full), 1, full)));
    return position ? Sequence{*position} : Sequence{};
  };
}

std::function<Sequence()> cases_within_reach(const SourcePlan& plan) {
  return [&problem = plan.problem, &notes = plan.notes, dice = Dice(mix_text(plan.seed, within_reach_source)),
          most = first_long_length]() mutable {
    most = std::min(
        {most + most / 4, 2 * std::max(notes.longest_judged, first_long_length), most_cells_of(problem.schema)});
    // Longer ones cost more, so they are rarer.
    std::size_t length = std::min(most, 4 + dice.below(2 * first_long_length));
    while (length < most && !dice.one_in(4)) length = std::min(most, length + length / 2 + dice.below(length));
    const std::optional<Position> position = case_with_tied_numbers(problem, dice, length);
    return position ? Sequence{*position} : Sequence{};
  };
}

std::function<Sequence()> several_long_cases(const SourcePlan& plan) {
  return [&problem = plan.problem, dice = Dice(mix_text(plan.seed, "several"))]() mutable {
    constexpr std::size_t most_rows = 5;
    const std::size_t count = std::min(problem.series.most, 2 + dice.below(most_rows - 1));
    const std::size_t longest = problem.schema.cells().length.high / (problem.series.totals.empty() ? 1 : count);
    const std::size_t length = longest >> dice.below(4);
    InputRoom room(problem.series);
    Sequence cases;
    for (std::size_t at = 0; at < count; ++at) {
      const auto position = styled_case(problem, dice, length - dice.below(length / 2 + 1),
                                        dice.one_in(2) ? Style::balanced : Style::any);
      if (position && room.takes(*position)) cases.push_back(*position);
    }
    return cases;
  };
}

}  // namespace stonecheck
