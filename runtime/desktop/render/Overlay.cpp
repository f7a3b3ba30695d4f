#include "desktop/render/Overlay.h"

#include "desktop/input/InputCapture.h"
#include "desktop/render/GameView.h"
#include "player/Wire.h"

namespace tsumiki {

namespace {

template<typename Value> QString textForQml(const Value& value)
{
    return QString::fromStdString(player::printed(player::toJson(value)));
}

} // namespace

void Overlay::showHud(const player::Hud& hud)
{
    m_item.setProperty("hudJson", textForQml(hud));
}

void Overlay::clear()
{
    showHud({});
    showNotice({});
    showStatistics({});
}

MenuView::MenuView(GameView& view, player::OpenMenu& menu) : m_item(view.overlay()), m_menu(menu)
{
    view.installEventFilter(this);
    m_item.setProperty("menu", QVariant::fromValue<QObject*>(this));
    menu.onChanged = [this](const player::Screen& screen) { show(screen); };
    show(menu.screen());
}

MenuView::~MenuView()
{
    m_menu.onChanged = {};
    show({});
}

bool MenuView::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& keyEvent = static_cast<const QKeyEvent&>(*event);
    const std::optional<core::Key> key = keyOf(keyEvent);
    return key && m_menu.key(*key, keyEvent.isAutoRepeat());
}

void MenuView::show(const player::Screen& screen)
{
    m_item.setProperty("screenJson", textForQml(screen));
}

} // namespace tsumiki
