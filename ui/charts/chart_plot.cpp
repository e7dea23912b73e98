#include "ui/charts/chart_plot.h"

#include "core/formula/names.h"

#include <qcustomplot.h>

namespace llab {
namespace {

QString axisLabel(const QString& quantity, const QString& unit) {
    return unit.isEmpty() ? quantity : quantity + " (" + displayedUnit(unit) + ')';
}

QString curveName(const Experiment& experiment, int member, const Formula& formula) {
    return (member == 0 ? QString() : experiment.members[member].name + ": ") + displayed(formula.text);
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

/// Shows as many digits as a zoomed or narrow range needs.
class Ticker : public QCPAxisTicker {
public:
    void generate(const QCPRange& range, const QLocale& locale, QChar format, int /*precision*/, QVector<double>& ticks,
                  QVector<double>* subTicks, QVector<QString>* labels) override {
        const double size = std::max(std::abs(range.lower), std::abs(range.upper));
        QCPAxisTicker::generate(range, locale, format,
                                std::clamp(3 + static_cast<int>(std::log10(size / range.size())), 5, 15), ticks,
                                subTicks, labels);
    }
};

} // namespace

class ChartPlot::Parts : public QCustomPlot {
public:
    explicit Parts(ChartPlot& owner) : QCustomPlot(&owner), owner_(owner) {
        setLocale(QLocale::c());
        setPlottingHint(QCP::phFastPolylines); // without it, a pen wider than 1 is hundreds of times slower
        setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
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
        legend->setIconSize(18, fontMetrics().height() + 3);
        legend->setMargins({40, 3, 0, 0});
        connect(this, &QCustomPlot::afterLayout, this, [this] { fillCurves(); });
    }

    void setRun(const std::shared_ptr<const Trajectory>& run, const std::shared_ptr<const Trajectory>& ghost, int index,
                const Theme& theme) {
        clearItems();
        clearPlottables();
        curves_.clear();
        data_.clear();
        model_ = &run->experiment().charts[index];
        theme_ = theme;
        if (ghost && index < std::ssize(ghost->experiment().charts) &&
            showsTheSame(ghost->experiment().charts[index].chart))
            addCurves(ghost, index, true);
        addCurves(run, index, false);
        legend->setVisible(legend->itemCount() > 1);
        if (!legend->visible())
            legend->clearItems();
        styleAxes();
        addCursor();
    }

    void refresh(double horizon) {
        for (const auto& data : data_)
            data->takeRows();
        horizon_ = horizon;
        if (!isZoomed)
            fit();
        isStale_ = true;
        placeCursor();
        if (isVisible())
            replot();
    }

    void setTime(std::optional<double> time) {
        time_ = time;
        placeCursor();
        if (isVisible())
            layer("cursor")->replot();
    }

    void fit() {
        Interval x;
        Interval y;
        for (const Curve& curve : curves_) {
            for (const auto& [range, column] : {std::pair{&x, 0}, {&y, curve.column}}) {
                if (const Interval own = curve.data->range(column); !own.isEmpty()) {
                    range->add(own.low);
                    range->add(own.high);
                }
            }
        }
        const Chart& chart = model_->chart;
        const bool isTimeAxis = model_->isAgainstTime && !chart.logX && !chart.wrapX;
        xAxis->setRange(isTimeAxis ? QCPRange(data_.back()->run().startTime(), horizon_) : padded(x, chart.logX, 0.05));
        yAxis->setRange(padded(y, chart.logY, 0.06));
    }

    void paintTo(QPainter& painter, QSize size) {
        // QCustomPlot needs a painter of its own kind, so it draws into a picture that any painter can play.
        QPicture picture;
        QCPPainter recorder(&picture);
        recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
        toPainter(&recorder, size.width(), size.height());
        recorder.end();
        painter.save();
        painter.scale(static_cast<double>(picture.logicalDpiX()) / painter.device()->logicalDpiX(),
                      static_cast<double>(picture.logicalDpiY()) / painter.device()->logicalDpiY());
        painter.drawPicture(0, 0, picture);
        painter.restore();
    }

    bool isZoomed = false;

protected:
    void showEvent(QShowEvent* /*event*/) override { replot(rpQueuedReplot); }
    void leaveEvent(QEvent* /*event*/) override { showReadout(std::nullopt); }

