#include "ui/editor/value_row.h"

#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/typed.h"
#include "ui/editor/symbol_label.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"
#include "ui/model/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSlider>

#include <cmath>

namespace llab {
namespace {

constexpr int sliderSteps = 1000;

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool passesOn = event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus();
        if (passesOn)
            event->ignore();
        return passesOn;
    }
};

QLabel* plainLabel() {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    return label;
}

} // namespace

void ignoreWheelUntilFocused(QWidget& control) {
    control.setFocusPolicy(Qt::StrongFocus);
    control.installEventFilter(new WheelGuard(&control));
}

ValueRow::ValueRow(Document& document, const QString& name, QWidget* parent)
    : QWidget(parent), document_(document), label_(new SymbolLabel), slider_(new QSlider(Qt::Horizontal)),
      field_(new QLineEdit), unit_(plainLabel()), lowEnd_(plainLabel()), highEnd_(plainLabel()),
      problem_(plainLabel()) {
    auto* upper = new QHBoxLayout;
    upper->setSpacing(4);
    upper->addWidget(label_, 1);
    upper->addWidget(field_);
    upper->addWidget(unit_);
    auto* lower = new QHBoxLayout;
    lower->setSpacing(2);
    lower->addWidget(lowEnd_);
    lower->addWidget(slider_, 1);
    lower->addWidget(highEnd_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(upper);
    layout->addLayout(lower);
    layout->addWidget(problem_);

    QFont small = font();
    small.setPointSizeF(0.85 * small.pointSizeF());
    for (QLabel* end : {lowEnd_, highEnd_}) {
        end->setFont(small);
        end->setForegroundRole(QPalette::PlaceholderText);
        end->setMinimumWidth(end->fontMetrics().horizontalAdvance("−180°"));
    }
    lowEnd_->setObjectName("low " + name);
    highEnd_->setObjectName("high " + name);
    unit_->setObjectName("unit " + name);
    lowEnd_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    unit_->setMinimumWidth(fontMetrics().horizontalAdvance("rad/s"));
    field_->setFixedSize(fontMetrics().horizontalAdvance("-88.8 deg") + 12, fontMetrics().height() + 6);
    slider_->setObjectName("slider " + name);
    slider_->setRange(0, sliderSteps);
    slider_->setSingleStep(sliderSteps / 100);
    slider_->setPageStep(sliderSteps / 10);
    slider_->setMinimumWidth(50);
    ignoreWheelUntilFocused(*slider_);
    field_->setObjectName("field " + name);

    problem_->setWordWrap(true);
    setTextColor(*problem_, Theme::of(*problem_).alarm(Severity::Error));
    problem_->hide();

    connect(slider_, &QSlider::sliderPressed, this, [this] { gesture_ = document_.newGesture(); });
    connect(slider_, &QSlider::valueChanged, this, &ValueRow::slideTo);
    connect(field_, &QLineEdit::editingFinished, this, &ValueRow::commitField);
}

void ValueRow::chooseRange(bool isAfresh) {
    const double value = value_.value;
    if (isAfresh || !(value >= low_ && value <= high_)) // a range of our own choosing stays until the value leaves it
        std::tie(low_, high_) = value_.likelyRange();
    low_ = std::min(value_.min.value_or(value_.isCount ? std::ceil(low_) : low_), value);
    high_ = std::max(value_.max.value_or(high_), value);
}

void ValueRow::setValue(const EditableValue& value) {
    const bool formulaChanged = value.formula.text != value_.formula.text;
    value_ = value;
    const QString unit = displayedUnit(value.unit);
    const QString words = value.isSymbol ? localised(value.about) : value.label;
    const bool isSaid = value.label.size() > 2 && words.split(' ').contains(value.label); // as in "torque on the box"
    label_->setContent(words, value.isSymbol && !isSaid ? value.label : QString());
    unit_->setText(isInDegrees(value.formula) ? QString(unit).remove("rad") : unit.left(10));
    const bool isPlainNumber = value.formula.text.toDouble() == value.value;
    const QString exact =
        std::isnan(value.value)
            ? displayed(value.formula.text).toHtmlEscaped()
            : (isPlainNumber ? "" : displayed(value.formula.text).toHtmlEscaped() + " = ") + brief(value.value, 9);
    const QString tip =
        QString("<qt>%1 = %2 %3<br>%4")
            .arg(value.label.toHtmlEscaped(), exact, unit.toHtmlEscaped(), localised(value.about).toHtmlEscaped());
    for (QWidget* widget : std::initializer_list<QWidget*>{label_, slider_, field_}) {
        if (widget->toolTip() == tip && widget->accessibleName() == value.name)
            continue;
        widget->setToolTip(tip);
        widget->setAccessibleName(value.name);
        widget->setAccessibleDescription(localised(value.about));
    }
    if (formulaChanged || !field_->isModified()) {
        if (field_->text() != value.formula.text || field_->isModified()) // or each row would be painted again
            field_->setText(value.formula.text);
        if (field_->cursorPosition() != 0)
            field_->setCursorPosition(0);
        const int usual = fontMetrics().horizontalAdvance("-88.8 deg") + 12;
        if (!slider_->isSliderDown())
            field_->setFixedWidth(
                std::clamp(fontMetrics().horizontalAdvance(value.formula.text) + 12, usual, usual * 8 / 5));
        setProblem({});
    }
    for (QWidget* part : std::initializer_list<QWidget*>{lowEnd_, slider_, highEnd_})
        if (part->isHidden() != std::isnan(value.value))
            part->setVisible(!std::isnan(value.value));
    if (slider_->isSliderDown() || std::isnan(value.value))
        return;
    // A form passes through other values as it is typed in: "30" on the way to "30 deg".
    const QWidget* focused = slider_->window()->focusWidget();
    chooseRange(formulaChanged && focused != slider_ && focused != field_);
    showEnds();
    const double share =
        value.isLog ? std::log(value.value / low_) / std::log(high_ / low_) : (value.value - low_) / (high_ - low_);
    const QSignalBlocker quiet(slider_);
    slider_->setValue(std::isfinite(share) ? qRound(share * sliderSteps) : 0);
}

void ValueRow::showEnds() {
    for (const auto& [label, end] : {std::pair{lowEnd_, low_}, {highEnd_, high_}})
        label->setText(writtenLike(value_.formula, end, 3).replace(" deg", "°").replace('-', u'−'));
}

void ValueRow::slideTo(int position) {
    const double share = static_cast<double>(position) / sliderSteps;
    double number = low_ * std::pow(high_ / low_, share);
    if (!value_.isLog && high_ > low_) {
        const double grain =
            std::pow(10, std::floor(std::log10((high_ - low_) / 100))); // so that round numbers can be hit
        number = std::clamp(std::round((low_ + share * (high_ - low_)) / grain) * grain, low_, high_);
    }
    number = value_.isCount ? std::round(number) : number;
    if (!std::isfinite(number) || (value_.isCount && number == value_.value))
        return;
    const bool isDegrees = isInDegrees(value_.formula);
    const QString formula =
        writtenLike(value_.formula, number, value_.isLog || isDegrees ? 3 - static_cast<int>(value_.isLog) : 12);
    field_->setText(formula);
    document_.edit(
        tr("Change %1").arg(value_.label),
        [&](const QString& text) { return value_.write(text, formulaLiteral(formula)); },
        slider_->isSliderDown() ? gesture_ : Document::Gesture::None);
}

void ValueRow::commitField() {
    if (!field_->isModified())
        return;
    try {
        QString formula = formulaFromField(field_->text());
        if (isInDegrees(value_.formula) && formula.toDouble() != 0) // as the slider's ends are
            formula += " deg";
        field_->setText(formula);
        setProblem({});
        document_.edit(tr("Change %1").arg(value_.label),
                       [&](const QString& text) { return value_.write(text, formulaLiteral(formula)); });
    } catch (const Fault& fault) {
        setProblem(fault.diagnostic().message);
    }
}

void ValueRow::setProblem(const QString& message) {
    problem_->setText(message);
    problem_->setVisible(!message.isEmpty());
}

} // namespace llab
