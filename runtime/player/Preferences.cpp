#include "player/Preferences.h"

#include "core/base/IntegerMath.h"

namespace tsumiki::player {

Preferences::Preferences(Window& window, Translator tr, Lobby& lobby)
    : m_window(window), m_tr(std::move(tr)), m_lobby(lobby)
{
    constexpr std::size_t longest = 4096;
    fromJson(memberOf(parsed(window.load(StorageKey::Preferences).substr(0, longest)), "quality"), m_quality);
}

void Preferences::close()
{
    m_page = Page::None;
    m_awaited.reset();
}

Screen Preferences::screen()
{
    Screen screen = m_page == Page::Keys ? keysScreen() : mainScreen();
    screen.onBack = [this] {
        if (!std::exchange(m_awaited, std::nullopt))
            m_page = m_page == Page::Keys ? Page::Main : Page::None;
    };
    screen.rows.back().controls.push_back(
        {.id = "back", .label = m_tr("Back"), .isLit = true, .onPress = screen.onBack});
    return screen;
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
    Control quality{.id = "quality",
                    .kind = ControlKind::Stepper,
                    .label = m_tr("Picture quality"),
                    .text = names[static_cast<std::size_t>(m_quality)]};
    quality.onStep = [this, count = static_cast<int>(names.size())](int direction) {
        m_quality = static_cast<QualityChoice>(core::wrap(static_cast<int>(m_quality) + direction, count));
        keep();
        if (onQualityChanged)
            onQualityChanged();
    };
    Control music{.id = "music",
                  .kind = ControlKind::Slider,
                  .label = m_tr("Music"),
                  .value = m_window.volume().music,
                  .isLit = !m_window.volume().isMuted};
    music.onSlide = [this](double level) {
        Volume volume = m_window.volume();
        volume.music = level;
        m_window.setVolume(volume);
    };
    const Control keys{.id = "keys", .label = m_tr("Change the keys"), .onPress = [this] { m_page = Page::Keys; }};
    return {.kind = ScreenKind::Options,
            .title = m_tr("Options"),
            .rows = {{RowKind::Setting, {quality}}, {RowKind::Volume, {music}}, {RowKind::Buttons, {keys}}}};
}

Screen Preferences::keysScreen()
{
    Screen screen{ScreenKind::Options, m_tr("Keys"),
                  m_awaited ? m_tr("Press the new key.") : m_tr("Choose the one to change.")};
    if (m_awaited && m_refused)
        screen.warning = m_tr("%1 is kept for shortcuts or for pausing.", {readableName(m_tr, *m_refused)});
    for (const KeyAction& action : keyActions(m_tr)) {
        if (screen.rows.empty() || screen.rows.back().controls.size() == 2)
            screen.rows.push_back({RowKind::Links});
        const bool isAwaited = m_awaited == action.key;
        const std::string name = isAwaited ? "…" : readableName(m_tr, m_lobby.keys().keyFor(action.key));
        screen.rows.back().controls.push_back({.id = "key-" + std::string(core::keys()[action.key].name),
                                               .label = m_tr("%1: %2", {action.label, name}),
                                               .isLit = isAwaited,
                                               .onPress = [this, meaning = action.key] { await(meaning); }});
    }
    const auto reset = [this] {
        m_lobby.keys() = KeyBindings();
        await({});
    };
    screen.rows.push_back({RowKind::Buttons, {{.id = "resetKeys", .label = m_tr("Usual keys"), .onPress = reset}}});
    return screen;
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
    if (const std::string problem = m_window.store(StorageKey::Preferences, printed(kept)); !problem.empty())
        m_window.warn(problem);
}

} // namespace tsumiki::player
