// An undirected graph on the vertices 0 to n - 1, as a list for each. In a position, a mark follows each list.

#include <fmt/format.h>
#include "properties/schema/edges.hpp"
#include "properties/schema/marked.hpp"
#include "properties/schema/python.hpp"
#include "properties/schema/reader.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace stonecheck {
namespace {

constexpr std::int64_t end_of_list = -1;

/// Each edge once, from its lesser end.
Edges edges_in(Row cells) {
  Edges edges;
  std::int64_t vertex = 0;
  for (const std::int64_t cell : cells) {
    if (cell > vertex) edges.push_back({vertex, cell});
    vertex += cell == end_of_list ? 1 : 0;
  }
  return edges;
}

Cells as_lists(std::int64_t vertices, const Edges& edges, bool in_order) {
  std::vector<Cells> lists(vertices);
  for (const Edge edge : edges) {
    lists[edge.from].push_back(edge.to);
    lists[edge.to].push_back(edge.from);
  }
  for (Cells& list : lists) {
    if (in_order) std::sort(list.begin(), list.end());
  }
  return with_marks(lists, end_of_list);
}

class NeighboursKind : public InputKind {
 public:
  NeighboursKind(Expression vertices, bool connected, std::int64_t total)
      : InputKind({std::move(vertices)}), conditions_{.connected = connected}, total_(total) {}

  [[nodiscard]] ValueType type() const override { return {2}; }
  [[nodiscard]] std::optional<Counting> counting(std::size_t /*extent*/) const override {
    return Counting{Counting::By::marks, end_of_list};
  }

  [[nodiscard]] Interval lengths(const ExtentRanges& ranges) const override {
    return {Interval{}.clamp(ranges[0].low + Wide{2} * edges_among(ranges[0].low).low),
            Interval{}.clamp(ranges[0].high + Wide{2} * edges_among(ranges[0].high).high)};
  }

  [[nodiscard]] std::int64_t cells_per_item() const override { return 4; }

  [[nodiscard]] Extents plan(const Field& field, std::int64_t cells, const Recipe& recipe, Dice& dice) const override {
    if (recipe.is_full_size) return {recipe.length(field, extent_ranges()[0])};
    const auto fewest = static_cast<std::int64_t>(std::ceil(std::sqrt(cells)));
    return {dice.between(fewest, std::max(fewest, cells / 3 + 1))};
  }

  [[nodiscard]] bool is_possible(const Field& /*field*/, const Scope& scope) const override {
    return !edges_among(extents_in(scope)[0]).empty();
  }

  void fit(const Field& field, Position& position) const override {
    const std::int64_t vertices = extents_in(position)[0];
    Cells& cells = position.list(field.slot);
    // An edge counts if either end lists it.
    std::set<std::pair<std::int64_t, std::int64_t>> listed;
    Edges edges;
    const std::vector<Row> lists = marked_items(cells, end_of_list);
    for (std::int64_t vertex = 0; vertex < std::min(vertices, std::ssize(lists)); ++vertex) {
      for (const std::int64_t other : lists[vertex]) {
        if (other < 0 || other >= vertices || other == vertex) continue;
        if (listed.emplace(vertex, other).second && !listed.contains({other, vertex})) edges.push_back({vertex, other});
      }
    }
    const bool is_symmetric = std::ssize(lists) == vertices && listed.size() == 2 * edges.size() &&
                              cells.size() == listed.size() + lists.size();
    Components components(vertices);
    const auto joins = std::count_if(edges.begin(), edges.end(), [&](Edge edge) { return components.join(edge); });
    const std::int64_t missing = conditions_.connected ? std::max<std::int64_t>(vertices - 1 - joins, 0) : 0;
    const Interval counts = edges_within(field, vertices);
    if (is_symmetric && missing == 0 && counts.contains(edges.size())) return;
    edges.resize(counts.clamp(std::ssize(edges) + missing));
    mend_graph(vertices, conditions_, edges);
    cells = as_lists(vertices, edges, true);
  }

  [[nodiscard]] Words shapes(const Field& /*field*/) const override { return graph_shapes(); }

