#pragma once

#include "core/analysis/goal.h"
#include "ui/model/editable_value.h"
#include "ui/model/session.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace llab {

class Plot;

/// Finds the values of a parameter or start that meet a goal, and applies one.
class SolveDialog : public QDialog {
    Q_OBJECT

public:
    SolveDialog(Session& session, QWidget* parent);

    void accept() override;

private:
    void suggestRange();
    void suggestGoal();
    void forget();
    /// Throws a `Fault`.
    Goal goal() const;
    void solve();
    void showSearch(const Goal& goal);
    void savePlot();

    Session& session_;
    std::shared_ptr<const Experiment> experiment_;
    std::vector<EditableValue> values_;
    GoalSearch search_;
    QComboBox* free_;
    QLineEdit* from_;
    QLineEdit* to_;
    QComboBox* kind_;
    QComboBox* formula_;
    QListWidget* solutions_;
    QLabel* remarks_;
    Plot* plot_;
    QPushButton* apply_ = nullptr;
    QPushButton* save_ = nullptr;
};

} // namespace llab
