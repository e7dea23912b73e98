#include "ui/charts/bars.h"

#include <QAbstractBarSeries>
#include <QBarCategoryAxis>
#include <QGraphicsLayout>
#include <QValueAxis>

namespace llab {

Bars::Bars(QWidget* parent) : QChartView(parent) {
    setFrameShape(QFrame::NoFrame);
    setMinimumHeight(90);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({4, 2, 4, 0});
    chart()->setBackgroundRoundness(0);
    chart()->legend()->setAlignment(Qt::AlignRight);
    chart()->legend()->setReverseMarkers(true); // the bars of a group go upwards
}

QValueAxis* Bars::show(QAbstractBarSeries* series, const QStringList& categories, const Theme& theme) {
    chart()->removeAllSeries();
    qDeleteAll(chart()->axes());
    series->setBarWidth(0.75);
    auto* names = new QBarCategoryAxis;
    for (const QString& category : categories)
        names->append(category.toHtmlEscaped());
    names->setGridLineVisible(false);
    auto* values = new QValueAxis;
    values->setLabelFormat("%.4g");
    values->setGridLineColor(mixed(theme.ink, theme.paper, 0.88));
    chart()->addSeries(series);
    for (const auto& [axis, side] :
         {std::pair<QAbstractAxis*, Qt::Alignment>{names, Qt::AlignLeft}, {values, Qt::AlignBottom}}) {
        chart()->addAxis(axis, side);
        series->attachAxis(axis);
        axis->setLabelsColor(theme.ink);
        axis->setTitleBrush(theme.ink);
        axis->setTitleFont(axis->labelsFont());
        axis->setTruncateLabels(false);
    }
    chart()->setBackgroundBrush(theme.paper);
    chart()->legend()->setLabelColor(theme.ink);
    chart()->legend()->setVisible(false);
    return values;
}

void Bars::paintTo(QPainter& painter, QSize size) {
    chart()->setMargins({12, 12, 24, 8});
    for (int pass = 0; pass < 2; ++pass) { // the axes' sizes are known after the first
        chart()->resize(size);
        chart()->layout()->invalidate();
        chart()->layout()->activate();
    }
    scene()->render(&painter, QRectF({}, size), QRectF({}, size));
}

} // namespace llab
