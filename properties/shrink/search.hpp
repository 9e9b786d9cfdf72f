#pragma once

#include <stonecheck/properties/shrink/shrink.hpp>

#include <unordered_set>

namespace stonecheck {

/// The state of one shrink. Moves only propose; this keeps the order, the domain and the budget.
class Search {
 public:
  struct OutOfBudget {};

  Search(Position start, const Domain& domain, const Fails& fails, ShrinkBudget budget);

  /// Whether the candidate, fitted to the domain, became the new best.
  bool attempt(Position candidate);
  bool attempt(Cells cells) { return attempt(Position{std::move(cells), best_.columns}); }

  /// Attempts a copy of the best cells after `edit`.
  template <class Edit>
  bool attempt_edit(Edit edit) {
    Cells cells = best_.cells;
    edit(cells);
    return attempt(std::move(cells));
  }

  /// From now until the next success, the budget's `restart_seconds` run.
  void begin_restarts();
  [[nodiscard]] bool restarts_ran_out() const;

  [[nodiscard]] const Position& best() const { return best_; }
  [[nodiscard]] const Cells& cells() const { return best_.cells; }
  [[nodiscard]] std::size_t size() const { return best_.size(); }
  [[nodiscard]] const Domain& domain() const { return domain_; }
  [[nodiscard]] std::size_t tries() const { return tries_; }

  /// The cell nearest to zero that the domain allows.
  [[nodiscard]] std::int64_t simplest() const { return domain_.values.clamp(0); }

 private:
  Position best_;
  Domain domain_;
  const Fails& fails_;
  std::size_t most_tries_;
  double deadline_;
  double restart_seconds_;
  std::optional<double> restart_deadline_;
  std::size_t tries_ = 0;
  std::unordered_set<std::uint64_t> tried_;
};

/// Up to this length moves visit every cell. Past it they visit a bounded number, so tries grow as log n.
inline constexpr std::size_t short_length = 48;

// Moves that remove cells.
void cut_ranges(Search& search);
void merge_cells(Search& search);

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

}  // namespace stonecheck
