#include "ui/export/page_preview.h"

#include <QPainter>
#include <QScrollBar>

namespace llab {
namespace {

constexpr int gap = 10;

} // namespace

PagePreview::PagePreview() {
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(30);
    setMinimumWidth(380);
}

void PagePreview::setReport(std::unique_ptr<Report> report) {
    report_ = std::move(report);
    layOut();
}

void PagePreview::setMessage(const QString& message) {
    message_ = message;
    setAccessibleDescription(message);
    setReport(nullptr);
}

QSize PagePreview::pageSize() const {
    return report_->paper().scaled(std::max(viewport()->width() - 2 * gap, 1), QWIDGETSIZE_MAX, Qt::KeepAspectRatio);
}

void PagePreview::layOut() {
    pages_.clear();
    if (report_) {
        verticalScrollBar()->setRange(0,
                                      report_->pageCount() * (pageSize().height() + gap) + gap - viewport()->height());
        verticalScrollBar()->setPageStep(viewport()->height());
    }
    viewport()->update();
}

void PagePreview::scrollToSection(int index) {
    if (const std::optional<double> place = report_ ? report_->placeOfSection(index) : std::nullopt)
        verticalScrollBar()->setValue(qRound(*place * (pageSize().height() + gap)) - viewport()->height() / 5);
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().color(report_ ? QPalette::Mid : QPalette::Base));
    if (!report_) {
        painter.drawText(viewport()->rect().adjusted(gap, 0, -gap, 0), int{Qt::AlignCenter} | int{Qt::TextWordWrap},
                         message_);
        return;
    }
    const int pitch = pageSize().height() + gap;
    const int top = verticalScrollBar()->value();
    for (int page = top / pitch; page < report_->pageCount() && page * pitch < top + viewport()->height(); ++page) {
        QImage& image = pages_[page];
        if (image.isNull()) {
            image = QImage(pageSize() * devicePixelRatioF(), QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter onPage(&image);
            const double scale = static_cast<double>(image.width()) / report_->paper().width();
            onPage.scale(scale, scale);
            report_->paintPage(onPage, page);
        }
        painter.drawImage(QRect(QPoint(gap, gap + page * pitch - top), pageSize()), image);
    }
}

} // namespace llab
