#include "ui/window/preferences.h"

#include "ui/model/language.h"
#include "ui/model/look.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>

namespace llab {
namespace {

class Preferences {
    Q_DECLARE_TR_FUNCTIONS(Preferences)
};

/// One of `choices`, each a label with its value, is kept under `key`.
void addChoices(QMenu& menu, const char* key, const std::vector<std::pair<QString, QString>>& choices,
                const std::function<void()>& whenChosen) {
    auto* group = new QActionGroup(&menu);
    for (const auto& [label, value] : choices) {
        QAction* action = group->addAction(menu.addAction(label, &menu, [key, value = value, whenChosen] {
            QSettings().setValue(key, value);
            whenChosen();
        }));
        action->setObjectName(key + (' ' + value));
        action->setCheckable(true);
        action->setChecked(QSettings().value(key).toString() == value);
    }
}

} // namespace

void applyChosenColors() {
    const QString colors = QSettings().value("colors").toString();
    if (colors.isEmpty() && QApplication::testAttribute(Qt::AA_SetPalette))
        QApplication::setPalette(QPalette().resolve(QPalette())); // with no role set, the system's shows through
    const bool isDark =
        colors.isEmpty() ? QApplication::palette().color(QPalette::Base).lightness() < 128 : colors == "dark";
    QApplication::setPalette(isDark ? darkPalette() : lightPalette());
}

void addColorMenu(QMenu& menu) {
    addChoices(*menu.addMenu(Preferences::tr("Colo&urs")), "colors",
               {{Preferences::tr("As the &System"), {}},
                {Preferences::tr("&Light"), "light"},
                {Preferences::tr("&Dark"), "dark"}},
               applyChosenColors);
}

QString chosenLanguage() {
    return QSettings().value("language").toString();
}

void addLanguageMenu(QMenu& menu, const std::function<void()>& whenChosen) {
    std::vector<std::pair<QString, QString>> choices{{Preferences::tr("As the &System"), {}}};
    const QHash<QString, QString> names{{"en", "English"}, {"es", "Español"}}; // Qt's own name a country too
    for (const QString& code : Language::codes())
        choices.emplace_back(names.value(code, QLocale(code).nativeLanguageName()), code);
    addChoices(*menu.addMenu(Preferences::tr("La&nguage")), "language", choices, whenChosen);
}

} // namespace llab
