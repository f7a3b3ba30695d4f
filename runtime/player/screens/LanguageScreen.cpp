#include "player/screens/LanguageScreen.h"

namespace tsumiki::player {

const OfferedLanguage* onlyOtherLanguageOf(const Description& game)
{
    return game.languages.size() == 2 ? &game.languages[game.languages[0].code == game.language ? 1 : 0] : nullptr;
}

std::string languageLinkOf(const Translator& tr, const Description& game)
{
    if (const OfferedLanguage* other = onlyOtherLanguageOf(game))
        return other->name;
    return game.languages.size() > 2 ? tr("Language") : std::string();
}

Screen languageScreen(const Translator& tr, const Description& game,
                      const std::function<void(const std::string& code)>& choose, const std::function<void()>& onBack)
{
    std::vector<Part> rows;
    for (const OfferedLanguage& each : game.languages) {
        Part& row = rows.emplace_back(buttonPart(StyleName::MenuItem, "language-" + each.code, each.name,
                                                 [choose, code = each.code] { choose(code); }));
        row.across = Align::Fill;
        row.isLitByFocus = true;
    }
    Screen screen = screenWithBack(tr,
                                   {.kind = ScreenKind::Languages,
                                    .title = tr("Language"),
                                    .rows = {listPart(StyleName::LogList, "languageList", std::move(rows))},
                                    .style = StyleName::ListCard},
                                   {}, onBack);
    if (screen.root.find("language-" + game.language))
        screen.focus = "language-" + game.language;
    return screen;
}

} // namespace tsumiki::player
