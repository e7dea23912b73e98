// Each part adds R I Rᵀ for its own tensor, and by Steiner's theorem m (r² 1 − r rᵀ) for its mass at r.
#include "core/answers/tensor.h"

#include "core/expand/frame_forms.h"
#include "core/linear/spectra.h"

#include <numbers>

namespace llab::answers {
namespace {

using Triple = std::array<Expr, 3>;

class Body {
public:
    Body(Problem& problem, const QString& name)
        : problem_(problem), known_(*problem.project().vocabulary), forms_(known_, name, {}) {
        for (const QString& other : known_.bodies) {
            const FrameForms part(known_, other, {});
            const terms::Columns axes = forms_.axes();
            Part own{lowered(part.mass()),
                     lowered(terms::along(axes, terms::operator-(part.origin(), forms_.origin())))};
            bool isFixed = isIn(other, name) && keeps(own.at);
            for (int k = 0; k < 3 && isFixed && known_.frames[other].hasInertia; ++k) {
                own.axes.at(k) = lowered(terms::along(axes, part.axes().at(k)));
                own.tensor.at(k) = lowered(part.tensor().at(k));
                isFixed = keeps(own.axes.at(k));
            }
            if (isFixed)
                parts_.push_back(own);
        }
    }

    std::size_t partCount() const { return parts_.size(); }

    Expr entry(int i, int j, const Triple& about) {
        Graph& g = problem_.graph();
        Expr sum = Expr::Zero;
        for (const Part& part : parts_) {
            const auto arm = [&](int k) { return g.subtract(part.at.at(k), about.at(k)); };
            const Expr moment = i == j ? g.add(g.square(arm((i + 1) % 3)), g.square(arm((i + 2) % 3)))
                                       : g.negate(g.multiply(arm(i), arm(j)));
            sum = g.add(sum, g.multiply(part.mass, moment));
            for (int k = 0; k < 9; ++k)
                sum = g.add(sum, g.multiply(part.tensor.at(k / 3).at(k % 3),
                                            g.multiply(part.axes.at(k / 3).at(i), part.axes.at(k % 3).at(j))));
        }
        return sum;
    }

private:
    struct Part {
        Expr mass = Expr::Zero;
        Triple at{};
        std::array<Triple, 3> axes{};
        std::array<Triple, 3> tensor{};
    };

    Expr lowered(const Syntax& tree) { return problem_.scope().lowerMade(terms::madeFormula(tree, {})); }
    Triple lowered(const terms::Triple& vector) { return {lowered(vector[0]), lowered(vector[1]), lowered(vector[2])}; }

    bool isIn(QString inner, const QString& carrier) const {
        while (!inner.isEmpty() && inner != carrier)
            inner = problem_.project().frames.at(indexOf(problem_.project().frames, inner)).parent;
        return inner == carrier;
    }

    /// Whether it is constant. It is then put at the start, which spares multiplying out the frame's own turn.
    bool keeps(Triple& vector) {
        for (Expr& part : vector) {
            if (!problem_.agree(problem_.scope().derivative(part), Expr::Zero))
                return false;
            part = problem_.algebra().tidy(problem_.atStart(part));
        }
        return true;
    }

