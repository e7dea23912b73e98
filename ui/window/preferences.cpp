#include "ui/window/preferences.h"

#include "ui/model/language.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>

namespace llab {
namespace {

class Preferences {
    Q_DECLARE_TR_FUNCTIONS(Preferences)
};

QPalette paletteOn(const QColor& window, const QColor& base, const QColor& text, const QColor& link) {
    QPalette palette(window);
    const QColor faint(0x8A919A);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window.lightness() < 128 ? base.lighter(120) : base.darker(104));
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Link, link);
    palette.setColor(QPalette::Highlight, QColor(0x2A74B8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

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
    if (colors == "dark")
        QApplication::setPalette(paletteOn(0x2F343B, 0x22262C, 0xE6E9ED, 0x7DB9F0));
    else if (colors == "light")
        QApplication::setPalette(paletteOn(0xEFEFEF, Qt::white, Qt::black, 0x0B57C2));
    else if (QApplication::testAttribute(Qt::AA_SetPalette))
        QApplication::setPalette(QPalette().resolve(QPalette())); // with no role set, the system's shows through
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
