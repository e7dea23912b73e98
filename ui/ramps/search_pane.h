#pragma once

#include "ui/model/session.h"

#include <QWidget>

class QLabel;
class QTableWidget;

namespace llab {

class PathPlot;
class ValueRow;
struct RootSearch;

/// The step, a, t_f and the miss of each iterate, under a header.
std::vector<QStringList> iterateRows(const RootSearch& search);

/// The student's guess for the cycloid's constants, and what Newton's method makes of it.
class SearchPane : public QWidget {
    Q_OBJECT

public:
    explicit SearchPane(Session& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Session& session_;
    std::array<ValueRow*, 2> guess_{};
    QLabel* verdict_;
    QTableWidget* table_;
    PathPlot* plot_;
};

} // namespace llab
