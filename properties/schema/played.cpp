// The moves that lead to a position of a board game. Any integers become legal ones by `fit`, which plays those that it
// can, so every source of cases and every move of the shrinker works on them.

#include "properties/schema/played.hpp"
#include <fmt/format.h>
#include <stonecheck/properties/support/errors.hpp>
#include "properties/schema/play_tree.hpp"
#include "properties/schema/positions.hpp"
#include "properties/schema/reader.hpp"

namespace stonecheck {
namespace {

/// Steering recurses once a move.
constexpr std::int64_t most_moves_of_a_game = 2000;
constexpr std::size_t most_boards_listed = 20'000;

/// A number that is no legal move, so that `fit` picks any.
std::int64_t any_move(Dice& dice) { return static_cast<std::int64_t>(dice.next() >> 1U); }

class PlayedKind : public InputKind {
 public:
  PlayedKind(const Field& length, std::shared_ptr<const AnyBoard> start, PlayLimits limits)
      : InputKind({number_named(length)}), start_(start), tree_(std::move(start)), limits_(std::move(limits)) {}

  [[nodiscard]] ValueType type() const override { return {limits_.has_words ? 0 : 1, limits_.has_words}; }
  [[nodiscard]] std::optional<Counting> counting(std::size_t /*extent*/) const override { return Counting{}; }
  [[nodiscard]] Interval lengths(const ExtentRanges& ranges) const override { return ranges[0]; }
  [[nodiscard]] bool is_possible(const Field& /*field*/, const Scope& /*scope*/) const override { return true; }

  [[nodiscard]] bool allows(const Field& /*field*/, const Position& position) const override {
    const PlayNode* node = tree_.after(position.cells);
    return node != nullptr && (limits_.finished || !node->is_over());
  }

  void fit(const Field& field, Position& position) const override {
    if (allows(field, position)) return;
    Dice dice(hash_of(position.cells));
    position.cells = tree_.steer({position.size(), limits_.finished, position.cells}, dice);
  }

  void draw(const Field& /*field*/, const Recipe& /*recipe*/, Dice& dice, Position& position) const override {
    position.cells = line_of(position.size(), dice);
  }

  void mutate(const Field& /*field*/, const Position& other, Dice& dice, Position& position) const override {
    Cells& line = position.cells;
    const std::size_t length = line.size();
    const std::size_t at = dice.below(std::max<std::size_t>(length, 1));
    switch (length == 0 ? 0 : dice.below(9)) {
      case 0:
      case 1: line.push_back(any_move(dice)); break;
      case 2: line.pop_back(); break;
      case 3: line.resize(length - std::min<std::size_t>(length, 2)); break;
      case 4: line.back() = any_move(dice); break;
      case 5: line[at] = any_move(dice); break;
      // One player's moves in another order often give the same board, or one that is nearly so.
      case 6: std::swap(line[at], line[at % 2 + 2 * dice.below((length + 1 - at % 2) / 2)]); break;
      case 7: std::swap(line[at], line[dice.below(length)]); break;
      default:
        line.resize(at);
        for (std::size_t later = at; later < other.size(); ++later) line.push_back(other.cells[later]);
    }
  }

  // Boards are numbered, and not lines: many lines lead to each.

  [[nodiscard]] std::uint64_t count(const Field& /*field*/, Extents extents, std::int64_t /*breadth*/) const override {
    return extents[0] < std::ssize(listed()) ? listed()[extents[0]].size() : 0;
  }
  [[nodiscard]] Cells nth(const Field& /*field*/, Extents extents, std::int64_t /*breadth*/,
                          std::uint64_t index) const override {
    return listed()[extents[0]][index];
  }
  [[nodiscard]] std::string describe_enumerated(const Field& /*field*/, std::int64_t /*breadth*/) const override {
    return "one line of play to each board";
  }

  void cut(Extents /*extents*/, const Cut& cut, Cells& cells) const override { cut_items(1, cut, cells); }

