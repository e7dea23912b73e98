#pragma once

#include "ui/window/figure_docks.h"

class QMenu;

namespace llab {

class Board;
class DrawingDocks;
class EquationsPane;
class ModelPane;
class NotesPane;
class ParameterPane;
class ResultsPane;
class TablePane;
class TextTab;

/// The docks around the scene, and their layout.
class Panes : public QObject {
    Q_OBJECT

public:
    Panes(Session& session, Board& board, QMainWindow& window);

    ParameterPane& parameters() { return *parameters_; }
    EquationsPane& equations() { return *equations_; }
    TablePane& samples() { return *samples_; }
    TablePane& events() { return *events_; }
    TablePane& results();
    ModelPane& model() { return *model_; }
    TextTab& text() { return *text_; }
    const std::vector<ChartPane*>& charts() const { return figures_->charts(); }
    const std::vector<AnalysisPane*>& analyses() const { return figures_->analyses(); }
    const FigureDocks& figureDocks() const { return *figures_; }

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

private:
    static constexpr int layoutVersion = 3; ///< rises with each new dock, which an older layout would misplace

    /// Lets one pane call for another, which none does itself.
    void connectPanes();
    QDockWidget* dock(const char* name, const QString& title, QWidget* content);
    std::vector<QDockWidget*> all() const;
    /// Some docks are only for races, some only for systems, and one only where there are questions.
    void matchKind();
    void followBoard();
    bool isEditing() const;
    void raiseLikeliest();
    /// Gives the parameters the height that they need, at the cost of the notes.
    void fitSliders();
    void addEmptyNotes();
    /// One narrow column beside the scene: the sliders, above the figures as tabs.
    void arrangeForPresenting();
    /// While the document has never run, the panes would show the one before.
    void blankIfUnbuilt();
    /// The equations, the text and the free bodies need more height than the other tabs below the scene.
    void makeRoomFor(QDockWidget* dock);
    /// Before the layout is kept for another project.
    void giveBackRoom();

    Session& session_;
    QMainWindow& window_;
    Board& board_;
    FigureDocks* figures_;
    DrawingDocks* drawing_;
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
    QByteArray layout_;                 ///< while they are hidden
    QByteArray layoutBeforePresenting_; ///< empty at other times
    std::size_t resultCount_ = 0;
    int heightBeforeReading_ = 0;
    bool isShown_ = true;
};

} // namespace llab
