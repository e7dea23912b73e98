#pragma once

#include "core/project/edit.h"
#include "ui/analysis/figure_job.h"
#include "ui/model/session.h"

#include <QDockWidget>

class QLabel;
class QMenu;
class QProgressBar;
class QToolButton;

namespace llab {

class FigurePlot;

/// The dock of one of the project's analyses. It works only while it can be seen.
class AnalysisPane : public QDockWidget {
    Q_OBJECT

public:
    AnalysisPane(Session& session, int index, QWidget* parent);

    FigurePlot& plot() { return *plot_; }
    /// Null until it is complete and up to date.
    std::shared_ptr<const Figure> figure() const { return state_ == State::Complete ? figure_ : nullptr; }
    void takeRun(bool isNewDocument);
    /// Stops at once, and goes when its menu, which may be at work, has closed.
    void retire();
    void fillMenu(QMenu& menu);

signals:
    void exportRequested(int index);

protected:
    void changeEvent(QEvent* event) override;

private:
    /// While it is `Redrawing` it keeps its words, so that nothing flickers as a slider moves.
    enum class State { Due, Redrawing, Working, Stopped, Complete };
    enum class Dragged { View, Level, Knot };

    const Analysis& analysis() const { return experiment_->project->analyses[index_]; }
    KeyPath path() const { return {"analyses", index_}; }
    bool isSweep() const;
    bool isBusy() const { return state_ == State::Redrawing || state_ == State::Working; }
    bool canEdit() const { return session_.isEditable() && session_.runText() == session_.document().text(); }
    QString dependencies() const;
    void setState(State state, const QString& remarks);
    void compute();
    void showFigure(const std::shared_ptr<const Figure>& figure, bool isComplete);
    void watchMouse();
    void press(QMouseEvent* event);
    void drag(QPointF pixel);
    void release(QMouseEvent* event);
    void click(QPointF pixel, Qt::KeyboardModifiers keys);
    QString hint() const;
    void addOwnActions(QMenu& menu);
    /// Says why not, or asks.
    bool mayStartFrom(const Settings& settings);
    void open(const Settings& settings, const Method* method = nullptr, double step = 0, const QString& orbit = {});
    void keepZoom();
    void showAll();
    void saveTable();

    Session& session_;
    int index_;
    std::shared_ptr<const Experiment> experiment_;
    QString dependencies_;
    std::shared_ptr<const Figure> figure_;
    State state_ = State::Due;
    bool isInFront_ = false;
    FigurePlot* plot_;
    QLabel* remarks_;
    QProgressBar* bar_;
    QToolButton* stop_;
    QTimer zoomSettled_;
    QPointF pressed_;
    Dragged dragged_ = Dragged::View;
    std::vector<QPointF> knots_;           ///< the last is the one that is dragged
    std::optional<Analysis> pendingTrial_; ///< to be drawn next, in place of the file's
    FigureJob job_;
};

} // namespace llab
