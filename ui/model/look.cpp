#include "ui/model/look.h"

#include "ui/model/theme.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QToolBar>

namespace llab {
namespace {

/// `share` of the way from the window's colour to its text's.
QColor shadeOf(const QPalette& palette, double share) {
    return mixed(palette.color(QPalette::Active, QPalette::Window),
                 palette.color(QPalette::Active, QPalette::WindowText), share);
}

QColor accentOf(const QPalette& palette) {
    return palette.color(QPalette::Active, QPalette::Highlight);
}

void drawPill(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QColor& edge = {}) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge.isValid() ? QPen(edge, 1) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(edge.isValid() ? box.adjusted(0.5, 0.5, -0.5, -0.5) : box, radius, radius);
    painter.restore();
}

class Look : public QProxyStyle {
public:
    Look() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_Slider_AbsoluteSetButtons) // a click on the groove goes straight there
            return Qt::LeftButton;
        if (hint == SH_EtchDisabledText || hint == SH_DialogButtonBox_ButtonsHaveIcons ||
            hint == SH_DockWidget_ButtonsHaveFrame)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        if (metric == PM_TabBarTabHSpace)
            return 18;
        return metric == PM_ScrollBarExtent ? 12 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override {
        const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        const bool isHeading = type == CT_MenuItem && item != nullptr &&
                               item->menuItemType == QStyleOptionMenuItem::Separator && !item->text.isEmpty();
        return QProxyStyle::sizeFromContents(type, option, size, widget) + QSize(0, isHeading ? 12 : 0);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        if (icon != SP_TitleBarCloseButton && icon != SP_TitleBarNormalButton)
            return QProxyStyle::standardIcon(icon, option, widget);
        return icon == SP_TitleBarCloseButton ? closeIcon_ : floatIcon_; // a dock asks at each painting
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const QPalette& palette = option->palette;
        const bool isEnabled = option->state.testFlag(State_Enabled);
        const QColor edge = isEnabled && option->state.testFlag(State_HasFocus)
                                ? accentOf(palette)
                                : shadeOf(palette, isEnabled ? 0.3 : 0.1);
        switch (element) {
        case PE_PanelButtonCommand:
        case PE_PanelButtonTool:
            return drawButton(*option, *painter,
                              element == PE_PanelButtonTool && option->state.testFlag(State_AutoRaise) ? QColor()
                                                                                                       : edge);
        case PE_FrameLineEdit:
            return drawPill(*painter, option->rect, 3, Qt::transparent, edge);
        case PE_IndicatorCheckBox:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return drawPill(*painter, option->rect, 2, Qt::transparent, shadeOf(palette, isEnabled ? 0.5 : 0.2));
        case PE_IndicatorRadioButton:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return drawPill(*painter, option->rect, option->rect.height() / 2.0, Qt::transparent,
                            shadeOf(palette, isEnabled ? 0.5 : 0.2));
        case PE_IndicatorDockWidgetResizeHandle:
            return;
        case PE_IndicatorToolBarSeparator:
            return painter->fillRect(
                QRect(option->rect.center().x(), option->rect.top() + 5, 1, option->rect.height() - 10),
                shadeOf(palette, 0.2));
        default:
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        if (element == CE_ToolBar) {
            painter->fillRect(option->rect, option->palette.window());
        } else if (element == CE_TabBarTabShape) {
            drawTab(*option, *painter);
        } else if (element == CE_DockWidgetTitle) {
            painter->save();
            QFont bold = painter->font();
            bold.setBold(true);
            painter->setFont(bold);
            if (widget != nullptr && widget->window()->testAttribute(Qt::WA_KeyboardFocusChange) &&
                widget->isAncestorOf(QApplication::focusWidget()))
                drawPill(*painter, option->rect, 4,
                         mixed(option->palette.color(QPalette::Window), accentOf(option->palette), 0.24));
            QProxyStyle::drawControl(element, option, painter, widget);
            painter->restore();
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override {
        if (control == CC_Slider) {
            drawSlider(*option, *painter, subControlRect(control, option, SC_SliderHandle, widget));
        } else if (control == CC_ScrollBar) {
            painter->fillRect(option->rect, option->palette.window());
            const auto& bar = static_cast<const QStyleOptionSlider&>(*option);
            if (bar.maximum > bar.minimum)
                drawPill(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3),
                         3, shadeOf(option->palette, option->state.testFlag(State_MouseOver) ? 0.55 : 0.35));
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

private:
    static void drawButton(const QStyleOption& option, QPainter& painter, const QColor& edge) {
        const QPalette& palette = option.palette;
        QColor fill = edge.isValid() && option.state.testFlag(State_Enabled) ? palette.color(QPalette::Button)
                                                                             : palette.color(QPalette::Window);
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
        const bool isDefault = button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton);
        if (option.state.testAnyFlags(State_On | State_Sunken))
            fill = mixed(fill, accentOf(palette), 0.32);
        else if (option.state.testFlag(State_Enabled) && (option.state.testFlag(State_MouseOver) || isDefault))
            fill = mixed(fill, accentOf(palette), 0.14);
        drawPill(painter, option.rect, 4, fill, option.state.testFlag(State_On) ? accentOf(palette) : edge);
    }

    static void drawTab(const QStyleOption& option, QPainter& painter) {
        if (!option.state.testAnyFlags(State_Selected | State_MouseOver))
            return;
        const bool isSelected = option.state.testFlag(State_Selected);
        drawPill(painter, option.rect.adjusted(1, 2, -1, -2), 4,
                 mixed(option.palette.color(QPalette::Window), accentOf(option.palette), isSelected ? 0.24 : 0.1));
    }

    static void drawSlider(const QStyleOption& option, QPainter& painter, const QRectF& handle) {
        const bool isEnabled = option.state.testFlag(State_Enabled);
        const QColor accent = isEnabled ? accentOf(option.palette) : shadeOf(option.palette, 0.3);
        QRectF groove(option.rect.left() + 3, handle.center().y() - 2, option.rect.width() - 6, 4);
        drawPill(painter, groove, 2, shadeOf(option.palette, 0.2));
        groove.setRight(handle.center().x());
        drawPill(painter, groove, 2, accent);
        const double side = std::min(handle.width(), handle.height()) - 1;
        const QRectF knob(handle.center() - QPointF(side, side) / 2, QSizeF(side, side));
        drawPill(painter, knob, side / 2, accent);
        if (!option.state.testFlag(State_HasFocus))
            drawPill(painter, knob.adjusted(2.5, 2.5, -2.5, -2.5), side / 2, Qt::white);
    }

    static QIcon faintGlyph(const QString& name) {
        QPalette faint;
        faint.setColor(QPalette::WindowText, QColor(0x8A919A)); // it suits both themes
        return glyph(name, faint);
    }

    QIcon closeIcon_ = faintGlyph("close");
    QIcon floatIcon_ = faintGlyph("float");
};

QPalette paletteOn(QRgb window, QRgb base, QRgb button, QRgb text, QRgb accent, QRgb link) {
    QPalette palette{QColor(button), QColor(window)};
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(text, window, 0.62));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, mixed(base, text, 0.035));
    palette.setColor(QPalette::PlaceholderText, mixed(text, base, 0.48));
    palette.setColor(QPalette::Link, link);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

void applyLook() {
    QApplication::setStyle(new Look);
}

void loadBundledFonts() {
    const QFileInfoList files = QDir(QApplication::applicationDirPath() + "/fonts").entryInfoList({"*.otf", "*.ttf"});
    for (const QFileInfo& file : files)
        QFontDatabase::addApplicationFont(file.filePath());
    if (!files.isEmpty())
        QApplication::setFont(QFont("DejaVu Sans", QApplication::font().pointSize()));
}

QPalette lightPalette() {
    return paletteOn(0xECEFF3, 0xFFFFFF, 0xFBFCFD, 0x1D232B, 0x0F72BC, 0x0B57C2);
}

QPalette darkPalette() {
    return paletteOn(0x2C313A, 0x1F242B, 0x3C434E, 0xE6E9ED, 0x3488D2, 0x7DB9F0);
}

QIcon glyph(const QString& name, const QPalette& palette) {
    QIcon icon;
    for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Disabled}) {
        QPixmap pixmap(64, 64);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(QString(":/icons/%1.svg").arg(name)).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), shadeOf(palette, mode == QIcon::Normal ? 0.85 : 0.22));
        painter.end();
        icon.addPixmap(pixmap, mode);
    }
    return icon;
}

void restyleGlyphs(QToolBar& bar) {
    for (QAction* action : bar.actions())
        if (action->data().isValid())
            action->setIcon(glyph(action->data().toString(), bar.palette()));
    bar.setIconSize(QSize(20, 20) * Theme::of(bar).emphasis);
}

} // namespace llab
