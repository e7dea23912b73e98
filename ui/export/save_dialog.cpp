#include "ui/export/save_dialog.h"
#include "ui/export/request.h"
#include "ui/model/progress.h"

#include <QFileDialog>
#include <QSettings>

namespace llab {

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QString& ending) {
    QFileDialog dialog(parent, title, QSettings().value("folder", QDir::homePath()).toString(),
                       QString("%1 (*.%2)").arg(ending.toUpper(), ending));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    dialog.selectFile(QFileInfo(suggestedName).completeBaseName() + '.' + ending);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    // Another program would trust the ending.
    if (const QString typed = QFileInfo(path).suffix().toLower(); typed != ending && exportEndings().contains(typed)) {
        PlainBox(QMessageBox::Information, title,
                 Export::tr("The format that you chose needs the ending .%1, not .%2.").arg(ending, typed),
                 QMessageBox::Ok, parent)
            .exec();
        return askWhereToSave(parent, title, path, ending);
    }
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
    return path;
}

} // namespace llab
