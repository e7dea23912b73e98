#pragma once

#include "core/run/simulation_thread.h"
#include "core/run/trajectory.h"
#include "ui/model/document.h"
#include "ui/model/playback.h"

#include <QElapsedTimer>

namespace llab {

/// The controller: keeps a run in step with the document, and tells the views. Views follow it, never one another.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    Document& document() { return document_; }
    Playback& playback() { return playback_; }

    /// The run of the last good model, or null before there is one. It grows until the next `runChanged`.
    std::shared_ptr<const Trajectory> run() const { return run_; }
    /// The text that it was made from.
    const QString& runText() const { return runText_; }
    /// The run before the last change, if ghosts are on.
    std::shared_ptr<const Trajectory> ghost() const { return showsGhost_ ? ghost_ : nullptr; }
    void setShowsGhost(bool shows);
    /// Whether the run comes from this document, so that its controls can edit it.
    bool isEditable() const { return isEditable_; }
    /// Whether every change has been answered, and the run is as long as it is going to be.
    bool isSettled() const;
    bool isComputing() const {
        return run_ && !run_->hasEnded() && !failure_ && !isStopped_ && reached_ < playback_.horizon() &&
               !isWaitingForRoom();
    }
    bool wasStopped() const { return isStopped_; }
    /// Whether the text has a mistake, so that the run is that of an earlier text.
    bool isStale() const { return refusal_ && run_ && !isUnbuilt(); }
    double reached() const { return reached_; }
    /// Errors first.
    std::vector<Diagnostic> problems() const;
    /// The same, but none while they are those of an earlier text.
    std::vector<Diagnostic> currentProblems() const {
        return answeredText_ == document_.text() ? problems() : std::vector<Diagnostic>();
    }
    /// Those, and after an error every other that can be found in the text.
    std::vector<Diagnostic> allCurrentProblems() const;
    /// Whether the open document has been refused ever since it was opened. Any run is then that of another.
    bool isUnbuilt() const { return awaitsFirstRun_ && refusal_; }

    /// Stops computing, and keeps what there is.
    void stop();
    /// The memory for rows. Past it, those behind the cursor are dropped, and computed again when they are asked for.
    void setBudget(std::size_t bytes) { budget_ = bytes; }

signals:
    /// There is a new `run()` or `ghost()`. `isNewDocument` is set for the first run after a file is opened.
    void runChanged(bool isNewDocument);
    /// The run has more rows. It also follows each `runChanged`.
    void rowsAdded();
    /// Follows `rowsAdded` once the window has painted the new curves, for what is slow to draw.
    void curvesShown();
    /// The run has rows that the next `rowsAdded` will tell of. They may be read ahead, but nothing is to be drawn.
    void rowsComing();
    void statusChanged();
    /// The user has clicked on a shape of the scene.
    void shapePicked(int shape);
    /// Of something that was done for the user unasked.
    void noticed(const QString& message);

private:
    void begin(const std::shared_ptr<const Experiment>& experiment, const QString& text);
    void beginTrajectory(const std::shared_ptr<const Experiment>& experiment);
    void receive(const std::shared_ptr<const Chunk>& chunk);
    void publish();
    void dropLater(std::shared_ptr<const Trajectory> run);
    void requestRows();
    bool isWaitingForRoom() const { return incoming_ && incoming_->bytes() > budget_; }

    Document document_;
    Playback playback_;
    SimulationThread thread_;
    QTimer publishTimer_;
    QTimer afterCurves_;
    QElapsedTimer sinceBegun_;

    std::shared_ptr<Trajectory> incoming_; ///< becomes `run_` once there is something to see, so that nothing flickers
    std::shared_ptr<Trajectory> run_;
    std::shared_ptr<Trajectory> ghost_;
    Document::Gesture ghostGesture_ = Document::Gesture::None;
    QString answeredText_;
    QString incomingText_;
    QString runText_;
    std::optional<Diagnostic> refusal_;
    std::optional<Diagnostic> failure_;
    std::size_t budget_ = 160'000'000;
    double reached_ = 0;
    bool showsGhost_ = false;
    bool isEditable_ = false;
    bool isBlank_ = false;             ///< what was refused has nothing in it yet, which is no mistake
    std::vector<Diagnostic> mistakes_; ///< beside the refusal
    bool awaitsFirstRun_ = false;
    bool isFirstRun_ = false;
    bool isStopped_ = false;
    bool isRewinding_ = false;
};

} // namespace llab
