# Adding a game changes nothing here.
file(GLOB_RECURSE game_sources CONFIGURE_DEPENDS games/*.cpp)
set(STONECHECK_GAME_SOURCES ${game_sources} PARENT_SCOPE)

# Code that the fuzzer tests, or that stands in for users' solvers, apart from the rest so that it alone is traced.
foreach(part games parsers)
  add_library(stonecheck_${part} OBJECT)
  stonecheck_flags(stonecheck_${part})
  stonecheck_guide_fuzzer(stonecheck_${part})
  target_link_libraries(stonecheck_${part} PRIVATE ${STONECHECK_FMT} nlohmann_json::nlohmann_json Boost::headers)
endforeach()
target_sources(stonecheck_games PRIVATE ${game_sources})
target_link_libraries(stonecheck_parsers PRIVATE Iconv::Iconv)
file(GLOB input_sources CONFIGURE_DEPENDS input/*.cpp)
set(grammar_sources schema/limits.cpp schema/limits_cursor.cpp schema/list_grammar.cpp schema/series_grammar.cpp
  schema/reader.cpp)
target_sources(stonecheck_parsers PRIVATE findings/json.cpp ${grammar_sources} ${input_sources})

# Apart from the rest of the core, so that the two compile side by side.
file(GLOB schema_sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" schema/*.cpp)
list(REMOVE_ITEM schema_sources ${grammar_sources})
add_library(stonecheck_schema OBJECT ${schema_sources})
stonecheck_flags(stonecheck_schema)
target_link_libraries(stonecheck_schema PRIVATE ${STONECHECK_FMT})

# All that a fuzz target needs. It has no RapidCheck, which OSS-Fuzz images could not link against libc++.
file(GLOB core_sources CONFIGURE_DEPENDS support/*.cpp core/*.cpp symbolic/*.cpp engine/shrink/*.cpp
  findings/*.cpp findings/explain/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "/json[.]cpp$")
stonecheck_library(core
  $<TARGET_OBJECTS:stonecheck_games> $<TARGET_OBJECTS:stonecheck_parsers> $<TARGET_OBJECTS:stonecheck_schema>
  ${core_sources}  cases/nudge.cpp cases/shapes.cpp engine/call_log.cpp engine/isolate.cpp engine/confirm.cpp
  engine/confirm_sequence.cpp)
target_link_libraries(stonecheck_core
  PUBLIC stonecheck::solvers stonecheck::reference
  PRIVATE ${STONECHECK_FMT} Iconv::Iconv $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(STONECHECK_FUZZ)
  return()
endif()

file(GLOB program_sources CONFIGURE_DEPENDS programs/*.cpp programs/adapt/*.cpp programs/rules/*.cpp
  programs/trusted/*.cpp programs/package/*.cpp
  engine/check/*.cpp engine/export/*.cpp findings/report/*.cpp)
# What runs for every case of `check`, or for every file of a repository, is optimised.
set(hot_names "clues|recognise|allowance|answer_words|call|function_runner|problem_output|runner|input_check|judge")
string(APPEND hot_names "|sampler|search_result")
set(hot_sources ${program_sources})
list(FILTER hot_sources INCLUDE REGEX "/(${hot_names})[.]cpp$")
list(REMOVE_ITEM program_sources ${hot_sources})
add_library(stonecheck_inner OBJECT ${hot_sources} cases/climb.cpp cases/crafted.cpp cases/drawing.cpp
  cases/sources.cpp cases/systematic.cpp engine/case_feed.cpp engine/digest_set.cpp)
stonecheck_flags(stonecheck_inner)
target_link_libraries(stonecheck_inner PRIVATE ${STONECHECK_FMT} nlohmann_json::nlohmann_json)

add_library(stonecheck_outer OBJECT ${program_sources} cases/for_export.cpp cases/full_size.cpp engine/assertions.cpp
  engine/finding_log.cpp)
stonecheck_flags(stonecheck_outer)
stonecheck_cold(stonecheck_outer)
stonecheck_embed(stonecheck_outer problem_files "${PROJECT_SOURCE_DIR}/problems")
stonecheck_embed(stonecheck_outer host_files "${CMAKE_CURRENT_SOURCE_DIR}/programs/hosts")
stonecheck_embed(stonecheck_outer regression_test_files "${CMAKE_CURRENT_SOURCE_DIR}/programs/regression_tests")
target_link_libraries(stonecheck_outer PRIVATE ${STONECHECK_FMT} nlohmann_json::nlohmann_json)

find_package(rapidcheck REQUIRED)
file(GLOB verify_sources CONFIGURE_DEPENDS engine/verify/*.cpp)
stonecheck_library(properties $<TARGET_OBJECTS:stonecheck_inner> $<TARGET_OBJECTS:stonecheck_outer> ${verify_sources}
  cases/exhaustion.cpp cases/played.cpp cases/random.cpp engine/rapidcheck.cpp cases/recipes.cpp)
target_link_libraries(stonecheck_properties PUBLIC stonecheck::core rapidcheck PRIVATE ${STONECHECK_FMT})

stonecheck_test(properties
  SOURCES tests/drivers_test.cpp tests/family_test.cpp tests/faults_test.cpp tests/findings_test.cpp
    tests/input_test.cpp tests/laws_test.cpp tests/layers_test.cpp tests/limits_test.cpp tests/mutants_test.cpp
    tests/nudge_test.cpp tests/programs_test.cpp tests/rapidcheck_test.cpp tests/reach_test.cpp tests/report_test.cpp
    tests/scheduler_test.cpp tests/shrink_moves_test.cpp tests/shrink_test.cpp tests/stored_test.cpp
    tests/cache_test.cpp tests/climb_test.cpp tests/judge_test.cpp tests/wrong_solvers_test.cpp
  LIBRARIES stonecheck::properties HOT solvers reference core)
stonecheck_test(own_games SOURCES tests/own_games_test.cpp tests/schema_test.cpp LIBRARIES stonecheck::properties HOT solvers reference core)
stonecheck_test(board_games SOURCES tests/board_games_test.cpp tests/board_tables_test.cpp
  LIBRARIES stonecheck::properties HOT solvers reference core)
if(STONECHECK_TESTS)
  # It compiles searches of its own boards.
  target_compile_options(board_games_test PRIVATE -O1)
  add_test(NAME PythonSearches COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/tests/searches_test.py")
  add_test(NAME PythonExploring COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/tests/exploring_test.py")
  set_tests_properties(PythonSearches PythonExploring PROPERTIES LABELS python)
endif()

# Apart from the rest, so that only those who prove need Z3.
if(TARGET stonecheck::z3)
  file(GLOB_RECURSE prove_sources CONFIGURE_DEPENDS prove/*.cpp explore/*.cpp)
  stonecheck_library(prove ${prove_sources})
  target_link_libraries(stonecheck_prove PUBLIC stonecheck::properties PRIVATE stonecheck::z3 ${STONECHECK_FMT} $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
  stonecheck_cold(stonecheck_prove)
  stonecheck_test(prove SOURCES tests/terms_test.cpp tests/proofs_test.cpp LIBRARIES stonecheck::prove stonecheck::z3 HOT solvers reference core)
endif()
