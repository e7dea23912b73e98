#pragma once

#include "core/measure/fit.h"
#include "ui/model/editable_value.h"
#include "ui/model/session.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace llab {

/// Fits the ticked parameters and starts to the project's measurements, and applies them.
class FitDialog : public QDialog {
    Q_OBJECT

public:
    FitDialog(Session& session, QWidget* parent);

    void accept() override;

private:
    std::vector<Named> ticked() const;
    void forget();
    void fit();
    void showFit(const Fit& fit);

    Session& session_;
    std::shared_ptr<const Experiment> experiment_;
    std::vector<EditableValue> values_;
    std::optional<Fit> fit_;
    QTreeWidget* list_;
    QLabel* residual_;
    QLabel* message_;
    QPushButton* start_ = nullptr;
    QPushButton* apply_ = nullptr;
};

} // namespace llab
