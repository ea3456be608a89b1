#include "app/editor/Theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace defilade {
namespace {

/// Fusion, the one style that takes a palette everywhere, with what it leaves too faint made plain.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isBox = element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck;
        if (element == PE_PanelButtonTool && option->state.testFlag(State_On)) {
            QColor tint = option->palette.color(QPalette::Active, QPalette::Highlight);
            tint.setAlpha(80);
            painter->fillRect(option->rect.adjusted(1, 1, -1, -1), tint);
        } else if (isBox && option->palette.window().color().lightness() < 128) {
            painter->save();
            painter->setPen(option->palette.placeholderText().color());
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

QPalette paletteOf(const QColor& window, const QColor& base, const QColor& text, const QColor& quiet)
{
    QPalette palette(window, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, quiet);
    }
    palette.setColor(QPalette::PlaceholderText, quiet);
    palette.setColor(QPalette::Highlight, QColor(0x2f, 0x7f, 0xc1));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(0x2f, 0x8f, 0xd8));
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    static const bool systemIsDark = QApplication::palette().window().color().lightness() < 128;
    QApplication::setStyle(new Style);
    if (theme == Theme::Dark || (theme == Theme::System && systemIsDark))
        QApplication::setPalette(
            paletteOf({0x36, 0x39, 0x3e}, {0x28, 0x2a, 0x2e}, {0xe6, 0xe6, 0xe3}, {0x9d, 0xa0, 0xa5}));
    else
        QApplication::setPalette(
            paletteOf({0xef, 0xee, 0xeb}, {0xfc, 0xfc, 0xfa}, {0x22, 0x26, 0x2c}, {0x70, 0x72, 0x76}));
}

} // namespace defilade
