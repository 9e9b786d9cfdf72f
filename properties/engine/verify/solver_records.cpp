#include "properties/engine/verify/solver_records.hpp"

namespace stonecheck {
namespace {

constexpr std::size_t waste_of_a_hang = 8;

}  // namespace

SolverRecords::SolverRecords(const Verification& verification)
    : verification_(&verification), solvers_(verification.solvers.size()) {
  for (std::size_t solver = 0; solver < solvers_.size(); ++solver) {
    for (std::size_t law = 0; law < verification.laws.size(); ++law) {
      if (applies(verification.laws[law], verification.solvers[solver])) solvers_[solver].laws.push_back(law);
    }
  }
}

bool SolverRecords::record(const FailedCheck& failed) {
  SolverRecord& solver = solvers_[failed.place.solver];
  const Kind kind = failed.failure.kind;
  if (!has(solver.laws, failed.place.law)) return false;
  if (failed.fatal) solver.wasted += kind == Kind::crash ? 1 : waste_of_a_hang;
  const bool is_claim = verification_->laws[failed.place.law].basis == Basis::claim;
  if (kind == Kind::wrong_answer && (is_claim || verification_->every_law)) {
    std::erase(solver.laws, failed.place.law);
    return true;
  }
  if (verification_->every_law) solver.laws.clear();
  return solver.kinds.insert(kind).second;
}

bool SolverRecords::give_up_if_wasteful(std::size_t solver, std::size_t most_wasted) {
  if (solvers_[solver].laws.empty() || solvers_[solver].wasted < most_wasted) return false;
  solvers_[solver].laws.clear();
  return true;
}

void SolverRecords::forget_waste() {
  for (SolverRecord& solver : solvers_) solver.wasted = 0;
}

}  // namespace stonecheck