    Problem& problem_;
    const Vocabulary& known_;
    FrameForms forms_;
    std::vector<Part> parts_;
};

/// From Euler's equations, to first order in the spins about the other two axes.
void writeWobbles(Problem& problem, SheetWriter& writer, const std::vector<exact::Eigenpair>& pairs) {
    QString remark = Core::tr("With no torque, a spin ω about one of these axes wobbles at the frequency Ω. Where Ω² "
                              "is negative, that spin is unstable, and a wobble grows at the rate |Ω|:");
    for (std::size_t k = 0; k < 3; ++k) {
        const auto moment = [&](std::size_t turns) { return pairs[(k + turns) % 3].value; };
        if (moment(1).isZero() || moment(2).isZero())
            continue;
        const Expr share =
            problem.algebra().write((moment(0) - moment(1)) * (moment(0) - moment(2)) / (moment(1) * moment(2)));
        const auto squareOf = [k](const char* letter) {
            return indexed(letter, {QString::number(k + 1)}, math::upright("2"));
        };
        writer.step(std::exchange(remark, {}), math::fraction(squareOf("Omega"), squareOf("omega")), share);
        writer.addNumber(share);
    }
}

void writeMomentsAsNumbers(const Problem& problem, SheetWriter& writer, const QString& frame, const Matrix& tensor) {
    writer.remark(Core::tr("Its principal moments have no short closed form."));
    if (problem.given().project->homework.hides(ClassSettings::Secret::Results))
        return;
    writer.remark(Core::tr("At the present values, they and their axes are:"));
    const RealSpectrum spectrum = symmetricSpectrumOf(tensor);
    for (int k = 0; k < 3; ++k) {
        const Vector either = spectrum.vectors.col(k);
        const Vector axis = (either.array().abs() < tolerance::rounding)
                                .select(0, either.maxCoeff() < -either.minCoeff() ? Vector(-either) : either);
        const QString number = QString::number(k + 1);
        writer.rounded(QString("%1.moment[%2]").arg(frame, number), indexed("I", {number}), {&spectrum.values[k], 1});
        writer.rounded(QString("%1.axis[%2]").arg(frame, number), indexed("e", {number}), {axis.data(), 3});
    }
}

} // namespace

QStringList rigidFramesOf(Problem& problem) {
    constexpr std::size_t mostFrames = 16;
    const Project& project = problem.project();
    QStringList names;
    for (const Frame& frame : project.frames.size() <= mostFrames ? project.frames : std::vector<Frame>()) {
        const bool hasTensor = frame.inertia && frame.inertia.tree->kind == Syntax::Kind::Vector;
        const bool turns = !frame.angles.empty() || frame.isFree();
        if (frame.origin == Named::Origin::Typed && !project.vocabulary->frames[frame.name].isFlat &&
            (turns || frame.parent.isEmpty()) && Body(problem, frame.name).partCount() > (hasTensor || turns ? 0 : 1))
            names << frame.name;
    }
    return names;
}

void writeTensor(Problem& problem, SheetWriter& writer, const QString& frame, const Formula& about) {
    Body body(problem, frame);
    if (body.partCount() == 0)
        throw Fault({}, Core::tr("Nothing with a mass or an inertia is fixed in “%1”.").arg(frame));
    const std::vector<Expr> point = about ? problem.read(about) : std::vector<Expr>(3, Expr::Zero);
    if (point.size() != 3 || !std::ranges::all_of(point, [&](Expr part) { return problem.graph().isConstant(part); }))
        throw Fault(about.place, Core::tr("A point is expected here, as [a, 0, 0], with parameters only."));
    exact::Algebra& algebra = problem.algebra();
    exact::Field& field = algebra.field();
    writer.remark(
        Core::tr("The inertia of %1 and of all that is fixed in it, along its axes and about %2, has these rows:")
            .arg(frame, about ? about.text : Core::tr("its origin")));
    exact::Table tensor(3);
    exact::Table unit(3);
    Matrix numbers(3, 3);
    for (int i = 0; i < 3; ++i) {
        std::vector<Expr> row;
        bool isRight = true;
        for (int j = 0; j < 3; ++j) {
            const Expr entry = body.entry(i, j, {point[0], point[1], point[2]});
            tensor[i].push_back(field.normal(algebra.of(entry)));
            numbers(i, j) = problem.valueAt(entry, problem.start());
            unit[i].push_back(field.number(i == j ? 1 : 0));
            isRight = problem.agree(row.emplace_back(algebra.write(tensor[i][j])), entry) && isRight;
        }
        writer.answer(QString("%1.I%2").arg(frame, QChar('x' + i)), row, isRight, Line::Kind::Answer,
                      indexed("I", {QChar('x' + i)}));
    }
    const auto pairs = algebra.spectrumOf(
        tensor, unit, problem.addName("omega:", false, [](const Sample&) { return std::numbers::sqrt2; }));
    if (!pairs)
        return writeMomentsAsNumbers(problem, writer, frame, numbers);
    writer.remark(Core::tr("Its principal moments, each with its axis:"));
    for (int k = 0; k < 3 && !(*pairs)[k].vector.empty(); ++k) {
        const Expr moment = algebra.write((*pairs)[k].value);
        std::vector<Expr> axis;
        std::ranges::transform((*pairs)[k].vector, std::back_inserter(axis),
                               [&](const exact::Ratio& part) { return algebra.write(part); });
        Graph& g = problem.graph();
        bool isRight = true;
        for (int i = 0; i < 3; ++i) {
            Expr turned = Expr::Zero;
            for (int j = 0; j < 3; ++j)
                turned = g.add(turned, g.multiply(body.entry(i, j, {point[0], point[1], point[2]}), axis[j]));
            isRight = isRight && problem.agree(turned, g.multiply(moment, axis[i]), {problem.start()});
        }
        writer.answer(QString("%1.moment[%2]").arg(frame).arg(k + 1), {moment}, isRight, Line::Kind::Answer,
                      indexed("I", {QString::number(k + 1)}));
        writer.answer(QString("%1.axis[%2]").arg(frame).arg(k + 1), axis, isRight, Line::Kind::Answer,
                      indexed("e", {QString::number(k + 1)}));
    }
    const Frame& own = problem.project().frames.at(indexOf(problem.project().frames, frame));
    if (own.isFree() && !about && body.partCount() == 1)
        writeWobbles(problem, writer, *pairs);
}

} // namespace llab::answers
