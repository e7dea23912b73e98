#include "ui/model/theme.h"

#include "core/project/schema.h"

#include <array>

#include <QApplication>

namespace llab {
namespace {

// In the order of `colorNames`. The first seven follow Okabe and Ito's palette, which colour-blind people can tell
// apart.
constexpr auto colors = std::to_array<QRgb>(
    {0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x9A6A3A, 0xF0E442, 0x9AA5B1, 0xD8BC92, 0x4A525C});
constexpr int seriesColors = 7;

} // namespace

Theme Theme::light() {
    return {Qt::white, QColor(0x22272E), QColor(0xF3F6FA)};
}

Theme Theme::of(const QWidget& widget) {
    const QPalette& palette = widget.palette();
    const QColor paper = palette.color(QPalette::Active, QPalette::Base);
    Theme theme = paper.lightness() < 128
                      ? Theme{paper, palette.color(QPalette::Active, QPalette::Text), QColor(0x1B2028)}
                      : light();
    theme.emphasis = widget.window()->font().pointSizeF() / QApplication::font().pointSizeF();
    return theme;
}

QColor Theme::series(int index) const {
    return named(colorNames()[index % seriesColors]);
}

QColor Theme::named(const QString& name) const {
    const auto index = colorNames().indexOf(name);
    if (index < 0)
        return {name};
    return isDark() && (name == "blue" || name == "dark") ? mixed(colors.at(index), Qt::white, 0.3)
                                                          : QColor(colors.at(index));
}

QColor Theme::alarm(Severity severity) const {
    const QColor color(severity == Severity::Error ? 0xC62828 : 0x9A6700);
    return isDark() ? mixed(color, Qt::white, 0.45) : color;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

bool changesLook(const QEvent& event) {
    return event.type() == QEvent::PaletteChange || event.type() == QEvent::FontChange;
}

void setTextColor(QWidget& widget, const QColor& color) {
    QPalette palette;
    palette.setColor(QPalette::WindowText, color);
    widget.setPalette(palette);
}

} // namespace llab
