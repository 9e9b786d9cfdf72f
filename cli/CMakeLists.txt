stonecheck_program(stonecheck
  check.cpp check_many.cpp command.cpp fuzz.cpp fuzz_actions.cpp list.cpp main.cpp mutants.cpp options.cpp output.cpp
  replay.cpp
  solve.cpp verify.cpp verify_summary.cpp)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS STONECHECK_VERSION="${PROJECT_VERSION}")
stonecheck_cold(stonecheck)
target_link_libraries(stonecheck PRIVATE stonecheck::campaign CLI11::CLI11 fmt::fmt)
