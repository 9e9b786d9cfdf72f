#include "properties/schema/narrowing.hpp"

#include <fmt/format.h>
#include "properties/schema/input_text.hpp"
#include "properties/schema/limits_cursor.hpp"
#include "properties/schema/sizes.hpp"

#include <algorithm>

namespace stonecheck {
namespace {

class Narrower {
 public:
  Narrower(Schema schema, std::string_view text) : schema_(std::move(schema)), cursor_(text) {}

  Schema run() {
    Words parts;
    while (!cursor_.ended()) {
      if (cursor_.take(";") || cursor_.take(",") || cursor_.take("\n")) continue;
      place_ = cursor_.place();
      narrow(cursor_.name());
      parts.push_back(cursor_.text_since(place_));
    }
    bound_the_lengths();
    if (!schema_.written.empty() && !parts.empty()) schema_.written.push_back("narrowed to " + join(parts, ", "));
    return std::move(schema_);
  }

 private:
  /// One number stands for a range of itself.
  Interval range() {
    const std::int64_t low = cursor_.constant_number();
    return {low, cursor_.take("..") ? cursor_.constant_number() : low};
  }

  Field* field_named(const std::string& name) { return const_cast<Field*>(schema_.named(name)); }

  void narrow(const std::string& name) {
    Field* field = field_named(name);
    if (cursor_.take("[")) {
      const Interval lengths = range();
      cursor_.expect("]");
      if (field == nullptr || !field->kind) refuse_name(name, "list");
      return narrow_length(*field, lengths);
    }
    if (field != nullptr && field->kind && !field->kind->has_free_cells())
      cursor_.refuse(place_,
                     fmt::format("narrow {0} by its size, as in '{0}[1..9]', or by the names of its items", name));
    if (field != nullptr && type_of(*field).is_text) return narrow_letters(*field);
    if (!cursor_.take("in") && !cursor_.take("=")) cursor_.expected("'in' and a range, as in 'n in 1..100'");
    const Interval values = range();
    if (field == nullptr) return narrow_items(name, values);
    narrow_values(*field, values);
  }

  void narrow_values(Field& field, Interval values) {
    Interval& own = counts_cells(field) ? schema_.find(Storage::list, field.slot)->limits.length : field.limits.values;
    if (intersect(own, values).empty())
      cursor_.refuse(place_, fmt::format("this leaves nothing of {}..{}", own.low, own.high));
    own = intersect(own, values);
  }

  void narrow_length(const Field& list, Interval lengths) {
    const Expression& extent = list.kind->extents().front();
    if (extent.form != Expression::Form::number)
      cursor_.refuse(place_, "its length is no number of its own; narrow those that it depends on");
    narrow_values(*field_named(extent.number->name), lengths);
  }

  void narrow_letters(Field& field) {
    if (!cursor_.take("of"))
      cursor_.expected(fmt::format("'of' and letters, or a length as in '{}[1..9]'", field.name));
    const std::string letters = cursor_.alphabet();
    const auto [low, high] = std::minmax_element(letters.begin(), letters.end());
    narrow_values(field, {*low, *high});
  }

  void narrow_items(const std::string& name, Interval values) {
    bool is_known = false;
    for (Field& field : schema_.fields) {
      const auto narrower = field.kind ? field.kind->with_item_within(name, values) : nullptr;
      if (narrower) field.kind = narrower;
      is_known = is_known || narrower;
    }
    if (!is_known) refuse_name(name, "field");
  }

  [[noreturn]] void refuse_name(const std::string& name, std::string_view what) const {
    Words names;
    for (const Field& field : schema_.fields) {
      if (field.placement != Placement::nowhere && (field.is_passed || !field.kind)) names.push_back(field.name);
    }
    cursor_.refuse(place_,
                   fmt::format("there is no {} '{}'; the fields are {}", what, excerpt(name), join(names, ", ")));
  }

  /// So that the sources of cases do not aim at lengths that no list has any more.
  void bound_the_lengths() {
    Ranges ranges;
    for (Field& field : schema_.fields) {
      if (!field.kind) {
        ranges[field.name] = widest_within(schema_, field, ranges).values;
      } else if (!follows_the_first(field)) {
        field.limits.length = intersect(field.limits.length, field.kind->lengths(field.kind->extent_ranges(ranges)));
      }
    }
  }

  Schema schema_;
  LimitsCursor cursor_;
  std::size_t place_ = 0;
};

}  // namespace

Schema narrowed_by_name(Schema schema, std::string_view text) { return Narrower(std::move(schema), text).run(); }

}  // namespace stonecheck
