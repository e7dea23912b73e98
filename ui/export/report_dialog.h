#pragma once

#include "ui/export/report.h"
#include "ui/model/session.h"

#include <QDialog>

class QLabel;
class QSpinBox;

namespace llab {

/// Where the student writes the report and picks its figures. What they type goes into the project as they type it.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(Session& session, ViewSettings views, QWidget* parent);

private:
    QWidget* makeForm();
    void change(const QString& key, const QString& literal);
    void rebuild();
    void showPage();
    void save(ExportFormat format);

    Session& session_;
    ViewSettings views_;
    ReportSettings settings_;
    Document::Gesture gesture_;
    QFuture<Report::Working> working_;
    std::optional<Report> report_;
    QLabel* preview_;
    QSpinBox* page_;
    QTimer later_;
};

} // namespace llab
