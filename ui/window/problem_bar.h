#pragma once

#include "ui/model/session.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace llab {

/// A strip above the scene that says what is wrong, and where. It hides while all is well.
class ProblemBar : public QFrame {
    Q_OBJECT

public:
    explicit ProblemBar(Session& session, QWidget* parent = nullptr);

signals:
    void placeRequested(const llab::Place& place);

private:
    void showProblems(const std::vector<Diagnostic>& problems);

    Session& session_;
    QLabel* text_;
    QPushButton* show_;
    Place place_;
};

} // namespace llab
