#include "properties/programs/trusted/oracle.hpp"
#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <set>
#include <stonecheck/properties/support/errors.hpp>
#include <utility>
#include "properties/findings/json.hpp"
#include "properties/programs/rules/umpire.hpp"
#include "properties/schema/sizes.hpp"
#include "properties/support/clock.hpp"

namespace stonecheck {
namespace {

// What the solution may take under each budget.
constexpr double quick_seconds = 0.05;
constexpr double usual_seconds = 0.4;
constexpr double full_seconds = 10;
/// Around those at which a shift of 32 or 64 bits goes wrong.
constexpr std::array<std::int64_t, 14> sizes_of_a_ladder{14, 17, 20, 24, 29, 35, 42, 50, 60, 72, 86, 104, 125, 150};
/// While a number climbs the ladder, the list is cut to this. A grid then still has sides past the last step.
constexpr std::int64_t most_cells_of_a_ladder = 24'000;
constexpr std::size_t most_bytes_known = 64'000'000;

MoveBudget milliseconds_in(double seconds) { return static_cast<MoveBudget>(1000 * seconds); }

}  // namespace

TrustedOracle::TrustedOracle(TrustedSolution solution, Rules rules, const GameSpec& game, const Schema& limits,
                             Umpire checker)
    : solution_(std::move(solution)),
      rules_(std::move(rules)),
      schema_(limits),
      matching_(game.matching),
      is_boolean_(game.boolean),
      checker_(std::move(checker)),
      reach_(limits) {}

double TrustedOracle::own_clock() const { return now() - solution_.seconds_starting(); }

void TrustedOracle::get_ready() {
  if (std::exchange(is_ready_, true)) return;
  solution_.build();
  // The first answer also starts its process.
  const Position smallest = simplest_member(schema_).value();
  for (int turn = 0; turn < 2 && is_tiny(schema_, smallest); ++turn) {
    const double start = now();
    within(smallest, full_seconds, true);
    setup_seconds_ = now() - start;
  }
}

// One that has shown that it answers the largest inputs is given the time for them.
double TrustedOracle::seconds_for(MoveBudget budget) const {
  if (budget > usual_reach_of_rules) return full_seconds * std::max(1.0, static_cast<double>(budget) / full_reach);
  const double enough = 2 * slowest_answer_;
  return 2 * setup_seconds_ + (budget > quick_reach_of_rules ? std::max(usual_seconds, enough)
                                                             : std::clamp(enough, quick_seconds, usual_seconds));
}

Answer TrustedOracle::answer(const Position& position, MoveBudget budget) {
  if (bytes_known_ > most_bytes_known) {
    known_.clear();
    bytes_known_ = 0;
  }
  const auto found = known_.find(digest(position));
  const bool is_known = found != known_.end();
  if (is_known && (found->second.is_by_the_rules || budget <= found->second.tried_on_the_rules))
    return found->second.answer;
  // The rules may take seconds to run out of a large budget, so they get one only if the solution has no answer.
  std::optional<Answer> right = rules_ ? rules_(position, std::min(budget, usual_reach_of_rules)) : std::nullopt;
  std::optional<Answer> own = is_known ? std::optional(found->second.answer) : std::nullopt;
  if (!own && (!right || is_ready_))
    own = by_the_solution(position, right ? std::min(budget, quick_reach_of_rules) : budget, right.has_value());
  if (own) require_agreement(position, right, *own, budget);
  if (!right && !own && rules_ && budget > usual_reach_of_rules) right = rules_(position, budget);
  if (!right && !own) throw reference::OutOfReach{};
  const Answer& answer = right ? *right : *own;
  bytes_known_ += sizeof(Known) * (1 + split(printed_text(answer)).size()) + answer.word.size();
  return (known_[digest(position)] = {answer, right.has_value(), budget}).answer;
}

void TrustedOracle::look_ahead(Sequence cases, MoveBudget budget) {
  if (cases.size() < 2) return;
  const double seconds = seconds_for(std::min(budget, usual_reach_of_rules));
  std::erase_if(cases, [&, seen = std::set<std::uint64_t>()](const Position& position) mutable {
    return known_.contains(digest(position)) || !seen.insert(digest(position)).second ||
           reach_.is_past_a_failure(position, 0);
  });
  solution_.look_ahead(cases, seconds);
}

std::optional<Answer> TrustedOracle::by_the_solution(const Position& position, MoveBudget budget, bool must_not_fail) {
  const double seconds = is_tiny(schema_, position) ? full_seconds : seconds_for(budget);
  const bool is_a_long_wait = budget > usual_reach_of_rules;
  get_ready();
  if (is_a_long_wait && (has_been_too_slow_ || reach_.is_a_leap(position)) &&
      !miniatures_promise_an_answer(position, seconds))
    return std::nullopt;
  const double start = own_clock();
  std::optional<Answer> answer = within(position, seconds, must_not_fail || is_tiny(schema_, position));
  const double taken = own_clock() - start;
  if (!answer || !is_believable(position, taken)) return std::nullopt;
  if (is_a_long_wait) slowest_answer_ = std::max(slowest_answer_, taken);
  return answer;
}

/// A brute force that counts to `1 << n` is slow when n is 30, and at once gives nonsense when it is 31. So an answer
/// at a new size counts only if smaller versions of the same input do not take far longer.
bool TrustedOracle::is_believable(const Position& position, double seconds_taken) {
  Cells sizes{std::ssize(position.cells)};
  sizes.insert(sizes.end(), position.parameters.begin(), position.parameters.end());
  believed_sizes_.resize(sizes.size());
  const auto cut_to = [&](std::int64_t cells) {
    return start_of(schema_, position, (static_cast<double>(cells) + 0.5) / static_cast<double>(sizes[0]));
  };
  for (std::size_t at = 0; at < sizes.size(); ++at) {
    if (sizes[at] <= believed_sizes_[at] || believed_sizes_[at] >= sizes_of_a_ladder.back()) continue;
    if (at == 0) {
      if (!grows_steadily(cut_to, sizes[0], seconds_taken)) return false;
      continue;
    }
    Position lowered = sizes[0] > most_cells_of_a_ladder ? cut_to(most_cells_of_a_ladder).value_or(position) : position;
    const auto lowered_to = [&](std::int64_t size) {
      lowered.parameters[at - 1] = size;
      return fit(schema_, lowered);
    };
    if (!grows_steadily(lowered_to, sizes[at], seconds_taken)) return false;
  }
  for (std::size_t at = 0; at < sizes.size(); ++at) believed_sizes_[at] = std::max(believed_sizes_[at], sizes[at]);
  return true;
}

bool TrustedOracle::grows_steadily(const std::function<std::optional<Position>(std::int64_t)>& lowered_to,
                                   std::int64_t size, double seconds_taken) {
  constexpr double far_longer = 3;
  // The first step shows what the input's other sizes cost.
  std::optional<double> first;
  for (const std::int64_t step : sizes_of_a_ladder) {
    const std::optional<Position> smaller = step < size ? lowered_to(step) : std::nullopt;
    if (!smaller) continue;
    const double part = static_cast<double>(step) / static_cast<double>(size);
    const double expected = first ? *first + part * seconds_taken : seconds_taken;
    const double seconds = quick_seconds + 2 * setup_seconds_ + far_longer * expected;
    const double start = own_clock();
    if (!within(*smaller, seconds, false) && reach_.is_past_a_failure(*smaller, milliseconds_in(seconds))) return false;
    if (!first) first = own_clock() - start;
  }
  return true;
}

std::optional<Answer> TrustedOracle::within(const Position& position, double seconds, bool must_not_fail) {
  if (reach_.is_past_a_failure(position, milliseconds_in(seconds))) return std::nullopt;
  const Reply reply = solution_.answer(position, seconds, false);
  if (!reply.fault) reach_.note_answer(position);
  if (!reply.fault) return reply.declined ? std::nullopt : std::optional(answer_in(reply));
  const bool is_too_much = reply.fault->kind == Kind::timeout || reply.fault->kind == Kind::memory;
  if (is_too_much ? is_tiny(schema_, position) : must_not_fail) {
    const std::string input = is_too_much ? "" : solution_.input_for(position);
    blame(position, "fails",
          reply.fault->detail +
              (input.empty() ? "" : "\nBy the limits, its input was " + excerpt(json_line(input), 200)));
  }
  // A brute force may well have small arrays, or numbers that overflow. Such a case is past its reach too.
  const Wide size = Wide{total_cells(position)} + weight(position.parameters);
  if (is_too_much) {
    has_been_too_slow_ = true;
    reach_.note_failure(position, reply.fault->kind == Kind::memory ? UINT64_MAX : milliseconds_in(seconds));
  } else if (failure_.empty() || size < size_of_the_failure_) {
    failure_ = fmt::format("{} fails on {}, with {}", solution_.name, excerpt(compact_text(schema_, position), 100),
                           excerpt(reply.fault->detail, 200));
    size_of_the_failure_ = size;
  }
  return std::nullopt;
}

/// A slow solution would take the whole budget to fail. Ever larger copies of the position tell that in a part of it,
/// since work grows at least in proportion to size, and no more slowly than it has so far.
bool TrustedOracle::miniatures_promise_an_answer(const Position& position, double seconds) {
  constexpr std::int64_t growth = 4;
  double last = 0;
  for (std::int64_t scale = growth * growth * growth; scale > 1; scale /= growth) {
    const std::optional<Position> miniature = reach_.miniature_of(position, scale);
    if (!miniature) continue;
    const double start = own_clock();
    if (!within(*miniature, 2 * setup_seconds_ + seconds / static_cast<double>(scale), false)) return false;
    const double taken = own_clock() - start;
    if (last > quick_seconds && taken * taken / last > seconds) return false;
    last = taken;
  }
  return true;
}

std::string TrustedOracle::text_of(const Answer& answer) const {
  return is_boolean_ ? (answer.number != 0 ? "true" : "false") : excerpt(to_text(answer), 100);
}

void TrustedOracle::blame(const Position& position, const std::string& what, const std::string& cause) const {
  throw OracleFault(fmt::format("{}{} {} on {}: {}", solution_.file.empty() ? "" : "the trusted solution ",
                                solution_.name, what, excerpt(compact_text(schema_, position), 200), cause));
}

void TrustedOracle::require_agreement(const Position& position, const std::optional<Answer>& right, const Answer& own,
                                      MoveBudget budget) const {
  if (const auto objection = checker_ ? objection_to(checker_, position, own, budget) : std::nullopt)
    blame(position, "contradicts the checker", fmt::format("it gives {}, but {}", text_of(own), *objection));
  if (right && !matching_.accepts(*right, own))
    blame(position, "contradicts the rules",
          fmt::format("it gives {}, and they give {}", text_of(own), text_of(*right)));
}

void TrustedOracle::vouch_for(const Position& position) {
  if (!known_.contains(digest(position)) || !rests_on_the_solution(position)) return;
  const Answer first = known_.at(digest(position)).answer;
  const Reply again = solution_.answer(position, std::max(full_seconds, 2 * slowest_answer_), true);
  if (again.fault) blame(position, "fails in a new process", again.fault->detail);
  if (again.declined || matching_.accepts(first, answer_in(again))) return;
  blame(position, "answers differently twice",
        fmt::format("{}, and then {} in a new process", text_of(first), text_of(answer_in(again))));
}

bool TrustedOracle::rests_on_the_solution(const Position& position) const {
  const auto found = known_.find(digest(position));
  return found != known_.end() ? !found->second.is_by_the_rules : !rules_;
}

void add_trusted_solution(TrustedSolution solution, TrustedOracle::Rules rules, const Schema& limits, GameSpec& game,
                          Oracle& oracle) {
  game.reference = rules ? "the rules, or past their reach of " + solution.name : solution.name;
  const auto trusted =
      std::make_shared<TrustedOracle>(std::move(solution), std::move(rules), game, limits, oracle.umpire);
  oracle.trusted = trusted;
  // A referee needs no answers. The solution is then only one more file for a package.
  if (game.matching.by == Matching::By::referee) return;
  game.rules.answer = [trusted](const Position& position, Method, MoveBudget budget) {
    return trusted->answer(position, budget);
  };
  oracle.vouch_for = [trusted, for_the_rules = oracle.vouch_for](const Position& position) {
    for_the_rules(position);
    trusted->vouch_for(position);
  };
}

}  // namespace stonecheck
