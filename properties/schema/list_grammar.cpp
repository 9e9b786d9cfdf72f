#include "properties/schema/list_grammar.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace stonecheck {
namespace {

constexpr std::size_t most_columns = 12;

Interval codes_of(const std::string& letters) {
  return {*std::min_element(letters.begin(), letters.end()), *std::max_element(letters.begin(), letters.end())};
}

Interval widened(Interval a, Interval b) {
  return b.empty() ? a : Interval{std::min(a.low, b.low), std::max(a.high, b.high)};
}

class ListParser {
 public:
  ListParser(LimitsCursor& cursor, std::string name, std::size_t start, const EarlierFields& earlier)
      : cursor_(cursor), start_(start), earlier_(earlier), field_{.name = std::move(name)} {}

  Field parse() {
    while (cursor_.peek() == "[") brackets_.push_back(bracket());
    if (brackets_.empty()) {
      field_.kind = tree();
    } else if (brackets_.size() == 1 && !has(Words{"in", "of"}, cursor_.peek())) {
      field_.kind = list_of_items();
    } else {
      field_.kind = cells();
    }
    return std::move(field_);
  }

 private:
  /// A length, or with a `high` a range of lengths.
  struct Bracket {
    std::size_t place = 0;
    Expression low;
    std::optional<Expression> high = {};
  };

  Bracket bracket() {
    if (brackets_.size() == 2) cursor_.refuse(cursor_.place(), "a list may have two dimensions at most");
    cursor_.expect("[");
    Bracket bracket{cursor_.place(), cursor_.expression(earlier_.number)};
    if (cursor_.take("..")) bracket.high = cursor_.expression(earlier_.number);
    cursor_.expect("]");
    const Interval lengths = WrittenRange{bracket.low, bracket.high.value_or(bracket.low)}.widest();
    if (lengths.empty()) cursor_.refuse(bracket.place, "this range is empty");
    const bool is_a_name = !bracket.high && bracket.low.form == Expression::Form::number;
    if (lengths.high < 0 || lengths.high > most_cells || (is_a_name && lengths.low < 0))
      cursor_.refuse(bracket.place, fmt::format("a length must lie within 0..{}", most_cells));
    if (is_a_name) earlier_.note_length(bracket.low);
    return bracket;
  }

  /// A program cannot tell where a list of several lines ends, but a function can.
  Expression length_or_range() {
    const Bracket& bracket = brackets_.front();
    if (!bracket.high) return bracket.low;
    return earlier_.add_unstated("the length of " + field_.name, {bracket.low, *bracket.high});
  }

  Expression exact_length() {
    if (brackets_.front().high) {
      cursor_.refuse(brackets_.front().place,
                     "nothing would say how many lines there are; write a number before the list, as in 'm in 1..9; "
                     "q[m] ...'");
    }
    return brackets_.front().low;
  }

  KindPointer cells() {
    if (cursor_.take("of")) {
      letters_ = cursor_.alphabet();
      field_.limits.values = codes_of(letters_);
    } else {
      if (!cursor_.take("in")) cursor_.expected("'in' or 'of'");
      if (cursor_.at_a_quote()) cursor_.refuse(cursor_.place(), "letters follow 'of', as in s[n] of \"a-z\"");
      limit_by(parse_range(cursor_, earlier_.number), &Domain::values, field_);
    }
    const Symbols symbols(letters_);
    if (brackets_.size() == 2 && brackets_[1].high) return ragged(symbols);
    while (cursor_.at_a_name()) condition_on_cells();
    field_.limits.distinct = order_.distinct;
    field_.limits.ascending = order_.sorted;
    if (brackets_.size() == 1) return row_kind(length_or_range(), symbols);
    const bool has_columns = !earlier_.has_a_list && range_of(brackets_[1].low).low > 0;
    return grid_kind(exact_length(), brackets_[1].low, symbols, has_columns);
  }

  bool order_of_items() {
    const std::string word(cursor_.peek());
    if (!has(Words{"distinct", "sorted", "ascending"}, word)) return false;
    cursor_.take(word);
    order_ = {order_.distinct || word != "sorted", order_.sorted || word != "distinct"};
    return true;
  }

  void condition_on_cells() {
    const std::size_t place = cursor_.place();
    if (order_of_items()) return;
    if (cursor_.take("has")) {
      const std::string letter = letters_.empty() ? "" : cursor_.quoted();
      if (!letters_.empty() && (letter.size() > 1 || !has(letters_, letter[0])))
        cursor_.refuse(place, "'has' takes one letter of the alphabet");
      if (field_.limits.holds) cursor_.refuse(place, "there may be one 'has' at most");
      field_.limits.holds = letters_.empty() ? cursor_.constant_number() : letter[0];
    } else if (letters_.empty() && cursor_.take("sum")) {
      condition_on_the_sum();
    } else {
      cursor_.expected(letters_.empty() ? "';', 'distinct', 'ascending', 'sorted', 'has' or 'sum'"
                                        : "';', 'distinct', 'ascending', 'sorted' or 'has'");
    }
  }

