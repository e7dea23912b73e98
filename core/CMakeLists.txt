# The folders, in the order in which they may use one another. Those on one line are compiled as one file, and those in
# which a run spends its time are named again below.
set(folders
    "formula numerics exact"
    "project editing"
    "expand"
    "mechanics algebra tape program"
    "linear"
    "dynamics restraints"
    "stepping methods motion"
    "readings parts crowd"
    "textbook"
    "drawing"
    "views shapes shapes/kinds experiment"
    "statics"
    "ramps subjects run tables"
    "ensemble measure"
    "analysis"
    "figures figures/kinds"
    "answers classroom")

set(hot formula mechanics linear dynamics stepping readings ramps ensemble)

add_library(llab_core STATIC)
foreach(line ${folders})
    string(REPLACE " " ";" line ${line})
    list(GET line 0 group)
    if(NOT group IN_LIST hot)
        set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/llab_core.dir/Unity/unity_${group}_cxx.cxx
            PROPERTIES COMPILE_OPTIONS "${LLAB_QUICK_TO_BUILD}")
    endif()
    foreach(folder ${line})
        file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h ${folder}/*.inl)
        target_sources(llab_core PRIVATE ${sources})
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
        list(APPEND order ${folder})
    endforeach()
endforeach()
set_target_properties(llab_core PROPERTIES UNITY_BUILD_MODE GROUP LLAB_ORDER "${order}")
llab_moc(llab_core ${CMAKE_CURRENT_SOURCE_DIR}/run/simulation_thread.h)
target_precompile_headers(llab_core PRIVATE <QCoreApplication> <QHash> <QStringList> <algorithm> <cmath> <deque> <functional>
    <map> <memory> <optional> <span> <unordered_map> <vector> <Eigen/Core>)

target_link_libraries(llab_core PUBLIC llab_options Eigen3::Eigen Threads::Threads
    PRIVATE Boost::headers PkgConfig::nlopt ${FLINT_LIBRARY} PkgConfig::mpfr ${GMP_LIBRARY} hwy::hwy ${CSV_LIBRARY}
    PkgConfig::libzip ${FREEXL_LIBRARY} $<$<BOOL:${MINGW}>:z>) # there libzip is static
target_include_directories(llab_core SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR} ${FLINT_INCLUDE_DIR})
set_source_files_properties(project/toml_library.cpp exact/ring.cpp tape/machine_code.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Without AsmJit, long runs take longer and give the same numbers. Its releases from 2025 on have other names for all.
find_package(asmjit CONFIG QUIET)
if(asmjit_FOUND AND NOT LLAB_SANITIZE)
    include(CheckCXXSourceCompiles)
    set(CMAKE_REQUIRED_LIBRARIES asmjit::asmjit)
    check_cxx_source_compiles("#include <asmjit/x86.h>\nint main() { return asmjit::FuncSignatureT<void>().argCount(); }" LLAB_ASMJIT_FITS)
endif()
if(LLAB_ASMJIT_FITS)
    target_link_libraries(llab_core PRIVATE asmjit::asmjit)
    set_source_files_properties(tape/machine_code.cpp PROPERTIES COMPILE_DEFINITIONS LLAB_HAS_ASMJIT)
endif()

# Highway includes these files again for each instruction set. Under a sanitizer the lanes would take too long to compile, with
# each Taylor order unrolled and each pointer checked twice.
set(kernels ensemble/lane_kernel.cpp tape/band_kernel.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
set(lane_options $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>) # so that machine code gives the same bits
set(unrolled 16)
if(LLAB_SANITIZE)
    set(unrolled 1)
    list(APPEND lane_options -fno-sanitize=null,alignment,pointer-overflow,object-size)
endif()
set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS "${lane_options}")
target_compile_definitions(llab_core PRIVATE LLAB_UNROLLED_ORDERS=${unrolled})
