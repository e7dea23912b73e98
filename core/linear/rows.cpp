#include "core/linear/rows.h"

#include <algorithm>

namespace llab {

Rows::Rows(const Matrix& dense) : columns_(static_cast<int>(dense.cols())) {
    for (int row = 0; row < dense.rows(); ++row) {
        for (int column = 0; column < columns_; ++column)
            if (dense(row, column) != 0)
                add(column, dense(row, column));
        endRow();
    }
}

Rows Rows::identity(int size) {
    Rows rows;
    rows.clear(size);
    for (int i = 0; i < size; ++i) {
        rows.add(i, 1);
        rows.endRow();
    }
    return rows;
}

bool Rows::hasPatternOf(const Rows& other) const {
    return starts_ == other.starts_ && std::ranges::equal(entries_, other.entries_, {}, &Entry::column, &Entry::column);
}

Matrix Rows::dense() const {
    Matrix matrix;
    writeTo(matrix);
    return matrix;
}

void Rows::writeTo(Matrix& dense) const {
    dense.setZero(rows(), columns_);
    for (int row = 0; row < rows(); ++row)
        for (const auto& [column, value] : (*this)[row])
            dense(row, column) = value;
}

void Rows::writeSymmetricTo(Matrix& dense) const {
    dense.resize(columns_, columns_);
    if (2 * entryCount() != columns_ * (columns_ + 1))
        dense.setZero();
    for (int row = 0; row < rows(); ++row)
        for (const auto& [column, value] : (*this)[row])
            dense(row, column) = dense(column, row) = value;
}

Vector Rows::symmetricTimes(const Vector& x) const {
    Vector product = Vector::Zero(columns_);
    for (int row = 0; row < rows(); ++row) {
        for (const auto& [column, value] : (*this)[row]) {
            product[row] += value * x[column];
            product[column] += column == row ? 0 : value * x[row];
        }
    }
    return product;
}

Vector Rows::lengths() const {
    Vector squares = Vector::Zero(rows());
    for (int row = 0; row < rows(); ++row)
        for (const Entry& entry : (*this)[row])
            squares[row] += entry.value * entry.value;
    return squares.cwiseSqrt();
}

void Rows::zeroColumns(const std::function<bool(int)>& isZero) {
    for (Entry& entry : entries_)
        entry.value *= isZero(entry.column) ? 0 : 1;
}

} // namespace llab
