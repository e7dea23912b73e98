#pragma once

#include "core/formula/diagnostic.h"
#include "core/numerics/progress.h"

#include <QMessageBox>

namespace llab {

/// The user has pressed Cancel, so nothing that the work gave may be used.
struct Abandoned : Fault {
    using Fault::Fault;
};

/// Does `work` on another thread, behind a dialog with a bar and a Cancel button. A `Fault` is thrown on here, and a
/// cancel throws `Abandoned`.
void runInBackground(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work);

/// The same for work that must stay on this thread, and calls its `Progress` often.
void runInSteps(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work);

/// Does `work`, and shows a `Fault` that it throws in a message box. True if there was none.
bool reportingFaults(QWidget* parent, const std::function<void()>& work);

/// A message box whose text stays text, whatever names it quotes.
class PlainBox : public QMessageBox {
public:
    PlainBox(Icon icon, const QString& title, const QString& text, StandardButtons buttons, QWidget* parent)
        : QMessageBox(icon, title, text, buttons, parent) {
        setTextFormat(Qt::PlainText);
    }
};

} // namespace llab
