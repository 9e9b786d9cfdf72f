#pragma once

#include <stonecheck/solvers/table.hpp>

#include <stdexcept>
#include <vector>

namespace stonecheck {

/// One value, at first zero, for each sub-row [begin, end) of a row, the empty ones included.
template <class Value>
class IntervalTable {
 public:
  explicit IntervalTable(std::size_t length) : stride_(length + 1) {
    if (length > table_limit) throw std::length_error("the row is too long for a table; use the fusion solver");
    values_.resize(stride_ * stride_);
  }

  Value& operator()(std::size_t begin, std::size_t end) { return values_[begin * stride_ + end]; }

 private:
  std::size_t stride_;
  std::vector<Value> values_;
};

}  // namespace stonecheck
