#include "web/WebPage.h"

#include "ScriptTexts.h"
#include "common/JsonText.h"
#include "description/Describe.h"
#include "media/SoundFile.h"
#include "player/Wire.h"
#include "player/screens/Card.h"
#include "player/screens/Overlay.h"
#include "project/model/AssetType.h"
#include "project/model/Credits.h"
#include "project/model/Identity.h"
#include "project/texts/GameLanguages.h"
#include "themes/PaintedTheme.h"
#include "translations/Language.h"
#include "web/GameIcon.h"

#include <QFileInfo>
#include <QTranslator>

namespace tsumiki {
namespace {

/// A browser can paint the progress between two pieces.
constexpr qsizetype kPieceBytes = 192 << 10;
constexpr qint64 kQuickAssetBytes = 1 << 20;
/// It leaves room for a few files that an author adds, and for a site that counts folders too.
constexpr int kMostPacks = limits::kSiteFiles - 20;
constexpr int kIconSide = 64;

Json japaneseTexts()
{
    const std::unique_ptr<QTranslator> translator = translatorFor(QLocale::Japanese);
    Json texts = Json::object();
    for (const char* english : kScriptTexts) {
        if (const QString text = translator->translate("Script", english); !text.isEmpty())
            texts[english] = text;
    }
    return texts;
}

/// By language. The first is whole, and the others have what differs from it.
Json descriptionsOf(const Project& project)
{
    const QStringList offered = languagesForPlayers(project);
    Json all = Json::object();
    for (const QString& language : offered.isEmpty() ? languagesOf(project) : offered) {
        const Json whole = player::toJson(describeGame(project, true, language));
        Json own = Json::object();
        for (const auto& each : whole.items()) {
            if (all.empty() || all.front()[each.key()] != each.value())
                own[each.key()] = each.value();
        }
        all[language.toStdString()] = std::move(own);
    }
    return all;
}

/// What a page shows of it before it has a player to build screens. Its parts fit themselves to a smaller view.
Json prebuilt(const player::Card& card, player::Theme theme)
{
    // Its pictures have yet to arrive.
    theme.skin = {};
    theme.fillsWindows = true;
    player::Overlay overlay;
    overlay.setTheme(theme);
    overlay.resize(800, 520);
    overlay.menu().open([&] { return screenOf(card); });
    Json change;
    overlay.setListener([&](const player::OverlayChange& all) { change = player::toJson(all); });
    return change;
}

/// In both languages, because nothing can be run to choose one.
QString tooOldText()
{
    const char* english = QT_TRANSLATE_NOOP(
        "Text",
        "This browser is too old for the game. It needs at least Chrome or Edge 105, Firefox 121, or Safari 16.4.");
    return english + ("\n\n" + translatorFor(QLocale::Japanese)->translate("Text", english));
}

QString noticesFor(bool hasRapier)
{
    const auto notice = [](const QString& name, const QString& folder) {
        return fill("== %1 ==\n\n%2\n", name, decodeText(embeddedFile(":/licences/" + folder + "/LICENSE")));
    };
    return notice("Tsumiki", "tsumiki") + notice("three.js", "three") + notice("acorn", "acorn")
        + "== fflate ==\n\nCopyright Arjun Barrett, under the MIT licence above.\n\n"
        + "== musl ==\n\nCopyright 2005-2019 Rich Felker and others, under the MIT licence above.\n\n"
        + "== JSON for Modern C++ ==\n\nCopyright 2013-2022 Niels Lohmann, under the MIT licence above.\n\n"
        + (hasRapier ? notice("Rapier", "@dimforge/rapier3d-deterministic-compat") : QString());
}

/// A sound that is encoded anew loses its tags, so the page says what they did.
QString creditsOfSounds(const Project& project)
{
    QString credits;
    for (const auto& [name, bytes] : project.assets()) {
        const QString credit = typeByEnding(name) == AssetType::Sound ? SoundFile(bytes).credit() : QString();
        if (!credit.isEmpty())
            credits += fill("== %1 ==\n\n%2\n\n", name, credit);
    }
    return credits;
}

/// As `Manifest` in parts.ts.
Json manifestOf(const Project& project, const PageContent& content, const std::vector<Pack>& packs)
{
    qint64 assetBytes = 0;
    for (const auto& asset : project.assets())
        assetBytes += asset.second.size();
    Json manifest{{"parts", Json::array()}, {"packs", Json::array()}};
    for (const StoredPart& part : content.parts)
        manifest["parts"].push_back({part.name, part.bytes.size(), part.isDeflated});
    for (const Pack& pack : packs)
        manifest["packs"].push_back({{"path", pack.path}, {"parts", pack.parts}, {"checksum", pack.checksum}});
    manifest["catalog"] = content.catalog;
    manifest["firstParts"] = content.uses.first;
    manifest["showsPercentage"] = assetBytes > kQuickAssetBytes;
    const player::Theme theme = paintTheme(project).theme;
    manifest["progressCard"] = prebuilt({player::ScreenKind::Welcome, "%1", "%2"}, theme);
    manifest["faultCard"] = prebuilt(player::faultCard("%1", "%2"), theme);
    manifest["name"] = project.settings.title.leading();
    manifest["id"] = project.settings.id.is_string() ? project.settings.id : Json();
    manifest["mayHaveRecordsByTitle"] = mayHaveRecordsByTitle(project.settings);
    manifest["descriptions"] = descriptionsOf(project);
    manifest["japanese"] = japaneseTexts();
    return manifest;
}

/// In base64, so that nothing of a game's can be taken for markup.
void appendParts(QByteArray& page, const std::vector<StoredPart>& parts)
{
    for (std::size_t number = 0; number < parts.size(); ++number) {
        const QByteArray& bytes = parts[number].bytes;
        for (qsizetype at = 0; at < bytes.size(); at += kPieceBytes)
            page += "<script>tsumiki.add(" + QByteArray::number(number) + ",\"" + bytes.mid(at, kPieceBytes).toBase64()
                + "\")</script>\n";
    }
}

/// `packs.ts` tells by the ending too.
bool areScripts(const std::vector<Pack>& packs)
{
    return !packs.empty() && packs.front().path.endsWith(".js");
}

/// What follows the sources of scripts in the page's security policy.
QString policyFor(const std::vector<Pack>& packs)
{
    if (packs.empty())
        return {};
    return areScripts(packs) ? " file:" : "; connect-src 'self'";
}

/// With no packs, it holds the parts itself.
QByteArray pageOf(const Project& project, const std::vector<PageFont>& fonts, const PageContent& content,
                  const std::vector<Pack>& packs)
{
    const auto text = [](const QString& name) { return decodeText(embeddedFile(":/web/" + name)); };
    const QStringList halves = text("page.html").split("<!--parts-->");
    QByteArray page = fill(halves.first(), project.settings.title.leading().toHtmlEscaped(), text("page.css"),
                           toBytes(manifestOf(project, content, packs)).replace('<', "\\u003c"),
                           deflated(embeddedFile(":/web/page.js")).toBase64(), tooOldText().toHtmlEscaped(),
                           policyFor(packs), imageFile(iconsOf(project, {kIconSide}).first(), "png").toBase64())
                          .toUtf8();
    if (packs.empty())
        appendParts(page, content.parts);
    QString notices = creditsOfSounds(project);
    for (const PageFont& font : fonts)
        notices += font.notice;
    page += fill(halves.last(), (notices + noticesFor(hasRigidKind(project))).toHtmlEscaped()).toUtf8();
    return page;
}

std::vector<PageFont> fontsOf(const Project& project)
{
    return fontsForPage(project, QString::fromUtf8(toBytes(japaneseTexts())));
}

} // namespace

QByteArray writeWebPage(const Project& project, const GoesOn& goesOn)
{
    const std::vector<PageFont> fonts = fontsOf(project);
    const std::optional<PageContent> content = contentOf(project, fonts, goesOn);
    return content ? pageOf(project, fonts, *content, {}) : QByteArray();
}

PiecedFiles writeSite(const Project& project, const GoesOn& goesOn)
{
    const std::vector<PageFont> fonts = fontsOf(project);
    const std::optional<PageContent> content = contentOf(project, fonts, goesOn);
    if (!content)
        return {};
    const std::vector<Pack> packs = packsOf(content->parts, content->uses, kMostPacks);
    const QString howToPlay
        = Text::tr("To play, upload the zip to a game site as an HTML game, or put these files on a web server "
                   "and open index.html there. A browser does not play it from a folder.");
    PiecedFiles files{{kPageFile, {pageOf(project, fonts, *content, packs)}},
                      {"ReadMe.txt", {readMeOf(project, howToPlay)}}};
    for (const Pack& pack : packs) {
        for (const int part : pack.parts)
            files[pack.path] << content->parts[part].bytes;
    }
    return files;
}

PiecedFiles writePageForDisk(const Project& project, const GoesOn& goesOn)
{
    const std::vector<PageFont> fonts = fontsOf(project);
    std::optional<PageContent> content = contentOf(project, fonts, goesOn);
    if (!content)
        return {};
    std::vector<Pack> packs = packsOf(content->parts, content->uses, kMostPacks);
    for (Pack& pack : packs)
        pack.path = QFileInfo(pack.path).baseName() + ".js";
    PiecedFiles files{{kPageFile, {pageOf(project, fonts, *content, packs)}}};
    for (const Pack& pack : packs) {
        QByteArray bytes;
        for (const int part : pack.parts)
            bytes += std::exchange(content->parts[part].bytes, {});
        files[pack.path] = {"document.currentScript.pack=\"", bytes.toBase64(), "\"\n"};
    }
    return files;
}

QByteArray readMeOf(const Project& project, const QString& howToPlay)
{
    QStringList paragraphs{project.settings.title.shown()};
    if (const QString author = project.settings.author.trimmed(); !author.isEmpty())
        paragraphs << fill(Text::tr("By %1"), author);
    paragraphs << howToPlay;
    if (const QStringList credits = creditLinesOf(project); !credits.isEmpty())
        paragraphs << Text::tr("Credits") + '\n' + credits.join('\n');
    paragraphs << creditsOfSounds(project).trimmed();
    paragraphs << Text::tr("Made with Tsumiki. The notices of its libraries are under Licences in the game.");
    paragraphs.removeAll(QString());
    QString text = QChar(QChar::ByteOrderMark) + paragraphs.join("\n\n") + '\n';
    return text.remove('\r').replace('\n', "\r\n").toUtf8();
}

} // namespace tsumiki
