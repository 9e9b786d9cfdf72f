#include "properties/programs/reach.hpp"
#include <algorithm>
#include <stonecheck/properties/schema/board.hpp>
#include "properties/schema/input_text.hpp"
#include "properties/schema/sizes.hpp"

namespace stonecheck {
namespace {

constexpr std::int64_t tiny_length = 3;
constexpr std::int64_t tiny_value = 6;
constexpr std::int64_t longest_leap = 64;
/// Work that is too much on so few cells grows at least as the cube of the length, and there a third of it will do.
constexpr std::size_t few_cells = 32;

Cells sizes_of(const Position& position) {
  const auto size = [](std::int64_t value) { return Interval{}.clamp(magnitude(value)); };
  Cells sizes{std::ssize(position.cells), 0};
  for (std::size_t slot = 0; slot < position.list_count(); ++slot) {
    for (const std::int64_t cell : position.list(slot)) sizes[1] = std::max(sizes[1], size(cell));
    if (slot > 1) sizes.push_back(std::ssize(position.list(slot)));
  }
  for (const std::int64_t parameter : position.parameters) sizes.push_back(size(parameter));
  return sizes;
}

}  // namespace

void KnownReach::note_answer(const Position& position) {
  if (is_reached_by_play(schema_)) return;
  const Cells sizes = sizes_of(position);
  largest_answered_.resize(sizes.size());
  for (std::size_t at = 0; at < sizes.size(); ++at) largest_answered_[at] = std::max(largest_answered_[at], sizes[at]);
}

void KnownReach::note_failure(const Position& position, MoveBudget budget) {
  if (!is_reached_by_play(schema_)) failures_.push_back({sizes_of(position), budget});
}

bool KnownReach::is_past_a_failure(const Position& position, MoveBudget budget) const {
  const Cells sizes = sizes_of(position);
  return std::any_of(failures_.begin(), failures_.end(), [&](const Failure& failure) {
    return budget <= failure.budget &&
           std::equal(sizes.begin(), sizes.end(), failure.sizes.begin(), std::greater_equal<>());
  });
}

bool KnownReach::is_a_leap(const Position& position) const {
  const Cells sizes = sizes_of(position);
  for (std::size_t at = 0; at < largest_answered_.size(); ++at) {
    if (sizes[at] / longest_leap > std::max(largest_answered_[at], longest_leap)) return true;
  }
  return false;
}

std::optional<Position> KnownReach::miniature_of(const Position& position, std::int64_t scale) const {
  const std::size_t length = position.size();
  const std::size_t kept = std::max(length / scale, std::min(length / 3, few_cells));
  Position small = start_of(schema_, position, (static_cast<double>(kept) + 0.5) / static_cast<double>(length + 1))
                       .value_or(position);
  if (small.size() / 2 > std::max<std::size_t>(kept, longest_leap)) return std::nullopt;
  for (const Field& field : schema_.fields) {
    if (field.is_a_size || type_of(field).is_text) continue;
    for (std::int64_t& number : field.in(small)) number /= scale;
  }
  const std::optional<Position> legal = fit(schema_, small);
  if (!legal) return std::nullopt;
  // Lower limits may have raised it again.
  const Cells wanted = sizes_of(small);
  const Cells sizes = sizes_of(*legal);
  const auto is_about_as_small = [](std::int64_t size, std::int64_t aim) {
    return size / 2 <= std::max(aim, longest_leap);
  };
  return std::equal(sizes.begin(), sizes.end(), wanted.begin(), is_about_as_small) && legal != position ? legal
                                                                                                        : std::nullopt;
}

bool is_tiny(const Schema& schema, const Position& position) {
  if (is_reached_by_play(schema) || std::ssize(position.cells) > tiny_length) return false;
  // A letter's code says nothing of the work.
  Position numbers = position;
  for (const Field& field : schema.fields) {
    if (type_of(field).is_text) numbers.list(field.slot).assign(position.list(field.slot).size(), 0);
  }
  const Cells sizes = sizes_of(numbers);
  return *std::max_element(sizes.begin(), sizes.end()) <= tiny_value;
}

}  // namespace stonecheck
