#pragma once

#include <stonecheck/properties/core/dice.hpp>
#include <stonecheck/properties/core/game.hpp>

namespace stonecheck {

/// A class of positions that tends to expose faults.
struct Shape {
  std::string_view name;
  /// `length` cells, mostly within `values`. The caller fits them to the domain.
  Cells (*build)(Dice& dice, std::size_t length, Interval values);
};

std::span<const Shape> all_shapes();

/// Values that programs use as markers, infinities and moduli, and the edges of the machine's types.
std::span<const std::int64_t> notable_values();

/// Grows a row to `length` cells, two at a time, without changing its margin. The lengths must have equal parity.
Cells grown(Dice& dice, const Cells& seed, std::size_t length, std::int64_t largest_step);

/// Moves a position to where the outcome is about to flip: a margin of 0 or -1, or heaps that balance. Random
/// positions are almost never there, and a yes-or-no answer hides every error elsewhere.
void balance(Dice& dice, Game game, Cells& cells);

}  // namespace stonecheck
