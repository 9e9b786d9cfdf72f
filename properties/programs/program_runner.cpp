#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>
#include <stonecheck/properties/support/errors.hpp>
#include "properties/programs/problem_input.hpp"
#include "properties/programs/runner.hpp"
#include "properties/support/clock.hpp"
#include "properties/support/memory_file.hpp"

namespace stonecheck {
namespace {

/// The history is kept to show whether a failure is the warm starter's, so it must stay quick to repeat.
constexpr std::size_t most_warm_inputs = 3000;

class ProgramRunner : public Runner {
 public:
  ProgramRunner(Runnable runnable, const Program& program) : Runner(std::move(runnable), program) {
    // A program may print through several descriptors, of which some are /dev/stdout opened anew.
    fcntl(output_.descriptor(), F_SETFL, O_APPEND);
  }

  Observed observe(const std::string& input, Start start) {
    prepare(input);
    const bool warm = start == Start::warm && starts_warm();
    const bool succeeded = !(warm ? start_warm({}, TimeLimit::shortened) : launch_once({}, TimeLimit::shortened));
    return {succeeded, answer(), input_.was_read()};
  }

  std::variant<std::string, Fault> output_on(const Sequence& cases, Start start, TimeLimit time_limit) override {
    prepare(input_text(problem(), cases));
    std::optional<Fault> fault = start == Start::warm ? start_warm(cases, time_limit) : launch_once(cases, time_limit);
    if (output_.size() >= most_output_bytes) {
      fault = Fault{Kind::bad_output, fmt::format("more than {} MB of output", most_output_bytes / megabyte)};
    }
    if (fault) return *fault;
    return answer();
  }

 private:
  Replies run_cases(const Sequence& cases, Start start, TimeLimit time_limit) override {
    if (cases.size() > 1 && problem().series.form == CaseSeries::Form::a_line_each)
      return run_a_line_each(cases, start, time_limit);
    return replies_in(output_on(cases, start, time_limit), cases);
  }

  [[nodiscard]] Replies replies_in(const std::variant<std::string, Fault>& output, const Sequence& cases) const {
    if (const Fault* fault = std::get_if<Fault>(&output)) return failed_run(cases.size(), *fault);
    return read_output(problem(), std::get<std::string>(output), cases, reach_);
  }

  /// Two things that go wrong with many positions of a board game are no faults: an engine may be written to answer one
  /// and end, and the limit on time is for each.
  Replies run_a_line_each(const Sequence& cases, Start start, TimeLimit time_limit) {
    bool timeout = false;
    if (!reads_one_line_) {
      const auto output = output_on(cases, start, time_limit);
      const std::string* text = std::get_if<std::string>(&output);
      const std::size_t lines = text != nullptr ? split(*text, "\r\n").size() : 0;
      reads_many_lines_ = reads_many_lines_ || lines > 1;
      reads_one_line_ = lines == 1 && !reads_many_lines_;
      timeout = text == nullptr && std::get<Fault>(output).kind == Kind::timeout;
      if (!reads_one_line_ && !timeout) return replies_in(output, cases);
    }
    Replies replies;
    const double before = now();
    for (const Position& position : cases) {
      replies.push_back(replies_in(output_on({position}, start, time_limit), {position}).back());
      if (replies.back().fault) return replies;
    }
    if (!timeout) return replies;
    // Each is in time alone. Together they may take as long as that did, unless one hangs after the others.
    const double seconds = allowance().limits(cases, time_limit).cpu_seconds + now() - before;
    const Allowance usual = allowance();
    allowance().allow_just(seconds);
    const auto output = output_on(cases, start, time_limit);
    allowance().go_back_to(usual);
    return replies_in(output, cases);
  }

  void prepare(const std::string& input) {
    input_.reset(input);
    output_.reset("");
    if (has_an_answer_file()) unlink(answer_file_.c_str());
  }

  /// A command may be written for any judge.
  [[nodiscard]] bool has_an_answer_file() const {
    return problem().judge.output_path || runnable().language == nullptr;
  }

  [[nodiscard]] std::string answer() const {
    const bool in_the_file = has_an_answer_file() && access(answer_file_.c_str(), R_OK) == 0;
    const std::string written = in_the_file ? read_file(answer_file_) : "";
    return written.empty() ? output_.content() : written;
  }

  Launch launch_with_files(const Words& command) {
    Launch launch = launch_of(command);
    launch.standard_input = input_.descriptor();
    launch.standard_output = output_.descriptor();
    if (has_an_answer_file()) launch.environment.push_back("OUTPUT_PATH=" + answer_file_.string());
    return launch;
  }

  std::optional<Fault> launch_once(const Sequence& cases, TimeLimit time_limit) {
    Child child(launch_with_files(runnable().command));
    std::optional<Fault> fault = allowance().await(child, cases, time_limit, nullptr);
    errors_ = child.errors();
    cost_.pages_touched = static_cast<double>(child.usage().pages_touched);
    return fault || child.succeeded() ? fault : fault_of_death(child);
  }

  std::optional<Fault> start_warm(const Sequence& cases, TimeLimit time_limit) {
    if (!server_ || history_.size() >= most_warm_inputs) {
      Launch launch = launch_with_files(runnable().warm_command);
      launch.environment.emplace_back("STONECHECK_WARM=1");
      if (start_server(launch)) {
        stop_warm_starts();
        return launch_once(cases, time_limit);
      }
    }
    history_.push_back(cases);
    ask_server("");
    const auto reply = servers_reply(cases, time_limit);
    if (const Fault* fault = std::get_if<Fault>(&reply)) return *fault;
    const auto status = static_cast<int>(parse_integer(std::get<std::string>(reply)).value_or(-1));
    return status == 0 ? std::nullopt : std::optional(fault_of_death(status, errors_));
  }

  bool reads_one_line_ = false;
  bool reads_many_lines_ = false;
  MemoryFile input_;
  MemoryFile output_;
  Path answer_file_ = runnable().folder / ".stonecheck-answer";
};

}  // namespace

std::unique_ptr<Runner> program_runner(Runnable runnable, const Program& program) {
  return std::make_unique<ProgramRunner>(std::move(runnable), program);
}

std::function<Observed(const std::string&)> observer_of(const Runnable& runnable, const Program& program, Start start) {
  return [runner = std::make_shared<ProgramRunner>(runnable, program), start](const std::string& input) {
    return runner->observe(input, start);
  };
}

}  // namespace stonecheck
