#include "properties/schema/limits.hpp"

#include <fmt/format.h>
#include "properties/schema/list_grammar.hpp"
#include "properties/schema/positions.hpp"
#include "properties/schema/series_grammar.hpp"
#include "properties/schema/sizes.hpp"

#include <algorithm>

namespace stonecheck {
namespace {

constexpr std::size_t most_fields = 40;

/// Whether a number is a length, and so where a position keeps it, shows only later in the text.
struct WrittenField {
  Field field;
  std::size_t place = 0;
  bool starts_a_line = false;
  /// Of a number: what the expressions that name it hold. It is brought up to date at the end.
  std::shared_ptr<Field> named = {};
  bool stands_alone_in_brackets = false;
  std::optional<bool> is_passed = {};  ///< If the text says so.
};

class LimitsParser {
 public:
  explicit LimitsParser(std::string_view text) : cursor_(text) {}

  InputFormat parse(std::string_view cases) {
    skip_separators();
    // The totals name numbers that come after them, so the line of the cases is read last.
    std::optional<LimitsCursor> series;
    if (is_at_the_cases()) series = cursor_;
    while (series && !cursor_.ended() && !is_at_a_separator()) cursor_.take(cursor_.peek());
    for (bool starts_a_line = skip_separators(); written_.empty() || !cursor_.ended();
         starts_a_line = skip_separators()) {
      parse_field(starts_a_line);
      if (!cursor_.ended() && !is_at_a_separator()) cursor_.expected("';'");
    }
    InputFormat format{.schema = schema(series.has_value())};
    LimitsCursor given(cases);
    if (series && !given.ended()) cursor_.refuse(series->place(), "the cases are given twice");
    if (series) series->expect("cases");
    LimitsCursor& cursor = series ? *series : given;
    if (!series && given.ended()) return format;
    const std::size_t start = cursor.place();
    format.series = parse_series(
        cursor, format.schema, [&](const std::string& name, std::size_t place) { return number(cursor, name, place); });
    format.series.written = "cases " + cursor.text_since(start);
    if (!cursor.ended() && !(series && has(Words{";", "\n"}, cursor.peek()))) cursor.expected("the end of the cases");
    return format;
  }

 private:
  bool is_at_a_separator() { return cursor_.peek() == ";" || cursor_.peek() == "\n"; }

  /// Whether a newline was among them.
  bool skip_separators() {
    bool has_a_newline = false;
    for (; is_at_a_separator(); cursor_.take(cursor_.peek())) has_a_newline = has_a_newline || cursor_.peek() == "\n";
    return has_a_newline;
  }

  /// A number may be called `cases` too.
  bool is_at_the_cases() {
    LimitsCursor ahead = cursor_;
    return ahead.take("cases") && ahead.at_a_name() && !has(Words{"in", "tree", "parents"}, ahead.peek());
  }

  Expression number(const LimitsCursor& cursor, const std::string& name, std::size_t place) const {
    for (const WrittenField& written : written_) {
      if (written.named && written.field.name == name)
        return {.form = Expression::Form::number, .number = written.named};
    }
    cursor.refuse(place, fmt::format("'{}' is not an earlier number", excerpt(name)));
  }

  WrittenField& written_as(std::string_view name) {
    return *std::find_if(written_.begin(), written_.end(), [&](const auto& each) { return each.field.name == name; });
  }

  WrittenField& add_number(const std::string& name, const WrittenRange& range, std::size_t place) {
    Field field = number_field(name, 0, {});
    limit_by(range, &Domain::values, field);
    written_.push_back({field, place, false, std::make_shared<Field>(number_field(name, 0, field.limits.values))});
    return written_.back();
  }

