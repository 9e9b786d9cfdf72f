// The process in which a rules file runs.
#pragma once

#include <memory>
#include <stonecheck/properties/core/rules.hpp>
#include "properties/findings/json.hpp"
#include "properties/support/host.hpp"

namespace stonecheck {

/// What one request may spend. Plain code makes no moves, so it is held to a time.
struct RulesBudget {
  std::uint64_t moves = 0;

  [[nodiscard]] double seconds() const;
};

/// As much as takes about as long as this many moves in C++.
RulesBudget budget_in_python(MoveBudget budget);
RulesBudget budget_of_seconds(double seconds);

/// Of a script in hosts/rules, which gets the rules file as its argument, if there is one. A file that is built into
/// the program has its `text`, and only a name for a path. The scripts are written to the scratch folder.
Launch launch_with_rules(const std::string& script, const Path& file, std::optional<std::string_view> text,
                         const Path& scratch);

class RulesServer {
 public:
  /// Answers a message that the rules send in the middle of a request.
  using Converse = std::function<Json(const Json&)>;

  explicit RulesServer(Path file, std::optional<std::string_view> text = {}) : file_(std::move(file)), text_(text) {}
  ~RulesServer();
  RulesServer(const RulesServer&) = delete;
  RulesServer& operator=(const RulesServer&) = delete;

  /// The reply, which may say "out_of_reach". Throws CannotCheck, with the line, if the rules fail.
  Json ask(Json request, RulesBudget budget, const Converse& converse = nullptr);
  /// The next request has a new process.
  void renew();

  /// Adds the moves that a reply has taken to `work`, with some for the question itself.
  void count_work(const Json& reply, RulesBudget budget);
  /// A measure of time that is the same on every machine.
  [[nodiscard]] std::uint64_t work() const { return work_; }

  /// A request that needs more is out of reach.
  void limit_memory(std::uint64_t megabytes) { most_megabytes_ = megabytes; }

  /// "game.py, line 7", or only the file for line 0.
  [[nodiscard]] std::string place(std::int64_t line) const;
  [[nodiscard]] const Path& file() const { return file_; }

 private:
  void start();
  Json exchange(Json request, RulesBudget budget, const Converse& converse = nullptr);

  Path file_;
  std::optional<std::string_view> text_;
  std::uint64_t most_megabytes_ = 4096;
  std::uint64_t work_ = 0;
  std::unique_ptr<Host> host_;
  int owner_ = 0;  ///< The process that started it.
};

}  // namespace stonecheck
