// An optional peer for the ensemble benchmark, which `scripts/benchmark` builds. It prints its milliseconds, without
// the time to compile, and then each member's last angle.
#include <heyoka/heyoka.hpp>

#include <chrono>
#include <cstdio>
#include <numbers>

int main(int /*count*/, char** arguments) {
    namespace hy = heyoka;
    constexpr unsigned members = 4096;
    const auto batch = static_cast<unsigned>(std::stoi(arguments[1]));
    const auto [angle, rate] = hy::make_vars("angle", "rate");
    hy::taylor_adaptive_batch<double> stepper(
        {hy::prime(angle) = rate,
         hy::prime(rate) = -0.5 * rate - hy::sin(angle) + hy::par[0] * hy::cos(2.0 / 3 * hy::time)},
        std::vector<double>(2 * batch), batch, hy::kw::tol = 1e-9, hy::kw::fast_math = true);
    std::vector<double> ends;
    const auto start = std::chrono::steady_clock::now();
    for (unsigned first = 0; first < members; first += batch) {
        stepper.set_time(0.0);
        for (unsigned lane = 0; lane < batch; ++lane) {
            stepper.get_state_data()[lane] = 0.2;
            stepper.get_state_data()[batch + lane] = 0;
            stepper.get_pars_data()[lane] = 0.9 + 0.6 * (first + lane) / (members - 1);
        }
        stepper.propagate_until(300 * std::numbers::pi);
        ends.insert(ends.end(), stepper.get_state_data(), stepper.get_state_data() + batch);
    }
    std::printf("%f\n", std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    for (const double end : ends)
        std::printf("%.17g\n", end);
}
