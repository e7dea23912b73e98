#include "ui/export/report.h"

#include "core/answers/answers.h"
#include "core/measure/fit.h"
#include "core/project/schema.h"
#include "ui/export/sheet.h"
#include "ui/model/language.h"
#include "ui/model/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDate>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QtConcurrentRun>

namespace llab {
namespace {

constexpr double mathScale = 1.05;
constexpr int margin = 76; // 2 cm
constexpr QSize a4(794, 1123);
constexpr QSize letter(816, 1056);
constexpr QChar referenceMark(0xE001); // from the private use area

QFont bodyFont() {
    QFont font(QStringList{"STIXGeneral", "Georgia", "Times New Roman"});
    font.setStyleHint(QFont::Serif);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPointSizeF(11);
    return font;
}

} // namespace

QFuture<Report::Working> Report::startWorking(const Trajectory& run) {
    const double width = (a4.width() - 2 * margin - 4) / (mathScale * QFontInfo(bodyFont()).pixelSize()) - 1;
    return QtConcurrent::run([experiment = run.sharedExperiment(), conclusion = run.conclusion(), width] {
        Working working;
        for (const Question& question : experiment->project->questions)
            working.marks.push_back(markOf(*experiment, question, conclusion));
        try {
            working.derivation = std::make_shared<const SetDerivation>(experiment->working(), width);
            if (const std::vector<answers::Sheet> sheets = answers::sheetsOf(*experiment); !sheets.empty())
                working.answers = std::make_shared<const SetDerivation>(Derivation{answers::sectionsOf(sheets)}, width);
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
                                                        : localised(run->experiment().project->title)),
      paper_(settings.paper == Paper::A4 ? a4 : letter) {
    document_.setUseDesignMetrics(true);
    document_.setDocumentMargin(0);
    document_.setMathScale(mathScale);
    const Experiment& experiment = run->experiment();
    const Sources sources{run,
                          experiment,
                          settings,
                          views,
                          time,
                          working,
                          presentationOf(experiment),
                          sectionsOf(settings, experiment),
                          exhibitsOf(experiment)};
    addTitle(sources);
    for (const bool isAppendix : {false, true}) {
        for (int index = 0, count = 0; index < std::ssize(sources.sections); ++index) {
            if (!sources.sections[index].isShown || sources.sections[index].isInAppendix != isAppendix)
                continue;
            const QString letters = QString(count / 26 + 1, QChar('A' + count % 26));
            addSection(sources, index, isAppendix ? tr("Appendix %1:").arg(letters) : QString("%1 ").arg(count + 1));
            count += static_cast<int>(headings_.contains(index));
        }
    }
    resolveReferences();
    paginate();
}

void Report::addTitle(const Sources& sources) {
    QTextCharFormat large;
    large.setFontPointSize(22);
    document_.addParagraph(title_, large, Qt::AlignHCenter);
    const ReportSettings& settings = sources.settings;
    QTextCharFormat names;
    names.setFontPointSize(13);
    document_.addParagraph(settings.names.isEmpty() ? tr("Names: %1").arg(QString(30, '_')) : settings.names, names,
                           Qt::AlignHCenter);
    QStringList details;
    for (const ReportText& text : reportTexts)
        if (!text.isProse && text.member != &ReportSettings::names && text.member != &ReportSettings::date &&
            !(settings.*text.member).isEmpty())
            details << helpFor(Section::Report, text.key) + ": " + settings.*text.member;
    if (!details.isEmpty())
        document_.addParagraph(details.join("  ·  "), {}, Qt::AlignHCenter);
    document_.addParagraph(
        settings.date.isEmpty()
            ? QLocale(tr("en_GB", "whose names of months a date has")).toString(QDate::currentDate(), tr("d MMMM yyyy"))
            : settings.date,
        {}, Qt::AlignHCenter);
}

void Report::addSection(const Sources& sources, int index, const QString& number) {
    const ReportSection& section = sources.sections[index];
    const auto own = ownTextOf(section.kind);
    const QString text = ((own != nullptr ? sources.settings.*own + "\n\n" : QString()) + section.text).trimmed();
    const bool hasContents = isSupplied(section.kind, sources.experiment) &&
                             (section.kind != "formulas" || sources.working.answers != nullptr);
    if (text.isEmpty() && !hasContents && section.kind != "text")
        return;
    document_.addHeading(number + ' ' + titleOf(section), 2);
    headings_[index] = document_.lastBlock().blockNumber();
    if (!text.isEmpty())
        document_.addMarkdown(withMarks(text));
    const bool isRace = sources.presentation.mainView == Presentation::MainView::Paths;
    const std::map<QString, void (Report::*)(const Sources&)> writers{
        {"problem", &Report::addProblem},           {"parameters", &Report::addParameters},
        {"equations", &Report::addEquations},       {"method", isRace ? &Report::addRaceMethod : &Report::addMethod},
        {"measurements", &Report::addMeasurements}, {"results", &Report::addResults},
        {"questions", &Report::addAnswers},         {"working", &Report::addWorking},
        {"formulas", &Report::addFormulas}};
    if (hasContents)
        (this->*writers.at(section.kind))(sources);
}

QString Report::withMarks(QString text) {
    const QRegularExpression reference(R"(\[@([^\]\n]+)\])");
    text.remove(referenceMark);
    for (auto match = reference.match(text); match.hasMatch(); match = reference.match(text, match.capturedStart())) {
        references_ << match.captured(1).simplified();
        text.replace(match.capturedStart(), match.capturedLength(),
                     referenceMark + QString::number(references_.size() - 1) + referenceMark);
    }
    return text;
}

void Report::resolveReferences() {
    const QRegularExpression mark(referenceMark + QString("\\d+") + referenceMark);
    for (QTextCursor cursor = document_.find(mark); !cursor.isNull(); cursor = document_.find(mark, cursor)) {
        const QString name = references_.value(cursor.selectedText().remove(referenceMark).toInt());
        QTextCharFormat look = cursor.charFormat();
        const auto label = labels_.find(name.toLower());
        if (label == labels_.end())
            look.setForeground(Theme::light().alarm(Severity::Error));
        cursor.insertText(
            label == labels_.end() ? tr("[this report has no figure or table “%1”]").arg(name) : label->second, look);
    }
}

int Report::textWidth() const {
    return paper_.width() - 2 * margin;
}

void Report::paginate() {
    // A little more on each page, or smaller figures, may save the last one. Failing that, a little less fills it.
    for (const auto& [share, figureScale] : {std::pair{1.0, 1.0},
                                             {1.03, 1},
                                             {1.03, 0.9},
                                             {1.03, 0.8},
                                             {0.96, 1},
                                             {0.92, 1},
                                             {0.88, 1},
                                             {0.82, 1},
                                             {1, 1}}) {
        body_ = {textWidth(), qRound(share * (paper_.height() - 2 * margin))};
        if (document_.paginate(body_, figureScale) > 0.25 || document_.pageCount() == 1 || document_.pageCount() > 40)
            return;
    }
}

std::optional<double> Report::placeOfSection(int index) const {
    if (!headings_.contains(index))
        return std::nullopt;
    const QTextBlock heading = document_.findBlockByNumber(headings_.at(index));
    const double top = document_.documentLayout()->blockBoundingRect(heading).bottom() - 1;
    return std::floor(top / body_.height()) + std::fmod(top, body_.height()) / paper_.height();
}

void Report::addCaption(const Sources& sources, const Exhibit& exhibit, const QString& remark) {
    const QString label = (exhibit.view ? tr("Figure %1").arg(++figures_) : tr("Table %1").arg(++tables_));
    labels_.emplace(exhibit.name.simplified().toLower(), QString(label).replace(' ', QChar::Nbsp));
    const auto own = sources.settings.captions.find(exhibit.name);
    const bool isOwn = own != sources.settings.captions.end() && !own->second.trimmed().isEmpty();
    document_.addCaption(label + '.', ((isOwn ? withMarks(own->second) : exhibit.caption) + ' ' + remark).simplified());
}

void Report::addTable(const Sources& sources, const QString& name, const std::vector<QStringList>& rows,
                      const QString& remark) {
    addCaption(
        sources,
        *std::ranges::find_if(sources.exhibits,
                              [&](const Exhibit& exhibit) { return !exhibit.view && exhibit.name == name + " table"; }),
        remark);
    document_.addTable(rows);
}

void Report::addFigure(const Sources& sources, const View& view) {
    const QSize size(580, view.kind == View::Kind::Times                                        ? 200
                          : view.kind == View::Kind::Chart || view.kind == View::Kind::FreeBody ? 260
                                                                                                : 330);
    const bool isScene =
        view.kind == View::Kind::Scene && sources.presentation.mainView == Presentation::MainView::Scene;
    const std::optional<double> time = isScene || view.kind == View::Kind::FreeBody ? sources.time : std::nullopt;
    const Exhibit& exhibit = *std::ranges::find(sources.exhibits, std::optional(view), &Exhibit::view);
    document_.addFigure({size,
                         [sheet = Sheet(sources.run, {view}, sources.views), size, time](QPainter& painter) {
                             sheet.paint(painter, size, time);
                         },
                         exhibit.caption});
    addCaption(sources, exhibit);
}

void Report::paintPage(QPainter& painter, int page) {
    painter.save();
    painter.translate(margin, margin - page * body_.height());
    document_.paintPart(painter, QRectF(QPointF(0, page * body_.height()), body_));
    painter.restore();
    painter.setFont(document_.defaultFont());
    painter.setPen(Theme::light().ink);
    painter.drawText(QRect(0, paper_.height() - margin + 16, paper_.width(), margin - 16), Qt::AlignCenter,
                     QString::number(page + 1));
}

} // namespace llab
