#include "player/Lobby.h"

#include "core/base/IntegerMath.h"
#include "player/screens/Card.h"

#include <cmath>
#include <utility>

namespace tsumiki::player {
namespace {

constexpr int kLongestName = 24;

Part nameField(const char* id, const std::string& label, std::string& name)
{
    return fieldRow(id, label, name, kLongestName, [&name](const std::string& text) { name = text; });
}

/// Buttons to choose one of.
Part stripOf(const char* id, std::vector<Part> buttons)
{
    Part strip = listPart(StyleName::Strip, id, std::move(buttons));
    strip.scrollsSideways = true;
    return strip;
}

std::string numberText(double value)
{
    return value == std::round(value) ? std::to_string(std::llround(value)) : printed(value);
}

} // namespace

Lobby::Lobby(Translator tr, Description game, const Choices& choices) : m_tr(std::move(tr)), m_choices(choices)
{
    setGame(std::move(game));
}

void Lobby::setGame(Description game)
{
    m_game = std::move(game);
    m_choices = m_choices.fittedTo(m_game);
    m_tabs.clear();
    for (std::size_t slot = 0; slot < m_game.slots.size(); ++slot) {
        const std::optional<int> owner = m_game.slots[slot].owner;
        for (int seat = 0; seat < (owner ? 1 : m_game.seats); ++seat)
            m_tabs.push_back({slot, owner.value_or(seat)});
    }
    openTab(m_tab);
}

std::vector<Part> Lobby::settings()
{
    std::vector<Part> rows;
    if (m_game.seats > 1) {
        rows.push_back(nameField("name", m_tr("Your name"), m_choices.name));
        rows.push_back(stepperRow(m_tr, "seat", m_tr("You play"),
                                  m_tr("Player %1", {std::to_string(m_choices.seat + 1)}),
                                  [this](int) { m_choices.swapSeats(); }));
        rows.push_back(opponentStepper());
        if (m_choices.opponent == Choices::kFriend)
            rows.push_back(nameField("friendName", m_tr("Friend's name"), m_choices.friendName));
    }
    for (const Option& option : m_game.options)
        rows.push_back(optionStepper(option));
    return rows;
}

void Lobby::openTab(int tab)
{
    m_tab = std::clamp(tab, -1, static_cast<int>(m_tabs.size()) - 1);
    m_taps.clear();
}

void Lobby::openSlot(const std::string& slot)
{
    const auto isOfSlot = [&](const Tab& tab) { return m_game.slots[tab.slot].name == slot; };
    if (!hasTabOpen() || !isOfSlot(m_tabs[m_tab]))
        openTab(static_cast<int>(std::find_if(m_tabs.begin(), m_tabs.end(), isOfSlot) - m_tabs.begin()));
}

void Lobby::wear(int option)
{
    const Slot& slot = m_game.slots[m_tabs[m_tab].slot];
    if (option >= 0 && option < std::ssize(slot.options))
        m_choices.wear(slot, m_tabs[m_tab].seat, slot.options[option].id);
}

Screen Lobby::looksScreen(bool canGoBack)
{
    const Slot& slot = m_game.slots[m_tabs[m_tab].slot];
    const int worn = m_choices.wornIn(slot, m_tabs[m_tab].seat);
    std::vector<Part> options;
    for (int index = 0; index < std::ssize(slot.options); ++index) {
        options.push_back(buttonPart(StyleName::Button, "look" + std::to_string(index), slot.options[index].label,
                                     [this, index] { wear(index); }));
        options.back().isLit = index == worn;
    }

    Screen screen{ScreenKind::Looks};
    screen.onArrow = [this, worn](int right, int down) {
        if (right != 0)
            wear(worn + right);
        else
            openTab(std::max(m_tab + down, 0));
    };
    Part header = rowPart(StyleName::Controls, {stripOf("lookTabs", tabButtons())});
    if (canGoBack) {
        screen.onBack = [this] { closeTab(); };
        header.children.push_back(buttonPart(StyleName::SmallButton, "back", m_tr("Back"), screen.onBack));
    }
    const std::string description = worn < 0 ? "" : slot.options[worn].description;
    Part panel = columnPart(StyleName::LooksPanel,
                            {header, stripOf("lookOptions", std::move(options)),
                             textPart(StyleName::LookDescription, "detail", description, Align::Fill)});
    panel.id = "looksPanel";
    panel.onResize = [this](int height) { m_covered = height; };
    Part preview = panelPart(StyleName::Plain);
    preview.id = "preview";
    preview.onTap = [this](double x, double y) { m_taps.push_back({x, y}); };

    screen.root = placed(Align::Fill, Align::Fill, columnPart(StyleName::Plain, {preview, panel}));
    screen.root.role = AccessibleRole::Dialog;
    screen.root.label = m_tr("Looks");
    return screen;
}

std::optional<Preview> Lobby::takePreview()
{
    if (!hasTabOpen())
        return std::nullopt;
    return Preview{m_game.slots[m_tabs[m_tab].slot].name, m_tabs[m_tab].seat, std::exchange(m_taps, {}), m_covered};
}

Part Lobby::opponentStepper()
{
    // The friend comes first, so a place here is one more than an opponent's.
    std::vector<std::string> names{m_tr("A friend")};
    names.insert(names.end(), m_game.opponents.begin(), m_game.opponents.end());
    if (m_game.opponents.empty())
        names.emplace_back("CPU");
    const int place = m_choices.opponent + 1;
    return stepperRow(m_tr, "opponent", m_tr("Opponent"), names[place],
                      [this, place, count = static_cast<int>(names.size())](int direction) {
                          m_choices.opponent = core::wrap(place + direction, count) - 1;
                      });
}

Part Lobby::optionStepper(const Option& option)
{
    const double value = m_choices.valueOf(option);
    return stepperRow(m_tr, "option-" + option.name, option.label, numberText(value),
                      [this, option, value](int direction) {
                          // Rounded, so that three steps of 0.1 are 0.3.
                          m_choices.options[option.name] = std::round((value + direction * option.stride) * 1e6) / 1e6;
                      });
}

std::vector<Part> Lobby::tabButtons()
{
    std::vector<Part> buttons;
    for (int index = 0; index < std::ssize(m_tabs); ++index) {
        const std::string& label = m_game.slots[m_tabs[index].slot].label;
        const std::string seat = std::to_string(m_tabs[index].seat + 1);
        buttons.push_back(buttonPart(StyleName::SmallButton, "tab" + std::to_string(index),
                                     m_game.seats > 1 ? m_tr("%1 (%2P)", {label, seat}) : label,
                                     [this, index] { openTab(index); }));
        buttons.back().isLit = index == m_tab;
    }
    return buttons;
}

} // namespace tsumiki::player
