// Gauss and Jordan's elimination without fractions: a row is multiplied by the pivot, and then loses its common factor.
#include "core/exact/algebra.h"

namespace llab::exact {
namespace {

using PolyRow = std::vector<Poly>;

PolyRow withoutDenominators(const std::vector<Ratio>& row) {
    Poly multiple = row[0].below();
    for (const Ratio& entry : row)
        multiple = multiple * entry.below().over(multiple.gcdWith(entry.below()));
    PolyRow whole;
    whole.reserve(row.size());
    for (const Ratio& entry : row)
        whole.push_back(entry.above() * multiple.over(entry.below()));
    return whole;
}

void dropCommonFactor(PolyRow& row) {
    PolyRow entries = row;
    std::erase_if(entries, [](const Poly& entry) { return entry.isZero(); });
    std::ranges::sort(entries, {}, &Poly::size);
    for (std::size_t i = 1; i < entries.size(); ++i)
        entries[0] = entries[0].gcdWith(entries[i]);
    for (Poly& entry : row)
        entry = entry.isZero() ? entry : entry.over(entries[0]);
}

void eliminate(PolyRow& row, const PolyRow& pivotRow, int column, const Field& field) {
    const Poly common = row[column].gcdWith(pivotRow[column]);
    const Poly own = pivotRow[column].over(common);
    const Poly other = row[column].over(common);
    for (std::size_t j = 0; j < row.size(); ++j)
        row[j] = pivotRow[j].isZero() ? row[j] * own : row[j] * own - pivotRow[j] * other;
    // What is 0 only by an identity, as √2² − 2 is, must not be taken for a common factor.
    for (Poly& entry : row)
        if (!entry.isZero() && field.vanishes(entry) && field.normal(entry).isZero())
            entry = field.normal(entry).above();
    dropCommonFactor(row);
}

/// The shortest that is not 0, in the emptiest row. Its row and its column; or nothing.
std::optional<std::pair<int, int>> pivotAmong(const std::vector<PolyRow>& rows, const std::vector<int>& columnOf,
                                              int unknowns, const Field& field) {
    std::optional<std::pair<int, int>> best;
    std::pair<std::ptrdiff_t, int> least;
    for (int i = 0; i < std::ssize(rows); ++i) {
        const auto filled = std::count_if(rows[i].begin(), rows[i].begin() + unknowns,
                                          [](const Poly& entry) { return !entry.isZero(); });
        for (int j = 0; j < unknowns && columnOf[i] < 0; ++j) {
            const std::pair cost{filled * rows[i][j].size(), static_cast<int>(rows[i][j].variables().count())};
            if (!rows[i][j].isZero() && (!best || cost < least) && !field.vanishes(rows[i][j]))
                std::tie(best, least) = std::pair(std::pair(i, j), cost);
        }
    }
    return best;
}

/// By Gram and Schmidt's method, with `metric` in each product.
Table orthogonalised(Table vectors, const Table& metric, Field& field) {
    const auto product = [&](const std::vector<Ratio>& one, const std::vector<Ratio>& other) {
        Ratio sum = field.number(0);
        for (std::size_t i = 0; i < one.size(); ++i)
            for (std::size_t j = 0; j < one.size(); ++j)
                sum = sum + one[i] * metric[i][j] * other[j];
        return field.normal(sum);
    };
    for (std::size_t k = 1; k < vectors.size(); ++k) {
        for (std::size_t earlier = 0; earlier < k; ++earlier) {
            const Ratio share = product(vectors[k], vectors[earlier]) / product(vectors[earlier], vectors[earlier]);
            for (std::size_t i = 0; i < vectors[k].size(); ++i)
                vectors[k][i] = field.normal(vectors[k][i] - share * vectors[earlier][i]);
        }
    }
    return vectors;
}

} // namespace

LinearSolution Algebra::solve(const Table& rows, int unknowns) {
    std::vector<PolyRow> whole;
    std::ranges::transform(rows, std::back_inserter(whole), withoutDenominators);
    std::vector<int> columnOf(rows.size(), -1);
    while (const auto pivot = pivotAmong(whole, columnOf, unknowns, field_)) {
        const auto [row, column] = *pivot;
        columnOf[row] = column;
        for (int i = 0; i < std::ssize(whole); ++i)
            if (i != row && !whole[i][column].isZero())
                eliminate(whole[i], whole[row], column, field_);
    }
    const auto solvedWith = [&](int column, int sense) {
        std::vector<Ratio> solution(unknowns, field_.number(0));
        for (std::size_t i = 0; i < whole.size(); ++i)
            if (columnOf[i] >= 0)
                solution[columnOf[i]] = Ratio(sense > 0 ? whole[i][column] : -whole[i][column], whole[i][columnOf[i]]);
        return solution;
    };
    LinearSolution result;
    for (int column = unknowns; !rows.empty() && column < std::ssize(rows[0]); ++column)
        result.solutions.push_back(solvedWith(column, 1));
    for (int column = 0; column < unknowns; ++column)
        if (std::ranges::find(columnOf, column) == columnOf.end())
            result.free.emplace_back(solvedWith(column, -1))[column] = field_.number(1);
    return result;
}

Ratio Algebra::determinantOf(const Table& matrix) {
    if (matrix.size() == 1)
        return matrix[0][0];
    Ratio sum = field_.number(0);
    for (int j = 0; j < std::ssize(matrix); ++j) {
        if (matrix[0][j].isZero())
            continue;
        Table minor(matrix.begin() + 1, matrix.end());
        for (std::vector<Ratio>& row : minor)
            row.erase(row.begin() + j);
        sum = sum + field_.number(j % 2 == 0 ? 1 : -1) * matrix[0][j] * determinantOf(minor);
    }
    return sum;
}

std::optional<std::vector<Eigenpair>> Algebra::spectrumOf(const Table& stiffness, const Table& mass, Symbol unused) {
    const auto pencil = [&](const Ratio& value) {
        Table matrix = stiffness;
        for (std::size_t i = 0; i < matrix.size(); ++i)
            for (std::size_t j = 0; j < matrix.size(); ++j)
                matrix[i][j] = field_.normal(matrix[i][j] - value * mass[i][j]);
        return matrix;
    };
    const int variable = field_.variableOf(unused);
    const Factored polynomial =
        field_.normal(determinantOf(pencil(field_.ring().variable(variable)))).above().factored();
    std::vector<std::pair<Ratio, int>> values;
    if (polynomial.unit.degreeIn(variable) > 0)
        values.emplace_back(field_.number(0), polynomial.unit.degreeIn(variable));
    for (const auto& [factor, times] : polynomial.factors)
        for (const Ratio& value :
             factor.degreeIn(variable) > 0 ? zerosOf(factor.coefficientsOf(variable)) : std::vector<Ratio>())
            values.emplace_back(value, times);
    std::vector<Eigenpair> pairs;
    for (const auto& [value, times] : values) {
        const Table vectors = orthogonalised(solve(pencil(value), static_cast<int>(mass.size())).free, mass, field_);
        for (int i = 0; i < times; ++i) {
            Eigenpair& pair =
                pairs.emplace_back(Eigenpair{value, std::ssize(vectors) == times ? vectors[i] : std::vector<Ratio>()});
            const auto first =
                std::ranges::find_if(pair.vector, [this](const Ratio& part) { return !field_.vanishes(part.above()); });
            const Ratio scale = first != pair.vector.end() ? *first : field_.number(1);
            for (Ratio& part : pair.vector)
                part = field_.normal(part / scale);
        }
    }
    if (pairs.size() != mass.size() || std::ranges::any_of(pairs, [this](const Eigenpair& pair) {
            return !std::isfinite(field_.valueOf(pair.value));
        }))
        return std::nullopt;
    std::ranges::stable_sort(pairs, {}, [this](const Eigenpair& pair) { return field_.valueOf(pair.value); });
    return pairs;
}

} // namespace llab::exact
