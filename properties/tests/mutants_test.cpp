#include <stonecheck/properties/core/oracle.hpp>
#include <stonecheck/properties/engine/mutation_score.hpp>
#include <stonecheck/properties/shrink/shrink.hpp>
#include <stonecheck/properties/tests/support.hpp>

namespace stonecheck {
namespace {

/// Each once, in its first game.
std::vector<Solver> mutants() {
  std::vector<Solver> found;
  for (const Solver& solver : all_solvers()) {
    const auto same = [&](const Solver& other) { return other.name == solver.name; };
    if (solver.role == Role::mutant && std::none_of(found.begin(), found.end(), same)) found.push_back(solver);
  }
  return found;
}

TEST(Mutants, TheDefaultProfileCatchesEveryOne) {
  Verification verification = verification_of(mutants());
  verification.profile = profile_named("ci");
  std::set<std::size_t> caught;
  run_laws(verification, {[&](const Violation& violation) { caught.insert(violation.solver); }});
  EXPECT_GE(verification.solvers.size(), 40U);
  for (std::size_t at = 0; at < verification.solvers.size(); ++at) {
    EXPECT_TRUE(caught.contains(at)) << verification.solvers[at].name;
  }
}

TEST(Mutants, EveryLawCatchesOne) {
  Verification verification = verification_of(all_solvers());
  std::erase_if(verification.solvers, [](const Solver& solver) { return solver.role != Role::mutant; });
  verification.profile = {"short", 1000, {2, 0, 0, 0}};
  EXPECT_EQ(score_mutants(verification, [](const Totals&, double) {}).idle_laws, Words{});
}

/// A smaller row with a wrong answer, among the lightest few thousand of each length.
std::optional<Position> smaller_failure(const Solver& solver, const Position& shrunk) {
  std::optional<Position> found;
  for (std::size_t length = 0; length <= std::min<std::size_t>(shrunk.size(), 8) && !found; ++length) {
    int left = 3000;
    for_each_by_weight(solver.domain.values, length, [&](const Cells& cells) {
      const Position row{cells};
      if (!smaller(row, shrunk)) return false;
      if (!contains(solver.domain, row)) return --left > 0;
      const Reply reply = ask(solver, Question::answer, row);
      if (!reply.fault && reply.value != theorem_answer(solver.game, row)) found = row;
      return !found && --left > 0;
    });
  }
  return found;
}

TEST(Mutants, ShrinkFromRandomRowsToTheTrueMinimum) {
  std::size_t compared = 0;
  for (const Solver& solver : mutants()) {
    Verification verification = verification_of({solver});
    verification.profile = {"random", 0, {2, 0, 0, 0}};
    for (const Finding& finding : verify(verification).findings) {
      if (finding.law != agreement_law().name || finding.kind != Kind::wrong_answer || finding.position.columns > 0)
        continue;
      const std::optional<Position> better = smaller_failure(solver, finding.position);
      EXPECT_FALSE(better) << solver.name << " ends on " << compact_text(finding.position) << ", not on "
                           << compact_text(better.value_or(Position{}));
      ++compared;
    }
  }
  EXPECT_GE(compared, 40U);
}

}  // namespace
}  // namespace stonecheck
