include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/queens")
install(TARGETS queens EXPORT queens)
install(DIRECTORY lib/include/ TYPE INCLUDE)
# The library depends on nothing, so its exported target is the whole configuration.
install(EXPORT queens NAMESPACE queens:: FILE queens-config.cmake DESTINATION "${package_dir}")
# Every release keeps what earlier ones offered.
write_basic_package_version_file(queens-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/queens-config-version.cmake" DESTINATION "${package_dir}")
install(FILES LICENSE TYPE DOC)

if(QUEENS_BUILD_CLI)
  install(TARGETS queens_cli)
endif()
