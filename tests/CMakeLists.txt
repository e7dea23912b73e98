find_package(Qt6 REQUIRED COMPONENTS Test)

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
    llab_moc(${folder}-tests ${sources})
    add_dependencies(${folder}-tests lagrange-lab)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        string(REGEX REPLACE "_test$" "" name ${name})
        add_test(NAME ${folder}/${name} COMMAND ${folder}-tests ${name})
        set_tests_properties(${folder}/${name} PROPERTIES TIMEOUT ${patience} ENVIRONMENT QTEST_DISABLE_STACK_DUMP=1)
        if(folder STREQUAL "ui")
            set_tests_properties(ui/${name} PROPERTIES RESOURCE_LOCK display COST 10) # one keyboard focus
        endif()
    endforeach()
endfunction()

llab_tests(core llab_core <QtTest>)
target_link_libraries(core-tests PRIVATE Boost::headers)
llab_tests(ui  llab_window <QtTest> <QtWidgets>)

if(LLAB_SANITIZE STREQUAL "thread")
    add_subdirectory(sanitizer)
endif()

get_target_property(order llab_core LLAB_ORDER)
list(JOIN order "," order)
add_test(NAME core/layers COMMAND ${CMAKE_COMMAND} -DCORE=${PROJECT_SOURCE_DIR}/core -DORDER=${order} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers_test.cmake)

find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS AND NOT LLAB_SANITIZE)
    add_test(NAME package COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DVERSION=${PROJECT_VERSION}
             -DCMAKE_CPACK_COMMAND=${CMAKE_CPACK_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/package_test.cmake)
endif()

file(GLOB sources CONFIGURE_DEPENDS stress/*.cpp stress/*.h)
add_executable(stress ${sources})
target_link_libraries(stress PRIVATE llab_core llab_testing)
add_test(NAME stress/systems COMMAND stress systems 0 150)
# Friction beside a switch at a tiny scale, and a piece of a fixed step that ends within rounding of the whole.
foreach(seed 9277 2167)
    add_test(NAME stress/system-${seed} COMMAND stress systems ${seed} 1)
endforeach()
add_test(NAME stress/discs COMMAND stress discs 0 4)

add_executable(odeint-peer benchmarks/odeint_peer.cpp)
target_link_libraries(odeint-peer PRIVATE Boost::headers)
target_compile_options(odeint-peer PRIVATE -fno-math-errno)
foreach(subject engine ensemble)
    add_executable(${subject}-benchmark benchmarks/${subject}_benchmark.cpp)
    target_link_libraries(${subject}-benchmark PRIVATE llab_core llab_testing)
    target_compile_definitions(${subject}-benchmark PRIVATE LLAB_ODEINT_PEER="$<TARGET_FILE:odeint-peer>")
    add_dependencies(${subject}-benchmark lagrange-lab odeint-peer)
endforeach()
if(TARGET Qt6::3DExtras)
    add_executable(window-benchmark benchmarks/window_benchmark.cpp)
    target_link_libraries(window-benchmark PRIVATE llab_window llab_testing Qt6::3DExtras Qt6::3DLogic)
endif()

# Without libFuzzer they are only compiled, so that they keep up with the code.
foreach(reader formula project measurements)
    add_library(${reader}-target OBJECT fuzz/${reader}_fuzz.cpp)
    target_link_libraries(${reader}-target PUBLIC llab_core)
    if(LLAB_SANITIZE MATCHES "fuzzer")
        add_executable(${reader}-fuzz)
        target_link_libraries(${reader}-fuzz PRIVATE ${reader}-target)
        target_link_options(${reader}-fuzz PRIVATE -fsanitize=fuzzer)
    endif()
endforeach()
