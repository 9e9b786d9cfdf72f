#include <stonecheck/properties/core/clock.hpp>
#include <stonecheck/properties/core/errors.hpp>
#include <stonecheck/properties/shrink/search.hpp>

#include <array>

namespace stonecheck {

Search::Search(Position start, const Domain& domain, const Fails& fails, ShrinkBudget budget)
    : best_(std::move(start)),
      domain_(domain),
      fails_(fails),
      most_tries_(budget.tries),
      deadline_(now() + budget.seconds) {}

bool Search::attempt(Position candidate) {
  if (tries_ >= most_tries_ || now() >= deadline_) throw OutOfBudget{};
  std::optional<Position> fitted = fit(domain_, std::move(candidate));
  if (!fitted || !smaller(*fitted, best_) || !tried_.insert(digest(*fitted)).second) return false;
  ++tries_;
  if (!fails_(*fitted)) return false;
  best_ = std::move(*fitted);
  return true;
}

Shrunk shrink(Position start, const Domain& domain, const Fails& fails, ShrinkBudget budget) {
  // Cheap and drastic first, because a slow solver may allow only a few dozen tries.
  constexpr std::array moves{cut_ranges,  flatten_ranges, rescale,      merge_cells,        move_cells,
                             lower_cells, try_extremes,   try_lightest, trade_between_cells};
  Search search(std::move(start), domain, fails, budget);
  bool finished = true;
  try {
    for (std::size_t next = 0; next < moves.size();) {
      const Position before = search.best();
      moves.at(next)(search);
      next = search.best() == before ? next + 1 : 0;
    }
  } catch (const Search::OutOfBudget&) {
    finished = false;
  } catch (const Interrupted&) {
    finished = false;
  }
  return {search.best(), search.tries(), finished};
}

}  // namespace stonecheck
