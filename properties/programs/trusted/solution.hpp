// A solution that the user trusts: a brute force, or a model solution.
#pragma once

#include "properties/programs/problem_output.hpp"

namespace stonecheck {

struct TrustedSolution {
  std::string name;
  Path file = {};  ///< Empty for a function of a rules file.
  /// Builds it, if that is still to do. Throws CannotCheck.
  std::function<void()> build = [] {};
  /// Within so much processor time. With `afresh` it has a new process.
  std::function<Reply(const Position&, double seconds, bool afresh)> answer = {};
  /// Says which cases will be asked for next, so that a program may have them all in one input.
  std::function<void(const Sequence&, double seconds)> look_ahead = [](const Sequence&, double) {};
  /// How long it has taken so far to start the processes that serve it, which is no part of an answer's time.
  std::function<double()> seconds_starting = [] { return 0.0; };
  /// What it prints on one small input. Nothing unless it is a program, and ends well.
  std::function<std::optional<std::string>(const Sequence&)> output_on = [](const Sequence&) { return std::nullopt; };
  /// What it reads for this case alone. Empty unless it is a program.
  std::function<std::string(const Position&)> input_for = [](const Position&) { return ""; };
};

/// A source file in any of the languages, or any program that can be run. `problem` says which problem it solves.
TrustedSolution solution_in_file(const Path& file, Program problem);

}  // namespace stonecheck
