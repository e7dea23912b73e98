// The symmetric matrix [M Gᵀ; G 0], whose unknowns are x and −λ, is factored as L D Lᵀ with no pivoting. Each row of G
// is eliminated just after its last coordinate. Every leading block is then a regular saddle problem of its own, so
// the coordinates' pivots are positive and the rows' are negative. A chain or a tree of bodies fills in next to
// nothing.
#include "core/linear/sparse_saddle.h"

#include <Eigen/SparseCholesky>
#include <algorithm>

namespace llab {
namespace {

using Sparse = Eigen::SparseMatrix<double>;

/// A long chain's last row may add only 1/√n to the others. The solve squares this, and then loses four digits.
constexpr double leastSparseIndependence = 0.01;

/// The place of each coordinate, and then of each row, in the order of elimination.
std::vector<int> eliminationOrder(const Rows& mass, const Rows& normals) {
    const int n = mass.rows();
    std::vector<Eigen::Triplet<double>> links;
    for (int i = 0; i < n; ++i) {
        links.emplace_back(i, i, 1);
        for (const Rows::Entry& entry : mass[i])
            links.emplace_back(i, entry.column, 1);
    }
    for (int row = 0; row < normals.rows(); ++row)
        for (const Rows::Entry& one : normals[row])
            for (const Rows::Entry& other : normals[row])
                links.emplace_back(one.column, other.column, 1);
    Sparse pattern(n, n);
    pattern.setFromTriplets(links.begin(), links.end());
    Eigen::PermutationMatrix<Eigen::Dynamic> coordinates;
    Eigen::AMDOrdering<int>()(pattern, coordinates);

    std::vector<std::pair<int, int>> turns(n + normals.rows()); // the coordinate's turn, and the unknown
    for (int turn = 0; turn < n; ++turn)
        turns[coordinates.indices()[turn]] = {turn, coordinates.indices()[turn]};
    for (int row = 0; row < normals.rows(); ++row) {
        turns[n + row] = {0, n + row};
        for (const Rows::Entry& entry : normals[row])
            turns[n + row].first = std::max(turns[n + row].first, turns[entry.column].first);
    }
    std::ranges::sort(turns);
    std::vector<int> places(turns.size());
    for (int place = 0; place < std::ssize(turns); ++place)
        places[turns[place].second] = place;
    return places;
}

} // namespace

struct SparseSaddle::Factors {
    /// Calls `take` with the row, column and value of each entry in the upper triangle.
    void forEachEntry(const Rows& mass, const Rows& normals, const auto& take) const {
        for (int i = 0; i < mass.rows() + normals.rows(); ++i)
            for (const auto& [column, value] : i < mass.rows() ? mass[i] : normals[i - mass.rows()])
                take(std::min(places[i], places[column]), std::max(places[i], places[column]), value);
    }

    void analyse(const Rows& mass, const Rows& normals) {
        massPattern = mass;
        normalPattern = normals;
        places = eliminationOrder(mass, normals);
        std::vector<Eigen::Triplet<double>> entries;
        forEachEntry(mass, normals,
                     [&](int row, int column, double value) { entries.emplace_back(row, column, value); });
        matrix.resize(std::ssize(places), std::ssize(places));
        matrix.setFromTriplets(entries.begin(), entries.end());
        cells.clear();
        forEachEntry(mass, normals,
                     [&](int row, int column, double) { cells.push_back(&matrix.coeffRef(row, column)); });
        ldlt.analyzePattern(matrix);
    }

    Rows massPattern;
    Rows normalPattern;
    std::vector<int> places;
    Sparse matrix;
    std::vector<double*> cells; ///< of `matrix`, in the order of `forEachEntry`
    Eigen::SimplicialLDLT<Sparse, Eigen::Upper, Eigen::NaturalOrdering<int>> ldlt;
    Vector wanted;
    Vector solved;
};

SparseSaddle::SparseSaddle() = default;
SparseSaddle::~SparseSaddle() = default;

Regularity SparseSaddle::factor(const Rows& mass, const Rows& normals) {
    if (!factors_)
        factors_ = std::make_unique<Factors>();
    Factors& f = *factors_;
    if (!mass.hasPatternOf(f.massPattern) || !normals.hasPatternOf(f.normalPattern))
        f.analyse(mass, normals);
    auto cell = f.cells.begin();
    f.forEachEntry(mass, normals, [&](int, int, double value) { **cell++ = value; });
    f.ldlt.factorize(f.matrix);
    if (f.ldlt.info() != Eigen::Success)
        return {};

    const Vector pivots = f.ldlt.vectorD();
    Vector inertias(mass.rows());
    for (int i = 0; i < mass.rows(); ++i) {
        inertias[i] = !mass[i].empty() && mass[i].back().column == i ? mass[i].back().value : 0;
        if (!(inertias[i] > 0 && pivots[f.places[i]] > weakPivot * inertias[i]))
            return {};
    }
    double leastShare = 1;
    for (int row = 0; row < normals.rows(); ++row) {
        double alone = 0; // the pivot that the row would have by itself
        for (const auto& [column, value] : normals[row])
            alone += value * value / inertias[column];
        const double share = -pivots[f.places[mass.rows() + row]] / alone;
        if (!(share > leastSparseIndependence * leastSparseIndependence))
            return {};
        leastShare = std::min(leastShare, share);
    }
    return {.isDetermined = true, .massIsDefinite = normals.rows() == 0, .independence = std::sqrt(leastShare)};
}

void SparseSaddle::solve(Vector& values) const {
    Factors& f = *factors_;
    f.wanted.resize(values.size());
    for (int i = 0; i < values.size(); ++i)
        f.wanted[f.places[i]] = values[i];
    f.solved = f.ldlt.solve(f.wanted);
    for (int i = 0; i < values.size(); ++i)
        values[i] = i < f.massPattern.rows() ? f.solved[f.places[i]] : -f.solved[f.places[i]];
}

} // namespace llab
