#include "properties/schema/sizes.hpp"

#include "properties/schema/positions.hpp"

#include <algorithm>

namespace stonecheck {
namespace {

bool uses(const Field& list, const Field& size) {
  return list.kind && std::any_of(list.kind->extents().begin(), list.kind->extents().end(),
                                  [&](const Expression& extent) { return has(names_in(extent), size.name); });
}

/// The fewest cells that the first list has at these sizes. Sizes that it lacks are at their least.
std::int64_t fewest_cells(const Schema& schema, const Ranges& sizes) {
  const Field* list = schema.find(Storage::list, 0);
  return list == nullptr ? 0 : list->kind->lengths(list->kind->extent_ranges(sizes)).low;
}

class FrameSearch {
 public:
  FrameSearch(const Schema& schema, std::int64_t cells) : schema_(schema), cells_(cells) {
    for (const Field& field : schema.fields) {
      if (!field.is_a_size) continue;
      sizes_.push_back(&field);
      chosen_[field.name] = widest_allowed(schema, field).values;
    }
  }

  std::vector<Position> run() {
    choose_from(0, 0);
    // Of grids, the narrowest comes first.
    std::stable_sort(frames_.begin(), frames_.end(),
                     [](const auto& a, const auto& b) { return a.columns < b.columns; });
    return std::move(frames_);
  }

 private:
  /// `steps` are those of the sizes before `at` that add no cell.
  void choose_from(std::size_t at, std::int64_t steps) {
    if (at == sizes_.size()) {
      if (fewest_cells(schema_, chosen_) + steps == cells_) add_frame();
      return;
    }
    const Field& size = *sizes_[at];
    const Interval widest = chosen_[size.name];
    const Allowed allowed = widest_within(schema_, size, chosen_);
    std::int64_t last_cells = -1;
    for (Wide value = allowed.nearest(INT64_MIN); !allowed.empty() && value <= allowed.values.high;
         value += allowed.stride.step) {
      chosen_[size.name] = {static_cast<std::int64_t>(value), static_cast<std::int64_t>(value)};
      const std::int64_t cells = fewest_cells(schema_, chosen_);
      steps += cells == last_cells ? 1 : 0;
      last_cells = cells;
      if (cells + steps > cells_) break;
      choose_from(at + 1, steps);
    }
    chosen_[size.name] = widest;
  }

  void add_frame() {
    Position frame = laid_out(schema_);
    for (const Field* size : sizes_) set_number(*size, chosen_[size->name].low, frame);
    for (const Field& list : schema_.fields) {
      if (!list.kind) continue;
      const Extents extents = list.kind->extents_in(frame);
      if (extents[0] < 0 || extents[1] < 0) return;
      if (!list.kind->has_columns()) continue;
      frame.cells.resize(extents[0] * extents[1]);
      frame.columns = extents[1];
    }
    frames_.push_back(std::move(frame));
  }

  const Schema& schema_;
  std::int64_t cells_;
  std::vector<const Field*> sizes_;
  Ranges chosen_;
  std::vector<Position> frames_;
};

}  // namespace

const Field* size_behind(const Schema& schema, const Expression& extent) {
  if (extent.form == Expression::Form::number) return schema.named(extent.number->name);
  const Words names = names_in(extent);
  return names.size() == 1 ? schema.named(names.front()) : nullptr;
}

std::int64_t size_for(const Expression& extent, const Field& size, const Allowed& allowed, std::int64_t wanted,
                      const Position& position) {
  if (extent.form == Expression::Form::number) return allowed.nearest(wanted);
  return allowed.nearest(first_where(allowed.values, [&](std::int64_t value) {
    return value_of(extent, {position, size.name, value}) >= wanted;
  }));
}

void infer_sizes(const Schema& schema, const std::vector<Extents>& seen, bool all, Position& position) {
  for (const Field& size : schema.fields) {
    if (!size.is_a_size || size.storage != Storage::number || (size.is_passed && !all)) continue;
    const Allowed allowed = widest_allowed(schema, size);
    std::optional<std::int64_t> value;
    for (std::size_t at = 0; at < schema.fields.size() && !value; ++at) {
      const Field& list = schema.fields[at];
      for (std::size_t which = 0; list.kind && which < list.kind->extents().size(); ++which) {
        const Expression& extent = list.kind->extents()[which];
        if (!value && seen[at].at(which) >= 0 && size_behind(schema, extent) == &size)
          value = size_for(extent, size, allowed, seen[at].at(which), position);
      }
    }
    set_number(size, value.value_or(allowed.nearest(number_in(size, position))), position);
  }
}

Position without_units(const Schema& schema, const Field& size, const Position& position, std::int64_t begin,
                       std::int64_t count, bool relabel) {
  const Scope after{position, size.name, number_in(size, position) - count};
  const Cut units{0, begin, count};
  Position result = position;
  for (const Field& field : schema.fields) {
    if (!field.kind) {
      if (relabel && !field.is_a_size && is_bounded_by(field, size.name))
        set_number(field, relabelled(number_in(field, position), field.limits.values, units), result);
      continue;
    }
    Cells& cells = result.list(field.slot);
    Extents extents = field.kind->extents_in(position);
    for (std::size_t which = 0; which < field.kind->extents().size(); ++which) {
      const std::int64_t left = std::max<std::int64_t>(value_of(field.kind->extents()[which], after), 0);
      const std::int64_t lost = extents.at(which) - left;
      if (lost <= 0) continue;
      field.kind->cut(extents, {which, std::min(begin * lost / count, left), lost}, cells);
      extents.at(which) = left;
    }
    if (field.kind->has_columns()) result.columns = std::max<std::int64_t>(extents[1], 1);
    if (relabel) field.kind->relabel(field, size.name, units, cells);
  }
  if (size.storage == Storage::number) set_number(size, after.assumed_value, result);
  return result;
}

void shorten(const Schema& schema, const Field& list, const Position& best, const Offer& attempt) {
  for (const Field& size : schema.fields) {
    const auto first_user = std::find_if(schema.fields.begin(), schema.fields.end(),
                                         [&](const Field& field) { return size.is_a_size && uses(field, size); });
    if (first_user == schema.fields.end() || &*first_user != &list) continue;
    cut_runs([&] { return std::max<std::int64_t>(number_in(size, best), 0); },
             [&](std::int64_t begin, std::int64_t count) {
               Position relabelled = without_units(schema, size, best, begin, count, true);
               Position plain = without_units(schema, size, best, begin, count, false);
               const bool differ = plain != relabelled;
               if (!attempt(std::move(relabelled)) && differ) attempt(std::move(plain));
             });
  }
}

std::optional<Position> start_of(const Schema& schema, Position position, double part, std::int64_t most) {
  const Position whole = position;
  for (const Field& size : schema.fields) {
    if (!size.is_a_size) continue;
    const std::int64_t now = number_in(size, position);
    const auto wanted = static_cast<std::int64_t>(part * static_cast<double>(number_in(size, whole)));
    const std::int64_t kept = std::max(std::min(wanted, most), widest_allowed(schema, size).values.low);
    if (kept >= now) continue;
    std::optional<Position> shorter =
        fit_fields(schema, without_units(schema, size, position, kept, now - kept, false));
    if (shorter) position = std::move(*shorter);
  }
  return fit(schema, std::move(position));
}

std::vector<Position> frames_of(const Schema& schema, std::int64_t cells) { return FrameSearch(schema, cells).run(); }

}  // namespace stonecheck
