#include "core/algebra/statement.h"

#include "core/expand/attitudes.h"
#include "core/expand/first_order.h"
#include "core/expand/frame_forms.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/print.h"

namespace llab {
namespace {

constexpr std::size_t mostFramesShown = 12;

bool namesAVector(const QString& name, const Vocabulary& vocabulary) {
    const QString member = vocabulary.quantities.contains(name) ? name : vocabulary.families.value(name).first;
    return vocabulary.quantities.value(member).isVector();
}

void markVectors(Syntax& tree, const Vocabulary& vocabulary) {
    tree.isVector = tree.kind == Syntax::Kind::Name && namesAVector(tree.name.section('.', 0, 0), vocabulary);
    for (Syntax& child : tree.children)
        markVectors(child, vocabulary);
}

Math written(Writer& writer, const Syntax& tree) {
    return writer.write(writer.system().scope.lowerMade(terms::madeFormula(tree, {})));
}

Math columnOf(Writer& writer, const terms::Triple& vector) {
    return math::matrix(1, {written(writer, vector[0]), written(writer, vector[1]), written(writer, vector[2])});
}

Math planarTransform(Writer& writer, const Frame& frame) {
    using namespace terms;
    const Syntax angle = treeOf(frame.angles[0]);
    const Syntax cos = call(Op::Cos, angle);
    const Syntax sin = call(Op::Sin, angle);
    std::vector<Math> cells;
    for (const Syntax& cell :
         {cos, -sin, treeOf(frame.at[0]), sin, cos, treeOf(frame.at[1]), whole(0), whole(0), whole(1)})
        cells.push_back(written(writer, cell));
    return math::matrix(3, std::move(cells));
}

Math turnsOf(Writer& writer, const Frame& frame) {
    using namespace math;
    Math turns;
    for (int k = 0; k < std::ssize(frame.angles); ++k)
        turns.children.insert(turns.children.end(),
                              {space(),
                               scripts(name("R"), frame.axes.isEmpty() ? bold(name("n")) : name(frame.axes[k])),
                               brackets(written(writer, *frame.angles[k].tree))});
    return turns;
}

Math eulersEquation(int axis) {
    const auto number = [axis](int ahead) { return QString::number((axis + ahead) % 3 + 1); };
    return math::prose(
        QString("I%1 omega%1' - (I%2 - I%3) omega%2 omega%3 = N%1").arg(number(0), number(1), number(2)));
}

} // namespace

Math asTyped(const Formula& formula, const Project& project) {
    Syntax tree = *formula.tree;
    markVectors(tree, *project.vocabulary);
    return math::formula(tree);
}

DerivationSection definitionsOf(const Project& project) {
    DerivationSection section{Core::tr("Definitions"), DerivationSection::Part::Result};
    const Project& typed = *project.typed;
    const auto add = [&](const Named& entry, const Formula& value) {
        Formula key = parseFormula(entry.key);
        Syntax tree = *key.tree;
        QStringList ranges;
        for (Syntax& index : tree.children) {
            if (index.kind == Syntax::Kind::Range) {
                ranges << toText(index).replace("..", " … ");
                index = Syntax::named(index.name);
            }
        }
        key.tree = std::make_shared<const Syntax>(std::move(tree));
        Math line = math::equation({asTyped(key, project), asTyped(value, project)});
        if (!ranges.isEmpty())
            line.children.insert(line.children.end(),
                                 {math::upright(",   ", ",\\quad "), math::word(ranges.join(", "))});
        section.steps.push_back({{}, std::move(line)});
    };
    for (const FunctionEntry& function : typed.functions)
        add(function, function.value);
    for (const Assignment& definition : typed.definitions)
        add(definition, definition.value);
    return section;
}

DerivationSection framesOf(Writer& writer) {
    using namespace math;
    const Project& project = writer.project();
    DerivationSection section{.title = Core::tr("Frames"), .isOfFrames = true};
    for (const Frame& frame : std::span(project.frames).first(std::min(project.frames.size(), mostFramesShown))) {
        const auto named = [&](Math letter) {
            return scripts(std::move(letter), word(frame.name), word(frame.parent.isEmpty() ? "world" : frame.parent));
        };
        if (section.steps.empty())
            section.steps.push_back({Core::tr("Each transform takes a point from a frame to its parent. Their products "
                                              "place each frame in the world.")});
        if (frame.axes == "z" && !frame.isFree() && terms::isZero(terms::treeOf(frame.at[2]))) {
            section.steps.push_back({{}, equation({named(name("G")), planarTransform(writer, frame)})});
            continue;
        }
        if (!std::ranges::all_of(terms::treesOf(frame.at), terms::isZero))
            section.steps.push_back(
                {{}, equation({named(bold(name("r"))), columnOf(writer, terms::treesOf(frame.at))})});
        if (frame.isFree())
            section.steps.push_back(
                {Core::tr("The frame %1 turns freely. Each of its axes follows its angular velocity:").arg(frame.name),
                 equation({timeDerivative(bold(name("e"))),
                           row({bold(name("omega")), upright(" × ", " \\times "), bold(name("e"))})})});
        else if (frame.angles.size() > 1 || !terms::isZero(*frame.angles[0].tree))
            section.steps.push_back({{}, equation({named(name("R")), turnsOf(writer, frame)})});
    }
    if (project.frames.size() > mostFramesShown)
        section.steps.push_back({Core::tr("The others follow in the same way.")});
    return section;
}

DerivationSection rigidBodiesOf(Writer& writer) {
    using namespace math;
    const Project& project = writer.project();
    DerivationSection section{Core::tr("Rigid bodies"), DerivationSection::Part::Result};
    const Math omega = bold(name("omega"));
    bool arePrincipal = true;
    for (const Frame& frame : project.frames) {
        const FrameForms forms(*project.vocabulary, frame.name, frame.place);
        if (forms.isFlat() || !frame.hasInertia() || section.steps.size() > mostFramesShown)
            continue;
        std::vector<Math> cells;
        for (int i = 0; i < 9; ++i) {
            const Syntax cell = terms::treeOf(inertiaAt(frame, i / 3, i % 3));
            arePrincipal = arePrincipal && (i % 4 == 0 || terms::isZero(cell));
            cells.push_back(written(writer, cell));
        }
        section.steps.push_back({Core::tr("Along the axes of %1:").arg(frame.name),
                                 equation({bold(name("I")), matrix(3, std::move(cells))})});
        if (!frame.isFree())
            section.steps.push_back({{}, equation({omega, columnOf(writer, forms.ownSpin())})});
    }
    if (section.steps.empty())
        return section;
    const Math momentum = row({bold(name("I")), space(), omega});
    section.steps.push_back(
        {Core::tr("Turning adds this to the kinetic energy:"),
         row({fraction(upright("1"), upright("2")), space(), omega, upright(" · ", " \\cdot "), momentum})});
    if (std::ranges::none_of(project.frames, &Frame::isFree))
        return section;
    const Math rate{.kind = Math::Kind::Dots, .children = {omega}, .count = 1};
    section.steps.push_back(
        {Core::tr("A free body obeys Euler's equations, with the torque N about its centre:"),
         equation({row({bold(name("I")), space(), rate, plus(), omega, upright(" × ", " \\times "), momentum}),
                   bold(name("N"))})});
    for (int axis = 0; axis < 3 && arePrincipal; ++axis)
        section.steps.push_back({{}, eulersEquation(axis)});
    return section;
}

DerivationSection hamiltonsEquationsOf(const Project& project) {
    DerivationSection section{Core::tr("Hamilton's equations"), DerivationSection::Part::Result};
    constexpr std::size_t mostCoordinates = 12;
    if (!project.energies.hamiltonian || project.energies.dissipation || project.restraintCount() > 0 ||
        project.coordinates[0].isMade() || project.coordinates.size() > mostCoordinates)
        return section;
    Writer canonical(std::make_shared<const Project>(inHamiltonsForm(project)));
    section.steps.push_back({{},
                             math::row({math::prose("q' = diff(H, p)"), math::upright(",   ", ",\\quad "),
                                        math::prose("p' = -diff(H, q)")})});
    for (int i = 0; i < canonical.coordinates(); ++i)
        section.steps.push_back({{}, canonical.equationOfMotion(i, 0)});
    section.leads = true;
    return section;
}

} // namespace llab