  void parse_field(bool starts_a_line) {
    const std::size_t place = cursor_.place();
    if (is_at_the_cases()) cursor_.refuse(place, "the cases must come first");
    if (!cursor_.at_a_name()) cursor_.expected("a name and its limits, as in 'n in 1..1000'");
    const std::string name = cursor_.name();
    if (written_.size() >= most_fields)
      cursor_.refuse(place, fmt::format("there may be {} fields at most", most_fields));
    for (const WrittenField& earlier : written_) {
      if (earlier.field.name == name) cursor_.refuse(place, "this name is used twice");
    }
    EarlierFields earlier{.number = [&](const std::string& used, std::size_t at) { return number(cursor_, used, at); }};
    if (cursor_.take("in")) {
      WrittenField& written = add_number(name, parse_range(cursor_, earlier.number), place);
      while (cursor_.at_a_name()) condition_on_a_number(written);
    } else {
      earlier.add_unstated = [&](const std::string& unstated, const WrittenRange& range) {
        WrittenField& written = add_number(unstated, range, place);
        written.field.placement = Placement::nowhere;
        written.field.limits.values.low = std::max<std::int64_t>(written.field.limits.values.low, 0);
        written.stands_alone_in_brackets = true;
        return earlier.number(unstated, place);
      };
      earlier.note_length = [&](const Expression& length) {
        written_as(length.number->name).stands_alone_in_brackets = true;
      };
      earlier.has_a_list = std::any_of(written_.begin(), written_.end(), [](const auto& each) { return !each.named; });
      Field list = parse_list(cursor_, name, place, earlier);
      written_.push_back({std::move(list), place});
    }
    written_.back().starts_a_line = starts_a_line;
    texts_.push_back(cursor_.text_since(place));
  }

  void condition_on_a_number(WrittenField& written) {
    const std::size_t place = cursor_.place();
    Field& field = written.field;
    if (cursor_.take("step")) {
      const std::int64_t step = cursor_.constant_number();
      if (step < 1) cursor_.refuse(place, "a step must be positive");
      if (!field.bounds.empty() && !field.bounds.front().from_above)
        cursor_.refuse(place, "only a number with a fixed lower bound may have a step");
      if (step > 1) field.limits.value_stride = {step, field.limits.values.low};
    } else if (has(Words{"passed", "hidden"}, cursor_.peek())) {
      written.is_passed = cursor_.name() == "passed";
    } else {
      cursor_.expected("';', 'step', 'passed' or 'hidden'");
    }
  }

  /// A second row goes with the first cell by cell only if both are rows of integers with the same length.
  void give_lists_their_slots() {
    const Field* first = nullptr;
    std::size_t lists = 0;
    std::size_t next = 2;
    const auto length_of_a_row = [](const Field& list) {
      return list.kind->is_array_of_integers() && list.kind->type().depth == 1 ? list.kind->extents()[0].number
                                                                               : nullptr;
    };
    for (WrittenField& written : written_) {
      Field& list = written.field;
      if (!list.kind) continue;
      if (++lists == 1) first = &list;
      const bool is_second = lists == 2 && length_of_a_row(list) && length_of_a_row(list) == length_of_a_row(*first);
      list.slot = lists == 1 ? 0 : (is_second ? 1 : next++);
    }
  }

  /// A length is kept by the first list that shows it. The limits on that of a row become the row's own.
  void keep_in_list(WrittenField& length, Field& list, const Counting& counting) {
    Field& field = length.field;
    const Domain stated = field.limits;
    field.storage = Storage::none;
    field.slot = list.slot;
    field.counting = counting;
    if (counting != Counting{}) return;
    field.limits = {.length = {1, 1}, .values = {0, most_cells}};
    list.limits.length = stated.values;
    const Stride stride = stated.value_stride;
    if (stride.step == 2) list.limits.length_parity = stride.from % 2 == 0 ? Parity::even : Parity::odd;
    if (stride.step > 2) list.limits.length_stride = stride;
  }

  void find_the_sizes() {
    for (WrittenField& written : written_) {
      Field& list = written.field;
      for (std::size_t which = list.kind ? list.kind->extents().size() : 0; which-- > 0;) {
        const Expression& extent = list.kind->extents()[which];
        for (const std::string& name : names_in(extent)) written_as(name).field.is_a_size = true;
        if (extent.form != Expression::Form::number) continue;
        WrittenField& length = written_as(extent.number->name);
        const std::optional<Counting> counting = list.kind->counting(which);
        if (counting && length.field.storage == Storage::number && length.is_passed != true)
          keep_in_list(length, list, *counting);
      }
    }
  }

  /// Those that are passed come first, so that the parameters start with a function's own.
  void give_numbers_their_slots() {
    std::size_t next = 0;
    for (const bool is_passed : {true, false}) {
      for (WrittenField& written : written_) {
        if (!written.named || written.is_passed.value_or(!written.stands_alone_in_brackets) != is_passed) continue;
        Field& field = written.field;
        field.is_passed = is_passed;
        if (field.storage == Storage::number) field.slot = next++;
        const Interval stated = written.named->limits.values;
        *written.named = field;
        written.named->limits.values = stated;
        written.named->bounds.clear();
      }
    }
  }

