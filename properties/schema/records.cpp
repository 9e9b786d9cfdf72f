// Records, of one form or of several. Each takes as many cells as the longest form has, and the spare ones are 0.

#include <fmt/format.h>
#include "properties/schema/kinds.hpp"
#include "properties/schema/python.hpp"
#include "properties/schema/reader.hpp"

#include <algorithm>
#include <unordered_set>

namespace stonecheck {
namespace {

using Record = std::span<std::int64_t>;
using Forms = std::vector<Columns>;

/// The constant with which one of several forms starts.
std::int64_t tag_of(const Columns& form) { return static_cast<std::int64_t>(form.all.front().range.low.constant); }

/// A first number that is no tag picks a form by its remainder.
std::size_t form_of(const Forms& forms, Row record) {
  for (std::size_t at = 0; at < forms.size(); ++at) {
    if (tag_of(forms[at]) == record[0]) return at;
  }
  return static_cast<std::size_t>(magnitude(record[0]) % forms.size());
}

void assign(Row value, Record record) {
  std::fill(std::copy(value.begin(), value.end(), record.begin()), record.end(), 0);
}

/// Moves each repeated record on to the next free one, going round. There must be room for all.
void separate(const Forms& forms, std::size_t width, Cells& cells) {
  std::unordered_set<std::uint64_t> used;
  // Searching on from the last repeat keeps a long run of equal records linear.
  Cells last_moved;
  for (std::size_t at = 0; at < cells.size(); at += width) {
    const Record record = Record(cells).subspan(at, width);
    if (used.insert(hash_of(record)).second) continue;
    if (!last_moved.empty()) assign(last_moved, record);
    for (std::size_t rounds = 0; !used.insert(hash_of(record)).second && rounds <= forms.size();) {
      const std::size_t form = form_of(forms, record);
      if (forms[form].advance(record)) continue;
      assign(forms[(form + 1) % forms.size()].first().value(), record);
      ++rounds;
    }
    last_moved.assign(record.begin(), record.end());
  }
}

/// Gives the first two columns that vary the ends of ranges that lie within each other, or end where the next begins.
void arrange_ranges(const Columns& form, bool nested, Cells& records) {
  std::vector<std::size_t> free;
  for (std::size_t at = 0; at < form.size(); ++at) {
    if (form.all[at].range.widest().width() > 2) free.push_back(at);
  }
  if (free.size() < 2) return;
  const std::size_t count = records.size() / form.size();
  Cells ends;
  for (const Row record : items_of(records, form.size())) ends.insert(ends.end(), {record[free[0]], record[free[1]]});
  std::sort(ends.begin(), ends.end());
  for (std::size_t at = 0; at < count; ++at) {
    records[at * form.size() + free[0]] = ends[nested ? at : 2 * at];
    records[at * form.size() + free[1]] = ends[nested ? 2 * count - 1 - at : std::min(2 * at + 2, 2 * count - 1)];
  }
}

class RecordsKind : public InputKind {
 public:
  RecordsKind(Expression count, Forms forms, ItemOrder order)
      : InputKind({std::move(count)}), forms_(std::move(forms)), order_(order) {
    for (const Columns& form : forms_) width_ = std::max(width_, form.size());
  }

  [[nodiscard]] ValueType type() const override { return {.depth = 2, .has_tuples = true}; }

  [[nodiscard]] std::optional<Counting> counting(std::size_t /*extent*/) const override {
    return Counting{Counting::By::items, cells_per_item()};
  }
  [[nodiscard]] Interval lengths(const ExtentRanges& ranges) const override {
    return {Interval{}.clamp(Wide{ranges[0].low} * width_), Interval{}.clamp(Wide{ranges[0].high} * width_)};
  }
  [[nodiscard]] std::int64_t cells_per_item() const override { return static_cast<std::int64_t>(width_); }

  [[nodiscard]] KindPointer with_item_within(const std::string& name, Interval values) const override {
    const auto copy = std::make_shared<RecordsKind>(*this);
    bool has_it = false;
    for (Columns& form : copy->forms_) has_it = form.narrow(name, values) || has_it;
    return has_it ? copy : nullptr;
  }

  void add_other_names(Words& names) const override {
    for (const Columns& form : forms_) form.add_names(names);
  }

