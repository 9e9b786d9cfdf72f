// A graph with no loop and no repeated edge, as its edges. Its extents are the edges and the vertices.

#include <fmt/format.h>
#include "properties/schema/edge_list.hpp"
#include "properties/schema/python.hpp"
#include "properties/schema/reader.hpp"

#include <algorithm>
#include <cmath>

namespace stonecheck {
namespace {

/// The ways to choose some of so many things. It saturates as `product_of_counts` does.
std::uint64_t ways_to_choose(std::int64_t all, std::int64_t some) {
  if (some > all) return 0;
  const std::uint64_t saturated = product_of_counts(1, INT64_MAX);
  Wide ways = 1;
  for (std::int64_t taken = 0; taken < std::min(some, all - some) && ways < saturated; ++taken)
    ways = ways * (all - taken) / (taken + 1);
  return product_of_counts(1, ways);
}

class GraphKind : public EdgeListKind {
 public:
  GraphKind(Expression edges, Vertices vertices, GraphConditions conditions, Columns weights)
      : EdgeListKind({std::move(edges), std::move(vertices.count)}, vertices.first, conditions, std::move(weights)) {}

  [[nodiscard]] std::optional<Counting> counting(std::size_t extent) const override {
    return extent == 0 ? std::optional(Counting{Counting::By::items, cells_per_item()}) : std::nullopt;
  }

  [[nodiscard]] Interval lengths(const ExtentRanges& ranges) const override {
    const Interval edges = intersect(
        ranges[0], {edge_counts(ranges[1].low, conditions_).low, edge_counts(ranges[1].high, conditions_).high});
    return {Interval{}.clamp(Wide{edges.low} * cells_per_item()),
            Interval{}.clamp(Wide{edges.high} * cells_per_item())};
  }

  /// From a complete graph to one that is in many pieces.
  [[nodiscard]] Extents plan(const Field& field, std::int64_t cells, const Recipe& recipe, Dice& dice) const override {
    const std::int64_t edges = cells / cells_per_item();
    if (recipe.is_full_size) return {edges, recipe.length(field, extent_ranges()[1])};
    const auto fewest = static_cast<std::int64_t>(first_where(
        {1, edges + 1}, [&](std::int64_t vertices) { return edge_counts(vertices, conditions_).high >= edges; }));
    const std::int64_t most = conditions_.connected ? edges + 1 : 2 * edges + 2;
    return {edges, dice.pick(std::array{fewest, fewest + 1, dice.between(fewest, edges + 1),
                                        dice.between(fewest, edges + 1), edges + 1, dice.between(edges + 1, most)})};
  }

  [[nodiscard]] KindPointer with_item_within(const std::string& name, Interval values) const override {
    const auto copy = std::make_shared<GraphKind>(*this);
    return copy->weights_.narrow(name, values) ? copy : nullptr;
  }

  [[nodiscard]] Words shapes(const Field& /*field*/) const override { return graph_shapes(); }

  /// A vertex takes its edges with it. The number of edges follows, if the position keeps it only in this list.
  void cut(Extents /*extents*/, const Cut& cut, Cells& cells) const override {
    if (cut.extent == 0) return cut_items(cells_per_item(), cut, cells);
    Cells kept;
    for (const Row edge : items_of(cells, cells_per_item())) {
      if (cut.removes(edge[0] - first_label_) || cut.removes(edge[1] - first_label_)) continue;
      for (const std::int64_t end : edge.first(2)) kept.push_back(cut.moved(end - first_label_) + first_label_);
      kept.insert(kept.end(), edge.begin() + 2, edge.end());
    }
    cells = std::move(kept);
  }

  [[nodiscard]] Words picture(const Field& field, const Position& position) const override {
    if (weights_.size() > 0) return EdgeListKind::picture(field, position);
    return adjacency_picture(edges_of(position.list(field.slot)), first_label_, conditions_.directed);
  }

 private:
  [[nodiscard]] std::int64_t edges_at(Extents extents) const override { return extents[0]; }

  [[nodiscard]] Edges draw_edges(const std::string& shape, Extents extents, Dice& dice) const override {
    return draw_graph(shape, extents[1], extents[0], conditions_, dice);
  }

