#pragma once

#include "core/classroom/questions.h"
#include "ui/export/presentation.h"
#include "ui/export/request.h"
#include "ui/typeset/derivation_text.h"

#include <QFuture>

namespace llab {

/// A lab report: the student's prose, around the figures, equations and tables that the program supplies.
class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    /// The paper's size, in pixels at 96 to the inch.
    static constexpr QSize paper{794, 1123};

    /// What takes time to work out: the derivation, set for these pages, or why there is none.
    struct Working {
        std::shared_ptr<const SetDerivation> derivation;
        QString whyNone;
        std::optional<double> residual; ///< of the measurements
        std::vector<Mark> marks;        ///< of the questions
    };
    /// For a large system this takes seconds, so it is done on another thread.
    static QFuture<Working> startWorking(const Trajectory& run);

    /// Throws a `Fault` if it names a figure that is not there.
    Report(const std::shared_ptr<const Trajectory>& run, const Working& working, const ReportSettings& settings,
           const ViewSettings& views, std::optional<double> time);

    int pageCount() const { return document_.pageCount(); }
    void paintPage(QPainter& painter, int page);
    /// It can be painted no more after this.
    QString takeHtml() { return document_.toStandaloneHtml(title_); }

private:
    struct Sources {
        const std::shared_ptr<const Trajectory>& run;
        const Experiment& experiment;
        const ReportSettings& settings;
        const ViewSettings& views;
        std::optional<double> time;
        const Working& working;
        Presentation presentation;
    };

    void addTitlePage(const Sources& sources);
    void addIntroduction(const Sources& sources);
    void addParameters(const Sources& sources);
    void addEquations(const Sources& sources);
    void addMethod(const Sources& sources);
    void addResults(const Sources& sources);
    void addMeasurements(const Sources& sources);
    void addAnswers(const Sources& sources);
    void addDiscussion(const Sources& sources);
    void addAppendix(const Sources& sources);
    void addProblem(const Sources& sources);
    void addRaceMethod(const Sources& sources);

    void addSection(const QString& title) { document_.addHeading(QString("%1  %2").arg(++sections_).arg(title), 2); }
    void addProse(const char* key, const QString& text);
    void addCaption(const QString& text);
    void addFigure(const Sources& sources, const View& view, const QString& title);
    void addTable(const QString& caption, const std::vector<QStringList>& rows);

    RichDocument document_;
    QString title_;
    int sections_ = 0;
    int figures_ = 0;
    int tables_ = 0;
};

} // namespace llab
