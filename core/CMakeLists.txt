set(common <QCoreApplication> <QHash> <QStringList> <algorithm> <cmath> <functional> <map> <memory> <optional> <span>
    <unordered_map> <vector>)

llab_library(llab_formula formula PRECOMPILE ${common})
llab_library(llab_project project USES llab_formula PRECOMPILE llab_formula)
target_include_directories(llab_project SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR})
set_source_files_properties(project/toml_library.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
llab_library(llab_mechanics mechanics USES llab_project PRECOMPILE llab_formula)
llab_library(llab_solve solve USES llab_mechanics PRECOMPILE ${common} <Eigen/Core>)
target_link_libraries(llab_solve PRIVATE Eigen3::Eigen Boost::headers)
llab_library(llab_ramps ramps USES llab_solve PRECOMPILE llab_formula)
target_link_libraries(llab_ramps PRIVATE Eigen3::Eigen PkgConfig::nlopt)
llab_library(llab_run run USES llab_ramps Threads::Threads PRECOMPILE llab_formula)
target_link_libraries(llab_run PRIVATE Eigen3::Eigen)
llab_library(llab_ensemble ensemble USES llab_run PRECOMPILE llab_formula)
target_link_libraries(llab_ensemble PRIVATE Eigen3::Eigen hwy::hwy)
# Highway includes this file again for each instruction set.
set_source_files_properties(ensemble/lane_kernel.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON SKIP_AUTOMOC ON)
# Under a sanitizer, each Taylor order that is compiled on its own costs a minute.
target_compile_definitions(llab_ensemble PRIVATE LLAB_UNROLLED_ORDERS=$<IF:$<BOOL:${LLAB_SANITIZE}>,1,16>)
llab_library(llab_measure measure USES llab_run PRECOMPILE llab_formula)
target_link_libraries(llab_measure PRIVATE Eigen3::Eigen ${CSV_LIBRARY})
llab_library(llab_analysis analysis USES llab_ensemble llab_measure PRECOMPILE llab_formula)
target_link_libraries(llab_analysis PRIVATE Eigen3::Eigen Boost::headers)