  [[nodiscard]] bool is_possible(const Field& /*field*/, const Scope& scope) const override {
    const std::int64_t count = extents_in(scope)[0];
    const std::int64_t needed = order_.distinct ? count : std::min<std::int64_t>(count, 1);
    Wide room = 0;
    for (const Columns& form : possible_forms(scope)) room += form.count_up_to(needed);
    return room >= needed;
  }

  void fit(const Field& field, Position& position) const override {
    const Forms forms = possible_forms(position);
    Cells& cells = position.list(field.slot);
    cells.resize(extents_in(position)[0] * width_);
    for (std::size_t at = 0; at < cells.size(); at += width_) {
      const Record record = Record(cells).subspan(at, width_);
      const Columns& form = forms[form_of(forms, record)];
      if (!form.fit(record)) assign(form.first().value(), record);
      std::fill(record.begin() + std::ssize(form.all), record.end(), 0);
    }
    if (order_.distinct) separate(forms, width_, cells);
    if (order_.sorted) cells = in_order(cells);
  }

  [[nodiscard]] Words shapes(const Field& /*field*/) const override {
    return {"random", "sorted records", "equal records", "nested ranges", "touching ranges"};
  }

  void draw(const Field& field, const Recipe& recipe, Dice& dice, Position& position) const override {
    const std::string shape = recipe.shape == Recipe::as_given || (recipe.shape.empty() && dice.one_in(2))
                                  ? shapes(field).front()
                                  : shape_for(field, recipe, dice);
    const Forms forms = possible_forms(position);
    const auto count = static_cast<std::size_t>(extents_in(position)[0]);
    std::vector<Cells> by_form;
    // Each form is listed as often as it is to come up.
    std::vector<std::size_t> listed;
    for (const Columns& form : forms) {
      listed.resize(listed.size() + (!recipe.wants_no_pattern() && dice.one_in(4) ? 8 : 1), by_form.size());
      by_form.push_back(form.draw(field, recipe, dice, count));
      if (shape.ends_with("ranges")) arrange_ranges(form, shape == "nested ranges", by_form.back());
    }
    const std::size_t different = shape == "equal records" ? 1 + dice.below(3) : count;
    Cells cells(count * width_);
    for (std::size_t at = 0; at < count; ++at) {
      const std::size_t form = dice.pick(listed);
      const std::size_t source = at < different ? at : dice.below(different);
      assign(Row(by_form[form]).subspan(source * forms[form].size(), forms[form].size()),
             Record(cells).subspan(at * width_, width_));
    }
    position.list(field.slot) = shape == "sorted records" ? in_order(cells) : cells;
  }

  void mutate(const Field& field, const Position& other, Dice& dice, Position& position) const override {
    Cells& cells = position.list(field.slot);
    const Cells source = dice.one_in(4) ? other.list(field.slot) : cells;
    if (cells.empty() || source.empty()) return cells.resize(cells.size() + width_);
    const auto at = static_cast<std::ptrdiff_t>(dice.below(cells.size() / width_) * width_);
    const Record record = Record(cells).subspan(at, width_);
    const Row another = dice.pick(items_of(source, width_));
    switch (dice.below(6)) {
      case 0: assign(another, record); break;
      case 1: cells.insert(cells.begin() + at, another.begin(), another.end()); break;
      case 2: record[0] = forms_.size() > 1 ? tag_of(dice.pick(forms_)) : another[0]; break;
      default: forms_[form_of(forms_, record)].mutate(dice, source, record);
    }
  }

  [[nodiscard]] std::uint64_t count(const Field& /*field*/, Extents extents, std::int64_t breadth) const override {
    return power_of_count(count_of_few(breadth), extents[0]);
  }

  [[nodiscard]] Cells nth(const Field& /*field*/, Extents extents, std::int64_t breadth,
                          std::uint64_t index) const override {
    Cells cells;
    for (std::int64_t record = 1; record <= extents[0]; ++record) {
      std::uint64_t digit = take_digit(index, count_of_few(breadth));
      auto form = forms_.begin();
      for (; digit >= form->count_of_few(breadth); ++form) digit -= form->count_of_few(breadth);
      form->add_nth_of_few(breadth, digit, cells);
      cells.resize(record * width_);
    }
    return cells;
  }

