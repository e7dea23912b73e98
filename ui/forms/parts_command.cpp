#include "ui/forms/parts_command.h"

#include "core/project/reader.h"
#include "core/textbook/formulas.h"
#include "ui/model/edits.h"
#include "ui/model/progress.h"

#include <QMessageBox>

namespace llab {

void turnPartsIntoFormulas(Session& session, QWidget* parent) {
    if (!session.isEditable() || !session.run()->experiment().project->assembly)
        return;
    const QString title = QCoreApplication::translate("Parts", "Turn parts into formulas");
    PartsAsFormulas result;
    const bool isDone = reportingFaults(parent, [&] {
        runInBackground(parent, title,
                        [&, text = session.runText(), project = session.run()->experiment().project](const Progress&) {
                            PartsAsFormulas written = partsAsFormulas(text, *project);
                            buildExperiment(readProject(written.text), {});
                            result = std::move(written);
                        });
    });
    if (!isDone)
        return;
    session.document().edit(title, [&](const QString&) { return result.text; });
    if (!result.loss.isEmpty())
        QMessageBox::information(parent, title, result.loss);
}

} // namespace llab
