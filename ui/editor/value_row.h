#pragma once

#include "ui/model/document.h"
#include "ui/model/editable_value.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSlider;

namespace llab {

class SymbolLabel;

/// One value: its meaning, symbol, field and unit, above a slider between its ends.
class ValueRow : public QWidget {
    Q_OBJECT

public:
    ValueRow(Document& document, const QString& name, QWidget* parent);

    void setValue(const EditableValue& value);

private:
    void slideTo(int position);
    void commitField();
    void chooseRange(bool isAfresh);
    void showEnds();
    void setProblem(const QString& message);

    Document& document_;
    SymbolLabel* label_;
    QSlider* slider_;
    QLineEdit* field_;
    QLabel* unit_;
    QLabel* lowEnd_;
    QLabel* highEnd_;
    QLabel* problem_;
    EditableValue value_;
    double low_ = 0;
    double high_ = -1;
    Document::Gesture gesture_ = Document::Gesture::None;
};

/// Keeps the wheel from changing a control that the list merely scrolls past.
void ignoreWheelUntilFocused(QWidget& control);

} // namespace llab
