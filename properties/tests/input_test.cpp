#include <stonecheck/properties/input/reader.hpp>
#include <stonecheck/properties/tests/support.hpp>

namespace stonecheck {
namespace {

using namespace std::string_literals;

/// Splits every token and every character across reads.
ByteSource byte_by_byte(const std::string& text) {
  return [&text, at = std::size_t{0}](std::span<char> buffer) mutable -> std::size_t {
    if (at == text.size()) return 0;
    buffer[0] = text[at++];
    return 1;
  };
}

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a literal is split where a digit would extend an escape
TEST(Rows, AreReadAsPeopleWriteThem) {
  for (const std::string& text : Words{"4 5 1 3",
                                       "4,5,1,3",
                                       "4; 5; 1; 3",
                                       "4\t5\t1\t3",
                                       "4\n5\n1\n3\n",
                                       "[4, 5, 1, 3]",
                                       "{4,5,1,3}",
                                       "nums = [4,5,1,3]",
                                       R"("4","5","1","3")",
                                       "4\n4 5 1 3\n",
                                       "4\r\n4 5 1 3\r\n",
                                       "4\r4 5 1 3\r",
                                       "\xEF\xBB\xBF"
                                       "4 5 1 3",
                                       "\xFF\xFE"
                                       "4\0 \0"
                                       "5\0 \0"
                                       "1\0 \0"
                                       "3\0"s,
                                       "\xFE\xFF\0"
                                       "4\0 \0"
                                       "5\0 \0"
                                       "1\0 \0"
                                       "3"s,
                                       "\n\n4 5 1 3\n\n",
                                       "# 9 coins\n4 5 1 3 # 7",
                                       "coins\n4\n5\n1\n3",
                                       "4,5,1,3,",
                                       "+4 05 1.0 3",
                                       "4\u00a05\u00a01\u00a03"}) {
    EXPECT_EQ(read_row(bytes_of(text)).cells, (Cells{4, 5, 1, 3})) << text;
    EXPECT_EQ(read_row(byte_by_byte(text)).cells, (Cells{4, 5, 1, 3})) << text;
  }
  EXPECT_EQ(read_row(bytes_of("\u22123 010 -9223372036854775808")).cells, (Cells{-3, 10, INT64_MIN}));
}

// NOLINTEND(bugprone-suspicious-missing-comma)

TEST(Rows, AreRefusedWithThePlaceAndNeverGuessed) {
  const std::map<std::string, std::string> places{{"4 4.5", "line 1, column 3"},
                                                  {"1,000 2,000", "line 1"},
                                                  {"4 5\n1 x 3", "line 2, column 3"},
                                                  {"", "empty"},
                                                  {"1 9223372036854775808", "line 1, column 3"},
                                                  {"3\n4 5 1 3", "the count is 3"},
                                                  {"3\n5\n1\n3", "--count-first"},
                                                  {"[4, 5", "never closed"},
                                                  {"4,,5", "empty cell"},
                                                  {"4-5", "line 1"},
                                                  {"1,000.0", "thousands"},
                                                  {"1 1e3", "line 1, column 3"}};
  for (const auto& each : places)
    EXPECT_TRUE(mentions(refusal_of([&] { read_row(bytes_of(each.first)); }), each.second));
}

TEST(Rows, CountFirstSettlesAColumn) {
  EXPECT_EQ(read_row(bytes_of("2\n5\n1"), {CountFirst::yes}).cells, (Cells{5, 1}));
  EXPECT_EQ(read_row(bytes_of("2\n5\n1"), {CountFirst::no}).cells, (Cells{2, 5, 1}));
}

TEST(Rows, LongOnesKeepEveryCellAndEveryPlace) {
  Cells row;
  for (std::int64_t at = 0; at < 60'000; ++at) row.push_back((at % 2 == 0 ? INT64_MAX : INT64_MIN) >> at % 63);
  const std::string text = joined(row, " ");
  EXPECT_TRUE(read_row(bytes_of(text)).cells == row);
  const std::string spoilt = text + " 1x " + text;
  EXPECT_TRUE(mentions(refusal_of([&] { read_row(bytes_of(spoilt)); }), "column " + std::to_string(text.size() + 2)));
}

TEST(Matrices, AreLinesOrNestedBracketsAndNeverRagged) {
  const Position matrix{{3, 0, 7, 1, 2, 8}, 3};
  EXPECT_EQ(read_matrix(bytes_of("3 0 7\n1 2 8\n")), matrix);
  EXPECT_EQ(read_matrix(bytes_of("[[3,0,7],[1,2,8]]")), matrix);
  EXPECT_EQ(read_matrix(bytes_of("1.0,100.0\n2.0,300.0\n")).cells, (Cells{1, 100, 2, 300}));
  EXPECT_EQ(read_matrix(bytes_of("3.0,0.0,7.0\n1.0,2.0,8.0\n")), matrix);
  EXPECT_TRUE(mentions(refusal_of([] { read_matrix(bytes_of("3 0 7\n1 2\n")); }), "line 2"));
}

}  // namespace
}  // namespace stonecheck
