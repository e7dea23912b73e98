#pragma once

#include "ui/model/document.h"
#include "ui/model/editable_value.h"

class QGridLayout;
class QLabel;
class QLineEdit;
class QSlider;

namespace llab {

/// A label, a slider and a field for one value, as a row of a grid.
class ValueRow : public QObject {
    Q_OBJECT

public:
    ValueRow(Document& document, QGridLayout& grid, const QString& name);

    void show(const EditableValue& value);

private:
    void slideTo(int position);
    void commitField();
    void chooseRange(bool isAfresh);
    void setProblem(const QString& message);

    Document& document_;
    QLabel* label_;
    QSlider* slider_;
    QLineEdit* field_;
    QLabel* unit_;
    QLabel* problem_;
    EditableValue value_;
    double low_ = 0;
    double high_ = -1;
    Document::Gesture gesture_ = Document::Gesture::None;
};

/// Keeps the wheel from changing a control that the list merely scrolls past.
void ignoreWheelUntilFocused(QWidget& control);

} // namespace llab
