#include "core/numerics/search.h"

#include <boost/math/tools/minima.hpp>
#include <boost/math/tools/toms748_solve.hpp>

namespace llab {

double rootBetween(const RealFunction& f, double low, double high) {
    const double atLow = f(low);
    const double atHigh = f(high);
    if (!(low < high) || !((atLow < 0 && atHigh > 0) || (atLow > 0 && atHigh < 0)))
        return std::abs(atHigh) < std::abs(atLow) ? high : low;
    // Scaled, since the library multiplies values, which can overflow or vanish.
    const double size = std::abs(atHigh - atLow);
    boost::uintmax_t mostCalls = 150;
    const auto [below, above] =
        boost::math::tools::toms748_solve([&](double x) { return f(x) / size; }, low, high, atLow / size, atHigh / size,
                                          boost::math::tools::eps_tolerance<double>(), mostCalls);
    return (below + above) / 2;
}

double leastBetween(const RealFunction& f, double low, double high) {
    const auto at = [&](double share) { return low + share * (high - low); };
    boost::uintmax_t mostCalls = 100;
    return at(boost::math::tools::brent_find_minima([&](double share) { return f(at(share)); }, 0.0, 1.0, 26, mostCalls)
                  .first);
}

} // namespace llab
