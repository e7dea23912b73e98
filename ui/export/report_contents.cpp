// What the program supplies to the sections of a system's report.

#include "ui/export/report.h"

#include "core/formula/names.h"
#include "core/run/doubts.h"
#include "core/tables/csv.h"
#include "ui/model/editable_value.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"
#include "ui/tables/result_table.h"
#include "ui/tables/run_table.h"
#include <QtMath>

namespace llab {
namespace {

constexpr int figures = 4;

QString asFormula(const QString& text) {
    return '$' + text + '$';
}

bool isSymbolWithIndex(const QString& name) {
    return isName(name) && wordsOfName(name).isEmpty() && !partsOf(name).subscript.isEmpty();
}

QString cellOf(double value, int digits = figures) {
    return std::isfinite(value) ? toFigures(value, digits) : "–";
}

/// A value that was typed keeps its digits. One that was computed is rounded, but never so that twins look alike.
QStringList settingCells(const std::vector<double>& values) {
    for (int digits = figures;; ++digits) {
        QStringList cells;
        std::map<QString, double> meant;
        bool areDistinct = true;
        for (const double value : values) {
            cells << displayedNumber(brief(value, brief(value, 7).toDouble() == value ? 7 : digits));
            areDistinct = areDistinct && meant.emplace(cells.back(), value).first->second == value;
        }
        if (areDistinct || digits == 17)
            return cells;
    }
}

/// At most 21 samples, evenly spaced, of the first columns that are not accelerations.
std::vector<QStringList> sampleRows(const Trajectory& run) {
    TableReader reader(run.experiment().columns, run.experiment().members);
    std::vector<int> columns;
    std::vector<QStringList> rows(1);
    for (int c = 0; c < std::ssize(reader.columns()) && columns.size() < 7; ++c) {
        if (const Column& column = reader.columns()[c]; !column.name.endsWith("''")) {
            columns.push_back(c);
            rows[0] << headerOf({displayed(column.name), displayedUnit(column.unit)});
        }
    }
    const std::size_t stride = std::max<std::size_t>((run.samples().size() + 18) / 20, 1);
    for (std::size_t sample = 0; sample < run.samples().size(); sample += stride) {
        const std::span<const double> line = reader.read(run.row(run.samples()[sample]));
        QStringList& cells = rows.emplace_back();
        for (const int column : columns)
            cells << cellOf(line[column]);
    }
    return rows;
}

std::vector<QStringList> eventRows(const Trajectory& run) {
    const Experiment& experiment = run.experiment();
    std::vector<QStringList> rows{{"t (s)", Report::tr("event"), Report::tr("name"), Report::tr("impulse")}};
    for (const Event& event : std::span(run.events()).first(std::min<std::size_t>(run.events().size(), 30))) {
        const QString owner = event.member > 0 ? experiment.members[event.member].name + '.' : QString();
        rows.push_back({cellOf(event.time, figures + 1), localisedWord(eventName(event.kind)),
                        owner + subjectOf(event, experiment),
                        cellOf(event.kind == Event::Kind::Impact ? event.impulse : NAN)});
    }
    return rows;
}

std::vector<QStringList> summaryRows(const Standings& standings) {
    const Summary& summary = standings.summary;
    std::vector<QStringList> rows(1);
    for (const Column& column : summary.columns)
        rows[0] << headerOf({localisedWord(column.name), displayedUnit(column.unit)});
    for (int r = 0; r < std::ssize(summary.rows); ++r) {
        QStringList& cells = rows.emplace_back();
        for (int c = 0; const QVariant& cell : summary.rows[r]) {
            if (cell.typeId() == QMetaType::Double)
                cells << (standings.zeros.contains({r, c}) ? "0" : cellOf(cell.toDouble()));
            else if (summary.columns[c].name == "name" && isSymbolWithIndex(cell.toString()))
                cells << asFormula(cell.toString());
            else
                cells << shownIn(summary.columns[c], cell.toString());
            ++c;
        }
    }
    return rows;
}

QString methodSentence(const Setup& setup) {
    return setup.method->isAdaptive()
               ? Report::tr("an adaptive Taylor method, to a relative tolerance of %1 in each step")
                     .arg(displayedNumber(brief(setup.tolerance)))
               : Report::tr("%1, with a step of %2 s").arg(Core::tr(setup.method->title), brief(setup.step));
}

/// The unit in which a parameter was typed, and how many of those make its own.
std::pair<double, QString> asTyped(const Parameter& parameter) {
    return isInDegrees(parameter.value) && parameter.unit == "rad"
               ? std::pair<double, QString>(qRadiansToDegrees(1.0), "deg")
               : std::pair(1.0, parameter.unit);
}

} // namespace

void Report::addParameters(const Sources& sources) {
    const Experiment& experiment = sources.experiment;
    const Project& project = *experiment.project;
    const Layout& layout = experiment.program->layout;
    const auto members = static_cast<int>(1 + project.twins.size());
    std::vector<QStringList> rows{{tr("quantity")}};
    for (int m = 0; m < members; ++m)
        rows[0] << (members > 1 ? localised(experiment.memberLabel(m)) : tr("value"));
    rows[0] << tr("unit") << tr("meaning");
    const auto addRow = [&](const QString& name, const auto& valueOf, const QString& unit, const QString& about) {
        QStringList& cells = rows.emplace_back(QStringList{asFormula(name)});
        std::vector<double> values(members);
        for (int m = 0; m < members; ++m)
            values[m] = valueOf(m);
        cells << settingCells(values) << displayedUnit(unit) << about;
    };
    for (std::size_t i = 0; i < project.parameters.size(); ++i) {
        const Parameter& parameter = project.parameters[i];
        const auto [factor, unit] = asTyped(parameter);
        if (parameter.origin != Named::Origin::Repeated)
            addRow(
                parameter.name, [&, factor = factor](int m) { return factor * experiment.members[m].parameters[i]; },
                unit, localised(parameter.about));
    }
    for (int i = 0; i < std::ssize(project.coordinates); ++i) {
        const Coordinate& q = project.coordinates[i];
        const auto startOf = [&](int index) {
            return [&, index](int m) { return experiment.firstRow[1 + m * layout.size() + index]; };
        };
        if (const auto variable = std::ranges::find(project.variables, i, &Variable::coordinate);
            variable != project.variables.end() && variable->origin == Named::Origin::Typed)
            addRow(variable->name, startOf(layout.rate(i)), variable->unit,
                   variable->about.isEmpty() ? tr("at the start")
                                             : tr("%1, at the start").arg(localised(variable->about)));
        if (const double rate = experiment.firstRow[1 + layout.rate(i)];
            q.origin == Named::Origin::Derived && !q.key.contains('=') && std::abs(rate) > tolerance::closed)
            addRow(q.name + '\'', startOf(layout.rate(i)), q.unit + "/s", tr("at the start"));
        if (q.origin != Named::Origin::Typed)
            continue;
        addRow(q.name, startOf(i), q.unit,
               q.about.isEmpty() ? tr("at the start") : tr("%1, at the start").arg(localised(q.about)));
        addRow(q.name + '\'', startOf(layout.rate(i)), q.unit.isEmpty() ? q.unit : q.unit + "/s",
               tr("its rate, at the start"));
    }
    // A family stands once, with its formula.
    for (const EditableValue& value : typedValues(experiment, 0))
        if (value.name.contains('='))
            rows.push_back(QStringList{asFormula(value.label)} + QStringList(members, asFormula(value.formula.text)) +
                           QStringList{displayedUnit(value.unit), localised(value.about)});
    addTable(sources, "parameters", rows);
}

void Report::addEquations(const Sources& sources) {
    if (sources.working.derivation != nullptr)
        addDerivation(document_, *sources.working.derivation, {{DerivationSection::Part::Result}});
    if (sources.working.derivation == nullptr)
        document_.addParagraph(sources.working.whyNone);
    else if (std::ranges::any_of(sources.sections, [](const ReportSection& section) {
                 return section.kind == "working" && section.isShown && section.isInAppendix;
             }))
        document_.addParagraph(tr("The appendix has the working."));
}

void Report::addMethod(const Sources& sources) {
    const Experiment& experiment = sources.experiment;

    const Setup& original = experiment.members[0];
    QStringList sentences{
        tr("Lagrange Lab integrated the equations from t = 0 to %1 s by %2. It sampled the motion every %3 s.")
            .arg(brief(sources.run->endTime(), figures), methodSentence(original), brief(experiment.sample))};
    for (const Setup& twin : experiment.members)
        if (methodSentence(twin) != methodSentence(original))
            sentences << tr("The twin %1 used %2.").arg(twin.name, methodSentence(twin));
    if (std::ranges::count(experiment.project->constraints, false, &Named::isMade) > 0)
        sentences << tr("After each step the state was projected back onto the constraints.");
    if (!experiment.program->contacts.empty() || experiment.project->assembly)
        sentences << tr(
            "Impacts were located in time as roots of the gaps, and resolved by Newton's law of restitution.");
    if (!experiment.program->slips.empty() ||
        std::ranges::any_of(experiment.project->surfaces,
                            [](const PartSurface& surface) { return surface.friction || surface.staticFriction; }))
        sentences << tr("Friction followed Coulomb's law, in sliding, in sticking and in impacts.");
    const std::vector<Diagnostic> warnings =
        sources.run->conclusion() ? sources.run->conclusion()->warnings : std::vector<Diagnostic>();
    if (const auto early =
            std::ranges::find(warnings, "run.ends_early", [](const Diagnostic& own) { return own.place.key; });
        early != warnings.end())
        sentences << early->message;
    else if (sources.run->hasEnded())
        sentences
            << tr("The run ended at the located instant when %1.").arg(displayed(experiment.project->run.until.text));
    else if (sources.run->conclusion() && sources.run->conclusion()->missesGoal)
        sentences << sources.run->conclusion()->warnings.back().message;
    else if (sources.run->endTime() < experiment.duration)
        sentences << tr("The run ended before its duration of %1 s.").arg(brief(experiment.duration));
    if (const std::optional<double> imbalance = sources.run->imbalance())
        sentences << tr("As a check, the change of the energy was compared with the work and the heat, which were "
                        "computed from the forces and impulses: the energy balances to %1.")
                         .arg(imbalanceText(*imbalance));
    for (const Diagnostic& doubt : sources.run->doubts())
        sentences << doubt.message;
    document_.addParagraph(sentences.join(' '));
}

void Report::addResults(const Sources& sources) {
    const Experiment& experiment = sources.experiment;
    const std::vector<NamedView> all = figuresOf(experiment);
    std::vector<NamedView> chosen;
    for (const QString& name : sources.settings.figures.value_or(QStringList()))
        if (const auto found =
                std::ranges::find(all, viewNamed(experiment, name, sources.settings.figuresPlace), &NamedView::view);
            found != all.end())
            chosen.push_back(*found);
    if (!sources.settings.figures)
        chosen = usualFiguresOf(experiment);
    if (const Standings standings = standingsOf(*sources.run); !standings.summary.rows.empty())
        addTable(sources, "results", summaryRows(standings));
    for (const NamedView& figure : chosen)
        if (figure.view.kind != View::Kind::Iterates)
            addFigure(sources, figure.view);
    if (sources.settings.tables.contains("samples"))
        addTable(sources, "samples", sampleRows(*sources.run));
    if (sources.settings.tables.contains("events")) {
        const std::vector<QStringList> rows = eventRows(*sources.run);
        const std::size_t count = sources.run->events().size();
        addTable(sources, "events", rows,
                 rows.size() > count ? QString() : tr("The first %1 of %2.").arg(rows.size() - 1).arg(count));
    }
}

void Report::addFormulas(const Sources& sources) {
    addDerivation(document_, *sources.working.answers,
                  {.parts = {DerivationSection::Part::Answer}, .widthForColumns = textWidth()});
}

void Report::addWorking(const Sources& sources) {
    if (sources.working.derivation != nullptr)
        addDerivation(document_, *sources.working.derivation,
                      {.parts = {DerivationSection::Part::Working}, .widthForColumns = textWidth()});
    else
        document_.addParagraph(sources.working.whyNone);
}

} // namespace llab
