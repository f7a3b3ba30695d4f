#include "player/Presenter.h"
#include "player/screens/HudParts.h"

// What the HUD and the maps show, and the pause at a death.

namespace tsumiki::player {
namespace {

/// No tick is run in this time, so it is no part of a match or of its replay.
constexpr double kDeathSeconds = 0.8;
constexpr int kDeathTint = 0xc01020;
constexpr double kDeathTintStrength = 0.4;

/// It would only be in the way of a scene or of an event's pictures.
bool showsMinimap(const Status& status)
{
    const EventOverlay& events = status.eventOverlay;
    return !status.isOver && !events.isInScene && events.pictures.empty() && !isDark(events);
}

} // namespace

void Presenter::followHud(const Status& status, Cause cause)
{
    if (m_maps.take(status.whereabouts) && m_state == State::Paused)
        m_menu.refresh();
    if (!status.vitals.hasDied)
        m_diedAt.reset();
    else if (m_state == State::Paused)
        redraw();
    else if (!m_diedAt && (cause == Cause::Live || cause == Cause::Recording))
        m_diedAt = m_window.seconds();
}

bool Presenter::isPausedByDeath() const
{
    return m_state == State::Playing && m_diedAt && (m_window.seconds() - *m_diedAt) * m_speed < kDeathSeconds;
}

bool Presenter::hasMapPage() const
{
    return m_lobby.game().hasMap;
}

Part Presenter::mapPage()
{
    return m_maps.page(m_tr, m_overlay.view().width > m_overlay.view().height);
}

void Presenter::updateHud()
{
    const Description& game = m_lobby.game();
    const Status shown = hints().appliedTo(m_status.value_or(Status()));
    followMessage(shown);
    Hud hud = hudOf(m_tr, shown, !game.hasVisual);
    hud.healthLook = game.healthLook;
    hud.isNarrow = m_overlay.view().width < kNarrowView;
    if (game.hasMinimap && showsMinimap(shown))
        hud.minimap = m_maps.minimap();
    if (m_diedAt && isPausedByDeath()) {
        hud.tint = kDeathTint;
        hud.tintStrength = kDeathTintStrength * (1 - (m_window.seconds() - *m_diedAt) * m_speed / kDeathSeconds);
    }
    followMessageScreen();
    if (showsMessageBox())
        hud.box = messageBox();
    if (m_state == State::Playing && canSkipScene() && !game.pauseKeys.empty())
        addLabel(hud, {m_tr("%1 to skip", {hints().inHelp(R"({key("pause")})")}), kTopRight});
    if (m_devices.turnsByDrag())
        hud.hint = m_tr("Click or drag to look around");
    if (m_state == State::Playing && m_window.seconds() < m_saysSavedUntil)
        addLabel(hud, {m_tr("Saved"), kTopRight});
    hud.hasPauseButton = takesInput() && m_surroundings.device == Device::Phone;
    hud.hasStick = hud.hasPauseButton && game.hasTouchControls;
    hud.isInScene = shown.eventOverlay.isInScene;
    if (hud.hasPauseButton)
        hud.keys = padKeysOf(m_tr, game, m_devices.mode() == Devices::Mode::Turns);
    if (hud == m_hud)
        return;
    m_hud = std::move(hud);
    const HudActions actions{.pressMessage = [this](std::optional<int> choice) { pressMessage(choice); },
                             .pause = [this] { pauseWithMenu(); },
                             .setKey
                             = [this](const std::string& code, bool isDown) { m_devices.setPadKey(code, isDown); }};
    m_overlay.showHud(partsOf(m_tr, m_hud, actions), shown.eventOverlay.colours, m_hud.tint,
                      static_cast<int>(m_hud.keys.size()));
}

} // namespace tsumiki::player
