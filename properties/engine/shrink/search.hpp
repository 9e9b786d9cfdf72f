#pragma once

#include "properties/engine/shrink/shrink.hpp"
#include "properties/schema/kind.hpp"

#include <unordered_set>

namespace stonecheck {

class Search;

/// One way to make candidates. It works on one list, or without one on all the lone numbers.
struct Move {
  void (*run)(Search&) = nullptr;
  std::optional<std::size_t> list = 0;
};

/// The state of one shrink. Moves only propose; this keeps the order, the limits and the budget.
class Search {
 public:
  struct OutOfBudget {};

  Search(Position start, const Schema& schema, const Fails& fails, ShrinkBudget budget);

  /// Whether a copy of the best, after `edit` and fitted to the schema, became the new best.
  template <class Edit>
  bool attempt(Edit edit) {
    Position candidate = best_;
    edit(candidate);
    return consider(std::move(candidate));
  }

  /// The same for an edit of the field in focus.
  template <class Edit>
  bool attempt_edit(Edit edit) {
    return attempt([&](Position& candidate) { edit(list_ ? candidate.list(*list_) : candidate.parameters); });
  }

  /// While it runs, its list is in focus, and it sees that as `field`, `cells`, `size` and `values`.
  void run(const Move& move);
  [[nodiscard]] const Field* field() const { return list_ ? schema_.find(Storage::list, *list_) : nullptr; }

  /// From now until the next success, the budget's `restart_seconds` run.
  void begin_restarts();
  [[nodiscard]] bool restarts_ran_out() const;

  [[nodiscard]] const Position& best() const { return best_; }
  [[nodiscard]] const Cells& cells() const { return list_ ? best_.list(*list_) : best_.parameters; }
  [[nodiscard]] std::size_t size() const { return cells().size(); }
  [[nodiscard]] Interval values() const;
  [[nodiscard]] const Schema& schema() const { return schema_; }
  [[nodiscard]] std::size_t tries() const { return tries_; }

  /// The cell nearest to zero that the limits allow.
  [[nodiscard]] std::int64_t simplest() const { return values().clamp(0); }

  /// The same for any position.
  bool consider(Position candidate);

  /// For a board game: while a position one move on fails too, that becomes the best. No budget stops this.
  void step_down();

 private:
  bool has_stalled();
  [[nodiscard]] bool is_simpler(const Position& position) const;

  Position best_;
  std::optional<std::size_t> list_ = 0;
  Schema schema_;
  const Fails& fails_;
  std::size_t most_tries_;
  double deadline_;
  double restart_seconds_;
  std::optional<double> restart_deadline_;
  double stalled_seconds_;
  /// When the best last became much shorter.
  struct {
    std::size_t cells = SIZE_MAX;
    std::size_t tries = 0;
    double moment = 0;
  } progress_;
  std::size_t tries_ = 0;
  std::unordered_set<std::uint64_t> tried_;
};

// Moves that take parts out of a value, which only its kind knows how to do.
void shorten_list(Search& search);
void try_own_shrinks(Search& search);

// Moves that make cells simpler.
void flatten_ranges(Search& search);
void rescale(Search& search);
void lower_cells(Search& search);
void move_cells(Search& search);
void trade_between_cells(Search& search);

// Fresh starts, which escape the local minima of the others.
void try_few_lightest(Search& search);
void try_extremes(Search& search);
void try_lightest(Search& search);
void try_lightest_parameters(Search& search);

/// The moves that suit these fields, in the order in which they are tried.
std::vector<Move> moves_for(const Schema& schema);

}  // namespace stonecheck
