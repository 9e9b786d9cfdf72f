#pragma once

#include <cstdio>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace stonecheck {

/// Fills some of the buffer and says how much. 0 is the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// The text must outlive the source.
ByteSource bytes_of(std::string_view text);

/// Throws BadInput on a read error.
ByteSource bytes_of(std::FILE* file);

/// The same text as UTF-8 with no byte-order mark, whether it came as UTF-8 or as UTF-16 of either order.
ByteSource as_utf8(const ByteSource& source);

/// All that is left.
std::string read_all(const ByteSource& source);

}  // namespace stonecheck
