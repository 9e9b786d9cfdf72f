// A program's whole output: how it is cut into one answer a case, and how a judge wants it written.
#pragma once

#include "properties/programs/answer_words.hpp"

namespace stonecheck {

/// One for each case, as far as the first with a fault.
using Replies = std::vector<Reply>;

/// The answers of one input, each ending its line.
std::string output_text(const Problem& problem, const std::vector<Answer>& answers);
/// Where a problem has no rules, its answers may start with "Case #1:", "Case #2:" and so on. Each that has its right
/// number gets the 1 that it would have alone.
std::string with_cases_unnumbered(const Problem& problem, std::string_view output);

/// For a program whose whole run is at fault. The fault goes to the last case, and the others are declined.
Replies failed_run(std::size_t cases, Fault fault);

/// All are declined if the output cannot be cut into answers, through no fault of the program. Where there is a
/// checker, it is that which reads the output, within this reach, and what it rejects is a fault.
Replies read_output(const Problem& problem, std::string_view output, const Sequence& asked,
                    MoveBudget reach = full_reach);

}  // namespace stonecheck
