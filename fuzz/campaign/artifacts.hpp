#pragma once

#include <stonecheck/fuzz/campaign/folder.hpp>

namespace stonecheck::fuzz {

/// What makes two findings one fault: the solver's family, and the kind of failure.
std::string fault_of(const Finding& finding);

/// Decodes an artifact, and runs it on each of `solvers` by every law: first as this build has them, and then under
/// the sanitizers. The finding is not shrunk. Nothing if all is well.
std::optional<Finding> examine(const Target& target, const std::vector<Solver>& solvers, std::string_view bytes);

/// Shrinks what `examine` found, for so many seconds at most, and saves it beside its artifact.
Finding keep(const Path& store, const Target& target, const Finding& raw, std::string_view bytes, double seconds);

/// For an artifact that no solver fails on alone: the fault is in the target itself, or it is flaky.
Finding unexplained(const Target& target, std::string_view bytes);

/// The finding as it is today, or nothing once it is fixed. For those of built-in solvers and parsers.
std::optional<Finding> replay_built_in(const Finding& finding);

}  // namespace stonecheck::fuzz
