#pragma once

#include "core/linear/matrix.h"

#include <functional>
#include <span>
#include <vector>

namespace llab {

/// A sparse matrix that is filled row by row, each with rising columns. A symmetric one holds its lower triangle.
class Rows {
public:
    struct Entry {
        int column = 0;
        double value = 0;

        bool operator==(const Entry&) const = default;
    };

    Rows() = default;
    explicit Rows(const Matrix& dense);
    static Rows identity(int size);

    /// Keeps its memory.
    void clear(int columns) {
        columns_ = columns;
        entries_.clear();
        starts_.assign(1, 0);
    }
    void add(int column, double value) { entries_.push_back({column, value}); }
    void endRow() { starts_.push_back(static_cast<int>(entries_.size())); }

    int rows() const { return static_cast<int>(starts_.size()) - 1; }
    int columns() const { return columns_; }
    int entryCount() const { return static_cast<int>(entries_.size()); }
    std::span<const Entry> operator[](int row) const {
        return {entries_.data() + starts_[row], entries_.data() + starts_[row + 1]};
    }
    bool operator==(const Rows&) const = default;
    bool hasPatternOf(const Rows& other) const;

    Matrix dense() const;
    void writeTo(Matrix& dense) const;
    void writeSymmetricTo(Matrix& dense) const;
    Vector symmetricTimes(const Vector& x) const;
    /// Of each row.
    Vector lengths() const;
    void zeroColumns(const std::function<bool(int)>& isZero);

private:
    int columns_ = 0;
    std::vector<Entry> entries_;
    std::vector<int> starts_{0};
};

} // namespace llab
