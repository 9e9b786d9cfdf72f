#pragma once

// A board game, from your own type with its literal rules. docs/how-to/board-games.md is the manual.
//
//   struct Board {
//     std::vector<int> moves() const;  // Any range of integers; empty when the game is over.
//     Board after(int move) const;     // The other player is then to move.
//     int result() const;              // Once it is over: the score of the player to move.
//     std::uint64_t key() const;       // Or any hashable value. Equal keys mean equal futures.
//   };
//   inline const auto four = stonecheck::add_board_game("my-connect-four", Board{}, {.played = {26, 42}});
//
// It may also have `bool moves_again(int move) const`, and an `operator<<`.

#include <stonecheck/properties/core/game_spec.hpp>
#include <stonecheck/properties/schema/board.hpp>
#include <stonecheck/properties/subject.hpp>
#include <stonecheck/reference/minimax.hpp>

#include <boost/container_hash/hash.hpp>
#include <sstream>

namespace stonecheck {

/// Turns each move into its image, as `6 - column` mirrors Connect Four.
using Symmetry = std::function<std::int64_t(std::int64_t move)>;

struct BoardOptions {
  Interval played{0, INT64_MAX};  ///< The fewest and the most moves that a position has.
  bool finished = true;           ///< Whether your solver is asked about games that are over.
  std::vector<Symmetry> symmetries = {};
  std::string separator = " ";  ///< Between two moves, where a position is shown.
};

/// What the templates below are made of.
namespace boards {

/// A move of a board takes about as long as this many of a game on numbers, in which budgets are counted.
inline constexpr MoveBudget cost_of_a_move = 8;

/// The value for the player to move, with or without the use of keys. Throws reference::OutOfReach.
using Search = std::function<Wide(const Position&, bool uses_keys, MoveBudget moves)>;

GameSpec spec_of_boards(std::string name, std::shared_ptr<const AnyBoard> start, Search search,
                        const BoardOptions& options);

/// The game in which only the sign of a value counts. It is added when it is first asked for.
Game game_of_the_winner(Game game);

/// A solver that keeps state between calls.
Solver engine_of(Game game, std::string name, Ask solve, Maker maker);

/// The same for one that replies with a move. A move is right if it keeps the position's value.
Solver engine_of_moves(Game game, std::string name, Ask choose, Maker maker);

template <class Board>
using MoveOf = std::decay_t<decltype(*std::begin(std::declval<decltype(std::declval<const Board&>().moves())&>()))>;

template <class Board>
bool moves_again(const Board& board, MoveOf<Board> move) {
  if constexpr (requires { board.moves_again(move); }) {
    return board.moves_again(move);
  } else {
    // To pass over such a method would be to search another game, and accuse a right engine.
    static_assert(
        !requires(Board & changed) { changed.moves_again(move); } && !requires { &Board::moves_again; },
        "declare it as: bool moves_again(int move) const");
    return false;
  }
}

/// So that a mistake gets one line that says what to write.
template <class Board>
constexpr bool is_a_board() {
  if constexpr (!requires(const Board& board) { board.moves(); }) {
    static_assert(sizeof(Board) == 0, "a board needs a public method: std::vector<int> moves() const");
  } else if constexpr (!requires(const Board& board, MoveOf<Board> move) { board.after(move); }) {
    static_assert(sizeof(Board) == 0, "a board needs a public method: Board after(int move) const");
  } else if constexpr (!requires(const Board& board) {
                         requires !std::is_floating_point_v<std::decay_t<decltype(board.result())>>;
                       }) {
    static_assert(sizeof(Board) == 0, "a board needs a public method that gives an integer: int result() const");
  } else if constexpr (!requires(const Board& board) { board.key() == board.key(); }) {
    static_assert(
        sizeof(Board) == 0,
        "a board needs a public method: std::uint64_t key() const. A string, a tuple or an array will do too");
  } else {
    return true;
  }
  return false;
}

template <class Board>
Board board_after(const Board& start, Row moves) {
  return moves.empty() ? start
                       : board_after<Board>(start.after(static_cast<MoveOf<Board>>(moves[0])), moves.subspan(1));
}

template <class Value>
struct Key {
  Value value;

