// Highway compiles this file once for each instruction set, and chooses among them at run time. No product is fused
// with its sum, and no column waits for another's sum, so all of them round alike.
#include "core/tape/bands.h"

#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/tape/band_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace llab::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<double, Bands::mostLanes>;
using Real = hn::Vec<Tag>;
constexpr Tag tag;
constexpr int lanes = hn::MaxLanes(tag);

HWY_INLINE Real all(double number) {
    return hn::Set(tag, number);
}
HWY_INLINE Real operator-(Real a) {
    return hn::Neg(a);
}
HWY_INLINE Real mulAdd(Real a, Real b, Real c) {
    return a * b + c;
}
[[maybe_unused]] HWY_INLINE Real gatedMulAdd(Real a, Real b, Real c) {
    return mulAdd(a, b, c);
}
HWY_INLINE Real lessProduct(Real a, Real b, Real c) {
    return c - a * b;
}

/// The series of some neighbouring columns.
struct Terms {
    double* first = nullptr;
    std::ptrdiff_t width = 0;

    HWY_INLINE Real operator[](int k) const { return hn::LoadU(tag, first + k * width); }
    HWY_INLINE void set(int k, Real value) const { hn::StoreU(value, tag, first + k * width); }
};

#include "core/tape/vector_sums.inl"

#include "core/tape/recurrences.inl"

#include "core/tape/instructions.inl"

/// One vector's worth of a band. Its slots are the places in `Band::columns`.
struct Piece {
    const Bands::Band& band;
    double* table;
    std::ptrdiff_t width;

    HWY_INLINE Terms operator[](Slot slot) const { return {table + band.columns[slot], width}; }
    static void expandRare(const Instruction& /*step*/, int /*k*/) {} // no band has one
};

void expandAll(const Bands& bands, int order, double* table, const double* weights, double unit) {
    const std::ptrdiff_t width = bands.width;
    const int n = Bands::padded(bands.coordinates);
    for (int k = 1;; ++k) {
        double* row = table + k * width;
        const Real factor = all(unit / k);
        for (int column = 0; column < 2 * n; column += lanes)
            hn::StoreU(factor * hn::LoadU(tag, row - width + column + n), tag, row + column);
        if (k == order)
            return;
        for (const Bands::Band& band : bands.bands) {
            const Instruction step{.code = band.code, .out = 2, .a = 0, .b = 1};
            for (int lane = 0; lane < band.length; lane += lanes) {
                const Piece piece{band, table + lane, width};
                expandInstruction(piece, step, k);
            }
        }
        for (const double* own = weights; const auto& [column, length, terms] : bands.sums) {
            for (int lane = 0; lane < length; lane += lanes) {
                Real sum = all(0);
                for (const double* weight = own + lane; const int term : terms)
                    sum = mulAdd(hn::LoadU(tag, std::exchange(weight, weight + Bands::padded(length))),
                                 hn::LoadU(tag, row + term + lane), sum);
                hn::StoreU(sum, tag, row + column + lane);
            }
            own += Bands::padded(length) * terms.size();
        }
    }
}

} // namespace
} // namespace llab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace llab {

HWY_EXPORT(expandAll);

void expandBands(const Bands& bands, int order, double* table, const double* weights, double unit) {
    HWY_DYNAMIC_DISPATCH(expandAll)(bands, order, table, weights, unit);
}

} // namespace llab
#endif
