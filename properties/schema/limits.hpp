#pragma once

// A problem's limits as text, such as "n in 1..100; k in 1..1e5; a[n] in 1..k ascending". They give both the set of
// positions and the way in which a judge writes them. docs/reference/limits.md has the grammar.

#include <stonecheck/properties/support/errors.hpp>
#include "properties/schema/input_text.hpp"

namespace stonecheck {

/// Its message has the text of the line, the column and the cause.
struct MistakeInLimits : BadInput {
  MistakeInLimits(const std::string& message, std::size_t lines) : BadInput(message), lines_before(lines) {}

  std::size_t lines_before;
};

struct InputFormat {
  Schema schema;
  CaseSeries series;
};

/// `cases` is "" for one case or for limits that start with their own, or else such as "t in 1..2e5, total n 2e5" or
/// "until 0". Throws BadInput, also if no input satisfies the limits.
InputFormat parse_format(std::string_view limits, std::string_view cases = "");
Schema parse_limits(std::string_view limits);

/// The same without that search for an input, which must make one.
InputFormat parse_grammar(std::string_view limits, std::string_view cases = "");

}  // namespace stonecheck
