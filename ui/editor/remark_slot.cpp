#include "ui/editor/remark_slot.h"

#include "ui/model/edits.h"
#include "ui/model/theme.h"
#include "ui/typeset/typesetter.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace llab {

/// A formula as a textbook sets it, made smaller where it would not fit.
class FormulaPreview : public QWidget {
public:
    void setMath(const Math& math) {
        math_ = math;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr double leading = 0.15;
        const bool isLow = height() < 2 * fontMetrics().height();
        double em = 1.25 * QFontInfo(font()).pixelSize();
        MathBox block = typesetter_.set(math_, isLow ? Typesetter::Style::Inline : Typesetter::Style::Display);
        if (!isLow && 0.7 * block.width * em > width()) {
            block = {};
            for (const MathBox& line : typesetter_.setLines(math_, (width() - 8) / (0.7 * em)))
                block.place(line, {0, block.descent + leading + line.ascent});
        }
        const QRectF inked = block.ink.boundingRect();
        em = std::min({em, (width() - 8) / inked.width(), (height() - 2) / inked.height()});
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(4, height() / 2.0);
        painter.scale(em, em);
        painter.fillPath(block.ink.translated(-inked.left(), -inked.center().y()), palette().windowText());
    }

private:
    Typesetter typesetter_;
    Math math_;
};

QLabel* makeMessageLabel() {
    auto* label = new QLabel;
    label->setObjectName("message");
    label->setWordWrap(true);
    label->setTextFormat(Qt::PlainText);
    label->setMinimumWidth(100);
    label->hide();
    return label;
}

void showMessage(QLabel& label, const std::optional<Diagnostic>& problem) {
    label.setText(problem ? problem->message : QString());
    label.setVisible(problem.has_value());
    if (problem)
        setTextColor(label, Theme::of(label).alarm(problem->severity));
}

RemarkSlot::RemarkSlot(Height height, const QString& help)
    : help_(new QLabel(help)), preview_(new FormulaPreview), message_(makeMessageLabel()), fixes_(new QHBoxLayout) {
    setFixedHeight(height == Height::Tall ? 3 * fontMetrics().height() : fontMetrics().height() + 5);
    help_->setTextFormat(Qt::PlainText);
    help_->setForegroundRole(QPalette::PlaceholderText);
    help_->setToolTip(help.isEmpty() ? help : "<qt>" + help.toHtmlEscaped());
    preview_->setObjectName("preview");
    preview_->hide();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(3, 0, 0, 0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setSpacing(4);
    for (QLabel* label : {help_, message_}) {
        label->setWordWrap(true); // where only one line shows, it then ends with a whole word
        label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        if (height != Height::Tall)
            label->setFixedHeight(fontMetrics().height());
        layout->addWidget(label, 1, height == Height::Tall ? Qt::Alignment() : Qt::AlignTop);
    }
    layout->addWidget(preview_, 1);
    layout->addLayout(fixes_);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void RemarkSlot::setRemark(const std::optional<Diagnostic>& problem, const std::optional<Math>& preview) {
    showMessage(*message_, problem);
    message_->setToolTip("<qt>" + message_->text().toHtmlEscaped());
    problem_ = problem;
    if (preview)
        preview_->setMath(*preview);
    preview_->setVisible(preview && !problem);
    help_->setVisible(!preview && !problem);
    if (hidesWhileQuiet_)
        setVisible(problem.has_value());
}

void RemarkSlot::changeEvent(QEvent* event) {
    if (changesLook(*event))
        showMessage(*message_, problem_);
}

void RemarkSlot::hideWhileQuiet() {
    hidesWhileQuiet_ = true;
    setVisible(!message_->text().isEmpty());
}

void RemarkSlot::addFix(const char* name, const QString& label, const std::function<void()>& fix) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(asMenuText(label));
    connect(button, &QToolButton::clicked, this, fix);
    fixes_->addWidget(button, 0, Qt::AlignTop);
}

void RemarkSlot::clearFixes() {
    while (const QLayoutItem* item = fixes_->takeAt(0)) {
        item->widget()->setObjectName({});
        item->widget()->hide();
        item->widget()->deleteLater(); // it may be the one that was clicked
        delete item;
    }
}

bool RemarkSlot::hasFixes() const {
    return fixes_->count() > 0;
}

} // namespace llab
