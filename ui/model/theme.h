#pragma once

#include "core/formula/diagnostic.h"

#include <QColor>
#include <QWidget>

namespace llab {

/// The colours of figures.
struct Theme {
    QColor paper;
    QColor ink;
    QColor backdrop;     ///< behind the scene
    double emphasis = 1; ///< how much larger than usual type and lines are

    /// For print and export.
    static Theme light();
    static Theme of(const QWidget& widget);

    bool isDark() const { return paper.lightness() < 128; }
    /// The colour of the original (0), of a twin, or of the nth curve.
    QColor series(int index) const;
    /// One of the file format's colour names, or #rrggbb.
    QColor named(const QString& name) const;
    /// For the text of a message.
    QColor alarm(Severity severity) const;
};

/// `share` of the way from one colour to the other.
QColor mixed(const QColor& from, const QColor& to, double share);

/// Whether this tells a widget that its theme or its font is another.
bool changesLook(const QEvent& event);

void setTextColor(QWidget& widget, const QColor& color);

} // namespace llab
