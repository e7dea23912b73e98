#include "app/command.h"

#include "core/formula/parser.h"
#include "ui/export/exporter.h"

#include <QRegularExpression>

namespace llab {
namespace {

/// What can be checked before the file is read.
ExportRequest requestFrom(const CommandLine& line) {
    if (!line.isSet("to"))
        line.refuse(CommandLine::tr("Name the file to write, with --to."));
    line.checkOutput("to");
    ExportRequest request{.format = formatOf(line.value("to")), .size = defaultSize(line.values("view").size())};
    if (line.isSet("size")) {
        const QRegularExpressionMatch sides =
            QRegularExpression(R"(^(\d{1,9})[xX×](\d{1,9})$)").match(line.value("size"));
        if (!sides.hasMatch())
            line.refuse(CommandLine::tr("--size takes a width and a height in pixels, as 800x600."));
        request.size = {sides.captured(1).toInt(), sides.captured(2).toInt()};
    }
    bool isWhole = true;
    request.frames = line.isSet("frames") ? line.value("frames").toInt(&isWhole) : 1;
    if (!isWhole)
        line.refuse(CommandLine::tr("--frames takes a whole number."));
    if (!isAnimation(request.format) && (line.isSet("frames") || line.value("time").contains(':')))
        line.refuse(CommandLine::tr(
            "--frames and a span of time are for an animation, whose file ends in .gif, .mp4 or .webm."));
    return request;
}

void addTimes(ExportRequest& request, const CommandLine& line, const Trajectory& run) {
    const Experiment& experiment = run.experiment();
    const auto timeIn = [&](const QString& text) { return experiment.constant(parseFormula(text, {"--time"})); };
    const QString given = line.value("time");
    if (!isAnimation(request.format)) {
        request.time = line.isSet("time") ? std::optional(timeIn(given)) : std::nullopt;
        return;
    }
    request.from = given.contains(':') ? timeIn(given.section(':', 0, 0)) : 0;
    request.to = line.isSet("time") ? timeIn(given.section(':', given.contains(':') ? 1 : 0)) : defaultSpan(run);
    if (!line.isSet("frames"))
        request.frames = defaultFrames(experiment, request.to - request.from);
}

} // namespace

ExitStatus exportCommand(CommandLine& line) {
    line.addSimulationOptions();
    line.addOption(
        {"to", CommandLine::tr("The file to write. Its ending gives the format: %1.").arg(exportEndings().join(", ")),
         "OUT"});
    line.addOption({"view",
                    CommandLine::tr("scene (the default), the name of a chart or an analysis, equations or report. "
                                    "Several stand side by side."),
                    "NAME"});
    line.addOption({"time", CommandLine::tr("The instant of a picture, or FROM:TO for an animation."), "TIME"});
    line.addOption({"frames", CommandLine::tr("The number of frames of an animation."), "N"});
    line.addOption({"size", CommandLine::tr("The size in pixels."), "WxH"});
    line.parse(CommandLine::tr("Write a project's scene, charts, equations or report to a file."));
    const auto asUsage = [&](const auto& work) {
        try {
            return work();
        } catch (const Fault& fault) {
            line.refuse(fault.diagnostic().message);
        }
    };
    ExportRequest request = asUsage([&] { return requestFrom(line); });
    const auto experiment = line.load();
    if (line.isSet("view"))
        request.views.clear();
    for (const QString& name : line.values("view"))
        request.views.push_back(viewNamed(*experiment, name, {"--view"}));
    addTimes(request, line, Trajectory(experiment));
    asUsage([&] { request.check(); });

    const bool needsMotion =
        std::ranges::any_of(request.views, [](const View& view) { return view.kind != View::Kind::Equations; });
    const double until = std::max({needsMotion ? experiment->duration : 0, request.to, request.time.value_or(0)});
    const auto run = computeRun(experiment, until);
    line.report(run->doubts());
    addTimes(request, line, *run); // it may have reached its goal before its duration
    exportTo(line.value("to"), run, request, [](double) { return true; });
    return ExitStatus::Done;
}

} // namespace llab
