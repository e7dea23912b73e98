#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QPushButton;

namespace llab {

/// Stands in a pane that has nothing to show, says what it is for, and has the buttons that fill it.
class EmptyNote : public QWidget {
public:
    explicit EmptyNote(const QString& text);

    QPushButton* addButton(const QString& label, const std::function<void()>& act);
    /// Lays it over the whole of a widget that has no layout. It starts hidden.
    void cover(QWidget& covered);

private:
    QHBoxLayout* buttons_;
};

} // namespace llab
