#include <fmt/core.h>
#include <stonecheck/properties/core/domain.hpp>

#include <algorithm>

namespace stonecheck {
namespace {

/// Changes the parity of the sum by moving one cell a step, towards zero if any can go that way.
void nudge(Interval values, Cells& cells) {
  const std::int64_t simplest = values.clamp(0);
  // NOLINTNEXTLINE(modernize-loop-convert): clang 14 has no std::views
  for (auto cell = cells.rbegin(); cell != cells.rend(); ++cell) {
    if (*cell == simplest) continue;
    *cell += *cell > simplest ? -1 : 1;
    return;
  }
  if (!cells.empty()) cells.back() = values.clamp(Wide{simplest} + (simplest < values.high ? 1 : -1));
}

}  // namespace

bool has_parity(Wide value, Parity parity) {
  return parity == Parity::any || (value % 2 != 0) == (parity == Parity::odd);
}

bool contains(const Domain& domain, const Position& position) {
  if (!domain.length.contains(position.size()) || !has_parity(position.size(), domain.length_parity)) return false;
  if (position.columns != 0 && position.size() % position.columns != 0) return false;
  if (domain.sum_parity != Parity::any && !has_parity(sum_of(position.cells), domain.sum_parity)) return false;
  return domain.values == Interval{} || std::all_of(position.cells.begin(), position.cells.end(),
                                                    [&](std::int64_t cell) { return domain.values.contains(cell); });
}

Interval intersect(Interval a, Interval b) { return {std::max(a.low, b.low), std::min(a.high, b.high)}; }

Domain intersect(const Domain& a, const Domain& b) {
  bool clash = false;
  const auto both = [&clash](Parity x, Parity y) {
    clash = clash || (x != y && x != Parity::any && y != Parity::any);
    return x == Parity::any ? y : x;
  };
  Domain result{intersect(a.length, b.length), intersect(a.values, b.values), both(a.length_parity, b.length_parity),
                both(a.sum_parity, b.sum_parity)};
  if (clash) result.length = {1, 0};
  return result;
}

std::optional<Position> fit(const Domain& domain, Position position) {
  if (domain.length.empty() || domain.values.empty()) return std::nullopt;
  std::int64_t length = domain.length.clamp(position.size());
  if (!has_parity(length, domain.length_parity)) length += length > domain.length.low ? -1 : 1;
  if (position.columns != 0) {
    const auto columns = std::clamp<std::int64_t>(length, 1, static_cast<std::int64_t>(position.columns));
    length -= length % columns;
    position.columns = columns;
  }
  position.cells.resize(length);
  for (std::int64_t& cell : position.cells) cell = domain.values.clamp(cell);
  if (!has_parity(sum_of(position.cells), domain.sum_parity)) nudge(domain.values, position.cells);
  if (!contains(domain, position)) return std::nullopt;
  return position;
}

std::string to_text(const Domain& domain) {
  const auto word = [](Parity parity) { return parity == Parity::even ? "even" : "odd"; };
  std::string text = fmt::format("{}..{} cells", domain.length.low, domain.length.high);
  if (domain.length_parity != Parity::any) text += fmt::format(" (an {} number)", word(domain.length_parity));
  text += domain.values == Interval{} ? ", any 64-bit values"
                                      : fmt::format(", values {}..{}", domain.values.low, domain.values.high);
  if (domain.sum_parity != Parity::any) text += fmt::format(", an {} sum", word(domain.sum_parity));
  return text;
}

}  // namespace stonecheck
