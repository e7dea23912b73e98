// The series of a block of lanes, interpreted or traced. It is included in a namespace that has what recurrences.inl
// asks for, but for the inner sums. There, `memory.from(row)` is the series that starts at that row.

#include "core/tape/vector_sums.inl"

#include "core/tape/recurrences.inl"

Q_ALWAYS_INLINE Real sumOfTerms(const LaneProgram& program, const LaneProgram::Recurrence& step, Terms memory, int k) {
    if (step.firstTerm == step.endTerm)
        return all(0);
    const LaneProgram::Term& first = program.terms[step.firstTerm];
    Real sum = first.isPlain ? memory[first.series + k] : memory[first.weight] * memory[first.series + k];
    for (int t = step.firstTerm + 1; t < step.endTerm; ++t)
        sum = mulAdd(memory[program.terms[t].weight], memory[program.terms[t].series + k], sum);
    return sum;
}

/// What follows from order 0 alone.
void startSeries(const LaneProgram& program, Terms memory) {
    memory.set(program.time + 1, memory[program.unit]);
    for (const LaneProgram::Recurrence& step : program.recurrences)
        if (step.kind == LaneProgram::Recurrence::Kind::Integral)
            memory.set(step.out + 1, memory[program.unit] * memory[step.a]);
}

void expandOrder(const LaneProgram& program, Terms memory, auto k) {
    using enum LaneProgram::Recurrence::Kind;
    for (const LaneProgram::Recurrence& step : program.recurrences) {
        const Terms u = memory.from(step.a);
        const Terms v = memory.from(step.b);
        const Terms w = memory.from(step.out);
        switch (step.kind) {
        case Sum:
            if (k == 1 || !step.isOnlyFirst)
                w.set(k, sumOfTerms(program, step, memory, k));
            break;
        case Integral: {
            const Real factor = memory[program.unit] * all(1.0 / (k + 1));
            w.set(k + 1, sumOfTerms(program, step, memory, k) * factor);
            break;
        }
        case Multiply:
            w.set(k, productTerm(u, v, k));
            break;
        case MultiplyMultiple: {
            const LaneProgram::Term& rest = program.terms[step.firstTerm];
            const Real sum = mulAdd(memory[rest.series + k], v[0], inner(memory.from(rest.series), v, k));
            w.set(k, mulAdd(memory[rest.weight], sum, u[0] * v[k]));
            break;
        }
        case Square:
            w.set(k, squareTerm(u, k));
            break;
        case Divide:
            if (k == 1)
                memory.set(step.da, all(1) / v[0]);
            w.set(k, quotientTerm(u, v, w, k) * memory[step.da]);
            break;
        case SinCos:
            setSinCosTerms(u, w, v, memory.from(step.da), k);
            break;
        case SinCosOfTime: {
            const Real factor = u[1] * all(1.0 / k);
            w.set(k, factor * v[k - 1]);
            v.set(k, lessProduct(factor, w[k - 1], all(0)));
            break;
        }
        case Sqrt:
            w.set(k, rootTerm(u, w, k));
            break;
        case Power:
            w.set(k, powerTerm(u, v[0], w, k));
            break;
        case Chain: {
            const Real byFirst = step.da < 0 ? all(0) : chainTerm(u, memory.from(step.da), k);
            w.set(k, step.db < 0 ? byFirst : byFirst + chainTerm(v, memory.from(step.db), k));
            break;
        }
        }
    }
}