    void wheelEvent(QWheelEvent* event) override {
        const Qt::KeyboardModifiers keys = event->modifiers();
        Qt::Orientations axes = Qt::Horizontal | Qt::Vertical;
        axes.setFlag(Qt::Vertical, !keys.testFlag(Qt::ControlModifier))
            .setFlag(Qt::Horizontal, !keys.testFlag(Qt::ShiftModifier));
        axisRect()->setRangeZoom(axes);
        isZoomed = true;
        QCustomPlot::wheelEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        QCustomPlot::mouseMoveEvent(event);
        isZoomed = isZoomed || (event->buttons().testFlag(Qt::LeftButton) && mMouseHasMoved);
        showReadout(event->buttons() == Qt::NoButton ? std::optional(event->position()) : std::nullopt);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (const auto hit = nearest(event->position()); hit && !mMouseHasMoved && event->button() == Qt::LeftButton)
            emit owner_.timePicked(hit->curve->data->run().row(hit->row)[0]);
        QCustomPlot::mouseReleaseEvent(event);
    }

    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { owner_.setZoom(std::nullopt); }

private:
    struct Curve {
        ChartData* data = nullptr;
        int column = 0;
        QCPCurve* line = nullptr;
        QCPItemTracer* dot = nullptr; ///< null for a ghost
    };
    struct Hit {
        const Curve* curve = nullptr;
        int row = 0;
    };

    bool showsTheSame(const Chart& other) const {
        return other.x.text == model_->chart.x.text &&
               std::ranges::equal(other.y, model_->chart.y, {}, &Formula::text, &Formula::text);
    }

    void addCurves(const std::shared_ptr<const Trajectory>& run, int index, bool isGhost) {
        const Experiment& experiment = run->experiment();
        const ChartModel& model = experiment.charts[index];
        const int members = model.chart.twins && !model.namesATwin ? static_cast<int>(experiment.members.size()) : 1;
        const auto formulas = static_cast<int>(model.chart.y.size());
        for (int member = 0; member < members; ++member) {
            ChartData* data = data_.emplace_back(std::make_unique<ChartData>(run, model, member)).get();
            for (int f = 0; f < formulas; ++f) {
                // A twin has its colour everywhere, so with twins the formulas differ by their dashes.
                const QColor color = theme_.series(
                    members > 1 ? member : f + (model.namesATwin ? static_cast<int>(experiment.members.size()) : 0));
                auto* line = new QCPCurve(xAxis, yAxis);
                line->setPen(QPen(isGhost ? mixed(color, theme_.paper, 0.7) : color, 1.6,
                                  static_cast<Qt::PenStyle>(members > 1 ? 1 + f % 5 : 1), Qt::FlatCap, Qt::BevelJoin));
                line->setName(members > 1 && formulas == 1 ? experiment.memberLabel(member)
                                                           : curveName(experiment, member, model.chart.y[f]));
                curves_.push_back({data, 1 + f, line, isGhost ? nullptr : addDot(color)});
                if (!isGhost && legend->itemCount() < 12)
                    line->addToLegend();
            }
        }
    }

    QCPItemTracer* addDot(const QColor& color) {
        auto* dot = new QCPItemTracer(this);
        dot->setLayer("cursor");
        dot->setStyle(QCPItemTracer::tsCircle);
        dot->setSize(9);
        dot->setBrush(color);
        dot->setPen(QPen(theme_.paper, 1.5));
        return dot;
    }

    void addCursor() {
        cursor_ = new QCPItemLine(this);
        cursor_->setLayer("cursor");
        cursor_->setPen(QPen(mixed(theme_.ink, theme_.paper, 0.5), 1));
        for (QCPItemPosition* end : {cursor_->start, cursor_->end})
            end->setTypeY(QCPItemPosition::ptAxisRectRatio);
        marker_ = addDot(theme_.ink);
        readout_ = new QCPItemText(this);
        readout_->setLayer("cursor");
        readout_->setObjectName("readout");
        readout_->position->setType(QCPItemPosition::ptAbsolute);
        readout_->setFont(font());
        readout_->setTextAlignment(Qt::AlignLeft);
        readout_->setPadding({5, 2, 5, 2});
        readout_->setColor(theme_.ink);
        readout_->setBrush(theme_.paper);
        readout_->setPen(QPen(mixed(theme_.ink, theme_.paper, 0.7)));
        readout_->setClipToAxisRect(false);
        marker_->setVisible(false);
        readout_->setVisible(false);
    }

