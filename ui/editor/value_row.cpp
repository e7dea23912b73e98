#include "ui/editor/value_row.h"

#include "core/formula/names.h"
#include "core/formula/parser.h"
#include "core/formula/typed.h"
#include "ui/model/edits.h"
#include "ui/model/language.h"
#include "ui/model/theme.h"

#include <QEvent>
#include <QGridLayout>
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

ValueRow::ValueRow(Document& document, QGridLayout& grid, const QString& name)
    : QObject(&grid), document_(document), label_(plainLabel()), slider_(new QSlider(Qt::Horizontal)),
      field_(new QLineEdit), unit_(plainLabel()), problem_(plainLabel()) {
    const int row = grid.rowCount();
    grid.addWidget(label_, row, 0);
    grid.addWidget(slider_, row, 1);
    grid.addWidget(field_, row, 2);
    grid.addWidget(unit_, row, 3);
    grid.addWidget(problem_, row + 1, 0, 1, 4);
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
    low_ = std::min(value_.min.value_or(low_), value);
    high_ = std::max(value_.max.value_or(high_), value);
}

void ValueRow::show(const EditableValue& value) {
    const bool formulaChanged = value.formula.text != value_.formula.text;
    value_ = value;
    const QString unit = displayedUnit(value.unit);
    label_->setText(value.label);
    field_->setFixedWidth(
        field_->fontMetrics().horizontalAdvance(Theme::of(*field_).emphasis > 1 ? "-88.8 deg" : "2/3 sqrt(g/L)") + 10);
    label_->setMaximumWidth(9 * label_->fontMetrics().height());
    // The field may be too narrow to show that its number is in degrees.
    unit_->setText(writtenLike(value.formula, 1, 1).endsWith("deg") ? QString(unit).replace("rad", "°")
                                                                    : unit.left(10));
    const QString tip = QString("<qt>%1 = %2 %3<br>%4")
                            .arg(value.label.toHtmlEscaped(), brief(value.value, 9), unit.toHtmlEscaped(),
                                 localised(value.about).toHtmlEscaped());
    for (QWidget* widget : std::initializer_list<QWidget*>{label_, slider_, field_}) {
        widget->setToolTip(tip);
        widget->setAccessibleName(value.name);
        widget->setAccessibleDescription(localised(value.about));
    }
    if (formulaChanged || !field_->isModified()) {
        field_->setText(value.formula.text);
        field_->setCursorPosition(0);
        setProblem({});
    }
    if (slider_->isSliderDown())
        return;
    // A form passes through other values as it is typed in: "30" on the way to "30 deg".
    const QWidget* focused = slider_->window()->focusWidget();
    chooseRange(formulaChanged && focused != slider_ && focused != field_);
    const double share =
        value.isLog ? std::log(value.value / low_) / std::log(high_ / low_) : (value.value - low_) / (high_ - low_);
    const QSignalBlocker quiet(slider_);
    slider_->setValue(std::isfinite(share) ? qRound(share * sliderSteps) : 0);
}

void ValueRow::slideTo(int position) {
    const double share = static_cast<double>(position) / sliderSteps;
    double number = low_ * std::pow(high_ / low_, share);
    if (!value_.isLog && high_ > low_) {
        const double grain =
            std::pow(10, std::floor(std::log10((high_ - low_) / 100))); // so that round numbers can be hit
        number = std::clamp(std::round((low_ + share * (high_ - low_)) / grain) * grain, low_, high_);
    }
    if (!std::isfinite(number))
        return;
    const bool isDegrees = writtenLike(value_.formula, number, 3).endsWith("deg");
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
        const QString formula = formulaFromField(field_->text());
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
