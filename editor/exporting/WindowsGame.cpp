#include "editor/exporting/WindowsGame.h"

#include "editor/exporting/ExeResources.h"
#include "platform/windows/launcher/LauncherResources.h"
#include "project/model/Identity.h"
#include "project/storage/FileNames.h"
#include "project/texts/GameLanguages.h"
#include "translations/Language.h"
#include "web/GameIcon.h"
#include "web/WebPage.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace tsumiki {
namespace {

constexpr qsizetype kLongestExeName = 60;

/// It never asks for an administrator, and its messages are sharp and in today's style.
constexpr auto kExeManifest = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <trustInfo xmlns="urn:schemas-microsoft-com:asm.v3">
    <security><requestedPrivileges><requestedExecutionLevel level="asInvoker"/></requestedPrivileges></security>
  </trustInfo>
  <application xmlns="urn:schemas-microsoft-com:asm.v3">
    <windowsSettings><dpiAware xmlns="http://schemas.microsoft.com/SMI/2005/WindowsSettings">true</dpiAware></windowsSettings>
  </application>
  <dependency><dependentAssembly>
    <assemblyIdentity type="win32" name="Microsoft.Windows.Common-Controls" version="6.0.0.0"
      processorArchitecture="*" publicKeyToken="6595b64144ccf1df" language="*"/>
  </dependentAssembly></dependency>
</assembly>
)";

/// One of our own texts for players, who need not speak the studio's language.
QString inLanguage(const QString& code, const char* english)
{
    const QString translated = translatorFor(QLocale(code))->translate("Text", english);
    return translated.isEmpty() ? english : translated;
}

/// On one line, with nothing that is unseen or turns the writing round.
QString plainLineOf(QString text, qsizetype longest = 200)
{
    static const QRegularExpression unseen(R"([\p{Cc}\p{Cf}])");
    text = text.replace(unseen, " ").simplified().left(longest);
    return !text.isEmpty() && text.back().isHighSurrogate() ? text.chopped(1) : text;
}

QString exeNameOf(const QString& title)
{
    const QString name = plainLineOf(title, kLongestExeName);
    return portableNameOf((name.isEmpty() ? "Game" : name) + ".exe");
}

QString folderNameFor(const QString& key)
{
    return QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256).toHex().first(16);
}

/// Where a player's computer keeps the game's saves. As with a page, one with no id goes by its title.
struct SaveFolders {
    explicit SaveFolders(const Settings& settings)
    {
        const QString byTitle = folderNameFor(settings.title.leading() + '\n' + settings.author);
        own = settings.id.is_string() ? folderNameFor(settings.id.get<QString>()) : byTitle;
        if (own != byTitle && mayHaveRecordsByTitle(settings))
            former = byTitle;
    }

    QString own;
    QString former;
};

void addTexts(ExeResources& resources, const Settings& settings, const QString& title, const QString& code)
{
    using namespace launcher;
    const ExeResources::Language language = code == "ja" ? ExeResources::Japanese : ExeResources::English;
    const SaveFolders folders(settings);
    const char* noBrowser = QT_TRANSLATE_NOOP(
        "Text",
        "This game runs in Microsoft Edge, the browser that comes with Windows, but Edge is not on this computer. "
        "Install Edge from microsoft.com/edge, or Google Chrome, and then open the game again.");
    const char* notUnpacked = QT_TRANSLATE_NOOP(
        "Text",
        "The game could not unpack its files. Close it if it is open, check that the disk has room, and try again.");
    const char* notStarted = QT_TRANSLATE_NOOP(
        "Text", "This game runs in a browser, which did not start. Repair or reinstall the browser, and try again.");
    resources.addStrings({{kTitle, title},
                          {kNoBrowser, inLanguage(code, noBrowser)},
                          {kNotUnpacked, inLanguage(code, notUnpacked)},
                          {kNotStarted, inLanguage(code, notStarted)},
                          {kFolder, folders.own},
                          {kFormerFolder, folders.former}},
                         language);
    resources.addDescription(
        {{"CompanyName", plainLineOf(settings.author)}, {"FileDescription", title}, {"ProductName", title}}, language);
}

void addPage(ExeResources& resources, const PiecedFiles& page)
{
    std::map<int, QString> names;
    int nextPack = launcher::kFirstFile + 1;
    for (const auto& [name, pieces] : page) {
        const int id = name == kPageFile ? launcher::kFirstFile : nextPack++;
        names[id] = name;
        resources.add(ExeResources::RawData, id, pieces);
    }
    resources.addStrings(names, ExeResources::Neutral);
}

QByteArrayList exeOf(const Project& project, const QString& ownLanguage, const PiecedFiles& page)
{
    ExeResources resources;
    for (const QString code : {"en", "ja"})
        addTexts(resources, project.settings, plainLineOf(project.settings.title.in(code, ownLanguage)), code);
    resources.addIcon(iconsOf(project, {16, 24, 32, 48, 64, 256}));
    resources.add(ExeResources::Manifest, 1, {kExeManifest});
    addPage(resources, page);
    return resources.joinedTo(embeddedFile(":/windows/launcher.exe"));
}

QString howToPlay(const QString& code, const QString& exeName, const Settings& settings)
{
    const char* text = QT_TRANSLATE_NOOP(
        "Text",
        "To play, open %1 on Windows 10 or 11. It shows the game in a window of Microsoft Edge, the browser that "
        "comes with Windows. It installs nothing, and needs no internet connection.\n\n"
        "The file is not signed, so Windows may warn of an unknown publisher. If you trust whoever gave it to you, "
        "choose \"More info\" and then \"Run anyway\".\n\n"
        "Saved games are kept in %2. They stay when you move the file or get a new version. To remove the game, "
        "delete the file and that folder.");
    const QString folder
        = QStringList{"%LOCALAPPDATA%", QString::fromUtf16(launcher::kGamesFolder), SaveFolders(settings).own}.join(
            '\\');
    return fill(inLanguage(code, text), exeName, folder);
}

} // namespace

PiecedFiles windowsGameOf(const Project& project, const PiecedFiles& page)
{
    const QString own = languagesOf(project).first();
    const QString exeName = exeNameOf(project.settings.title.in(own, own));
    QStringList guides;
    for (const QString& code : own == "ja" ? QStringList{"ja", "en"} : QStringList{"en", "ja"})
        guides << howToPlay(code, exeName, project.settings);
    guides.removeDuplicates();
    return {{exeName, exeOf(project, own, page)}, {"ReadMe.txt", {readMeOf(project, guides.join("\n\n"))}}};
}

} // namespace tsumiki
