#include "properties/programs/problem_output.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <set>
#include <stonecheck/properties/core/game_spec.hpp>
#include "properties/core/oracle.hpp"

namespace stonecheck {
namespace {

Fault bad_output(std::string detail) { return {Kind::bad_output, std::move(detail)}; }

/// Adds `step` to the number on the second line that starts as "Case #2" does, twice that on the third, and so on.
std::string with_case_numbers_moved(std::string_view output, Wide step) {
  std::string moved;
  Wide before = 0;
  for (std::size_t at = 0; at < output.size();) {
    std::string line(output.substr(at, std::min(output.find('\n', at), output.size() - 1) + 1 - at));
    at += line.size();
    const std::size_t digits = std::min(line.find_first_of("0123456789"), line.size());
    const std::size_t end = std::min(line.find_first_not_of("0123456789", digits), line.size());
    static const Words labels{"case", "test", "test case", "scenario", "game", "data set"};
    const bool is_a_label = digits > 0 && has(labels, join(split(lower_case(line.substr(0, digits)), " #"), " "));
    if (const std::optional<Wide> number = is_a_label ? parse_integer(line.substr(digits, end - digits)) : std::nullopt)
      line.replace(digits, end - digits, to_string(*number + step * before++));
    moved += line;
  }
  return moved;
}

Replies replies_by_a_checker_program(const Problem& problem, std::string_view output, const Sequence& cases,
                                     MoveBudget reach) {
  const Ruling ruling = problem.oracle.output_checker(cases, output, reach);
  if (ruling.is == Ruling::Is::out_of_reach) return Replies(cases.size(), {.declined = true});
  if (ruling.is == Ruling::Is::accepted) return Replies(cases.size(), reply_of(""));
  const std::string printed = excerpt(join(split(output), " "), 200);
  return failed_run(cases.size(), {ruling.is == Ruling::Is::unreadable ? Kind::bad_output : Kind::wrong_answer,
                                   ruling.cause.empty() ? printed : fmt::format("{} ({})", printed, ruling.cause)});
}

Replies checked_output(const Problem& problem, std::string_view output, const Sequence& cases, MoveBudget reach) {
  const Words words = split(output);
  Dialogue dialogue{{words.begin(), words.end()}};
  Replies replies;
  for (const Position& position : cases) {
    const Ruling ruling = problem.oracle.umpire(position, dialogue, reach);
    if (ruling.is == Ruling::Is::out_of_reach) {
      // There is no telling where the next answer begins.
      replies.resize(cases.size(), {.declined = true});
      return replies;
    }
    replies.push_back(reply_of(free_answer(ruling.words)));
    if (ruling.is == Ruling::Is::accepted) continue;
    const std::string read = excerpt(join(ruling.words, " "), 200);
    const std::string cause = excerpt(ruling.cause, 200);
    replies.back() = {.fault =
                          ruling.is == Ruling::Is::unreadable
                              ? bad_output(cause)
                              : Fault{Kind::wrong_answer, cause.empty() ? read : fmt::format("{} ({})", read, cause)}};
    return replies;
  }
  if (dialogue.unread.empty()) return replies;
  return failed_run(cases.size(),
                    bad_output(fmt::format("printed '{}' after its answer", excerpt(dialogue.unread.front()))));
}

/// Answers of several words, cut to the lengths of the true ones. Nothing if there is no telling where each begins.
std::optional<Words> cut_like_the_truth(const Problem& problem, std::string_view output, const Sequence& cases,
                                        MoveBudget reach) {
  const Words words = split(output);
  std::vector<std::optional<std::size_t>> lengths;
  std::set<std::size_t> different;
  for (const Position& position : cases) {
    const std::optional<Answer> right = search(problem.game, position, Method::memoised, reach);
    lengths.push_back(right ? std::optional(split(printed_text(*right)).size()) : std::nullopt);
    if (right) different.insert(split(printed_text(*right)).size());
  }
  const bool all_known = !has(lengths, std::nullopt);
  const Words lines = split(output, "\r\n");
  const auto has_its_length = [](const std::string& line, std::optional<std::size_t> length) {
    return !length || split(line).size() == length;
  };
  if (std::equal(lines.begin(), lines.end(), lengths.begin(), lengths.end(), has_its_length)) return lines;
  if (!all_known && different.size() > 1) return std::nullopt;
  Words parts;
  std::size_t at = 0;
  for (const std::optional<std::size_t>& length : lengths) {
    parts.emplace_back();
    const std::size_t end = at + length.value_or(different.empty() ? 1 : *different.begin());
    for (; at < end; ++at) parts.back() += at < words.size() ? words[at] + " " : "";
  }
  if (at == words.size()) return parts;
  if (!all_known && !words.empty()) return std::nullopt;
  // Some answer has the wrong length. With a line each, the oracle can say which.
  return lines.size() == cases.size() ? lines : words;
}

/// An engine may repeat a position's moves before its score.
std::string without_echoes(const Problem& problem, std::string_view output, const Sequence& cases) {
  Words lines = split(output, "\r\n");
  for (std::size_t at = 0; at < std::min(lines.size(), cases.size()); ++at) {
    const Words words = split(lines[at]);
    if (!words.empty() && Words(words.begin(), words.end() - 1) == split(case_text(problem.schema, cases[at])))
      lines[at] = words.back();
  }
  return join(lines, "\n");
}

/// A word each, unless an answer may be several.
std::optional<Words> answers_in(const Problem& problem, std::string_view output, const Sequence& cases) {
  if (!problem.answers_are_any_words) return split(output);
  if (cases.size() == 1) return Words{std::string(output)};
  constexpr std::size_t few_cases = 4;
  std::optional<Words> answers = cut_like_the_truth(problem, output, cases, problem.oracle.quick_reach);
  return answers || cases.size() > few_cases ? answers
                                             : cut_like_the_truth(problem, output, cases, problem.oracle.reach);
}

}  // namespace

std::string output_text(const Problem& problem, const std::vector<Answer>& answers) {
  std::string text;
  for (const Answer& answer : answers) text += output_text(problem, answer) + "\n";
  return problem.has_rules || answers.size() < 2 ? text : with_case_numbers_moved(text, 1);
}

std::string with_cases_unnumbered(const Problem& problem, std::string_view output) {
  return problem.has_rules ? std::string(output) : with_case_numbers_moved(output, -1);
}

Replies failed_run(std::size_t cases, Fault fault) {
  Replies replies(cases, {.declined = true});
  replies.back() = {.fault = std::move(fault)};
  return replies;
}

Replies read_output(const Problem& problem, std::string_view output, const Sequence& asked, MoveBudget reach) {
  if (problem.oracle.umpire) return checked_output(problem, output, asked, reach);
  if (problem.oracle.output_checker) return replies_by_a_checker_program(problem, output, asked, reach);
  const std::size_t cases = asked.size();
  std::string own = cases > 1 ? with_cases_unnumbered(problem, output) : std::string(output);
  if (problem.series.form == CaseSeries::Form::a_line_each) own = without_echoes(problem, own, asked);
  const std::optional<Words> answers = answers_in(problem, own, asked);
  if (!answers) return Replies(cases, {.declined = true});
  const Words& words = *answers;
  if (words.empty()) return failed_run(cases, bad_output("printed nothing"));
  if (words.size() != cases) {
    return failed_run(cases, bad_output(fmt::format("printed '{}': {} for {}", excerpt(join(words, " ")),
                                                    counted(words.size(), "word"), counted(cases, "case"))));
  }
  Replies replies;
  for (const std::string& word : words) {
    const std::optional<Answer> answer = answer_in(problem, word);
    if (!answer)
      return failed_run(cases, bad_output(fmt::format("printed '{}', not {}", excerpt(word), wanted_answer(problem))));
    replies.push_back(reply_of(*answer));
  }
  return replies;
}

}  // namespace stonecheck
