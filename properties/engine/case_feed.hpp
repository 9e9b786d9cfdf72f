// Feeds a solver with cases from several sources, in the time that there is. It leaves out repeats, and counts the
// rest.
#pragma once

#include <cmath>
#include <map>
#include <unordered_map>
#include "properties/cases/case_source.hpp"
#include "properties/core/steps.hpp"
#include "properties/engine/digest_set.hpp"
#include "properties/support/scheduler.hpp"

namespace stonecheck {

/// What a search got through.
struct CaseCounts {
  std::uint64_t checked = 0;
  std::uint64_t distinct = 0;
  std::uint64_t positions = 0;  ///< Those of the distinct cases that are one position each.
  std::size_t longest = 0;
  std::map<std::string, std::uint64_t> by_source;

  void add(const CaseCounts& other);
};

struct FeedOptions {
  /// Whether several warm inputs may be run as one, as the calls of a function may.
  bool gathers_batches = false;
  double most_steps = HUGE_VAL;  ///< Heavier cases are left to another feed.
  DigestSet seen = {};           ///< These are left out.
  /// For feeds that must not depend on each other: the cases of them all, by which the distinct ones are counted.
  std::optional<DigestSet> seen_by_any = {};
};

class CaseFeed {
 public:
  using Clock = std::function<double()>;
  /// Runs one input, and says whether the search may go on.
  using Run = std::function<bool(const Sequence&, Start)>;

  enum class Sources {
    all,
    quick,  ///< Those that are not thorough.
    small,  ///< Those that are neither heavy nor timed.
  };

  CaseFeed(std::vector<CaseSource> sources, Steps steps, Clock clock, Run run, FeedOptions options = {});

  /// Runs the cases that have not been seen, whatever they cost. The time counts against the source of that name.
  void run_new(const std::string& source, Sequence cases, Start start);
  /// Runs an input as it is, and counts it as one case.
  void run_whole(const std::string& source, const Sequence& cases, Start start);

  /// Each input comes from the source that is furthest behind its share. It leaves out cases that were seen, and those
  /// that would not end in time. Returns at that moment or that count, or once no source has anything new.
  void run_until(double moment, std::uint64_t most_checked, Sources sources = Sources::all);

  /// For a case whose true answer was out of reach. A thorough source may run it once more.
  void allow_again(const Position& position);

  /// Whether the input in hand is to be judged thoroughly, as is any that no source has drawn.
  [[nodiscard]] bool is_thorough() const { return is_thorough_; }
  [[nodiscard]] bool has_run(const Position& position) const { return options_.seen.contains(digest(position)); }
  [[nodiscard]] bool stopped() const { return stopped_; }
  [[nodiscard]] const CaseCounts& tally() const { return tally_; }

 private:
  struct Lane {
    CaseSource source;
    Sequence waiting = {};  ///< What a systematic source has given, and has not run yet.
    std::size_t batch = 1;  ///< How many of its cases make a turn of the right length.
    double last_turn_seconds = 0;
    int barren_turns = 0;
  };

  void charge(const std::string& source, double seconds);
  void run_timed(const std::string& source, const Sequence& cases, Start start);
  /// Returns whether it is new to this feed.
  bool note(std::uint64_t key, bool is_one_position);
  /// Returns whether the source has anything more that can be run by that moment.
  bool take_turn(Lane& lane, double moment, std::uint64_t room);
  static Sequence draw(Lane& lane, std::size_t fewest);
  [[nodiscard]] bool is_due(const Position& position) const;
  [[nodiscard]] bool may_run_again(std::uint64_t key) const;
  [[nodiscard]] double predicted_seconds(double steps) const;

  std::vector<Lane> lanes_;
  Steps steps_;
  Clock clock_;
  Run run_;
  FeedOptions options_;
  Scheduler scheduler_;  ///< Its work is in seconds.
  std::unordered_map<std::uint64_t, bool> may_run_again_;
  bool is_thorough_ = true;
  CaseCounts tally_;
  bool stopped_ = false;
  // The input of most steps so far, from which the cost of others is predicted.
  double heaviest_steps_ = 0;
  double heaviest_seconds_ = 0;
};

}  // namespace stonecheck
