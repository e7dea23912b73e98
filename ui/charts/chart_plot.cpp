#include "ui/charts/chart_plot.h"

#include "ui/charts/measured_layer.h"

#include "ui/charts/family_layer.h"
#include "ui/charts/readout.h"
#include "ui/charts/result_marks.h"
#include "ui/charts/timed_curve.h"
#include "ui/model/language.h"

namespace llab {

class ChartPlot::Parts : public Plot {
public:
    explicit Parts(ChartPlot& owner) : Plot(&owner), owner_(owner) {
        setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
        setFocusPolicy(Qt::StrongFocus);
        whenMovedByKey = [this] { isZoomed = true; };
        // The past is painted in two pieces, so that a frame of playback draws only the last few rows.
        new Painted(*this, "overlay", [this](QCPPainter& painter) { paintPast(painter, false); });
        new Painted(*this, "cursor", [this](QCPPainter& painter) { paintPast(painter, true); });
    }

    void setRun(const std::shared_ptr<const Trajectory>& run, const std::shared_ptr<const Trajectory>& ghost, int index,
                const Theme& theme) {
        measured_.reset();
        family_.reset();
        readout_.reset();
        curves_.clear();
        hasMarks_ = false;
        units_ = {1, 1};
        data_.clear();
        model_ = &run->experiment().charts[index];
        restart(theme, model_->chart.logX, model_->chart.logY && model_->chart.show != Chart::Show::Map);
        setAccessibleName(localised(model_->chart.name));
        if (model_->chart.show != Chart::Show::Curves) {
            cursor_ = nullptr;
            family_.emplace(*this, run, *model_);
            return;
        }
        if (ghost && index < std::ssize(ghost->experiment().charts) &&
            showsTheSame(ghost->experiment().charts[index].chart))
            addCurves(ghost, index, true);
        const std::size_t original = data_.size();
        addCurves(run, index, false);
        labelAxes(run->experiment().project->coordinates);
        if (!model_->measured.empty())
            measured_.emplace(*this, *data_[original]);
        legend->setVisible(legend->itemCount() > 1);
        if (!legend->visible())
            legend->clearItems();
        addCursor();
    }

    void readAhead() {
        for (const auto& data : data_)
            data->takeRows();
    }

    void refresh(double horizon) {
        readAhead();
        makeRoomForHugeValues();
        horizon_ = horizon;
        if (measured_)
            measured_->compare();
        if (family_)
            family_->takeRows(horizon);
        if (!isZoomed)
            fit();
        isStale_ = true;
        markConclusion();
        fadeFuture();
        placeCursor();
        if (isInSight())
            replot(rpQueuedRefresh); // the window is then painted once for all its panes
    }

    void setTime(std::optional<double> time) {
        time_ = time;
        placeCursor();
        const bool looksOtherwise = fadeFuture();
        bool settles = false;
        if (time && !data_.empty()) {
            const Trajectory& run = data_.back()->run();
            settles = *time < settled_ || run.rowAt(*time) - run.rowAt(settled_) > 100 + run.rowCount() / 50;
            settled_ = settles ? *time : settled_;
        }
        if (!isInSight())
            return;
        if (looksOtherwise) {
            replot(rpQueuedRefresh);
            return;
        }
        if (settles)
            layer("overlay")->replot();
        layer("cursor")->replot();
    }

    void fit() {
        if (family_)
            return family_->fit();
        Interval x;
        Interval y;
        for (const ShownCurve& curve : curves_) {
            x.add(curve.data->range(0));
            y.add(curve.data->range(curve.column));
        }
        if (measured_)
            measured_->extend(x, y);
        const Chart& chart = model_->chart;
        if (model_->isAgainstTime && !chart.logY && y.low > 0 && y.low < 1.5 * (y.high - y.low))
            y.add(0.0); // so that a curve twice as high shows a value twice as large
        const bool isTimeAxis = model_->isAgainstTime && !chart.logX && !chart.wrapX;
        xAxis->setRange(isTimeAxis ? QCPRange(data_.back()->run().startTime(), horizon_) : padded(x, chart.logX, 0.05));
        yAxis->setRange(padded(y, chart.logY, 0.06));
        if (!chart.logY && (model_->period || offersPeriod())) // room for the button or the note
            yAxis->setRangeUpper(yAxis->range().upper + 0.12 * yAxis->range().size());
    }

