# Installation, the CMake package, and CPack.
include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/stonecheck")

# Two sets, so that users of the solvers need none of the checker's dependencies.
install(TARGETS stonecheck_solvers EXPORT stonecheck-solvers)
install(EXPORT stonecheck-solvers NAMESPACE stonecheck:: DESTINATION "${package_folder}")
if(TARGET stonecheck_properties)
  install(TARGETS stonecheck_reference stonecheck_core stonecheck_properties stonecheck_fuzz EXPORT stonecheck-checker)
  install(EXPORT stonecheck-checker NAMESPACE stonecheck:: DESTINATION "${package_folder}")
endif()
if(TARGET stonecheck_prove)
  install(TARGETS stonecheck_prove EXPORT stonecheck-prover)
  install(EXPORT stonecheck-prover NAMESPACE stonecheck:: DESTINATION "${package_folder}")
endif()
if(STONECHECK_SOLVERS_ONLY)
  install(DIRECTORY include/stonecheck/solvers DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/stonecheck")
else()
  install(DIRECTORY include/stonecheck TYPE INCLUDE)
endif()

write_basic_package_version_file(stonecheck-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/stonecheck-config.cmake cmake/stonecheck-z3.cmake "${PROJECT_BINARY_DIR}/stonecheck-config-version.cmake"
  DESTINATION "${package_folder}")
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs example problems TYPE DOC)

if(TARGET stonecheck)
  install(TARGETS stonecheck)
  set(STONECHECK_FUZZ_BIN "${PROJECT_SOURCE_DIR}/build/fuzz/bin" CACHE PATH "Where the fuzz preset leaves its programs")
  install(PROGRAMS "${STONECHECK_FUZZ_BIN}/stonecheck-fuzz" "${STONECHECK_FUZZ_BIN}/stonecheck-coverage"
    DESTINATION "${CMAKE_INSTALL_LIBEXECDIR}/stonecheck" OPTIONAL)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The stonecheck project")
set(CPACK_PACKAGE_VENDOR "The stonecheck project")
set(CPACK_PACKAGE_DESCRIPTION "Checks solvers of two-player games against exhaustive references.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The static libraries link against these.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libfmt-dev, libhwy-dev, librapidcheck-dev")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, libboost-dev, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "clang, clang-19, default-jdk-headless, esbuild, golang-go, libgtest-dev, libz3-dev, llvm, node-lodash, nodejs, rustc, universal-ctags")
include(CPack)
