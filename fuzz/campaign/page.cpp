#include "fuzz/campaign/page.hpp"
#include <fmt/format.h>
#include "properties/findings/explain/explain.hpp"
#include "properties/findings/report/report.hpp"
#include "properties/support/html.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace stonecheck::fuzz {
namespace {

using Points = std::vector<std::pair<double, double>>;

/// The next of 2, 4, 6 or 10 times a power of ten, so that its half is round too.
double round_up(double value) {
  const double unit = std::pow(10, std::floor(std::log10(std::max(value, 2.0))));
  for (const double step : {2, 4, 6}) {
    if (value <= step * unit) return step * unit;
  }
  return 10 * unit;
}

std::string plot(std::string_view title, const Points& points) {
  if (points.size() < 2) return fmt::format("<figure><figcaption>{}</figcaption>Too few samples yet.</figure>", title);
  double top = 0;
  for (const auto& [seconds, value] : points) top = std::max(top, value);
  top = round_up(top);
  const double end = std::max(points.back().first, 1.0);
  const auto x = [end](double seconds) { return 64 + 400 * seconds / end; };
  const auto y = [top](double value) { return 170 - 160 * value / top; };
  std::string svg;
  for (const double part : {0.0, 0.5, 1.0}) {
    svg += fmt::format(
        R"(<line x1="64" x2="464" y1="{0}" y2="{0}"/><text x="58" y="{0}" dy="4" text-anchor="end">{1}</text>)",
        y(part * top), grouped(static_cast<std::uint64_t>(part * top)));
    svg +=
        fmt::format(R"(<text x="{}" y="190" text-anchor="middle">{}</text>)", x(part * end), duration_text(part * end));
  }
  std::string line;
  for (const auto& [seconds, value] : points) line += fmt::format("{:.1f},{:.1f} ", x(seconds), y(value));
  return fmt::format(R"(<figure><figcaption>{0}</figcaption><svg viewBox="0 0 500 200" role="img" aria-label="{0}">{1})"
                     R"(<polyline points="{2}"/></svg></figure>)",
                     title, svg, line);
}

std::string plots(const std::vector<Sample>& history) {
  Points coverage;
  Points speed;
  Points corpus;
  Points memory;
  for (std::size_t i = 1; i < history.size(); ++i) {
    const Sample& at = history[i];
    const double elapsed = std::max(at.seconds - history[i - 1].seconds, 0.1);
    coverage.emplace_back(at.seconds, at.coverage);
    speed.emplace_back(at.seconds, static_cast<double>(at.executions - history[i - 1].executions) / elapsed);
    corpus.emplace_back(at.seconds, at.corpus);
    memory.emplace_back(at.seconds, at.resident_bytes >> 20);
  }
  return "<div class=\"plots\">" + plot("Coverage: edges, summed over the targets", coverage) +
         plot("Speed: executions a second", speed) + plot("Corpus: inputs", corpus) +
         plot("Memory: MB, runner and workers", memory) + "</div>\n";
}

std::string html_table(const std::vector<Words>& rows) {
  std::string html;
  for (const Words& row : rows) {
    const std::string_view tag = html.empty() ? "th" : "td";
    html += "<tr>";
    for (const std::string& cell : row) html += fmt::format("<{0}>{1}</{0}>", tag, escape_markup(cell));
    html += "</tr>\n";
  }
  return "<table>\n" + html + "</table>\n";
}

std::string coverage_section(const PageContent& content) {
  const std::string heading = "<h2>Coverage of solvers/</h2>\n";
  if (!content.coverage_error.empty())
    return heading + "<p>Not measured: " + escape_markup(content.coverage_error) + "</p>\n";
  if (content.coverage.empty()) return "";
  const auto share = [](std::size_t part, std::size_t whole) {
    return whole == 0 ? "" : fmt::format("{} of {} ({}%)", part, whole, 100 * part / whole);
  };
  std::vector<Words> rows{{"file", "lines", "branches", "lines not reached"}};
  FileCoverage all;
  std::size_t lines_hit = 0;
  for (const FileCoverage& file : content.coverage) {
    const std::size_t hit = file.lines - file.lines_missed.size();
    rows.push_back({file.name, share(hit, file.lines), share(file.branches_hit, file.branches),
                    excerpt(joined(file.lines_missed, " "))});
    all = {"", all.lines + file.lines, all.branches + file.branches, all.branches_hit + file.branches_hit};
    lines_hit += hit;
  }
  rows.push_back({"all", share(lines_hit, all.lines), share(all.branches_hit, all.branches), ""});
  return heading + html_table(rows);
}

std::string source_section(const SourceCoverage& source) {
  Cells missed;
  std::string listing;
  std::istringstream lines(source.text);
  std::uint64_t number = 0;
  for (std::string line; std::getline(lines, line);) {
    const auto known = source.reached.find(++number);
    const bool can_run = known != source.reached.end();
    if (can_run && !known->second) missed.push_back(static_cast<std::int64_t>(number));
    if (line.ends_with('\r')) line.pop_back();
    const char* mark = !can_run ? "" : (known->second ? "hit" : "missed");
    listing += fmt::format("<span class=\"{}\">{:>4} {} {}</span>\n", mark, number,
                           can_run && !known->second ? '!' : ' ', escape_markup(line));
  }
  const std::string summary =
      !source.obstacle.empty()
          ? "Not measured: " + source.obstacle
          : fmt::format("The corpus reaches {} of {}. Lines never reached: {}.", source.reached.size() - missed.size(),
                        counted(source.reached.size(), "line"), missed.empty() ? "none" : joined(missed, ", "));
  return fmt::format("<h2>{}</h2>\n<p>{}</p>\n{}", escape_markup(source.target), escape_markup(summary),
                     listing.empty() ? "" : "<pre class=\"source\">" + listing + "</pre>\n");
}

}  // namespace

