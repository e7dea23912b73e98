#include "core/project/kinds.h"

namespace llab {
namespace analysis {

extern const AnalysisKind section, bifurcation, response, map, lyapunov, spectrum, modes, convergence, trust;
constexpr std::array list{&section, &bifurcation, &response, &map, &lyapunov, &spectrum, &modes, &convergence, &trust};

} // namespace analysis

std::span<const AnalysisKind* const> analysisKinds() {
    return analysis::list;
}

} // namespace llab
