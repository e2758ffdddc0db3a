include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/queens")
install(TARGETS queens EXPORT queens)
install(DIRECTORY lib/include/ TYPE INCLUDE)
install(EXPORT queens NAMESPACE queens:: FILE queens-targets.cmake DESTINATION "${package_dir}")
configure_file(cmake/queens-config.cmake.in queens-config.cmake @ONLY)
# Every release keeps what earlier ones offered.
write_basic_package_version_file(queens-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/queens-config.cmake"
              "${PROJECT_BINARY_DIR}/queens-config-version.cmake" DESTINATION "${package_dir}")
install(FILES LICENSE TYPE DOC)

if(QUEENS_BUILD_CLI)
  install(TARGETS queens_cli)
endif()
