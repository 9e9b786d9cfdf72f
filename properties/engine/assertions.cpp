#include <fmt/format.h>
#include <stonecheck/properties/assertions.hpp>
#include "properties/engine/check/check.hpp"
#include "properties/engine/verify/verify.hpp"
#include "properties/findings/explain/explain.hpp"
#include "properties/findings/replay.hpp"
#include "properties/findings/store.hpp"

#include <cstdio>
#include <cstdlib>
#include <stonecheck/properties/core/game_spec.hpp>
#include <stonecheck/properties/schema/board.hpp>
#include <stonecheck/properties/support/errors.hpp>

namespace stonecheck {
namespace {

std::uint64_t seed_for(const LawOptions& options) {
  if (options.seed) return *options.seed;
  const char* text = std::getenv("STONECHECK_SEED");
  if (text == nullptr) return fresh_seed();
  const std::optional<Wide> seed = parse_integer(text);
  if (!seed || *seed < 0 || *seed > UINT64_MAX) throw BadInput("STONECHECK_SEED must be a whole number");
  return static_cast<std::uint64_t>(*seed);
}

Complaint complaint_of(const std::optional<Finding>& finding) {
  return finding ? Complaint(describe(*finding)) : std::nullopt;
}

}  // namespace

Complaint check_laws(const Solver& solver, const LawOptions& options) {
  Verification verification{.solvers = {solver},
                            .laws = laws_with(options.extra_laws),
                            .profile = profile_named(options.profile),
                            .seed = seed_for(options),
                            .jobs = std::max<std::size_t>(options.jobs, 1),
                            .time_limit = options.time_limit,
                            // An engine's fault may have spoilt its table, and each position is dear.
                            .stop_at_first = is_reached_by_play(solver.schema),
                            .in_process = options.in_process};
  VerifyHooks hooks{.origin = Origin::library};
  if (!options.store.empty()) {
    hooks.store = options.store;
    verification.stored = load_findings(failures_folder(options.store));
  }
  VerifyResult result;
  try {
    result = verify(verification, hooks);
  } catch (const CannotCheck& cause) {
    return fmt::format("no verdict: {}", cause.what());
  }
  for (const std::string& notice : result.notices)
    std::fputs(("stonecheck: " + printable(notice) + "\n").c_str(), stderr);
  std::string text;
  for (const Finding& finding : result.findings) {
    text += "\n" + describe(finding);
    if (!finding.file.empty())
      text += fmt::format("\nSaved as {}; it runs first from now on.\nFor a test of it alone, run: {}\n", finding.file,
                          shell_line({"stonecheck", "replay", finding.file, "--as-gtest"}));
  }
  if (!text.empty()) return fmt::format("{}To repeat this run, set STONECHECK_SEED={}", text, verification.seed);
  if (result.totals.checked() == 0) return "nothing was checked: the domain holds no legal position of this game";
  if (const std::string why = result.plan.shortfall(std::string(spec_of(solver.game).name)); !why.empty()) {
    return "no verdict: " + why;
  }
  for (std::size_t law = all_laws().size(); law < verification.laws.size(); ++law) {
    if (result.totals.checks_by_law[law] == 0)
      return fmt::format("the law {} never applied", verification.laws[law].name);
  }
  return std::nullopt;
}

Complaint check_position(const Solver& solver, const Law& law, const Position& position) {
  return complaint_of(replay(finding_of(solver, law, position, {}), solver, law));
}

Complaint check_program_finding(std::string_view json) { return complaint_of(replay_program(parse_finding(json))); }

}  // namespace stonecheck
