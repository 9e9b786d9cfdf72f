#include "properties/engine/case_feed.hpp"
#include <algorithm>
#include <stonecheck/properties/support/dice.hpp>
#include <utility>
#include "properties/support/signals.hpp"

namespace stonecheck {
namespace {

/// A source that has nothing new this many times in a row has run dry.
constexpr int most_barren_turns = 400;
/// On fewer steps than this, an input's time is that of starting the solver, and predicts nothing.
constexpr double fewest_telling_steps = 20'000;

/// A batch of this length makes the wait for another process negligible, and still lets the sources take turns.
constexpr double seconds_a_batch = 0.004;
constexpr std::size_t largest_batch = 512;
/// A batch is at most this part of the cases so far, so that a short run has some from every source.
constexpr std::uint64_t cases_before_a_batch_grows = 64;

}  // namespace

void CaseCounts::add(const CaseCounts& other) {
  checked += other.checked;
  distinct += other.distinct;
  positions += other.positions;
  longest = std::max(longest, other.longest);
  for (const auto& [source, count] : other.by_source) by_source[source] += count;
}

CaseFeed::CaseFeed(std::vector<CaseSource> sources, Steps steps, Clock clock, Run run, FeedOptions options)
    : steps_(steps), clock_(std::move(clock)), run_(std::move(run)), options_(std::move(options)) {
  for (CaseSource& source : sources) {
    scheduler_.add_lane(source.share);
    lanes_.push_back({std::move(source)});
  }
}

void CaseFeed::charge(const std::string& source, double seconds) {
  for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
    if (lanes_[lane].source.name == source) scheduler_.charge(lane, seconds / lanes_[lane].source.urgency());
  }
}

double CaseFeed::predicted_seconds(double steps) const {
  if (steps < fewest_telling_steps || heaviest_steps_ < fewest_telling_steps) return 0;
  return heaviest_seconds_ * steps / heaviest_steps_;
}

void CaseFeed::allow_again(const Position& position) { may_run_again_.try_emplace(digest(position), true); }

bool CaseFeed::may_run_again(std::uint64_t key) const {
  return is_thorough_ && may_run_again_.contains(key) && may_run_again_.at(key);
}

bool CaseFeed::is_due(const Position& position) const {
  const std::uint64_t key = digest(position);
  return !options_.seen.contains(key) || may_run_again(key);
}

bool CaseFeed::note(std::uint64_t key, bool is_one_position) {
  const DigestSet::Was was = options_.seen.insert(key);
  if (was == DigestSet::Was::there) return false;
  const bool is_distinct = (options_.seen_by_any ? options_.seen_by_any->insert(key) : was) == DigestSet::Was::absent;
  tally_.distinct += is_distinct ? 1 : 0;
  tally_.positions += is_distinct && is_one_position ? 1 : 0;
  return true;
}

void CaseFeed::run_timed(const std::string& source, const Sequence& cases, Start start) {
  double steps = 0;
  for (const Position& position : cases) {
    steps += steps_(position);
    tally_.longest = std::max(tally_.longest, position.size());
  }
  const double before = clock_();
  stopped_ = !run_(cases, start);
  const double seconds = clock_() - before;
  charge(source, seconds);
  if (steps < heaviest_steps_) return;
  heaviest_steps_ = steps;
  heaviest_seconds_ = seconds;
}

void CaseFeed::run_new(const std::string& source, Sequence cases, Start start) {
  if (stopped_) return;
  std::erase_if(cases, [&](const Position& position) {
    const std::uint64_t key = digest(position);
    if (note(key, true)) return false;
    if (!may_run_again(key)) return true;
    may_run_again_[key] = false;
    return false;
  });
  if (cases.empty()) return;
  tally_.checked += cases.size();
  tally_.by_source[source] += cases.size();
  run_timed(source, cases, start);
}

void CaseFeed::run_whole(const std::string& source, const Sequence& cases, Start start) {
  if (stopped_ || cases.empty()) return;
  std::uint64_t hash = digest(cases.front());
  for (std::size_t at = 1; at < cases.size(); ++at) hash = mix(hash ^ digest(cases[at]));
  ++tally_.checked;
  note(hash, cases.size() == 1);
  ++tally_.by_source[source];
  run_timed(source, cases, start);
}

Sequence CaseFeed::draw(Lane& lane, std::size_t fewest) {
  Sequence drawn = lane.waiting.empty() ? lane.source.next() : std::exchange(lane.waiting, {});
  // A systematic source takes a request for more to mean that all so far have run.
  for (std::size_t turn = 1; turn < fewest && drawn.size() < fewest && !lane.source.is_systematic; ++turn) {
    for (Position& position : lane.source.next()) drawn.push_back(std::move(position));
  }
  return drawn;
}

bool CaseFeed::take_turn(Lane& lane, double moment, std::uint64_t room) {
  const CaseSource& source = lane.source;
  const double before = clock_();
  if (source.is_timed && before + lane.last_turn_seconds > moment) return false;
  is_thorough_ = source.is_thorough;
  const bool is_batched = options_.gathers_batches && source.start == Start::warm && !source.is_timed;
  if (is_batched) room = std::min<std::uint64_t>(room, lane.batch);
  Sequence drawn = draw(lane, is_batched ? room : 1);
  const bool has_ended = drawn.empty();
  Sequence cases;
  double end = before;
  for (Position& position : drawn) {
    const double steps = steps_(position);
    if (steps > options_.most_steps || !is_due(position)) continue;
    const bool fits = cases.size() < room && end + predicted_seconds(steps) <= moment;
    end += fits ? predicted_seconds(steps) : 0;
    if (fits || source.is_systematic) (fits ? cases : lane.waiting).push_back(std::move(position));
  }
  lane.barren_turns = cases.empty() ? lane.barren_turns + static_cast<int>(is_batched ? room : 1) : 0;
  const bool is_stuck = cases.empty() && !lane.waiting.empty();
  charge(source.name, clock_() - before);
  run_new(source.name, std::move(cases), source.start);
  is_thorough_ = true;
  lane.last_turn_seconds = clock_() - before;
  lane.batch = lane.last_turn_seconds < seconds_a_batch ? lane.batch + lane.batch / 2 + 1 : (lane.batch + 1) / 2;
  lane.batch = std::min<std::uint64_t>({lane.batch, largest_batch, 1 + tally_.checked / cases_before_a_batch_grows});
  return source.is_systematic ? !has_ended && !is_stuck : lane.barren_turns < most_barren_turns;
}

void CaseFeed::run_until(double moment, std::uint64_t most_checked, Sources sources) {
  std::vector<bool> has_ended(lanes_.size());
  for (Lane& lane : lanes_) lane.barren_turns = 0;
  const auto is_open = [&](std::size_t lane) {
    const CaseSource& source = lanes_[lane].source;
    if (sources == Sources::quick && source.is_thorough) return false;
    if (sources == Sources::small && (source.is_heavy || source.is_timed)) return false;
    return !has_ended[lane];
  };
  while (!stopped_ && tally_.checked < most_checked && clock_() < moment) {
    throw_if_stopped();
    const std::optional<std::size_t> lane = scheduler_.next(is_open);
    if (!lane) return;
    has_ended[*lane] = !take_turn(lanes_[*lane], moment, most_checked - tally_.checked);
  }
}

}  // namespace stonecheck
