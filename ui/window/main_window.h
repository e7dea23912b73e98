#pragma once

#include "ui/export/request.h"
#include "ui/scene/scene_pane.h"
#include "ui/window/file_controller.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace llab {

class Board;
class CanvasPane;
class Manual;
class Panes;
class PathPane;
class SceneBar;
class StartPage;
class TransportBar;

/// Puts the views around a session, and offers what they can do as menus.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(ScenePane::Rendering rendering = ScenePane::Rendering::Qt3dIfPossible,
                        std::shared_ptr<Session> session = std::make_shared<Session>(),
                        std::unique_ptr<Renderer> view = nullptr);
    ~MainWindow() override;

    Session& session() { return session_; }
    FileController& files() { return *files_; }
    ScenePane& scene() { return *scene_; }
    PathPane& paths() { return *paths_; }
    Panes& panes() { return *panes_; }
    Board& board() { return *board_; }
    CanvasPane& canvas() { return *canvas_; }

    /// Saves the layout, for a window that takes over the session or for the next start.
    void handOver();

signals:
    void languageChosen();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// What an action needs in order to be enabled. A system is a project with coordinates.
    enum class Needs {
        Nothing,
        Document,
        Run,
        Editing,
        System,
        EditingSystem,
        Measurements,
        View,
        Results,
        Teaching,
        Homework
    };

    void chooseLanguage();
    QAction* addCommand(QMenu& menu, const char* name, const QString& text, const QKeySequence& key, Needs needs,
                        const std::function<void()>& act);
    void addFileMenu();
    void addExportMenu(QMenu& file);
    void addEditMenu();
    void addDrawMenu();
    void addViewMenu();
    void addPresetsMenu();
    void addChartsMenu();
    void addAnalysisMenu();
    void addRampsMenu();
    void addClassMenu();
    void addHelpMenu();
    void addStatusBar();

    void showStartPage(bool shows);
    /// The scene, the drawing, or for a race the paths.
    QWidget& mainView() const;
    void showState();
    void present(bool presents);
    void importPasted();
    Manual& showManual();
    void findAnything();
    /// In a second window, which leaves this one's project open.
    void showAside(const QString& text, const QString& name);
    ViewSettings viewSettings() const;
    void exportPicture(const std::vector<View>& views, ExportFormat format);

    ScenePane::Rendering rendering_;
    std::unique_ptr<MainWindow> aside_;
    std::shared_ptr<Session> sharedSession_;
    Session& session_;
    FileController* files_;
    ScenePane* scene_;
    PathPane* paths_;
    QLabel* guide_; ///< in place of both, until there is a model
    QStackedWidget* pages_;
    Board* board_;
    Panes* panes_;
    CanvasPane* canvas_ = nullptr;
    QWidget* problems_ = nullptr; ///< the canvas shows them itself
    QAction* drawMenu_ = nullptr;
    SceneBar* sceneBar_ = nullptr;
    StartPage* startPage_ = nullptr;
    TransportBar* transport_ = nullptr;
    QAction* rampsMenu_ = nullptr;
    QAction* presentation_ = nullptr;
    std::vector<std::pair<QAction*, Needs>> commands_;
};

} // namespace llab
