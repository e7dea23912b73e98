#include "ui/export/report.h"

#include "core/experiment/experiment.h"
#include "core/formula/names.h"
#include "core/measure/fit.h"
#include "core/project/schema.h"
#include "core/run/doubts.h"
#include "core/tables/csv.h"
#include "ui/export/presentation.h"
#include "ui/export/sheet.h"
#include "ui/model/language.h"
#include "ui/model/theme.h"
#include "ui/tables/result_table.h"
#include "ui/tables/run_table.h"

#include <QPainter>
#include <QtConcurrentRun>

namespace llab {
namespace {

constexpr double mathScale = 1.05;
constexpr int margin = 76; // 2 cm
constexpr QSize body(Report::paper.width() - 2 * margin, Report::paper.height() - 2 * margin);

QFont bodyFont() {
    QFont font(QStringList{"STIXGeneral", "Georgia", "Times New Roman"});
    font.setStyleHint(QFont::Serif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPointSizeF(11);
    return font;
}

QString asFormula(const QString& text) {
    return '$' + text + '$';
}

QString cellOf(double value, int digits = 5) {
    return std::isfinite(value) ? brief(value, digits).replace('-', u'−') : "–";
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
        rows.push_back({brief(event.time, 8), localisedWord(eventName(event.kind)),
                        owner + subjectOf(event, experiment),
                        cellOf(event.kind == Event::Kind::Impact ? event.impulse : NAN)});
    }
    return rows;
}

std::vector<QStringList> summaryRows(const Summary& summary) {
    std::vector<QStringList> rows(1);
    for (const Column& column : summary.columns)
        rows[0] << headerOf({localisedWord(column.name), displayedUnit(column.unit)});
    for (const QVariantList& row : summary.rows) {
        QStringList& cells = rows.emplace_back();
        for (const QVariant& cell : row)
            cells << (cell.typeId() == QMetaType::Double ? cellOf(cell.toDouble(), 7) : cell.toString());
    }
    return rows;
}

QString methodSentence(const Setup& setup) {
    return setup.method->isAdaptive()
               ? Report::tr("an adaptive Taylor method, to a relative tolerance of %1 in each step")
                     .arg(brief(setup.tolerance))
               : Report::tr("%1, with a step of %2 s").arg(Core::tr(setup.method->title), brief(setup.step));
}

} // namespace

QFuture<Report::Working> Report::startWorking(const Trajectory& run) {
    const double width = (body.width() - 4) / (mathScale * QFontInfo(bodyFont()).pixelSize()) - 1;
    return QtConcurrent::run([experiment = run.sharedExperiment(), conclusion = run.conclusion(), width] {
        Working working;
        for (const Question& question : experiment->project->questions)
            working.marks.push_back(markOf(*experiment, question, conclusion));
        try {
            working.derivation = std::make_shared<const SetDerivation>(experiment->working(), width);
        } catch (const std::exception& error) {
            working.whyNone = diagnosticOf(error).message;
        }
        try {
            if (!experiment->project->measurements.empty())
                working.residual = residualOf(*experiment);
        } catch (const std::exception&) { // the model does not reach the last point, and so has none
        }
        return working;
    });
}

Report::Report(const std::shared_ptr<const Trajectory>& run, const Working& working, const ReportSettings& settings,
               const ViewSettings& views, std::optional<double> time)
    : document_(bodyFont(), Theme::light().ink),
      title_(run->experiment().project->title.isEmpty() ? tr("Lab report")
                                                        : localised(run->experiment().project->title)) {
    document_.setUseDesignMetrics(true);
    document_.setDocumentMargin(0);
    document_.setMathScale(mathScale);
    const Sources sources{run, run->experiment(), settings, views, time, working, presentationOf(run->experiment())};
    // In the order of `Presentation::Section`.
    const std::array writers{&Report::addTitlePage,  &Report::addIntroduction, &Report::addProblem,
                             &Report::addParameters, &Report::addEquations,    &Report::addMethod,
                             &Report::addRaceMethod, &Report::addMeasurements, &Report::addResults,
                             &Report::addAnswers,    &Report::addDiscussion,   &Report::addAppendix};
    for (const Presentation::Section section : sources.presentation.report)
        (this->*writers.at(static_cast<int>(section)))(sources);
    document_.paginate(body);
}

void Report::addTitlePage(const Sources& sources) {
    QTextCharFormat large;
    large.setFontPointSize(26);
    document_.addParagraph(QString(QChar::LineSeparator).repeated(3) + title_ + QChar::LineSeparator, large,
                           Qt::AlignHCenter);
    QTextCharFormat label;
    label.setFontItalic(true);
    for (const ReportText& text : reportTexts) {
        if (text.isProse)
            continue;
        const QString& value = sources.settings.*text.member;
        document_.addParagraph(QChar::LineSeparator + helpFor(Section::Report, text.key), label, Qt::AlignHCenter);
        document_.addParagraph(value.isEmpty() ? QString(30, '_') : value, {},
                               Qt::AlignHCenter); // a line to fill in by hand
    }
    document_.breakPage();
}

void Report::addProse(const char* key, const QString& text) {
    if (text.trimmed().isEmpty())
        return;
    addSection(helpFor(Section::Report, key));
    document_.addMarkdown(text);
}

void Report::addIntroduction(const Sources& sources) {
    addProse("introduction", sources.settings.introduction);
}

void Report::addDiscussion(const Sources& sources) {
    addProse("discussion", sources.settings.discussion);
    addProse("conclusion", sources.settings.conclusion);
}

void Report::addCaption(const QString& text) {
    QTextCharFormat look;
    look.setFontItalic(true);
    document_.addParagraph(text, look, Qt::AlignHCenter);
}

void Report::addTable(const QString& caption, const std::vector<QStringList>& rows) {
    addCaption(tr("Table %1. %2").arg(++tables_).arg(caption));
    document_.addTable(rows);
}

void Report::addParameters(const Sources& sources) {
    const Experiment& experiment = sources.experiment;
    const Project& project = *experiment.project;
    const Layout& layout = experiment.program->layout;
    const auto members = static_cast<int>(1 + project.twins.size());
    std::vector<QStringList> rows{{tr("quantity")}};
    for (int m = 0; m < members; ++m)
        rows[0] << (members > 1 ? experiment.memberLabel(m) : tr("value"));
    rows[0] << tr("unit") << tr("meaning");
    const auto addRow = [&](const QString& name, const auto& valueOf, const QString& unit, const QString& about) {
        QStringList& cells = rows.emplace_back(QStringList{asFormula(name)});
        for (int m = 0; m < members; ++m)
            cells << brief(valueOf(m)).replace('-', u'−');
        cells << displayedUnit(unit) << about;
    };
    for (std::size_t i = 0; i < project.parameters.size(); ++i) {
        const Parameter& parameter = project.parameters[i];
        addRow(
            parameter.name, [&](int m) { return experiment.members[m].parameters[i]; }, parameter.unit,
            localised(parameter.about));
    }
    for (int i = 0; i < std::ssize(project.coordinates); ++i) {
        const Coordinate& q = project.coordinates[i];
        const auto startOf = [&](int index) {
            return [&, index](int m) { return experiment.firstRow[1 + m * layout.size() + index]; };
        };
        addRow(q.name, startOf(i), q.unit,
               q.about.isEmpty() ? tr("at the start") : tr("%1, at the start").arg(localised(q.about)));
        addRow(q.name + '\'', startOf(layout.rate(i)), q.unit.isEmpty() ? q.unit : q.unit + "/s",
               tr("its rate, at the start"));
    }
    if (rows.size() == 1)
        return;
    addSection(tr("Parameters"));
    addTable(tr("Parameters and start."), rows);
}

void Report::addEquations(const Sources& sources) {
    addSection(tr("Equations"));
    if (sources.working.derivation != nullptr)
        addDerivation(document_, *sources.working.derivation, {{DerivationSection::Part::Result}});
    if (sources.working.derivation == nullptr)
        document_.addParagraph(sources.working.whyNone);
    else if (std::ranges::count(sources.presentation.report, Presentation::Section::Appendix) > 0)
        document_.addParagraph(tr("The appendix has the working."));
}

void Report::addMethod(const Sources& sources) {
    const Experiment& experiment = sources.experiment;
    addSection(tr("Method"));
    const Setup& original = experiment.members[0];
    QStringList sentences{
        tr("Lagrange Lab integrated the equations from t = 0 to %1 s by %2. It sampled the motion every %3 s.")
            .arg(brief(sources.run->endTime()), methodSentence(original), brief(experiment.sample))};
    for (const Setup& twin : experiment.members)
        if (methodSentence(twin) != methodSentence(original))
            sentences << tr("The twin %1 used %2.").arg(twin.name, methodSentence(twin));
    if (!experiment.program->constraints.empty())
        sentences << tr("After each step the state was projected back onto the constraints.");
    if (!experiment.program->contacts.empty())
        sentences << tr(
            "Impacts were located in time as roots of the gaps, and resolved by Newton's law of restitution.");
    if (!experiment.program->slips.empty())
        sentences << tr("Friction followed Coulomb's law, in sliding, in sticking and in impacts.");
    if (sources.run->hasEnded())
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

void Report::addFigure(const Sources& sources, const View& view, const QString& title) {
    const QSize size(580, view.kind == View::Kind::Times ? 200 : 330);
    const std::optional<double> time =
        view.kind == View::Kind::Scene && sources.presentation.mainView == Presentation::MainView::Scene ? sources.time
                                                                                                         : std::nullopt;
    const QString caption = tr("Figure %1. %2.").arg(++figures_).arg(title);
    document_.addFigure({size,
                         [sheet = Sheet(sources.run, {view}, sources.views), size, time](QPainter& painter) {
                             sheet.paint(painter, size, time);
                         },
                         caption});
    addCaption(caption);
}

void Report::addResults(const Sources& sources) {
    const Experiment& experiment = sources.experiment;
    const std::vector<NamedView> all = figuresOf(experiment);
    std::vector<NamedView> figures;
    for (const QString& name : sources.settings.figures.value_or(QStringList()))
        if (const auto found =
                std::ranges::find(all, viewNamed(experiment, name, sources.settings.figuresPlace), &NamedView::view);
            found != all.end())
            figures.push_back(*found);
    if (!sources.settings.figures)
        figures = all;
    const Summary summary = standingsOf(*sources.run).summary;
    if (!figures.empty() || !sources.settings.tables.isEmpty() || !summary.rows.empty())
        addSection(tr("Results"));
    if (!summary.rows.empty())
        addTable(tr("Results."), summaryRows(summary));
    for (const NamedView& figure : figures)
        if (figure.view.kind != View::Kind::Iterates)
            addFigure(sources, figure.view, figure.view == View{} ? sources.presentation.mainCaption : figure.label);
    if (sources.settings.tables.contains("samples"))
        addTable(tr("Samples of the motion."), sampleRows(*sources.run));
    if (sources.settings.tables.contains("events")) {
        const std::vector<QStringList> rows = eventRows(*sources.run);
        addTable(tr("Events: the first %1 of %2.").arg(rows.size() - 1).arg(sources.run->events().size()), rows);
    }
}

void Report::addAppendix(const Sources& sources) {
    if (sources.working.derivation == nullptr)
        return;
    document_.breakPage();
    document_.addHeading(tr("Appendix: the working"), 2);
    addDerivation(document_, *sources.working.derivation,
                  {{DerivationSection::Part::Working, DerivationSection::Part::Detail}});
}

void Report::paintPage(QPainter& painter, int page) {
    painter.save();
    painter.translate(margin, margin - page * body.height());
    document_.paintPart(painter, QRectF(QPointF(0, page * body.height()), body));
    painter.restore();
    painter.setFont(document_.defaultFont());
    painter.setPen(Theme::light().ink);
    if (page > 0)
        painter.drawText(QRect(0, paper.height() - margin, paper.width(), margin), Qt::AlignCenter,
                         QString::number(page));
}

} // namespace llab
