#include "Preferences.h"

#include "IntegerMath.h"
#include "Recorder.h"

#include <numeric>

namespace tsumiki::player {
namespace {

/// The keys that can be moved, each with what it does.
std::vector<PadKey> movableKeys(const Translator& tr)
{
    return {{"KeyW", tr("Up")},        {"KeyS", tr("Down")},      {"KeyA", tr("Left")}, {"KeyD", tr("Right")},
            {"Space", tr("Jump")},     {"ShiftLeft", tr("Run")},  {"KeyE", tr("Talk")}, {"KeyF", tr("Attack")},
            {"KeyQ", tr("Turn left")}, {"KeyR", tr("Turn right")}};
}

/// As it is written on a keyboard, more or less.
std::string capOf(core::Key key)
{
    std::string_view name = core::keys()[key].name;
    for (const std::string_view start : {"Key", "Digit"})
        name.remove_prefix(name.starts_with(start) ? start.size() : 0);
    return std::string(name);
}

} // namespace

Preferences::Preferences(Window& window, Translator tr) : m_window(window), m_tr(std::move(tr))
{
    constexpr std::size_t longest = 4096;
    resetKeys();
    const Json kept = parsed(window.load(Shelf::Preferences).substr(0, longest));
    fromJson(memberOf(kept, "quality"), m_quality);
    for (const PadKey& movable : movableKeys(m_tr)) {
        std::string code;
        fromJson(memberOf(memberOf(kept, "keys"), movable.code), code);
        if (const std::optional<core::Key> pressed = core::keyNamed(code); pressed && !isMouseButton(*pressed))
            bind(*pressed, core::keyNamed(movable.code).value_or(0));
    }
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

void Preferences::takeKey(std::optional<core::Key> pressed)
{
    if (const std::optional<core::Key> meaning = std::exchange(m_awaited, std::nullopt); meaning && pressed) {
        bind(*pressed, *meaning);
        keep();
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
    for (const auto& [code, label] : movableKeys(m_tr)) {
        if (screen.rows.empty() || screen.rows.back().controls.size() == 2)
            screen.rows.push_back({RowKind::Links});
        const core::Key meaning = core::keyNamed(code).value_or(0);
        screen.rows.back().controls.push_back(
            {.id = "key-" + code,
             .label = m_tr("%1: %2", {label, m_awaited == meaning ? "…" : capOf(keyMeaning(meaning))}),
             .isLit = m_awaited == meaning,
             .onPress = [this, meaning] { m_awaited = meaning; }});
    }
    const auto reset = [this] {
        resetKeys();
        keep();
    };
    screen.rows.push_back({RowKind::Buttons, {{.id = "resetKeys", .label = m_tr("Usual keys"), .onPress = reset}}});
    return screen;
}

core::Key Preferences::keyMeaning(core::Key meaning) const
{
    return static_cast<core::Key>(std::find(m_meanings.begin(), m_meanings.end(), meaning) - m_meanings.begin());
}

void Preferences::bind(core::Key pressed, core::Key meaning)
{
    std::swap(m_meanings[pressed], m_meanings[keyMeaning(meaning)]);
}

void Preferences::resetKeys()
{
    std::iota(m_meanings.begin(), m_meanings.end(), 0);
    m_awaited.reset();
}

void Preferences::keep()
{
    Json kept = Json::object();
    kept["quality"] = toJson(m_quality);
    for (const PadKey& movable : movableKeys(m_tr))
        kept["keys"][movable.code]
            = std::string(core::keys()[keyMeaning(core::keyNamed(movable.code).value_or(0))].name);
    if (const std::string problem = m_window.store(Shelf::Preferences, printed(kept)); !problem.empty())
        m_window.warn(problem);
}

} // namespace tsumiki::player
