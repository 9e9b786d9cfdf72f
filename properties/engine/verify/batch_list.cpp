#include "properties/engine/verify/batch_list.hpp"
#include <stonecheck/properties/support/dice.hpp>
#include "properties/support/names.hpp"

#include <algorithm>
#include "properties/support/scheduler.hpp"

namespace stonecheck {
namespace {

constexpr std::uint64_t box_batch = 500;

// A box of numbers may hold a million cheap positions, or a few thousand dear ones.
constexpr std::uint64_t large_box = 50'000;
constexpr std::uint64_t large_box_batch = 4'000;
constexpr double nanoseconds_a_box_of_numbers = 3e9;
constexpr Interval nanoseconds_a_number{1'000, 3'000'000};

/// How much later in a run each dearer source starts, so that a plain fault is met on a small position.
constexpr double delay_a_tier = 0.02;
constexpr double delay_of_sweeps = 0.05;

constexpr Effort stored_effort{.every_law = 1e7, .big_integers = 100'000, .game_tree = 100'000};

constexpr std::array<Profile, 3> profiles{{
    {"quick",
     1'000,
     {4, 3, 1, 1},
     {.game_tree = 10, .big_integers = 100, .longest = 100'000, .slow_solver = 1e8, .whole_domain = 10'000}},
    {"ci",
     8'200,
     {18, 8, 1, 1},
     {.game_tree = 14,
      .big_integers = 300,
      .minimax = 5'000,
      .longest = 300'000,
      .slow_solver = 2.5e8,
      .whole_domain = 1'000'000}},
    {"deep",
     600'000,
     {1200, 600, 100, 150},
     {.game_tree = 20,
      .big_integers = 300,
      .minimax = 5'000,
      .longest = 1'000'000,
      .slow_solver = 1e12,
      .cases_a_length = 8,
      .whole_domain = 100'000'000}},
}};

std::map<Game, Schema> schemas_of(const Verification& verification) {
  std::map<Game, Schema> schemas;
  for (const Solver& solver : verification.solvers) {
    for (const Law& law : verification.laws) {
      if (!applies(law, solver)) continue;
      const Schema both = narrowed(solver.schema, law.domain);
      Schema& schema = schemas.emplace(solver.game, both).first->second;
      schema = hull(schema, both);
    }
  }
  return schemas;
}

std::uint64_t batch_size(const Box& box) {
  return !box.schema.has_cells() && box.count >= large_box ? large_box_batch : box_batch;
}

std::uint64_t box_budget(const Profile& profile, const Schema& schema) {
  const std::uint64_t whole = count_positions(schema).value_or(UINT64_MAX);
  return whole <= profile.reach.whole_domain ? whole : profile.box_size;
}

Effort box_effort(const Box& box, Effort effort) {
  if (box.schema.has_cells()) return effort;
  const auto share = static_cast<Wide>(nanoseconds_a_box_of_numbers / static_cast<double>(box.count));
  effort.one_answer = static_cast<double>(nanoseconds_a_number.clamp(share));
  effort.every_law = std::min(effort.every_law, effort.one_answer);
  return effort;
}

}  // namespace

const Profile& profile_named(std::string_view name) { return find_named("profile", profiles, name); }

bool is_of_the_opening(const Batch& batch) {
  if (batch.source == Batch::Source::stored) return true;
  return batch.source != Batch::Source::sweep && batch.group == 0 && batch.ordinal == 0;
}

BatchList::BatchList(const Verification& verification)
    : verification_(verification), schemas_(schemas_of(verification)) {
  // Each group is a lane, whose share is its number of batches. So all groups end at about the same time.
  Scheduler scheduler;
  std::vector<Batch> next_of_group;
  std::vector<std::uint64_t> counts;
  const auto add_group = [&](const Batch& first, std::uint64_t count) {
    const double delay = first.source == Batch::Source::random ? delay_a_tier * static_cast<double>(first.group) : 0;
    scheduler.add_lane(static_cast<double>(count), first.source == Batch::Source::sweep ? delay_of_sweeps : delay);
    next_of_group.push_back(first);
    counts.push_back(count);
  };
  for (const auto& [game, schema] : schemas_) {
    if (!verification.stored.empty()) first_round_.push_back({game, Batch::Source::stored});
    const std::vector<Box>& boxes = boxes_[game] = boxes_for(game, schema, box_budget(verification.profile, schema));
    for (std::size_t box = 0; box < boxes.size(); ++box) {
      const std::uint64_t each = batch_size(boxes[box]);
      add_group({game, Batch::Source::box, box}, (boxes[box].count + each - 1) / each);
    }
    tiers_[game] = tiers_for(verification, game, schema);
    for (std::size_t tier = 0; tier < tiers.size(); ++tier) {
      if (tiers_[game].at(tier).length.empty()) continue;
      add_group({game, Batch::Source::random, tier}, verification.profile.batches.at(tier));
    }
    const std::vector<Sweep>& sweeps = sweeps_[game] = sweeps_for(verification, game, schema);
    for (std::size_t sweep = 0; sweep < sweeps.size(); ++sweep) {
      add_group({game, Batch::Source::sweep, sweep}, sweeps[sweep].size());
    }
  }
  std::size_t index = 0;
  const auto has_more = [&](std::size_t group) { return next_of_group[group].ordinal < counts[group]; };
  while (const std::optional<std::size_t> group = scheduler.next(has_more)) {
    const Batch batch = next_of_group[*group];
    ++next_of_group[*group].ordinal;
    scheduler.charge(*group, 1);
    if (index++ % verification.shard.count == verification.shard.index - 1) first_round_.push_back(batch);
    if (batch.source == Batch::Source::random) random_.push_back(batch);
  }
}

std::optional<Batch> BatchList::at(std::size_t index) const {
  if (index < size()) return first_round_[index];
  if (random_.empty()) return std::nullopt;
  const std::size_t extra = (index - size()) * verification_.shard.count + verification_.shard.index - 1;
  Batch batch = random_[extra % random_.size()];
  batch.ordinal += (1 + extra / random_.size()) * verification_.profile.batches.at(batch.group);
  return batch;
}

std::vector<Case> BatchList::cases(const Batch& batch) const {
  if (batch.source == Batch::Source::box) {
    const Box& box = box_of(batch);
    return box_cases(box, batch.ordinal * batch_size(box), batch_size(box));
  }
  const auto seed_with = [&](std::uint64_t group, std::uint64_t ordinal) {
    return mix(mix(mix(verification_.seed) ^ seed_of(batch.game)) ^ group) ^ ordinal;
  };
  if (batch.source == Batch::Source::random) {
    const auto drawn_from = [&](const Tier& tier, std::size_t count) {
      return random_cases(batch.game, with_length(schemas_.at(batch.game), tier.length),
                          seed_with(batch.group, batch.ordinal), count);
    };
    const Tier& tier = tiers_.at(batch.game).at(batch.group);
    std::vector<Case> cases = drawn_from(tier, tier.cases_a_batch);
    for (std::size_t cheaper = batch.group; cheaper-- > 0;) {
      if (tier.cases_after.at(cheaper) == 0) continue;
      for (Case& later : drawn_from(tiers_.at(batch.game).at(cheaper), tier.cases_after.at(cheaper)))
        cases.push_back(std::move(later));
    }
    return cases;
  }
  if (batch.source == Batch::Source::sweep) {
    const Band& band = band_of(batch);
    return random_cases(batch.game, band.schema, seed_with(tiers.size() + batch.group, batch.ordinal), band.cases);
  }
  std::vector<Case> stored;
  for (const Finding& finding : verification_.stored) {
    if (game_of(finding) == batch.game && is_legal(batch.game, finding.position)) stored.push_back({finding.position});
  }
  return stored;
}

const Box& BatchList::box_of(const Batch& batch) const { return boxes_.at(batch.game).at(batch.group); }

const Band& BatchList::band_of(const Batch& batch) const {
  return sweeps_.at(batch.game).at(batch.group).at(batch.ordinal);
}

Effort BatchList::effort(const Batch& batch) const {
  if (batch.source == Batch::Source::stored) return stored_effort;
  if (batch.source == Batch::Source::sweep) return band_of(batch).effort;
  const Tiers& own = tiers_.at(batch.game);
  return batch.source == Batch::Source::box ? box_effort(box_of(batch), own.front().effort)
                                            : own.at(batch.group).effort;
}

bool BatchList::is_for(const Batch& batch, std::size_t solver) const {
  if (verification_.solvers[solver].game != batch.game) return false;
  if (batch.source == Batch::Source::box && !box_of(batch).schema.has_cells()) {
    return heads_its_family(verification_, verification_.solvers[solver]);
  }
  return batch.source != Batch::Source::sweep || band_of(batch).only_solver.value_or(solver) == solver;
}

std::uint64_t BatchList::box_share(const Batch& batch) const {
  const Box& box = box_of(batch);
  return std::min(batch_size(box), box.count - batch.ordinal * batch_size(box));
}

}  // namespace stonecheck
