// A tree, as its edges or as the parent of each vertex.

#include <fmt/format.h>
#include "properties/schema/edge_list.hpp"
#include "properties/schema/python.hpp"
#include "properties/schema/reader.hpp"

#include <algorithm>
#include <numeric>

namespace stonecheck {
namespace {

/// For each vertex, the indices of its edges.
std::vector<Cells> edges_by_vertex(std::int64_t vertices, const Edges& edges) {
  std::vector<Cells> by_vertex(vertices);
  for (std::int64_t at = 0; at < std::ssize(edges); ++at) {
    by_vertex[edges[at].from].push_back(at);
    by_vertex[edges[at].to].push_back(at);
  }
  return by_vertex;
}

/// It hangs from its first vertex. `note` gives what is shown beside the lower end of an edge.
Words tree_picture(const Edges& edges, std::int64_t first_label, const std::function<std::string(std::size_t)>& note) {
  constexpr std::size_t most_edges_shown = 40;
  if (edges.empty() || edges.size() > most_edges_shown) return {};
  const std::vector<Cells> by_vertex = edges_by_vertex(std::ssize(edges) + 1, edges);
  Words picture{std::to_string(first_label)};
  const std::function<void(std::int64_t, std::int64_t, const std::string&)> add_below =
      [&](std::int64_t vertex, std::int64_t came_by, const std::string& indent) {
        Cells below = by_vertex[vertex];
        std::erase(below, came_by);
        for (const std::int64_t edge : below) {
          const std::int64_t child = edges[edge].from + edges[edge].to - vertex;
          const bool is_last = edge == below.back();
          picture.push_back(fmt::format("{}{} {}{}", indent, is_last ? "`-" : "+-", child + first_label, note(edge)));
          add_below(child, edge, indent + (is_last ? "   " : "|  "));
        }
      };
  add_below(0, -1, "");
  return picture;
}

Interval lengths_of_a_tree(Interval vertices, std::int64_t width) {
  return {Interval{0, INT64_MAX}.clamp((Wide{vertices.low} - 1) * width),
          Interval{0, INT64_MAX}.clamp((Wide{vertices.high} - 1) * width)};
}

class TreeKind : public EdgeListKind {
 public:
  TreeKind(Vertices vertices, Columns weights)
      : EdgeListKind({std::move(vertices.count)}, vertices.first, {.acyclic = true, .connected = true},
                     std::move(weights)) {}

  [[nodiscard]] std::optional<Counting> counting(std::size_t /*extent*/) const override {
    return Counting{Counting::By::items, cells_per_item(), 1};
  }
  [[nodiscard]] Interval lengths(const ExtentRanges& ranges) const override {
    return lengths_of_a_tree(ranges[0], cells_per_item());
  }
  [[nodiscard]] KindPointer with_item_within(const std::string& name, Interval values) const override {
    const auto copy = std::make_shared<TreeKind>(*this);
    return copy->weights_.narrow(name, values) ? copy : nullptr;
  }

  [[nodiscard]] Words shapes(const Field& /*field*/) const override { return tree_shapes(); }

  /// Each vertex that goes is merged into a neighbour, so the others stay joined as they were.
  void cut(Extents extents, const Cut& cut, Cells& cells) const override {
    if (cut.count >= extents[0]) return cells.clear();
    Edges edges = edges_of(cells);
    const std::vector<Cells> by_vertex = edges_by_vertex(extents[0], edges);
    // What each vertex becomes: itself, or the nearest one above it that stays.
    Cells merged(extents[0], -1);
    Cells order{cut.begin == 0 ? cut.count : 0};
    merged[order[0]] = order[0];
    for (std::size_t done = 0; done < order.size(); ++done) {
      for (const std::int64_t edge : by_vertex[order[done]]) {
        const std::int64_t next = edges[edge].from + edges[edge].to - order[done];
        if (merged[next] >= 0) continue;
        merged[next] = cut.removes(next) ? merged[order[done]] : next;
        order.push_back(next);
      }
    }
    for (Edge& edge : edges) edge = {cut.moved(merged[edge.from]), cut.moved(merged[edge.to])};
    set_edges(edges, cells);
    Cells kept;
    for (const Row edge : items_of(cells, cells_per_item())) {
      if (edge[0] != edge[1]) kept.insert(kept.end(), edge.begin(), edge.end());
    }
    cells = std::move(kept);
  }

  [[nodiscard]] Words picture(const Field& field, const Position& position) const override {
    const std::vector<Row> all = lines(field, position);
    return tree_picture(edges_of(position.list(field.slot)), first_label_, [&](std::size_t edge) {
      std::string note;
      for (std::size_t at = 0; at < weights_.size(); ++at)
        note += fmt::format(" {}={}", weights_.all[at].name, weights_.write(at, all[edge][at + 2], Notation::judges));
      return note;
    });
  }

 private:
  [[nodiscard]] std::int64_t edges_at(Extents extents) const override { return extents[0] - 1; }

  [[nodiscard]] Edges draw_edges(const std::string& shape, Extents extents, Dice& dice) const override {
    const Cells parents = draw_parents(shape, extents[0], dice);
    Edges edges;
    for (std::int64_t vertex = 1; vertex < extents[0]; ++vertex) edges.push_back({parents[vertex], vertex});
    return edges;
  }

  [[nodiscard]] std::uint64_t count_of_sets(Extents extents) const override {
    return power_of_count(extents[0], extents[0] - 2);
  }

