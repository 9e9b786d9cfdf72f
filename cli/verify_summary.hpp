#pragma once

#include <stonecheck/properties/engine/verify.hpp>
#include <stonecheck/properties/report/report.hpp>

namespace stonecheck::cli {

/// Fills in the report, and returns the same as one screen of text.
std::string summarise(const Verification& verification, const VerifyResult& result, double seconds, Report& report);

}  // namespace stonecheck::cli
