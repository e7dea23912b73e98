// The rule for a Taylor step's length, for one run and for a block of lanes alike. Highway must compile it anew for
// each instruction set, so it is included inside a namespace that has `Real`, `all`, `larger` and `roughLog2`.

/// Estimates a radius of convergence ρ. If term k of a series is (τ/ρ)^k of its scale, then ρ = (|c_k|/scale)^(−1/k).
class Radius {
public:
    /// `order` is the highest of any series, and none has more than one less.
    explicit Radius(int order) : order_(order) {}

    /// The size of a quantity over a step, which unlike its value does not vanish where it passes through 0.
    /// `term` is asked for the size of each term in turn, but for the last two.
    template <typename Term>
    static Real scaleOf(Term term, int top, const Real& floor) {
        Real even = floor; // two chains, which overlap in the processor
        Real odd = floor;
        for (int k = 0; k < top - 2; k += 2) {
            even = larger(even, term(k));
            odd = larger(odd, term(k + 1));
        }
        return top % 2 == 0 ? larger(larger(even, odd), term(top - 2)) : larger(even, odd);
    }

    /// The sizes of the last two coefficients of a series of order `top`, each over its scale.
    void watch(int top, const Real& beforeLast, const Real& last) {
        Real* worst = &worst_[top == order_ ? 1 : 0];
        worst[0] = larger(worst[0], beforeLast);
        worst[1] = larger(worst[1], last);
    }

    /// log₂(1/ρ), by the worst of them.
    Real logOfInverse() const {
        const Real lower =
            larger(roughLog2(worst_[0]) * all(1.0 / (order_ - 2)), roughLog2(worst_[1]) * all(1.0 / (order_ - 1)));
        return larger(lower, roughLog2(worst_[2]) * all(1.0 / order_));
    }

private:
    int order_;
    Real worst_[3] = {all(0), all(0), all(0)}; ///< of the three highest orders
};
