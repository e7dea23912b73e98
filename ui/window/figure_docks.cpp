#include "ui/window/figure_docks.h"

#include "ui/analysis/analysis_pane.h"
#include "ui/charts/chart_pane.h"

#include <QMainWindow>
#include <QTabBar>

namespace llab {

FigureDocks::FigureDocks(Session& session, QMainWindow& window)
    : QObject(&window), session_(session), window_(window) {}

std::vector<QDockWidget*> FigureDocks::all() const {
    std::vector<QDockWidget*> docks(charts_.begin(), charts_.end());
    docks.insert(docks.end(), analyses_.begin(), analyses_.end());
    return docks;
}

void FigureDocks::resetLayout() {
    placeCharts(0);
    placeAnalyses(0);
}

int FigureDocks::widthOf(int percent) const {
    int tabs = 0;
    for (const QTabBar* bar : window_.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
        if (bar->isVisible())
            tabs = std::max(tabs, bar->sizeHint().width());
    const int width = window_.width();
    return std::clamp(width * 76 / 100 - tabs, width * 25 / 100, width * percent / 100);
}

void FigureDocks::placeCharts(std::size_t first) {
    const std::size_t mostStacked = analyses_.empty() ? 3 : 1; // an analysis leaves room for one
    QList<QDockWidget*> stacked;
    for (std::size_t i = 0; i < charts_.size(); ++i) {
        if (i < mostStacked)
            stacked << charts_[i];
        if (i < first)
            continue;
        charts_[i]->setFloating(false);
        window_.addDockWidget(Qt::RightDockWidgetArea, charts_[i]);
        if (i >= mostStacked)
            window_.tabifyDockWidget(charts_[i - mostStacked], charts_[i]);
        charts_[i]->setVisible(isShown_);
        charts_[i]->raise();
    }
    if (first >= charts_.size())
        return;
    if (first == 0)
        window_.resizeDocks({charts_[0]}, {widthOf(27)}, Qt::Horizontal);
    window_.resizeDocks(stacked, QList<int>(stacked.size(), window_.height() / static_cast<int>(stacked.size())),
                        Qt::Vertical);
}

void FigureDocks::takeRun(bool isNewDocument) {
    const std::size_t wanted = session_.run()->experiment().charts.size();
    for (; charts_.size() > wanted; charts_.pop_back()) {
        window_.removeDockWidget(charts_.back());
        charts_.back()->retire();
    }
    const std::size_t known = charts_.size();
    while (charts_.size() < wanted)
        connect(charts_.emplace_back(new ChartPane(session_, static_cast<int>(charts_.size()), &window_)),
                &ChartPane::exportRequested, this, &FigureDocks::chartExportRequested);
    for (ChartPane* chart : charts_) {
        chart->takeRun(isNewDocument);
        if (isNewDocument)
            chart->setVisible(isShown_);
    }
    if (isNewDocument)
        dropAnalyses(0); // first, so that the charts share the whole height again
    placeCharts(isNewDocument ? 0 : known);
    matchAnalyses(isNewDocument);
}

void FigureDocks::dropAnalyses(std::size_t kept) {
    for (; analyses_.size() > kept; analyses_.pop_back()) {
        // Still by its name: Qt keeps a dock's place, and its tab bar, until another of that name is added.
        window_.removeDockWidget(analyses_.back());
        analyses_.back()->retire();
    }
}

void FigureDocks::matchAnalyses(bool isNewDocument) {
    const std::size_t wanted = session_.run()->experiment().project->analyses.size();
    const bool losesTheLast = wanted == 0 && !analyses_.empty();
    dropAnalyses(wanted);
    if (losesTheLast)
        placeCharts(0);
    const std::size_t known = analyses_.size();
    while (analyses_.size() < wanted)
        connect(analyses_.emplace_back(new AnalysisPane(session_, static_cast<int>(analyses_.size()), &window_)),
                &AnalysisPane::exportRequested, this, &FigureDocks::analysisExportRequested);
    if (known == 0 && wanted > 0 && charts_.size() > 1)
        placeCharts(0);
    placeAnalyses(known);
    for (AnalysisPane* analysis : analyses_)
        analysis->takeRun(isNewDocument);
}

void FigureDocks::placeAnalyses(std::size_t first) {
    if (first >= analyses_.size())
        return;
    for (std::size_t i = first; i < analyses_.size(); ++i) {
        analyses_[i]->setFloating(false);
        window_.addDockWidget(Qt::RightDockWidgetArea, analyses_[i]);
        if (i > 0)
            window_.tabifyDockWidget(analyses_[i - 1], analyses_[i]);
        analyses_[i]->setVisible(isShown_);
    }
    // A new tab comes to the front only once the layout has taken it in.
    QTimer::singleShot(0, analyses_[first], [this, first, front = analyses_[first]] {
        front->raise();
        if (first == 0) {
            window_.resizeDocks({front}, {widthOf(35)}, Qt::Horizontal);
            if (!charts_.empty()) {
                charts_[0]->raise();
                window_.resizeDocks({charts_[0], front}, {window_.height() * 33 / 100, window_.height() * 57 / 100},
                                    Qt::Vertical);
            }
        }
    });
}

std::map<int, std::shared_ptr<const Figure>> FigureDocks::figures() const {
    std::map<int, std::shared_ptr<const Figure>> complete;
    for (int i = 0; i < std::ssize(analyses_); ++i)
        if (analyses_[i]->figure())
            complete.emplace(i, analyses_[i]->figure());
    return complete;
}

std::map<int, Window> FigureDocks::chartZooms() const {
    std::map<int, Window> zooms;
    for (int i = 0; i < std::ssize(charts_); ++i)
        if (const std::optional<Window> zoom = charts_[i]->plot().zoom())
            zooms.emplace(i, *zoom);
    return zooms;
}

} // namespace llab
