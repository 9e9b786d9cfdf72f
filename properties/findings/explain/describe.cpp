#include <fmt/format.h>
#include <stonecheck/properties/core/catalog.hpp>
#include "properties/core/problem.hpp"
#include "properties/findings/explain/explain.hpp"
#include "properties/findings/store.hpp"

#include <algorithm>
#include <stonecheck/properties/core/game_spec.hpp>
#include "properties/support/names.hpp"

namespace stonecheck {
namespace {

constexpr std::size_t most_shown = 6;

std::string law_text(const Finding& finding, std::optional<Game> game) {
  const Law* known = game ? find_law(*game, finding.law) : nullptr;
  const std::string& statement = finding.statement.empty() && known != nullptr ? known->statement : finding.statement;
  return statement.empty() ? finding.law : finding.law + ": " + statement;
}

/// A word may be a million letters long. Of two that are, the part where they first differ is shown.
std::string around_difference(const std::string& text, const std::string& other) {
  constexpr std::size_t longest_shown = 400;
  constexpr std::size_t context = 30;
  if (text.size() <= longest_shown) return text;
  const std::size_t differs = std::mismatch(text.begin(), text.end(), other.begin(), other.end()).first - text.begin();
  const std::size_t begin = differs - std::min(differs, context);
  return fmt::format("{}{} (from letter {} of {})", begin > 0 ? "..." : "", excerpt(text.substr(begin), 2 * context),
                     grouped(begin + 1), grouped(text.size()));
}

std::string call_text(Game game, const Call& call) {
  const std::string position = position_text(game, call.position);
  if (call.reply.fault) return position + " -> " + call.reply.fault->detail;
  if (call.question == Question::answer) return position + " -> " + excerpt(answer_text(game, answer_in(call.reply)));
  if (call.question == Question::partner) {
    return fmt::format("{} -> {} (as {})", position, call.reply.value, spec_of(partner_of(game).value_or(game)).name);
  }
  if (call.question != Question::line) return "";
  std::string line;
  for (const std::int64_t end : call.reply.advice) line += end == 0 ? 'L' : 'R';
  return position + " -> the line " + excerpt(line);
}

void add_list(std::vector<Words>& facts, const std::string& label, const Words& items) {
  for (std::size_t i = 0; i < std::min(items.size(), most_shown); ++i) facts.push_back({i == 0 ? label : "", items[i]});
  if (items.size() > most_shown) facts.push_back({"", fmt::format("and {} more", items.size() - most_shown)});
}

}  // namespace

std::string describe(const Finding& finding) {
  std::optional<Game> game = game_of(finding);
  if (game && !has_legal_positions(finding, *game)) game.reset();
  const Schema* schema = game ? &schema_of(*game) : nullptr;
  const auto shown = [&](const Position& position) {
    return schema != nullptr ? compact_text(*schema, position) : compact_text(position);
  };
  Words earlier;
  for (const Position& before : finding.earlier) earlier.push_back(shown(before));
  Words calls;
  for (const Call& call : finding.calls) calls.push_back(game ? call_text(*game, call) : "");
  std::erase(calls, "");

  std::vector<Words> facts{{"law", law_text(finding, game)}};
  if (finding.program && !finding.program->entry.empty()) facts.push_back({"function", finding.program->entry});
  add_list(facts, "after", earlier);
  facts.push_back({"position", shown(finding.position)});
  facts.push_back({"expected", around_difference(finding.expected, finding.actual)});
  // A referee's dialogue follows its cause.
  const std::size_t end_of_cause = std::min(finding.actual.find('\n'), finding.actual.size());
  facts.push_back({"actual", around_difference(finding.actual.substr(0, end_of_cause), finding.expected)});
  for (const std::string& line : split(finding.actual.substr(end_of_cause), "\n"))
    facts.push_back({facts.back()[0] == "actual" ? "dialogue" : "", line});
  if (!finding.oracle.empty()) facts.push_back({"oracle", finding.oracle});
  if (finding.line > 0) facts.push_back({"at", fmt::format("{}:{}", finding.solver, finding.line)});
  add_list(facts, "asked", calls);
  if (game && finding.kind == Kind::wrong_answer && calls.empty()) {
    add_list(facts, "hint", hints(*game, finding.position, finding.expected, finding.actual));
  }
  if (!earlier.empty())
    facts.push_back(
        {"hint", "the same process answered what is under `after` first; look for what that leaves behind"});
  add_list(facts, "also", finding.also);
  if (finding.program && std::filesystem::exists(input_file_of(finding)))
    facts.push_back({"input", input_file_of(finding).string()});
  if (!finding.note.empty()) facts.push_back({"note", finding.note});

  std::string text = fmt::format("{}: {} on {}\n{}", kind_name(finding.kind), finding.solver, finding.game,
                                 table_text(facts, "ll", "  "));
  if (!finding.board.empty()) {
    text += "\n";
    for (const std::string& line : split(finding.board, "\n")) text += "  " + line + "\n";
  } else if (game) {
    text += "\n";
    const bool one_wrong_answer = finding.kind == Kind::wrong_answer && calls.empty();
    const bool is_past_the_rules =
        finding.law == recurrence_law || (!finding.oracle.empty() && finding.oracle != rules_as_oracle);
    const std::string play = is_past_the_rules ? "" : explain_play(*game, finding.position);
    const std::string table = one_wrong_answer && !is_past_the_rules ? sub_position_table(*game, finding.position) : "";
    const std::string picture = picture_of(*schema, finding.position);
    const std::string details = picture + play + table;
    for (const std::string& line : split(details, "\n")) text += "  " + line + "\n";
  }
  return printable(text);
}

}  // namespace stonecheck
