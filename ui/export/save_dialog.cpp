#include "ui/export/save_dialog.h"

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
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
    return path;
}

} // namespace llab
