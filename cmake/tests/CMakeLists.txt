# Tests of what users get from the build system. Each builds a project of its own.
foreach(script installed fetch_content clusterfuzzlite)
  add_test(NAME Package.${script}
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh" "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
  set_tests_properties(Package.${script} PROPERTIES LABELS package TIMEOUT 1500 COST 1000)
endforeach()
