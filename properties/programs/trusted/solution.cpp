#include "properties/programs/trusted/solution.hpp"
#include <fmt/format.h>
#include <unistd.h>
#include <set>
#include <stonecheck/properties/support/errors.hpp>
#include <unordered_map>
#include "properties/programs/prepare.hpp"
#include "properties/programs/problem_input.hpp"
#include "properties/support/inherited.hpp"

namespace stonecheck {
namespace {

/// It is not held to the judge's limits, and brute forces keep large tables.
constexpr std::uint64_t megabytes_for_a_solution = 2048;
/// An output is cut into answers by its lines once so many answers have all had the same number of them.
constexpr std::size_t answers_that_show_their_lines = 8;

class SolutionFile {
 public:
  SolutionFile(std::string name, Program program) : name_(std::move(name)), program_(std::move(program)) {}
  ~SolutionFile() { leave_a_parents_process(); }
  SolutionFile(const SolutionFile&) = delete;
  SolutionFile& operator=(const SolutionFile&) = delete;

  Runner& runner() {
    leave_a_parents_process();
    if (runner_) return *runner_;
    try {
      if (!runnable_)
        runnable_ = prepare(program_, lasting_scratch_folder()).candidates.front().build(Instrument::none);
    } catch (const CannotCheck& error) {
      throw CannotCheck(fmt::format("the trusted solution {} cannot be run: {}", name_, error.what()));
    }
    const bool is_shared = owner_ != 0 && runnable_->language != nullptr;
    runner_ = runner_for(is_shared ? in_a_folder_of_its_own(*runnable_) : *runnable_, program_);
    owner_ = getpid();
    return *runner_;
  }

  Reply answer(const Position& position, double seconds, bool afresh) {
    const Start start = afresh ? Start::cold : runner().best_start({&position, 1});
    runner().allowance().allow_just(seconds);
    if (runner().is_function()) return runner().run({position}, start, TimeLimit::full, full_reach).back();
    const auto ahead = ahead_.extract(digest(position));
    std::variant<std::string, Fault> output = ahead && !afresh ? ahead.mapped() : output_on({position}, start);
    if (const Fault* fault = std::get_if<Fault>(&output)) return {.fault = *fault};
    const std::string& text = std::get<std::string>(output);
    line_counts_.insert(split(text, "\r\n").size());
    ++answers_;
    return read_output(runner().problem(), text, {position}).back();
  }

  void look_ahead(const Sequence& cases, double seconds) {
    ahead_.clear();
    const bool can_be_cut = answers_ >= answers_that_show_their_lines && line_counts_.size() == 1;
    if (cases.size() < 2 || !can_be_cut || runner().is_function()) return;
    runner().allowance().allow_just(seconds);
    const auto output = output_on(cases, runner().best_start(cases));
    const std::string* text = std::get_if<std::string>(&output);
    const Words lines = text != nullptr ? split(with_cases_unnumbered(runner().problem(), *text), "\r\n") : Words{};
    const std::size_t each = *line_counts_.begin();
    if (text == nullptr || lines.size() != each * cases.size()) return;
    for (std::size_t at = 0; at < lines.size(); ++at) ahead_[digest(cases[at / each])] += lines[at] + "\n";
  }

  std::optional<std::string> whole_output(const Sequence& cases) {
    constexpr double seconds_for_a_small_input = 10;
    if (runner().is_function()) return std::nullopt;
    runner().allowance().allow_just(seconds_for_a_small_input);
    const auto output = output_on(cases, runner().best_start(cases));
    const std::string* text = std::get_if<std::string>(&output);
    return text != nullptr ? std::optional(*text) : std::nullopt;
  }

 private:
  /// A failure from a warm start may be the starter's doing.
  std::variant<std::string, Fault> output_on(const Sequence& cases, Start start) {
    auto output = runner().output_on(cases, start, TimeLimit::full);
    const Fault* fault = std::get_if<Fault>(&output);
    if (fault == nullptr || fault->kind == Kind::timeout || start == Start::cold) return output;
    output = runner().output_on(cases, Start::cold, TimeLimit::full);
    if (std::holds_alternative<std::string>(output)) runner().stop_warm_starts();
    return output;
  }

  /// After a fork, the solution's process is still the parent's, and must not be used or ended.
  void leave_a_parents_process() {
    if (runner_ && owner_ != getpid()) leave_to_the_parent(std::move(runner_));
  }

  std::string name_;
  Program program_;
  std::optional<Runnable> runnable_;
  std::unique_ptr<Runner> runner_;
  int owner_ = 0;
  std::unordered_map<std::uint64_t, std::string> ahead_;
  std::set<std::size_t> line_counts_;
  std::size_t answers_ = 0;
};

}  // namespace

TrustedSolution solution_in_file(const Path& file, Program problem) {
  const std::string name = std::filesystem::proximate(file).string();
  if (!std::filesystem::is_regular_file(file)) throw BadInput("there is no trusted solution " + name);
  if (language_of(file) == nullptr && access(file.c_str(), X_OK) != 0)
    throw BadInput(fmt::format("the trusted solution {} is not {}, and cannot be run", name, known_files_text()));
  problem.source = language_of(file) != nullptr ? name : "";
  problem.command = language_of(file) != nullptr ? Words{} : Words{std::filesystem::absolute(file).string()};
  problem.memory_limit = megabytes_for_a_solution;
  problem.is_trusted = true;
  const auto solution = std::make_shared<SolutionFile>(name, std::move(problem));
  return {.name = name,
          .file = file,
          .build = [solution] { solution->runner(); },
          .answer = std::bind_front(&SolutionFile::answer, solution),
          .look_ahead = std::bind_front(&SolutionFile::look_ahead, solution),
          .seconds_starting = [solution] { return solution->runner().seconds_starting(); },
          .output_on = std::bind_front(&SolutionFile::whole_output, solution),
          .input_for =
              [solution](const Position& position) {
                return solution->runner().is_function() ? "" : input_text(solution->runner().problem(), {position});
              }};
}

}  // namespace stonecheck
