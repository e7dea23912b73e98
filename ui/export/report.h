#pragma once

#include "core/classroom/questions.h"
#include "ui/export/presentation.h"
#include "ui/export/report_outline.h"
#include "ui/export/request.h"
#include "ui/typeset/derivation_text.h"

#include <QFuture>

namespace llab {

/// A lab report: the student's prose, around the figures, equations and tables that the program supplies.
class Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    /// What takes time to work out: the derivation, set for these pages, or why there is none.
    struct Working {
        std::shared_ptr<const SetDerivation> derivation;
        QString whyNone;
        std::shared_ptr<const SetDerivation> answers; ///< null if there are none
        std::optional<double> residual;               ///< of the measurements
        std::vector<Mark> marks;                      ///< of the questions
    };
    /// For a large system this takes seconds, so it is done on another thread.
    static QFuture<Working> startWorking(const Trajectory& run);

    /// Throws a `Fault` if it names a figure that is not there.
    Report(const std::shared_ptr<const Trajectory>& run, const Working& working, const ReportSettings& settings,
           const ViewSettings& views, std::optional<double> time);

    /// In pixels, at 96 to the inch.
    QSize paper() const { return paper_; }
    /// Counted in pages from the top of the first. Nothing for a section that is left out.
    std::optional<double> placeOfSection(int index) const;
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
        std::vector<ReportSection> sections;
        std::vector<Exhibit> exhibits;
    };

    void addTitle(const Sources& sources);
    void addSection(const Sources& sources, int index, const QString& number);
    /// The student's words, with a mark for each reference, whose number may not be known yet.
    QString withMarks(QString text);
    void resolveReferences();
    int textWidth() const;
    void paginate();
    void addCaption(const Sources& sources, const Exhibit& exhibit, const QString& remark = {});
    void addFigure(const Sources& sources, const View& view);
    void addTable(const Sources& sources, const QString& name, const std::vector<QStringList>& rows,
                  const QString& remark = {});

    // What the program puts in each kind of section.
    void addProblem(const Sources& sources);
    void addParameters(const Sources& sources);
    void addEquations(const Sources& sources);
    void addMethod(const Sources& sources);
    void addRaceMethod(const Sources& sources);
    void addMeasurements(const Sources& sources);
    void addResults(const Sources& sources);
    void addAnswers(const Sources& sources);
    void addWorking(const Sources& sources);
    void addFormulas(const Sources& sources);

    RichDocument document_;
    QString title_;
    QSize paper_;
    QSize body_;
    std::map<int, int> headings_;       ///< the block of each section's
    std::map<QString, QString> labels_; ///< "Figure 2" and the like, by the exhibit's name in lower case
    QStringList references_;
    int figures_ = 0;
    int tables_ = 0;
};

} // namespace llab