  void condition_on_the_sum() {
    if (cursor_.take("in")) return limit_by(parse_range(cursor_, earlier_.number), &Domain::sum, field_);
    field_.limits.sum_parity = cursor_.take("odd") ? Parity::odd : Parity::even;
    if (field_.limits.sum_parity == Parity::even && !cursor_.take("even")) cursor_.expected("'odd', 'even' or 'in'");
  }

  KindPointer ragged(const Symbols& symbols) {
    RaggedLimits limits{exact_length(), {brackets_[1].low, brackets_[1].high.value()}, constant_of(INT64_MAX), symbols};
    while (cursor_.at_a_name()) {
      if (order_of_items()) continue;
      if (!cursor_.take("total")) cursor_.expected("';', 'total', 'distinct', 'ascending' or 'sorted'");
      limits.total = cursor_.expression(earlier_.number);
    }
    if (field_.limits.values.low == INT64_MIN) cursor_.refuse(start_, "such rows cannot hold the least 64-bit number");
    limits.mark = field_.limits.values.low = symbols.is_text() ? 0 : field_.limits.values.low - 1;
    limits.order = order_;
    return ragged_kind(std::move(limits));
  }

  KindPointer list_of_items() {
    if (cursor_.peek() == "(") return records();
    if (cursor_.take("graph")) return graph();
    if (!cursor_.take("neighbours") && !cursor_.take("neighbors"))
      cursor_.expected("'in', 'of', 'graph', 'neighbours' or a record in parentheses");
    bool connected = false;
    std::int64_t total = INT64_MAX;
    while (cursor_.at_a_name()) {
      if (cursor_.take("total")) {
        total = cursor_.constant_number();
      } else if (connected = cursor_.take("connected"); !connected) {
        cursor_.expected("';', 'connected' or 'total'");
      }
    }
    field_.limits.values = {-1, std::max<std::int64_t>(range_of(exact_length()).high - 1, 0)};
    return neighbours_kind(exact_length(), connected, total);
  }

  /// A word in quotes that starts the nth form has the value n.
  Column column(const Columns& before, std::size_t form) {
    const auto look_up = [&](const std::string& name, std::size_t place) {
      for (std::size_t at = 0; at < before.size(); ++at) {
        if (before.all[at].name != name || !before.all[at].words.empty()) continue;
        return Expression{.form = Expression::Form::column,
                          .number = std::make_shared<Field>(number_field(name, at, before.all[at].range.widest()))};
      }
      return earlier_.number(name, place);
    };
    const std::size_t place = cursor_.place();
    const auto words = [&](std::string name, Words all, std::size_t first) {
      if (has(join(all, ""), ' ')) cursor_.refuse(place, "a word of a record may have no space");
      return Column{std::move(name), {constant_of(first), constant_of(first + all.size() - 1)}, std::move(all)};
    };
    if (cursor_.at_a_quote()) return words("", {cursor_.quoted()}, form);
    if (!cursor_.at_a_name()) {
      const Expression value = constant_of(cursor_.constant_number());
      return {"", {value, value}};
    }
    const std::string name = cursor_.name();
    for (const Column& other : before.all) {
      if (other.name == name) cursor_.refuse(place, "this name is used twice");
    }
    if (cursor_.take("in")) return {name, parse_range(cursor_, look_up)};
    if (!cursor_.take("of")) cursor_.expected("'in' and a range, or 'of' and the letters that it may be");
    Words letters;
    for (const char letter : cursor_.alphabet()) add_once(letters, {letter});
    return words(name, letters, 0);
  }

  Columns columns(std::size_t form) {
    Columns read;
    cursor_.expect("(");
    do {
      if (read.size() == most_columns)
        cursor_.refuse(cursor_.place(), fmt::format("a record may have {} items at most", most_columns));
      read.all.push_back(column(read, form));
    } while (cursor_.take(","));
    if (!cursor_.take(")")) cursor_.expected("',' or ')'");
    return read;
  }

