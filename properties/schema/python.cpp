#include "properties/schema/python.hpp"

#include <fmt/format.h>
#include "properties/schema/reader.hpp"

namespace stonecheck {
namespace {

std::string python_ends(const Field& field, Interval Domain::*limited, Interval widest) {
  std::string low = std::to_string(widest.low);
  std::string high = std::to_string(widest.high);
  for (const Bound& bound : field.bounds) {
    std::string& end = bound.from_above ? high : low;
    if (bound.limited == limited)
      end = fmt::format("{}({}, {})", bound.from_above ? "min" : "max", end, as_python(*bound.value));
  }
  return low + ", " + high;
}

/// The lines of the function that reads one case. They are broken as `case_text` breaks them.
Words python_of_a_case(const Schema& schema) {
  Words lines;
  const Field* last = nullptr;
  const Field* unstated = nullptr;
  for (const Field& field : schema.fields) {
    if (field.placement == Placement::nowhere) unstated = &field;
    if (field.placement == Placement::nowhere || (field.kind && !field.is_passed)) continue;
    const bool starts_its_own_lines = type_of(field).takes_several_lines();
    if (!starts_its_own_lines && (last == nullptr || !shares_a_line(*last, field))) lines.emplace_back("read.line()");
    const std::string value =
        field.kind ? field.kind->python(field) : "read.number(" + python_limits_of_a_number(schema, field) + ")";
    lines.push_back(python_name(field.name) + " = " + value);
    if (unstated != nullptr)
      lines.push_back(
          fmt::format("within(len({}), {})", python_name(field.name), python_limits_of_a_number(schema, *unstated)));
    unstated = nullptr;
    last = &field;
  }
  Words arguments;
  for (const Field& field : arguments_of(schema)) arguments.push_back(python_name(field.name));
  lines.push_back("return [" + join(arguments, ", ") + "]");
  return lines;
}

}  // namespace

std::string python_format(const Schema& schema, const CaseSeries& series) {
  Words parts{"read_case", fmt::format("most_cases={}", series.most)};
  if (series.form == CaseSeries::Form::counted) parts.emplace_back("is_counted=True");
  if (series.form == CaseSeries::Form::until_zero)
    parts.push_back("last_line=" + quoted_text(join(Words(series.zeros, "0"), " ")));
  Words totals;
  for (const Total& total : series.totals)
    totals.push_back(fmt::format("(lambda v: {}, {})", total.python, total.most));
  if (!totals.empty()) parts.push_back("totals=[" + join(totals, ", ") + "]");
  if (const Field& last = schema.fields.back(); last.kind && !last.is_passed) parts.emplace_back("has_choices=True");
  return fmt::format("def read_case(read, v):\n    {}\n\n\nFORMAT = Format({})",
                     join(python_of_a_case(schema), "\n    "), join(parts, ", "));
}

std::string python_limits_of_a_number(const Schema& schema, const Field& number) {
  const auto [values, stride] = widest_allowed(schema, number);
  return python_ends(number, &Domain::values, values) +
         (stride.step > 1 ? fmt::format(", {}, {}", stride.step, stride.from) : "");
}

std::string python_name(const std::string& field) { return "v[" + quoted_text(field) + "]"; }

std::string as_python(const Expression& expression) {
  using Form = Expression::Form;
  if (expression.form == Form::constant)
    return fmt::format(fmt::runtime(expression.constant < 0 ? "({})" : "{}"), to_string(expression.constant));
  if (expression.form == Form::number) return python_name(expression.number->name);
  if (expression.form == Form::column) return fmt::format("r[{}]", expression.number->slot);
  static const std::map<Form, std::string_view> forms{{Form::add, "({} + {})"},       {Form::subtract, "({} - {})"},
                                                      {Form::multiply, "({} * {})"},  {Form::divide, "({} // {})"},
                                                      {Form::power, "({} ** {})"},    {Form::least, "min({}, {})"},
                                                      {Form::greatest, "max({}, {})"}};
  return fmt::format(fmt::runtime(forms.at(expression.form)), as_python(expression.operands[0]),
                     as_python(expression.operands[1]));
}

std::string python_range(const Field& field, Interval Domain::*limited, Interval widest) {
  return "Numbers(" + python_ends(field, limited, widest) + ")";
}

std::string with_python_conditions(const Field& field, const std::string& value) {
  const Domain& limits = field.limits;
  Words parts{value};
  if (limits.distinct) parts.emplace_back("distinct=True");
  if (limits.ascending) parts.emplace_back("is_sorted=True");
  if (limits.holds) parts.push_back(fmt::format("has={}", *limits.holds));
  if (limits.sum != Interval{}) parts.push_back("total=" + python_range(field, &Domain::sum, limits.sum));
  if (limits.sum_parity != Parity::any) parts.emplace_back(limits.sum_parity == Parity::odd ? "parity=1" : "parity=0");
  return parts.size() == 1 ? value : "meeting(" + join(parts, ", ") + ")";
}

}  // namespace stonecheck
