#pragma once

#include "ui/charts/chart_plot.h"
#include "ui/model/session.h"

#include <QDockWidget>
#include <QElapsedTimer>

class QMenu;
class QToolButton;

namespace llab {

/// The dock of one of the project's charts.
class ChartPane : public QDockWidget {
    Q_OBJECT

public:
    ChartPane(Session& session, int index, QWidget* parent);

    ChartPlot& plot() { return *plot_; }
    void takeRun(bool isNewDocument);
    /// Stops following the session at once, and goes when its menu, which may be at work, has closed.
    void retire();
    /// Adds what can be done with this chart.
    void fillMenu(QMenu& menu);

signals:
    void exportRequested(int index);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void addPeriod();
    bool takesResults() const;
    void offerResults(QMenu& menu, double from, double to);
    void change(const QString& description, const std::optional<Chart>& chart);

    Session& session_;
    int index_;
    ChartPlot* plot_;
    QToolButton* period_;
    Chart chart_;
    QTimer later_;
    QElapsedTimer sinceRefresh_;
    qint64 refreshCost_ = 0;   ///< ms
    bool wasComplete_ = false; ///< this run has reached the end of the time axis before
};

/// Asks for a new chart, and adds it to the document.
void askForNewChart(Session& session, QWidget* parent);

} // namespace llab
