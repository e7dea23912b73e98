file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(llab_app OBJECT ${sources})
target_link_libraries(llab_app PUBLIC llab_window)
target_compile_options(llab_app PRIVATE ${LLAB_QUICK_TO_BUILD})
target_compile_definitions(llab_app PRIVATE LLAB_VERSION="${PROJECT_VERSION}")
set_source_files_properties(console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # windows.h defines near and far

add_executable(lagrange-lab MACOSX_BUNDLE)
set(programs lagrange-lab)
if(WIN32) # there a program either has a console or has none
    add_executable(lagrange-lab-window WIN32)
    list(APPEND programs lagrange-lab-window)
    add_dependencies(lagrange-lab lagrange-lab-window)
endif()
foreach(program ${programs})
    target_link_libraries(${program} PRIVATE llab_app)
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
