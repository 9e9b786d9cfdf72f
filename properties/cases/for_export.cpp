#include "properties/cases/for_export.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <array>
#include "properties/cases/crafted.hpp"
#include "properties/cases/full_size.hpp"
#include "properties/cases/shapes.hpp"
#include "properties/cases/sources.hpp"
#include "properties/schema/positions.hpp"

namespace stonecheck {
namespace {

constexpr std::size_t small_inputs_in_the_pool = 1500;
constexpr std::size_t long_inputs_in_the_pool = 24;

bool takes_many_cases(const Problem& problem) {
  return problem.series.most > 1 && problem.judge.runs != Judge::Runs::function;
}

/// Tests that are about the magnitudes of the first list's cells mean nothing for text or a tree.
bool has_a_row_of_amounts(const Problem& problem) {
  const Field* first = problem.schema.find(Storage::list, 0);
  return first != nullptr && first->kind->is_array_of_integers() && first->limits.length.high > 0;
}

class InputList {
 public:
  InputList(const Problem& problem, std::uint64_t seed) : problem_(problem), dice_(seed) {}

  void add(const std::optional<Position>& position, const std::string& purpose) {
    if (position) all_.push_back({{*position}, purpose});
  }

  /// With every parameter as large as may be.
  void add_row(const Cells& cells, const std::string& purpose) {
    add(position_with(problem_.schema, cells, highest), purpose);
  }

  void add_styled(std::size_t length, Style style, const std::string& purpose) {
    // Where an input holds many cases, one verdict would be a waste of it.
    const std::size_t count = !takes_many_cases(problem_) ? 1 : (length > 100 ? 4 : 100);
    InputRoom room(problem_.series);
    Sequence cases;
    for (std::size_t at = 0; at < count; ++at) {
      const std::optional<Position> position = styled_case(problem_, dice_, length, style);
      if (position && room.takes(*position)) cases.push_back(*position);
    }
    if (!cases.empty()) all_.push_back({cases, purpose});
  }

  Dice& dice() { return dice_; }
  std::vector<PlannedInput>& all() { return all_; }

 private:
  const Problem& problem_;
  Dice dice_;
  std::vector<PlannedInput> all_;
};

Cells alternating(std::size_t length, std::int64_t first, std::int64_t second) {
  Cells cells(length, first);
  for (std::size_t at = 1; at < length; at += 2) cells[at] = second;
  return cells;
}

}  // namespace

std::vector<PlannedInput> extreme_inputs(const Problem& problem, std::uint64_t seed) {
  const Domain& domain = problem.schema.cells();
  const auto [low, high] = domain.values;
  InputList list(problem, seed);
  if (const Sequence opening = opening_cases(problem);
      !opening.empty() && (problem.schema.count(Storage::number) > 0 || !has_a_row_of_amounts(problem)))
    list.add(opening.front(), "the smallest input");
  const Sequence largest = full_size_cases(problem, list.dice()).cases;
  for (const Position& position : largest) list.add(position, "the largest input");
  for (const std::string& shape : kind_shapes(problem.schema))
    list.add(full_size_case_in_shape(problem, list.dice(), shape), "the largest input, in the shape: " + shape);
  if (has_a_row_of_amounts(problem)) {
    const std::size_t fewest = domain.length.low;
    const std::size_t most = domain.length.high;
    list.add_row(Cells(fewest, low), "the fewest cells, at their lowest");
    list.add_row(Cells(fewest, high), "the fewest cells, at their highest");
    list.add_row(Cells(most, low), "the most cells, at their lowest");
    list.add_row(Cells(most, high), "the most cells, at their highest");
    list.add_row(alternating(most, high, low), "the most cells, highest and lowest in turn");
    list.add_row(alternating(most - 1, low, high), "one cell fewer, lowest and highest in turn");
  }
  for (const Field& field : arguments_of(problem.schema)) {
    if (largest.empty() || field.is_a_size || (field.kind && (field.slot == 0 || !field.kind->is_array_of_integers())))
      continue;
    for (const bool lowest : {true, false}) {
      Position position = largest.front();
      for (std::int64_t& number : field.in(position))
        number = lowest ? field.limits.values.low : field.limits.values.high;
      list.add(fit(problem.schema, position), fmt::format("{} at its {}", field.name, lowest ? "lowest" : "highest"));
    }
  }
  if (takes_many_cases(problem)) list.all().push_back({input_of_most_cases(problem, seed), "the most cases"});
  return list.all();
}

std::vector<PlannedInput> varied_inputs(const Problem& problem, std::uint64_t seed) {
  constexpr std::size_t rows_at_a_mark = 6;
  const Domain& domain = problem.schema.cells();
  const std::size_t most = domain.length.high;
  const Interval near_zero{domain.values.clamp(-3), domain.values.clamp(Wide{domain.values.clamp(0)} + 3)};
  InputList list(problem, mix(seed));
  Dice& dice = list.dice();
  const Sequence marked = marker_cases(problem, {});
  for (const Position& row : std::span(marked).first(std::min(marked.size(), rows_at_a_mark)))
    list.add(row, "parts that are worth a memo's \"unset\" mark");
  if (has_a_row_of_amounts(problem)) {
    list.add_styled(most, Style::uniform, "the most cells, at random");
    list.add_styled(most - 1, Style::uniform, "one cell fewer, at random");
    list.add_row(Cells(most, domain.values.clamp(0)), "the most cells, nearest to zero");
    list.add_row(uniform_cells(dice, most - 1, near_zero), "small cells, and many ties");
    list.add_row(uniform_cells(dice, most / 2 | 1U, {domain.values.low, near_zero.low}), "low cells only");
    list.add_styled(2, Style::uniform, "two cells");
    list.add_styled(3, Style::uniform, "three cells");
    for (const Shape& shape : far_reaching_shapes())
      list.add_row(shape.build(dice, most, domain.values), "the shape " + std::string(shape.name));
    Cells sorted = uniform_cells(dice, most - 1, domain.values);
    std::sort(sorted.begin(), sorted.end());
    list.add_row(sorted, "ascending cells");
  }
  // The rest are of every order of length, and of both parities.
  for (std::size_t turn = 0; turn < 200; ++turn) {
    const std::size_t length =
        std::min<std::size_t>(most, std::array{7, 12, 33, 100, 1001, 20, 255, 2000}.at(turn % 8) + turn / 8);
    list.add_styled(length, std::array{Style::balanced, Style::any, Style::far_reaching}.at(turn % 3), "variety");
  }
  return list.all();
}

std::vector<Sequence> pool_of_inputs(const Problem& problem, std::uint64_t seed) {
  SearchNotes notes;
  std::vector<Sequence> pool;
  for (const CaseSource& source : case_sources({problem, false, {}, seed, notes})) {
    const std::size_t count = source.name == long_source ? long_inputs_in_the_pool : small_inputs_in_the_pool / 4;
    for (std::size_t turn = 0; turn < count; ++turn) pool.push_back(source.next());
  }
  std::erase(pool, Sequence{});
  std::stable_sort(pool.begin(), pool.end(), [&](const Sequence& a, const Sequence& b) {
    return problem.steps(a.front()) < problem.steps(b.front());
  });
  return pool;
}

}  // namespace stonecheck
