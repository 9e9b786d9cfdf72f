#pragma once

#include <stonecheck/properties/core/game.hpp>
#include <stonecheck/properties/support/errors.hpp>

#include <functional>
#include <map>
#include <memory>

namespace stonecheck {

struct Reply {
  Wide value = 0;
  Cells advice = {};  ///< For the questions that a number cannot answer.
  std::optional<Fault> fault = {};
  std::optional<Answer> other = {};  ///< A word or a tuple, in place of `value`.
  bool declined = false;             ///< From a search that is out of reach. The check is skipped.
};

Reply reply_of(Answer answer);
Answer answer_in(const Reply& reply);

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
  reference,  ///< Checked like any solver, but a failure means that nothing can be checked.
  oracle,     ///< The reference that the others are compared with.
  mutant,     ///< Wrong on purpose, and `verify` must notice.
  needle,     ///< Wrong on purpose, in a way that only the fuzzer is expected to notice.
};

using Ask = std::function<Reply(const Position&)>;

/// Reads a row, and hands it to `take` in pieces.
using RowSource = std::function<void(const std::function<void(Row)>& take)>;

/// The same for a matrix, row after row. A piece may end anywhere.
using MatrixSource = std::function<void(const std::function<void(Row, std::size_t columns)>& take)>;

struct SymbolicKernel;

/// The function of the user's in which a solver was made, and the name of its file. Empty for our own solvers.
struct Maker {
  std::string file;
  std::string function;
};

/// A function, a mutant or a child process.
struct Solver {
  std::string name;
  Game game{};
  Schema schema;  ///< Where it promises to be right. `add_game` narrows the game's own by it.
  Ask solve;
  std::map<Question, Ask> extras;
  /// Rough nanoseconds for one answer. Drivers use it to keep slow solvers to small positions.
  std::function<double(const Position&)> cost = [](const Position& at) { return 5 * static_cast<double>(at.size()); };
  Role role = Role::solver;
  std::string method;     ///< One line, for `list`.
  std::string hint = {};  ///< Of a mutant whose mistake is common: what to suggest to a solver that answers as it does.
  /// Optional: the answer for a row that is never held whole.
  std::function<Wide(const RowSource&, std::size_t threads)> streamed = {};
  std::shared_ptr<const SymbolicKernel> kernel = {};              ///< Optional: what `prove` runs.
  std::function<Wide(const MatrixSource&)> streamed_matrix = {};  ///< Like `streamed`.
  Maker maker = {};
  bool keeps_state = false;  ///< Its answers may depend on earlier calls, so a finding says which those must be.
  /// Makes it forget all calls so far. Only a solver in a child process can.
  std::function<void()> restart = [] {};
};

/// The same solver, which answers these positions first whenever it is restarted, as it is for `holds`.
Solver after_calls(Solver solver, Sequence earlier);

/// An exception from the solver comes back as a fault.
Reply ask(const Solver& solver, Question question, const Position& position);

/// Wraps a function from a position to an integer, a bool, a word or a tuple. Copies of the result share the one
/// function: a table that it holds must last from call to call, or its faults would never show.
template <class Function>
Ask answering(Function given) {
  return [shared = std::make_shared<Function>(std::move(given))](const Position& position) {
    Function& function = *shared;
    if constexpr (requires { static_cast<Wide>(function(position)); }) {
      return Reply{static_cast<Wide>(function(position))};
    } else {
      return reply_of(function(position));
    }
  };
}

inline bool is_reference(const Solver& solver) { return solver.role == Role::reference || solver.role == Role::oracle; }

inline bool is_wrong_on_purpose(const Solver& solver) {
  return solver.role == Role::mutant || solver.role == Role::needle;
}

/// "fusion" for "fusion@avx2". One fault usually shows in a whole family.
std::string family_of(std::string_view solver_name);

}  // namespace stonecheck
