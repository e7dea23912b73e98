#pragma once

#include "core/classroom/grading.h"

#include <QDialog>
#include <QTimer>

class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTableWidget;

namespace llab {

/// With progress. Nothing if it fails, which it says, or is cancelled.
std::optional<Gradebook> gradeInBackground(const QString& projectPath, const QString& handIns, QWidget* parent);

/// The class's marks, each of which can be changed. Changes go into the record at once. It deletes itself when it
/// closes.
class GradeDialog : public QDialog {
    Q_OBJECT

public:
    GradeDialog(QString projectPath, Gradebook book, QWidget* parent);

signals:
    void viewRequested(const QString& text, const QString& name);

private:
    QWidget* makeDetails();
    void showRow(int index);
    void showDetails();
    /// Of the current cell, or the nearest to it.
    int question() const;
    void takeRuling();
    void saveRulings();
    void openHandIn();
    void saveTable();
    void saveFeedback();

    QString projectPath_;
    Gradebook book_;
    QTableWidget* table_;
    QLabel* heading_;
    QPlainTextEdit* answer_;
    QDoubleSpinBox* points_;
    QLineEdit* comment_;
    QPlainTextEdit* slips_;
    QPushButton* open_ = nullptr;
    QTimer saveSoon_;
    bool isUnsaved_ = false;
};

} // namespace llab
