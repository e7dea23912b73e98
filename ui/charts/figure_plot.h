#pragma once

#include "core/figures/figure.h"
#include "ui/charts/plot.h"

namespace llab {

/// Draws the figure of an analysis.
class FigurePlot : public Plot {
    Q_DECLARE_TR_FUNCTIONS(FigurePlot)

public:
    explicit FigurePlot(QWidget* parent = nullptr) : Plot(parent) {}

    void setFigure(std::shared_ptr<const Figure> figure, const Theme& theme);
    void showAll();
    QPointF placeAt(QPointF pixel) const { return {xAxis->pixelToCoord(pixel.x()), yAxis->pixelToCoord(pixel.y())}; }
    /// The trace and the point of it that are nearest a pixel, within `reach` pixels.
    std::optional<std::pair<int, QPointF>> pointNear(QPointF pixel, double reach) const;

protected:
    void layOut() override;

private:
    void addTraces();
    void addRaster(const Figure::Raster& raster);
    void addPhases();
    void addMarks();

    std::shared_ptr<const Figure> figure_;

    QCPCurve* failures_ = nullptr;
    std::vector<QCPItemText*> labels_;
};

} // namespace llab
