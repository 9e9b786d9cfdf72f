#include <stonecheck/properties/gtest.hpp>
#include "example/connect_four.hpp"
#include "properties/cases/exhaustion.hpp"
#include "properties/cases/shapes.hpp"
#include "properties/core/oracle.hpp"
#include "properties/engine/isolate.hpp"
#include "properties/findings/explain/explain.hpp"
#include "properties/findings/replay.hpp"
#include "properties/findings/report/report.hpp"
#include "properties/findings/store.hpp"
#include "properties/schema/input_text.hpp"
#include "properties/schema/played.hpp"
#include "properties/tests/support.hpp"
#include "reference/tic_tac_toe.hpp"
#include "solvers/tic_tac_toe.hpp"

namespace stonecheck {
namespace {

using reference::TicTacToe;

const LawOptions unsaved{.seed = 1, .store = ""};

std::string complaint_about(const Solver& solver) { return check_laws(solver, unsaved).value_or("it passes"); }

int value_of_three(const std::vector<int>& moves) {
  return AlphaBeta<TicTacToeBits>().score(bits_after<TicTacToeBits>(Cells(moves.begin(), moves.end())));
}

TEST(BoardGames, TicTacToeIsADrawWith5478Positions) {
  const Game game = *find_game("tic-tac-toe", true);
  EXPECT_TRUE(search(game, {}, Method::memoised, full_reach) == Answer(0));
  const Box box = whole_box(schema_of(game));
  std::set<std::array<char, 9>> boards;
  for (const Case& each : box_cases(box, 0, box.count))
    boards.insert(boards::board_after(TicTacToe{}, each.position.cells).key());
  EXPECT_EQ(box.count, 5478U);
  EXPECT_EQ(boards.size(), 5478U);
}

TEST(BoardGames, WhatIsDrawnMutatedOrFittedIsLegalAndSurvivesItsText) {
  for (const Game game : {*find_game("connect-four", true), four.game}) {
    const Schema& schema = schema_of(game);
    Dice dice(1);
    for (const Case& each : random_cases(game, schema, 1, 300)) {
      const Position noise{uniform_cells(dice, dice.below(60), {-2, 9})};
      for (const Position& position :
           {each.position, mutated(schema, dice, each.position, each.position).value_or(each.position),
            fit(schema, noise).value_or(each.position)}) {
        ASSERT_TRUE(contains(schema, position)) << compact_text(position);
        EXPECT_TRUE(read_cases(schema, {}, "", case_text(schema, position), false) == Sequence{position});
        EXPECT_TRUE(read_cases(schema, {}, "", arguments_text(schema, {position}), true) == Sequence{position});
      }
    }
  }
  const Schema& three = schema_of(*find_game("tic-tac-toe", true));
  EXPECT_TRUE(mentions(refusal_of([&] { read_cases(three, {}, "", "151", false); }), "move 3, at '1', is not legal"));
}

/// Of a thousand games of Connect Four in which every move is random.
int random_games_of_41_moves() {
  const Schema& schema = schema_of(*find_game("connect-four", true));
  Dice dice(1);
  int count = 0;
  for (int game = 0; game < 1000; ++game) {
    Position position;
    while (position.size() < 41 && !result_of(schema, position))
      position = dice.pick(successors_of(schema, position)).position;
    count += result_of(schema, position) ? 0 : 1;
  }
  return count;
}

TEST(BoardGames, PlayIsSteeredToFullBoardsAndDraws) {
  const Game game = *find_game("connect-four", true);
  Dice dice(1);
  int last_moves = 0;
  for (int turn = 0; turn < 1000; ++turn)
    last_moves += played_to(schema_of(game), 41, dice).value_or(Position{}).size() == 41 ? 1 : 0;
  EXPECT_GT(last_moves, 20 * random_games_of_41_moves());
  int draws = 0;
  for (const Case& each : random_cases(game, with_length(schema_of(game), {34, 41}), 1, 1000))
    draws += quick_truth(game, each.position) == Answer(0) ? 1 : 0;
  EXPECT_GT(draws, 100);
}

TEST(BoardGames, TheExamplesEngineIsRight) { EXPECT_TRUE(obeys_laws(my_engine(), unsaved)); }

TEST(BoardGames, AFindingIsWhereTheFaultBeginsAndShowsTheBoard) {
  for (const Solver& mutant : spec_of(*find_game("connect-four", true)).solvers) {
    if (mutant.role != Role::mutant) continue;
    Verification verification = verification_of({mutant});
    verification.stop_at_first = true;
    const Finding finding = verify(verification).findings.at(0);
    ASSERT_TRUE(check_once(mutant, agreement_law(), finding.position).failure) << mutant.name;
    for (const Successor& next : successors_of(mutant.schema, finding.position))
      EXPECT_FALSE(contains(mutant.schema, next.position) && check_once(mutant, agreement_law(), next.position).failure)
          << mutant.name;
    EXPECT_GE(finding.position.size(), 30U) << mutant.name;
    for (const char* part : {"1 2 3 4 5 6 7", "by minimax  by the solver"})
      EXPECT_TRUE(mentions(describe(parse_finding(to_json(finding))), part));
  }
}

/// Right from a fresh start. It remembers its answers under a key that leaves out whose stones are where.
Solver forgetful_engine(bool crashes) {
  return four.subject("forgetful", [crashes](const Board& board, const std::vector<int>& moves) {
    static Engine engine;
    static std::map<std::vector<bool>, int> answers;
    const std::vector<bool> taken(board.stones.begin(), board.stones.end());
    const int right = engine.solve(moves);
    const int answer = answers.try_emplace(taken, right).first->second;
    if (crashes && answer != right) std::abort();
    return answer;
  });
}

TEST(BoardGames, AFindingHoldsTheOneEarlierCallThatItNeedsAndReplays) {
  for (const bool crashes : {false, true}) {
    const ScratchFolder store;
    const Solver engine = forgetful_engine(crashes);
    EXPECT_FALSE(obeys_laws(engine, {.seed = 1, .store = store.path()}));
    const Finding finding = load_findings(failures_folder(store.path())).at(0);
    EXPECT_EQ(finding.kind, crashes ? Kind::crash : Kind::wrong_answer);
    ASSERT_EQ(finding.earlier.size(), 1U);
    const Solver apart = isolated(engine, 10);
    EXPECT_FALSE(check_once(apart, agreement_law(), finding.position).failure);
    EXPECT_TRUE(replay(finding, apart, agreement_law()));
    EXPECT_FALSE(replay(finding, isolated(my_engine(), 10), agreement_law()));
    EXPECT_TRUE(mentions(to_gtest(finding), "after_calls("));
    EXPECT_TRUE(mentions(check_laws(engine, {.seed = 2, .store = store.path()}).value_or(""), finding.file));
    EXPECT_EQ(load_findings(failures_folder(store.path())).size(), 1U);
  }
}

TEST(BoardGames, AnEngineThatIsGivenByValueKeepsItsState) {
  const auto tiring = [calls = 0](const std::vector<int>& moves) mutable {
    return ++calls > 100 ? 0 : value_of_three(moves);
  };
  EXPECT_TRUE(mentions(complaint_about(add_board_game("tiring", TicTacToe{}).subject("mine", tiring)), "wrong-answer"));
}

TEST(BoardGames, PastTheOraclesReachAnEngineMustAgreeWithItself) {
  static const auto deep = add_board_game("deep-four", Board{}, {.played = {0, 3}});
  const Solver engine = deep.subject("first-wins", [](const std::vector<int>& moves) { return moves.empty() ? 1 : 0; });
  Verification verification = verification_of({engine});
  verification.laws = {law_named(deep.game, "obeys-the-recurrence")};
  const Finding finding = verify(verification).findings.at(0);
  EXPECT_EQ(finding.position.size(), 0U);
}

struct ShortKey : TicTacToe {
  [[nodiscard]] ShortKey after(int square) const { return {TicTacToe::after(square)}; }
  /// It leaves out whose the last square is.
  [[nodiscard]] std::string key() const {
    return std::string(squares.data(), 7) + (squares[7] == '.' ? '.' : '*') + (squares[8] == '.' ? '.' : '*');
  }
};

TEST(BoardGames, AKeyThatMergesDifferentValuesIsNoVerdict) {
  const std::string complaint =
      complaint_about(add_board_game("short-key", ShortKey{}).subject("right", value_of_three));
  EXPECT_TRUE(mentions(complaint, "no verdict: the key of short-key merges"));
}

TEST(BoardGames, AWrongSymmetryAccusesNoEngine) {
  const auto game =
      add_board_game("rotated", TicTacToe{}, {.symmetries = {[](std::int64_t square) { return square % 9 + 1; }}});
  EXPECT_TRUE(mentions(complaint_about(game.subject("right", value_of_three)), "no verdict: symmetry 1 of rotated"));
}

TEST(BoardGames, AnEngineMayGiveOnlyTheWinnerOrAMove) {
  const auto three = add_board_game("three", TicTacToe{});
  const auto best_move = [](const TicTacToe& board, std::vector<int> moves) {
    std::map<int, int> by_value;
    moves.push_back(0);
    for (const int move : board.moves()) {
      moves.back() = move;
      by_value[value_of_three(moves)] = move;
    }
    return by_value.begin()->second;
  };
  EXPECT_EQ(complaint_about(three.move_subject("best", best_move)), "it passes");
  EXPECT_TRUE(
      mentions(complaint_about(three.move_subject("first", [](const TicTacToe& board) { return board.moves()[0]; })),
               "which is worth"));
  EXPECT_TRUE(mentions(complaint_about(three.move_subject("centre", [](const TicTacToe&) { return 5; })),
                       "the move 5, which is not legal"));
  const auto scaled = [](const std::vector<int>& moves) { return 7 * value_of_three(moves); };
  EXPECT_EQ(complaint_about(three.winner_subject("scaled", scaled)), "it passes");
  EXPECT_TRUE(mentions(complaint_about(three.subject("scaled", scaled)), "wrong-answer"));
  EXPECT_TRUE(
      mentions(complaint_about(three.winner_subject("draws", [](const TicTacToe&) { return 0; })), "wrong-answer"));
}

/// Take one or two stones, and the last one wins. Who takes two moves again.
struct TwoAndAgain {
  int stones = 9;

