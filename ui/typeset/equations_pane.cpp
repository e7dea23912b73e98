#include "ui/typeset/equations_pane.h"

#include "core/answers/answers.h"
#include "core/experiment/experiment.h"
#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "ui/model/edits.h"
#include "ui/model/progress.h"
#include "ui/model/theme.h"
#include "ui/typeset/answer_text.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QGridLayout>
#include <QMenu>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolButton>
#include <QtConcurrentRun>

namespace llab {
namespace {

constexpr int stillMilliseconds = 300; // for which the values must stand, before long work begins

QString wholeText(const Derivation& derivation, QString (*convert)(const Math&)) {
    const bool isLatex = convert == toLatex;
    const auto prose = [&](const QString& text) { return isLatex ? "% " + text : text; };
    QStringList lines;
    for (const DerivationSection& section : derivation.sections) {
        lines << QString() << prose(section.title);
        for (const DerivationStep& step : section.steps) {
            if (!step.remark.isEmpty())
                lines << prose(step.remark);
            if (!step.math.isEmpty())
                lines << (isLatex ? "\\[ " + convert(step.math) + " \\]" : "    " + convert(step.math));
            for (const QStringList& row : step.table)
                lines << prose("    " + row.join(" | ").remove('$'));
        }
    }
    return lines.join('\n').trimmed();
}

} // namespace

EquationsPane::EquationsPane(Session& session, QWidget* parent)
    : QWidget(parent), session_(session), view_(new RichView), sections_(new QComboBox) {
    auto* copyButton = new QToolButton;
    copyButton->setText(tr("Copy"));
    copyButton->setMenu(new QMenu(copyButton));
    copyButton->setPopupMode(QToolButton::InstantPopup);
    addCopyActions(*copyButton->menu());
    sections_->setAccessibleName(tr("Go to a section"));
    sections_->setPlaceholderText(tr("Go to…"));
    view_->setAccessibleName(tr("Equations"));
    view_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // the lines are broken for one width
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(sections_, 0, 0);
    layout->addWidget(copyButton, 0, 1);
    layout->addWidget(view_, 1, 0, 1, 2);

    later_.setSingleShot(true);
    connect(&later_, &QTimer::timeout, this, &EquationsPane::derive);
    connect(&session, &Session::runChanged, this, [this](bool isNewDocument) {
        if (isNewDocument)
            view_->verticalScrollBar()->setValue(0);
        // Work that takes long would only slow the slider that is outdating it.
        constexpr int quickMilliseconds = 20;
        if (isNewDocument || result_.milliseconds < quickMilliseconds)
            derive();
        else
            later_.start(stillMilliseconds);
    });
    connect(&watcher_, &QFutureWatcherBase::finished, this, [this] {
        result_ = watcher_.result();
        showResult();
        if (!later_.isActive())
            derive();
    });
    view_->viewport()->installEventFilter(this);
    settled_.setSingleShot(true);
    connect(&settled_, &QTimer::timeout, this, &EquationsPane::answer);
    connect(&answering_, &QFutureWatcherBase::finished, this, [this] {
        const Answers before = std::exchange(answers_, answering_.result());
        if (before.text != answers_.text || before.width != answers_.width)
            showResult();
        if (!later_.isActive())
            derive();
    });
    connect(view_, &QTextBrowser::anchorClicked, this, &EquationsPane::follow);
    connect(sections_, &QComboBox::activated, this, [this](int index) {
        const QTextBlock heading = view_->document()->findBlockByNumber(sections_->itemData(index).toInt());
        view_->verticalScrollBar()->setValue(
            qRound(view_->document()->documentLayout()->blockBoundingRect(heading).top()));
        sections_->setCurrentIndex(-1);
    });
}

bool EquationsPane::hasWanted() const {
    if (!session_.run())
        return true;
    return shown_ && shown_->project->homework.id == session_.run()->experiment().project->homework.id &&
           shown_->project->homework.hidden == session_.run()->experiment().project->homework.hidden &&
           shownWidth_ == view_->viewport()->width() &&
           shown_->subject().sharesWorking(*shown_, session_.run()->experiment());
}

bool EquationsPane::hasAnswers() const {
    return !session_.run() ||
           (answers_.experiment == session_.run()->sharedExperiment() && answers_.width == shownWidth_);
}

double EquationsPane::widthInEms() const {
    return (view_->viewport()->width() - 20) / RichDocument(font(), {}).em() - 1;
}

void EquationsPane::answer() {
    if (!isInSight() || watcher_.isRunning() || answering_.isRunning() || hasAnswers())
        return;
    answering_.setFuture(QtConcurrent::run(
        [experiment = session_.run()->sharedExperiment(), pixels = shownWidth_, width = widthInEms()] {
            Answers found{experiment, pixels, answers::sheetsOf(*experiment)};
            found.set = std::make_shared<const SetDerivation>(Derivation{answers::sectionsOf(found.sheets)}, width);
            found.text = wholeText(found.set->derivation, toPlain);
            return found;
        }));
}

void EquationsPane::derive() {
    if (isInSight() && !watcher_.isRunning() && hasWanted() && !hasAnswers())
        settled_.start(answers_.experiment ? stillMilliseconds : 0);
    if (!isInSight() || watcher_.isRunning() || hasWanted())
        return;
    if (!shown_ || !shown_->subject().sharesWorking(*shown_, session_.run()->experiment()))
        answers_ = {};
    shown_ = session_.run()->sharedExperiment();
    shownWidth_ = view_->viewport()->width();
    const double width = widthInEms();
    watcher_.setFuture(QtConcurrent::run([experiment = session_.run()->sharedExperiment(), width]() -> Result {
        try {
            QElapsedTimer clock;
            clock.start();
            auto set = std::make_shared<const SetDerivation>(experiment->working(), width);
            return {experiment, std::move(set), {}, clock.elapsed()};
        } catch (const std::exception& error) {
            return {experiment, nullptr, diagnosticOf(error).message};
        }
    }));
}

void EquationsPane::showResult() {
    using enum DerivationSection::Part;
    auto* document = new RichDocument(font(), palette().color(QPalette::Text));
    DerivationLook look{{Result, Working, Detail}, 3, true, true};
    if (result_.set && !result_.set->derivation.marks.empty() && illustrate)
        look.figure = illustrate(result_.experiment, result_.set->derivation.marks);
    look.afterLead = [&] { addAnswers(*document); };
    if (result_.set)
        addDerivation(*document, *result_.set, look);
    else
        document->addParagraph(result_.problem);
    if (!result_.set)
        addAnswers(*document);
    view_->showDocument(document);
    sections_->clear();
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0)
            sections_->addItem(block.text(), block.blockNumber());
    if (wantsAnswers_)
        showAnswers();
}

