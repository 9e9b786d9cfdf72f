#pragma once

#include <stonecheck/properties/core/game.hpp>

#include <functional>
#include <map>

namespace stonecheck {

enum class Kind { wrong_answer, timeout, memory, crash, bad_output, flaky };

std::string_view kind_name(Kind kind);
Kind kind_named(std::string_view name);

/// Why a solver gave no answer.
struct Fault {
  Kind kind = Kind::crash;
  std::string detail;
};

struct Reply {
  Wide value = 0;
  Cells advice;  ///< For the questions that a number cannot answer.
  std::optional<Fault> fault;
};

/// What a law may ask. Every solver gives the answer; the rest are optional.
enum class Question {
  answer,
  partner,  ///< value: the same method's answer in the partner game.
  line,     ///< advice: 0 for each move from the left, 1 for each from the right.
  half,     ///< value: 0 to take the even-indexed piles, 1 the odd-indexed.
  move,     ///< advice: a heap and how many to take, or nothing.
  saddle,   ///< advice: a row and a column, or nothing.
  refusal,  ///< value: 1 if the position, which may be illegal, is refused.
};

enum class Role {
  solver,
  reference,  ///< Judged like any solver, but a failure means that nothing can be checked.
  oracle,     ///< The reference that the others are compared with.
  mutant,     ///< Wrong on purpose, and `verify` must notice.
  needle,     ///< Wrong on purpose, in a way that only the fuzzer is expected to notice.
};

using Ask = std::function<Reply(const Position&)>;

/// A function, a mutant or a child process.
struct Solver {
  std::string name;
  Game game{};
  Domain domain;  ///< Where it promises to be right.
  Ask solve;
  std::map<Question, Ask> extras;
  /// Rough nanoseconds for one answer. Drivers use it to keep slow solvers to small positions.
  std::function<double(const Position&)> cost = [](const Position& at) { return 5 * static_cast<double>(at.size()); };
  Role role = Role::solver;
  std::string method;  ///< One line, for `list`.
};

/// An exception from the solver comes back as a fault.
Reply ask(const Solver& solver, Question question, const Position& position);

/// Wraps a function from a position to an integer or a bool.
template <class Function>
Ask answering(Function function) {
  return [function](const Position& position) mutable { return Reply{static_cast<Wide>(function(position))}; };
}

inline bool is_reference(const Solver& solver) { return solver.role == Role::reference || solver.role == Role::oracle; }

/// "fusion" for "fusion@avx2". One fault usually shows in a whole family.
std::string family_of(std::string_view solver_name);

}  // namespace stonecheck
