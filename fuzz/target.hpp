#pragma once

#include <stonecheck/fuzz/format.hpp>
#include <stonecheck/properties/findings/finding.hpp>

namespace stonecheck::fuzz {

/// The solvers of one game and their laws. A parser is fuzzed as a solver too, whose cells are the input's bytes.
struct Target {
  std::string name;
  std::vector<Solver> solvers;
  std::vector<Law> laws;  ///< The first is checked on every input, and one of the others beside it.
  Domain domain;
  bool is_parser = false;
  Words tolerated;  ///< Families whose wrong answers are known, so that the search goes on for other faults.
};

/// One for each game, then the parsers.
Words target_names();

/// With these solvers, in this order; with none, all the game's optimised ones. Throws BadInput on an unknown name.
Target target_named(const std::string& name, const Words& solvers = {});

/// For solvers of one game, on a domain that they share.
Target target_of(std::vector<Solver> solvers, const Domain& domain, const std::vector<Law>& extra_laws = {});

Position position_of(const Target& target, std::string_view bytes);
const Solver& solver_of(const Target& target, std::string_view bytes);

/// One execution. The finding is not shrunk.
std::optional<Finding> run_input(const Target& target, std::string_view bytes);

/// One execution, as libFuzzer wants it: explains a failure on standard error, and aborts.
void run_or_abort(const Target& target, const std::uint8_t* data, std::size_t size);

/// The seed corpus that suits a target: a folder of fuzz/corpus/v1.
std::string seed_folder_of(const Target& target);

// The targets for the readers of users' files.
Target row_parser_target();
Target finding_parser_target();

}  // namespace stonecheck::fuzz
