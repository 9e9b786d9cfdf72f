#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace stonecheck {

/// An instruction set, as one of Highway's target bits.
using VectorTarget = std::int64_t;

/// Leaves the choice to Highway, which takes the best that the processor has.
inline constexpr VectorTarget best_target = 0;

/// The targets that are both compiled in and supported by this processor, best first.
std::vector<VectorTarget> vector_targets();

/// The lower-case name, such as "avx2", of the code that really runs when `target` is asked for.
std::string target_name(VectorTarget target);

}  // namespace stonecheck
