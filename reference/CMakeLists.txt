stonecheck_library(reference exhaustive.cpp memoised.cpp strategic_form.cpp work.cpp)
target_link_libraries(stonecheck_reference PRIVATE $<BUILD_INTERFACE:Boost::headers>)

stonecheck_test(reference SOURCES tests/reference_test.cpp LIBRARIES stonecheck::reference)
