#pragma once

#include "ui/export/report_outline.h"
#include "ui/model/document.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace llab {

/// The list of a report's sections, and the words of the one that is chosen.
class SectionEditor : public QWidget {
    Q_OBJECT

public:
    /// It changes `settings`, which must outlive it.
    SectionEditor(ReportSettings& settings, const std::shared_ptr<const Experiment>& experiment);

    int current() const;

signals:
    void changed(const llab::Document::Change& change);
    void chosen(int index);
    void referred(const QString& exhibit);

private:
    QLayout* makeButtons();
    void fillList(int current);
    void showCurrent();
    void takeText();
    void storeOne(int index);
    void storeAll(int current);

    ReportSettings& settings_;
    std::shared_ptr<const Experiment> experiment_;
    std::vector<ReportSection> sections_;
    QListWidget* list_;
    QLineEdit* title_;
    QCheckBox* appendix_;
    QPlainTextEdit* text_;
    QPushButton* remove_ = nullptr;
};

} // namespace llab
