add_library(llab_testing INTERFACE)
target_compile_definitions(llab_testing INTERFACE LLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

find_package(Boost 1.74 REQUIRED)
add_executable(engine-benchmark benchmarks/engine_benchmark.cpp)
target_link_libraries(engine-benchmark PRIVATE llab_run llab_testing Boost::headers)
