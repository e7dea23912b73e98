#include "core/formula/functions.h"

namespace llab {

QStringList furtherFunctionNames() {
    static const QStringList names{"cot",    "sec",    "csc",     "asinh",   "acosh",   "atanh",   "arcsin",
                                   "arccos", "arctan", "arctan2", "arcsinh", "arccosh", "arctanh", "pow",
                                   "hypot",  "dot",    "cross",   "sum",     "diff"};
    return names;
}

QStringList reductionNames() {
    return {"final", "highest", "lowest", "integral", "initial",    "mean",
            "when",  "at",      "count",  "period",   "mode_omega", "mode_growth"};
}

bool isAlwaysReduction(const QString& name) {
    return reductionNames().first(4).contains(name);
}

int conditionIndexOf(const QString& reduction) {
    if (reduction == "at")
        return 1;
    return reduction == "when" || reduction == "count" ? 0 : -1;
}

} // namespace llab