    bool offersPeriod() const {
        if (model_ == nullptr || !model_->isAgainstTime || model_->period || model_->chart.wrapY ||
            model_->chart.logY || !data_.back()->run().conclusion())
            return false;
        return std::ranges::find_if(curves_, [](const ShownCurve& curve) { return curve.dot != nullptr; })
            ->data->isPeriodic();
    }

    std::optional<double> timeAt(QPointF pixel) const {
        if (model_ == nullptr || !model_->isAgainstTime || family_ || model_->chart.wrapX)
            return std::nullopt;
        const double unit = std::pow(10, std::floor(std::log10(xAxis->range().size() / 50)));
        const Trajectory& run = data_.back()->run();
        const double last = std::floor(std::min(run.endTime(), run.experiment().duration) / unit + 1e-9) * unit;
        return std::max(0.0, std::min(std::round(xAxis->pixelToCoord(pixel.x()) / unit) * unit, last));
    }

    bool isZoomed = false;

protected:
    void showEvent(QShowEvent* /*event*/) override { replot(rpQueuedReplot); }
    void paintEvent(QPaintEvent* event) override {
        if (std::exchange(hasMissedChanges_, false))
            replot(rpQueuedRefresh);
        Plot::paintEvent(event);
    }
    void leaveEvent(QEvent* /*event*/) override { showReadout(std::nullopt); }

    // QCustomPlot passes no mouse event on to its parent.
    void contextMenuEvent(QContextMenuEvent* event) override {
        emit owner_.customContextMenuRequested(mapTo(&owner_, event->pos()));
    }

    void wheelEvent(QWheelEvent* event) override {
        const Qt::KeyboardModifiers keys = event->modifiers();
        Qt::Orientations axes = Qt::Horizontal | Qt::Vertical;
        axes.setFlag(Qt::Vertical, !keys.testFlag(Qt::ControlModifier))
            .setFlag(Qt::Horizontal, !keys.testFlag(Qt::ShiftModifier));
        axisRect()->setRangeZoom(axes);
        isZoomed = true;
        QCustomPlot::wheelEvent(event);
        axisRect()->setRangeZoom(Qt::Horizontal | Qt::Vertical);
    }

    void mousePressEvent(QMouseEvent* event) override {
        spanStart_ = event->modifiers().testFlag(Qt::ShiftModifier) ? timeAt(event->position()) : std::nullopt;
        setSelectionRectMode(spanStart_ ? QCP::srmCustom : QCP::srmNone);
        selectionRect()->setPen(QPen(theme().series(0), 1));
        QCustomPlot::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        QCustomPlot::mouseMoveEvent(event);
        isZoomed = isZoomed || (event->buttons().testFlag(Qt::LeftButton) && mMouseHasMoved && !spanStart_);
        showReadout(event->buttons() == Qt::NoButton ? std::optional(event->position()) : std::nullopt);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (family_ && family_->isMap() && !mMouseHasMoved && event->button() == Qt::LeftButton)
            emit owner_.timePicked(yAxis->pixelToCoord(event->position().y()));
        if (const auto hit = readout_ ? readout_->nearest(event->position()) : std::nullopt;
            hit && !mMouseHasMoved && event->button() == Qt::LeftButton)
            emit owner_.timePicked(hit->curve->data->run().row(hit->row)[0]);
        QCustomPlot::mouseReleaseEvent(event);
        const std::optional<double> from = std::exchange(spanStart_, std::nullopt);
        if (const std::optional<double> to = timeAt(event->position()); from && to)
            emit owner_.spanPicked(std::min(*from, *to), std::max(*from, *to));
    }

    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { owner_.setZoom(std::nullopt); }

private:
    /// A chart behind another's tab counts as shown, but catches up only when it is painted.
    bool isInSight() {
        const bool isSeen = !visibleRegion().isEmpty();
        hasMissedChanges_ = hasMissedChanges_ || (!isSeen && isVisible());
        return isSeen;
    }

