#include <stonecheck/properties/gtest.hpp>

#include "subject.hpp"

TEST(MyMargin, ObeysEveryLawAndMyOwn) { EXPECT_TRUE(stonecheck::obeys_laws(my_subject(), {.extra_laws = {my_law()}})); }
