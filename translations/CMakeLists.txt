file(GLOB sources CONFIGURE_DEPENDS *.ts)
add_library(llab_translations STATIC)
set_target_properties(llab_translations PROPERTIES AUTOMOC ON UNITY_BUILD OFF) # moc's file is its only source, in the lint too
qt_add_lrelease(llab_translations TS_FILES ${sources} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
target_link_libraries(llab_translations PRIVATE Qt6::Core)
qt_add_resources(llab_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_executable(project-texts project_texts.cpp)
target_link_libraries(project-texts PRIVATE llab_core)
