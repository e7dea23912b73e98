#include "core/project/kinds.h"

namespace llab {
namespace method {

extern const Method euler, eulerCromer, midpoint, rk4;
constexpr Method adaptive{.name = "auto"};
constexpr std::array list{&adaptive, &euler, &eulerCromer, &midpoint, &rk4};

} // namespace method

std::span<const Method* const> methods() {
    return method::list;
}

} // namespace llab
