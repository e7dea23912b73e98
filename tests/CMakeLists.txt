find_package(Qt6 REQUIRED COMPONENTS Test 3DLogic)

add_library(llab_testing INTERFACE)
target_link_libraries(llab_testing INTERFACE Qt6::Test)
target_compile_definitions(llab_testing INTERFACE LLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LLAB_PROGRAM="$<TARGET_FILE:lagrange-lab>")

set(patience 400) # seconds for one test
if(LLAB_SANITIZE)
    set(patience 2000)
endif()

# One program for each folder, since linking takes longer than the tests do. Each file is a test of its own to CTest.
function(llab_tests folder library)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${folder}-tests ${sources})
    target_link_libraries(${folder}-tests PRIVATE ${library} llab_testing)
    target_precompile_headers(${folder}-tests PRIVATE ${ARGN})
    add_dependencies(${folder}-tests lagrange-lab)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        string(REGEX REPLACE "_test$" "" name ${name})
        add_test(NAME ${folder}/${name} COMMAND ${folder}-tests ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT ${patience} ENVIRONMENT QTEST_DISABLE_STACK_DUMP=1)
    endforeach()
endfunction()

llab_tests(core llab_analysis <QtTest>)
llab_tests(ui llab_window <QtTest> <QtWidgets>)
target_link_libraries(ui-tests PRIVATE QCustomPlotQt6::QCustomPlotQt6)
if(LLAB_SANITIZE STREQUAL "thread")
    add_subdirectory(sanitizer)
endif()

find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS AND NOT LLAB_SANITIZE)
    add_test(NAME package COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DVERSION=${PROJECT_VERSION}
             -DCMAKE_CPACK_COMMAND=${CMAKE_CPACK_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/package_test.cmake)
endif()

add_executable(engine-benchmark benchmarks/engine_benchmark.cpp)
target_link_libraries(engine-benchmark PRIVATE llab_analysis llab_testing Boost::headers)
add_executable(ensemble-benchmark benchmarks/ensemble_benchmark.cpp)
target_link_libraries(ensemble-benchmark PRIVATE llab_analysis llab_testing Boost::headers)
target_compile_options(ensemble-benchmark PRIVATE -Wno-uninitialized) # Odeint copies a stepper before its first step
add_dependencies(ensemble-benchmark lagrange-lab)
add_executable(window-benchmark benchmarks/window_benchmark.cpp)
target_link_libraries(window-benchmark PRIVATE llab_window llab_testing Qt6::3DExtras Qt6::3DLogic)

# Without libFuzzer they are only compiled, so that they keep up with the code.
foreach(reader formula project measurements)
    add_library(${reader}-target OBJECT fuzz/${reader}_fuzz.cpp)
    target_link_libraries(${reader}-target PUBLIC llab_measure)
    if(LLAB_SANITIZE MATCHES "fuzzer")
        add_executable(${reader}-fuzz)
        target_link_libraries(${reader}-fuzz PRIVATE ${reader}-target)
        target_link_options(${reader}-fuzz PRIVATE -fsanitize=fuzzer)
    endif()
endforeach()