void EquationsPane::showAnswers() {
    const int section = answers_.sheets.empty() ? -1 : sections_->findText(answers_.sheets[0].title);
    wantsAnswers_ = !hasAnswers() || !hasWanted();
    if (section >= 0)
        emit sections_->activated(section);
}

void EquationsPane::addAnswers(RichDocument& document) const {
    if (!answers_.set || !result_.experiment->subject().sharesWorking(*result_.experiment, *answers_.experiment))
        return;
    DerivationLook look{{DerivationSection::Part::Answer}};
    look.afterHeading = [this](RichDocument& own, std::size_t index) {
        if (std::ranges::none_of(answers_.sheets[index].lines, &answers::Line::isAnswer))
            return;
        own.addParagraph({});
        own.addLink(tr("Try a limit…"), QString("try:%1").arg(index));
        own.addLink(tr("Copy…"), QString("copy:%1").arg(index));
    };
    addDerivation(document, *answers_.set, look);
}

void EquationsPane::follow(const QUrl& link) {
    if (link.scheme() == "plot")
        return plot(link);
    if (link.path().toInt() >= std::ssize(answers_.sheets))
        return;
    const answers::Sheet sheet = answers_.sheets[link.path().toInt()];
    if (link.scheme() == "try") {
        const auto first = std::ranges::find(sheet.lines, answers::Line::Kind::Answer, &answers::Line::kind);
        const QString name = first != sheet.lines.end() ? first->name : QString();
        emit trialRequested(sheet.title == answers::titleOf(answers::Topic::Motion) ? name + "(t)" : name);
        return;
    }
    QMenu menu(this);
    addCopyingOfAnswers(menu, [&] { return std::vector{sheet}; });
    menu.exec(QCursor::pos());
}

void EquationsPane::plot(const QUrl& link) {
    if (!result_.set || !session_.isEditable())
        return;
    const QStringList indices = link.path().split('/');
    const DerivationStep& step = result_.set->derivation.sections[indices[0].toInt()].steps[indices[1].toInt()];
    const Experiment& experiment = session_.run()->experiment();
    session_.document().edit(tr("Add a chart"), [&](const QString& text) {
        const Chart chart{.name = tr("Conserved: %1").arg(displayed(toPlain(step.math.children[0]))),
                          .x = parseFormula("t"),
                          .y = {parseFormula(step.plot)}};
        return withChart(text, experiment, static_cast<int>(experiment.charts.size()), chart);
    });
}

void EquationsPane::addCopyActions(QMenu& menu) {
    menu.addAction(tr("Equations of Motion as &Text"), this, [this] { copy(false, toPlain); });
    menu.addAction(tr("Equations of Motion as &LaTeX"), this, [this] { copy(false, toLatex); })
        ->setObjectName("copyLatex");
    menu.addAction(tr("Whole Derivation as Text"), this, [this] { copy(true, toPlain); });
    menu.addAction(tr("Whole Derivation as LaTeX"), this, [this] { copy(true, toLatex); });
    menu.addSeparator();
    addCopyingOfAnswers(menu, [this] {
        std::vector<answers::Sheet> sheets;
        if (const auto experiment = session_.run() ? session_.run()->sharedExperiment() : nullptr)
            reportingFaults(this, [&] {
                runInBackground(this, tr("Deriving the equations…"),
                                [&](const Progress&) { sheets = answers::sheetsOf(*experiment); });
            });
        return sheets;
    });
}

void EquationsPane::copy(bool wholeDerivation, QString (*convert)(const Math&)) {
    if (!session_.run())
        return;
    const auto experiment = session_.run()->sharedExperiment();
    QString text;
    const bool isDone = reportingFaults(this, [&] {
        runInBackground(this, tr("Deriving the equations…"), [&](const Progress&) {
            text =
                wholeDerivation ? wholeText(experiment->working(), convert) : asLines(experiment->equations(), convert);
        });
    });
    if (isDone)
        QApplication::clipboard()->setText(text);
}

/// Behind another tab it counts as visible, and gets no event but a painting when it comes to the front.
bool EquationsPane::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Paint && !later_.isActive() && !settled_.isActive() && !watcher_.isRunning() &&
        !answering_.isRunning() && (!hasWanted() || !hasAnswers()))
        later_.start(0);
    return false;
}

void EquationsPane::resizeEvent(QResizeEvent* /*event*/) {
    later_.start(80);
}

void EquationsPane::changeEvent(QEvent* event) {
    if (changesLook(*event) && shown_)
        showResult();
}

} // namespace llab
