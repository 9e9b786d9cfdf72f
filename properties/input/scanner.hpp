#pragma once

#include <stonecheck/properties/core/position.hpp>
#include <stonecheck/properties/input/bytes.hpp>

namespace stonecheck {

struct Token {
  enum class Type { number, bad_number, word, comma, semicolon, open, close, equals, colon, newline, end };
  /// The widest kind of blank just before the token.
  enum class Gap { none, no_break_space, space, tab };

  Type type = Type::end;
  Gap gap = Gap::none;
  std::size_t line = 1;
  std::size_t column = 1;
  std::string text;
  std::int64_t value = 0;
  std::string_view cause;  ///< Why a word or a bad number is no cell.
};

/// Throws BadInput: "line 3, column 7: MESSAGE".
[[noreturn]] void refuse_at(const Token& token, const std::string& message);

/// Splits UTF-8 text into tokens, in constant memory. Blanks, comments and the quotes around a cell are dropped.
class Scanner {
 public:
  explicit Scanner(ByteSource source);

  Token next();

  /// The fast path, for just after a number. While the text goes on as it just went, with the same few separating
  /// bytes between plain integers, it appends those to `cells`. Returns whether each was on a line of its own.
  bool repeat(Cells& cells, std::size_t most);

 private:
  /// What is buffered. At least a whole token, unless the text is about to end.
  std::string_view ahead();
  void advance(std::size_t count);
  void skip_blanks(Token& token);
  void read_cell(Token& token);

  ByteSource source_;
  std::string buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool drained_ = false;
  std::size_t line_ = 1;
  std::size_t column_ = 1;
  std::string since_number_;  ///< The first bytes after the last number.
  std::string separator_;     ///< Those between the last two numbers.
};

}  // namespace stonecheck
