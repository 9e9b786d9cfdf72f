#include <fmt/core.h>
#include <stonecheck/properties/core/dice.hpp>
#include <stonecheck/properties/core/probe.hpp>

namespace stonecheck {

bool applies(const Law& law, const Solver& solver) {
  if (!includes(law.games, solver.game)) return false;
  // Comparing the oracle with itself would be a check that cannot fail.
  if (law.basis == Basis::reference && solver.role == Role::oracle) return false;
  return law.needs == Question::answer || solver.extras.contains(law.needs);
}

Outcome Probe::check(const Law& law) {
  const Position& position = trial_.position;
  const bool one_answer = law.basis == Basis::reference || law.basis == Basis::theorem;
  if (solver_.cost(position) > (one_answer ? trial_.effort.one_answer : trial_.effort.every_law)) return {};
  if (!contains(law.domain, position)) return {};

  skipped_ = false;
  fault_.reset();
  calls_.clear();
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
      question == Question::refusal || question == Question::partner || contains(solver_.domain, position);
  if (!legal || (derived && solver_.cost(position) > 4 * trial_.effort.every_law)) {
    skipped_ = true;
    return {};
  }
  Reply reply = ask(solver_, question, position);
  if (record_calls_) calls_.push_back({question, position, reply});
  if (!reply.fault) return reply;
  fault_ = reply.fault;
  return {};
}

Wide Probe::solve(const Position& position) {
  const bool own = &position == &trial_.position;
  if (own && own_answer_) return *own_answer_;
  Wide answer = inquire(Question::answer, position).value;
  // No right answer is near this large, and the laws' own arithmetic must not overflow on a wrong one.
  constexpr Wide largest = Wide{1} << 110;
  if (answer > largest || answer < -largest) {
    fault_ = Fault{Kind::wrong_answer, to_string(answer)};
    answer = 0;
  }
  if (own && !skipped_ && !fault_) own_answer_ = answer;
  return answer;
}

Position Probe::negated(const Position& row) {
  return mapped(row, [](Wide coin) { return -coin; });
}

Wide Probe::margin(const Position& row) {
  if (game() == Game::coin_margin) return solve(row);
  if (game() == Game::coin_row) return 2 * solve(row) - sum_of(row.cells);
  return 2 * solve(negated(row)) + sum_of(row.cells);
}

bool Probe::reference_reaches() {
  if (reference_cost(game(), trial_.position) > trial_.effort.one_answer) skipped_ = true;
  return !skipped_;
}

Wide Probe::by_reference() {
  if (!reference_reaches()) return 0;
  if (!trial_.by_reference) trial_.by_reference = reference_answer(game(), trial_.position);
  return *trial_.by_reference;
}

Wide Probe::by_theorem() {
  if (!trial_.by_theorem) trial_.by_theorem = theorem_answer(game(), trial_.position);
  return *trial_.by_theorem;
}

std::size_t Probe::choose(std::size_t count) {
  if (!digest_) digest_ = digest(trial_.position);
  return mix(*digest_ + count) % count;
}

std::int64_t Probe::cell(Wide value) {
  if (fits_a_cell(value)) return static_cast<std::int64_t>(value);
  skipped_ = true;
  return 0;
}

Verdict Probe::expect(const Position& position, Wide answer) {
  const Wide actual = solve(position);
  return actual == answer ? held() : broken(answer_text(game(), answer), answer_text(game(), actual));
}

Verdict Probe::expect_margin(const Position& row, Wide low, Wide high) {
  const bool vii = game() == Game::stone_game_vii;
  const Wide sum = vii ? -sum_of(row.cells) : sum_of(row.cells);
  const Wide least = answer_from_margin(game(), low, sum);
  const Wide most = answer_from_margin(game(), high, sum);
  // Bounds that allow both true and false check nothing.
  if (info(game()).boolean && least != most) return skip();
  const Wide actual = vii ? solve(negated(row)) : solve(row);
  if (least <= actual && actual <= most) return held();
  return broken(least == most ? answer_text(game(), least) : fmt::format("from {} to {}", least, most),
                answer_text(game(), actual));
}

Outcome check_once(const Solver& solver, const Law& law, const Position& position) {
  Trial trial{position, {.every_law = 100 * reference_reach, .one_answer = 100 * reference_reach}};
  if (law.basis == Basis::reference && reference_cost(solver.game, position) > reference_reach) return {};
  return Probe(solver, trial, true).check(law);
}

}  // namespace stonecheck
