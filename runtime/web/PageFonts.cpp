#include "web/PageFonts.h"

#include "project/texts/GameLanguages.h"
#include "themes/GameFont.h"

#include <QRegularExpression>
#include <QResource>

#include <algorithm>

namespace tsumiki {
namespace {

/// With its punctuation, and the letters of full width.
bool isJapanese(char32_t character)
{
    return (character >= 0x3000 && character <= 0x9fff) || (character >= 0xf900 && character <= 0xfaff)
        || (character >= 0xff00 && character <= 0xffef) || character >= 0x20000;
}

void addCharacters(Characters& characters, const QString& text)
{
    for (const char32_t character : text.toUcs4()) {
        if (character > U'~')
            characters.insert(character);
    }
}

void addRange(Characters& characters, char32_t first, char32_t last)
{
    for (char32_t character = first; character <= last; ++character)
        characters.insert(character);
}

/// Those of every file that can hold a text, whether or not it is ever shown, and those that can be typed as a name.
Characters charactersFor(const Project& project, const QString& playerTexts)
{
    Characters characters;
    for (const auto& [path, bytes] : filesOf(project)) {
        if (!path.startsWith(kAssetFolder) && !path.startsWith(kSpriteFolder))
            addCharacters(characters, QString::fromUtf8(bytes));
    }
    for (const QString& code : languagesForPlayers(project))
        addCharacters(characters, nameOfLanguage(code));
    if (std::ranges::any_of(characters, isJapanese)) {
        addCharacters(characters, playerTexts + "　、。「」！？・ー゛゜小");
        addRange(characters, U'ぁ', U'ゖ');
        addRange(characters, U'ァ', U'ヶ');
    }
    addRange(characters, U' ', U'~');
    addRange(characters, U'\u00a0', U'ÿ');
    addCharacters(characters, "‘’“”‹›…–—−←↑→↓▲▶▼◀");
    return characters;
}

QByteArray fallbackFile(const QString& name)
{
    return QResource(":/fonts/" + name).uncompressedData();
}

/// Out of Debian's file, in which a licence is indented and has dots for empty lines.
QString fallbackNotice()
{
    const QString file = QString::fromUtf8(fallbackFile("copyright"));
    const QString licence
        = file.mid(file.indexOf(" PREAMBLE")).section("\n\n", 0, 0).remove(QRegularExpression("(?m)^ (\\.$)?"));
    return fill(
        "== %1 ==\n\nCopyright 2002-2022 The M+ FONTS Project Authors, under the SIL Open Font License 1.1.\n\n%2\n\n",
        kFallbackFamily, licence);
}

PageFont fallbackOf(const QString& file, const QString& weight, const Characters& characters)
{
    const Result<FontFile> font = FontFile::read(fallbackFile(file));
    return {"fallback", weight, font ? font->subset(characters) : QByteArray()};
}

} // namespace

std::vector<PageFont> fontsForPage(const Project& project, const QString& playerTexts)
{
    std::vector<PageFont> fonts;
    Characters wanted = charactersFor(project, playerTexts);
    const std::optional<FontFile> own = fontOf(project);
    if (own) {
        const QString notice = own->notice();
        fonts.push_back({"game", "normal", own->subset(wanted),
                         notice.isEmpty() ? notice : fill("== %1 ==\n\n%2\n\n", own->family(), notice)});
        for (const char32_t character : own->characters())
            wanted.erase(character);
    }
    if (std::ranges::none_of(wanted, isJapanese))
        return fonts;
    fonts.push_back(fallbackOf("Mplus1-Regular.otf", "normal", wanted));
    fonts.back().notice = fallbackNotice();
    if (!own)
        fonts.push_back(fallbackOf("Mplus1-Bold.otf", "bold", wanted));
    return fonts;
}

} // namespace tsumiki
