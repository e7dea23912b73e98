#include "ui/charts/readout.h"

#include "core/formula/names.h"
#include "ui/model/language.h"

namespace llab {

Readout::Readout(Plot& plot, const ChartModel& model, const std::vector<ShownCurve>& curves)
    : plot_(plot), model_(model), curves_(curves), marker_(plot.addDot(plot.theme().ink)),
      text_(new QCPItemText(&plot)) {
    text_->setLayer("cursor");
    text_->setObjectName("readout");
    text_->position->setType(QCPItemPosition::ptAbsolute);
    text_->setFont(plot_.font());
    text_->setTextAlignment(Qt::AlignLeft);
    text_->setPadding({5, 2, 5, 2});
    text_->setColor(plot_.theme().ink);
    text_->setBrush(plot_.theme().paper);
    text_->setPen(QPen(mixed(plot_.theme().ink, plot_.theme().paper, 0.7)));
    text_->setClipToAxisRect(false);
    marker_->setVisible(false);
    text_->setVisible(false);
}

std::optional<Readout::Hit> Readout::nearest(QPointF mouse) const {
    std::optional<Hit> hit;
    double least = INFINITY;
    for (const ShownCurve& curve : curves_) {
        const std::vector<double>& xs = curve.data->column(0);
        const auto count = static_cast<int>(xs.size());
        const bool isOrdered = model_.isAgainstTime && !model_.chart.wrapX;
        const int first = isOrdered ? curve.data->run().rowAt(plot_.xAxis->pixelToCoord(mouse.x())) : 0;
        const int end = isOrdered ? std::min(first + 2, count) : count;
        for (int row = first; row < end && curve.dot != nullptr; row += 1 + (end - first) / 50'000) {
            const QPointF offset = curve.line->coordsToPixels(xs[row], curve.data->column(curve.column)[row]) - mouse;
            if (const double distance = std::abs(offset.x()) * (isOrdered ? 100 : 1) + std::abs(offset.y());
                distance < least) {
                least = distance;
                hit = Hit{&curve, row};
            }
        }
    }
    return plot_.axisRect()->rect().contains(mouse.toPoint()) ? hit : std::nullopt;
}

void Readout::show(std::optional<QPointF> mouse, const std::array<double, 2>& units) {

    const std::optional<Hit> hit = mouse ? nearest(*mouse) : std::nullopt;
    marker_->setVisible(hit.has_value());
    text_->setVisible(hit.has_value());
    if (hit && mouse) {
        const ChartData& data = *hit->curve->data;
        const auto line = [](const QString& name, double value, const QString& unit) {
            return (name + " = " + brief(value) + ' ' + displayedUnit(unit)).trimmed();
        };
        const double x = data.column(0)[hit->row];
        const double y = data.column(hit->curve->column)[hit->row];
        QStringList lines{line("t", data.run().row(hit->row)[0], "s")};
        if (!model_.isAgainstTime)
            lines << line(inWords(model_.chart.x.text), x * units[0], model_.xUnit);
        lines << line(curveName(data.run().experiment(), data.member(), model_.chart.y[hit->curve->column - 1]),
                      y * units[1], model_.yUnit);
        marker_->position->setCoords(x, y);
        text_->setText(lines.join('\n'));
        const bool isLeft = mouse->x() < plot_.width() / 2.0;
        const bool isHigh = mouse->y() < plot_.height() / 2.0;
        text_->setPositionAlignment((isLeft ? Qt::AlignLeft : Qt::AlignRight) |
                                    (isHigh ? Qt::AlignTop : Qt::AlignBottom));
        text_->position->setCoords(*mouse + QPointF(isLeft ? 12 : -12, isHigh ? 12 : -12));
    }
    plot_.layer("cursor")->replot();
}

} // namespace llab