  [[nodiscard]] std::set<short> moves() const {
    return stones > 1 ? std::set<short>{1, 2} : stones == 1 ? std::set<short>{1} : std::set<short>{};
  }
  [[nodiscard]] TwoAndAgain after(short take) const { return {stones - take}; }
  [[nodiscard]] bool moves_again(short take) const { return take == 2 && stones > 2; }
  [[nodiscard]] static int result() { return -1; }
  [[nodiscard]] std::pair<int, int> key() const { return {stones, 0}; }
};

TEST(BoardGames, APlayerMayMoveAgain) {
  const auto game = add_board_game("two-and-again", TwoAndAgain{});
  EXPECT_EQ(complaint_about(game.subject("right", [](const TwoAndAgain& at) { return at.stones > 0 ? 1 : -1; })),
            "it passes");
  EXPECT_TRUE(mentions(
      complaint_about(game.subject("in-turn", [](const TwoAndAgain& at) { return at.stones % 3 != 0 ? 1 : -1; })),
      "wrong-answer"));
}

TEST(BoardGames, AUsersGameMayHaveTheNameOfABuiltInOne) {
  const auto own = add_board_game("nim", TwoAndAgain{});
  EXPECT_EQ(game_named("nim"), own.game);
  EXPECT_TRUE(mentions(refusal_of([] { add_board_game("nim", TwoAndAgain{}); }), "of that name already"));
  for (const Game game : {own.game, Game::nim}) {
    const Solver wrong = subject_of(game, "wrong", {}, answering([](const Position&) { return 0; }));
    EXPECT_EQ(game_of(parse_finding(to_json(verify(verification_of({wrong})).findings.at(0)))), game);
  }
}

TEST(BoardGames, EndgamesAreAskedOfAnEngineThatHasMetAnOpening) {
  const Solver engine = four.subject("spoilt", [](const std::vector<int>& moves) {
    static Engine right;
    static std::size_t earliest = SIZE_MAX;
    earliest = std::min(earliest, moves.size());
    return right.solve(moves) + (earliest < 11 && moves.size() > 17 ? 1 : 0);
  });
  Verification verification = verification_of({engine});
  verification.stop_at_first = true;
  EXPECT_EQ(verify(verification).findings.size(), 1U);
}

TEST(BoardGames, AScoreForTheWrongPlayerGetsAHint) {
  const Solver engine = four.subject("negated", [](const std::vector<int>& moves) { return -Engine().solve(moves); });
  EXPECT_TRUE(mentions(complaint_about(engine), "for the player to move"));
}

}  // namespace
}  // namespace stonecheck
