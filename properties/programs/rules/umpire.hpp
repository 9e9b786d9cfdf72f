// A rules file's checker or referee.
#pragma once

#include "properties/core/umpire.hpp"
#include "properties/programs/rules/inputs.hpp"

namespace stonecheck {

Umpire umpire_of(const std::shared_ptr<RulesServer>& server, const Schema& schema, bool is_a_referee);

/// Why a checker does not accept this as the whole answer to a position. Nothing if it does, or cannot tell.
std::optional<std::string> objection_to(const Umpire& checker, const Position& position, const Answer& answer,
                                        MoveBudget reach = full_reach);

}  // namespace stonecheck
