#include "editor/shell/Theme.h"

#include "editor/widgets/Notice.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>
#include <QStyle>
#include <QStyleOption>

namespace tsumiki {
namespace {

constexpr auto kSetting = "studio/lightTheme";

struct Colours {
    QColor window;
    QColor base;
    QColor button;
    QColor text;
    QColor faintText;
    QColor disabledText;
    QColor link;
};

/// Fusion outlines a check box or a radio button in a darker shade of the window, which a dark theme does not show.
class OutlinedFusion : public QProxyStyle {
public:
    OutlinedFusion() : QProxyStyle("Fusion") {}

    /// Dialogs have the studio's own signs.
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        return which == SP_MessageBoxCritical   ? iconOf(Severity::Error)
            : which == SP_MessageBoxWarning     ? iconOf(Severity::Warning)
            : which == SP_MessageBoxInformation ? iconOf(Severity::Note)
                                                : QProxyStyle::standardIcon(which, option, widget);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->setRenderHint(QPainter::Antialiasing);
        const qreal rounding = element == PE_IndicatorRadioButton ? 100 : 0;
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), rounding, rounding,
                                 Qt::RelativeSize);
        painter->restore();
    }
};

QPalette paletteOf(const Colours& colours)
{
    QPalette palette(colours.button, colours.window);
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::ToolTipBase, colours.base);
    palette.setColor(QPalette::PlaceholderText, colours.faintText);
    palette.setColor(QPalette::Highlight, QColor(0x2f7de1));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.link);
    palette.setColor(QPalette::Disabled, QPalette::Light, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.disabledText);
    }
    return palette;
}

} // namespace

Theme chosenTheme()
{
    return QSettings().value(kSetting).toBool() ? Theme::Light : Theme::Dark;
}

void useTheme(Theme theme)
{
    QSettings().setValue(kSetting, theme == Theme::Light);
    if (!dynamic_cast<OutlinedFusion*>(QApplication::style()))
        QApplication::setStyle(new OutlinedFusion);
    const Colours dark{0x2a2e38, 0x1e2129, 0x373c49, 0xe4e7ee, 0x9aa2b4, 0x666d7e, 0x7db6ff};
    const Colours light{0xeef0f4, 0xffffff, 0xf6f7f9, 0x1e2129, 0x5f6778, 0xa4aab8, 0x1a62bd};
    QApplication::setPalette(paletteOf(theme == Theme::Light ? light : dark));
}

} // namespace tsumiki