  void limit_length(const Schema& schema, Field& list, std::size_t place) const {
    Words names;
    for (const Expression& extent : list.kind->extents()) add_names(extent, names);
    const auto lengths = [&](const Ranges& ranges) { return list.kind->lengths(list.kind->extent_ranges(ranges)); };
    const std::int64_t most = most_of(schema, names, [&](const Ranges& ranges) { return lengths(ranges).high; });
    if (most > most_cells) {
      cursor_.refuse(place,
                     fmt::format("this may have {} cells, and the most is {}. If the statement bounds a product, "
                                 "write that as in 'm in 1..1e6//n'; if a sum of lengths, add 'total 1e6'",
                                 grouped(most), grouped(most_cells)));
    }
    if (!follows_the_first(list)) list.limits.length = intersect(list.limits.length, {lengths({}).low, most});
  }

  /// Where only the end of its line says how long a value is, it must have that end to itself.
  void require_lines_can_be_read(const Schema& schema) const {
    bool last_ends_a_line = false;
    for (std::size_t at = 0; at < written_.size(); ++at) {
      const Field& field = schema.fields[at];
      if (field.placement == Placement::nowhere) continue;
      const bool has_spaces = type_of(field).is_text && field.limits.values.contains(' ');
      if (field.placement == Placement::same_line && (last_ends_a_line || has_spaces))
        cursor_.refuse(written_[at].place, "this must start a line, or no reader could tell where it begins");
      const bool is_unstated = at > 0 && schema.fields[at - 1].placement == Placement::nowhere;
      last_ends_a_line = has_spaces || (is_unstated && (!type_of(field).is_text || field.limits.length.low == 0));
    }
  }

  /// A function's arguments must say all that there is to say of an input.
  void require_hidden_numbers_show(const Schema& schema) const {
    for (const WrittenField& written : written_) {
      const auto shows_it = [&](const Field& list) {
        const bool is_counted = list.kind && (list.kind->counting(0) || list.kind->extents().size() == 2);
        const Field* size = is_counted ? size_behind(schema, list.kind->extents()[0]) : nullptr;
        return size != nullptr && size->name == written.field.name;
      };
      if (written.is_passed == false && !written.stands_alone_in_brackets &&
          std::none_of(schema.fields.begin(), schema.fields.end(), shows_it))
        cursor_.refuse(written.place, "only a number that alone gives the length of a list may be hidden");
    }
  }

  /// Limits on several lines show the layout. Whatever takes several lines itself starts one and ends one.
  void give_fields_their_places(bool follow_the_cases) {
    const auto first = written_.begin() + (written_[0].field.placement == Placement::nowhere ? 1 : 0);
    const auto starts_a_line = [](const WrittenField& written) { return written.starts_a_line; };
    if (std::none_of(first + (follow_the_cases ? 0 : 1), written_.end(), starts_a_line)) return;
    bool last_took_lines = true;
    for (WrittenField& written : written_) {
      if (written.field.placement == Placement::nowhere) continue;
      const bool takes_lines = type_of(written.field).takes_several_lines();
      written.field.placement =
          written.starts_a_line || takes_lines || last_took_lines ? Placement::new_line : Placement::same_line;
      last_took_lines = takes_lines;
    }
  }

  Schema schema(bool follows_the_cases) {
    give_fields_their_places(follows_the_cases);
    give_lists_their_slots();
    find_the_sizes();
    give_numbers_their_slots();
    Schema schema;
    for (const WrittenField& written : written_) schema.fields.push_back(written.field);
    for (std::size_t at = 0; at < written_.size(); ++at) {
      if (schema.fields[at].kind) limit_length(schema, schema.fields[at], written_[at].place);
    }
    schema.written = texts_;
    require_lines_can_be_read(schema);
    require_hidden_numbers_show(schema);
    return schema;
  }

  LimitsCursor cursor_;
  std::vector<WrittenField> written_;
  Words texts_;
};

}  // namespace

InputFormat parse_grammar(std::string_view limits, std::string_view cases) { return LimitsParser(limits).parse(cases); }

InputFormat parse_format(std::string_view limits, std::string_view cases) {
  InputFormat format = parse_grammar(limits, cases);
  if (!simplest_member(format.schema)) {
    LimitsCursor start(limits);
    while (start.peek() == "\n") start.take("\n");
    start.refuse(start.place(), "no input satisfies all of them");
  }
  return format;
}

Schema parse_limits(std::string_view limits) { return parse_format(limits).schema; }

}  // namespace stonecheck