  /// Plays two more moves, or another in place of one.
  void try_own_shrinks(const Field& /*field*/, const Position& best, const Offer& attempt) const override {
    const auto with_each_move_at = [&](const Cells& line, std::size_t at) {
      std::vector<Cells> lines;
      for (const std::int64_t move : Cells(tree_.after(Row(line).first(at))->moves())) {
        lines.push_back(line);
        lines.back().resize(std::max(line.size(), at + 1));
        lines.back()[at] = move;
      }
      return lines;
    };
    for (const Cells& child : with_each_move_at(best.cells, best.size())) {
      for (const Cells& line : with_each_move_at(child, child.size())) {
        if (attempt({line})) return;
      }
    }
    for (std::size_t at = best.size(); at-- > 0;) {
      for (const Cells& line : with_each_move_at(best.cells, at)) {
        if (attempt({line})) return;
      }
    }
  }

  [[nodiscard]] std::vector<Row> lines(const Field& /*field*/, const Position& position) const override {
    return {position.cells};
  }

  [[nodiscard]] std::string write(const Field& field, const Position& position, Notation notation) const override {
    if (notation == Notation::json && !limits_.has_words) return InputKind::write(field, position, notation);
    if (notation == Notation::people && position.cells.empty()) return "(none)";
    const auto move = [&](std::size_t at) { return spelling_of(position.cells[at]); };
    const std::string text =
        join_eliding(position.size(), move, notation == Notation::json ? " " : limits_.separator, SIZE_MAX);
    return notation == Notation::json ? quoted_text(text) : text;
  }

  [[nodiscard]] Words picture(const Field& /*field*/, const Position& position) const override {
    return split(tree_.after(position.cells)->board().picture(), "\n");
  }

  [[nodiscard]] std::string python(const Field& /*field*/) const override {
    throw BadInput("a package cannot hold a board game, since its validator has no rules to play by");
  }

  Extents read(const Field& field, InputReader& reader, Position& position) const override {
    std::string text;
    if (reader.is_json() && !limits_.has_words) {
      reader.items(field.name, std::nullopt, [&] { text += fmt::format("{} ", reader.number("a move", {})); });
    } else if (!reader.peek().empty()) {
      // Blank lines between positions are passed over, so only an input that is all blank is the start.
      text = reader.is_json() ? reader.word("the moves") : "";
      reader.start_a_line(false);
      if (!reader.is_json()) reader.items(field.name, std::nullopt, [&] { text += reader.word("a move") + " "; });
    }
    position.cells.clear();
    for (const std::string& word : split(text, " ," + limits_.separator)) {
      for (std::string_view rest = word; !rest.empty();)
        position.cells.push_back(take_move(rest, position.cells, reader));
    }
    return {std::ssize(position.cells), -1};
  }

  [[nodiscard]] PlayTree& tree() const { return tree_; }

  [[nodiscard]] std::string spelling_of(std::int64_t move) const {
    if (!limits_.has_words) return std::to_string(move);
    std::string word;
    for (; move > 0; move >>= 8) word += static_cast<char>(move & 0xff);
    return word;
  }

  [[nodiscard]] Cells line_of(std::size_t length, Dice& dice) const {
    return tree_.steer({std::min(length, longest_game()), limits_.finished, {}, !dice.one_in(4)}, dice);
  }

  [[nodiscard]] std::size_t longest_game() const {
    // Even steered play may end early, and no position is aimed past the longest of these games.
    constexpr std::uint64_t games_played = 16;
    for (std::uint64_t seed = 0; !has_been_played_ && seed < games_played; ++seed) {
      Dice dice(seed);
      longest_game_ = std::max(longest_game_, tree_.steer({most_moves_of_a_game, true, {}, true}, dice).size());
    }
    has_been_played_ = true;
    return longest_game_;
  }

  /// By their length. Empty for a large game.
  [[nodiscard]] const std::vector<std::vector<Cells>>& listed() const {
    if (listed_) return *listed_;
    std::vector<std::vector<Cells>> by_length;
    for (const Cells& line : start_->lines_to_all(most_boards_listed)) {
      by_length.resize(line.size() + 1);
      if (limits_.finished || !tree_.after(line)->is_over()) by_length.back().push_back(line);
    }
    return *(listed_ = std::move(by_length));
  }

 private:
  /// The legal move with the longest spelling that the text starts with.
  std::int64_t take_move(std::string_view& text, const Cells& line, const InputReader& reader) const {
    std::optional<std::int64_t> found;
    Words legal;
    for (const std::int64_t move : tree_.after(line)->moves()) {
      legal.push_back(spelling_of(move));
      const bool fits = limits_.separator.empty() ? text.starts_with(legal.back()) : text == legal.back();
      if (fits && (!found || legal.back().size() > spelling_of(*found).size())) found = move;
    }
    if (!found) {
      reader.refuse_as_outside(
          fmt::format("move {}, at '{}', is not legal: {}", line.size() + 1, excerpt(text),
                      legal.empty() ? "the game is over" : "the choices are " + join(legal, ", ")));
    }
    text.remove_prefix(spelling_of(*found).size());
    return *found;
  }

