#pragma once

#include "core/run/run.h"

class QWidget;

namespace llab {

/// Does `work` on another thread, behind a dialog with a bar and a Cancel button. A `Fault` is thrown on here.
void runInBackground(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work);

/// The same for work that must stay on this thread, and calls its `Progress` often.
void runInSteps(QWidget* parent, const QString& label, const std::function<void(const Progress&)>& work);

/// Does `work`, and shows a `Fault` that it throws in a message box. True if there was none.
bool reportingFaults(QWidget* parent, const std::function<void()>& work);

} // namespace llab
