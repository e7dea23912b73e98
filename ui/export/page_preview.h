#pragma once

#include "ui/export/report.h"

#include <QAbstractScrollArea>

namespace llab {

/// A report's pages, one under another, as wide as there is room.
class PagePreview : public QAbstractScrollArea {
public:
    PagePreview();

    void setReport(std::unique_ptr<Report> report);
    /// In place of the pages.
    void setMessage(const QString& message);
    void scrollToSection(int index);
    const Report* report() const { return report_.get(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QSize pageSize() const;
    void layOut();

    std::unique_ptr<Report> report_;
    std::map<int, QImage> pages_; ///< those that have been seen
    QString message_;
};

} // namespace llab
