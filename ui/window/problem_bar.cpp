#include "ui/window/problem_bar.h"

#include "core/editing/outline.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace llab {

namespace {

/// It names the thing as the forms do. Only where they have no name for it does it give the line.
QString sentenceOf(const Diagnostic& problem, const QString& text) {
    QString thing;
    try {
        thing = thingAt(outlineOf(text), problem.place);
    } catch (const Fault&) { // the text is no TOML, and so has no things
    }
    if (thing.isEmpty() && problem.place.line > 0)
        thing = ProblemBar::tr("Line %1").arg(problem.place.line);
    const bool isNamed = thing.contains(' ') && problem.message.contains(thing + ' ', Qt::CaseInsensitive);
    return thing.isEmpty() || isNamed ? problem.message : thing + ": " + problem.message;
}

} // namespace

ProblemBar::ProblemBar(Session& session, QWidget* parent)
    : QFrame(parent), session_(session), text_(new QLabel), show_(new QPushButton(tr("Show"))) {
    text_->setObjectName("problem");
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setMinimumWidth(100);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 4, 4, 4);
    layout->addWidget(text_, 1);
    layout->addWidget(show_);
    setAutoFillBackground(true);
    hide();
    connect(show_, &QPushButton::clicked, this, [this] { emit placeRequested(place_); });
    connect(&session, &Session::statusChanged, this, [this] { showProblems(session_.problems()); });
    connect(&session.document(), &Document::editRefused, this,
            [this](const Diagnostic& diagnostic) { showProblems({diagnostic}); });
}

void ProblemBar::showProblems(const std::vector<Diagnostic>& problems) {
    setVisible(!problems.empty());
    if (problems.empty())
        return;
    QStringList lines;
    for (const Diagnostic& problem : std::span(problems).first(std::min<std::size_t>(problems.size(), 3)))
        lines << sentenceOf(problem, session_.document().text()).left(500);
    if (problems.size() > 3)
        lines << tr("And %1 more, marked in the Model and Text panes.").arg(problems.size() - 3);
    if (session_.isStale())
        lines << tr("The last good model is still shown.");
    text_->setText(lines.join('\n'));
    place_ = problems[0].place;
    show_->setVisible(place_.line > 0);
    QPalette colors = palette();
    colors.setColor(QPalette::Window, problems[0].severity == Severity::Error ? QColor(0xFDE3E1) : QColor(0xFFF3CD));
    colors.setColor(QPalette::WindowText, QColor(0x22272E));
    setPalette(colors);
}

} // namespace llab
