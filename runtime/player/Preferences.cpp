#include "player/Preferences.h"

#include "core/base/IntegerMath.h"
#include "player/screens/Card.h"

namespace tsumiki::player {

Preferences::Preferences(Window& window, Translator tr, Lobby& lobby, bool hasKeyboard)
    : m_window(window), m_tr(std::move(tr)), m_lobby(lobby), m_hasKeyboard(hasKeyboard)
{
    constexpr std::size_t longest = 4096;
    const Json kept = parsed(window.load(StorageKey::Preferences).substr(0, longest));
    fromJson(memberOf(kept, "quality"), m_quality);
    fromJson(memberOf(kept, "messageSpeed"), m_messageSpeed);
}

void Preferences::close()
{
    m_page = Page::None;
    m_awaited.reset();
}

Screen Preferences::screen()
{
    return m_page == Page::Keys ? keysScreen() : mainScreen();
}

void Preferences::takeKey(core::Key pressed)
{
    const std::vector<int>& pauseKeys = m_lobby.game().pauseKeys;
    if (!m_awaited || pressed == core::keyNamed("Escape")) {
        await({});
    } else if (isShortcutKey(pressed) || std::find(pauseKeys.begin(), pauseKeys.end(), pressed) != pauseKeys.end()) {
        m_refused = pressed;
    } else {
        m_lobby.keys().bind(pressed, *m_awaited);
        await({});
    }
}

Screen Preferences::mainScreen()
{
    const std::array names{m_tr("Automatic"), m_tr("High"), m_tr("Medium"), m_tr("Low")};
    const auto stepQuality = [this, count = static_cast<int>(names.size())](int direction) {
        m_quality = static_cast<QualityChoice>(core::wrap(static_cast<int>(m_quality) + direction, count));
        keep();
        if (onQualityChanged)
            onQualityChanged();
    };
    const auto setMusicLevel = [this](double level) {
        Volume volume = m_window.volume();
        volume.music = level;
        m_window.setVolume(volume);
    };
    const Volume volume = m_window.volume();
    Card card{ScreenKind::Options, m_tr("Options")};
    card.rows = {
        stepperRow(m_tr, "quality", m_tr("Picture quality"), names[static_cast<std::size_t>(m_quality)], stepQuality),
        sliderRow("music", m_tr("Music"), volume.music, !volume.isMuted, setMusicLevel)};
    const std::array speeds{m_tr("Slow"), m_tr("Normal"), m_tr("Fast"), m_tr("Instant")};
    const auto stepSpeed = [this, count = static_cast<int>(speeds.size())](int direction) {
        m_messageSpeed = static_cast<MessageSpeed>(core::wrap(static_cast<int>(m_messageSpeed) + direction, count));
        keep();
    };
    if (m_lobby.game().mayHaveMessages)
        card.rows.push_back(stepperRow(m_tr, "messageSpeed", m_tr("Message speed"),
                                       speeds[static_cast<std::size_t>(m_messageSpeed)], stepSpeed));
    std::vector<Part> buttons;
    if (m_hasKeyboard)
        buttons.push_back(buttonPart(StyleName::Button, "keys", m_tr("Change the keys"), [this] { openKeys(); }));
    return screenWithBack(m_tr, std::move(card), std::move(buttons), [this] { goBack(); });
}

Screen Preferences::keysScreen()
{
    Card card{ScreenKind::Keys, m_tr("Keys"),
              m_awaited ? m_tr("Press the new key.") : m_tr("Choose the one to change.")};
    if (m_awaited && m_refused)
        card.warning = m_tr("%1 is kept for shortcuts or for pausing.", {readableName(m_tr, *m_refused)});
    Part grid{.kind = PartKind::Grid, .style = StyleName::Controls, .across = Align::Fill, .columns = 2};
    for (const KeyAction& action : keyActions(m_tr, m_lobby.game())) {
        const bool isAwaited = m_awaited == action.key;
        const std::string name = isAwaited ? "…" : readableName(m_tr, m_lobby.keys().keyFor(action.key));
        Part button
            = buttonPart(StyleName::SmallButton, "key-" + std::string(core::keys()[action.key].name),
                         m_tr("%1: %2", {action.label, name}), [this, meaning = action.key] { await(meaning); });
        button.isLit = isAwaited;
        grid.children.push_back(placed(Align::Fill, Align::Fill, std::move(button)));
    }
    card.rows.push_back(std::move(grid));
    const auto reset = [this] {
        m_lobby.keys() = KeyBindings();
        await({});
    };
    return screenWithBack(m_tr, std::move(card),
                          {buttonPart(StyleName::Button, "resetKeys", m_tr("Usual keys"), reset)},
                          [this] { goBack(); });
}

void Preferences::goBack()
{
    if (!std::exchange(m_awaited, std::nullopt))
        m_page = m_page == Page::Keys ? Page::Main : Page::None;
}

void Preferences::await(std::optional<core::Key> meaning)
{
    m_awaited = meaning;
    m_refused.reset();
}

void Preferences::keep()
{
    Json kept = Json::object();
    kept["quality"] = toJson(m_quality);
    kept["messageSpeed"] = toJson(m_messageSpeed);
    if (const std::string problem = m_window.store(StorageKey::Preferences, printed(kept)); !problem.empty())
        m_window.warn(problem);
}

} // namespace tsumiki::player
