// The Class menu.
#include "ui/window/main_window.h"

#include "ui/classroom/assign_dialog.h"
#include "ui/classroom/grade_dialog.h"
#include "ui/classroom/handing_in.h"

#include <QFileDialog>
#include <QMenuBar>

namespace llab {

void MainWindow::addClassMenu() {
    QMenu& menu = *menuBar()->addMenu(tr("C&lass"));
    const auto isSaved = [this] {
        return (!session_.document().path().isEmpty() && !session_.document().isModified()) || files_->save();
    };
    addCommand(menu, "assign", tr("&Assign as Homework…"), {}, Needs::Teaching, [this, isSaved] {
        auto* dialog = new AssignDialog(session_, isSaved, this);
        connect(dialog, &AssignDialog::viewRequested, this, &MainWindow::showAside);
        dialog->open();
    });
    const auto gradeFrom = [this, isSaved](const QString& path) {
        std::optional<Gradebook> book =
            path.isEmpty() || !isSaved() ? std::nullopt : gradeInBackground(session_.document().path(), path, this);
        if (!book)
            return;
        auto* dialog = new GradeDialog(session_.document().path(), std::move(*book), this);
        connect(dialog, &GradeDialog::viewRequested, this, &MainWindow::showAside);
        dialog->open();
    };
    const auto nearby = [this] { return QFileInfo(session_.document().path()).absolutePath(); };
    addCommand(menu, "gradeFolder", tr("Grade a &Folder…"), {}, Needs::Teaching, [=, this] {
        gradeFrom(QFileDialog::getExistingDirectory(this, tr("The Folder of Hand-Ins"), nearby()));
    });
    addCommand(menu, "gradeArchive", tr("Grade a &ZIP…"), {}, Needs::Teaching, [=, this] {
        gradeFrom(QFileDialog::getOpenFileName(this, tr("The Archive of Hand-Ins"), nearby(), "ZIP (*.zip)"));
    });
    menu.addSeparator();
    addCommand(menu, "handIn", tr("&Hand In…"), {}, Needs::Homework, [this] { handIn(session_.document(), this); });
}

/// The second window ends with this one, so it must be allowed to ask about its unsaved edits.
void MainWindow::chooseLanguage() {
    if (!aside_ || aside_->close())
        emit languageChosen();
}

void MainWindow::showAside(const QString& text, const QString& name) {
    if (!aside_) {
        aside_ = std::make_unique<MainWindow>(rendering_);
        connect(aside_.get(), &MainWindow::languageChosen, this, &MainWindow::chooseLanguage);
    }
    if (!aside_->isVisible() || aside_->files().mayLeave())
        aside_->session().document().replace(text, {}, name);
    aside_->show();
    aside_->raise();
    aside_->activateWindow();
}

} // namespace llab
