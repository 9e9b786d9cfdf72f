#pragma once

// Minimax with memory, over any rules. What is still to be won from a state does not depend on how play reached it,
// so each state is searched once. There is no recursion, since a game may be a million moves long.

#include <stonecheck/reference/any_rules.hpp>
#include <stonecheck/reference/rule_set.hpp>
#include <stonecheck/reference/state_table.hpp>

namespace stonecheck::reference {

struct RepeatedState : std::logic_error {
  RepeatedState() : std::logic_error("play can come back to a state, so the game need not end") {}
};

/// What each player still wins from a state.
template <class Number>
struct ScoresToCome {
  Number mover = 0;
  Number opponent = 0;

  [[nodiscard]] Number lead() const { return mover - opponent; }

  /// The future one move earlier, for the player who makes that move.
  [[nodiscard]] ScoresToCome before(const Number& gain, Turn turn) const {
    return turn == Turn::kept ? ScoresToCome{gain + mover, opponent} : ScoresToCome{gain + opponent, mover};
  }

  [[nodiscard]] Outcome outcome() const { return {narrow(mover), narrow(opponent)}; }
};

/// A number that stands for all values has an overload, which takes no branch.
template <class Number>
void keep_the_better(ScoresToCome<Number>& best, ScoresToCome<Number> other) {
  if (other.lead() > best.lead()) best = std::move(other);
}

template <class RuleSet>
class Minimax {
 public:
  using State = typename RuleSet::State;
  using Number = NumberOf<RuleSet>;

  Minimax(const RuleSet& rules, MoveBudget budget) : rules_(rules), moves_left_(budget) {}

  Outcome outcome() { return outcome(rules_.start()); }
  Outcome outcome(const State& state) { return future(state).outcome(); }

  /// Throws OutOfReach, or RepeatedState. The search is of no use after either.
  const ScoresToCome<Number>& future(const State& start) {
    const Node& root = visit(start);
    while (!path_.empty()) {
      const std::size_t depth = path_.size() - 1;
      Node& node = *path_[depth].node;
      if (path_[depth].next_move == moves_.size()) {
        node.finished = true;
        while (moves_.size() > path_[depth].first_move) moves_.pop_back();
        path_.pop_back();
        continue;
      }
      const Node& after = visit(moves_[path_[depth].next_move].next);
      if (path_.size() > depth + 1) continue;
      Frame& frame = path_[depth];
      const Move& move = moves_[frame.next_move];
      ScoresToCome<Number> result = after.future.before(move.gain, move.turn);
      if (frame.next_move++ == frame.first_move) {
        node.future = std::move(result);
      } else {
        keep_the_better(node.future, std::move(result));
      }
    }
    return root.future;
  }

  /// Of all that has been searched so far.
  [[nodiscard]] Extremes extremes() const {
    const auto rough = [](const Number& number) { return static_cast<double>(narrow(number)); };
    Extremes met{.lead = rough(nodes_.entries().front().value.future.lead()), .depth = static_cast<double>(deepest_)};
    for (const auto& entry : nodes_.entries()) {
      const ScoresToCome<Number>& each = entry.value.future;
      met.least = std::min({met.least, rough(each.lead()), rough(each.mover)});
      met.greatest = std::max({met.greatest, rough(each.lead()), rough(each.mover)});
    }
    return met;
  }

 private:
  /// About 4 GB.
  static constexpr std::size_t most_states = 20'000'000;

  static constexpr bool has_keys = requires(const State& state) { RuleSet::key(state); };

  static decltype(auto) key_of(const State& state) {
    if constexpr (has_keys) {
      return RuleSet::key(state);
    } else {
      return state;
    }
  }

  struct Node {
    ScoresToCome<Number> future;
    bool finished = false;
  };

  // NOLINTNEXTLINE(bugprone-exception-escape): moving a small_vector never reaches its throw
  struct Move {
    Number gain;
    State next;
    Turn turn = Turn::passes;
  };

  /// A state on the line being searched. Its moves are the last of `moves_`, from `first_move` on.
  struct Frame {
    Node* node;
    std::size_t first_move;
    std::size_t next_move;
  };

  /// The state's node. A new one goes on the path, to be searched next.
  const Node& visit(const State& wanted) {
    const auto [entry, is_new] = nodes_.find_or_add(key_of(wanted));
    Node& node = entry.value;
    if (!is_new && !node.finished) throw RepeatedState();
    if (!is_new) return node;
    if (nodes_.size() > most_states) throw OutOfReach{};
    // `wanted` may lie in `moves_`, which is about to grow.
    if constexpr (has_keys) {
      put_on_the_path(node, State(wanted));
    } else {
      put_on_the_path(node, entry.state);
    }
    return node;
  }

  void put_on_the_path(Node& node, const State& state) {
    path_.push_back({&node, moves_.size(), moves_.size()});
    deepest_ = std::max(deepest_, path_.size());
    rules_.moves(state, [this](const Number& gain, const State& next, Turn turn = Turn::passes) {
      if (moves_left_-- == 0) throw OutOfReach{};
      moves_.push_back({gain, next, turn});
    });
    if (moves_.size() == path_.back().first_move) node.future = {score_at_end(rules_, state), 0};
  }

  const RuleSet& rules_;
  MoveBudget moves_left_;
  StateTable<std::decay_t<decltype(key_of(std::declval<State>()))>, Node> nodes_;
  std::vector<Frame> path_;
  std::vector<Move> moves_;
  std::size_t deepest_ = 0;
};

}  // namespace stonecheck::reference
