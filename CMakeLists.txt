cmake_minimum_required(VERSION 3.22)
project(LagrangeLab VERSION 0.1.0 LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOMOC ON)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}") # as fast to run, and quicker to build

include(CTest)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Charts Concurrent 3DCore 3DRender 3DExtras)
find_package(QCustomPlotQt6 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(Threads REQUIRED)
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED) # the headers only: see core/project/toml.h

add_library(llab_options INTERFACE)
target_include_directories(llab_options INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(llab_options INTERFACE Qt6::Core)
if(MSVC)
    target_compile_options(llab_options INTERFACE /W4 /WX /utf-8)
else()
    # Designated initialisers leave fields out on purpose. Without errno, sin and cos of one angle become one call.
    target_compile_options(llab_options INTERFACE -Wall -Wextra -Wpedantic -Werror -Wno-missing-field-initializers -fno-math-errno)
endif()

# One static library for the sources of the current folder's subfolder `folder`. It links only what it may depend on.
function(llab_library name folder)
    cmake_parse_arguments(PARSE_ARGV 2 ARG "" "" "USES;PRECOMPILE")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC llab_options ${ARG_USES})
    if(TARGET "${ARG_PRECOMPILE}")
        target_precompile_headers(${name} REUSE_FROM ${ARG_PRECOMPILE})
    elseif(ARG_PRECOMPILE)
        target_precompile_headers(${name} PRIVATE ${ARG_PRECOMPILE})
    endif()
endfunction()

add_subdirectory(core)
#add_subdirectory(ui)
add_subdirectory(app)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
