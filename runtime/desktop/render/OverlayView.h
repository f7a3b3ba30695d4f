#pragma once

#include "desktop/render/PartLayout.h"

#include <QJSValue>
#include <QQmlComponent>

namespace tsumiki {

class GameView;

/// Shows an overlay's parts over a view's picture for as long as it exists, and tells the overlay what is used. Both
/// outlive it. It knows no screen.
class OverlayView : public QObject {
    Q_OBJECT

public:
    /// In a view that is narrower than `leastWidth`, the parts are laid out for that width, and drawn smaller.
    OverlayView(GameView& view, player::Overlay& overlay, int leastWidth = 0);
    ~OverlayView() override;

    /// What the parts are laid out in.
    QSize size() const;

    Q_INVOKABLE void press(const QString& id) { m_overlay.press(id.toStdString()); }
    Q_INVOKABLE void hold(const QString& id, bool isDown) { m_overlay.hold(id.toStdString(), isDown); }
    Q_INVOKABLE void tap(const QString& id, double x, double y) { m_menu.tap(id.toStdString(), x, y); }
    Q_INVOKABLE void type(const QString& id, const QString& text) { m_menu.type(id.toStdString(), text.toStdString()); }
    Q_INVOKABLE void slide(const QString& id, double value) { m_menu.slide(id.toStdString(), value); }
    Q_INVOKABLE void focus(const QString& id) { m_menu.focus(id.toStdString()); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void apply(const player::OverlayChange& change);
    void remove(int key);
    void restyle(const player::NamedStyle& named);
    void show(const player::ShownPart& shown);
    QQuickItem* makeItem(const player::ShownPart& shown);
    void adoptChildren(PartItem& parent);
    void layOut();
    template<typename Value> QVariant forQml(const Value& value) const;

    GameView& m_view;
    player::Overlay& m_overlay;
    player::OpenMenu& m_menu;
    int m_leastWidth;
    QJSValue m_parseJson;
    /// By their files' names.
    std::map<QString, QQmlComponent> m_components;
    std::map<player::StyleName, std::pair<player::Style, QVariant>> m_styles;
    std::map<int, PartItem> m_parts;
};

} // namespace tsumiki
