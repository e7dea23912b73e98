#pragma once

#include "core/project/edit.h"
#include "ui/export/page_preview.h"
#include "ui/export/section_editor.h"
#include "ui/model/session.h"

#include <QDialog>

class QLabel;

namespace llab {

/// Where the student writes the report and picks its figures. What they type goes into the project as they type it.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    ReportDialog(Session& session, ViewSettings views, QWidget* parent);

private:
    QWidget* makeTitleForm();
    QWidget* makeExhibitForm();
    void change(const Document::Change& change);
    void set(const KeyPath& path, const QString& literal);
    void rebuild();

    void save(ExportFormat format);

    Session& session_;
    ViewSettings views_;
    ReportSettings settings_;
    Document::Gesture gesture_;
    QFuture<Report::Working> working_;
    PagePreview* preview_;
    SectionEditor* sections_;
    QLabel* saved_;
    QTimer later_;
};

} // namespace llab
