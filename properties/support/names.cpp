#include "properties/support/names.hpp"
#include <fmt/format.h>
#include <stonecheck/properties/support/errors.hpp>
#include "properties/support/text.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>

namespace stonecheck {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> cost(b.size() + 1);
  std::iota(cost.begin(), cost.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = cost[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = cost[j];
      cost[j] = std::min({replaced, cost[j] + 1, cost[j - 1] + 1});
    }
  }
  return cost.back();
}

/// "vii" of "stone-game-vii".
std::string roman_numeral_of(std::string_view name) {
  const std::string last = lower_case(std::string(name.substr(name.rfind('-') + 1)));
  return last.find_first_not_of("ivx") == std::string::npos ? last : "";
}

/// Another numeral is another game, however few the edits.
bool could_be_a_slip(std::string_view wanted, const std::string& name) {
  constexpr std::size_t shortest_part = 3;
  constexpr std::size_t letters_an_edit = 4;
  if (roman_numeral_of(wanted) != roman_numeral_of(name)) return false;
  if (wanted.size() >= shortest_part && name.find(wanted) != std::string::npos) return true;
  const bool numbered = !name.empty() && std::isdigit(static_cast<unsigned char>(name.back())) != 0;
  return edit_distance(lower_case(std::string(wanted)), name) <= (numbered ? 1 : 1 + name.size() / letters_an_edit);
}

std::string nearest_name(std::string_view wanted, const std::vector<std::string>& names) {
  // A name that holds the word, as mutant/greedy holds greedy, beats any that is merely few edits away.
  const auto distance = [&](const std::string& name) {
    const std::size_t edits = edit_distance(wanted, name);
    return std::pair(edits > 1 && name.find(wanted) == std::string::npos, edits);
  };
  const auto best = std::min_element(names.begin(), names.end(),
                                     [&](const auto& a, const auto& b) { return distance(a) < distance(b); });
  return best == names.end() ? "" : *best;
}

}  // namespace

std::string nearest_slip(std::string_view wanted, std::vector<std::string> names) {
  std::erase_if(names, [&](const std::string& name) { return !could_be_a_slip(wanted, name); });
  return nearest_name(wanted, names);
}

void refuse_name(std::string_view what, std::string_view wanted, const std::vector<std::string>& names) {
  constexpr std::size_t most_letters_listed = 700;
  const std::string near = nearest_slip(wanted, names);
  Words all;
  for (const std::string& name : names) add_once(all, name);
  const std::string advice = near.empty() ? "the choices are " + excerpt(join(all, ", "), most_letters_listed)
                                          : fmt::format("did you mean '{}'?", near);
  throw BadInput(fmt::format("unknown {} '{}'; {}", what, excerpt(wanted), advice));
}

}  // namespace stonecheck
