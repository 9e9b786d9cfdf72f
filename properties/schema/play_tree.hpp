#pragma once

// The boards of a game that have been met lately, so that related lines of play do not ask the rules again.

#include <stonecheck/properties/schema/board.hpp>
#include <stonecheck/properties/support/dice.hpp>

namespace stonecheck {

class PlayNode {
 public:
  PlayNode(std::shared_ptr<const AnyBoard> board, std::size_t& nodes_in_the_tree);

  [[nodiscard]] const AnyBoard& board() const { return *board_; }
  [[nodiscard]] const Cells& moves() const { return moves_; }
  [[nodiscard]] bool is_over() const { return moves_.empty(); }
  bool may_end_at_once();

  /// Null if the move is not legal.
  PlayNode* after(std::int64_t move);

 private:
  std::shared_ptr<const AnyBoard> board_;
  std::size_t& nodes_in_the_tree_;
  Cells moves_;
  std::vector<std::unique_ptr<PlayNode>> children_;
  std::optional<bool> may_end_at_once_;
};

/// What line of play is wanted.
struct WantedLine {
  std::size_t length = 0;
  bool may_finish = true;
  /// The moves to make wherever they are legal, and let play go on.
  Row preferred = {};
  /// Avoids the moves after which the other player could end the game at once. Random play makes one soon, and what
  /// follows is then lopsided and easy.
  bool is_careful = false;
  std::size_t most_moves_taken_back = 200;
};

class PlayTree {
 public:
  explicit PlayTree(std::shared_ptr<const AnyBoard> start) : start_(std::move(start)) {}

  /// Null if the line is not legal. A node lives until the next call of either method.
  PlayNode* after(Row line);

  /// A line that follows the course, or else the longest that was found.
  Cells steer(const WantedLine& course, Dice& dice);

 private:
  std::shared_ptr<const AnyBoard> start_;
  std::size_t nodes_ = 0;
  std::unique_ptr<PlayNode> root_;
};

}  // namespace stonecheck
