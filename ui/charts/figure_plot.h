#pragma once

#include "core/figures/figure.h"
#include "ui/charts/plot.h"

#include <QVariantAnimation>

namespace llab {

/// Draws the figure of an analysis.
class FigurePlot : public Plot {
    Q_DECLARE_TR_FUNCTIONS(FigurePlot)

public:
    explicit FigurePlot(QWidget* parent = nullptr);

    void setFigure(std::shared_ptr<const Figure> figure, const Theme& theme);
    void showAll();
    /// Moves the dot and the patch of starts.
    void setTime(double time);
    /// Shows a trial path on its way to the stationary one, once.
    void playRelaxing();
    bool isOnLevel(QPointF pixel) const;
    void moveLevel(double level);
    QPointF placeAt(QPointF pixel) const { return {xAxis->pixelToCoord(pixel.x()), yAxis->pixelToCoord(pixel.y())}; }
    /// The trace and the point of it that are nearest a pixel, within `reach` pixels.
    std::optional<std::pair<int, QPointF>> pointNear(QPointF pixel, double reach) const;

protected:
    void layOut() override;
    /// A tooltip has the numbers of the nearest point.
    bool event(QEvent* event) override;

private:
    void fitAxes();
    void addTraces();
    void addRaster(const Figure::Raster& raster);
    void addPhases();
    void addMarks();
    void addPatches();
    void addMoving();
    void showMoving(const std::vector<QPointF>& points, const QString& caption);

    std::shared_ptr<const Figure> figure_;

    QCPCurve* failures_ = nullptr;
    std::vector<QCPItemText*> labels_;
    QCPCurve* level_ = nullptr;
    double levelHeight_ = NAN;
    QCPItemTracer* dot_ = nullptr;
    QCPCurve* moving_ = nullptr; ///< a patch, or a path that relaxes
    QCPItemText* caption_ = nullptr;
    QVariantAnimation relaxing_;
};

} // namespace llab