  [[nodiscard]] std::string describe_enumerated(const Field& /*field*/, std::int64_t breadth) const override {
    return fmt::format("records with {} values for each number", breadth);
  }

  void cut(Extents /*extents*/, const Cut& cut, Cells& cells) const override {
    cut_items(cells_per_item(), cut, cells);
  }

  void relabel(const Field& /*field*/, const std::string& size, const Cut& cut, Cells& cells) const override {
    Words names;
    add_other_names(names);
    for (std::size_t at = 0; has(names, size) && at < cells.size(); at += width_) {
      const Record record = Record(cells).subspan(at, width_);
      forms_[form_of(forms_, record)].relabel(size, cut, record);
    }
  }

  void try_own_shrinks(const Field& field, const Position& best, const Offer& attempt) const override {
    Position sorted = best;
    sorted.list(field.slot) = in_order(best.list(field.slot));
    attempt(std::move(sorted));
  }

  [[nodiscard]] std::vector<Row> lines(const Field& field, const Position& position) const override {
    std::vector<Row> records = items_of(position.list(field.slot), width_);
    for (Row& record : records) record = record.first(forms_[form_of(forms_, record)].size());
    return records;
  }

  [[nodiscard]] std::string python(const Field& /*field*/) const override {
    Words forms;
    for (const Columns& form : forms_) forms.push_back(form.python());
    return fmt::format("ordered(read.records({}, [{}]), {}, {})", as_python(extents()[0]), join(forms, ", "),
                       as_python(order_.distinct), as_python(order_.sorted));
  }

  Extents read(const Field& field, InputReader& reader, Position& position) const override {
    const std::optional<std::int64_t> count = reader.stated(extents()[0], position);
    Cells& cells = position.list(field.slot);
    cells.clear();
    reader.items(field.name, count, [&] {
      const std::size_t start = cells.size();
      reader.open_record(field.name);
      const Columns& form = next_form(field, reader);
      for (std::size_t column = 0; column < form.size(); ++column) {
        reader.before_item(column);
        cells.push_back(form.read(column, field.name, reader));
      }
      reader.close_record();
      cells.resize(start + width_);
    });
    return {std::ssize(cells) / cells_per_item(), -1};
  }

 private:
  [[nodiscard]] std::string write_line(Row line, Notation notation) const override {
    const Columns& form = forms_[form_of(forms_, line)];
    const auto item = [&](std::size_t at) { return form.write(at, line[at], notation); };
    if (notation == Notation::judges) return join_eliding(line.size(), item, " ", SIZE_MAX);
    return "[" + join_eliding(line.size(), item, notation == Notation::json ? "," : ", ", SIZE_MAX) + "]";
  }

  [[nodiscard]] Forms possible_forms(const Scope& scope) const {
    Forms forms;
    for (const Columns& form : forms_) {
      if (Columns fixed = form.fixed_in(scope); fixed.first()) forms.push_back(std::move(fixed));
    }
    return forms;
  }

  [[nodiscard]] std::uint64_t count_of_few(std::int64_t breadth) const {
    std::uint64_t count = 0;
    for (const Columns& form : forms_) count += form.count_of_few(breadth);
    return count;
  }

  [[nodiscard]] Cells in_order(const Cells& cells) const {
    std::vector<Row> records = items_of(cells, width_);
    std::sort(records.begin(), records.end(),
              [](Row a, Row b) { return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end()); });
    Cells sorted;
    for (const Row record : records) sorted.insert(sorted.end(), record.begin(), record.end());
    return sorted;
  }

  const Columns& next_form(const Field& field, InputReader& reader) const {
    if (forms_.size() == 1) return forms_.front();
    Words tags;
    for (const Columns& form : forms_) {
      tags.push_back(form.write(0, tag_of(form), reader.is_json() ? Notation::json : Notation::judges));
      if (reader.peek() == tags.back()) return form;
    }
    reader.expected(fmt::format("a record of {}, which starts with {}", field.name, join(tags, " or ")));
  }

  Forms forms_;
  ItemOrder order_;
  std::size_t width_ = 1;
};

}  // namespace

KindPointer records_kind(Expression count, std::vector<Columns> forms, ItemOrder order) {
  return std::make_shared<RecordsKind>(std::move(count), std::move(forms), order);
}

}  // namespace stonecheck
