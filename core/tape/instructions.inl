// One run's instructions and free motion, interpreted or traced. It follows recurrences.inl. A `Machine` gives a slot's
// `Terms` by [], and has `expandRare` for the instructions that branch on their numbers.

Q_ALWAYS_INLINE void expandInstruction(auto& machine, const Instruction& step, auto k) {
    const auto u = machine[step.a];
    const auto v = machine[step.b];
    const auto w = machine[step.out];
    switch (step.code) {
    case Code::Add:
        return w.set(k, u[k] + v[k]);
    case Code::Subtract:
        return w.set(k, u[k] - v[k]);
    case Code::Negate:
        return w.set(k, -u[k]);
    case Code::Scale:
        return w.set(k, u[0] * v[k]);
    case Code::Shrink:
        return w.set(k, u[k] / v[0]);
    case Code::Multiply:
        return w.set(k, productTerm(u, v, k));
    case Code::Square:
        return w.set(k, squareTerm(u, k));
    case Code::Divide:
        return w.set(k, quotientTerm(u, v, w, k) / v[0]);
    case Code::SinCos:
        return setSinCosTerms(u, w, machine[step.out + 1], machine[step.out + 2], k);
    default:
        return machine.expandRare(step, k);
    }
}

/// Each order runs the tape with the accelerations at 0, solves for them, and patches what depends on them.
void expandFreely(const FreeMotion& motion, auto& machine, const auto& weights, const Real& unit) {
    const auto& [terms, ends] = motion.accelerations;
    const auto n = static_cast<int>(ends.size());
    for (int k = 1;; ++k) {
        const Real factor = unit / all(k);
        for (Slot slot = 0; slot < 2 * n; ++slot)
            machine[slot].set(k, factor * machine[slot + n][k - 1]);
        if (k == motion.order)
            return;
        for (int i = 0; i < n && motion.readsAccelerations; ++i)
            machine[2 * n + i].set(k, all(0));
        machine.expand(motion.series, k);
        for (int i = 0, term = 0; i < n; ++i) {
            Real acceleration = all(0);
            for (; term < ends[i]; ++term)
                acceleration = mulAdd(weights[term], machine[terms[term]][k], acceleration);
            machine[2 * n + i].set(k, acceleration);
        }
        if (!motion.patch.empty())
            machine.expand(motion.patch, k);
    }
}
