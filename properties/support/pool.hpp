#pragma once

// The one way in which work runs in other processes: `verify`'s batches, the files of `check`, the turns of a campaign,
// proofs and replays. A job is a function that runs in a fork, so whatever it does to its process harms nothing else.

#include "properties/support/watch.hpp"
#include "properties/support/wire.hpp"

#include <list>

namespace stonecheck {

/// How a job ended.
struct JobEnd {
  enum class How : std::uint8_t { returned, bad_input, no_verdict, died };

  How how = How::died;
  std::string text;         ///< What it returned, the message of what it threw, or the cause of its death.
  Kind kind = Kind::crash;  ///< Of a death.

  /// What it returned. Otherwise this throws what it threw, or CannotCheck for a death.
  [[nodiscard]] const std::string& result() const;
};

/// Sends news from a job to its `on_news`.
using Tell = std::function<void(const std::string& news)>;

struct Job {
  std::function<std::string(const Tell&)> work;
  std::function<void(const JobEnd&)> on_end;
  std::function<void(const std::string& news)> on_news = {};
  /// If it has this, it is killed at the first fault that this returns. If not, it may start processes of its own: it
  /// is then asked to stop with SIGTERM, and ends them all, even if we are killed.
  std::function<std::optional<Fault>(Child&)> overrun = {};
};

/// Kills what is still running when it is destroyed.
class Pool {
 public:
  void start(Job job);

  /// Waits until something happens or the time is up, and calls the jobs' hooks, which may start others.
  /// It passes a stop signal on.
  void tend(int milliseconds);

  [[nodiscard]] std::size_t running() const { return running_.size(); }

 private:
  struct RunningJob {
    Job job;
    std::unique_ptr<Child> child;
    std::optional<JobEnd> end = {};
  };

  static bool has_ended(RunningJob& each);

  std::list<RunningJob> running_;
};

/// Runs the jobs to their ends, `at_once` at a time. After a stop signal no more start.
void run_jobs(std::vector<Job> jobs, std::size_t at_once);

}  // namespace stonecheck
