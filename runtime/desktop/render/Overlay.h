#pragma once

#include "player/Hud.h"
#include "player/OpenMenu.h"

#include <QObject>

namespace tsumiki {

class GameView;

/// What lies over a view's picture, as `Overlay.qml` takes it. All of its texts are shown as plain text.
class Overlay {
public:
    explicit Overlay(QObject& item) : m_item(item) {}

    void showHud(const player::Hud& hud);
    /// A line at the top, until it is empty.
    void showNotice(const QString& text) { m_item.setProperty("notice", text); }
    void showStatistics(const QString& text) { m_item.setProperty("statistics", text); }
    /// All but the menu.
    void clear();

private:
    QObject& m_item;
};

/// Shows a menu over a view's picture for as long as it exists, and tells the menu what is used. Both outlive it.
class MenuView : public QObject {
    Q_OBJECT

public:
    MenuView(GameView& view, player::OpenMenu& menu);
    ~MenuView() override;

    Q_INVOKABLE void press(const QString& id) { m_menu.press(id.toStdString()); }
    Q_INVOKABLE void step(const QString& id, int direction) { m_menu.step(id.toStdString(), direction); }
    Q_INVOKABLE void type(const QString& id, const QString& text) { m_menu.type(id.toStdString(), text.toStdString()); }
    Q_INVOKABLE void slide(const QString& id, double value) { m_menu.slide(id.toStdString(), value); }
    Q_INVOKABLE void focus(const QString& id) { m_menu.focus(id.toStdString()); }
    Q_INVOKABLE void tap(double x, double y) { m_menu.tap(x, y); }
    Q_INVOKABLE void cover(int height) { m_menu.cover(height); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void show(const player::Screen& screen);

    QObject& m_item;
    player::OpenMenu& m_menu;
};

} // namespace tsumiki