  [[nodiscard]] std::size_t hash() const {
    if constexpr (requires { std::hash<Value>()(value); }) {
      return std::hash<Value>()(value);
    } else if constexpr (
        requires { boost::hash_value(value); } || requires { hash_value(value); }) {
      return boost::hash<Value>()(value);
    } else {
      static_assert(sizeof(Value) == 0, "key() gives a type that has no std::hash: add one, or return a std::tuple");
      return 0;
    }
  }
  bool operator==(const Key& other) const { return value == other.value; }
};

/// The board as a rule set of the one search: see reference/rule_set.hpp.
template <class Board>
struct RulesOf {
  template <class Number>
  struct In {
    using State = Board;

    static auto key(const Board& board) { return Key<std::decay_t<decltype(board.key())>>{board.key()}; }
    static Number end(const Board& board) { return Number(static_cast<Wide>(board.result())); }
    static void moves(const Board& board, auto play) {
      for (const auto move : board.moves())
        play(0, board.after(move), moves_again(board, move) ? reference::Turn::kept : reference::Turn::passes);
    }
  };
  using Checked = In<reference::Checked128>;
};

/// Alpha-beta with no memory, which shows up a key that is wrong.
template <class Board>
Wide value_without_keys(const Board& board, Wide alpha, Wide beta, MoveBudget& moves_left) {
  std::optional<Wide> best;
  for (const auto move : board.moves()) {
    if (moves_left-- == 0) throw reference::OutOfReach{};
    const Wide value = moves_again(board, move)
                           ? value_without_keys<Board>(board.after(move), alpha, beta, moves_left)
                           : -value_without_keys<Board>(board.after(move), -beta, -alpha, moves_left);
    best = std::max(best.value_or(value), value);
    alpha = std::max(alpha, value);
    if (alpha >= beta) break;
  }
  return best ? *best : static_cast<Wide>(board.result());
}

template <class Board>
class Searches {
 public:
  explicit Searches(Board start) : start_(std::move(start)) {}

  Wide operator()(const Position& position, bool uses_keys, MoveBudget moves) {
    constexpr Wide infinity = Wide{1} << 100U;
    const Board board = board_after(start_, position.cells);
    if (!uses_keys) return value_without_keys(board, -infinity, infinity, moves);
    if (!whole_game_) search_the_whole_game();
    return (*whole_game_ ? (*whole_game_)->outcome(board) : Minimax(rules, moves).outcome(board)).lead();
  }

 private:
  using Minimax = reference::Minimax<typename RulesOf<Board>::Checked>;
  static constexpr typename RulesOf<Board>::Checked rules{};

  /// A small game is searched once and for all.
  void search_the_whole_game() {
    constexpr MoveBudget moves_of_a_small_game = 100'000;
    const auto search = std::make_shared<Minimax>(rules, moves_of_a_small_game);
    try {
      search->outcome(start_);
      whole_game_ = search;
    } catch (const reference::OutOfReach&) {
      whole_game_ = nullptr;
    }
  }

  Board start_;
  std::optional<std::shared_ptr<Minimax>> whole_game_;
};

template <class Board>
class Erased : public AnyBoard {
 public:
  explicit Erased(Board board) : board_(std::move(board)) {}

  [[nodiscard]] Cells moves() const override {
    Cells all;
    for (const auto move : board_.moves()) all.push_back(static_cast<std::int64_t>(move));
    return all;
  }
  [[nodiscard]] std::unique_ptr<AnyBoard> after(std::int64_t move) const override {
    return std::make_unique<Erased>(board_.after(static_cast<MoveOf<Board>>(move)));
  }
  [[nodiscard]] Wide result() const override { return static_cast<Wide>(board_.result()); }
  [[nodiscard]] bool moves_again(std::int64_t move) const override {
    return boards::moves_again(board_, static_cast<MoveOf<Board>>(move));
  }
  [[nodiscard]] std::string picture() const override {
    std::ostringstream text;
    if constexpr (requires { text << board_; }) text << board_;
    return text.str();
  }

