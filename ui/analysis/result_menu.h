#pragma once

#include "ui/model/session.h"

#include <QDialog>

class QMenu;

namespace llab {

class FormulaField;

/// Offers the results in plain words.
void fillResultMenu(QMenu& menu, Session& session, QWidget* parent);
/// Adds the result that one of the file format's functions, such as `period`, gives for a column of the run.
void addResult(Session& session, const QString& function, const Column& quantity);

/// Asks for the parts of a result that has a condition.
class ConditionDialog : public QDialog {
    Q_OBJECT

public:
    enum class Asked { Time, Value, Count };

    ConditionDialog(Session& session, Asked asked, QWidget* parent);
};

} // namespace llab
