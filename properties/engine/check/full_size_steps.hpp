// The steps of a search's minimum plan that try the solver at the problem's upper limits.
#pragma once

#include "properties/engine/check/sampler.hpp"

namespace stonecheck {

class FullSizeSteps {
 public:
  FullSizeSteps(const Runner& runner, Sampler& sampler, const SearchRequest& request, SearchResult& result);

  /// Adds them to the plan.
  void require();
  /// For a run that counts its cases, and must leave room for these.
  [[nodiscard]] std::uint64_t most_inputs() const;
  /// False if the search is over, as with each part below.
  bool run();

 private:
  bool run_the_largest();
  bool run_by_the_recurrence();
  bool run_the_most_cases();
  bool run_each_shape();
  void give_back_the_time_since(double moment);

  const Problem& problem_;
  Sampler& sampler_;
  const SearchRequest& request_;
  SearchResult& result_;
  std::string name_;
  bool takes_many_cases_;
  Words shapes_;
  Dice dice_;
  double seconds_given_back_ = 0;
};

}  // namespace stonecheck