  KindPointer records() {
    std::vector<Columns> forms;
    std::vector<std::size_t> places;
    do {
      cursor_.take("\n");
      places.push_back(cursor_.place());
      forms.push_back(columns(forms.size()));
    } while (cursor_.take("or"));
    field_.limits.values = forms.front().widest_values();
    for (std::size_t at = 0; forms.size() > 1 && at < forms.size(); ++at) {
      field_.limits.values = widened(widened(field_.limits.values, forms[at].widest_values()), {0, 0});
      const Column& tag = forms[at].all.front();
      const auto is_alike = [&](const Columns& other) {
        const Column& own = other.all.front();
        return own.words.empty() != tag.words.empty() || own.range.widest() == tag.range.widest() ||
               (!tag.words.empty() && own.words == tag.words);
      };
      if (!tag.name.empty() || std::any_of(forms.begin(), forms.begin() + static_cast<std::ptrdiff_t>(at), is_alike)) {
        cursor_.refuse(places[at],
                       "several forms must each start with a different number, or each with a different word, as in "
                       "(1, x in 0..9) or (2)");
      }
    }
    while (cursor_.at_a_name()) {
      if (!order_of_items()) cursor_.expected("';', 'or', 'distinct', 'ascending' or 'sorted'");
    }
    return records_kind(exact_length(), std::move(forms), order_);
  }

  Vertices vertices() {
    cursor_.expect("on");
    const std::size_t place = cursor_.place();
    const WrittenRange labels = parse_range(cursor_, earlier_.number);
    if (labels.low.form != Expression::Form::constant || magnitude(labels.low.constant) > most_cells)
      cursor_.refuse(place, "the first vertex must be a small constant, such as 0 or 1");
    if (labels.widest().width() > most_cells)
      cursor_.refuse(place, fmt::format("there may be {} vertices at most", grouped(most_cells)));
    field_.limits.values = labels.widest();
    return {static_cast<std::int64_t>(labels.low.constant),
            combined(Expression::Form::add, labels.high, constant_of(1 - labels.low.constant))};
  }

  void add_weights(Columns& weights) {
    weights = columns(0);
    field_.limits.values = widened(field_.limits.values, weights.widest_values());
  }

  KindPointer tree() {
    const bool is_by_parents = cursor_.take("parents");
    if (!is_by_parents && !cursor_.take("tree")) {
      if (has(Words{"of", "graph", "neighbours", "("}, cursor_.peek()))
        cursor_.refuse(cursor_.place(), fmt::format("this needs a length, as in {}[n]", field_.name));
      cursor_.expected("'in', '[', 'tree' or 'parents'");
    }
    Vertices all = vertices();
    if (is_by_parents) return parents_kind(std::move(all));
    Columns weights;
    if (cursor_.peek() == "(") add_weights(weights);
    return tree_kind(std::move(all), std::move(weights));
  }

  /// Its conditions may stand before or after `on`, and before or after what its edges carry.
  KindPointer graph() {
    GraphConditions conditions;
    std::optional<Vertices> all;
    Columns weights;
    bool is_by_vertex = false;
    while (!all || cursor_.at_a_name() || cursor_.peek() == "(") {
      if (cursor_.take("directed")) {
        conditions.directed = true;
      } else if (cursor_.take("acyclic")) {
        conditions.acyclic = true;
      } else if (cursor_.take("connected")) {
        conditions.connected = true;
      } else if (cursor_.take("by")) {
        cursor_.expect("vertex");
        is_by_vertex = true;
      } else if (!all) {
        all = vertices();
      } else if (cursor_.peek() == "(" && weights.size() == 0) {
        add_weights(weights);
      } else {
        cursor_.expected("';', 'directed', 'acyclic', 'connected' or 'by vertex'");
      }
    }
    if (is_by_vertex && (!conditions.directed || weights.size() > 0))
      cursor_.refuse(start_,
                     "a graph by vertex must be directed, with bare edges; an undirected one is 'g[n] neighbours'");
    if (is_by_vertex) return graph_by_vertex_kind(exact_length(), std::move(*all), conditions);
    return graph_kind(exact_length(), std::move(*all), conditions, std::move(weights));
  }

  LimitsCursor& cursor_;
  std::size_t start_;
  const EarlierFields& earlier_;
  Field field_;
  std::vector<Bracket> brackets_;
  std::string letters_;
  ItemOrder order_;
};

}  // namespace

WrittenRange parse_range(LimitsCursor& cursor, const LimitsCursor::LookUp& look_up) {
  const std::size_t place = cursor.place();
  WrittenRange range{cursor.expression(look_up)};
  cursor.expect("..");
  range.high = cursor.expression(look_up);
  if (range.widest().empty()) cursor.refuse(place, "this range is empty");
  return range;
}

void limit_by(const WrittenRange& range, Interval Domain::*limited, Field& field) {
  field.limits.*limited = intersect(field.limits.*limited, range.widest());
  for (const Expression* end : {&range.low, &range.high}) {
    if (end->form != Expression::Form::constant)
      field.bounds.push_back({limited, end == &range.high, std::make_shared<Expression>(*end)});
  }
}

Field parse_list(LimitsCursor& cursor, std::string name, std::size_t start, const EarlierFields& earlier) {
  return ListParser(cursor, std::move(name), start, earlier).parse();
}

}  // namespace stonecheck
