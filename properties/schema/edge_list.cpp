#include "properties/schema/edge_list.hpp"

#include <fmt/format.h>
#include "properties/schema/python.hpp"
#include "properties/schema/reader.hpp"

#include <algorithm>

namespace stonecheck {

EdgeListKind::EdgeListKind(std::vector<Expression> extents, std::int64_t first_label, GraphConditions conditions,
                           Columns weights)
    : InputKind(std::move(extents)), first_label_(first_label), conditions_(conditions), weights_(std::move(weights)) {}

Edges EdgeListKind::edges_of(Row cells) const {
  const auto vertex = [&](std::int64_t label) { return Interval{}.clamp(Wide{label} - first_label_); };
  Edges edges;
  for (const Row edge : items_of(cells, cells_per_item())) edges.push_back({vertex(edge[0]), vertex(edge[1])});
  return edges;
}

void EdgeListKind::set_edges(const Edges& edges, Cells& cells) const {
  cells.resize(edges.size() * cells_per_item());
  for (std::size_t at = 0; at < edges.size(); ++at) {
    cells[at * cells_per_item()] = edges[at].from + first_label_;
    cells[at * cells_per_item() + 1] = edges[at].to + first_label_;
  }
}

bool EdgeListKind::is_possible(const Field& /*field*/, const Scope& scope) const {
  const Extents now = extents_in(scope);
  return edge_counts(vertices_at(now), conditions_).contains(edges_at(now)) &&
         (edges_at(now) == 0 || weights_.fixed_in(scope).first());
}

void EdgeListKind::fit(const Field& field, Position& position) const {
  const Extents now = extents_in(position);
  const Columns weights = weights_.fixed_in(position);
  Cells& cells = position.list(field.slot);
  Edges edges = edges_of(cells);
  edges.resize(edges_at(now));
  mend_graph(vertices_at(now), conditions_, edges);
  set_edges(edges, cells);
  for (std::size_t at = 0; weights.size() > 0 && at < cells.size(); at += cells_per_item()) {
    const std::span<std::int64_t> carried = std::span(cells).subspan(at + 2, weights.size());
    if (!weights.fit(carried)) std::copy_n(weights.first().value().begin(), weights.size(), carried.begin());
  }
}

void EdgeListKind::draw(const Field& field, const Recipe& recipe, Dice& dice, Position& position) const {
  const Extents now = extents_in(position);
  Edges edges = draw_edges(shape_for(field, recipe, dice), now, dice);
  scramble(vertices_at(now), conditions_.directed, dice, edges);
  const Cells carried = weights_.fixed_in(position).draw(field, recipe, dice, edges.size());
  Cells& cells = position.list(field.slot);
  set_edges(edges, cells);
  for (std::size_t at = 0; at < carried.size(); ++at)
    cells[at / weights_.size() * cells_per_item() + 2 + at % weights_.size()] = carried[at];
}

void EdgeListKind::mutate(const Field& field, const Position& /*other*/, Dice& dice, Position& position) const {
  const std::int64_t vertices = vertices_at(extents_in(position));
  Cells& cells = position.list(field.slot);
  Edges edges = edges_of(cells);
  if (edges.empty()) return;
  const std::size_t at = dice.below(edges.size());
  if (weights_.size() > 0 && dice.one_in(2))
    return weights_.mutate(dice, cells, std::span(cells).subspan(at * cells_per_item() + 2, weights_.size()));
  const Edge pair{dice.between(0, vertices - 1), dice.between(0, vertices - 1)};
  const auto exchanged = [&](std::int64_t end) {
    return end == pair.from ? pair.to : (end == pair.to ? pair.from : end);
  };
  switch (dice.below(5)) {
    case 0: std::swap(edges[at].from, edges[at].to); break;
    case 1: std::swap(edges[at], edges[dice.below(edges.size())]); break;
    case 2:
      for (Edge& edge : edges) edge = {exchanged(edge.from), exchanged(edge.to)};
      break;
    default: (dice.one_in(2) ? edges[at].from : edges[at].to) = pair.to;
  }
  set_edges(edges, cells);
}

std::uint64_t EdgeListKind::count(const Field& /*field*/, Extents extents, std::int64_t breadth) const {
  if (!edge_counts(vertices_at(extents), conditions_).contains(edges_at(extents))) return 0;
  return product_of_counts(count_of_sets(extents), power_of_count(weights_.count_of_few(breadth), edges_at(extents)));
}

// Every order of the edges and of their ends would be too many, so each set comes in one, which its index decides.
Cells EdgeListKind::nth(const Field& /*field*/, Extents extents, std::int64_t breadth, std::uint64_t index) const {
  const std::uint64_t set = take_digit(index, count_of_sets(extents));
  Edges edges = nth_set(extents, set);
  Dice dice(set);
  shuffle_with(dice, edges);
  Cells cells;
  for (Edge edge : edges) {
    if (!conditions_.directed && dice.one_in(2)) std::swap(edge.from, edge.to);
    cells.insert(cells.end(), {edge.from + first_label_, edge.to + first_label_});
    weights_.add_nth_of_few(breadth, take_digit(index, weights_.count_of_few(breadth)), cells);
  }
  return cells;
}

std::string EdgeListKind::describe_enumerated(const Field& /*field*/, std::int64_t breadth) const {
  return "sets of edges, each in one order" +
         (weights_.size() > 0 ? fmt::format(", with {} values for each number", breadth) : "");
}

/// Puts the ends and the edges in order, and exchanges the labels of two vertices.
void EdgeListKind::try_own_shrinks(const Field& field, const Position& best, const Offer& attempt) const {
  const auto attempt_with = [&](std::int64_t one, std::int64_t other, bool in_order) {
    std::vector<Cells> edges;
    for (const Row edge : lines(field, best)) {
      Cells& own = edges.emplace_back(edge.begin(), edge.end());
      for (std::int64_t& end : std::span(own).first(2)) end = end == one ? other : (end == other ? one : end);
      if (in_order && !conditions_.directed && own[0] > own[1]) std::swap(own[0], own[1]);
    }
    if (in_order) std::sort(edges.begin(), edges.end());
    Position candidate = best;
    candidate.list(field.slot).clear();
    for (const Cells& edge : edges)
      candidate.list(field.slot).insert(candidate.list(field.slot).end(), edge.begin(), edge.end());
    return attempt(std::move(candidate));
  };
  if (attempt_with(0, 0, true)) return;
  constexpr std::int64_t most_exchanged = 16;
  const std::int64_t end = first_label_ + std::min(vertices_at(extents_in(best)), most_exchanged);
  for (std::int64_t one = first_label_; one < end; ++one) {
    for (std::int64_t other = one + 1; other < end; ++other) {
      if (attempt_with(one, other, true) || attempt_with(one, other, false)) return;
    }
  }
}

std::vector<Row> EdgeListKind::lines(const Field& field, const Position& position) const {
  return items_of(position.list(field.slot), cells_per_item());
}

std::string EdgeListKind::write_line(Row line, Notation notation) const {
  const auto item = [&](std::size_t at) {
    return at < 2 ? std::to_string(line[at]) : weights_.write(at - 2, line[at], notation);
  };
  if (notation == Notation::judges) return join_eliding(line.size(), item, " ", SIZE_MAX);
  return "[" + join_eliding(line.size(), item, notation == Notation::json ? "," : ", ", SIZE_MAX) + "]";
}

std::string EdgeListKind::python_labels() const {
  return fmt::format("Numbers({0}, {0} + {1} - 1)", first_label_, as_python(extents().back()));
}

std::string EdgeListKind::python_graph(const std::string& edges) const {
  return fmt::format("graph({}, {}, directed={}, acyclic={}, connected={})", edges, python_labels(),
                     as_python(conditions_.directed), as_python(conditions_.acyclic), as_python(conditions_.connected));
}

std::string EdgeListKind::python(const Field& /*field*/) const {
  const Expression count = combined(Expression::Form::subtract, extents()[0], constant_of(counting(0).value().extra));
  return python_graph(fmt::format("read.edges({}, {}, {})", as_python(count), python_labels(), weights_.python()));
}

Extents EdgeListKind::read(const Field& field, InputReader& reader, Position& position) const {
  const std::optional<std::int64_t> count =
      reader.is_json() ? std::nullopt : std::optional(std::max<std::int64_t>(edges_at(extents_in(position)), 0));
  const Interval labels{first_label_, first_label_ + extent_ranges().at(extents().size() - 1).high - 1};
  const std::string what = "a vertex of " + field.name;
  Cells& cells = position.list(field.slot);
  cells.clear();
  reader.items(field.name, count, [&] {
    reader.open_record(field.name);
    for (std::size_t at = 0; at < 2 + weights_.size(); ++at) {
      reader.before_item(at);
      cells.push_back(at < 2 ? reader.number(what, labels) : weights_.read(at - 2, field.name, reader));
    }
    reader.close_record();
  });
  return {std::ssize(cells) / cells_per_item() + counting(0).value().extra, -1};
}

}  // namespace stonecheck
