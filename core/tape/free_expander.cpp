// The inner sums of an order need only lower orders, and so not one another. They are done first, as many products
// of series at a time as a vector holds, from tables in which those series stand side by side.
#include "core/tape/free_expander.h"

#include <algorithm>
#include <bit>
#include <set>

namespace llab::traced {
namespace {

enum Area : std::uint8_t { Registers, Weights, Unit, Tables };

constexpr int bundleWidth = 8; // at most
struct alignas(8 * bundleWidth) TableRow {
    std::array<double, bundleWidth> terms{};
};

/// Pairs of series whose inner sums are taken together.
struct Bundle {
    bool isHalf = false; ///< of series with themselves, summed up to the middle
    std::vector<std::array<Slot, 2>> pairs;
};

class Tracer;

struct Terms {
    Tracer* tracer = nullptr;
    Area area = Registers;
    Slot slot = 0;

    Trace::Address at(int k) const { return {area, static_cast<int>(slot * seriesStride + k)}; }
    Real operator[](int k) const;
    void set(int k, const Real& value) const;
};

class Tracer {
public:
    Tracer(const FreeMotion& motion, int width) : motion_(motion), trace_(Trace::Rounding::Apart, width) {}

    const Trace& trace() const { return trace_; }
    std::size_t tableRows() const { return 3 * bundles_.size() * seriesStride; }

    Terms operator[](Slot slot) { return {this, Registers, slot}; }
    Real read(Trace::Address address) {
        return address.area == Registers && zeros_.contains(address.index) ? all(0) : trace_.load(address, 1);
    }
    void write(Slot slot, Trace::Address address, const Real& value) {
        // Adding 0 lets two slots share a value, which a patch would overwrite for both.
        if (value.isZero() && motion_.patch.empty())
            zeros_.insert(address.index);
        else
            zeros_.erase(address.index);
        if (slot < 3 * std::ssize(motion_.accelerations.ends) || std::ranges::count(motion_.kept, slot) > 0)
            trace_.store(address, value, 1);
        else
            trace_.lodge(address, value, 1);
    }

    void expand(std::span<const Instruction> schedule, int k);
    void expandRare(const Instruction& step, int k) {
        zeros_.erase((*this)[step.out].at(k).index);
        trace_.call([step, k](double* registers) { expandOrder({&step, 1}, registers, k); });
    }

    /// The first order has no inner terms, and tells which sums the others will want.
    Real innerSum(std::array<Slot, 2> pair, bool isHalf, int k) {
        const auto has = [&](const Bundle& bundle) {
            return bundle.isHalf == isHalf && std::ranges::count(bundle.pairs, pair) > 0;
        };
        const auto hasRoom = [&](const Bundle& bundle) {
            return bundle.isHalf == isHalf && std::ssize(bundle.pairs) < trace_.widest();
        };
        auto found = std::ranges::find_if(bundles_, has);
        if (found == bundles_.end()) {
            found = std::ranges::find_if(bundles_, hasRoom);
            (found == bundles_.end() ? bundles_.emplace_back(isHalf) : *found).pairs.push_back(pair);
        }
        if (lastTerm(isHalf, k) == 0)
            return all(0);
        Trace::Address address = tableAt(static_cast<int>(found - bundles_.begin()), Sums, k);
        address.index += static_cast<int>(std::ranges::find(found->pairs, pair) - found->pairs.begin());
        return trace_.load(address, 1);
    }

private:
    enum Table : std::uint8_t { Lefts, Rights, Sums };

    static int lastTerm(bool isHalf, int k) { return isHalf ? (k - 1) / 2 : k - 1; }
    static Trace::Address tableAt(int bundle, Table table, int k) {
        return {Tables, static_cast<int>(((3 * bundle + table) * seriesStride + k) * bundleWidth)};
    }
    int widthOf(int bundle) const {
        return std::max(2, static_cast<int>(std::bit_ceil(bundles_[bundle].pairs.size())));
    }

    Real sideBySide(std::span<const std::array<Slot, 2>> pairs, Table table, int k, std::size_t first,
                    std::size_t count) {
        if (count == 1)
            return trace_.load((*this)[pairs[std::min(first, pairs.size() - 1)][table]].at(k), 1);
        const Real low = sideBySide(pairs, table, k, first, count / 2);
        return trace_.apply(Trace::Kind::Join, {low, sideBySide(pairs, table, k, first + count / 2, count / 2)});
    }

