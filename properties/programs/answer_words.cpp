#include "properties/programs/answer_words.hpp"
#include <fmt/format.h>
#include <stonecheck/properties/core/game_spec.hpp>

namespace stonecheck {
namespace {

/// The game's first example shows what sort of answer it has.
Answer::Type answer_type(const Problem& problem) {
  const std::vector<Example>& examples = spec_of(problem.game).examples;
  return examples.empty() ? Answer::Type::number : examples.front().answer.type;
}

std::optional<Answer> verdict_in(const Problem& problem, const std::string& word) {
  static const Words wins{"true", "first", "yes", "1"};
  static const Words losses{"false", "second", "no", "0"};
  if (!problem.verdicts.empty()) {
    if (!has(problem.verdicts, word)) return std::nullopt;
    return word == problem.verdicts.front() ? 1 : 0;
  }
  if (has(wins, lower_case(word))) return 1;
  return has(losses, lower_case(word)) ? std::optional<Answer>(0) : std::nullopt;
}

/// It keeps the lines that have several words, so that it is shown as the true answer is.
Answer given_answer(const GameSpec& game, const std::string& text) {
  const Words words = split(text);
  for (const Answer& verdict : game.verdicts) {
    if (game.matching.any_case && words.size() == 1 && lower_case(words[0]) == lower_case(to_text(verdict)))
      return verdict;
  }
  return words.size() > split(text, "\r\n").size() ? answer_in_lines(text) : free_answer(words);
}

std::optional<Answer> returned_verdict(const Problem& problem, std::string_view type, const std::string& value,
                                       bool integers_are_booleans) {
  if (type == "bool") return value == "true" ? 1 : 0;
  if (!problem.judge.truthy_answers) {
    if (integers_are_booleans && type == "int" && (value == "0" || value == "1")) return value == "1" ? 1 : 0;
    return type == "text" ? verdict_in(problem, value) : std::nullopt;
  }
  return type == "falsy" || value.empty() || (type == "int" && value == "0") ||
                 (type == "float" && std::strtod(value.c_str(), nullptr) == 0)
             ? 0
             : 1;
}

}  // namespace

Answer free_answer(const Words& words) {
  if (words.size() == 1) {
    const std::optional<Wide> number = parse_integer(words.front());
    // Laws refuse numbers near the limit of 128 bits, so those stay words.
    constexpr std::size_t most_digits = 32;
    const bool plain = number && to_string(*number) == words.front() && words.front().size() <= most_digits;
    return plain ? Answer(*number) : Answer(words.front());
  }
  Answer tuple = std::tuple<>();
  for (const std::string& word : words) {
    const bool is_boolean = has(Words{"true", "false"}, lower_case(word));
    tuple.items.push_back(is_boolean ? Answer(lower_case(word) == "true" ? 1 : 0) : free_answer({word}));
  }
  return tuple;
}

Answer answer_in_lines(std::string_view text) {
  const Words lines = split(text, "\r\n");
  if (lines.size() < 2) return free_answer(split(text));
  Answer all = std::tuple<>();
  for (const std::string& line : lines) {
    const Answer own = free_answer(split(line));
    all.items.push_back(own.type == Answer::Type::tuple ? own : Answer(std::tuple(own)));
  }
  return all;
}

std::string printed_text(const Answer& answer) {
  if (answer.type != Answer::Type::tuple) return to_text(answer);
  Words words;
  for (const Answer& item : answer.items) words.push_back(printed_text(item));
  return join(words, " ");
}

std::string output_text(const Problem& problem, const Answer& answer) {
  if (answer == any_good_dialogue) return "";
  if (!problem.has_rules) return answer.word;
  Words lines;
  for (const Answer& item : answer.items) {
    if (item.type == Answer::Type::tuple) lines.push_back(printed_text(item));
  }
  if (!spec_of(problem.game).boolean)
    return lines.empty() || lines.size() < answer.items.size() ? printed_text(answer) : join(lines, "\n");
  return problem.verdicts.empty() ? answer_text(problem.game, answer) : problem.verdicts.at(answer.number == 1 ? 0 : 1);
}

std::string wanted_answer(const Problem& problem) {
  Words verdicts;
  for (const Answer& verdict : spec_of(problem.game).verdicts) verdicts.push_back(to_text(verdict));
  if (problem.answers_are_any_words)
    return verdicts.empty() ? "an integer, a word or a list of them" : "an answer such as " + join(verdicts, " or ");
  if (!spec_of(problem.game).boolean) return answer_type(problem) == Answer::Type::number ? "an integer" : "a word";
  return problem.verdicts.empty() ? "true or false" : join(problem.verdicts, " or ");
}

std::optional<Answer> answer_in(const Problem& problem, const std::string& word) {
  if (!problem.has_rules) return word.substr(0, word.size() - (word.ends_with('\n') ? 1 : 0));
  if (spec_of(problem.game).boolean) return verdict_in(problem, word);
  // No true answer is needed to see that these are none.
  if (has(split(word), "NaN") || has(split(word), "undefined")) return std::nullopt;
  if (problem.answers_are_any_words) return given_answer(spec_of(problem.game), word);
  if (answer_type(problem) == Answer::Type::word) return word;
  // Judges compare text, so -0 and +05 are no answers.
  const std::optional<Wide> number = parse_integer(word);
  return number && to_string(*number) == word ? std::optional<Answer>(*number) : std::nullopt;
}

std::string_view returned_words(std::string_view line) {
  return line.substr(std::min(line.size() - 1, line.find(' ')) + 1);
}

Reply read_return_value(const Problem& problem, std::string_view line, bool integers_are_booleans) {
  const std::string_view type = line.substr(0, line.find(' '));
  const std::string value(returned_words(line));
  std::optional<Answer> answer;
  if (spec_of(problem.game).boolean) {
    answer = returned_verdict(problem, type, value, integers_are_booleans);
  } else if (problem.answers_are_any_words) {
    const bool may_be_real = type == "float" && spec_of(problem.game).matching.tolerance > 0;
    if (type == "int" || type == "text" || type == "list" || may_be_real || !problem.has_rules)
      answer = answer_in(problem, value);
  } else if (type == (answer_type(problem) == Answer::Type::word ? "text" : "int") ||
             (type == "text" && problem.judge.runs != Judge::Runs::function)) {
    answer = answer_in(problem, value);
  }
  if (answer) return reply_of(*answer);
  std::string shown = excerpt(value);
  if (type == "text" || type == "list") shown = fmt::format("the {} '{}'", type == "text" ? "string" : "list", shown);
  return {.fault = Fault{Kind::bad_output, fmt::format("returned {}, not {}", shown, wanted_answer(problem))}};
}

}  // namespace stonecheck