    /// QCustomPlot's axes end at 10²⁵⁰, so beyond that they count in a larger unit.
    void makeRoomForHugeValues() {
        for (const int axis : {0, 1}) {
            if (units_.at(axis) != 1 ||
                std::ranges::none_of(data_, [axis](const auto& data) { return data->overflows(axis); }))
                continue;
            units_.at(axis) = 1e100;
            for (const auto& data : data_)
                data->setUnit(axis, units_.at(axis));
            styleAxis(axis == 0 ? *xAxis : *yAxis, axis == 0 ? model_->chart.logX : model_->chart.logY,
                      units_.at(axis));
        }
    }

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
                const QColor color = theme().series(
                    members > 1 ? member : f + (model.namesATwin ? static_cast<int>(experiment.members.size()) : 0));
                auto* line = new TimedCurve(*this, *data, 1 + f);
                line->setPen(QPen(isGhost ? mixed(theme().ink, theme().paper, 0.68) : color, 1.6,
                                  static_cast<Qt::PenStyle>(members > 1 ? 1 + f % 5 : 1), Qt::FlatCap, Qt::BevelJoin));
                line->setName(members > 1 && formulas == 1 ? localised(experiment.memberLabel(member))
                                                           : curveName(experiment, member, model.chart.y[f]));
                curves_.push_back({data, 1 + f, line, isGhost ? nullptr : addDot(color)});
                if (!isGhost && legend->itemCount() < 12)
                    line->addToLegend();
            }
        }
    }

    void addCursor() {
        cursor_ = new QCPItemLine(this);
        cursor_->setLayer("cursor");
        cursor_->setPen(QPen(mixed(theme().ink, theme().paper, 0.5), 1));
        for (QCPItemPosition* end : {cursor_->start, cursor_->end})
            end->setTypeY(QCPItemPosition::ptAxisRectRatio);
        readout_.emplace(*this, *model_, curves_);
    }

    void markConclusion() {
        if (family_)
            return;
        const std::optional<Conclusion>& conclusion = data_.back()->run().conclusion();
        if (!conclusion || std::exchange(hasMarks_, true))
            return;
        markResults(*this, *model_, curves_, *conclusion);
    }

    /// True if that has changed how the curves look.
    bool fadeFuture() {
        const bool hasFuture = time_ && !data_.empty() && *time_ < data_.back()->run().endTime();
        for (const ShownCurve& curve : curves_)
            curve.line->setFaint(hasFuture && curve.dot != nullptr);
        return std::exchange(hasFuture_, hasFuture) != hasFuture;
    }

    void paintPast(QCPPainter& painter, bool isRecent) const {
        const double now = time_.value_or(0);
        const double settled = std::min(settled_, now);
        for (const ShownCurve& curve : curves_)
            if (hasFuture_ && curve.dot != nullptr)
                curve.line->paintSpan(painter, isRecent ? Interval{settled, now} : Interval{-INFINITY, settled},
                                      isRecent);
    }

    void labelAxes(const std::vector<Coordinate>& coordinates) {
        const Chart& chart = model_->chart;
        QStringList names;
        bool areCryptic = false;
        for (const Formula& y : chart.y) {
            names << inWords(y.text);
            const int index = indexOf(coordinates, QString(y.text).remove('\''));
            areCryptic =
                areCryptic || (model_->isAgainstTime && index >= 0 && !meaningOf(coordinates[index]).isEmpty());
        }
        const bool areNamed = !areCryptic && (names.size() == 1 || names.join(", ").size() <= 14);
        xAxis->setLabel(axisLabel(inWords(chart.x.text), model_->xUnit));
        yAxis->setLabel(axisLabel(areNamed ? names.join(", ") : localised(chart.name), model_->yUnit));
    }

    /// Widens one range until a unit is as long across as it is up.
    void equaliseScales() {
        // The ranges give the ticks' labels, those give the margins, and those the ranges again.
        for (int pass = isZoomed ? 2 : 0; pass < 3; ++pass) {
            if (!isZoomed)
                fit();
            const QSizeF box = pass == 0 ? viewport().size().expandedTo({1, 1}) : view().pixels;
            const double unitsPerPixel =
                std::max(xAxis->range().size() / box.width(), yAxis->range().size() / box.height());
            xAxis->setRange(xAxis->range().center(), unitsPerPixel * box.width(), Qt::AlignCenter);
            yAxis->setRange(yAxis->range().center(), unitsPerPixel * box.height(), Qt::AlignCenter);
            plotLayout()->update(QCPLayoutElement::upPreparation);
            if (pass < 2) {
                plotLayout()->update(QCPLayoutElement::upMargins);
                plotLayout()->update(QCPLayoutElement::upLayout);
            }
        }
    }

    void layOut() override {
        if (model_ != nullptr && model_->chart.equal && !model_->chart.logX && !model_->chart.logY)
            equaliseScales();
        if (QLayout* corner = QWidget::layout()) // below the legend
            corner->setContentsMargins(0, axisRect()->top(), 12, 0);
        const Window window = view();
        const std::tuple shown{xAxis->range(), yAxis->range(), window.pixels};
        if (!std::exchange(isStale_, false) && shown == filledView_)
            return;
        filledView_ = shown;
        if (measured_)
            measured_->layOut(window);
        for (const ShownCurve& curve : curves_)
            curve.line->layOut(window);
    }

    void placeCursor() {
        if (family_)
            family_->setTime(time_);
        if (cursor_ == nullptr)
            return;
        cursor_->setVisible(time_ && model_->isAgainstTime && xAxis->range().contains(*time_));
        cursor_->start->setCoords(time_.value_or(0), 0);
        cursor_->end->setCoords(time_.value_or(0), 1);
        for (const ShownCurve& curve : curves_) {
            if (curve.dot == nullptr)
                continue;
            const std::vector<double> values = curve.data->valuesAt(time_.value_or(0));
            curve.dot->setVisible(time_ && xAxis->range().contains(values[0]) &&
                                  yAxis->range().contains(values[curve.column]));
            curve.dot->position->setCoords(values[0], values[curve.column]);
        }
    }

    void showReadout(std::optional<QPointF> mouse) {
        if (readout_)
            readout_->show(mouse, units_);
    }

    ChartPlot& owner_;
    const ChartModel* model_ = nullptr;
    std::vector<std::unique_ptr<ChartData>> data_;
    std::vector<ShownCurve> curves_;
    std::optional<MeasuredLayer> measured_;
    std::optional<FamilyLayer> family_;
    QCPItemLine* cursor_ = nullptr;
    std::optional<Readout> readout_;
    std::optional<double> time_;
    std::optional<double> spanStart_;
    std::array<double, 2> units_{1, 1}; ///< of each axis
    double settled_ = 0;                ///< the time at which the earlier piece of the past ends
    double horizon_ = 1;
    bool hasFuture_ = false;
    bool isStale_ = true;
    bool hasMarks_ = false;
    bool hasMissedChanges_ = false;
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

void ChartPlot::readAhead() {
    parts_->readAhead();
}
void ChartPlot::refresh(double horizon) {
    parts_->refresh(horizon);
}
void ChartPlot::setTime(std::optional<double> time) {
    parts_->setTime(time);
}
std::optional<double> ChartPlot::timeAt(QPointF pixel) const {
    return parts_->timeAt(pixel);
}
bool ChartPlot::offersPeriod() const {
    return parts_->offersPeriod();
}

void ChartPlot::paintTo(QPainter& painter, QSize size) {
    parts_->paintTo(painter, size);
}
void ChartPlot::addToCorner(QWidget* control) {
    auto* corner = new QVBoxLayout(parts_.get());
    corner->setSizeConstraint(QLayout::SetNoConstraint);
    corner->addWidget(control, 0, Qt::AlignTop | Qt::AlignRight);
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
