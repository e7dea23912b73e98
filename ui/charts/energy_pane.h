#pragma once

#include "ui/model/session.h"

#include <QWidget>

class QHorizontalBarSeries;
class QLabel;
class QValueAxis;

namespace llab {

class Bars;

/// Bars for the energies at the cursor, of the original and of each twin.
class EnergyPane : public QWidget {
    Q_OBJECT

public:
    explicit EnergyPane(Session& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void rebuild();
    std::vector<double> barsOf(Row row, int member);
    void fitAxis();
    void showValues();

    Session& session_;
    Bars* view_;
    QLabel* absent_;
    QHorizontalBarSeries* bars_ = nullptr;
    QValueAxis* axis_ = nullptr;
    std::shared_ptr<const Trajectory> run_;
    std::vector<Gauge> gauges_;
    std::vector<int> ledger_; ///< where the heat and the work stand in a record, if they are shown
    std::vector<int> columns_;
    QStringList looks_; ///< what the chart was built for
    QTimer later_;
};

} // namespace llab
