#pragma once

#include "ui/export/request.h"
#include "ui/model/session.h"

class QDockWidget;
class QMainWindow;
class QMenu;

namespace llab {

class AnalysisPane;
class ChartPane;
class EquationsPane;
class ModelPane;
class NotesPane;
class ParameterPane;
class ResultsPane;
class TablePane;
class TextTab;

/// The docks around the scene: the fixed ones, and one for each chart and analysis of the project.
class Panes : public QObject {
    Q_OBJECT

public:
    Panes(Session& session, QMainWindow& window);

    ParameterPane& parameters() { return *parameters_; }
    EquationsPane& equations() { return *equations_; }
    TablePane& samples() { return *samples_; }
    TablePane& events() { return *events_; }
    TablePane& results();
    ModelPane& model() { return *model_; }
    TextTab& text() { return *text_; }
    const std::vector<ChartPane*>& charts() const { return charts_; }
    std::map<int, Window> chartZooms() const;
    const std::vector<AnalysisPane*>& analyses() const { return analyses_; }
    /// Of the analyses that are complete.
    std::map<int, std::shared_ptr<const Figure>> figures() const;

    /// In the text if that is in front or no form has it, and else in its form.
    void showPlace(const Place& place);
    /// Brings the dock of that name to the front.
    void reveal(const QString& name);
    /// Hides them all for the start page, or brings them back as they were.
    void setShown(bool shown);
    /// Leaves only the sliders and the charts, or brings the rest back.
    void setPresenting(bool presents);
    /// Moves the keyboard's focus to the next pane that can be seen, or with -1 to the one before.
    void focusNext(int direction);
    void resetLayout();
    void saveLayout();
    void fillMenu(QMenu& menu);

signals:
    void chartExportRequested(int index);
    void analysisExportRequested(int index);

private:
    QDockWidget* dock(const char* name, const QString& title, QWidget* content);
    std::vector<QDockWidget*> all() const;
    void matchCharts(bool isNewDocument);
    void matchAnalyses(bool isNewDocument);
    void placeAnalyses(std::size_t first);
    /// Some docks are only for races, some only for systems, and one only where there are questions.
    void matchKind();
    void raiseLikeliest();
    /// While the document has never run, the panes would show the one before.
    void blankIfUnbuilt();
    void placeCharts(std::size_t first);
    /// The equations and the text need more height than the other tabs below the scene.
    void makeRoomFor(QDockWidget* dock);

    Session& session_;
    QMainWindow& window_;
    ParameterPane* parameters_;
    NotesPane* notes_;
    EquationsPane* equations_;
    TablePane* samples_;
    TablePane* events_;
    ResultsPane* results_;
    ModelPane* model_;
    TextTab* text_;
    std::vector<QDockWidget*> left_;
    std::vector<QDockWidget*> bottom_;
    std::vector<ChartPane*> charts_;
    std::vector<AnalysisPane*> analyses_;
    QByteArray layout_;                 ///< while they are hidden
    QByteArray layoutBeforePresenting_; ///< empty at other times
    int heightBeforeReading_ = 0;
    bool isShown_ = true;
};

} // namespace llab