  /// The digits of the index are the tree's Pruefer sequence.
  [[nodiscard]] Edges nth_set(Extents extents, std::uint64_t index) const override {
    const std::int64_t vertices = extents[0];
    Cells sequence;
    while (std::ssize(sequence) < vertices - 2)
      sequence.push_back(static_cast<std::int64_t>(take_digit(index, vertices)));
    if (vertices > 1) sequence.push_back(vertices - 1);
    Cells children(vertices);
    for (const std::int64_t parent : sequence) ++children[parent];
    Edges edges;
    for (const std::int64_t parent : sequence) {
      const std::int64_t leaf = std::find(children.begin(), children.end(), 0) - children.begin();
      edges.push_back({leaf, parent});
      --children[leaf];
      --children[parent];
    }
    return edges;
  }
};

/// Its cells are the parents of the second vertex, of the third, and so on.
class ParentsKind : public InputKind {
 public:
  ParentsKind(Vertices vertices) : InputKind({std::move(vertices.count)}), first_label_(vertices.first) {}

  [[nodiscard]] ValueType type() const override { return {1}; }
  [[nodiscard]] std::optional<Counting> counting(std::size_t /*extent*/) const override {
    return Counting{Counting::By::items, 1, 1};
  }
  [[nodiscard]] Interval lengths(const ExtentRanges& ranges) const override { return lengths_of_a_tree(ranges[0], 1); }

  [[nodiscard]] bool is_possible(const Field& /*field*/, const Scope& scope) const override {
    return extents_in(scope)[0] > 0;
  }

  void fit(const Field& field, Position& position) const override {
    Cells& parents = position.list(field.slot);
    parents.resize(extents_in(position)[0] - 1);
    for (std::int64_t at = 0; at < std::ssize(parents); ++at)
      parents[at] = Interval{first_label_, first_label_ + at}.clamp(parents[at]);
  }

  [[nodiscard]] Words shapes(const Field& /*field*/) const override { return tree_shapes(); }

  void draw(const Field& field, const Recipe& recipe, Dice& dice, Position& position) const override {
    Cells parents = draw_parents(shape_for(field, recipe, dice), extents_in(position)[0], dice);
    for (std::int64_t& parent : parents) parent += first_label_;
    position.list(field.slot).assign(parents.begin() + 1, parents.end());
  }

  void mutate(const Field& field, const Position& /*other*/, Dice& dice, Position& position) const override {
    Cells& parents = position.list(field.slot);
    if (parents.empty()) return;
    const std::int64_t at = dice.between(0, std::ssize(parents) - 1);
    parents[at] = changed_number(dice, {first_label_, first_label_ + at}, parents[at], parents);
  }

  [[nodiscard]] std::uint64_t count(const Field& /*field*/, Extents extents, std::int64_t /*breadth*/) const override {
    std::uint64_t count = extents[0] > 0 ? 1 : 0;
    for (std::int64_t vertex = 1; vertex < extents[0]; ++vertex) count = product_of_counts(count, vertex);
    return count;
  }

  [[nodiscard]] Cells nth(const Field& /*field*/, Extents extents, std::int64_t /*breadth*/,
                          std::uint64_t index) const override {
    Cells parents;
    for (std::int64_t vertex = 1; vertex < extents[0]; ++vertex)
      parents.push_back(first_label_ + static_cast<std::int64_t>(take_digit(index, vertex)));
    return parents;
  }

  [[nodiscard]] std::string describe_enumerated(const Field& /*field*/, std::int64_t /*breadth*/) const override {
    return "any parents";
  }

  /// The children of a vertex that goes pass to its parent.
  void cut(Extents extents, const Cut& cut, Cells& cells) const override {
    Cells merged(extents[0]);
    Cells kept;
    for (std::int64_t vertex = 1; vertex < extents[0]; ++vertex) {
      const std::int64_t parent = merged[cells[vertex - 1] - first_label_];
      merged[vertex] = cut.removes(vertex) ? parent : cut.moved(vertex);
      if (!cut.removes(vertex) && merged[vertex] > 0) kept.push_back(parent + first_label_);
    }
    cells = std::move(kept);
  }

  [[nodiscard]] std::vector<Row> lines(const Field& field, const Position& position) const override {
    return {position.list(field.slot)};
  }

  [[nodiscard]] Words picture(const Field& field, const Position& position) const override {
    Edges edges;
    for (const std::int64_t parent : position.list(field.slot))
      edges.push_back({parent - first_label_, std::ssize(edges) + 1});
    return tree_picture(edges, first_label_, [](std::size_t) { return ""; });
  }

  [[nodiscard]] std::string python(const Field& /*field*/) const override {
    return fmt::format("read.parents(Numbers({0}, {0} + {1} - 1))", first_label_, as_python(extents()[0]));
  }

  Extents read(const Field& field, InputReader& reader, Position& position) const override {
    std::optional<std::int64_t> length = reader.stated(extents()[0], position);
    if (length) length = std::max<std::int64_t>(*length - 1, 0);
    position.list(field.slot).clear();
    return {Symbols().read_line(field, reader, length, position.list(field.slot)) + 1, -1};
  }

 private:
  std::int64_t first_label_;
};

}  // namespace

KindPointer tree_kind(Vertices vertices, Columns weights) {
  return std::make_shared<TreeKind>(std::move(vertices), std::move(weights));
}

KindPointer parents_kind(Vertices vertices) { return std::make_shared<ParentsKind>(std::move(vertices)); }

}  // namespace stonecheck
