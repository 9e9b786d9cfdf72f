#include "properties/programs/call.hpp"
#include <algorithm>
#include "properties/schema/reader.hpp"

namespace stonecheck {
namespace {

using Passed = Argument::Form;

/// A string counts as a row.
enum class ParameterKind { row, number, unknown };

ParameterKind declared_kind(const FunctionParameter& parameter) {
  static const Words containers = split("[ * vector span deque List list ArrayList Vec Sequence string String str");
  static const Words scalars = split(
      "const final & signed unsigned short int long ll size_t int32_t int64_t Integer Long "
      "BigInteger int32 int64 uint i32 i64 u32 u64 usize");
  const Words& type = parameter.type;
  if (std::any_of(type.begin(), type.end(), [](const auto& word) { return has(containers, word); }))
    return ParameterKind::row;
  const bool scalar = std::all_of(type.begin(), type.end(), [](const auto& word) { return has(scalars, word); });
  return scalar && !type.empty() ? ParameterKind::number : ParameterKind::unknown;
}

bool sounds_like_a_size(const std::string& name) {
  const std::string word = lower_case(name);
  return has(split("n m sz len count cnt num rows cols columns"), word) || word.ends_with("size") ||
         word.ends_with("length");
}

bool sounds_like_a_number(const std::string& name) { return sounds_like_a_size(name) || lower_case(name) == "k"; }

/// Which parameters take the rows. Types decide, then names, and last the judge's order.
std::optional<std::vector<bool>> places_of_rows(const std::vector<FunctionParameter>& parameters,
                                                const std::vector<Field>& judges) {
  const auto rows = std::count_if(judges.begin(), judges.end(), [](const Field& field) { return !is_bare(field); });
  for (const bool by_name : {true, false}) {
    std::vector<bool> places;
    for (std::size_t at = 0; at < parameters.size(); ++at) {
      const ParameterKind kind = declared_kind(parameters[at]);
      const bool by_order =
          parameters.size() == judges.size() ? !is_bare(judges[at]) : static_cast<std::ptrdiff_t>(at) < rows;
      const bool guess = by_name ? rows > 0 && !sounds_like_a_number(parameters[at].name) : by_order;
      places.push_back(kind == ParameterKind::unknown ? guess : kind == ParameterKind::row);
    }
    if (std::count(places.begin(), places.end(), true) == rows) return places;
  }
  return std::nullopt;
}

template <class Test>
std::vector<Field> fields_where(const Problem& problem, Test test) {
  std::vector<Field> fields;
  std::copy_if(problem.schema.fields.begin(), problem.schema.fields.end(), std::back_inserter(fields), test);
  return fields;
}

/// Text goes as strings, unless the parameter's type has one level of lists more than those would.
Argument value_for(const Field& field, const FunctionParameter& parameter) {
  const Words& type = parameter.type;
  const auto count_of = [&](const char* words) {
    return std::count_if(type.begin(), type.end(),
                         [all = split(words)](const std::string& word) { return has(all, word); });
  };
  if (!type_of(field).is_text || count_of("[ < *") <= type_of(field).depth) return {field};
  if (count_of("char") > 0 && count_of("*") > 0) return {field, Passed::c_string};
  return {field, count_of("char Character byte rune u8") > 0 ? Passed::codes : Passed::letters};
}

/// As LeetCode has it in C: `int** grid, int gridSize, int* gridColSize`.
std::optional<std::vector<Argument>> with_named_sizes(const std::vector<FunctionParameter>& parameters,
                                                      const std::vector<Field>& judges) {
  std::vector<Argument> arguments;
  const auto next_ends_with = [&](std::string_view ending) {
    return arguments.size() < parameters.size() && parameters[arguments.size()].name.ends_with(ending);
  };
  for (const Field& field : judges) {
    if (arguments.size() == parameters.size()) return std::nullopt;
    const FunctionParameter& parameter = parameters[arguments.size()];
    if (declared_kind(parameter) != (is_bare(field) ? ParameterKind::number : ParameterKind::row)) return std::nullopt;
    arguments.push_back(value_for(field, parameter));
    if (type_of(field).depth > 0 && next_ends_with("Size")) arguments.push_back({field, Passed::size});
    if (type_of(field).depth > 0 && next_ends_with("ColSize")) arguments.push_back({field, Passed::row_sizes});
  }
  return arguments.size() == parameters.size() ? std::optional(arguments) : std::nullopt;
}

/// The lists in the judge's order, and its numbers likewise. A parameter that is left over gets a length.
std::optional<std::vector<Argument>> with_any_sizes(const std::vector<FunctionParameter>& parameters,
                                                    const std::vector<Field>& judges, const Problem& problem) {
  const auto sizes = fields_where(problem, [](const Field& field) { return !field.kind && !field.is_passed; });
  const auto rows = fields_where(problem, [](const Field& field) { return field.is_passed && !is_bare(field); });
  const auto numbers = fields_where(problem, [](const Field& field) { return field.is_passed && is_bare(field); });
  // C gives each row a length of its own.
  const std::size_t most_sizes = sizes.empty() ? 0 : std::max(sizes.size(), rows.size());
  if (parameters.size() < judges.size() || parameters.size() > judges.size() + most_sizes) return std::nullopt;
  const std::optional<std::vector<bool>> is_a_row = places_of_rows(parameters, judges);
  if (!is_a_row) return std::nullopt;

  std::vector<Argument> arguments;
  std::size_t rows_given = 0;
  std::size_t numbers_given = 0;
  std::size_t sizes_given = 0;
  for (std::size_t at = 0; at < parameters.size(); ++at) {
    const bool sizes_remain = judges.size() + sizes_given < parameters.size();
    const bool numbers_remain = numbers_given < numbers.size();
    const std::string name = lower_case(parameters[at].name);
    const bool named_as_judge = numbers_remain && name == lower_case(numbers[numbers_given].name);
    if ((*is_a_row)[at]) {
      arguments.push_back(value_for(rows[rows_given++], parameters[at]));
    } else if (sizes_remain && !named_as_judge &&
               (!numbers_remain || sounds_like_a_size(name) || name == lower_case(sizes.front().name))) {
      arguments.push_back({sizes[std::min(sizes_given++, sizes.size() - 1)]});
    } else {
      arguments.push_back({numbers[numbers_given++]});
    }
  }
  return arguments;
}

}  // namespace

int Argument::depth() const {
  if (form == Passed::value || form == Passed::c_string) return type_of(field).depth;
  if (form == Passed::letters || form == Passed::codes) return type_of(field).depth + 1;
  return form == Passed::row_sizes ? 1 : 0;
}

bool Argument::has_strings() const {
  return form == Passed::letters || form == Passed::c_string || (form == Passed::value && type_of(field).is_text);
}

std::string Argument::json(const Position& position) const {
  if (form == Passed::value || form == Passed::c_string) return argument_text(field, position);
  if (!field.kind) return "0";
  const std::vector<Row> lines = field.kind->lines(field, position);
  const bool is_one_line = !type_of(field).takes_several_lines();
  if (form == Passed::size) return std::to_string(is_one_line ? lines.front().size() : lines.size());
  const auto line = [&](std::size_t at) {
    if (form == Passed::row_sizes) return std::to_string(lines[at].size());
    const auto letter = [&](std::size_t place) {
      const std::int64_t code = lines[at][place];
      return form == Passed::codes ? std::to_string(code) : quoted_text(std::string(1, static_cast<char>(code)));
    };
    return "[" + join_eliding(lines[at].size(), letter, ",", SIZE_MAX) + "]";
  };
  return is_one_line && form != Passed::row_sizes ? line(0)
                                                  : "[" + join_eliding(lines.size(), line, ",", SIZE_MAX) + "]";
}

std::string call_text(const Entry& entry, const Position& position) {
  const auto argument = [&](std::size_t at) { return entry.arguments[at].json(position); };
  return "[" + join_eliding(entry.arguments.size(), argument, ",", SIZE_MAX) + "]";
}

std::optional<Entry> plan_call(const Function& function, const Problem& problem) {
  std::vector<FunctionParameter> parameters = function.parameters;
  const auto judges = arguments_of(problem.schema);
  // Such as `var stoneGame = () => true`.
  if (function.ignores_more_arguments && parameters.size() < judges.size() && has(problem.entries, function.name)) {
    Function padded = function;
    padded.parameters.resize(judges.size());
    return plan_call(padded, problem);
  }
  if (has_a_lone_cell(problem) && parameters.size() == 1) {
    const bool as_a_row = declared_kind(parameters.front()) == ParameterKind::row;
    return Entry{function, {{as_a_row ? row_schema({}).fields.back() : lone_cell_field("", {})}}};
  }
  std::vector<Argument> returned;
  for (const auto& [name, form] :
       {std::pair("returnColumnSizes", Passed::returned_row_sizes), {"returnSize", Passed::returned_size}}) {
    if (parameters.empty() || parameters.back().name != name || !has(parameters.back().type, "*")) continue;
    returned.insert(returned.begin(), {{}, form});
    parameters.pop_back();
  }
  std::optional<std::vector<Argument>> arguments = with_named_sizes(parameters, judges);
  if (!arguments) arguments = with_any_sizes(parameters, judges, problem);
  if (!arguments) return std::nullopt;
  arguments->insert(arguments->end(), returned.begin(), returned.end());
  return Entry{function, std::move(*arguments)};
}

}  // namespace stonecheck
