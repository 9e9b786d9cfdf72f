#include "properties/programs/rules/oracle.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <fstream>
#include <stonecheck/properties/support/errors.hpp>
#include "properties/programs/problem_output.hpp"
#include "properties/support/clock.hpp"

namespace stonecheck {
namespace {

constexpr RulesBudget asking_again{.moves = 4'000'000};
constexpr RulesBudget showing_play{.moves = 1'000'000};
/// The full budget is 24 usual ones, so this is safe wherever work grows at least as the square root of a size.
constexpr std::int64_t scale_of_a_miniature = 512;
/// Quicker answers are not worth a place on disk, and are cheap enough to ask for twice.
constexpr double dear_seconds = 0.02;
constexpr std::uint64_t answers_between_repeats = 16;
constexpr std::size_t longest_kept_answer = 4000;
constexpr std::size_t most_words_in_memory = 500'000;

}  // namespace

RulesOracle::RulesOracle(std::shared_ptr<RulesServer> server, const Schema& schema, Matching matching,
                         std::string fingerprint, std::int64_t game_line)
    : server_(std::move(server)),
      inputs_(schema),
      matching_(matching),
      umpire_(matching.by == Matching::By::comparison
                  ? nullptr
                  : umpire_of(server_, schema, matching.by == Matching::By::referee)),
      reach_(schema),
      fingerprint_(std::move(fingerprint)),
      game_line_(game_line) {}

Answer RulesOracle::answer_from(const Json& plain) {
  if (plain.is_null()) return any_good_dialogue;
  if (boolean_.value_or(plain.is_boolean()) != plain.is_boolean()) {
    throw CannotCheck(server_->place(0) +
                      ": some of its answers are booleans, and some are not; return one type from every branch");
  }
  boolean_ = plain.is_boolean();
  return plain.is_boolean() ? Answer(plain.get<bool>() ? 1 : 0) : answer_in_lines(plain.get<std::string>());
}

Json RulesOracle::as_json(const Answer& answer) const {
  return is_boolean() ? Json(answer.number != 0) : Json(printed_text(answer));
}

std::optional<Answer> RulesOracle::ask(const Position& position, RulesBudget budget) {
  const Json reply = server_->ask(inputs_.request("answer", position), budget);
  server_->count_work(reply, budget);
  // A server that had to be stopped names no line.
  last_line_ = reply.value("line", last_line_);
  if (!reply.contains("answer")) return std::nullopt;
  has_searched_ = has_searched_ || reply.value("moves", 0) > 0;
  listed_ = listed_ || reply.value("listed", false);
  return answer_from(reply["answer"]);
}

void RulesOracle::require_same(const Position& position, const Answer& first) {
  const std::optional<Answer> second = ask(position, asking_again);
  // Where many answers are right, the rules may pick any.
  if (!second || matching_.accepts(first, *second)) return;
  throw CannotCheck(fmt::format("{}: the rules answer differently twice: {}, and then {}", server_->place(game_line_),
                                excerpt(to_text(first)), excerpt(to_text(*second))));
}

Answer RulesOracle::answer(const Position& position, MoveBudget budget) {
  if (!answers_.contains(digest(position))) {
    if (budget <= usual_reach_of_rules && reach_.is_a_leap(position)) throw reference::OutOfReach{};
    // A large budget takes seconds to run out. Where a search has seen cause for doubt, a miniature tells sooner.
    const bool is_doubtful = budget > usual_reach_of_rules && reach_.is_past_a_failure(position, 0);
    const std::optional<Position> miniature =
        is_doubtful ? reach_.miniature_of(position, scale_of_a_miniature) : std::nullopt;
    if (miniature && !answer_within(*miniature, usual_reach_of_rules)) throw reference::OutOfReach{};
  }
  const std::optional<Answer> answer = answer_within(position, budget);
  if (!answer) throw reference::OutOfReach{};
  reach_.note_answer(position);
  return *answer;
}

std::optional<Answer> RulesOracle::answer_within(const Position& position, MoveBudget budget) {
  if (const auto known = answers_.find(digest(position)); known != answers_.end()) return known->second;
  if (reach_.is_past_a_failure(position, budget)) return std::nullopt;
  const double start = now();
  std::optional<Answer> answer = ask(position, budget_in_python(budget));
  if (!answer && is_tiny(inputs_.schema(), position)) answer = ask(position, showing_play);
  if (!answer && is_tiny(inputs_.schema(), position))
    throw CannotCheck(server_->place(last_line_) + ": the rules do not end, even on this small input");
  if (!answer) {
    reach_.note_failure(position, budget);
    return std::nullopt;
  }
  const bool dear = now() - start > dear_seconds;
  if (const auto objection =
          matching_.by == Matching::By::checker ? objection_to(umpire_, position, *answer) : std::nullopt) {
    throw CannotCheck(fmt::format("{}: the checker does not accept the rules' own answer, {}: {}",
                                  server_->place(game_line_), excerpt(printed_text(*answer)), *objection));
  }
  if (!dear && answers_.size() % answers_between_repeats == 0) require_same(position, *answer);
  const std::string text = printed_text(*answer);
  // What is kept is one line of words.
  if (dear && !kept_file_.empty() && text.size() < longest_kept_answer && free_answer(split(text)) == *answer &&
      server_->ask({{"ask", "sources_are_known"}}, asking_again).value("known", false)) {
    std::error_code ignored;
    std::filesystem::create_directories(kept_file_.parent_path(), ignored);
    // One short write, so that several runs may add at once. The last word shows that the line is whole.
    std::ofstream(kept_file_, std::ios::app) << fmt::format("\n{} {} .", digest(position), text);
  }
  words_in_memory_ += 1 + std::count(text.begin(), text.end(), ' ') + text.size() / sizeof(Answer);
  if (words_in_memory_ >= most_words_in_memory) {
    answers_.clear();
    words_in_memory_ = 0;
  }
  return answers_[digest(position)] = *answer;
}

void RulesOracle::vouch_for(const Position& position) {
  constexpr int most_repeats = 20;
  constexpr double seconds_for_repeats = 0.2;
  // A checker has needed no answer so far. It must accept that of the rules before it accuses a solver.
  if (matching_.by == Matching::By::checker) answer_within(position, usual_reach_of_rules);
  const auto known = answers_.find(digest(position));
  if (known == answers_.end()) return;
  server_->renew();
  require_same(position, known->second);
  const double end = now() + seconds_for_repeats;
  for (int repeats = 1; repeats < most_repeats && now() < end; ++repeats) require_same(position, known->second);
}

std::optional<Json> RulesOracle::play(const Position& position, std::size_t most_steps) {
  Json request = inputs_.request("play", position);
  request["steps"] = most_steps;
  Json reply = server_->ask(request, showing_play);
  return reply.contains("out_of_reach") ? std::nullopt : std::optional(std::move(reply));
}

std::optional<reference::Extremes> RulesOracle::extremes(const Position& position) {
  if (!has_searched_ || reach_.is_a_leap(position) || reach_.is_past_a_failure(position, quick_reach_of_rules))
    return std::nullopt;
  const Json reply = server_->ask(inputs_.request("extremes", position), budget_in_python(quick_reach_of_rules));
  if (!reply.contains("lead")) return std::nullopt;
  return {{reply["lead"], reply["least"], reply["greatest"], reply["states"]}};
}

void RulesOracle::keep_answers_in(const Path& store) {
  kept_file_ = store / "answers-v1" / (fingerprint_ + ".txt");
  std::ifstream file(kept_file_);
  for (std::string line; std::getline(file, line);) {
    const Words words = split(line);
    const std::optional<Wide> key =
        words.size() >= 2 && words.back() == "." ? parse_integer(words.front()) : std::nullopt;
    if (key) answers_.emplace(static_cast<std::uint64_t>(*key), free_answer({words.begin() + 1, words.end() - 1}));
  }
}

}  // namespace stonecheck
