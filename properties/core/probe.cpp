#include <stonecheck/properties/core/game_spec.hpp>
#include <stonecheck/properties/core/probe.hpp>
#include <stonecheck/properties/support/dice.hpp>
#include "properties/core/agreement.hpp"
#include "properties/core/oracle.hpp"
#include "properties/support/text.hpp"

#include <algorithm>

namespace stonecheck {
namespace {

/// A derived position may be a little dearer than the one that it comes from.
constexpr double derived_allowance = 4;

/// No right answer is near this large, and the laws' own arithmetic must not overflow on a wrong one.
constexpr Wide largest_answer = Wide{1} << 110;

constexpr Effort full_effort{.every_law = 100 * reference_reach,
                             .one_answer = 100 * reference_reach,
                             .memoised = full_reach,
                             .big_integers = full_reach / 8,
                             .game_tree = full_reach / 8};

/// The answer of a solver that is a search, if that very search was made of the trial's position.
std::optional<Answer> known_answer(const Solver& solver, const Trial& trial) {
  const auto* own = is_reference(solver) ? solver.solve.target<SearchOfTheRules>() : nullptr;
  if (own == nullptr || own->game != solver.game) return std::nullopt;
  return trial.searched.at(static_cast<std::size_t>(own->method)).answer;
}

}  // namespace

bool belongs_to(const Law& law, Game game) { return has(law.games, game); }

bool applies(const Law& law, const Solver& solver) {
  if (!belongs_to(law, solver.game)) return false;
  // Comparing a reference with itself would be a check that cannot fail.
  if (law.basis == Basis::reference && is_reference(solver)) {
    if (law.compares_with.empty() ? solver.role == Role::oracle : solver.name == law.compares_with) return false;
  }
  return law.needs == Question::answer || solver.extras.contains(law.needs);
}

MoveBudget Effort::budget_for(Method method) const {
  if (method != Method::memoised) return method == Method::game_tree ? game_tree : big_integers;
  return memoised.value_or(static_cast<MoveBudget>(std::min(one_answer / nanoseconds_a_move, 1e18)));
}

Outcome Probe::check(const Law& law) {
  const Position& position = trial_.position;
  const bool one_answer = law.basis == Basis::reference || law.basis == Basis::theorem;
  if (!own_cost_) own_cost_ = solver_.cost(position);
  if (*own_cost_ > (one_answer ? trial_.effort.one_answer : trial_.effort.every_law)) return {};
  if (!contains(law.domain, position.cells)) return {};

  skipped_ = false;
  fault_.reset();
  calls_.clear();
  // Each law then makes the same calls when it is run alone.
  if (solver_.keeps_state) own_reply_.reset();
  counts_drawn_.clear();
  Verdict verdict = law.check(position, *this);
  if (fault_) return {true, Failure{fault_->kind, "an answer", fault_->detail, calls_}};
  if (skipped_ || verdict.status == Verdict::Status::skipped) return {};
  if (verdict.status == Verdict::Status::held) return {true};
  return {true, Failure{Kind::wrong_answer, std::move(verdict.expected), std::move(verdict.actual), calls_}};
}

Reply Probe::inquire(Question question, const Position& position) {
  if (skipped_ || fault_) return {};
  const bool derived = &position != &trial_.position;
  const bool legal =
      question == Question::refusal || question == Question::partner || contains(solver_.schema, position);
  if (!legal || (derived && solver_.cost(position) > derived_allowance * trial_.effort.every_law)) {
    skipped_ = true;
    return {};
  }
  const std::optional<Answer> known =
      derived || question != Question::answer ? std::nullopt : known_answer(solver_, trial_);
  Reply reply = known ? reply_of(*known) : ask(solver_, question, position);
  if (record_calls_) calls_.push_back({question, position, reply});
  skipped_ = reply.declined;
  fault_ = reply.fault;
  if (fault_) reply = {};
  return reply;
}

const Reply& Probe::answer_to(const Position& position) {
  const bool own = &position == &trial_.position;
  if (own && own_reply_) return *own_reply_;
  last_reply_ = inquire(Question::answer, position);
  if (last_reply_.value > largest_answer || last_reply_.value < -largest_answer) {
    fault_ = Fault{Kind::wrong_answer, to_string(last_reply_.value)};
    last_reply_ = {};
  }
  if (own && !skipped_ && !fault_) own_reply_ = last_reply_;
  return last_reply_;
}

Answer Probe::answer(const Position& position) { return answer_in(answer_to(position)); }

Wide Probe::solve(const Position& position) {
  const Reply& reply = answer_to(position);
  return reply.other ? number_in(*reply.other) : reply.value;
}

Wide Probe::number_in(const Answer& answer) {
  skipped_ = skipped_ || !answer.is_number();
  return answer.number;
}

const Answer& Probe::unknown() {
  static const Answer zero;
  skipped_ = true;
  return zero;
}

const Answer& Probe::by_search(Method method) {
  SearchOutcome& searched = trial_.searched.at(static_cast<std::size_t>(method));
  const MoveBudget budget = trial_.effort.budget_for(method);
  if (!searched.answer && searched.spent_in_vain < budget) {
    searched = {search(game(), trial_.position, method, budget), budget};
  }
  return searched.answer ? *searched.answer : unknown();
}

const Answer& Probe::theorem() {
  if (!spec_of(game()).theorem) return by_search(Method::memoised);
  if (!trial_.theorem) trial_.theorem = quick_truth(game(), trial_.position);
  if (!trial_.theorem) return unknown();
  return *trial_.theorem;
}

Wide Probe::by_theorem() { return number_in(theorem()); }

bool Probe::reference_reaches() {
  by_search(Method::memoised);
  return !skipped_;
}

std::size_t Probe::choose(std::size_t count) {
  if (!digest_) digest_ = digest(trial_.position);
  // Stored findings depend on a law's first draw of each count, so only later draws of that count are mixed further.
  std::uint64_t word = mix(*digest_ + count);
  for (const std::size_t earlier : counts_drawn_) word = earlier == count ? mix(word) : word;
  counts_drawn_.push_back(count);
  return word % count;
}

std::int64_t Probe::cell(Wide value) {
  if (fits_a_cell(value)) return static_cast<std::int64_t>(value);
  skipped_ = true;
  return 0;
}

Verdict Probe::expect(const Position& position, Wide answer) {
  const Reply& reply = answer_to(position);
  if ((!reply.other && reply.value == answer) || accepts(game(), answer, answer_in(reply))) return held();
  return skipped_ ? skip() : broken(answer_text(game(), answer), answer_text(game(), answer_in(reply)));
}

Verdict Probe::expect(const Position& position, const Answer& answer) {
  if (answer.is_number()) return expect(position, answer.number);
  const Reply& reply = answer_to(position);
  return accepts(game(), answer, answer_in(reply))
             ? held()
             : broken(answer_text(game(), answer), answer_text(game(), answer_in(reply)));
}

Outcome check_once(const Solver& solver, const Law& law, const Position& position) {
  Trial trial{position, full_effort};
  solver.restart();
  return Probe(solver, trial, true).check(law);
}

}  // namespace stonecheck
