#include "properties/programs/rules/umpire.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <unordered_map>
#include "properties/programs/problem_output.hpp"

namespace stonecheck {
namespace {

/// Most answers are short, so few words go with the request. A longer answer gets ever more at once.
constexpr std::size_t first_words = 16;
constexpr std::size_t most_remembered_rulings = 100'000;
/// A referee makes no moves, and a long dialogue is no sign that it will not end.
constexpr MoveBudget least_reach_of_a_referee = full_reach / 8;

Words taken_from(Dialogue& dialogue, std::size_t count) {
  const auto end = dialogue.unread.begin() + static_cast<std::ptrdiff_t>(count);
  Words words(dialogue.unread.begin(), end);
  dialogue.unread.erase(dialogue.unread.begin(), end);
  return words;
}

class RulesUmpire {
 public:
  RulesUmpire(std::shared_ptr<RulesServer> server, const Schema& schema, bool is_a_referee)
      : server_(std::move(server)), inputs_(schema), is_a_referee_(is_a_referee) {}

  Ruling rule_on(const Position& position, Dialogue& dialogue, MoveBudget reach) {
    if (is_a_referee_) return ask(position, dialogue, std::max(reach, least_reach_of_a_referee));
    // A checker that meets the same words again reads just those, and says the same.
    const auto known = accepted_.find(digest(position));
    if (known != accepted_.end() && known->second.size() <= dialogue.unread.size() &&
        std::equal(known->second.begin(), known->second.end(), dialogue.unread.begin()))
      return {.words = taken_from(dialogue, known->second.size())};
    Ruling ruling = ask(position, dialogue, reach);
    if (accepted_.size() >= most_remembered_rulings) accepted_.clear();
    if (ruling.is == Ruling::Is::accepted && ruling.words.size() <= first_words)
      accepted_[digest(position)] = ruling.words;
    return ruling;
  }

 private:
  Ruling ask(const Position& position, Dialogue& dialogue, MoveBudget reach) {
    std::size_t sent = 0;
    const auto next_words = [&] {
      const auto begin = dialogue.unread.begin() + static_cast<std::ptrdiff_t>(sent);
      const std::size_t count = std::min(dialogue.unread.size() - sent, std::max(sent, first_words));
      sent += count;
      return Words(begin, begin + static_cast<std::ptrdiff_t>(count));
    };
    Json request = inputs_.request("rule", position);
    request["words"] = next_words();
    if (is_a_referee_) request["choices"] = position.list(inputs_.schema().fields.back().slot);
    const Json reply = server_->ask(request, budget_in_python(reach), [&](const Json& message) -> Json {
      dialogue.say(message["says"]);
      if (sent == dialogue.unread.size()) dialogue.listen();
      return {{"words", next_words()}};
    });
    server_->count_work(reply, budget_in_python(reach));
    if (!reply.contains("accepted")) return {Ruling::Is::out_of_reach};
    dialogue.say(reply["says"]);
    Ruling::Is is = reply.value("unreadable", false) ? Ruling::Is::unreadable : Ruling::Is::rejected;
    if (reply["accepted"]) is = Ruling::Is::accepted;
    return {is, taken_from(dialogue, reply["words_read"]), reply.value("cause", "")};
  }

  std::shared_ptr<RulesServer> server_;
  RulesInputs inputs_;
  bool is_a_referee_;
  std::unordered_map<std::uint64_t, Words> accepted_;
};

}  // namespace

Umpire umpire_of(const std::shared_ptr<RulesServer>& server, const Schema& schema, bool is_a_referee) {
  return [umpire = std::make_shared<RulesUmpire>(server, schema, is_a_referee), schema, is_a_referee](
             const Position& position, Dialogue& dialogue, MoveBudget reach) {
    try {
      return umpire->rule_on(position, dialogue, reach);
    } catch (const CannotCheck& error) {
      throw CannotCheck(fmt::format("the {} fails on {}: {}", is_a_referee ? "referee" : "checker",
                                    compact_text(schema, position), error.what()));
    }
  };
}

std::optional<std::string> objection_to(const Umpire& checker, const Position& position, const Answer& answer,
                                        MoveBudget reach) {
  const Words words = split(printed_text(answer));
  Dialogue dialogue{{words.begin(), words.end()}};
  const Ruling ruling = checker(position, dialogue, reach);
  if (ruling.is == Ruling::Is::out_of_reach) return std::nullopt;
  if (ruling.is != Ruling::Is::accepted) return ruling.cause.empty() ? "it returns false" : ruling.cause;
  if (dialogue.unread.empty()) return std::nullopt;
  return fmt::format("it leaves '{}' unread", excerpt(dialogue.unread.front()));
}

}  // namespace stonecheck
