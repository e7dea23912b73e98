// The recurrences of automatic differentiation, for one run and for a block of lanes, interpreted or traced. For series
// u and w with coefficients u_k and w_k:
//
//     w = u v      w_k = Σ u_j v_(k−j)
//     w = u/v      w_k = (u_k − Σ_(j≥1) v_j w_(k−j)) / v_0
//     w = √u       w_k = (u_k − Σ_(0<j<k) w_j w_(k−j)) / (2 w_0)
//     w = u^p      w_k = Σ_(j≥1) (p j − (k − j)) u_j w_(k−j) / (k u_0)
//     w′ = g u′    w_k = Σ_(j≥1) j u_j g_(k−j) / k
//
// It is included in a namespace that has `Real` with its operators, `all`, `mulAdd`, `lessProduct`, and `gatedMulAdd`,
// which may take 0 times anything as 0. A `Terms` is one series, read by [] and written by `set`. It brings the sums of
// u_j v_(k−j) that take most of the time: `inner` for 0 < j < k, `inners` for two v at once, and `innerHalf` for
// 0 < j < k/2. The newest coefficients come in last, so that those sums need not wait for them.
// The order k is an int, or a constant for which the sums unroll.

Q_ALWAYS_INLINE Real productTerm(auto u, auto v, auto k) {
    const Real sum = inner(u, v, k);
    return sum + mulAdd(u[0], v[k], u[k] * v[0]);
}

Q_ALWAYS_INLINE Real innerSquare(auto u, auto k) {
    const Real half = innerHalf(u, k);
    return k % 2 == 0 ? mulAdd(u[k / 2], u[k / 2], half + half) : half + half;
}

Q_ALWAYS_INLINE Real squareTerm(auto u, auto k) {
    const Real sum = innerSquare(u, k);
    return mulAdd(u[0] + u[0], u[k], sum);
}

/// Times v_0.
Q_ALWAYS_INLINE Real quotientTerm(auto u, auto v, auto w, auto k) {
    return u[k] - mulAdd(v[k], w[0], inner(v, w, k));
}

Q_ALWAYS_INLINE Real rootTerm(auto u, auto w, auto k) {
    const Real rest = u[k] - innerSquare(w, k);
    return rest / (w[0] + w[0]);
}

/// `slope` keeps k u_k, which both need.
Q_ALWAYS_INLINE void setSinCosTerms(auto u, auto sine, auto cosine, auto slope, auto k) {
    const auto [withCosine, withSine] = inners(slope, cosine, sine, k);
    sine.set(k, mulAdd(u[k], cosine[0], withCosine * all(1.0 / k)));
    cosine.set(k, lessProduct(u[k], sine[0], withSine * all(-1.0 / k)));
    slope.set(k, all(k) * u[k]);
}

Q_ALWAYS_INLINE Real powerTerm(auto u, const Real& exponent, auto w, int k) {
    Real sum = all(0);
    for (int j = 1; j <= k; ++j)
        sum = mulAdd(mulAdd(exponent, all(j), all(j - k)) * u[j], w[k - j], sum);
    return sum / (all(k) * u[0]);
}

Q_ALWAYS_INLINE Real chainTerm(auto u, auto derivative, int k) {
    Real sum = all(0);
    for (int j = 1; j <= k; ++j)
        sum = gatedMulAdd(all(j) * u[j], derivative[k - j], sum);
    return sum / all(k);
}