    void gather(int bundle, Table table, int k) {
        trace_.lodge(tableAt(bundle, table, k), sideBySide(bundles_[bundle].pairs, table, k, 0, widthOf(bundle)),
                     widthOf(bundle));
    }

    /// Σ for j from 2 to `last`, in the order in which series.cpp adds them.
    static Real older(const auto& product, int last) {
        if (last % 2 == 0)
            return last == 2 ? product(2) : older(product, last - 1) + product(last);
        const int lastOfFours = last - (last - 1) % 4;
        const auto everyFourth = [&](int first) {
            Real sum = product(first);
            for (int j = first + 4; j <= lastOfFours; j += 4)
                sum = sum + product(j);
            return sum;
        };
        const auto everySecond = [&](int first) {
            if (last == 3)
                return product(first);
            const Real sum = everyFourth(first) + everyFourth(first + 2);
            return last == lastOfFours ? sum : sum + product(lastOfFours + first - 1);
        };
        return everySecond(2) + everySecond(3);
    }

    void sumBundle(int bundle, int k) {
        const bool isHalf = bundles_[bundle].isHalf;
        const Table rights = isHalf ? Lefts : Rights;
        const auto product = [&](int j) {
            return trace_.load(tableAt(bundle, Lefts, j), widthOf(bundle)) *
                   trace_.load(tableAt(bundle, rights, k - j), widthOf(bundle));
        };
        const int last = lastTerm(isHalf, k);
        const bool hasTwoEdges = last > 1 && !isHalf;
        const int lastOlder = hasTwoEdges ? last - 1 : last;
        const Real sum = lastOlder > 1 ? older(product, lastOlder) : all(0);
        gather(bundle, Lefts, k - 1);
        if (!isHalf)
            gather(bundle, Rights, k - 1);
        if (last == 0)
            return;
        const Real edges = hasTwoEdges ? product(1) + product(last) : product(1);
        trace_.store(tableAt(bundle, Sums, k), lastOlder > 1 ? sum + edges : edges, widthOf(bundle));
    }

    const FreeMotion& motion_;
    Trace trace_;
    std::set<int> zeros_; ///< the registers that are known to hold 0
    std::vector<Bundle> bundles_;
    int summed_ = 1; ///< the order whose inner sums are there
};

Real Terms::operator[](int k) const {
    return tracer->read(at(k));
}

void Terms::set(int k, const Real& value) const {
    tracer->write(slot, at(k), value);
}

Real inner(Terms u, Terms v, int k) {
    return u.tracer->innerSum({u.slot, v.slot}, false, k);
}

std::array<Real, 2> inners(Terms u, Terms one, Terms other, int k) {
    return {inner(u, one, k), inner(u, other, k)};
}

Real innerHalf(Terms u, int k) {
    return u.tracer->innerSum({u.slot, u.slot}, true, k);
}

#include "core/tape/recurrences.inl"

#include "core/tape/instructions.inl"

void Tracer::expand(std::span<const Instruction> schedule, int k) {
    if (std::exchange(summed_, k) < k)
        for (int bundle = 0; bundle < std::ssize(bundles_); ++bundle)
            sumBundle(bundle, k);
    for (const Instruction& step : schedule)
        expandInstruction(*this, step, k);
}

Expansion compile(const FreeMotion& motion, int width) {
    Tracer tracer(motion, width);
    expandFreely(motion, tracer, Terms{&tracer, Weights}, Terms{&tracer, Unit}[0]);
    const MachineCode code = assemble(tracer.trace());
    if (!code)
        return {};
    return [code, tables = std::vector<TableRow>(tracer.tableRows() + 1)](double* registers, const double* weights,
                                                                          double unit) mutable {
        code(registers, weights, &unit, tables[0].terms.data());
    };
}

} // namespace
} // namespace llab::traced

namespace llab {

Expansion machineCodeFor(const FreeMotion& motion, int width) {
    constexpr std::size_t longest = 600; // beyond it the code outgrows the processor's caches
    return width > 0 && motion.series.size() + motion.patch.size() + motion.accelerations.terms.size() <= longest
               ? traced::compile(motion, width)
               : Expansion();
}

void FreeExpander::expand(const FreeMotion& motion, double* registers, const double* weights, double unit) {
    if (const Expansion* code = code_.use(motion.order, [&] { return machineCodeFor(motion); }))
        (*code)(registers, weights, unit);
    else
        motion.expand(registers, weights, unit);
}

} // namespace llab
