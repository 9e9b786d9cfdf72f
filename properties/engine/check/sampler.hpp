// One worker's part of a search: it draws cases from the sources, and holds the solver to each.
#pragma once

#include "properties/engine/check/cost_climb.hpp"
#include "properties/engine/check/input_check.hpp"
#include "properties/support/clock.hpp"

namespace stonecheck {

std::vector<Sequence> one_an_input(const Sequence& cases);

class Sampler {
 public:
  /// `seen` is shared by all the workers.
  Sampler(Runner& runner, const SearchRequest& request, SearchResult& result, Workers& workers, const DigestSet& seen);

  /// Up to this part of the time or of its cases, leaving room for some.
  void run_until(double part, std::uint64_t reserved = 0, CaseFeed::Sources sources = CaseFeed::Sources::all);
  /// To the end of the time, and as long again while the climb is close to a timeout.
  void run_to_the_end();
  /// After a run that large inputs or a busy machine have kept to few cases. False if they are still too few.
  bool run_enough_small_cases();
  /// The first few cases of the sources.
  void run_a_few();

  /// False if the search is over. A lone case with a warm start runs only if it is new, and any other input as it is.
  bool run_inputs(const char* source, const std::vector<Sequence>& inputs, Start start);
  /// The same for one input, which is not counted.
  bool try_input(const Sequence& cases, Start start);

  /// Whether the time is past all that the plan may take.
  [[nodiscard]] bool is_late() const;

  FailureReview review;
  InputCheck input_check;
  double start_time = now();
  std::optional<MoveBudget> reach;  ///< Of the oracle, where it is not the problem's usual one.

  [[nodiscard]] const CaseFeed& feed() const { return feed_; }

 private:
  [[nodiscard]] SourcePlan source_plan();
  std::vector<CaseSource> sources();
  double clock();

  Runner& runner_;
  const Problem& problem_;
  const SearchRequest& request_;
  const CheckOptions& options_;
  SearchResult& result_;
  Workers& workers_;
  std::uint64_t most_cases_;
  double nominal_time_ = 0;
  bool is_one_check_ = false;  ///< The input in hand counts as one case, however many it holds.
  CostClimb cost_climb_;
  CaseFeed feed_;
};

}  // namespace stonecheck