  void draw(const Field& field, const Recipe& recipe, Dice& dice, Position& position) const override {
    const std::int64_t vertices = extents_in(position)[0];
    const Interval counts = edges_within(field, vertices);
    std::int64_t count = counts.clamp((recipe.length(field, field.limits.length) - vertices) / 2);
    // Where the vertices are few, their limit has cut the cells short, and nearly every graph would be complete.
    if (count == counts.high && !recipe.is_full_size && !dice.one_in(8))
      count = counts.clamp(dice.one_in(2) ? dice.between(0, count) : dice.between(vertices - 1, 2 * vertices));
    Edges edges = draw_graph(shape_for(field, recipe, dice), vertices, count, conditions_, dice);
    scramble(vertices, false, dice, edges);
    position.list(field.slot) = as_lists(vertices, edges, dice.one_in(2));
  }

  void mutate(const Field& field, const Position& /*other*/, Dice& dice, Position& position) const override {
    const std::int64_t vertices = extents_in(position)[0];
    if (vertices == 0) return;
    Edges edges = edges_in(position.list(field.slot));
    if (!edges.empty() && !dice.one_in(3)) edges.erase(edges.begin() + dice.between(0, std::ssize(edges) - 1));
    if (!dice.one_in(3)) edges.push_back({dice.between(0, vertices - 1), dice.between(0, vertices - 1)});
    position.list(field.slot) = as_lists(vertices, edges, true);
  }

  [[nodiscard]] std::uint64_t count(const Field& /*field*/, Extents extents, std::int64_t /*breadth*/) const override {
    return power_of_count(2, edge_counts(extents[0], {}).high);
  }

  [[nodiscard]] Cells nth(const Field& /*field*/, Extents extents, std::int64_t /*breadth*/,
                          std::uint64_t index) const override {
    Edges edges;
    for (std::int64_t to = 0; to < extents[0]; ++to) {
      for (std::int64_t from = 0; from < to; ++from) {
        if (take_digit(index, 2) == 1) edges.push_back({from, to});
      }
    }
    return as_lists(extents[0], edges, true);
  }

  [[nodiscard]] std::string describe_enumerated(const Field& /*field*/, std::int64_t /*breadth*/) const override {
    return "graphs with sorted lists";
  }

  void cut(Extents /*extents*/, const Cut& cut, Cells& cells) const override {
    cut_marked(end_of_list, cut, cells);
    std::erase_if(cells, [&](std::int64_t cell) { return cut.removes(cell); });
    for (std::int64_t& cell : cells) cell = cut.moved(cell);
  }

  /// Removes edges, and sorts the lists.
  void try_own_shrinks(const Field& field, const Position& best, const Offer& attempt) const override {
    const auto without_edges = [&](std::int64_t begin, std::int64_t count) {
      Edges edges = edges_in(best.list(field.slot));
      edges.erase(edges.begin() + begin, edges.begin() + begin + count);
      Position candidate = best;
      candidate.list(field.slot) = as_lists(extents_in(best)[0], edges, true);
      attempt(std::move(candidate));
    };
    cut_runs([&] { return edges_in(best.list(field.slot)).size(); }, without_edges);
    without_edges(0, 0);
  }

  [[nodiscard]] std::vector<Row> lines(const Field& field, const Position& position) const override {
    return marked_items(position.list(field.slot), end_of_list);
  }

  [[nodiscard]] Words picture(const Field& field, const Position& position) const override {
    return adjacency_picture(edges_in(position.list(field.slot)), 0, false);
  }

  [[nodiscard]] std::string python(const Field& /*field*/) const override {
    return fmt::format("read.neighbours({}, {}, {})", as_python(extents()[0]), total_,
                       as_python(conditions_.connected));
  }

  Extents read(const Field& field, InputReader& reader, Position& position) const override {
    Field unmarked = field;
    unmarked.limits.values.low = 0;
    return read_marked(unmarked, Symbols(), end_of_list, unmarked.limits.values, reader, position);
  }

 private:
  [[nodiscard]] std::string write_line(Row line, Notation notation) const override {
    return notation == Notation::judges ? counted_line(line) : InputKind::write_line(line, notation);
  }

  [[nodiscard]] Interval edges_among(std::int64_t vertices) const {
    return intersect(edge_counts(vertices, conditions_), {.high = total_ / 2});
  }

  /// Narrower limits on the cells are met by fewer edges, as far as that can be done.
  [[nodiscard]] Interval edges_within(const Field& field, std::int64_t vertices) const {
    const Interval counts = edges_among(vertices);
    return {counts.low, counts.clamp((field.limits.length.high - vertices) / 2)};
  }

  GraphConditions conditions_;
  std::int64_t total_;
};

}  // namespace

KindPointer neighbours_kind(Expression vertices, bool connected, std::int64_t total) {
  return std::make_shared<NeighboursKind>(std::move(vertices), connected, total);
}

}  // namespace stonecheck
