// One answer, to and from the words that a program prints or a function returns.
#pragma once

#include "properties/programs/problem.hpp"

namespace stonecheck {

/// Any words as an answer: none or several are a tuple, and one that is an integer as it is usually written is a
/// number.
Answer free_answer(const Words& words);
/// The same, but text of several lines is a tuple of their tuples.
Answer answer_in_lines(std::string_view text);
/// Numbers and words, between spaces.
std::string printed_text(const Answer& answer);
/// As the problem's judge wants it printed.
std::string output_text(const Problem& problem, const Answer& answer);

/// Nothing if the word is no answer of this problem, right or wrong.
std::optional<Answer> answer_in(const Problem& problem, const std::string& word);
/// What would have been one, such as "an integer".
std::string wanted_answer(const Problem& problem);

/// A host's reply, without its type.
std::string_view returned_words(std::string_view line);

/// A host's reply; hosts/README.md has the forms. With `integers_are_booleans`, 0 and 1 are also false and true.
Reply read_return_value(const Problem& problem, std::string_view line, bool integers_are_booleans);

}  // namespace stonecheck
