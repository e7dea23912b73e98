#pragma once

#include "core/figures/figure.h"
#include "ui/charts/curve.h"
#include "ui/model/session.h"

class QDockWidget;
class QMainWindow;

namespace llab {

class AnalysisPane;
class ChartPane;

/// The docks that come and go with the project: one for each of its charts and analyses.
class FigureDocks : public QObject {
    Q_OBJECT

public:
    FigureDocks(Session& session, QMainWindow& window);

    const std::vector<ChartPane*>& charts() const { return charts_; }
    const std::vector<AnalysisPane*>& analyses() const { return analyses_; }
    std::vector<QDockWidget*> all() const;
    std::map<int, Window> chartZooms() const;
    /// Of the analyses that are complete.
    std::map<int, std::shared_ptr<const Figure>> figures() const;

    void takeRun(bool isNewDocument);
    void resetLayout();
    /// Whether those that are placed from now on can be seen.
    void setShown(bool shown) { isShown_ = shown; }

signals:
    void chartExportRequested(int index);
    void analysisExportRequested(int index);

private:
    /// That share of the window, or less where the titles of the tabs below the scene would be cut short.
    int widthOf(int percent) const;
    void placeCharts(std::size_t first);
    void dropAnalyses(std::size_t kept);
    void matchAnalyses(bool isNewDocument);
    void placeAnalyses(std::size_t first);

    Session& session_;
    QMainWindow& window_;
    std::vector<ChartPane*> charts_;
    std::vector<AnalysisPane*> analyses_;
    bool isShown_ = true;
};

} // namespace llab