    void styleAxes() {
        const Chart& chart = model_->chart;
        QFont text = font();
        text.setPixelSize(QFontInfo(font()).pixelSize());
        setBackground(theme_.paper);
        legend->setFont(text);
        legend->setTextColor(theme_.ink);
        for (const auto& [axis, isLog] : {std::pair{xAxis, chart.logX}, {yAxis, chart.logY}}) {
            axis->setScaleType(isLog ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
            axis->setTicker(isLog ? QSharedPointer<QCPAxisTicker>(new QCPAxisTickerLog)
                                  : QSharedPointer<QCPAxisTicker>(new Ticker));
            axis->setNumberFormat("gb");
            axis->setSubTicks(false);
            const QPen pen(mixed(theme_.ink, theme_.paper, 0.4), 0);
            axis->setBasePen(pen);
            axis->setTickPen(pen);
            axis->setLabelColor(theme_.ink);
            axis->setTickLabelColor(theme_.ink);
            axis->setLabelFont(text);
            axis->setTickLabelFont(text);
            axis->setLabelPadding(2);
            axis->grid()->setPen(QPen(mixed(theme_.ink, theme_.paper, 0.91), 0));
            axis->grid()->setZeroLinePen(QPen(mixed(theme_.ink, theme_.paper, 0.72), 0));
        }
        QStringList names;
        for (const Formula& y : chart.y)
            names << displayed(y.text);
        xAxis->setLabel(axisLabel(displayed(chart.x.text), model_->xUnit));
        yAxis->setLabel(axisLabel(names.size() == 1 || names.join(", ").size() <= 14 ? names.join(", ") : chart.name,
                                  model_->yUnit));
    }

    /// Runs after each layout, when the size of the plot in pixels is known.
    void fillCurves() {
        const QSize pixels = axisRect()->size().expandedTo({1, 1});
        const std::tuple view{xAxis->range(), yAxis->range(), pixels};
        if (!std::exchange(isStale_, false) && view == filledView_)
            return;
        filledView_ = view;
        const Window window{
            {xAxis->range().lower, xAxis->range().upper}, {yAxis->range().lower, yAxis->range().upper}, pixels};
        for (const Curve& curve : curves_) {
            const Polyline part = visiblePart(*curve.data, curve.column, window);
            QVector<QCPCurveData> points;
            points.reserve(std::ssize(part.points));
            for (const QPointF point : part.points)
                points.append({static_cast<double>(points.size()), point.x(), point.y()});
            curve.line->data()->set(points, true);
            curve.line->setLineStyle(part.isDots ? QCPCurve::lsNone : QCPCurve::lsLine);
            curve.line->setScatterStyle(part.isDots ? QCPScatterStyle::ssDot : QCPScatterStyle::ssNone);
            QPen pen = curve.line->pen();
            pen.setWidthF(points.size() > 1200 ? 1 : 1.6); // a tangle reads better thin, and draws much faster
            curve.line->setPen(pen);
        }
    }

    void placeCursor() {
        if (cursor_ == nullptr)
            return;
        cursor_->setVisible(time_ && model_->isAgainstTime && xAxis->range().contains(*time_));
        cursor_->start->setCoords(time_.value_or(0), 0);
        cursor_->end->setCoords(time_.value_or(0), 1);
        for (const Curve& curve : curves_) {
            if (curve.dot == nullptr)
                continue;
            const std::vector<double> values = curve.data->valuesAt(time_.value_or(0));
            curve.dot->setVisible(time_ && xAxis->range().contains(values[0]) &&
                                  yAxis->range().contains(values[curve.column]));
            curve.dot->position->setCoords(values[0], values[curve.column]);
        }
    }

    std::optional<Hit> nearest(QPointF mouse) const {
        std::optional<Hit> hit;
        double least = INFINITY;
        for (const Curve& curve : curves_) {
            const std::vector<double>& xs = curve.data->column(0);
            const auto count = static_cast<int>(xs.size());
            const bool isOrdered = model_->isAgainstTime && !model_->chart.wrapX;
            const int first = isOrdered ? curve.data->run().rowAt(xAxis->pixelToCoord(mouse.x())) : 0;
            const int end = isOrdered ? std::min(first + 2, count) : count;
            for (int row = first; row < end && curve.dot != nullptr; row += 1 + (end - first) / 50'000) {
                const QPointF offset =
                    curve.line->coordsToPixels(xs[row], curve.data->column(curve.column)[row]) - mouse;
                if (const double distance = std::abs(offset.x()) * (isOrdered ? 100 : 1) + std::abs(offset.y());
                    distance < least) {
                    least = distance;
                    hit = Hit{&curve, row};
                }
            }
        }
        return axisRect()->rect().contains(mouse.toPoint()) ? hit : std::nullopt;
    }

    void showReadout(std::optional<QPointF> mouse) {
        if (readout_ == nullptr)
            return;
        const std::optional<Hit> hit = mouse ? nearest(*mouse) : std::nullopt;
        marker_->setVisible(hit.has_value());
        readout_->setVisible(hit.has_value());
        if (hit && mouse) {
            const ChartData& data = *hit->curve->data;
            const auto line = [](const QString& name, double value, const QString& unit) {
                return (name + " = " + brief(value) + ' ' + displayedUnit(unit)).trimmed();
            };
            const double x = data.column(0)[hit->row];
            const double y = data.column(hit->curve->column)[hit->row];
            QStringList lines{line("t", data.run().row(hit->row)[0], "s")};
            if (!model_->isAgainstTime)
                lines << line(displayed(model_->chart.x.text), x, model_->xUnit);
            lines << line(curveName(data.run().experiment(), data.member(), model_->chart.y[hit->curve->column - 1]), y,
                          model_->yUnit);
            marker_->position->setCoords(x, y);
            readout_->setText(lines.join('\n'));
            const bool isLeft = mouse->x() < width() / 2.0;
            const bool isHigh = mouse->y() < height() / 2.0;
            readout_->setPositionAlignment((isLeft ? Qt::AlignLeft : Qt::AlignRight) |
                                           (isHigh ? Qt::AlignTop : Qt::AlignBottom));
            readout_->position->setCoords(*mouse + QPointF(isLeft ? 12 : -12, isHigh ? 12 : -12));
        }
        layer("cursor")->replot();
    }

    ChartPlot& owner_;
    const ChartModel* model_ = nullptr;
    Theme theme_;
    std::vector<std::unique_ptr<ChartData>> data_;
    std::vector<Curve> curves_;
    QCPItemLine* cursor_ = nullptr;
    QCPItemTracer* marker_ = nullptr;
    QCPItemText* readout_ = nullptr;
    std::optional<double> time_;
    double horizon_ = 1;
    bool isStale_ = true;
    std::tuple<QCPRange, QCPRange, QSize> filledView_;
};

ChartPlot::ChartPlot(QWidget* parent) : QWidget(parent), parts_(std::make_unique<Parts>(*this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(parts_.get());
    parts_->setMinimumSize(200, 90);
}

ChartPlot::~ChartPlot() = default;

void ChartPlot::setRun(const std::shared_ptr<const Trajectory>& run, const std::shared_ptr<const Trajectory>& ghost,
                       int index, const Theme& theme) {
    parts_->setRun(run, ghost, index, theme);
}

void ChartPlot::refresh(double horizon) {
    parts_->refresh(horizon);
}
void ChartPlot::setTime(std::optional<double> time) {
    parts_->setTime(time);
}
void ChartPlot::paintTo(QPainter& painter, QSize size) {
    parts_->paintTo(painter, size);
}
QCustomPlot& ChartPlot::plot() {
    return *parts_;
}

std::optional<Window> ChartPlot::zoom() const {
    const QCPRange x = parts_->xAxis->range();
    const QCPRange y = parts_->yAxis->range();
    return parts_->isZoomed ? std::optional(Window{{x.lower, x.upper}, {y.lower, y.upper}}) : std::nullopt;
}

void ChartPlot::setZoom(const std::optional<Window>& window) {
    const bool wasZoomed = std::exchange(parts_->isZoomed, window.has_value());
    if (window) {
        parts_->xAxis->setRange(window->x.low, window->x.high);
        parts_->yAxis->setRange(window->y.low, window->y.high);
    } else if (wasZoomed) {
        parts_->fit();
    }
    parts_->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace llab
