#include "editor/widgets/ToolRibbon.h"

#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace tsumiki {
namespace {

constexpr int kRibbonIconSide = 20;
/// Around what is in a button, and on either side of a group.
constexpr int kRibbonPadding = 3;

} // namespace

/// A style's own button leaves too much room around its text for twenty of them to fit.
class ToolRibbon::Button : public QToolButton {
public:
    using QToolButton::QToolButton;

    void setLabel(const QString& label)
    {
        m_label = label;
        update();
    }

    QSize sizeHint() const override
    {
        const QSize text
            = m_label.isEmpty() ? QSize(0, 0) : QSize(fontMetrics().horizontalAdvance(m_label), fontMetrics().height());
        const int besideIcon = QMenu::menuInAction(defaultAction()) ? 2 * kRibbonPadding + 1 : kRibbonPadding;
        return {std::max(text.width(), kRibbonIconSide + 2 * besideIcon) + 2 * kRibbonPadding,
                kRibbonIconSide + text.height() + 2 * kRibbonPadding};
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor highlight = palette().color(QPalette::Highlight);
        QColor fill = highlight;
        fill.setAlpha(!isEnabled() ? 0 : isChecked() || isDown() ? 90 : underMouse() ? 40 : 0);
        painter.setBrush(fill);
        painter.setPen(isEnabled() && (isChecked() || hasFocus())
                           ? QPen(highlight, 1, hasFocus() ? Qt::DashLine : Qt::SolidLine)
                           : QPen(Qt::NoPen));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);

        const QRect picture((width() - kRibbonIconSide) / 2, kRibbonPadding, kRibbonIconSide, kRibbonIconSide);
        icon().paint(&painter, picture, Qt::AlignCenter, isEnabled() ? QIcon::Normal : QIcon::Disabled);
        painter.setPen(palette().color(QPalette::ButtonText));
        painter.drawText(rect().adjusted(0, picture.bottom(), 0, 0), Qt::AlignCenter, m_label);
        if (QMenu::menuInAction(defaultAction())) {
            const QPoint tip(picture.right() + 6, picture.bottom() - 3);
            painter.drawPolyline(QPolygon({tip + QPoint(-3, -3), tip, tip + QPoint(3, -3)}));
        }
    }

private:
    QString m_label;
};

ToolRibbon::ToolRibbon(std::function<QString(const QAction&)> labelOf, QWidget* parent)
    : QWidget(parent), m_labelOf(std::move(labelOf))
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.86);
    setFont(small);
}

void ToolRibbon::addGroup(const QString& name, const QList<QAction*>& actions)
{
    Group& group = m_groups.emplace_back(Group{name, {}});
    for (QAction* action : actions) {
        auto* button = new Button(this);
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setPopupMode(QToolButton::InstantPopup);
        group.buttons << button;
        connect(action, &QAction::changed, this, [this, action, text = action->text()]() mutable {
            // Queued, since its other texts are set one after another.
            if (std::exchange(text, action->text()) != action->text())
                QMetaObject::invokeMethod(this, &ToolRibbon::arrange, Qt::QueuedConnection);
        });
    }
    arrange();
}

void ToolRibbon::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    QColor rule = palette().color(QPalette::PlaceholderText);
    painter.setPen(rule);
    rule.setAlpha(70);
    for (const Group& group : m_groups) {
        painter.drawText(group.area, Qt::AlignHCenter | Qt::AlignBottom, group.name);
        painter.fillRect(group.area.right(), group.area.top() + 2, 1, group.area.height() - 4, rule);
    }
    painter.fillRect(0, height() - 1, width(), 1, rule);
}

void ToolRibbon::arrange()
{
    if (place(true) > 2)
        place(false);
    setFixedHeight(m_groups.empty() ? 0 : m_groups.back().area.bottom() + kRibbonPadding);
    update();
}

int ToolRibbon::place(bool showsLabels)
{
    int rows = 1;
    QPoint corner(0, kRibbonPadding);
    for (Group& group : m_groups) {
        QSize size(2 * kRibbonPadding + 1, 0);
        for (Button* button : group.buttons) {
            button->setLabel(showsLabels ? m_labelOf(*button->defaultAction()) : QString());
            size = {size.width() + button->sizeHint().width(), button->sizeHint().height() + fontMetrics().height()};
        }
        if (corner.x() > 0 && corner.x() + size.width() > width()) {
            corner = {0, corner.y() + size.height() + kRibbonPadding};
            ++rows;
        }
        group.area = {corner, size};
        int left = corner.x() + kRibbonPadding;
        for (Button* button : group.buttons) {
            button->setGeometry({{left, corner.y()}, button->sizeHint()});
            left += button->width();
        }
        corner.rx() += size.width();
    }
    return rows;
}

} // namespace tsumiki
