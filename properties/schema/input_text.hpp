#pragma once

// Whole inputs as text: what a program reads, and what a function is passed.

#include "properties/schema/kind.hpp"

namespace stonecheck {

/// A limit on the sum of something over all the cases of one input.
struct Total {
  std::string text;  ///< What is summed, as it is written.
  std::function<std::int64_t(const Position&)> of;
  std::string python;  ///< The same: see python.hpp.
  std::int64_t most = 0;
};

/// How the cases of one input follow each other.
struct CaseSeries {
  enum class Form { single, counted, until_zero, a_line_each };

  Form form = Form::single;
  std::size_t most = 1;
  std::vector<Total> totals = {};
  std::size_t zeros = 1;     ///< On the line that ends an input of the form `until_zero`.
  std::string written = {};  ///< As in "cases t in 1..100". Empty unless the limits state it.
};

/// An engine for a board game reads positions until its input ends.
inline CaseSeries positions_a_line_each() { return {CaseSeries::Form::a_line_each, 100}; }

/// Keeps count of what one input holds.
class InputRoom {
 public:
  explicit InputRoom(const CaseSeries& series) : series_(series), sums_(series.totals.size()) {}

  /// Adds the case, unless that would break a limit. Then it returns what that limit is.
  std::optional<std::string> refusal_of(const Position& position);
  bool takes(const Position& position) { return !refusal_of(position); }

 private:
  const CaseSeries& series_;
  Cells sums_;
  std::size_t cases_ = 0;
  std::size_t cells_ = 0;
};

bool may_share_an_input(const CaseSeries& series, const Sequence& cases);

/// A program's input, and its three parts: what comes before the cases, one case, and what comes after them.
std::string input_text(const Schema& schema, const CaseSeries& series, const Sequence& cases);
std::string opening_text(const CaseSeries& series, std::size_t cases);
/// A saved input has the referee's choices too, which the solver is not told.
std::string case_text(const Schema& schema, const Position& position, bool with_choices = true);
std::string closing_text(const CaseSeries& series);

/// Whether a program's input has the field on the line of the one before it.
bool shares_a_line(const Field& before, const Field& field);

/// The fields that a function is passed.
std::vector<Field> arguments_of(const Schema& schema);

ValueType type_of(const Field& field);
/// Whether it is one number.
bool is_bare(const Field& field);

/// One argument, as JSON.
std::string argument_text(const Field& field, const Position& position);

/// The arguments as one JSON list, with no newline. Every host and every rules file gets its cases so.
std::string call_text(const std::vector<Field>& arguments, const Position& position);

/// As a judge that calls a function shows its tests: each argument on a line.
std::string arguments_text(const Schema& schema, const Sequence& cases);

/// The reverse of `input_text`, or with `as_arguments` of `arguments_text`. Throws BadInput with the line and the
/// cause, which is an OutsideLimits if the form is right. `name` is what the schema is called in that message.
Sequence read_cases(const Schema& schema, const CaseSeries& series, std::string_view name, std::string_view text,
                    bool as_arguments);

}  // namespace stonecheck
