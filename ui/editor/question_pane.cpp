#include "ui/editor/question_pane.h"

#include "core/classroom/questions.h"
#include "core/formula/names.h"
#include "core/project/edit.h"
#include "ui/editor/answer_field.h"
#include "ui/editor/formula_field.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"
#include "ui/model/theme.h"
#include "ui/typeset/rich_document.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QtConcurrentRun>

namespace llab {
namespace {

/// A question's heading and text, as high as its width needs.
class Prompt : public QWidget {
public:
    Prompt(const QString& heading, const QString& markdown, const QWidget& model)
        : text_(new RichDocument(model.font(), model.palette().color(QPalette::Text), this)) {
        text_->setDocumentMargin(0);
        text_->addHeading(heading, 3);
        text_->addMarkdown(markdown);
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
    }

    int heightForWidth(int width) const override {
        text_->setTextWidth(width);
        return qCeil(text_->size().height());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        text_->setTextWidth(width());
        QPainter painter(this);
        text_->paintPart(painter, rect());
    }

private:
    RichDocument* text_;
};

/// In Markdown.
QString briefingOf(const Project& project) {
    QStringList values;
    for (const Assignment& drawn : project.homework.values) {
        const int index = indexOf(project.parameters, drawn.name);
        const QString unit =
            index < 0 || drawn.value.text.endsWith("deg") ? QString() : displayedUnit(project.parameters[index].unit);
        values
            << QString("$%1$ = %2 %3").arg(drawn.name, QString(drawn.value.text).replace(" deg", "°"), unit).trimmed();
    }
    const QString task = QuestionPane::tr("Answer for the sliders as you got them, and then choose *Class ▸ Hand In*.");
    return values.isEmpty() ? task : QuestionPane::tr("Your own values are: %1.").arg(values.join(", ")) + ' ' + task;
}

} // namespace

QuestionPane::QuestionPane(Session& session, QWidget* parent) : QScrollArea(parent), session_(session) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setBackgroundRole(QPalette::Base);
    connect(&trials_, &QFutureWatcherBase::finished, this, &QuestionPane::refresh);
    connect(&session, &Session::statusChanged, this, &QuestionPane::refresh);
}

void QuestionPane::build(const Project& project) {
    if (QWidget* old = takeWidget())
        old->deleteLater(); // one of its fields may be making this change
    for (const Answer& answer : std::exchange(answers_, {}))
        answer.field->disconnect(this);
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    if (const ClassSettings& homework = project.homework; homework.isStudents())
        layout->addWidget(
            new Prompt(QString("%1 (%2)").arg(homework.name, homework.id).left(200), briefingOf(project), *this));
    for (const Question& question : project.questions) {
        const auto index = static_cast<int>(answers_.size());
        const Answer& answer = answers_.emplace_back(
            Answer{new AnswerField(question, QString("answer%1").arg(index)), makeMessageLabel()});
        answer.mark->setObjectName(QString("mark%1").arg(index));
        const QString worth =
            project.homework.isStudents() ? ' ' + tr("(points: %1)").arg(question.points.text.left(20)) : QString();
        layout->addWidget(new Prompt(localised(question.name) + worth, promptOf(question), *this));
        layout->addWidget(answer.field);
        layout->addWidget(answer.mark);
        layout->addSpacing(6);
        connect(answer.field, &AnswerField::edited, answer.mark, &QWidget::hide);
        connect(answer.field, &AnswerField::finished, this, [this, index] { commit(index); });
    }
    layout->addStretch();
    setWidget(content);
    content->setBackgroundRole(QPalette::Base);
}

void QuestionPane::refresh() {
    if (!session_.run() || !isVisible())
        return;
    const Trajectory& run = *session_.run();
    const Project& project = *run.experiment().project;
    const std::vector<Question>& questions = project.questions;
    const Theme theme = Theme::of(*this);
    QStringList wanted{theme.ink.name(), font().toString(), project.homework.id, briefingOf(project)};
    for (const Question& question : questions)
        wanted << question.name << promptOf(question) << question.unit << question.points.text
               << QString::number(static_cast<int>(question.expects));
    if (std::exchange(built_, wanted) != wanted)
        build(project);
    widget()->setEnabled(session_.isEditable());
    for (std::size_t i = 0; i < questions.size(); ++i) {
        const auto [field, label] = answers_[i];
        if (field->isModified())
            continue;
        if (session_.runText() == session_.document().text()) // or the run has an earlier answer
            field->setText(questions[i].given);
        const Mark first =
            questions[i].given.isEmpty() ? Mark() : firstMarkOf(run.experiment(), questions[i], run.conclusion());
        const bool areTried = tried_ == run.sharedExperiment() && triedConclusion_ == run.conclusion().has_value();
        if (!first.needsTrials)
            showMark(first, *label);
        else if (areTried && trials_.isFinished())
            showMark(trials_.result().at(i), *label);
        else
            showMark({Mark::Kind::Unmarked, tr("Trying it with other values…")}, *label);
        if (first.needsTrials && !areTried)
            startTrials(run);
    }
}

void QuestionPane::showMark(const Mark& mark, QLabel& label) const {
    const Theme theme = Theme::of(*this);
    const std::array verdicts{QString(), "✓ " + tr("Right."), "✗ " + tr("Not right."), QString(), QString()};
    const std::array colors{theme.ink, mixed(theme.named("green"), theme.ink, 0.25), theme.alarm(Severity::Error),
                            theme.alarm(Severity::Warning), mixed(theme.ink, theme.paper, 0.35)};
    label.setText((verdicts.at(static_cast<int>(mark.kind)) + ' ' + mark.remark).trimmed());
    label.setVisible(mark.kind != Mark::Kind::Unanswered);
    setTextColor(label, colors.at(static_cast<int>(mark.kind)));
}

// They may take further runs, so they are made on another thread.
void QuestionPane::startTrials(const Trajectory& run) {
    trials_.cancel();
    tried_ = run.sharedExperiment();
    triedConclusion_ = run.conclusion().has_value();
    trials_.setFuture(QtConcurrent::run([experiment = tried_,
                                         conclusion = run.conclusion()](QPromise<std::vector<Mark>>& promise) {
        std::vector<Mark> marks;
        for (const Question& question : experiment->project->questions)
            marks.push_back(markOf(*experiment, question, conclusion, [&](double) { return !promise.isCanceled(); }));
        promise.addResult(std::move(marks));
    }));
}

QuestionPane::~QuestionPane() {
    trials_.cancel();
}

void QuestionPane::commit(int index) {
    const QString given = answers_[index].field->text();
    const QString before = session_.document().text();
    session_.document().edit(tr("Answer a question"), [&](const QString& text) {
        const KeyPath path{"questions", index, "given"};
        return given.isEmpty() ? without(text, path) : withValue(text, path, proseLiteral(given));
    });
    if (session_.document().text() == before)
        refresh();
}

void QuestionPane::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (changesLook(*event))
        refresh();
}

void QuestionPane::showEvent(QShowEvent* /*event*/) {
    refresh();
}

} // namespace llab
