#pragma once

#include "ui/model/session.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace llab {

class TextPane;

/// The project's text, with a bar for finding and the message of the line at fault.
class TextTab : public QWidget {
    Q_OBJECT

public:
    explicit TextTab(Session& session, QWidget* parent = nullptr);

    TextPane& editor() { return *editor_; }
    void startFinding();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void find(bool backwards, bool mayStay);
    void showProblem();

    Session& session_;
    TextPane* editor_;
    QWidget* findBar_;
    QLineEdit* sought_;
    QLabel* found_;
    QLabel* message_;
};

} // namespace llab
