#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stonecheck {

/// Of the names that `wanted` could be a slip for, the one that is fewest edits away. Empty if there is none.
std::string nearest_slip(std::string_view wanted, std::vector<std::string> names);

/// Throws BadInput: "unknown game 'nimm'; did you mean 'nim'?". If no name is that near, it lists them.
[[noreturn]] void refuse_name(std::string_view what, std::string_view wanted, const std::vector<std::string>& names);

template <class Items>
std::vector<std::string> names_of(const Items& items) {
  std::vector<std::string> names;
  names.reserve(std::size(items));
  for (const auto& item : items) names.emplace_back(item.name);
  return names;
}

template <class Items>
const auto& find_named(std::string_view what, const Items& items, std::string_view name) {
  for (const auto& item : items) {
    if (item.name == name) return item;
  }
  refuse_name(what, name, names_of(items));
}

}  // namespace stonecheck
