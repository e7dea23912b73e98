#pragma once

#include <QString>
#include <functional>

class QMenu;

namespace llab {

/// Gives the program the colours that were last chosen.
void applyChosenColors();
void addColorMenu(QMenu& menu);

/// A code for `Language`.
QString chosenLanguage();
void addLanguageMenu(QMenu& menu, const std::function<void()>& whenChosen);

} // namespace llab
