#include <fmt/core.h>
#include <stonecheck/properties/report/report.hpp>

#include <cctype>

namespace stonecheck {
namespace {

/// A C++ string literal. Octal escapes have a fixed length, so what follows cannot extend them.
std::string literal(std::string_view text) {
  std::string quoted = "\"";
  for (const unsigned char c : text) {
    if (c == '"' || c == '\\' || c == '?') quoted += '\\';
    quoted += c >= 0x20 && c < 0x7f ? std::string(1, static_cast<char>(c)) : fmt::format("\\{:03o}", c);
  }
  return quoted + "\"";
}

std::string test_name(const Finding& finding) {
  std::string name;
  bool starts_word = true;
  for (const unsigned char c : finding.game + " " + finding.solver + " " + finding.law) {
    if (std::isalnum(c) != 0) name += static_cast<char>(starts_word ? std::toupper(c) : c);
    starts_word = std::isalnum(c) == 0;
  }
  return fmt::format("{}{:04X}", name, digest(finding.position) >> 48);
}

std::string position_literal(const Position& position) {
  std::string cells;
  for (std::size_t i = 0; i < position.size(); ++i) {
    if (i > 0) cells += i % 20 == 0 ? ",\n      " : ", ";
    cells += position.cells[i] == INT64_MIN ? "INT64_MIN" : std::to_string(position.cells[i]);
  }
  return fmt::format("{{stonecheck::Cells{{{}}}, {}}}", cells, position.columns);
}

std::string body(const Finding& finding) {
  if (finding.origin == Origin::program) {
    Words lines;
    for (const std::string& line : split(to_json(finding), "\n")) lines.push_back(literal(line));
    return fmt::format("  EXPECT_TRUE(stonecheck::stays_fixed(\n      {}));\n", join(lines, "\n      "));
  }
  const std::string solver =
      finding.origin == Origin::library ? "subject" : literal(finding.game) + ", " + literal(finding.solver);
  return fmt::format("  const stonecheck::Position position{};\n  EXPECT_TRUE(stonecheck::holds({}, {}, position));\n",
                     position_literal(finding.position), solver, literal(finding.law));
}

}  // namespace

std::string to_gtest(const Finding& finding) {
  return fmt::format("#include <stonecheck/properties/gtest.hpp>\n\nTEST(Regression, {}) {{\n{}}}\n",
                     test_name(finding), body(finding));
}

}  // namespace stonecheck
