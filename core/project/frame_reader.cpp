#include "core/project/frame_reader.h"

#include "core/formula/names.h"

#include <QRegularExpression>

namespace llab {
namespace {

FrameSolid readSolid(const Field& field) {
    const Field kind = field.as(Section::Solid).required("kind");
    FrameSolid solid{choose(kind.text(), solidKinds(), kind.place())};
    const QStringList keys = QString(solid.kind->shape.keys).split(' ');
    const Field table = field.as(Section::Solid, QStringList{"kind"} + keys);
    for (const QString& key : keys)
        table.required(key);
    if (table["size"].isList() && table["size"].items().size() != 3)
        throw Fault(table["size"].place(), Core::tr("A block has three sides: [x, y, z]."));
    solid.size = table["size"].point();
    solid.radius = table["radius"].formula();
    solid.length = table["length"].formula();
    return solid;
}

void readTurns(const Field& table, Frame& frame) {
    static const QRegularExpression letters("^[xyz]+$");
    frame.angles = table["angle"].formulas();
    const Field axis = table["axis"];
    if (!axis || (axis.isText() && axis.text().trimmed().toLower().contains(letters)))
        frame.axes = axis ? axis.text().trimmed().toLower() : "z";
    else
        frame.axis = axis.point();
    if (!table["angle"])
        frame.axes.truncate(1);
    if (std::ssize(frame.angles) != std::max<qsizetype>(frame.axes.size(), 1))
        throw Fault((axis ? axis : table["angle"]).place(),
                    Core::tr("Each angle needs its axis: three angles take three letters, such as axis = \"zxz\"."));
}

} // namespace

Frame readFrame(const Field& table, Named named) {
    const auto refuseBoth = [&](const char* one, const char* other) {
        if (table[one] && table[other])
            throw Fault(table[one].place(), Core::tr("Give either %1 or %2, not both.").arg(one, other));
    };
    const auto require = [&](const char* key, bool isThere, const char* needed) {
        if (table[key] && !isThere)
            throw Fault(table[key].place(), Core::tr("The key “%1” needs %2 beside it.").arg(key, needed));
    };
    for (const char* part : {"x", "y", "z"})
        refuseBoth("at", part);
    refuseBoth("solid", "inertia");
    require("spin", table["free"].flag(), "free = true");
    require("solid", static_cast<bool>(table["mass"]), "mass");
    require("stream", static_cast<bool>(table["mass"]), "mass");

    Frame frame{std::move(named), spelledOut(table["parent"].text())};
    frame.at = table["at"] ? table["at"].point()
                           : PointFormula{table["x"].formula(), table["y"].formula(), table["z"].formula()};
    readTurns(table, frame);
    frame.attitude = table["free"].flag() ? Frame::Attitude::Quaternion : Frame::Attitude::Given;
    frame.spin = table["spin"].point();
    frame.mass = table["mass"].formula();
    frame.inertia = table["inertia"].formula();
    if (table["solid"])
        frame.solid = readSolid(table["solid"]);
    if (table["stream"])
        frame.stream = table["stream"].point();
    return frame;
}

} // namespace llab
