#include "core/tape/bands.h"

#include <Eigen/Core>
#include <algorithm>
#include <map>
#include <memory>

namespace llab {
namespace {

bool fitsBands(const Instruction& step) {
    return step.code <= Code::SinCos && step.code != Code::Gate && step.code != Code::Direction;
}

double* alignedIn(std::span<double> memory) {
    void* start = memory.data();
    std::size_t room = memory.size_bytes();
    return static_cast<double*>(std::align(Bands::mostLanes * sizeof(double), sizeof(double), start, room));
}

/// From some columns of the table to as many series, two by two. It copies one order more where `order` is even.
void transpose(const double* columns, std::ptrdiff_t width, int count, int order, double* series) {
    using Block = Eigen::Map<Eigen::Matrix2d, 0, Eigen::OuterStride<seriesStride>>;
    using Source = Eigen::Map<const Eigen::Matrix2d, 0, Eigen::OuterStride<>>;
    int column = 0;
    for (; column + 1 < count; column += 2)
#pragma GCC unroll 2
        for (int k = 0; k <= order; k += 2)
            Block(series + column * seriesStride + k) =
                Source(columns + k * width + column, Eigen::OuterStride<>(width)).transpose();
    for (int k = 1; column < count && k <= order; ++k)
        series[column * seriesStride + k] = columns[k * width + column];
}

class BandLayout {
public:
    explicit BandLayout(const FreeMotion& motion) : motion_(motion) {
        const int n = bands_.coordinates = static_cast<int>(motion.accelerations.ends.size());
        for (Slot slot = 0; slot < 3 * n; ++slot) {
            depths_[slot] = 0;
            place(slot, slot / n * Bands::padded(n) + slot % n);
        }
        // The last band of accelerations may start anywhere, and is padded too.
        newColumns(3 * Bands::padded(n) + Bands::mostLanes);
        for (const Instruction& step : motion.series)
            takeDepth(step);
    }

    Bands finish() && {
        for (auto& [depthAndCode, steps] : groups_)
            addBands(steps);
        addSums();
        for (const Slot slot : motion_.kept)
            if (slot >= 2 * bands_.coordinates && columnOf(slot) != input)
                bands_.kept.push_back({slot, columnOf(slot)});
        newColumns(Bands::mostLanes); // for reading on from the last column
        return std::move(bands_);
    }

private:
    /// In place of a column. A constant gets a new one each time that it is used, so that it keeps step with its band.
    static constexpr int input = -1;

    static std::vector<Slot> operandsOf(const Instruction& step) {
        const bool isUnary = step.code == Code::Negate || step.code == Code::Square || step.code == Code::SinCos;
        return isUnary ? std::vector{step.a} : std::vector{step.a, step.b};
    }
    static int outputsOf(const Instruction& step) { return step.code == Code::SinCos ? 3 : 1; }

    /// Instructions of one depth do not need one another.
    void takeDepth(const Instruction& step) {
        int depth = 1;
        for (const Slot operand : operandsOf(step))
            if (const auto known = depths_.find(operand); known != depths_.end())
                depth = std::max(depth, known->second + 1);
        for (int i = 0; i < outputsOf(step); ++i)
            depths_[step.out + i] = depth;
        groups_[{depth, step.code}].push_back(step);
    }

    int columnOf(Slot slot) const {
        const auto known = columns_.find(slot);
        return known != columns_.end() ? known->second : input;
    }
    std::vector<int> columnsOf(std::span<const Slot> operands) const {
        std::vector<int> columns(operands.size());
        std::ranges::transform(operands, columns.begin(), [this](Slot slot) { return columnOf(slot); });
        return columns;
    }
    void place(Slot slot, int column) {
        bands_.values.push_back({slot, column});
        columns_[slot] = column;
    }
    int newColumns(int count) {
        return static_cast<int>(std::exchange(bands_.width, bands_.width + Bands::padded(count)));
    }

