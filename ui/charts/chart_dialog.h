#pragma once

#include "core/experiment/experiment.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace llab {

/// Asks what a chart should show, and accepts only formulas that the experiment can evaluate.
class ChartDialog : public QDialog {
    Q_OBJECT

public:
    ChartDialog(std::shared_ptr<const Experiment> experiment, const Chart& chart, QWidget* parent);

    const Chart& chart() const { return chart_; }
    void accept() override;

private:
    std::shared_ptr<const Experiment> experiment_;
    Chart chart_;
    QLineEdit* name_;
    QComboBox* x_;
    QPlainTextEdit* y_;
    QLineEdit* unit_;
    std::vector<std::pair<QCheckBox*, bool Chart::*>> flags_;
    QLineEdit* repeat_;
    QComboBox* show_;
    QLabel* problem_;
};

} // namespace llab
