#include "properties/schema/play_tree.hpp"
#include <algorithm>
#include "properties/schema/kind.hpp"

namespace stonecheck {
namespace {

constexpr std::size_t most_nodes_kept = 30'000;

/// A search in depth, which takes moves back where the game ends too soon.
class Steering {
 public:
  Steering(const WantedLine& course, Dice& dice)
      : course_(course), dice_(dice), retreats_left_(course.most_moves_taken_back) {}

  /// True once the search is over.
  bool go_on_from(PlayNode& node) {
    const bool may_stop = course_.may_finish || !node.is_over();
    if (may_stop && line_.size() > longest_.size()) longest_ = line_;
    if (line_.size() == course_.length) return may_stop;

    const bool has_a_preference =
        line_.size() < course_.preferred.size() && node.after(course_.preferred[line_.size()]) != nullptr;
    Cells others = node.moves();
    if (has_a_preference) {
      const std::int64_t preferred = course_.preferred[line_.size()];
      if (play(node, preferred)) return true;
      std::erase(others, preferred);
    }
    shuffle_with(dice_, others);
    Cells careless;
    for (const std::int64_t move : others) {
      if (course_.is_careful && (node.after(move)->is_over() || node.after(move)->may_end_at_once())) {
        careless.push_back(move);
      } else if (play(node, move)) {
        return true;
      }
    }
    return std::any_of(careless.begin(), careless.end(), [&](std::int64_t move) { return play(node, move); });
  }

  [[nodiscard]] const Cells& longest() const { return longest_; }

 private:
  bool play(PlayNode& node, std::int64_t move) {
    line_.push_back(move);
    if (go_on_from(*node.after(move)) || retreats_left_-- == 0) return true;
    line_.pop_back();
    return false;
  }

  const WantedLine& course_;
  Dice& dice_;
  std::size_t retreats_left_;
  Cells line_;
  Cells longest_;
};

}  // namespace

bool AnyBoard::may_end_at_once() const {
  const Cells all = moves();
  return std::any_of(all.begin(), all.end(), [this](std::int64_t move) { return after(move)->moves().empty(); });
}

PlayNode::PlayNode(std::shared_ptr<const AnyBoard> board, std::size_t& nodes_in_the_tree)
    : board_(std::move(board)),
      nodes_in_the_tree_(nodes_in_the_tree),
      moves_(board_->moves()),
      children_(moves_.size()) {
  ++nodes_in_the_tree_;
}

bool PlayNode::may_end_at_once() {
  if (!may_end_at_once_) may_end_at_once_ = board_->may_end_at_once();
  return *may_end_at_once_;
}

PlayNode* PlayNode::after(std::int64_t move) {
  const std::size_t at = std::find(moves_.begin(), moves_.end(), move) - moves_.begin();
  if (at == moves_.size()) return nullptr;
  if (!children_[at]) children_[at] = std::make_unique<PlayNode>(board_->after(move), nodes_in_the_tree_);
  return children_[at].get();
}

PlayNode* PlayTree::after(Row line) {
  if (!root_ || nodes_ > most_nodes_kept) {
    nodes_ = 0;
    root_ = std::make_unique<PlayNode>(start_, nodes_);
  }
  PlayNode* node = root_.get();
  for (std::size_t at = 0; at < line.size() && node != nullptr; ++at) node = node->after(line[at]);
  return node;
}

Cells PlayTree::steer(const WantedLine& course, Dice& dice) {
  Steering steering(course, dice);
  steering.go_on_from(*after({}));
  return steering.longest();
}

}  // namespace stonecheck
