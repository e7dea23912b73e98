#pragma once

#include "core/figures/figure.h"

#include <QObject>
#include <QThreadPool>

namespace llab {

/// Works out one analysis at a time, off the window's thread. A new one takes the place of the one under way.
class FigureJob : public QObject {
    Q_OBJECT

public:
    FigureJob() { pool_.setMaxThreadCount(1); }
    ~FigureJob() override;

    void start(const std::shared_ptr<const Experiment>& experiment, const Analysis& analysis);
    /// No signal follows it.
    void cancel() { ++serial_; }

signals:
    void progressed(double share);
    void drawn(const std::shared_ptr<const llab::Figure>& figure, bool isComplete);
    void failed(const QString& message);

private:
    std::atomic<int> serial_ = 0;
    bool isFirst_ = true;
    QThreadPool pool_;
};

} // namespace llab