  std::shared_ptr<const AnyBoard> start_;
  // These only save asking the rules again.
  mutable PlayTree tree_;
  mutable bool has_been_played_ = false;
  mutable std::size_t longest_game_ = 0;
  mutable std::optional<std::vector<std::vector<Cells>>> listed_;

  PlayLimits limits_;
};

const PlayedKind& played_kind_of(const Schema& schema) {
  return dynamic_cast<const PlayedKind&>(*schema.fields.back().kind);
}

std::string played_limits_text(const PlayLimits& limits) {
  const auto [fewest, most] = limits.played;
  std::string count = most < INT64_MAX ? fmt::format("{}..{}", fewest, most) : fmt::format("{} or more", fewest);
  return count + " moves from the start" + (limits.finished ? "" : ", with the game not over");
}

}  // namespace

Schema played_schema(std::shared_ptr<const AnyBoard> start, const PlayLimits& limits) {
  const Interval played = intersect(limits.played, {0, most_moves_of_a_game});
  if (played.empty())
    throw BadInput(fmt::format("`played` must be the fewest and the most moves, within 0..{}", most_moves_of_a_game));
  Field length = length_field("the number of moves", 0, {}, played);
  length.placement = Placement::nowhere;
  const auto kind = std::make_shared<PlayedKind>(length, std::move(start), limits);
  return {.fields = {length, {.name = "moves", .kind = kind, .limits = {.length = played}}},
          .written = {played_limits_text(limits)}};
}

bool is_reached_by_play(const Schema& schema) {
  return !schema.fields.empty() && dynamic_cast<const PlayedKind*>(schema.fields.back().kind.get()) != nullptr;
}

std::vector<Successor> successors_of(const Schema& schema, const Position& position) {
  const PlayedKind& kind = played_kind_of(schema);
  PlayNode& node = *kind.tree().after(position.cells);
  std::vector<Successor> successors;
  for (const std::int64_t move : node.moves()) {
    const PlayNode& next = *node.after(move);
    successors.push_back({position, kind.spelling_of(move), node.board().moves_again(move) ? 1 : -1,
                          next.is_over() ? std::optional(next.board().result()) : std::nullopt});
    successors.back().position.cells.push_back(move);
  }
  return successors;
}

std::optional<Wide> result_of(const Schema& schema, const Position& position) {
  const PlayNode& node = *played_kind_of(schema).tree().after(position.cells);
  return node.is_over() ? std::optional(node.board().result()) : std::nullopt;
}

std::size_t moves_left(const Schema& schema, const Position& position) {
  constexpr std::size_t most_moves_tried = 100;
  // A search in depth, in the order of the moves, soon finds a line that is nearly the longest.
  std::size_t tries_left = most_moves_tried;
  const std::function<std::size_t(PlayNode&)> depth_below = [&](PlayNode& node) {
    std::size_t depth = 0;
    for (const std::int64_t move : node.moves()) {
      if (tries_left == 0) break;
      --tries_left;
      depth = std::max(depth, 1 + depth_below(*node.after(move)));
    }
    return depth;
  };
  return depth_below(*played_kind_of(schema).tree().after(position.cells));
}

Interval lengths_in_play(const Schema& schema) {
  const Interval lengths = schema.cells().length;
  return {lengths.low, lengths.clamp(played_kind_of(schema).longest_game())};
}

std::optional<Position> played_to(const Schema& schema, std::int64_t length, Dice& dice) {
  return fit(schema, {played_kind_of(schema).line_of(length, dice)});
}

std::optional<std::uint64_t> count_boards(const Schema& schema) {
  const auto& by_length = played_kind_of(schema).listed();
  std::uint64_t count = 0;
  for (std::size_t length = 0; length < by_length.size(); ++length)
    count += schema.cells().length.contains(length) ? by_length[length].size() : 0;
  return by_length.empty() ? std::nullopt : std::optional(count);
}

}  // namespace stonecheck
