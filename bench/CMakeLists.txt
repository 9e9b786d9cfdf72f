# Apart, so that no baseline is inlined into its timing loop.
set(CMAKE_UNITY_BUILD OFF)

if(STONECHECK_FUZZ)
  stonecheck_program(plain-fuzz EXCLUDE_FROM_ALL plain_fuzz.cpp)
  stonecheck_guide_fuzzer(plain-fuzz)
  target_link_libraries(plain-fuzz PRIVATE stonecheck::solvers Boost::headers ${STONECHECK_FUZZ_ENGINE})
elseif(STONECHECK_BENCHMARKS)
  find_package(benchmark REQUIRED)
  stonecheck_program(kernels EXCLUDE_FROM_ALL baselines.cpp kernels.cpp)
  target_link_libraries(kernels PRIVATE stonecheck::properties benchmark::benchmark)
  stonecheck_program(plain-solve EXCLUDE_FROM_ALL baselines.cpp plain_solve.cpp)
  add_custom_target(benchmarks DEPENDS kernels plain-solve)
endif()