  [[nodiscard]] std::vector<Cells> lines_to_all(std::size_t most) const override {
    using Rules = typename RulesOf<Board>::Checked;
    reference::StateTable<decltype(Rules::key(board_)), bool> seen;
    std::deque<Board> found{board_};
    std::vector<Cells> lines(1);
    for (std::size_t at = 0; at < lines.size() && lines.size() <= most; ++at) {
      for (const auto move : found[at].moves()) {
        const Board next = found[at].after(move);
        if (!seen.find_or_add(Rules::key(next)).second) continue;
        found.push_back(next);
        lines.push_back(lines[at]);
        lines.back().push_back(static_cast<std::int64_t>(move));
      }
    }
    return lines.size() <= most ? lines : std::vector<Cells>{};
  }

 private:
  Board board_;
};

}  // namespace boards

/// For a game that needs more than `add_board_game` takes, such as examples or laws: complete the spec, and add that.
template <class Board>
GameSpec board_game(const std::string& name, const Board& start, const BoardOptions& options = {}) {
  if constexpr (boards::is_a_board<Board>()) {
    return boards::spec_of_boards(name, std::make_shared<boards::Erased<Board>>(start), boards::Searches<Board>(start),
                                  options);
  } else {
    return {};
  }
}

/// Makes solvers of your engine. It may take the board, the moves that led to it as a std::vector<int>, or both in that
/// order. Leave out the last two arguments: they let `replay --as-gtest` find the solver again.
template <class Board>
struct BoardGame {
  Game game;
  Board start;

  /// For an engine that returns the score of the player to move.
  template <class Engine>
  Solver subject(const std::string& name, Engine engine, const char* file = __builtin_FILE(),
                 const char* caller = __builtin_FUNCTION()) const {
    return boards::engine_of(game, name, asking(engine), {file, caller});
  }

  /// For one that returns only who wins: above 0 if the player to move does, and 0 for a draw.
  template <class Engine>
  Solver winner_subject(const std::string& name, Engine engine, const char* file = __builtin_FILE(),
                        const char* caller = __builtin_FUNCTION()) const {
    const auto sign = [ask = asking(engine)](const Position& at) { return std::clamp<Wide>(ask(at).value, -1, 1); };
    return boards::engine_of(boards::game_of_the_winner(game), name, answering(sign), {file, caller});
  }

  /// For one that returns a best move.
  template <class Engine>
  Solver move_subject(const std::string& name, Engine engine, const char* file = __builtin_FILE(),
                      const char* caller = __builtin_FUNCTION()) const {
    return boards::engine_of_moves(game, name, asking(engine), {file, caller});
  }

  [[nodiscard]] Board board_at(const Position& position) const { return boards::board_after(start, position.cells); }

 private:
  template <class Engine>
  Ask asking(Engine engine) const {
    return answering([own = *this, engine](const Position& position) mutable {
      Board board = own.board_at(position);
      std::vector<int> moves(position.cells.begin(), position.cells.end());
      if constexpr (std::is_invocable_v<Engine&, Board&>) {
        return engine(board);
      } else if constexpr (std::is_invocable_v<Engine&, std::vector<int>&>) {
        return engine(moves);
      } else {
        static_assert(std::is_invocable_v<Engine&, Board&, std::vector<int>&>,
                      "an engine takes the board, its moves as a std::vector<int>, or both; give it anything else, "
                      "such as a depth, in a lambda");
        return engine(board, moves);
      }
    });
  }
};

/// Throws BadInput if the name is taken by another game of yours, or no position is within the options.
template <class Board>
BoardGame<Board> add_board_game(const std::string& name, const Board& start, const BoardOptions& options = {}) {
  return {add_game(board_game(name, start, options)), start};
}

}  // namespace stonecheck