    /// Cuts a list, each member of which has some operands, where they stop being the neighbours of those before.
    /// Calls `take` with each piece's start, its length and the first column of each operand.
    void forEachBand(const std::vector<std::vector<Slot>>& operands, const auto& take) {
        const auto follows = [](int before, int after) {
            return before == input ? after == input : after == before + 1;
        };
        for (int first = 0, end = 1; first < std::ssize(operands); first = end++) {
            while (end < std::ssize(operands) &&
                   std::ranges::equal(columnsOf(operands[end - 1]), columnsOf(operands[end]), follows))
                ++end;
            std::vector<int> columns = columnsOf(operands[first]);
            for (std::size_t which = 0; which < columns.size(); ++which) {
                if (columns[which] != input)
                    continue;
                columns[which] = newColumns(end - first);
                for (int member = first; member < end; ++member)
                    bands_.inputs.push_back({operands[member][which], columns[which] + member - first});
            }
            take(first, end - first, columns);
        }
    }

    void addBands(std::vector<Instruction>& steps) {
        std::ranges::stable_sort(steps, {}, [this](const Instruction& step) {
            const std::vector<int> columns = columnsOf(operandsOf(step));
            const int a = columns.front();
            const int b = columns.back();
            return std::tuple(a == input, b == input, a == input || b == input ? 0 : b - a, std::max(a, b));
        });
        std::vector<std::vector<Slot>> operands(steps.size());
        std::ranges::transform(steps, operands.begin(), operandsOf);
        forEachBand(operands, [&](int first, int length, const std::vector<int>& columns) {
            Bands::Band band{steps[first].code, length, {columns.front(), columns.back()}};
            for (int output = 0; output < outputsOf(steps[first]); ++output) {
                int column = band.columns.at(2 + output) = newColumns(length);
                for (const Instruction& step : std::span(steps).subspan(first, length))
                    place(step.out + output, column++);
            }
            bands_.bands.push_back(band);
        });
    }

    void addSums() {
        const auto& [terms, ends] = motion_.accelerations;
        std::vector<std::vector<Slot>> operands;
        operands.reserve(ends.size());
        for (int start = 0; const int end : ends)
            operands.emplace_back(terms.begin() + std::exchange(start, end), terms.begin() + end);
        forEachBand(operands, [&](int first, int length, const std::vector<int>& columns) {
            bands_.sums.push_back({columnOf(2 * bands_.coordinates + first), length, columns});
            for (auto fromEnd = static_cast<int>(columns.size()); fromEnd > 0; --fromEnd)
                for (int member = 0; member < Bands::padded(length); ++member)
                    bands_.weightOrder.push_back(motion_.accelerations.ends[first + std::min(member, length - 1)] -
                                                 fromEnd);
        });
    }

    const FreeMotion& motion_;
    Bands bands_;
    std::map<Slot, int> depths_;
    std::map<Slot, int> columns_;
    std::map<std::pair<int, Code>, std::vector<Instruction>> groups_;
};

} // namespace

std::optional<Bands> Bands::of(const FreeMotion& motion) {
    const auto n = std::ssize(motion.accelerations.ends);
    if (n < mostLanes || !std::ranges::all_of(motion.series, fitsBands))
        return std::nullopt;
    Bands bands = BandLayout(motion).finish();
    constexpr int leastLength = 4; // on average; below it machine code is quicker
    if (leastLength * (std::ssize(bands.bands) + std::ssize(bands.sums)) > std::ssize(motion.series) + n)
        return std::nullopt;
    return bands;
}

std::vector<double> Bands::memoryFor(std::span<const double> weights) const {
    std::vector<double> memory(mostLanes + weightOrder.size() + seriesStride * width);
    std::ranges::transform(weightOrder, alignedIn(memory), [&](int term) { return weights[term]; });
    return memory;
}

void Bands::expand(int order, double* registers, std::span<double> memory, double unit) const {
    double* weights = alignedIn(memory);
    double* table = weights + weightOrder.size();
    for (const auto& [slot, column] : inputs) {
        table[column] = registers[slot * seriesStride];
        table[width + column] = registers[slot * seriesStride + 1]; // of the time
    }
    for (const auto& [slot, column] : values)
        table[column] = registers[slot * seriesStride];
    expandBands(*this, order, table, weights, unit);
    for (int part = 0; part < 2; ++part)
        transpose(table + part * padded(coordinates), width, coordinates, order,
                  registers + part * coordinates * seriesStride);
    for (const auto& [slot, column] : kept)
        transpose(table + column, width, 1, order, registers + slot * seriesStride);
}

} // namespace llab
