#pragma once

#include "core/experiment/experiment.h"

#include <QDialog>

class QComboBox;
class QLabel;

namespace llab {

class FormulaField;

/// Where a student learns whether an acceleration derived by hand is right.
class AnswerDialog : public QDialog {
    Q_OBJECT

public:
    AnswerDialog(std::shared_ptr<const Experiment> experiment, const QStringList& names, QWidget* parent);

private:
    void check();

    std::shared_ptr<const Experiment> experiment_;
    QComboBox* coordinate_;
    FormulaField* answer_;
    QLabel* verdict_;
};

} // namespace llab
