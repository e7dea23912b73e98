#pragma once

#include "ui/model/theme.h"

#include <QChartView>

class QAbstractBarSeries;
class QValueAxis;

namespace llab {

/// Horizontal bars in the program's look.
class Bars : public QChartView {
public:
    explicit Bars(QWidget* parent = nullptr);

    /// Replaces what it shows, and returns the axis of the values. The first category is at the bottom.
    QValueAxis* show(QAbstractBarSeries* series, const QStringList& categories, const Theme& theme);
    /// Paints it at any size, from (0, 0).
    void paintTo(QPainter& painter, QSize size);
};

} // namespace llab
