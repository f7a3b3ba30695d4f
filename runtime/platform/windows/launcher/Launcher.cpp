// Unpacks a game's page into the game's own folder, opens it in a window of Edge's or Chrome's, and ends. The browser
// keeps the saves in a profile in that folder. Nothing that an author typed becomes part of a path or a command line.

#include "platform/windows/launcher/FixedString.h"
#include "platform/windows/launcher/LauncherResources.h"
#include "platform/windows/launcher/Win32.h"

namespace tsumiki::launcher {
namespace {

using namespace win32;

struct Browser {
    Name program;
    /// Inside one of the folders that programs are installed in.
    Name usualFolder;
    /// Inside the game's folder. One browser's profile does not suit the other.
    Name profile;
};

constexpr Browser kBrowsers[] = {{u"msedge.exe", u"\\Microsoft\\Edge\\Application\\", u"\\edge"},
                                 {u"chrome.exe", u"\\Google\\Chrome\\Application\\", u"\\chrome"}};

/// No welcome page, signing in, offer to translate or download of the browser's own. Sound needs no click, for
/// gamepads.
constexpr Name kOptions = u" --no-first-run --no-default-browser-check --disable-sync --disable-extensions"
                          u" --disable-background-mode --disable-background-networking --disable-component-update"
                          u" --disable-features=Translate,msImplicitSignin --autoplay-policy=no-user-gesture-required";
/// Afterwards the browser remembers where the player left the window.
constexpr Name kFirstOptions = u" --window-size=1120,680";

FixedString stringOf(int id)
{
    FixedString text;
    LoadStringW(0, id, text.buffer(), FixedString::kRoom);
    return text;
}

FixedString variable(Name name)
{
    FixedString value;
    GetEnvironmentVariableW(name, value.buffer(), FixedString::kRoom);
    return value;
}

bool exists(Name path)
{
    return GetFileAttributesW(path) != kInvalidAttributes;
}

[[noreturn]] void stop(Name message)
{
    MessageBoxW(0, message, stringOf(kTitle), kErrorIcon);
    ExitProcess(1);
}

[[noreturn]] void stopAtError(StringId advice, Name path, Dword error = GetLastError())
{
    FixedString reason;
    FormatMessageW(kSystemMessageAsItIs, nullptr, error, 0, reason.buffer(), FixedString::kRoom, nullptr);
    stop(FixedString(stringOf(advice), u"\n\n", path, u"\n", reason));
}

void makeFolder(Name path)
{
    if (!exists(path) && CreateDirectoryW(path, nullptr) == 0)
        stopAtError(kNotUnpacked, path);
}

FixedString makeGameFolder()
{
    const FixedString games(variable(u"LOCALAPPDATA"), u"\\", kGamesFolder);
    const FixedString own(games, u"\\", stringOf(kFolder));
    const FixedString former(games, u"\\", stringOf(kFormerFolder));
    if (!stringOf(kFormerFolder).isEmpty() && exists(former) && !exists(own))
        return former;
    makeFolder(games);
    makeFolder(own);
    return own;
}

/// Whole or not at all.
void unpackFile(int id, Name path)
{
    const Handle resource = FindResourceW(0, id, kRawDataType);
    const FixedString unfinished(path, u".part");
    const Handle file = CreateFileW(unfinished, kGenericWrite, 0, nullptr, kCreateAlways, 0, 0);
    if (file == kInvalidHandle)
        stopAtError(kNotUnpacked, path);
    Dword written = 0;
    const bool isWritten
        = WriteFile(file, LoadResource(0, resource), SizeofResource(0, resource), &written, nullptr) != 0
        && FlushFileBuffers(file) != 0;
    const Dword error = GetLastError();
    CloseHandle(file);
    if (!isWritten) {
        DeleteFileW(unfinished);
        stopAtError(kNotUnpacked, path, error);
    }
    // A virus scanner or the browser may hold either file for a moment.
    for (int tries = 1; MoveFileExW(unfinished, path, kReplaceExisting) == 0; ++tries) {
        if (tries == 30)
            stopAtError(kNotUnpacked, path);
        Sleep(100);
    }
}

bool isFileOfGame(Name name)
{
    for (int id = kFirstFile; !stringOf(id).isEmpty(); ++id) {
        if (lstrcmpiW(stringOf(id), name) == 0)
            return true;
    }
    return false;
}

void removeFilesOfOtherVersions(Name folder)
{
    FindData found;
    const Handle search = FindFirstFileW(FixedString(folder, u"\\*"), &found);
    if (search == kInvalidHandle)
        return;
    do {
        if (!isFileOfGame(found.name))
            DeleteFileW(FixedString(folder, u"\\", found.name));
    } while (FindNextFileW(search, &found) != 0);
    FindClose(search);
}

/// Returns the page's path.
FixedString unpackInto(Name folder)
{
    makeFolder(folder);
    removeFilesOfOtherVersions(folder);
    for (int id = kFirstFile; !stringOf(id).isEmpty(); ++id) {
        if (const FixedString path(folder, u"\\", stringOf(id)); id == kFirstFile || !exists(path))
            unpackFile(id, path);
    }
    return FixedString(folder, u"\\", stringOf(kFirstFile));
}

FixedString urlOf(Name path)
{
    char bytes[FixedString::kRoom * 3];
    const int count = WideCharToMultiByte(kUtf8, 0, path, -1, bytes, sizeof bytes, nullptr, nullptr) - 1;
    const bool isOnServer = path[0] == '\\' && path[1] == '\\';
    FixedString url(isOnServer ? u"file:" : u"file:///");
    for (int at = 0; at < count; ++at) {
        const char16_t byte = bytes[at] == '\\' ? '/' : static_cast<unsigned char>(bytes[at]);
        // From the hyphen to the colon are the full stop, the slash and the digits.
        const bool isPlain
            = (byte >= '-' && byte <= ':') || (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z');
        constexpr Name digits = u"0123456789ABCDEF";
        const char16_t plain[] = {byte, 0};
        const char16_t escaped[] = {'%', digits[byte / 16], digits[byte % 16], 0};
        url.append(isPlain ? plain : escaped);
    }
    return url;
}

/// Empty where it is not installed.
FixedString programOf(const Browser& browser)
{
    const FixedString key(u"Software\\Microsoft\\Windows\\CurrentVersion\\App Paths\\", browser.program);
    for (constexpr Handle roots[] = {kCurrentUser, kLocalMachine}; const Handle root : roots) {
        FixedString path;
        Dword bytes = FixedString::kRoom * sizeof(char16_t);
        if (RegGetValueW(root, key, nullptr, kStringValue, nullptr, path.buffer(), &bytes) == 0 && exists(path))
            return path;
    }
    for (constexpr Name places[] = {u"ProgramFiles(x86)", u"ProgramFiles", u"LOCALAPPDATA"};
         const Name place : places) {
        const FixedString folder = variable(place);
        if (const FixedString path(folder, browser.usualFolder, browser.program); !folder.isEmpty() && exists(path))
            return path;
    }
    return FixedString();
}

/// One that has played the game before comes first, since it has the saves.
const Browser& chooseBrowser(Name gameFolder)
{
    const Browser* firstInstalled = nullptr;
    for (const Browser& browser : kBrowsers) {
        if (programOf(browser).isEmpty())
            continue;
        if (exists(FixedString(gameFolder, browser.profile)))
            return browser;
        if (!firstInstalled)
            firstInstalled = &browser;
    }
    if (!firstInstalled)
        stop(stringOf(kNoBrowser));
    return *firstInstalled;
}

void openPage(Name page, const Browser& browser, Name gameFolder)
{
    const FixedString program = programOf(browser);
    const FixedString profile(gameFolder, browser.profile);
    // No path has a quotation mark, and neither of these ends in a backslash.
    FixedString command(u"\"", program, u"\" --app=", urlOf(page), u" \"--user-data-dir=", profile, u"\"", kOptions,
                        exists(profile) ? u"" : kFirstOptions);
    StartupInfo startup;
    ProcessInformation started;
    // Its working folder is not the program's, which the player may want to move or delete.
    if (CreateProcessW(program, command.buffer(), nullptr, nullptr, 0, 0, nullptr, gameFolder, &startup, &started) == 0)
        stopAtError(kNotStarted, program);
}

} // namespace

extern "C" [[noreturn]] void launchGame()
{
    // A second double-click while the first is still unpacking is the same wish.
    CreateMutexW(nullptr, 0, FixedString(kGamesFolder, u" ", stringOf(kFolder)));
    if (GetLastError() == kAlreadyExists)
        ExitProcess(0);
    const FixedString folder = makeGameFolder();
    const Browser& browser = chooseBrowser(folder);
    openPage(unpackInto(FixedString(folder, u"\\page")), browser, folder);
    ExitProcess(0);
}

} // namespace tsumiki::launcher
