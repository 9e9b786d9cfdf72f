// Limits and positions as people read them.

#include <fmt/format.h>
#include <stonecheck/properties/schema/board.hpp>
#include "properties/schema/conditions.hpp"
#include "properties/schema/input_text.hpp"
#include "properties/schema/positions.hpp"

#include <algorithm>

namespace stonecheck {
namespace {

std::string what_is_bounded(const Field& field, const Bound& bound) {
  if (!field.kind) return field.storage == Storage::none ? "the length" : field.name;
  if (bound.limited == &Domain::sum) return "the sum";
  return field.slot == 1 ? "the second row" : "each cell";
}

/// Of numbers, and of one or two rows or a matrix.
std::string plain_limits_text(const Schema& schema) {
  Words parts;
  for (const Field& field : schema.fields) {
    if (field.storage == Storage::number) parts.push_back(describe_number(field));
  }
  if (schema.has_cells()) parts.push_back(describe_cells(schema.cells()));
  if (const Field* second = schema.find(Storage::list, 1))
    parts.push_back("and a second row of " + describe_values(second->limits.values));
  for (const Field& field : schema.fields) {
    for (const Bound& bound : field.bounds)
      parts.push_back(fmt::format("{} at {} {}", what_is_bounded(field, bound), bound.from_above ? "most" : "least",
                                  bound.value->text));
  }
  return join(parts, ", ");
}

std::string number_text(const Field& field, const Position& position) {
  return (field.name.empty() ? "" : field.name + "=") + std::to_string(number_in(field, position));
}

}  // namespace

bool is_plain(const Schema& schema) {
  return std::all_of(schema.fields.begin(), schema.fields.end(), [](const Field& field) {
    return !field.kind || (field.kind->is_array_of_integers() && field.slot < 2);
  });
}

std::string to_text(const Schema& schema) {
  // Numbers and rows are described as they are now, which shows any narrowing in its place.
  const bool is_flat = is_plain(schema) && (!schema.has_cells() || type_of(*schema.find(Storage::list, 0)).depth <= 1);
  return (is_flat || schema.written.empty() ? plain_limits_text(schema) : join(schema.written, "; ")) +
         (schema.where ? ", with a `where`" : "");
}

std::string compact_text(const Schema& schema, const Position& position) {
  // A law may ask about an illegal position, and a stored one may be of older limits.
  const bool is_whole = position.columns == 0 || position.size() % position.columns == 0;
  const bool is_readable =
      is_plain(schema) ? is_whole && laid_out(schema, position) == position : has_legal_fields(schema, position);
  if (!is_readable) return compact_text(position);
  Words parts;
  Words lists;
  for (const Field& field : schema.fields) {
    if (field.storage == Storage::number && field.is_passed) parts.push_back(number_text(field, position));
    if (!field.kind) continue;
    const std::string text = field.kind->write(field, position, Notation::people);
    is_plain(schema) ? lists.push_back(text) : parts.push_back(field.name + "=" + text);
  }
  if (parts.empty() || (!lists.empty() && total_cells(position) > 0))
    parts.push_back(total_cells(position) > 0 ? join(lists, " / ") : "(empty)");
  return join(parts, "; ");
}

// With no schema, all that can be told is whether a list is a grid.
std::string compact_text(const Position& position) {
  Schema plain = position.columns > 0 && position.size() % position.columns == 0 ? grid_schema({}) : row_schema({});
  for (std::size_t slot = 0; slot < position.parameters.size(); ++slot)
    plain.fields.push_back(number_field("", slot, {}));
  if (!position.second.empty()) plain.fields.push_back(row_field("", 1, {}, plain.fields.front()));
  std::string text = compact_text(plain, laid_out(plain, position));
  for (const Cells& list : position.more) text += " / " + compact_text(Position{list});
  return text;
}

std::string picture_of(const Schema& schema, const Position& position) {
  std::string text;
  if (!has_legal_fields(schema, position)) return text;
  for (const Field& field : schema.fields) {
    const Words picture = field.kind ? field.kind->picture(field, position) : Words{};
    const std::string label = is_reached_by_play(schema) ? "The board" : field.name;
    if (!picture.empty()) text += fmt::format("{}:\n  {}\n", label, join(picture, "\n  "));
  }
  return text;
}

}  // namespace stonecheck
