#pragma once

#include "properties/schema/edges.hpp"

namespace stonecheck {

/// A kind that is kept as its edges: for each, its two ends and then the numbers that it carries.
class EdgeListKind : public InputKind {
 public:
  /// The last extent is the number of vertices.
  EdgeListKind(std::vector<Expression> extents, std::int64_t first_label, GraphConditions conditions, Columns weights);

  [[nodiscard]] ValueType type() const override { return {.depth = 2, .has_tuples = true}; }
  [[nodiscard]] std::int64_t cells_per_item() const override { return 2 + std::ssize(weights_.all); }
  void add_other_names(Words& names) const override { weights_.add_names(names); }
  [[nodiscard]] bool is_possible(const Field& field, const Scope& scope) const override;
  void fit(const Field& field, Position& position) const override;
  void draw(const Field& field, const Recipe& recipe, Dice& dice, Position& position) const override;
  void mutate(const Field& field, const Position& other, Dice& dice, Position& position) const override;
  [[nodiscard]] std::uint64_t count(const Field& field, Extents extents, std::int64_t breadth) const override;
  [[nodiscard]] Cells nth(const Field& field, Extents extents, std::int64_t breadth,
                          std::uint64_t index) const override;
  [[nodiscard]] std::string describe_enumerated(const Field& field, std::int64_t breadth) const override;
  void try_own_shrinks(const Field& field, const Position& best, const Offer& attempt) const override;
  [[nodiscard]] std::vector<Row> lines(const Field& field, const Position& position) const override;
  [[nodiscard]] std::string python(const Field& field) const override;
  Extents read(const Field& field, InputReader& reader, Position& position) const override;

 protected:
  [[nodiscard]] virtual std::int64_t edges_at(Extents extents) const = 0;
  [[nodiscard]] virtual Edges draw_edges(const std::string& shape, Extents extents, Dice& dice) const = 0;
  /// Numbers the sets of edges, as `count` and `nth` do.
  [[nodiscard]] virtual std::uint64_t count_of_sets(Extents extents) const = 0;
  [[nodiscard]] virtual Edges nth_set(Extents extents, std::uint64_t index) const = 0;

  [[nodiscard]] std::int64_t vertices_at(Extents extents) const { return extents.at(this->extents().size() - 1); }
  [[nodiscard]] Edges edges_of(Row cells) const;
  /// Keeps the numbers that are in each place.
  void set_edges(const Edges& edges, Cells& cells) const;
  [[nodiscard]] std::string write_line(Row line, Notation notation) const override;
  [[nodiscard]] std::string python_labels() const;
  /// Wraps what reads the edges in the conditions on them.
  [[nodiscard]] std::string python_graph(const std::string& edges) const;

  std::int64_t first_label_;
  GraphConditions conditions_;
  Columns weights_;
};

}  // namespace stonecheck
