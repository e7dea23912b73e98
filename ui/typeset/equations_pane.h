#pragma once

#include "core/answers/sheet.h"
#include "ui/typeset/derivation_text.h"
#include "ui/typeset/notes_pane.h"

#include <QFutureWatcher>

class QComboBox;
class QMenu;

namespace llab {

/// The derivation of the open project. It is worked out on another thread, and only while the pane can be seen.
class EquationsPane : public QWidget {
    Q_OBJECT

public:
    explicit EquationsPane(Session& session, QWidget* parent = nullptr);

    /// Whether it shows the model that is running.
    bool isCurrent() const {
        return !watcher_.isRunning() && hasWanted() && !later_.isActive() && !answering_.isRunning() && hasAnswers();
    }
    /// Draws the figure in which an experiment's coordinates are marked.
    std::function<RichDocument::Drawing(const std::shared_ptr<const Experiment>&, const std::vector<CoordinateMark>&)>
        illustrate;

    /// Scrolls to the first answer, as soon as there is one.
    void showAnswers();
    void addCopyActions(QMenu& menu);

signals:
    void trialRequested(const QString& formula);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Result {
        std::shared_ptr<const Experiment> experiment; ///< the session may have gone on to another
        std::shared_ptr<const SetDerivation> set;
        QString problem;
        qint64 milliseconds = 0; ///< that it took
    };

    /// These depend on the values too, which decide the case.
    struct Answers {
        std::shared_ptr<const Experiment> experiment;
        int width = 0;
        std::vector<answers::Sheet> sheets;
        std::shared_ptr<const SetDerivation> set;
        QString text; ///< tells whether anything has changed
    };

    bool isInSight() const { return !visibleRegion().isEmpty(); }
    bool hasWanted() const;
    bool hasAnswers() const;
    double widthInEms() const;
    void answer();
    void addAnswers(RichDocument& document) const;
    void follow(const QUrl& link);
    void derive();
    void showResult();
    void plot(const QUrl& link);
    void copy(bool wholeDerivation, QString (*convert)(const Math&));

    Session& session_;
    RichView* view_;
    QComboBox* sections_;
    QTimer later_;
    QFutureWatcher<Result> watcher_;
    Result result_;
    std::shared_ptr<const Experiment> shown_; ///< the one that was last derived
    int shownWidth_ = 0;
    bool wantsAnswers_ = false;
    QTimer settled_; ///< runs out once the values have stood still for a moment
    QFutureWatcher<Answers> answering_;
    Answers answers_;
};

} // namespace llab
