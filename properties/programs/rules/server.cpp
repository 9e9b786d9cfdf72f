#include <fmt/format.h>
#include <unistd.h>

#include <fstream>
#include <stonecheck/properties/support/errors.hpp>
#include <utility>
#include "properties/programs/adapters.hpp"
#include "properties/programs/rules/server.hpp"
#include "properties/support/inherited.hpp"
#include "properties/support/watch.hpp"

namespace stonecheck {
namespace {

/// Generous, so that rules which call the search are stopped by their moves, the same on every machine.
constexpr double seconds_a_move = 5e-6;
constexpr RulesBudget loading_budget{.moves = 2'000'000};
/// Past this, the rules are in one call that no signal can interrupt.
constexpr double seconds_to_notice_a_loop = 3;
constexpr std::uint64_t rules_stack_megabytes = 1024;

}  // namespace

double RulesBudget::seconds() const { return seconds_a_move * static_cast<double>(moves); }

RulesBudget budget_in_python(MoveBudget budget) {
  constexpr MoveBudget slowness_of_python = 16;
  constexpr std::uint64_t most_moves = 20'000'000;
  return {std::min(budget / slowness_of_python, most_moves)};
}

RulesBudget budget_of_seconds(double seconds) { return {static_cast<std::uint64_t>(seconds / seconds_a_move)}; }

Launch launch_with_rules(const std::string& script, const Path& file, std::optional<std::string_view> text,
                         const Path& scratch) {
  Words command = python_command();
  write_hosts(scratch);
  command.insert(command.end(), {"-B", (scratch / "hosts/rules" / script).string()});
  if (!file.empty()) command.push_back((text ? scratch / file : file).string());
  if (text) std::ofstream(scratch / file, std::ios::binary) << *text;
  return {.command = command,
          .folder = text || file.empty() ? "/" : file.parent_path(),
          .environment = {"PYTHONHASHSEED=0"},
          .stack_bytes = rules_stack_megabytes * megabyte};
}

RulesServer::~RulesServer() { renew(); }

void RulesServer::renew() {
  if (host_ && owner_ != getpid()) leave_to_the_parent(std::move(host_));
  host_.reset();
}

void RulesServer::count_work(const Json& reply, RulesBudget budget) {
  constexpr std::uint64_t moves_a_question = 100;
  work_ += moves_a_question + reply.value("moves", budget.moves);
}

std::string RulesServer::place(std::int64_t line) const {
  const std::string name = (text_ ? file_ : std::filesystem::proximate(file_)).string();
  return line > 0 ? fmt::format("{}, line {}", name, line) : name;
}

void RulesServer::start() {
  renew();
  const ScratchFolder hosts;
  owner_ = getpid();
  host_ = std::make_unique<Host>(launch_with_rules("server.py", file_, text_, hosts.path()));
  // The first request loads the file, which must not count against a question's own budget.
  const Json loaded = exchange({{"ask", "describe"}}, loading_budget);
  if (loaded.contains("out_of_reach")) {
    renew();
    throw CannotCheck(place(loaded.value("line", 0)) + ": loading the file does not end");
  }
}

Json RulesServer::exchange(Json request, RulesBudget budget, const Converse& converse) {
  request["moves"] = budget.moves;
  request["seconds"] = budget.seconds();
  // Whatever cuts the wait short leaves a request half answered, so the process is kept only after a reply.
  std::unique_ptr<Host> running = std::move(host_);
  Json reply;
  for (Json next = std::move(request);; next = converse(reply)) {
    running->send(json_line(next));
    const auto line = running->receive(Limits{budget.seconds() + seconds_to_notice_a_loop, most_megabytes_ * megabyte});
    if (const Fault* fault = std::get_if<Fault>(&line)) {
      if (!running->child().exited()) return {{"out_of_reach", true}};
      throw CannotCheck(fmt::format("{}: the rules ended their process, with {}", place(0), fault->detail));
    }
    reply = Json::parse(std::get<std::string>(line));
    if (!reply.contains("listens")) break;
  }
  if (reply.contains("error"))
    throw CannotCheck(place(reply.value("line", 0)) + ": " + excerpt(reply.value("error", ""), 300));
  host_ = std::move(running);
  return reply;
}

Json RulesServer::ask(Json request, RulesBudget budget, const Converse& converse) {
  if (!host_ || owner_ != getpid()) start();
  return exchange(std::move(request), budget, converse);
}

}  // namespace stonecheck
