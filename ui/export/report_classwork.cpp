#include "ui/export/report.h"

#include "core/classroom/questions.h"
#include "core/experiment/variants.h"
#include "core/formula/names.h"
#include "core/measure/fit.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"

// The sections on measurements and on questions.

namespace llab {
namespace {

/// Empty for a value that the project no longer has.
QString unitOfFitted(const Experiment& experiment, const Named& fitted) {
    try {
        return displayedUnit(unitOfSettable(experiment, fitted));
    } catch (const Fault&) {
        return {};
    }
}

} // namespace

void Report::addMeasurements(const Sources& sources) {
    const Project& project = *sources.experiment.project;

    std::vector<QStringList> rows{{tr("model"), tr("name"), tr("source"), tr("points"), "t (s)"}};
    double largest = 0;
    for (const Measurement& measurement : project.measurements) {
        const Dataset& dataset = *measurement.dataset;
        rows.push_back({'$' + measurement.value.text + '$', measurement.name, localised(measurement.source),
                        QString::number(dataset.times.size()),
                        brief(dataset.times.front(), 4) + " – " + brief(dataset.times.back(), 4)});
        largest = std::max({largest, std::ranges::max(dataset.values), -std::ranges::min(dataset.values)});
    }
    addTable(sources, "measurements", rows);
    const auto withUnit = [&](double value) {
        return (brief(value, 3) + ' ' + displayedUnit(commonUnit(project.measurements))).trimmed();
    };
    const std::optional<double> now = sources.working.residual;
    if (!project.fit) {
        if (now)
            document_.addParagraph(
                tr("With no fit, the model misses the points by a root mean square of %1.").arg(withUnit(*now)));
        return;
    }
    const auto numberIn = [&](const Formula& formula) { return sources.experiment.constant(formula); };
    rows = {{tr("quantity"), tr("value"), tr("unit")}};
    for (const Assignment& fitted : project.fit->values) {
        const int error = indexOf(project.fit->errors, fitted.name);
        rows.push_back({'$' + fitted.name + '$',
                        withError(numberIn(fitted.value), error < 0 ? NAN : numberIn(project.fit->errors[error].value)),
                        unitOfFitted(sources.experiment, fitted)});
    }
    addTable(sources, "fit", rows);
    const double then = numberIn(project.fit->residual);
    QStringList sentences{tr("The fit left a residual with a root mean square of %1.").arg(withUnit(then)),
                          project.fit->remarks};
    if (!now || std::abs(*now - then) > 1e-3 * then + 1e-7 * largest)
        sentences << tr("The project has changed since, so the figures do not show this fit.");
    document_.addParagraph(sentences.join(' ').simplified());
}

void Report::addAnswers(const Sources& sources) {
    const std::vector<Question>& questions = sources.experiment.project->questions;

    for (std::size_t i = 0; i < questions.size(); ++i) {
        const Question& question = questions[i];
        document_.addHeading(localised(question.name), 3);
        document_.addMarkdown(promptOf(question));
        document_.keepWithNext();
        const Mark& mark = sources.working.marks.at(i);
        const QString unit = displayedUnit(question.unit);
        const QString given = question.given.endsWith(unit) || question.given.endsWith(question.unit)
                                  ? question.given
                                  : question.given + ' ' + unit;
        const std::array sentences{tr("Not answered."), tr("Answer: %1. This is right.").arg(given),
                                   tr("Answer: %1. This is not right.").arg(given),
                                   tr("Answer: %1. It is not marked.").arg(given) + ' ' + mark.remark,
                                   tr("Answer: %1").arg(given)};
        QTextCharFormat look;
        look.setFontItalic(true);
        document_.addParagraph(sentences.at(static_cast<int>(mark.kind)), look);
    }
}

} // namespace llab
