#include "properties/cases/exhaustion.hpp"
#include <fmt/format.h>
#include <stonecheck/properties/core/game_spec.hpp>
#include "properties/schema/played.hpp"
#include "properties/schema/positions.hpp"
#include "properties/schema/sizes.hpp"

#include <algorithm>
#include <cmath>

namespace stonecheck {
namespace {

constexpr std::int64_t longest_exhausted = 32;

/// A parameter takes this many times as many values as a cell, since there is only one of it.
constexpr std::int64_t parameter_breadth = 3;

/// The narrowest number takes its even share of the budget first, and leaves what it does not need to the others.
Box box_of_numbers(const Schema& schema, std::uint64_t budget) {
  Schema narrow = schema;
  std::uint64_t count = 1;
  std::vector<Interval*> ranges;
  for (Field& field : narrow.fields) ranges.push_back(&field.limits.values);
  std::stable_sort(ranges.begin(), ranges.end(), [](auto* a, auto* b) { return a->width() < b->width(); });
  const bool whole = count_positions(schema).value_or(UINT64_MAX) <= budget;
  std::size_t left = ranges.size();
  for (Interval* values : ranges) {
    const std::uint64_t room = std::min<std::uint64_t>(budget / count, UINT32_MAX);
    const auto share = static_cast<std::int64_t>(std::pow(room, 1 / static_cast<double>(left--)));
    if (!whole) *values = nearest_to_zero(*values, share);
    count *= static_cast<std::uint64_t>(values->width());
  }
  return whole_box(narrow);
}

}  // namespace

std::optional<std::uint64_t> count_positions(const Schema& schema) {
  if (is_reached_by_play(schema)) return count_boards(schema);
  if (schema.has_cells()) return std::nullopt;
  const std::uint64_t count = count_in_frame(schema, laid_out(schema), 0);
  return count <= UINT32_MAX ? std::optional(count) : std::nullopt;
}

Box box_of(Schema schema, std::int64_t breadth, std::int64_t longest, std::uint64_t budget) {
  // Where each choice of sizes has only a member or two, the budget would not keep them few.
  constexpr std::size_t enough_frames = 2000;
  Box box{std::move(schema), breadth};
  for (std::int64_t cells = 0; cells <= longest && box.frames.size() < enough_frames; ++cells) {
    std::vector<Box::Frame> frames;
    Wide more = 0;
    for (Position& sizes : frames_of(box.schema, cells)) {
      const std::uint64_t count = count_in_frame(box.schema, sizes, breadth);
      if (count > 0) frames.push_back({std::move(sizes), count});
      more += count;
    }
    if (box.count + more > budget) break;
    box.count += static_cast<std::uint64_t>(more);
    box.frames.insert(box.frames.end(), frames.begin(), frames.end());
  }
  return box;
}

Box box_of_lists(Schema schema, std::int64_t values, std::uint64_t budget) {
  for (Field& field : schema.fields) {
    if (!field.kind && !field.is_a_size)
      field.limits.values = nearest_to_zero(field.limits.values, parameter_breadth * values);
  }
  return box_of(std::move(schema), values, longest_exhausted, budget);
}

Box whole_box(const Schema& schema) {
  return box_of(schema, 0, is_reached_by_play(schema) ? lengths_in_play(schema).high : 0, UINT64_MAX);
}

std::vector<Box> boxes_for(Game game, const Schema& schema, std::uint64_t budget) {
  std::vector<Box> boxes;
  if (has_an_empty_range(schema) || budget == 0) return boxes;
  if (!schema.has_cells()) return {box_of_numbers(schema, budget)};
  if (is_reached_by_play(schema)) {
    // A part of them would be the openings, which are the dearest.
    const std::uint64_t count = count_boards(schema).value_or(0);
    return count > 0 && count <= budget ? std::vector{whole_box(schema)} : boxes;
  }
  const bool heaps = spec_of(game).has_heaps;
  for (const std::int64_t values : {heaps ? 9 : 5, heaps ? 5 : 3, 2}) {
    const Box box = box_of_lists(schema, values, budget);
    const bool is_new =
        boxes.empty() || boxes.back().count != box.count || boxes.back().frames.size() != box.frames.size();
    if (box.count > 0 && is_new) boxes.push_back(box);
  }
  return boxes;
}

std::vector<Case> box_cases(const Box& box, std::uint64_t first, std::uint64_t count) {
  std::vector<Case> cases;
  std::uint64_t start = 0;
  for (const Box::Frame& frame : box.frames) {
    const std::uint64_t end = start + frame.count;
    for (std::uint64_t number = std::max(start, first); number < std::min(end, first + count); ++number) {
      Position position = nth_in_frame(box.schema, frame.sizes, box.breadth, number - start);
      if (contains(box.schema, position)) cases.push_back({std::move(position)});
    }
    start = end;
  }
  return cases;
}

std::string to_text(const Box& box) {
  if (is_reached_by_play(box.schema)) return "one line of play to each board";
  Words lists;
  Words parts;
  Words sizes;
  for (const Field& field : box.schema.fields) {
    if (field.kind) {
      lists.push_back(field.kind->describe_enumerated(field, box.breadth));
    } else if (!field.is_a_size) {
      parts.push_back(fmt::format("{} {}..{}", field.name, field.limits.values.low, field.limits.values.high));
    } else {
      std::int64_t most = 0;
      for (const Box::Frame& frame : box.frames) most = std::max(most, number_in(field, frame.sizes));
      sizes.push_back(fmt::format("{} up to {}", field.name, most));
    }
  }
  if (lists.empty()) return join(parts, ", ");
  const Position largest = nth_in_frame(box.schema, box.frames.back().sizes, box.breadth, 0);
  if (!is_plain(box.schema) && !sizes.empty()) {
    // The sizes may not all be at their greatest at once.
    return fmt::format("the smallest sizes ({}), from {}{}", join(sizes, " or "), join(lists, " / "),
                       parts.empty() ? "" : ", and the least values of the other numbers");
  }
  parts.insert(parts.begin(), fmt::format("up to {} in {}", counted(largest.size(), "cell"), join(lists, " / ")));
  return join(parts, ", ");
}

}  // namespace stonecheck
