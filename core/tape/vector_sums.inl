// The inner sums that recurrences.inl asks for, where a `Real` is a vector of unrelated numbers.

/// From the middle outwards, so that the newest coefficients come last.
Q_ALWAYS_INLINE Real inner(Terms u, Terms v, int k) {
    Real sum = k % 2 == 0 ? u[k / 2] * v[k / 2] : all(0);
#pragma GCC unroll 8
    for (int j = (k - 1) / 2; j > 0; --j)
        sum = mulAdd(u[j], v[k - j], mulAdd(u[k - j], v[j], sum));
    return sum;
}

/// The slope u of an angle is known two orders ahead of its sine, so here only v is ever new.
Q_ALWAYS_INLINE std::array<Real, 2> inners(Terms u, Terms one, Terms other, int k) {
    if (k == 1)
        return {all(0), all(0)};
    std::array<Real, 2> sums{u[k - 1] * one[1], u[k - 1] * other[1]};
#pragma GCC unroll 16
    for (int j = k - 2; j > 0; --j) {
        const Real factor = u[j];
        sums = {mulAdd(factor, one[k - j], sums[0]), mulAdd(factor, other[k - j], sums[1])};
    }
    return sums;
}

Q_ALWAYS_INLINE Real innerHalf(Terms u, int k) {
    Real sum = all(0);
#pragma GCC unroll 8
    for (int j = (k - 1) / 2; j > 0; --j)
        sum = mulAdd(u[j], u[k - j], sum);
    return sum;
}
