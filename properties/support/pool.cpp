#include "properties/support/pool.hpp"

#include <stonecheck/properties/support/errors.hpp>
#include "properties/support/files.hpp"
#include "properties/support/signals.hpp"

#include <csignal>

namespace stonecheck {
namespace {

/// News, or with a `How` the job's last word.
using JobMessage = std::pair<std::optional<JobEnd::How>, std::string>;

void run_in_fork(const Job& job) {
  if (!job.overrun) {
    catch_stop_signals();
    adopt_orphans();
    // With nobody left to read, a message must not end the job before it has cleaned up.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
  }
  const auto send = [](const JobMessage& message) { write_all(reply_descriptor, to_wire(to_wire(message))); };
  try {
    send({JobEnd::How::returned, job.work([&](const std::string& news) { send({std::nullopt, news}); })});
  } catch (const BadInput& error) {
    send({JobEnd::How::bad_input, error.what()});
  } catch (const std::runtime_error& error) {
    send({JobEnd::How::no_verdict, error.what()});
  }
  remove_lasting_scratch_folders();
}

}  // namespace

const std::string& JobEnd::result() const {
  if (how == How::bad_input) throw BadInput(text);
  if (how != How::returned) throw CannotCheck(how == How::died ? "its process ended with " + text : text);
  return text;
}

void Pool::start(Job job) {
  auto child = std::make_unique<Child>(
      Launch{.body = [&job] { run_in_fork(job); }, .private_channel = true, .cleans_up = !job.overrun});
  running_.push_back({std::move(job), std::move(child)});
}

bool Pool::has_ended(RunningJob& each) {
  Child& child = *each.child;
  while (starts_with_a_message(child.output())) {
    auto [how, text] = from_wire<JobMessage>(take_message(child.output()));
    if (how) {
      each.end = {*how, std::move(text)};
    } else {
      each.job.on_news(text);
    }
  }
  if (each.end) return each.job.overrun || child.exited();
  std::optional<Fault> fault;
  if (child.exited()) fault = fault_of_death(child);
  if (!fault && each.job.overrun) fault = each.job.overrun(child);
  if (fault) each.end = {JobEnd::How::died, fault->detail, fault->kind};
  return fault.has_value();
}

void Pool::tend(int milliseconds) {
  std::vector<Child*> children;
  for (RunningJob& each : running_) {
    if (stop_signal() != 0 && !each.job.overrun) each.child->signal(SIGTERM);
    children.push_back(each.child.get());
  }
  Child::pump(children, milliseconds);
  for (auto each = running_.begin(); each != running_.end();) {
    if (!has_ended(*each)) {
      ++each;
      continue;
    }
    const auto on_end = std::move(each->job.on_end);
    const JobEnd end = each->end.value();
    each = running_.erase(each);
    on_end(end);
  }
}

void run_jobs(std::vector<Job> jobs, std::size_t at_once) {
  constexpr int milliseconds_a_look = 100;
  Pool pool;
  for (std::size_t next = 0; pool.running() > 0 || (next < jobs.size() && stop_signal() == 0);
       pool.tend(milliseconds_a_look)) {
    while (pool.running() < at_once && next < jobs.size() && stop_signal() == 0) pool.start(std::move(jobs[next++]));
  }
}

}  // namespace stonecheck
