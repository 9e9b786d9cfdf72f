// What the search of one solver comes to.
#pragma once

#include "properties/cases/sources.hpp"
#include "properties/engine/case_feed.hpp"
#include "properties/engine/check/format_mismatch.hpp"
#include "properties/findings/report/plan.hpp"
#include "properties/findings/wire.hpp"

namespace stonecheck {

/// The cases that one source of true answers has judged.
struct JudgedCases {
  std::uint64_t count = 0;
  std::size_t longest = 0;
  std::map<std::string, std::int64_t> largest;  ///< Of each number, by its name.

  void add(const Schema& schema, const Position& position);
  void add(const JudgedCases& other);
};

/// What any worker of a search comes to.
struct WorkerResult {
  CaseCounts tally;
  std::uint64_t law_checks = 0;
  JudgedCases by_rules;
  JudgedCases by_solution;
  JudgedCases by_recurrence;       ///< These are among those that were out of reach.
  std::uint64_t out_of_reach = 0;  ///< Cases that only laws and the limits on time and memory could judge.
  std::size_t longest_by_laws = 0;
  Words claims;  ///< Those that the rules confirm, with how far.
  Words warnings;
  std::optional<Finding> finding;
  std::optional<FormatMismatch> format_mismatch;
  std::string unconfirmed;  ///< A failure that was seen, and is neither a finding nor shown to be ours.
};

/// What a worker sends to the first at its end.
struct WorkerReport {
  WorkerResult result;
  std::map<std::string, std::uint64_t> verdicts;
  ResourcesUsed readings;
  std::uint64_t launches = 0;
  std::string error;  ///< Why it could not go on.
};

/// Filled in as the search goes, so that an interruption loses nothing.
struct SearchResult : WorkerResult {
  Plan plan;  ///< Its one item is the program's name.
  std::uint64_t corpus_tried = 0;
  bool full_size_is_out_of_reach = false;
  std::string never_large;  ///< A number that the problem's condition let no case have near its limit.
  SearchNotes notes;
  std::uint64_t launches_by_others = 0;

  void add(const WorkerReport& report);
};

STONECHECK_ON_THE_WIRE(CaseCounts, checked, distinct, positions, longest, by_source)
STONECHECK_ON_THE_WIRE(JudgedCases, count, longest, largest)
STONECHECK_ON_THE_WIRE(FormatMismatch, cause, remedy)
STONECHECK_ON_THE_WIRE(ResourcesUsed, slowest_seconds, to_time_again, peak_bytes)
STONECHECK_ON_THE_WIRE(WorkerResult, tally, law_checks, by_rules, by_solution, by_recurrence, out_of_reach,
                       longest_by_laws, claims, warnings, finding, format_mismatch, unconfirmed)
STONECHECK_ON_THE_WIRE(WorkerReport, result, verdicts, readings, launches, error)

}  // namespace stonecheck
