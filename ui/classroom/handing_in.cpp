#include "ui/classroom/handing_in.h"

#include "core/project/reader.h"
#include "ui/export/save_dialog.h"
#include "ui/model/language.h"
#include "ui/model/progress.h"

#include <QDir>

namespace llab {

class HandingIn {
    Q_DECLARE_TR_FUNCTIONS(HandingIn)
};

void handIn(Document& document, QWidget* parent) {
    const auto tell = [&](QMessageBox::Icon icon, const QString& text, QMessageBox::StandardButtons buttons) {
        PlainBox box(icon, HandingIn::tr("Hand In"), text, buttons, parent);
        return box.exec();
    };
    reportingFaults(parent, [&] {
        QStringList open;
        for (const Question& question : readProject(document.text(), document.rows()).questions)
            if (question.given.trimmed().isEmpty())
                open << localised(question.name);
        if (!open.isEmpty() &&
            tell(QMessageBox::Question,
                 HandingIn::tr("These have no answer yet: %1. Hand in all the same?").arg(open.join(", ")),
                 QMessageBox::Yes | QMessageBox::No) != QMessageBox::Yes)
            return;
        const QString stem = QFileInfo(document.name()).completeBaseName();
        const QString path = askWhereToSave(parent, HandingIn::tr("Hand In"),
                                            stem + (stem.endsWith("-hand-in") ? ".llab" : "-hand-in.llab"), "llab");
        if (path.isEmpty())
            return;
        document.saveAs(path);
        tell(QMessageBox::Information,
             HandingIn::tr("Your answers and your report's text are in this one file:\n\n%1\n\nNothing has been sent. "
                           "Upload it where your instructor has told you to.")
                 .arg(QDir::toNativeSeparators(path)),
             QMessageBox::Ok);
    });
}

} // namespace llab
