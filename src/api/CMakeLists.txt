cloth_layer(api)
target_link_libraries(cloth_api PRIVATE cloth_export cloth_render Threads::Threads)
target_compile_definitions(cloth_api PRIVATE CLOTH_VERSION="${PROJECT_VERSION}")

# The installed library. It is shared, so that a user needs the headers of none of our dependencies.
add_library(cloth SHARED $<TARGET_OBJECTS:cloth_api>)
add_library(cloth::cloth ALIAS cloth)
target_link_libraries(cloth PRIVATE cloth_api)
target_include_directories(cloth PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_compile_features(cloth PUBLIC cxx_std_17)
set_target_properties(cloth PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                                       WINDOWS_EXPORT_ALL_SYMBOLS ON LINKER_LANGUAGE CXX)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(clothConfigVersion.cmake COMPATIBILITY AnyNewerVersion)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/cloth)
install(TARGETS cloth EXPORT cloth COMPONENT library)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/cloth TYPE INCLUDE COMPONENT library)
install(EXPORT cloth NAMESPACE cloth:: FILE clothConfig.cmake DESTINATION ${config_folder} COMPONENT library)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/clothConfigVersion.cmake DESTINATION ${config_folder} COMPONENT library)
