#pragma once

#include <stonecheck/properties/core/domain.hpp>

#include <string_view>

namespace stonecheck {

enum class Game {
  coin_margin,
  coin_row,
  predict_winner,
  stone_game,
  stone_game_vii,
  nim,
  misere_nim,
  take_three,
  maximin,
  minimax,
};

enum class Board { row, heaps, matrix };

struct GameInfo {
  Game game;
  std::string_view name;
  Board board;
  bool boolean;  ///< The answer is true or false, carried as 1 or 0.
  Domain domain;
  std::string_view question;
};

std::span<const GameInfo> all_games();
const GameInfo& info(Game game);

/// Throws BadInput, with the nearest name, if there is no such game.
Game game_named(std::string_view name);

/// A set of games, one bit each.
using Games = unsigned;

template <class... Each>
constexpr Games games_of(Each... game) {
  return ((1U << static_cast<unsigned>(game)) | ...);
}

constexpr bool includes(Games games, Game game) { return (games & games_of(game)) != 0; }

inline constexpr Games scored_row_games = games_of(Game::coin_margin, Game::coin_row, Game::stone_game_vii);
inline constexpr Games row_games = scored_row_games | games_of(Game::predict_winner, Game::stone_game);
inline constexpr Games heap_games = games_of(Game::nim, Game::misere_nim, Game::take_three);
inline constexpr Games matrix_games = games_of(Game::maximin, Game::minimax);
inline constexpr Games every_game = row_games | heap_games | matrix_games;

/// A row game's answer from the row's sum and margin. For Stone Game VII, give the margin of the negated row.
Wide answer_from_margin(Game game, Wide margin, Wide sum);

/// The game that duality relates this one to: coin-margin for coin-row and stone-game-vii, and each matrix game for
/// the other.
std::optional<Game> partner_of(Game game);

/// An integer, "true" or "false".
std::string answer_text(Game game, Wide answer);

}  // namespace stonecheck
