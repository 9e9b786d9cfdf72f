// What a competent person would write. They use 64 bits and check no range, which is in their favour.
#pragma once

#include <cstdint>
#include <span>

namespace baseline {

using Row = std::span<const std::int64_t>;

std::int64_t sum(Row row);
std::int64_t table_margin(Row row);
std::int64_t table_stone_game_vii(Row row);
std::int64_t rolling_margin(Row row);
/// The published linear algorithm.
std::int64_t stack_margin(Row row);

}  // namespace baseline
