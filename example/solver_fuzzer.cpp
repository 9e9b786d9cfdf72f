#include <stonecheck/fuzz/entry.hpp>

#include "subject.hpp"

STONECHECK_FUZZ(my_subject(), {my_law()})
