// What the test and the fuzz target share: the solver with its domain, and a law of our own.
#pragma once

#include <stonecheck/properties/core/probe.hpp>
#include <stonecheck/properties/subject.hpp>

#include "solver.hpp"

inline stonecheck::Solver my_subject() {
  const stonecheck::Domain domain{.length = {0, 200}, .values = {-1'000'000'000, 1'000'000'000}};
  return stonecheck::subject(stonecheck::Game::coin_margin, "my_margin", domain, my_margin);
}

/// First may take the left coin, so has at least that much less what second then makes of the rest.
inline stonecheck::Verdict left_coin_is_an_option(const stonecheck::Position& row, stonecheck::Probe& probe) {
  if (row.size() == 0) return stonecheck::skip();
  const stonecheck::Wide by_left = row.cells.front() - probe.solve(stonecheck::slice(row, 1, row.size()));
  const stonecheck::Wide margin = probe.solve(row);
  if (margin >= by_left) return stonecheck::held();
  return stonecheck::broken("at least " + stonecheck::to_string(by_left), stonecheck::to_string(margin));
}

inline stonecheck::Law my_law() {
  return {.name = "left-coin-is-an-option",
          .statement = "M is at least what taking the left coin gives",
          .games = stonecheck::games_of(stonecheck::Game::coin_margin),
          .check = left_coin_is_an_option};
}
