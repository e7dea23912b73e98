#pragma once

#include <QString>

class QWidget;

namespace llab {

/// Asks where to save a file with one ending, starting in the folder last used. Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestedName, const QString& ending);

} // namespace llab
