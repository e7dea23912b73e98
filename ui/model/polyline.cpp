#include "ui/model/polyline.h"

#include <QPainter>

namespace llab {

std::vector<QPointF> clipped(const std::vector<QPointF>& line, QSize size) {
    std::vector<QPointF> inside;
    bool isDown = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const QPointF from = line[i - 1];
        const QPointF step = line[i] - from;
        double enter = 0;
        double leave = isPoint(step) ? 1 : -1;
        for (const auto& [rate, room] : {std::pair{-step.x(), from.x()},
                                         {step.x(), size.width() - from.x()},
                                         {-step.y(), from.y()},
                                         {step.y(), size.height() - from.y()}}) {
            if (rate < 0)
                enter = std::max(enter, room / rate);
            else if (rate > 0 || room < 0)
                leave = std::min(leave, rate > 0 ? room / rate : -1);
        }
        if (enter <= leave) {
            if (!isDown)
                inside.insert(inside.end(), {penUp, from + enter * step});
            inside.push_back(from + leave * step);
        }
        isDown = enter <= leave && leave == 1;
    }
    return inside;
}

void drawLine(QPainter& painter, const std::vector<QPointF>& line) {
    for (auto first = line.begin(); (first = std::find_if(first, line.end(), isPoint)) != line.end();) {
        const auto end = std::find_if_not(first, line.end(), isPoint);
        painter.drawPolyline(&*first, static_cast<int>(end - first));
        first = end;
    }
}

} // namespace llab