  [[nodiscard]] std::int64_t pairs_among(std::int64_t vertices) const {
    return edge_counts(vertices, {.directed = conditions_.directed}).high;
  }

  [[nodiscard]] std::uint64_t count_of_sets(Extents extents) const override {
    return ways_to_choose(pairs_among(extents[1]), extents[0]);
  }

  /// The sets that have the first pair come first.
  [[nodiscard]] Edges nth_set(Extents extents, std::uint64_t index) const override {
    Edges edges;
    std::int64_t pairs_left = pairs_among(extents[1]);
    for (std::int64_t from = 0; from < extents[1]; ++from) {
      for (std::int64_t to = conditions_.directed ? 0 : from; to < extents[1] && std::ssize(edges) < extents[0]; ++to) {
        if (to == from) continue;
        const std::uint64_t with_it = ways_to_choose(--pairs_left, extents[0] - std::ssize(edges) - 1);
        if (index < with_it) {
          edges.push_back({from, to});
        } else {
          index -= with_it;
        }
      }
    }
    return edges;
  }
};

/// A directed graph whose text has a line for each vertex: how many edges leave it, and where they go. So its edges
/// are kept in the order of their starts.
class GraphByVertexKind : public GraphKind {
 public:
  using GraphKind::GraphKind;

  void fit(const Field& field, Position& position) const override {
    GraphKind::fit(field, position);
    put_in_order(position.list(field.slot));
  }

  [[nodiscard]] Cells nth(const Field& field, Extents extents, std::int64_t breadth,
                          std::uint64_t index) const override {
    Cells cells = GraphKind::nth(field, extents, breadth, index);
    put_in_order(cells);
    return cells;
  }

  [[nodiscard]] std::string write(const Field& field, const Position& position, Notation notation) const override {
    if (notation != Notation::judges) return GraphKind::write(field, position, notation);
    std::vector<Cells> targets(extents_in(position)[1], Cells{0});
    for (const Edge edge : edges_of(position.list(field.slot))) {
      ++targets[edge.from].front();
      targets[edge.from].push_back(edge.to + first_label_);
    }
    const auto line = [&](std::size_t vertex) { return joined(targets[vertex], " "); };
    return join_eliding(targets.size(), line, "\n", SIZE_MAX);
  }

  [[nodiscard]] std::string python(const Field& /*field*/) const override {
    return python_graph(fmt::format("read.edges_by_vertex({}, {})", as_python(extents()[0]), python_labels()));
  }

  Extents read(const Field& field, InputReader& reader, Position& position) const override {
    if (reader.is_json()) return GraphKind::read(field, reader, position);
    const Extents stated = extents_in(position);
    const Interval labels{first_label_, first_label_ + stated[1] - 1};
    Edges edges;
    reader.items(field.name, stated[1], [&, from = std::int64_t{0}]() mutable {
      for (std::int64_t left = reader.number("the number of a vertex's edges", {0, stated[1] - 1}); left > 0; --left)
        edges.push_back({from, reader.number("a vertex of " + field.name, labels) - first_label_});
      ++from;
    });
    if (std::ssize(edges) != stated[0])
      reader.refuse(field.name + " has " + counted(edges.size(), "edge") + ", and should have " + grouped(stated[0]));
    set_edges(edges, position.list(field.slot));
    return {stated[0], -1};
  }

 private:
  void put_in_order(Cells& cells) const {
    Edges edges = edges_of(cells);
    std::stable_sort(edges.begin(), edges.end(), [](Edge a, Edge b) { return a.from < b.from; });
    set_edges(edges, cells);
  }
};

}  // namespace

KindPointer graph_by_vertex_kind(Expression edges, Vertices vertices, GraphConditions conditions) {
  return std::make_shared<GraphByVertexKind>(std::move(edges), std::move(vertices), conditions, Columns{});
}

KindPointer graph_kind(Expression edges, Vertices vertices, GraphConditions conditions, Columns weights) {
  return std::make_shared<GraphKind>(std::move(edges), std::move(vertices), conditions, std::move(weights));
}

}  // namespace stonecheck