std::vector<Words> target_table(const State& state) {
  std::vector<Words> rows{{"target", "executions", "exec/s", "coverage", "corpus", "time", "last new path"}};
  Words names = target_names();
  for (const auto& [name, totals] : state.targets) {
    if (!has(names, name)) names.push_back(name);
  }
  for (const std::string& name : names) {
    if (!state.targets.contains(name)) continue;
    const TargetTotals& totals = state.targets.at(name);
    // A merge brings a target's inputs, and its executions are known only in total.
    if (totals.executions == 0 && totals.seconds == 0) {
      rows.push_back({name, "-", "-", "-", grouped(totals.corpus), "-", "-"});
      continue;
    }
    const double speed = static_cast<double>(totals.executions) / std::max(totals.seconds, 0.01);
    rows.push_back({name, grouped(totals.executions), grouped(static_cast<std::uint64_t>(speed)),
                    grouped(totals.coverage), grouped(totals.corpus), duration_text(totals.seconds),
                    totals.last_new_path > 0 ? duration_text(state.seconds - totals.last_new_path) + " ago" : "none"});
  }
  return rows;
}

std::string to_html(const PageContent& content) {
  const State& state = content.state;
  std::string coverage = coverage_section(content);
  for (const SourceCoverage& source : content.sources) coverage += source_section(source);
  std::string findings = content.findings.empty() ? "<p>None.</p>\n" : "";
  for (const Finding& finding : content.findings) {
    findings +=
        "<pre>" + escape_markup(describe(finding) + "\n" + replay_command("stonecheck", {finding})) + "</pre>\n";
  }
  const std::string body = fmt::format(
      R"(<p>{} in {} over {}{}. {} stored.</p>
{}<h2>Targets</h2>
{}{}<h2>Findings</h2>
{})",
      counted(summary_of(state).executions, "execution"), duration_text(state.seconds), counted(state.runs, "run"),
      state.merged.empty() ? "" : fmt::format(", and {} more in merged campaigns", grouped(merged_executions(state))),
      counted(content.findings.size(), "finding"), plots(state.history), html_table(target_table(state)), coverage,
      findings);
  return html_page("stonecheck fuzzing report", body);
}

}  // namespace stonecheck::fuzz
