#include "player/screens/CreditsScreen.h"

#include <algorithm>

namespace tsumiki::player {
namespace {

constexpr std::size_t kLongestCredits = 20'000;
constexpr std::string_view kCreditsHeadingMark = "# ";

/// A part for each heading, and one for the lines under it.
std::vector<Part> paragraphsOfCredits(std::string_view text)
{
    std::vector<Part> parts;
    while (!text.empty()) {
        const bool isHeading = text.starts_with(kCreditsHeadingMark);
        const std::size_t end = std::min(text.find(isHeading ? "\n" : "\n# "), text.size());
        std::string_view words = text.substr(0, end).substr(isHeading ? kCreditsHeadingMark.size() : 0);
        words = words.substr(0, words.find_last_not_of('\n') + 1);
        if (!words.empty())
            parts.push_back(textPart(isHeading ? StyleName::CreditsHeading : StyleName::CreditsText,
                                     "credit" + std::to_string(parts.size()), std::string(words)));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

} // namespace

std::string creditsTextOf(const Translator& tr, const Description& game, const std::string& text)
{
    std::string all = text.empty() ? "# " + game.title : text;
    if (!game.screens.credits.empty())
        all += "\n# " + tr("Art and sound");
    for (const std::string& credit : game.screens.credits)
        all += '\n' + credit;
    return shortened(all, kLongestCredits);
}

int ticksOfCredits(const std::string& text)
{
    constexpr int ticksALine = 18;
    constexpr int linesInView = 16;
    constexpr int bytesALine = 80;
    const auto lines = std::count(text.begin(), text.end(), '\n') + std::count(text.begin(), text.end(), '#')
        + std::ssize(text) / bytesALine;
    return ticksALine * (linesInView + static_cast<int>(lines));
}

Screen creditsScreenOf(const Translator& tr, const std::string& text, double rolled, bool isHurried,
                       const CreditsActions& actions)
{
    Part roll = placed(Align::Fill, Align::Fill, listPart(StyleName::CreditsRoll, "roll", paragraphsOfCredits(text)));
    // It begins under the view, and ends over it.
    roll.children.insert(roll.children.begin(), Part{.style = StyleName::CreditsSpace});
    roll.children.push_back({.style = StyleName::CreditsSpace});
    roll.rolls = true;
    roll.isEnabled = false;
    roll.value = std::clamp(rolled, 0.0, 1.0);

    Part buttons = placed(Align::End, Align::End, rowPart(StyleName::TitleLinks, {}));
    buttons.children
        = {buttonPart(StyleName::TitleLink, "hurry", isHurried ? tr("Slower") : tr("Faster"), actions.hurry),
           buttonPart(StyleName::TitleLink, "close", tr("Close"), actions.close)};
    for (Part& button : buttons.children)
        button.takesFocus = false;

    Screen screen{
        ScreenKind::Credits,
        panelPart(StyleName::CreditsScrim, {std::move(roll), panelPart(StyleName::SafeArea, {std::move(buttons)})})};
    screen.root.role = AccessibleRole::Dialog;
    screen.root.label = tr("Credits");
    screen.onAccept = actions.hurry;
    screen.onBack = actions.close;
    return screen;
}

} // namespace tsumiki::player
