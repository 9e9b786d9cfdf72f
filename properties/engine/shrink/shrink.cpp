#include <stonecheck/properties/support/errors.hpp>
#include "properties/engine/shrink/search.hpp"
#include "properties/schema/played.hpp"
#include "properties/schema/positions.hpp"
#include "properties/schema/sizes.hpp"
#include "properties/support/clock.hpp"

#include <algorithm>

namespace stonecheck {

void shorten_list(Search& search) {
  shorten(search.schema(), *search.field(), search.best(), std::bind_front(&Search::consider, &search));
}

void try_own_shrinks(Search& search) {
  search.field()->kind->try_own_shrinks(*search.field(), search.best(), std::bind_front(&Search::consider, &search));
}

Search::Search(Position start, const Schema& schema, const Fails& fails, ShrinkBudget budget)
    : best_(std::move(start)),
      schema_(schema),
      fails_(fails),
      most_tries_(budget.tries),
      deadline_(now() + budget.seconds),
      restart_seconds_(budget.restart_seconds),
      stalled_seconds_(budget.stalled_seconds) {}

void Search::begin_restarts() { restart_deadline_ = now() + restart_seconds_; }

bool Search::restarts_ran_out() const { return restart_deadline_ && now() >= *restart_deadline_; }

void Search::run(const Move& move) {
  list_ = move.list;
  move.run(*this);
}

Interval Search::values() const {
  if (list_) return field() != nullptr ? field()->limits.values : Interval{};
  // Fitting keeps each number to its own limits.
  Interval any = schema_.number(0).limits.values;
  for (std::size_t slot = 1; slot < best_.parameters.size(); ++slot) {
    const Interval own = schema_.number(slot).limits.values;
    any = {std::min(any.low, own.low), std::max(any.high, own.high)};
  }
  return any;
}

bool Search::has_stalled() {
  constexpr std::size_t too_long_to_read = 20'000;
  constexpr std::size_t fewest_tries = 12;
  const std::size_t cells = total_cells(best_);
  if (cells + cells / 20 < progress_.cells) progress_ = {cells, tries_, now()};
  return cells > too_long_to_read && tries_ > progress_.tries + fewest_tries &&
         now() > progress_.moment + stalled_seconds_;
}

bool Search::is_simpler(const Position& position) const {
  if (!is_reached_by_play(schema_)) return smaller(position, best_);
  const std::size_t left = moves_left(schema_, position);
  const std::size_t least = moves_left(schema_, best_);
  return left < least || (left == least && position.size() < best_.size());
}

void Search::step_down() {
  if (!is_reached_by_play(schema_)) return;
  for (const Successor& next : successors_of(schema_, best_)) {
    if (!contains(schema_, next.position) || !fails_(next.position)) continue;
    best_ = next.position;
    return step_down();
  }
}

bool Search::consider(Position candidate) {
  if (tries_ >= most_tries_ || now() >= deadline_ || restarts_ran_out() || has_stalled()) throw OutOfBudget{};
  std::optional<Position> fitted = fit_fields(schema_, std::move(candidate));
  if (!fitted || !is_simpler(*fitted) || !tried_.insert(digest(*fitted)).second) return false;
  if (schema_.where && !schema_.where(*fitted)) return false;
  ++tries_;
  if (!fails_(*fitted)) return false;
  best_ = std::move(*fitted);
  restart_deadline_.reset();
  step_down();
  return true;
}

// Cheap and drastic first, because a slow solver may allow only a few dozen tries.
std::vector<Move> moves_for(const Schema& schema) {
  const std::optional<std::size_t> numbers;
  if (is_reached_by_play(schema)) return {{try_own_shrinks}, {shorten_list}};
  if (!schema.has_cells())
    return {{lower_cells, numbers}, {try_few_lightest}, {try_lightest_parameters}, {trade_between_cells, numbers}};
  const bool has_numbers = schema.count(Storage::number) > 0;
  std::vector<Move> moves;
  const auto on_each_list = [&](void (*run)(Search&)) {
    for (const Field& field : schema.fields) {
      if (field.storage == Storage::list) moves.push_back({run, field.slot});
    }
  };
  const auto on_everything = [&](void (*run)(Search&)) {
    if (has_numbers) moves.push_back({run, numbers});
    on_each_list(run);
  };
  if (has_numbers) moves.push_back({lower_cells, numbers});
  on_each_list(shorten_list);
  on_everything(flatten_ranges);
  on_everything(rescale);
  on_each_list(try_own_shrinks);
  on_everything(move_cells);
  on_everything(lower_cells);
  moves.insert(moves.end(), {{try_few_lightest}, {try_extremes}, {try_lightest}});
  on_everything(trade_between_cells);
  return moves;
}

Shrunk shrink(Position start, const Schema& schema, const Fails& fails, ShrinkBudget budget) {
  if (budget.tries == already_shrunk.tries) return {std::move(start), 0, true};
  const std::vector<Move> moves = moves_for(schema);
  Search search(std::move(start), schema, fails, budget);
  bool finished = true;
  try {
    search.step_down();
    for (std::size_t next = 0; next < moves.size();) {
      const Position before = search.best();
      if (moves[next].run == try_few_lightest) search.begin_restarts();
      search.run(moves[next]);
      next = search.best() == before ? next + 1 : 0;
    }
  } catch (const Search::OutOfBudget&) {
    finished = search.restarts_ran_out();
  } catch (const Interrupted&) {
    finished = false;
  }
  return {search.best(), search.tries(), finished};
}

}  // namespace stonecheck
