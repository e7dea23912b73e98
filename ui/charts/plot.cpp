#include "ui/charts/plot.h"

#include "core/formula/names.h"

namespace llab {
namespace {

/// Every label of an axis has the same decimals, and the same power of ten if it needs one.
class Ticker : public QCPAxisTicker {
protected:
    QVector<QString> createLabelVector(const QVector<double>& ticks, const QLocale& /*locale*/, QChar /*format*/,
                                       int /*precision*/) override {
        if (ticks.isEmpty())
            return {};
        const double size = std::max({std::abs(ticks.front()), std::abs(ticks.back()), 1e-300});
        const int power = size >= 1e-3 && size < 1e6 ? 0 : static_cast<int>(std::floor(std::log10(size)));
        const double unit = std::pow(10.0, power);
        const double step = (ticks.size() > 1 ? ticks[1] - ticks[0] : size) / unit;
        int decimals = 0;
        for (double scaled = step; decimals < 15 && std::abs(scaled - std::round(scaled)) > 0.01 * scaled; scaled *= 10)
            ++decimals;
        QVector<QString> labels;
        for (const double tick : ticks) {
            const bool isZero = std::abs(tick / unit) < 1e-3 * step;
            const QString digits = QString::number(isZero ? 0 : tick / unit, 'f', decimals).replace('-', u'−');
            labels << (power == 0 ? digits : isZero ? "0" : digits + 'e' + QString::number(power));
        }
        return labels;
    }
};

/// All of its labels are powers of ten, or none.
class LogTicker : public QCPAxisTickerLog {
protected:
    QVector<QString> createLabelVector(const QVector<double>& ticks, const QLocale& /*locale*/, QChar /*format*/,
                                       int /*precision*/) override {
        const bool arePlain = std::ranges::all_of(ticks, [](double tick) { return tick > 9e-4 && tick < 1.1e4; });
        QVector<QString> labels;
        for (const double tick : ticks)
            labels << (arePlain ? QString::number(tick, 'g', 12)
                                : QString::number(tick, 'e', 12).remove(QRegularExpression(R"(\.?0*(?=e))")));
        return labels;
    }
};

template <typename Base>
class InUnit : public Base {
public:
    explicit InUnit(double unit) : unit_(unit) {}

protected:
    QVector<QString> createLabelVector(const QVector<double>& ticks, const QLocale& locale, QChar format,
                                       int precision) override {
        QVector<double> values = ticks;
        for (double& value : values)
            value = std::clamp(value * unit_, -1e308, 1e308);
        return Base::createLabelVector(values, locale, format, precision);
    }

private:
    double unit_;
};

} // namespace

QString axisLabel(const QString& quantity, const QString& unit) {
    return unit.isEmpty() ? quantity : quantity + " (" + displayedUnit(unit) + ')';
}

void styleLike(QCPAxis& axis, const QCPAxis& model) {
    axis.setBasePen(model.basePen());
    axis.setTickPen(model.tickPen());
    axis.setSubTicks(false);
    axis.setLabelColor(model.labelColor());
    axis.setTickLabelColor(model.tickLabelColor());
    axis.setLabelFont(model.labelFont());
    axis.setTickLabelFont(model.tickLabelFont());
}

QCPRange padded(Interval range, bool isLog, double share) {
    if (range.isEmpty())
        return {isLog ? 0.1 : 0, 1};
    if (isLog) {
        const double factor = std::max(std::pow(range.high / range.low, share), 1.05);
        return {range.low / factor, range.high * factor};
    }
    // A constant is drawn as one, not as its rounding errors.
    const double size = std::max(std::abs(range.low), std::abs(range.high));
    const double span = range.high - range.low;
    const double margin = span > 1e-9 * size ? share * span : 0.1 * (size > 0 ? size : 10);
    return {range.low - margin, range.high + margin};
}

Plot::Plot(QWidget* parent) : QCustomPlot(parent) {
    setLocale(QLocale::c());
    setPlottingHint(QCP::phFastPolylines); // without it, a pen wider than 1 is hundreds of times slower
    setAutoAddPlottableToLegend(false);
    addLayer("cursor");
    layer("cursor")->setMode(QCPLayer::lmBuffered);
    axisRect()->setMinimumMargins({4, 6, 12, 4});
    // The legend goes above the plot, where it hides no curve.
    auto* strip = new QCPLayoutGrid;
    plotLayout()->insertRow(0);
    plotLayout()->addElement(0, 0, strip);
    strip->addElement(0, 0, legend);
    strip->addElement(0, 1, new QCPLayoutElement(this)); // takes up the rest of the width
    strip->setColumnStretchFactor(0, 0.001);
    plotLayout()->setRowStretchFactor(0, 0.001);
    plotLayout()->setRowSpacing(0);
    legend->setFillOrder(QCPLegend::foColumnsFirst);
    legend->setWrap(4);
    legend->setBorderPen(Qt::NoPen);
    legend->setBrush(Qt::NoBrush);
    legend->setMargins({40, 3, 0, 0});
    connect(this, &QCustomPlot::afterLayout, this, [this] {
        layOut();
        for (const auto& entry : lines_)
            clip(entry.first);
        for (int i = 0; i < plottableCount() && theme_.emphasis > 1; ++i) {
            QPen pen = plottable(i)->pen();
            pen.setWidthF(std::max(pen.widthF(), (pen.widthF() > 1 ? 3 : 1) * theme_.emphasis));
            plottable(i)->setPen(pen);
        }
    });
}

void Plot::restart(const Theme& theme, bool logX, bool logY) {
    clearItems();
    clearPlottables();
    lines_.clear();
    if (scale_ != nullptr) {
        plotLayout()->remove(std::exchange(scale_, nullptr));
        plotLayout()->simplify();
    }
    theme_ = theme;
    legend->setVisible(false);
    QFont text = font();
    text.setPixelSize(QFontInfo(font()).pixelSize());
    setBackground(theme_.paper);
    legend->setFont(text);
    legend->setTextColor(theme_.ink);
    styleAxis(*xAxis, logX);
    styleAxis(*yAxis, logY);
    legend->setIconSize(qRound(18 * theme.emphasis), fontMetrics().height() + 3);
}

QCPColorMap* Plot::addColorMap(const QString& label) {
    scale_ = new QCPColorScale(this);
    plotLayout()->addElement(1, 1, scale_);
    auto* margins = new QCPMarginGroup(scale_->parentPlot());
    margins->setParent(scale_);
    axisRect()->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    scale_->setMarginGroup(QCP::msTop | QCP::msBottom, margins);
    scale_->setBarWidth(12);
    scale_->setRangeDrag(false);
    scale_->setRangeZoom(false);
    scale_->setLabel(label);
    styleLike(*scale_->axis(), *yAxis);
    QCPColorGradient viridis; // five stops of the map by van der Walt and Smith
    viridis.setColorStops({{0, 0x440154}, {0.25, 0x3b528b}, {0.5, 0x21918c}, {0.75, 0x5ec962}, {1, 0xfde725}});
    viridis.setNanHandling(QCPColorGradient::nhTransparent);
    auto* map = new QCPColorMap(xAxis, yAxis);
    map->setInterpolate(false);
    map->setTightBoundary(true);
    map->setColorScale(scale_);
    map->setGradient(viridis);
    return map;
}

void Plot::updateLayout() {
    int widest = 1;
    for (int i = 0; i < plottableCount() && legend->visible(); ++i)
        if (legend->hasItemWithPlottable(plottable(i)))
            widest = std::max(widest, QFontMetrics(legend->font()).horizontalAdvance(plottable(i)->name()) +
                                          legend->iconSize().width() + 14);
    if (const int columns = std::clamp((viewport().width() - 40) / widest, 1, 4); columns != legend->wrap()) {
        legend->setWrap(columns);
        legend->setFillOrder(QCPLegend::foColumnsFirst);
    }
    QCustomPlot::updateLayout();
}

void Plot::styleAxis(QCPAxis& axis, bool isLog, double unit) const {
    axis.setScaleType(isLog ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
    axis.setTicker(isLog ? QSharedPointer<QCPAxisTicker>(new InUnit<LogTicker>(unit))
                         : QSharedPointer<QCPAxisTicker>(new InUnit<Ticker>(unit)));
    spaceTicks(size());
    axis.setNumberFormat("gb");
    axis.setSubTicks(false);
    const QPen pen(mixed(theme_.ink, theme_.paper, 0.4), 0);
    axis.setBasePen(pen);
    axis.setTickPen(pen);
    axis.setLabelColor(theme_.ink);
    axis.setTickLabelColor(theme_.ink);
    axis.setLabelFont(legend->font());
    axis.setTickLabelFont(legend->font());
    axis.setLabelPadding(2);
    axis.grid()->setPen(QPen(mixed(theme_.ink, theme_.paper, 0.91), 0));
    axis.grid()->setZeroLinePen(QPen(mixed(theme_.ink, theme_.paper, 0.72), 0));
}

void Plot::spaceTicks(QSize plot) const {
    const int most = theme_.emphasis > 1 ? 3 : 5;
    const int lines = plot.height() / fontMetrics().height() - 5; // less the legend and the axis below
    yAxis->ticker()->setTickCount(std::clamp(lines / 2, 2, most));
    xAxis->ticker()->setTickCount(
        std::clamp(plot.width() / fontMetrics().horizontalAdvance("−0.00008 ") - 2, theme_.emphasis > 1 ? 3 : 2, most));
}

void Plot::resizeEvent(QResizeEvent* event) {
    spaceTicks(this->size());
    QCustomPlot::resizeEvent(event);
}

void Plot::keyPressEvent(QKeyEvent* event) {
    const auto sign = [&](Qt::Key up, Qt::Key down) {
        return static_cast<int>(event->key() == up) - static_cast<int>(event->key() == down);
    };
    const int zoom = sign(Qt::Key_Plus, Qt::Key_Minus) + static_cast<int>(event->key() == Qt::Key_Equal);
    const QPoint shift(sign(Qt::Key_Right, Qt::Key_Left), sign(Qt::Key_Down, Qt::Key_Up));
    if (!whenMovedByKey || (zoom == 0 && shift.isNull()))
        return QCustomPlot::keyPressEvent(event);
    const QRectF box = axisRect()->rect();
    for (const auto& [axis, centre, size, way] : {std::tuple{xAxis, box.center().x(), box.width(), shift.x()},
                                                  {yAxis, box.center().y(), box.height(), shift.y()}}) {
        const double half = size / 2 * std::pow(0.8, zoom);
        if (axisRect()->rangeZoom().testFlag(axis->orientation()))
            axis->setRange(axis->pixelToCoord(centre + 0.1 * way * size - half),
                           axis->pixelToCoord(centre + 0.1 * way * size + half));
    }
    whenMovedByKey();
    replot();
}

Window Plot::view() const {
    return {{xAxis->range().lower, xAxis->range().upper},
            {yAxis->range().lower, yAxis->range().upper},
            axisRect()->size().expandedTo({1, 1})};
}

void Plot::fill(QCPCurve& line, const std::vector<QPointF>& points) {
    QVector<QCPCurveData> data;
    data.reserve(std::ssize(points));
    for (const QPointF point : points)
        data.append({static_cast<double>(data.size()), point.x(), point.y()});
    line.data()->set(data, true);
}

void Plot::clip(QCPCurve* line) {
    const auto isLog = [](const QCPAxis* axis) { return axis->scaleType() == QCPAxis::stLogarithmic; };
    fill(*line, visiblePart(lines_[line], line->lineStyle() == QCPCurve::lsNone, view(), isLog(xAxis), isLog(yAxis)));
}

QCPCurve* Plot::addLine(std::vector<QPointF> points, const QPen& pen) {
    auto* line = new QCPCurve(xAxis, yAxis);
    line->setPen(pen);
    lines_[line] = std::move(points);
    return line;
}

void Plot::moveLine(QCPCurve* line, std::vector<QPointF> points) {
    lines_[line] = std::move(points);
    clip(line);
}

QCPItemTracer* Plot::addDot(const QColor& color, QPointF at) {
    auto* dot = new QCPItemTracer(this);
    dot->setLayer("cursor");
    dot->setStyle(QCPItemTracer::tsCircle);
    dot->setSize(9 * theme_.emphasis);
    dot->setBrush(color);
    dot->setPen(QPen(theme_.paper, 1.5));
    dot->position->setCoords(at);
    return dot;
}

QCPItemText* Plot::addText(const QString& text, const QColor& color, QPointF at) {
    auto* item = new QCPItemText(this);
    item->setLayer("cursor");
    item->setText(text);
    item->setFont(xAxis->labelFont());
    item->setColor(color);
    item->setPadding({3, 0, 3, 0});
    item->setClipToAxisRect(false);
    item->position->setCoords(at);
    return item;
}

void Plot::paintTo(QPainter& painter, QSize size) {
    // QCustomPlot needs a painter of its own kind, so it draws into a picture that any painter can play.
    QPicture picture;
    QCPPainter recorder(&picture);
    recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
    spaceTicks(size);
    toPainter(&recorder, size.width(), size.height());
    spaceTicks(this->size());
    recorder.end();
    painter.save();
    painter.scale(static_cast<double>(picture.logicalDpiX()) / painter.device()->logicalDpiX(),
                  static_cast<double>(picture.logicalDpiY()) / painter.device()->logicalDpiY());
    painter.drawPicture(0, 0, picture);
    painter.restore();
}

} // namespace llab
